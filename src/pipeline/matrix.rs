//! Holds catalogued programs to the verdict that their folder is named for.

use std::path::Path;

use super::{CaseResult, Outcome};
use crate::judge::Verdict;

pub const FOLDERS: [(&str, Verdict); 7] = [
    ("accepted", Verdict::Accepted),
    ("wrong_answer", Verdict::WrongAnswer),
    ("time_limit_exceeded", Verdict::TimeLimit),
    ("memory_limit_exceeded", Verdict::MemoryLimit),
    ("output_limit_exceeded", Verdict::OutputLimit),
    ("run_time_error", Verdict::RuntimeError),
    ("compile_error", Verdict::CompileError),
];

/// The verdict that the nearest folder around `path` is named for.
pub fn expected_verdict(path: &Path) -> Option<Verdict> {
    let path = std::path::absolute(path).ok()?;
    path.parent()?
        .iter()
        .rev()
        .find_map(|folder| FOLDERS.iter().find(|(name, _)| folder == *name).map(|&(_, verdict)| verdict))
}

pub struct Row<'a> {
    pub outcome: &'a Outcome,
    pub expected: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    AsExpected,
    /// A wrong program that passed every case.
    Survived,
    /// It failed, but should have passed or failed another way.
    WronglyFailed,
    NotJudged,
}

impl Row<'_> {
    pub fn standing(&self) -> Standing {
        match self.outcome.verdict() {
            None => Standing::NotJudged,
            Some(verdict) if verdict == self.expected => Standing::AsExpected,
            Some(Verdict::Accepted) => Standing::Survived,
            Some(_) => Standing::WronglyFailed,
        }
    }

    pub fn killers(&self) -> impl Iterator<Item = &CaseResult> {
        self.outcome.cases().iter().filter(|case| !case.verdict.is_accepted())
    }

    /// Whether every case was run, and only one of them stands between the program and a pass.
    pub fn hangs_on_one_case(&self) -> bool {
        self.outcome.cases().len() == self.outcome.planned() && self.killers().count() == 1
    }
}
