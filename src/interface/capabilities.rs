//! What only some problems can do. A caller asks [`Problem`](super::Problem) for each.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Audit, DEFAULT_SEED, FaultModel, Figure, KnownProgram, Package};
use crate::judge::Run;
use crate::judge::case::{Case, CaseData, Input};
use crate::messages::Message;
use crate::program::{Builder, Program};
use crate::reason::Reason;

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

    /// Looks for a smaller input that `fails`, as `start` does. None if nothing can vouch for one.
    fn shrink(&self, start: &Input, deadline: Instant, fails: Fails<'_>) -> Result<Option<Shrunk>>;

    /// Small inputs, the same each time: all of them up to some size, and about `count` if that is more.
    fn sweep(&self, _count: u64) -> Vec<Input> {
        Vec::new()
    }
}

/// Knows the mistakes that its solutions make.
pub trait KnownFaults: Sync {
    /// How a wrong answer is wrong, from the output alone. Shrinking keeps its kind.
    fn symptom(&self, case: &CaseData, actual: &[u8]) -> Option<Reason>;

    /// The fault of a program that fails on `failing`, if `probe` shows it to be a known one.
    fn diagnose(&self, failing: &Input, probe: Probe<'_>) -> Result<Option<Diagnosis>>;

    /// Finds out by experiment when or why a program fails, where no known fault matches. `run` is
    /// what it did on `failing`.
    fn investigate(&self, failing: &Input, run: &Run, experiment: Experiment<'_>) -> Insight;

    /// Looks for faults that leave the answers right.
    fn audit(&self, builder: &Builder, program: &Program) -> Result<Audit>;

    fn models(&self) -> Vec<FaultModel>;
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

/// Whether the program still fails on an input. An error ends the search.
pub type Fails<'a> = &'a mut dyn FnMut(&Input) -> Result<bool>;

pub struct Shrunk {
    /// The smallest input that was said to fail.
    pub input: Input,
    /// False if the deadline came while there was more to try.
    pub is_complete: bool,
}

/// Runs the program on an input. An error ends the enquiry.
pub type Probe<'a> = &'a dyn Fn(&Input) -> Result<Run>;

/// Runs the program on an input: in any way that is fast, or else measured, and killed after this much
/// CPU time. None once the time for experiments is up.
pub type Experiment<'a> = &'a dyn Fn(&Input, Option<Duration>) -> Option<Run>;

/// What experiments have established.
#[derive(Default)]
pub struct Insight {
    pub reasons: Vec<Reason>,
    pub diagnosis: Option<Diagnosis>,
    /// Its time grows only in proportion to the input, and that alone takes it near the limit.
    pub is_merely_slow: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub fault: &'static str,
    /// The mistake and its cure.
    pub message: Message,
}
