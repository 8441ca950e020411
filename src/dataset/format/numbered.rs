//! 1.in, 1.out and so on with no gap, as QingdaoU reads them.

use super::{CasePaths, Dataset, Format};

pub struct Numbered;

impl Format for Numbered {
    fn case_paths(&self, _dataset: &Dataset, index: usize) -> CasePaths {
        CasePaths::new(&(index + 1).to_string(), "out")
    }
}
