//! What a problem's folder or package holds, whatever its layout.

mod arguments;
mod default_validator;
mod test;
mod unpacked;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use arguments::TestArguments;
pub use default_validator::DefaultValidator;
pub use test::{Arguments, Command, Solution, Test, read_test};
pub use unpacked::Unpacked;

use super::metadata::Metadata;
use crate::judge::Compare;
use crate::messages::Warning;

/// An input, or the program that prints it, and its answer if the folder has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixed {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Tells a program from what an editor or a compiler left beside it.
pub type IsSource<'a> = &'a dyn Fn(&Path) -> bool;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// testcase.ac's, or no folder at all.
    #[default]
    Library,
    Polygon,
    Icpc,
}

/// How a validator, a checker or an interactor is called, and how it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// It exits with 0 to accept. A checker is run as `input output answer`.
    #[default]
    Testlib,
    /// It exits with 42 to accept and 43 to reject. A checker is run as `input answer feedback/`, and reads the output.
    Icpc,
}

/// A folder's lists are in the order of their names, and a package's in its own.
#[derive(Clone, Debug, Default)]
pub struct ProblemFolder {
    pub path: PathBuf,
    pub metadata: Metadata,
    pub description: Option<PathBuf>,
    pub correct: Vec<PathBuf>,
    pub rejected: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub single_generators: Vec<Fixed>,
    /// The samples come first.
    pub cases: Vec<Fixed>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub recipes: Option<PathBuf>,
    pub layout: Layout,
    /// How outputs are compared where there is no checker.
    pub compare: Compare,

    // Only a package has the rest.
    /// Its whole suite, of which `cases` are the stored tests.
    pub tests: Vec<Test>,
    /// All of them, of which `correct` are the accepted ones.
    pub solutions: Vec<Solution>,
    /// An input must pass these as well as `validator`.
    pub other_validators: Vec<PathBuf>,
    /// The programs that follow [`Convention::Icpc`].
    pub icpc_programs: BTreeSet<PathBuf>,
    pub arguments: Arc<TestArguments>,
    /// What each generator is given for its first test, and so for new inputs.
    pub generator_arguments: BTreeMap<PathBuf, Vec<String>>,
    /// What it asks for and does not get.
    pub warnings: Vec<Warning>,
    /// The same, where that matters only to those who run its solutions.
    pub solution_warnings: Vec<Warning>,
    /// The copy that `path` is in.
    pub unpacked: Option<Arc<Unpacked>>,
}

impl ProblemFolder {
    pub fn add_validator(&mut self, program: PathBuf) {
        match self.validator {
            None => self.validator = Some(program),
            Some(_) => self.other_validators.push(program),
        }
    }

    pub fn validators(&self) -> impl Iterator<Item = &PathBuf> {
        self.validator.iter().chain(&self.other_validators)
    }

    pub fn add_generator(&mut self, program: &Path, arguments: &[String]) {
        if !self.generator_arguments.contains_key(program) {
            self.generator_arguments.insert(program.to_owned(), arguments.to_vec());
            self.generators.push(program.to_owned());
        }
    }

    pub fn convention(&self, program: &Path) -> Convention {
        if self.icpc_programs.contains(program) { Convention::Icpc } else { Convention::Testlib }
    }

    /// Whether slower languages get more time and memory. A package's limits are for all alike, and of the sites
    /// in testcase.ac's library only boj has bonuses.
    pub fn has_bonus(&self) -> bool {
        let path = self.path.canonicalize().unwrap_or_default();
        let is_site = |folder: &&Path| {
            folder.parent().is_some_and(|parent| parent.ends_with("testcase") && parent.join("boj").is_dir())
        };
        self.layout == Layout::Library
            && path.ancestors().skip(1).find(is_site).is_none_or(|site| site.ends_with("boj"))
    }

    /// The path by which the user knows one of its files.
    pub fn shown(&self, file: &Path) -> String {
        let path = file.to_string_lossy();
        self.unpacked.as_ref().map_or_else(|| path.to_string(), |copy| copy.with_own_name(&path))
    }

    /// The language that the metadata gives a file, where its name says otherwise. Standards of C and
    /// C++ need no such help, since a build tries each.
    pub fn pinned_language(&self, file: &Path) -> Option<&'static str> {
        let tag = self.metadata.codes.get(&*file.strip_prefix(&self.path).ok()?.to_string_lossy())?;
        ["pypy", "cpp", "java", "kotlin", "node", "go", "rust"].into_iter().find(|name| tag.starts_with(name))
    }
}
