//! What only some problems can do. A caller asks [`Problem`](super::Problem) for each.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use super::{DEFAULT_SEED, Figure, KnownProgram, Package};
use crate::judge::case::{Case, CaseData, Input};

/// Has cases of its own, and can be written as a dataset.
pub trait Suites {
    /// The cases that `judge` runs: the problem's own, or those of the user's recipes.
    fn suite(&self, seed: u64, recipes: Option<&Path>) -> Result<CaseSet>;

    /// The cases for a statement.
    fn samples(&self) -> Result<Vec<Case>> {
        Ok(self.suite(DEFAULT_SEED, None)?.cases.into_iter().filter(|case| case.is_sample).collect())
    }

    /// Programs whose verdicts are known, sorted by path.
    fn catalogue(&self) -> Result<Vec<KnownProgram>>;

    /// What a judge needs beside the cases.
    fn package(&self) -> Result<Package>;
}

/// Makes new inputs, and smaller ones.
pub trait Search: Sync {
    /// What `fuzz` tries.
    fn candidates(&self, seed: u64, max_size: usize) -> Result<Candidates<'_>>;

    /// Its constraints as a user would write them, declared or learned.
    fn constraints(&self) -> Result<Option<String>> {
        Ok(None)
    }

    /// The input of one of the cases that are made from those.
    fn example(&self, _name: &str, _seed: u64) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// Whether one of the candidates is as large as the problem allows. None where that is unknown.
    fn is_at_bounds(&self, _input: &Input) -> Option<bool> {
        None
    }

    /// The ways to vary an input, if it can be varied.
    fn dials(&self, _start: Start<'_>) -> Option<Dials<'_>> {
        None
    }

    /// Looks for a smaller input that `fails`, as `start` does. None if nothing can vouch for one.
    fn shrink(&self, start: &Input, deadline: Instant, fails: Fails<'_>) -> Result<Option<Shrunk>>;

    /// Small inputs, in the same order each time. A problem that solves them in process gives all of them up to some
    /// size, and about `count` if that is more.
    fn sweep(&self, _count: u64) -> Vec<Input> {
        Vec::new()
    }
}

/// Reads and solves inputs in process, so that a whole folder of cases can be held to it before any is run.
pub trait Recognition {
    /// Whether the answer to this input tells the problem from its simpler relatives.
    fn is_distinctive(&self, input: &Input) -> bool;

    /// Properties that a dataset's summary counts, and whether this case has each.
    fn properties(&self, case: &CaseData) -> Vec<(&'static str, bool)>;
}

/// Shows an input as more than its text.
pub trait Presentation {
    fn figure(&self, _input: &Input) -> Option<Arc<dyn Figure>> {
        None
    }

    /// The names of the values on each line, such as `n k`.
    fn line_names(&self, _input: &Input) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Default)]
pub struct CaseSet {
    /// In the order they are judged.
    pub cases: Vec<Case>,
    /// Set when they came from recipes.
    pub id: Option<SuiteId>,
    /// Whether these are all of the problem's own cases, so that a pass is the whole verdict.
    pub is_whole_suite: bool,
    /// Whether some case is as large as the problem allows. None where its bounds are unknown.
    pub reaches_bounds: Option<bool>,
}

#[derive(Clone)]
pub struct SuiteId {
    pub version: u32,
    pub sha256: String,
}

/// A numbered list of inputs, which any thread may draw from.
pub struct Candidates<'a> {
    /// None where this number gives no valid input. Different numbers may give the same one.
    pub make: Box<dyn Fn(u64) -> Result<Option<Input>> + Sync + 'a>,
    /// A number below which every possible input has appeared, if there are so few.
    pub end: Option<u64>,
    /// Whether a user's generator makes them. Each then costs a run, and many repeats are a fault of it.
    pub is_from_program: bool,
}

/// An input from which a search for slower ones may start.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// A case at the bounds, by its name.
    Case(&'a str),
    /// One of an endless list of inputs in mixed styles. It is at the bounds unless it is kept to some `bytes`.
    Mixture { number: u64, bytes: Option<usize> },
}

/// Large inputs that differ in several respects. With every dial at 0, the input is like the one that they vary.
pub struct Dials<'a> {
    pub count: usize,
    /// How many each has, with the likeliest to make work first.
    pub settings: usize,
    pub make: MakeDialled<'a>,
}

/// Takes each dial's setting, and a call that says whether some bytes are wanted. Gives them if they are valid too.
pub type MakeDialled<'a> = Box<dyn Fn(&[usize], &mut dyn FnMut(&[u8]) -> bool) -> Result<Option<Input>> + 'a>;

/// Whether the program still fails on an input. An error ends the search.
pub type Fails<'a> = &'a mut dyn FnMut(&Input) -> Result<bool>;

pub struct Shrunk {
    /// The smallest input that was said to fail.
    pub input: Input,
    /// False if the deadline came while there was more to try.
    pub is_complete: bool,
}
