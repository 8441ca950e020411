//! The layouts that judges accept. A format only names files and says what goes beside the cases.

mod dmoj;
mod icpc;
mod icpc_2025;
mod icpc_legacy;
mod numbered;
mod plain;

use std::time::Duration;

use crate::judge::case::Case;
use crate::seam::{File, Package};
pub use icpc::{PackageLanguage, Submissions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FormatName {
    /// NAME.in and NAME.out
    Plain,
    /// A problem package for Kattis and DOMjudge
    IcpcLegacy,
    /// A problem package in version 2025-09 of the format
    #[value(name = "icpc-2025")]
    Icpc2025,
    /// init.yml and an archive of the cases
    Dmoj,
    /// 1.in, 1.out, 2.in, ... for Hydro and QingdaoU
    Numbered,
}

impl FormatName {
    pub fn format(self) -> &'static dyn Format {
        match self {
            Self::Plain => &plain::Plain,
            Self::IcpcLegacy => &icpc_legacy::IcpcLegacy,
            Self::Icpc2025 => &icpc_2025::Icpc2025,
            Self::Dmoj => &dmoj::Dmoj,
            Self::Numbered => &numbered::Numbered,
        }
    }
}

pub trait Format: Sync {
    /// Where the case at `index` goes.
    fn case_paths(&self, dataset: &Dataset, index: usize) -> CasePaths;

    /// Everything but the cases.
    fn other_files(&self, _dataset: &Dataset) -> Vec<File> {
        Vec::new()
    }

    /// The zip that the cases go in, where the judge wants them so.
    fn archive(&self) -> Option<&'static str> {
        None
    }

    /// Whether this is a whole problem: a statement with samples, limits and submissions.
    fn is_package(&self) -> bool {
        false
    }
}

/// All that a format may write about.
pub struct Dataset {
    pub cases: Vec<Case>,
    pub package: Package,
    /// A SHA-256, in hexadecimal, that stands for these cases.
    pub identity: String,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    pub submissions: Submissions,
}

pub struct CasePaths {
    pub input: String,
    pub answer: String,
}

impl CasePaths {
    fn new(stem: &str, answer_extension: &str) -> Self {
        Self { input: format!("{stem}.in"), answer: format!("{stem}.{answer_extension}") }
    }
}

impl Dataset {
    /// A case's name behind its number, so that an alphabetical listing keeps the suite's order.
    fn ordered_name(&self, index: usize) -> String {
        let width = self.cases.len().to_string().len();
        format!("{:0width$}-{}", index + 1, self.cases[index].name)
    }
}
