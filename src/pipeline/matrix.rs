//! Holds catalogued programs to the verdict that their folder is named for.

use std::fmt;
use std::path::Path;

use super::{CaseResult, Outcome};
use crate::judge::Verdict;

pub const FOLDERS: [(&str, Expected); 9] = [
    ("accepted", Expected::Verdict(Verdict::Accepted)),
    ("wrong_answer", Expected::Verdict(Verdict::WrongAnswer)),
    ("time_limit_exceeded", Expected::Verdict(Verdict::TimeLimit)),
    ("memory_limit_exceeded", Expected::Verdict(Verdict::MemoryLimit)),
    ("output_limit_exceeded", Expected::Verdict(Verdict::OutputLimit)),
    ("run_time_error", Expected::Verdict(Verdict::RuntimeError)),
    ("compile_error", Expected::Verdict(Verdict::CompileError)),
    ("rejected", Expected::Rejected),
    ("brute_force", Expected::Rejected),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Verdict(Verdict),
    /// It builds, and fails in any way.
    Rejected,
    /// Any of those whose places in [`VERDICTS`] are marked.
    AnyOf([bool; VERDICTS.len()]),
}

/// In the order in which one of them stands for several.
const VERDICTS: [Verdict; 7] = [
    Verdict::WrongAnswer,
    Verdict::TimeLimit,
    Verdict::RuntimeError,
    Verdict::MemoryLimit,
    Verdict::OutputLimit,
    Verdict::CompileError,
    Verdict::Accepted,
];

impl Expected {
    pub fn any_of(verdicts: &[Verdict]) -> Self {
        let marks = VERDICTS.map(|verdict| verdicts.contains(&verdict));
        match verdicts {
            &[verdict] => Self::Verdict(verdict),
            _ if marks == VERDICTS.map(|verdict| Self::Rejected.allows(verdict)) => Self::Rejected,
            _ => Self::AnyOf(marks),
        }
    }

    fn verdicts(self) -> impl Iterator<Item = Verdict> {
        VERDICTS.into_iter().filter(move |&verdict| self.allows(verdict))
    }

    pub fn allows(self, actual: Verdict) -> bool {
        match self {
            Self::Verdict(verdict) => verdict == actual,
            Self::Rejected => !matches!(actual, Verdict::Accepted | Verdict::CompileError),
            Self::AnyOf(marks) => VERDICTS.into_iter().zip(marks).any(|entry| entry == (actual, true)),
        }
    }

    pub fn is_accepted(self) -> bool {
        self.allows(Verdict::Accepted)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Verdict(verdict) => verdict.code(),
            Self::Rejected => "rejected",
            Self::AnyOf(_) => self.verdicts().next().map_or("rejected", Verdict::code),
        }
    }
}

impl From<Verdict> for Expected {
    fn from(verdict: Verdict) -> Self {
        Self::Verdict(verdict)
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyOf(_) => f.pad(&self.verdicts().map(Verdict::code).collect::<Vec<_>>().join("/")),
            _ => f.pad(self.code()),
        }
    }
}

/// What the nearest folder around `path` is named for, or else the file itself, as in a problem folder.
pub fn expected_verdict(path: &Path) -> Option<Expected> {
    let path = std::path::absolute(path).ok()?;
    let named = |folder| FOLDERS.iter().find(|(name, _)| folder == *name).map(|&(_, expected)| expected);
    path.parent()?.iter().rev().find_map(named).or_else(|| match path.file_name()?.to_str()? {
        name if name.starts_with("correct") => Some(Verdict::Accepted.into()),
        name => name.starts_with("rejected").then_some(Expected::Rejected),
    })
}

pub struct Row<'a> {
    pub outcome: &'a Outcome,
    pub expected: Expected,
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
            Some(verdict) if self.expected.allows(verdict) => Standing::AsExpected,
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
