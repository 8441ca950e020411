//! The cases that `judge` runs: the samples, the fixed cases, the single generators, seeded ones, and those that are
//! made from constraints.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow, ensure};

use super::choices::SEEDS;
use super::description::{Fixed, Layout};
use super::digest::{VERSION, digest};
use super::folder::is_sample;
use super::helper::{Helper, Role, succeeded};
use super::input::{input, tidy};
use super::programs::Programs;
use super::{constrained, package_tests, recipes};
use crate::interface::{CaseSet, DEFAULT_SEED, SuiteId};
use crate::judge::case::{AnswerSource, Case, CaseData, Turn};
use crate::messages::warning;
use crate::parallel::lock;
use crate::text;

/// With the default seed these are 0 to 99, on which testcase.ac verifies its folders.
const MOST_SEEDS: u64 = 100;
const FEWEST_SEEDS: u64 = 3;
/// So many are run before the hardest cases. A slow program may pass a hundred of them narrowly.
const EARLY_SEEDS: u64 = 12;
/// A generator of large inputs gets as many seeds as fill this.
const BYTES_PER_GENERATOR: u64 = 5_000_000;
/// A generator is warned of when at most one input in this many is new.
const REPETITIVE: usize = 5;

pub fn cases(programs: &Arc<Programs>, seed: u64) -> Result<CaseSet> {
    let folder = &programs.folder;
    let made = std::thread::scope(|scope| {
        // A package's own tests need few of its programs, and each is built when it is first run.
        let building = (folder.layout == Layout::Library).then(|| scope.spawn(|| programs.build()));
        let made = constrained::cases(programs, seed);
        if let Some(building) = building {
            building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        made
    })?;
    let (mut cases, mut reaches_bounds) = (Vec::new(), None);
    if folder.metadata.is_output_only {
        let programs = Arc::clone(programs);
        cases.push(Case::new("no-input".into(), move || programs.solved(input(Vec::new()), &|| false)));
    } else {
        cases.extend(stored_cases(programs));
        cases.extend(folder.single_generators.iter().map(|fixed| {
            let helper = Helper::of(&programs.helper_builder, Role::SingleGenerator, &fixed.path, folder);
            // These are nearly always written to be large.
            Case { turn: Turn::Hardest, ..fixed_case(programs, fixed, Some(helper)) }
        }));
        if let Some(file) = &folder.recipes {
            cases.extend(recipes::cases(programs, seed, file)?.cases);
        }
        // A package has already said how its generators are to be run.
        if folder.generator_arguments.is_empty() {
            cases.extend(seeded_cases(programs, seed)?);
        }
        cases.extend(made.cases);
        reaches_bounds = made.reaches_bounds;
    }
    if let Err(error) = programs.reference() {
        ensure!(!cases.is_empty() && !folder.metadata.is_output_only, error);
    }
    ensure!(
        !cases.is_empty(),
        "there are no cases to run; give --constraints, --generator, --cases or --input"
    );
    let mut names = HashSet::new();
    for case in &mut cases {
        let numbered = (2..).map(|number| format!("{}-{number}", case.name));
        let free = [case.name.clone()].into_iter().chain(numbered).find(|name| !names.contains(name));
        case.name = free.unwrap_or_default();
        names.insert(case.name.clone());
    }
    let fixed = folder.cases.iter().chain(&folder.single_generators);
    let sha256 = digest(
        programs,
        &seed.to_string(),
        fixed.flat_map(|fixed| fixed.answer.iter().chain([&fixed.path])).chain(&folder.recipes),
    )?;
    Ok(CaseSet {
        cases,
        id: Some(SuiteId { version: VERSION, sha256 }),
        is_whole_suite: true,
        reaches_bounds,
    })
}

/// The folder's own input files, or a package's tests.
pub fn stored_cases(programs: &Arc<Programs>) -> Vec<Case> {
    match programs.folder.layout {
        Layout::Library => {
            programs.folder.cases.iter().map(|fixed| fixed_case(programs, fixed, None)).collect()
        }
        Layout::Polygon | Layout::Icpc => package_tests::cases(programs),
    }
}

fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').next().unwrap_or_default().to_owned()
}

fn fixed_case(programs: &Arc<Programs>, fixed: &Fixed, generator: Option<Helper>) -> Case {
    let (programs, Fixed { path, answer }) = (Arc::clone(programs), fixed.clone());
    let load = move || {
        let most = programs.spec.max_input_bytes;
        let bytes = match &generator {
            Some(generator) => generator.with(|runner| match runner.fresh(&[], b"", &|| false)? {
                ran if succeeded(&ran) => Ok(ran.stdout),
                ran => Err(generator.failure(&ran, "with no seed")),
            })?,
            None => text::read_at_most(&path, most)?,
        };
        let input = programs
            .read(&bytes, Some(&path.to_string_lossy()))?
            .map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
        match &answer {
            Some(answer) => Ok(CaseData {
                input,
                expected: tidy(&text::read_at_most(answer, most)?),
                source: AnswerSource::File(answer.display().to_string()),
            }),
            None => programs.solved(input, &|| false),
        }
    };
    Case { is_sample: is_sample(&fixed.path), ..Case::new(stem(&fixed.path), load) }
}

/// Generators take turns, so that each has its say early.
fn seeded_cases(programs: &Arc<Programs>, seed: u64) -> Result<Vec<Case>> {
    let first = seed.wrapping_sub(DEFAULT_SEED) % SEEDS * MOST_SEEDS % SEEDS;
    let mut cases = Vec::new();
    for (index, generator) in programs.generators.iter().enumerate() {
        let mut bytes = 0;
        for seed in first..first + FEWEST_SEEDS {
            let made = generator.input(seed)?;
            bytes += made.len() as u64;
            if seed == first {
                programs.warn_if_unrepeatable(generator, seed, &made)?;
            }
        }
        // By size and not by time, so that the suite is the same on every machine.
        let count = (BYTES_PER_GENERATOR * FEWEST_SEEDS / bytes.max(1)).clamp(FEWEST_SEEDS, MOST_SEEDS);
        let made = Arc::new(Mutex::new(HashMap::new()));
        for seed in first..first + count {
            let (programs, made) = (Arc::clone(programs), Arc::clone(&made));
            let load = move || {
                let generator = &programs.generators[index];
                let (_, input) = programs.first_valid(generator, seed)?;
                let mut made = lock(&made);
                made.insert(seed, text::fingerprint(&input.bytes));
                let different = made.values().collect::<HashSet<_>>().len();
                if made.len() as u64 == count && different * REPETITIVE <= made.len() {
                    programs.warn(
                        generator,
                        warning!(
                            "repeating-generator",
                            generator = generator.to_string(),
                            seeds = count,
                            different
                        ),
                    );
                }
                drop(made);
                programs.solved(input, &|| false)
            };
            let turn = if seed < first + EARLY_SEEDS { Turn::Small } else { Turn::Rest };
            let name = format!("{}-{seed:02}", stem(&generator.helper.path));
            cases.push((seed, Case { turn, ..Case::new(name, load) }));
        }
    }
    cases.sort_by_key(|(seed, _)| *seed);
    Ok(cases.into_iter().map(|(_, case)| case).collect())
}
