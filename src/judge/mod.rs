//! Runs a program on cases and decides verdicts. A case is only bytes here.

pub mod case;
mod compare;
mod difference;
mod executor;
mod hints;
mod interactor;
#[cfg(test)]
pub mod mock;
mod run;
mod shard;
#[cfg(test)]
mod tests;
mod tolerance;
mod verdict;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

pub use compare::{Check, Compare, Spacing};
pub use difference::Difference;
pub use executor::{Executor, RunMode, SandboxExecutor};
pub use hints::{obstacles, sanitizer_report};
pub use interactor::{Convention, Interactor};
pub use run::Run;
pub use shard::Shard;
pub use tolerance::Tolerance;
pub use verdict::Verdict;

use crate::program::Program;
use crate::reason::End;
use crate::sandbox::{Bytes, Cancel, Error, Execution, Limits, Stop};
use crate::text::{fingerprint, tokens};
use case::CaseData;

/// Decides whether an output is a right one for a case.
pub type Checker<'a> = &'a (dyn Fn(&CaseData, &[u8]) -> Result<Check> + Sync);

/// Gives a run back, or a pass in its place if the case can give no verdict.
pub type Confirm<'a> = &'a (dyn Fn(&CaseData, Run) -> Result<Run> + Sync);

/// Judges one program, from any number of threads.
pub struct Judge<'a> {
    pub executor: &'a dyn Executor,
    checker: Checker<'a>,
    confirm: Confirm<'a>,
    /// The end of the output at which the answer is looked for, when looking past extra output.
    answer_at: Option<End>,
    first_answer: OnceLock<u64>,
    is_responsive: AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(executor: &'a dyn Executor, checker: Checker<'a>) -> Self {
        Self {
            executor,
            checker,
            confirm: &|_, run| Ok(run),
            answer_at: None,
            first_answer: OnceLock::new(),
            is_responsive: false.into(),
        }
    }

    pub fn confirming(self, confirm: Confirm<'a>) -> Self {
        Self { confirm, ..self }
    }

    /// To be asked of every run before it is reported as a failure.
    pub fn confirmed(&self, case: &CaseData, run: Run) -> Result<Run> {
        (self.confirm)(case, run)
    }

    /// Takes the answer from one end of the output, and ignores the rest.
    pub fn reading_only(&self, end: End) -> Self {
        Self { answer_at: Some(end), confirm: self.confirm, ..Self::new(self.executor, self.checker) }
    }

    /// The same checks on another build of the program.
    pub fn on<'b>(&'b self, executor: &'b dyn Executor) -> Judge<'b> {
        Judge::new(executor, self.checker)
    }

    pub fn program(&self) -> &'a Program {
        self.executor.program()
    }

    /// Whether fresh processes have got two different answers right, so that input and output must work.
    pub fn is_responsive(&self) -> bool {
        self.is_responsive.load(Ordering::Relaxed)
    }

    /// A verdict from a fresh process.
    pub fn run(&self, case: &CaseData, mode: RunMode, cancel: Cancel<'_>) -> Result<Run> {
        let limits = self.limits(case);
        let mut execution = self.executor.run_case(case, limits, mode, cancel)?;
        if may_have_been_slowed(&execution, limits) {
            tracing::debug!(stop = ?execution.stop, usage = ?execution.usage, "retry, alone");
            let again = self.executor.run_case(case, limits, RunMode::Alone, cancel)?;
            let share = |run: &Execution| run.usage.cpu.div_f64(run.time_factor.unwrap_or(1.0));
            let rank = |run: &Execution| (run.stop == Some(Stop::Starved), run.stop.is_some(), share(run));
            execution = std::cmp::min_by_key(again, execution, rank);
        }
        if execution.stop == Some(Stop::Starved) {
            let cause = "the machine is too busy to time a program: it hardly got a core";
            return Err(Error::Harness(cause.into()).into());
        }
        let run = self.decide(case, limits, execution)?;
        if run.verdict.is_accepted() && run.is_checked && !self.is_responsive() {
            let answer = fingerprint(&case.expected);
            self.is_responsive
                .fetch_or(*self.first_answer.get_or_init(|| answer) != answer, Ordering::Relaxed);
        }
        Ok(run)
    }

    /// For an experiment: one run, which is killed once it has taken `cpu`.
    pub fn run_briefly(&self, case: &CaseData, cpu: Duration, cancel: Cancel<'_>) -> Result<Run> {
        let limits = self.limits(case);
        let cpu = limits.cpu.min(cpu.mul_f64(limits.cpu.div_duration_f64(limits.cpu_cutoff(1.0))));
        let limits = Limits { cpu, ..limits };
        self.decide(case, limits, self.executor.run_case(case, limits, RunMode::Brief, cancel)?)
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

    /// For an experiment that was not worth waiting for. It is no verdict.
    pub fn given_up(&self, case: &CaseData) -> Result<Run> {
        self.decide(case, self.limits(case), Execution { stop: Some(Stop::Cpu), ..Execution::default() })
    }

    fn limits(&self, case: &CaseData) -> Limits {
        // An answer may be large, and printing the right one is never a flood.
        let limits = self.program().limits;
        // Where there is none, it may be a few times as long as the input.
        let longest = if case.is_answered() { 2 * case.expected.len() } else { 4 * case.input.bytes.len() };
        Limits { output: limits.output.max(Bytes(longest as u64)), ..limits }
    }

    fn decide(&self, case: &CaseData, limits: Limits, mut execution: Execution) -> Result<Run> {
        if let Some(end) = self.answer_at {
            let (printed, wanted) =
                (Vec::from_iter(tokens(&execution.stdout)), tokens(&case.expected).count());
            let skipped = if end == End::Last { printed.len().saturating_sub(wanted) } else { 0 };
            execution.stdout =
                [&printed[skipped..printed.len().min(skipped + wanted)].join(&b' ')[..], b"\n"].concat();
        }
        Run::decide(self.program(), limits, execution, |stdout| (self.checker)(case, stdout))
    }
}

/// Whether a run that was too slow deserves a second one, with the machine to itself.
fn may_have_been_slowed(execution: &Execution, limits: Limits) -> bool {
    let usage = execution.usage;
    match execution.stop {
        None => execution.is_late(limits),
        // A yardstick that ran beside it was slowed as much.
        Some(Stop::Cpu) => execution.time_factor.is_none() && usage.queued > usage.wall / 4,
        // Waiting for a core is not seen for processes that have ended, nor on every system.
        Some(Stop::Wall) => usage.queued > usage.wall / 4 || usage.cpu > limits.cpu / 4,
        Some(stop) => stop == Stop::Starved,
    }
}
