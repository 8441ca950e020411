//! Hydro's test data: flat files, and a config.yaml with limits and subtasks.

use std::time::Duration;

use super::checker::{self, speaks_as_testlib};
use super::{CasePaths, Dataset, File, Format, Holds, Summary, quoted};
use crate::dataset::groups;
use crate::messages::{Warning, warning};

/// Hydro cancels a submission whose cases' limits add up to more, after doubling them for Java and Kotlin.
const TOTAL_TIME: Duration = Duration::from_secs(60);
const JVM_RATE: u32 = 2;
/// It refuses an upload of 100 files, and each case is two.
const MOST_CASES: usize = 45;
const MOST_MEMORY_MIB: u64 = 512;

/// Hydro would otherwise build a checker as C++14.
const LANGUAGE: &str = "cc.cc17o2";

pub struct Hydro;

impl Format for Hydro {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        CasePaths::new(&dataset.ordered_name(index).replace('/', "-"), "out")
    }

    fn other_files(&self, dataset: &Dataset, _: &Summary) -> Vec<File> {
        let (time, memory, package) =
            (dataset.time_limit.as_millis(), dataset.memory_limit_mib, &dataset.package);
        let mut settings = format!("type: default\ntime: {time}ms\nmemory: {memory}m\n");
        let checker = &checker::sources(package);
        let (mut files, mut headers) = (Vec::<File>::new(), Vec::new());
        for (key, sources) in
            [("checker_type: testlib\nchecker", checker), ("validator", &package.testlib_validator)]
        {
            // Hydro has its own testlib.h, and reads the words that it prints rather than an exit code.
            let own = sources.iter().filter(|file| speaks_as_testlib(sources) && file.path != "testlib.h");
            for (place, file) in own.enumerate() {
                if place == 0 {
                    settings += &format!("{key}: {{file: {}, lang: {LANGUAGE}}}\n", quoted(&file.path));
                }
                if files.iter().all(|known| known.path != file.path) {
                    headers.extend((place > 0).then(|| quoted(&file.path)));
                    files.push(file.clone());
                }
            }
        }
        if !headers.is_empty() {
            settings += &format!("judge_extra_files: [{}]\n", headers.join(", "));
        }
        settings += "subtasks:\n";
        for (id, (name, score, members)) in (1..).zip(subtasks(dataset)) {
            settings +=
                &format!("- id: {id}  # {}\n  score: {score}\n  type: min\n  cases:\n", quoted(&name));
            for CasePaths { input, answer } in
                members.into_iter().map(|index| self.case_paths(dataset, index))
            {
                settings += &format!("  - {{input: {}, output: {}}}\n", quoted(&input), quoted(&answer));
            }
        }
        files.push(File::new("config.yaml", settings));
        files
    }

    fn holds(&self, dataset: &Dataset) -> Holds {
        let package = &dataset.package;
        let (checker, validator) =
            (speaks_as_testlib(&package.testlib_checker), speaks_as_testlib(&package.testlib_validator));
        Holds { limits: true, groups: true, tolerance: true, checker, validator }
    }

    fn most_cases(&self, time_limit: Duration) -> Option<usize> {
        Some((TOTAL_TIME.div_duration_f64(time_limit * JVM_RATE) as usize).clamp(1, MOST_CASES))
    }

    fn warnings(&self, dataset: &Dataset) -> Vec<Warning> {
        let (cases, total) = (dataset.cases.len(), dataset.time_limit * dataset.cases.len() as u32);
        let caps = [
            (
                total * JVM_RATE > TOTAL_TIME,
                if total > TOTAL_TIME { "time" } else { "jvm-time" },
                TOTAL_TIME.as_secs(),
            ),
            (2 * cases + 1 >= 100, "files", 100),
            (cases > 100, "cases", 100),
            (dataset.memory_limit_mib > MOST_MEMORY_MIB, "memory", MOST_MEMORY_MIB),
        ];
        let passed = caps.into_iter().filter(|(is_over, ..)| *is_over);
        passed.map(|(_, cap, most)| warning!("over-hydro-cap", cap, most)).collect()
    }
}

/// Hydro does not run a subtask that is worth nothing, so such cases join the first that is worth more.
fn subtasks(dataset: &Dataset) -> Vec<(String, u32, Vec<usize>)> {
    let scored = groups::gather(&dataset.cases).into_iter().filter(|(group, _)| group.points > 0);
    let mut subtasks: Vec<_> = scored.map(|(group, members)| (group.name, group.points, members)).collect();
    if subtasks.is_empty() {
        subtasks.push(("tests".into(), 100, Vec::new()));
    }
    let is_unscored =
        |&index: &usize| dataset.cases[index].group.as_ref().is_none_or(|group| group.points == 0);
    subtasks[0].2.splice(..0, (0..dataset.cases.len()).filter(is_unscored));
    subtasks
}
