//! NAME.in and NAME.out, as most local testers read them.

use super::{CasePaths, Dataset, Format};

pub struct Plain;

impl Format for Plain {
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths {
        CasePaths::new(&dataset.cases[index].name, "out")
    }
}
