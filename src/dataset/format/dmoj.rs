//! A DMOJ problem folder: init.yml, and the archive whose cases it lists.

use super::{CasePaths, Dataset, File, Format};

const ARCHIVE: &str = "data.zip";

pub struct Dmoj;

impl Format for Dmoj {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        CasePaths::new(&dataset.ordered_name(index), "out")
    }

    fn other_files(&self, dataset: &Dataset) -> Vec<File> {
        let mut settings = format!("archive: {ARCHIVE}\ntest_cases:\n");
        let scored = dataset.cases.iter().any(|case| !case.is_sample);
        for (index, case) in dataset.cases.iter().enumerate() {
            let CasePaths { input, answer } = self.case_paths(dataset, index);
            // DMOJ stops at a failed case that is worth nothing, which suits a sample.
            let points = u8::from(!(scored && case.is_sample));
            settings += &format!("- {{in: {input}, out: {answer}, points: {points}}}\n");
        }
        vec![File::new("init.yml", settings)]
    }

    fn archive(&self) -> Option<&'static str> {
        Some(ARCHIVE)
    }
}
