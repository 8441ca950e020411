//! A DMOJ problem folder: init.yml, and the archive whose cases it lists.

use super::{CasePaths, Dataset, File, Format, Holds, Summary, is_native, quoted};
use crate::dataset::groups;

const ARCHIVE: &str = "data.zip";

pub struct Dmoj;

/// The files of a checker that DMOJ can build, and its name for their language.
fn checker(dataset: &Dataset) -> Option<(Vec<File>, &'static str)> {
    let files = super::checker::sources(&dataset.package);
    let is_python = files.len() == 1 && files[0].path.ends_with(".py");
    if is_native(&files) { Some((files, "CPP17")) } else { is_python.then_some((files, "PY3")) }
}

impl Format for Dmoj {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        CasePaths::new(&dataset.ordered_name(index), "out")
    }

    fn other_files(&self, dataset: &Dataset, _: &Summary) -> Vec<File> {
        let (mut settings, mut files) = (format!("archive: {ARCHIVE}\n"), Vec::new());
        if let Some((sources, language)) = checker(dataset) {
            files = sources;
            let names = files.iter().map(|file| quoted(&file.path)).collect::<Vec<_>>().join(", ");
            settings += &format!(
                "checker: {{name: bridged, args: {{files: [{names}], lang: {language}, type: testlib}}}}\n"
            );
        }
        settings += "test_cases:\n";
        let both = |index: usize| {
            let CasePaths { input, answer } = self.case_paths(dataset, index);
            format!("in: {}, out: {}", quoted(&input), quoted(&answer))
        };
        for (group, members) in groups::gather(&dataset.cases) {
            settings += &format!("- points: {}  # {}\n  batched:\n", group.points, quoted(&group.name));
            settings.extend(members.into_iter().map(|index| format!("  - {{{}}}\n", both(index))));
        }
        let scored = dataset.cases.iter().any(|case| !case.is_sample);
        for (index, case) in dataset.cases.iter().enumerate().filter(|(_, case)| case.group.is_none()) {
            // DMOJ stops at a failed case that is worth nothing, which suits a sample.
            settings +=
                &format!("- {{{}, points: {}}}\n", both(index), u8::from(!(scored && case.is_sample)));
        }
        files.push(File::new("init.yml", settings));
        files
    }

    fn archive(&self) -> Option<&'static str> {
        Some(ARCHIVE)
    }

    fn holds(&self, dataset: &Dataset) -> Holds {
        Holds { groups: true, checker: checker(dataset).is_some(), tolerance: true, ..Default::default() }
    }
}
