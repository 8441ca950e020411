//! What a problem supplies for datasets, beside its cases.

use std::sync::Arc;

use crate::judge::case::CaseData;
use crate::judge::{Compare, Verdict};
use crate::program::project::Project;

#[derive(Clone, Default)]
pub struct Package {
    pub title: String,
    /// In LaTeX, as the ICPC format wants it. Empty where there is none.
    pub statement: String,
    /// The statement of a problem that has none in LaTeX.
    pub markdown: String,
    /// The text of the licence that it comes under.
    pub license: Option<&'static str>,
    /// The sources of each, which exit with 42 for valid and 43 for invalid. Empty where there is none.
    pub input_validator: Vec<File>,
    pub answer_validator: Vec<File>,
    /// In testlib's conventions: the main source, then the headers that it includes, all in one folder. Empty
    /// where there is none.
    pub testlib_validator: Vec<File>,
    pub testlib_checker: Vec<File>,
    /// The folder of a checker in the ICPC format's conventions, and the arguments that it or the format's default
    /// one is given.
    pub icpc_checker: Vec<File>,
    pub icpc_arguments: Vec<String>,
    /// How outputs are compared where there is no checker. None where any judge's default will do.
    pub compare: Option<Compare>,
    pub is_interactive: bool,
    /// Whether it was read from a judge's package, and so judges as that says.
    pub is_imported: bool,
}

impl Package {
    pub fn has_checker(&self) -> bool {
        !self.testlib_checker.is_empty() || !self.icpc_checker.is_empty()
    }
}

#[derive(Clone)]
pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

/// A program whose verdict is known.
#[derive(Clone, Debug, Default)]
pub struct KnownProgram {
    /// The verdict that it must get, as a folder's name: `accepted`, `wrong_answer` and so on, or
    /// `rejected` for any failure, or `mixed` if it may also pass.
    pub folder: &'static str,
    pub file_name: String,
    pub source: Vec<u8>,
    /// Set where its file's name says another.
    pub language: Option<&'static str>,
    /// In place of `source`, for one in several files.
    pub project: Option<Arc<Project>>,
    /// It may get any of these, where its package says more than `folder` can.
    pub verdicts: Vec<Verdict>,
}

impl KnownProgram {
    pub fn must_fail(&self) -> bool {
        !["accepted", "compile_error", "mixed"].contains(&self.folder)
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.folder, self.file_name)
    }
}

/// An in-process solver with one known mistake.
pub struct FaultModel {
    /// Models of one fault are adjacent.
    pub fault: &'static str,
    /// Whether it goes wrong only on large inputs, where running it takes a while.
    pub is_costly: bool,
    pub errs_on: Box<dyn Fn(&CaseData) -> bool + Sync>,
}
