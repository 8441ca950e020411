//! Version 2025-09 of the ICPC problem package.

use super::{CasePaths, Dataset, File, Format, icpc};

pub struct Icpc2025;

impl Format for Icpc2025 {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        icpc::case_paths(dataset, index)
    }

    fn other_files(&self, dataset: &Dataset) -> Vec<File> {
        let seconds = dataset.time_limit.as_secs_f64();
        let mut settings = format!("problem_format_version: 2025-09\n{}", icpc::settings(dataset));
        settings += &format!("  time_limit: {seconds:?}\n");
        // The limit must be a multiple of the resolution, which is otherwise a second.
        if seconds.fract() != 0.0 {
            settings += &format!("  time_resolution: {seconds:?}\n");
        }
        let mut files = icpc::common_files(dataset, "statement");
        files.push(File::new("problem.yaml", settings));
        files.extend(icpc::within("answer_validators", &dataset.package.answer_validator));
        files
    }

    fn is_package(&self) -> bool {
        true
    }
}
