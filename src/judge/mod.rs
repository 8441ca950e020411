//! Runs a program on cases and decides verdicts. A case is only bytes here.

pub mod case;
mod compare;
mod executor;
mod hints;
#[cfg(test)]
pub mod mock;
mod run;
mod shard;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

pub use compare::{Check, Compare, Difference};
pub use executor::{Executor, RunMode, SandboxExecutor};
pub use hints::{obstacles, sanitizer_report};
pub use run::Run;
pub use shard::Shard;
pub use verdict::Verdict;

use crate::program::Program;
use crate::sandbox::{Bytes, Cancel, Error, Execution, Limits, Stop};
use case::CaseData;

/// Decides whether an output is a right one for a case.
pub type Checker<'a> = &'a (dyn Fn(&CaseData, &[u8]) -> Result<Check> + Sync);

/// Judges one program, from any number of threads.
pub struct Judge<'a> {
    pub executor: &'a dyn Executor,
    checker: Checker<'a>,
    has_passed: AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(executor: &'a dyn Executor, checker: Checker<'a>) -> Self {
        Self { executor, checker, has_passed: AtomicBool::new(false) }
    }

    /// The same checks on another build of the program.
    pub fn on<'b>(&'b self, executor: &'b dyn Executor) -> Judge<'b> {
        Judge::new(executor, self.checker)
    }

    pub fn program(&self) -> &'a Program {
        self.executor.program()
    }

    /// Whether a fresh process has got anything right so far.
    pub fn has_passed(&self) -> bool {
        self.has_passed.load(Ordering::Relaxed)
    }

    /// A verdict from a fresh process.
    pub fn run(&self, case: &CaseData, mode: RunMode, cancel: Cancel<'_>) -> Result<Run> {
        let limits = self.limits(case);
        let mut execution = self.executor.run(&case.input.bytes, limits, mode, cancel)?;
        if may_have_been_slowed(&execution, limits) {
            tracing::debug!(stop = ?execution.stop, usage = ?execution.usage, "retry, alone");
            let again = self.executor.run(&case.input.bytes, limits, RunMode::Alone, cancel)?;
            let rank = |run: &Execution| (run.stop == Some(Stop::Starved), run.stop.is_some(), run.usage.cpu);
            execution = std::cmp::min_by_key(again, execution, rank);
        }
        if execution.stop == Some(Stop::Starved) {
            let cause = "the machine is too busy to time a program: it hardly got a core";
            return Err(Error::Harness(cause.into()).into());
        }
        let run = self.decide(case, limits, execution)?;
        self.has_passed.fetch_or(run.verdict.is_accepted(), Ordering::Relaxed);
        Ok(run)
    }

    /// A fast guess from a warm worker, or else a fresh process's verdict.
    pub fn guess(&self, case: &CaseData, cancel: Cancel<'_>) -> Result<Run> {
        match self.executor.run_warm(&case.input.bytes, cancel)? {
            Some(warm) => Ok(Run { is_warm: true, ..self.decide(case, self.limits(case), warm.into())? }),
            None => self.run(case, RunMode::Fast, cancel),
        }
    }

    /// As [`Self::guess`], but only a pass is taken on a worker's word.
    pub fn screen(&self, case: &CaseData, cancel: Cancel<'_>) -> Result<Run> {
        let guess = self.guess(case, cancel)?;
        if !guess.is_warm || guess.verdict.is_accepted() {
            return Ok(guess);
        }
        let run = self.run(case, RunMode::Fast, cancel)?;
        if run.verdict.is_accepted() {
            self.executor.stop_workers();
        }
        Ok(run)
    }

    fn limits(&self, case: &CaseData) -> Limits {
        // An answer may be large, and printing the right one is never a flood.
        let limits = self.program().limits;
        Limits { output: limits.output.max(Bytes(2 * case.expected.len() as u64)), ..limits }
    }

    fn decide(&self, case: &CaseData, limits: Limits, execution: Execution) -> Result<Run> {
        Run::decide(self.program(), limits, execution, |stdout| (self.checker)(case, stdout))
    }
}

/// Whether a run that was too slow deserves a second one, with the machine to itself.
fn may_have_been_slowed(execution: &Execution, limits: Limits) -> bool {
    let usage = execution.usage;
    match execution.stop {
        None => usage.cpu > limits.cpu,
        Some(Stop::Cpu) => usage.queued > usage.wall / 4,
        // Waiting for a core is not seen for processes that have ended, nor on every system.
        Some(Stop::Wall) => usage.queued > usage.wall / 4 || usage.cpu > limits.cpu / 4,
        Some(stop) => stop == Stop::Starved,
    }
}
