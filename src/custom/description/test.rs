//! The parts of a package that a plain folder has no use for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::dataset::as_unix_text;
use crate::judge::Verdict;
use crate::judge::case::Group;
use crate::text;

const LARGEST_TEST: u64 = 256 << 20;

/// One of a package's own tests.
#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    /// It does not exist where a command makes it.
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub command: Option<Command>,
    pub is_sample: bool,
    pub group: Option<Group>,
    pub purpose: Option<String>,
    pub arguments: Arguments,
}

/// The run of a generator that makes a test.
#[derive(Clone, Debug)]
pub struct Command {
    pub generator: PathBuf,
    pub arguments: Vec<String>,
    /// The file that holds the test, where one run writes several. Otherwise the test is printed.
    pub file: Option<String>,
    /// Whether its spaces and empty lines are then tidied, as Polygon does for a "well-formed" problem.
    pub is_tidied: bool,
}

/// A program, as a file or a folder, and what its package promises of it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub path: PathBuf,
    /// The file to start, within a folder.
    pub entry: Option<String>,
    /// It must get one of these. The first is the likeliest.
    pub verdicts: Vec<Verdict>,
}

/// What a test's judges are given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments {
    /// For the checker or the interactor, or else the flags of the comparison.
    pub checker: Vec<String>,
    pub validators: BTreeMap<PathBuf, Vec<String>>,
}

/// An input or an answer.
pub fn read_test(file: &Path) -> Result<Vec<u8>> {
    text::read_at_most(file, LARGEST_TEST).map(as_unix_text)
}
