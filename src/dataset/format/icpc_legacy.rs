//! The legacy ICPC problem package, which Kattis and DOMjudge import.

use super::{CasePaths, Dataset, File, Format, icpc};

pub struct IcpcLegacy;

impl Format for IcpcLegacy {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        icpc::case_paths(dataset, index)
    }

    fn other_files(&self, dataset: &Dataset) -> Vec<File> {
        let mut files = icpc::common_files(dataset, "problem_statement");
        files.push(File::new("problem.yaml", icpc::settings(dataset)));
        // This version has no time limit of its own: Kattis derives one, and DOMjudge reads this.
        let seconds = dataset.time_limit.as_secs_f64();
        files.push(File::new("domjudge-problem.ini", format!("timelimit = {seconds}\n")));
        files
    }

    fn is_package(&self) -> bool {
        true
    }
}
