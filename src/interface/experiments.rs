//! What a problem supplies so that a failure can be explained.

use std::time::Duration;

use anyhow::Result;

use super::{Audit, FaultModel};
use crate::judge::Run;
use crate::judge::case::{CaseData, Input};
use crate::messages::Message;
use crate::program::{Builder, Program};
use crate::reason::Reason;

/// Supplies features, variations and inputs of a given size.
pub trait Variation: Sync {}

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
