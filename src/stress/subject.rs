//! A program under test, with the problem that it is meant to solve.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::symptom;
use crate::interface::{Diagnosis, Insight, Problem};
use crate::judge::case::{CaseData, Input};
use crate::judge::{Judge, Run, RunMode, Verdict};
use crate::sandbox::Error;

/// An input up to this weight should take no longer than starting the program does.
const TINY_WEIGHT: u64 = 400;
/// A run on one is given up after this, and several times as long as the failing run took.
const TINY_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a dyn Problem,
}

/// A case on which a fresh process failed.
#[derive(Clone)]
pub struct FailedRun {
    pub case: CaseData,
    pub run: Run,
}

/// What tells one kind of failure from another. Shrinking keeps it, so as not to slide to another fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub verdict: Verdict,
    pub symptom: Option<&'static str>,
    /// The input is the least that there is, which is often mishandled for a reason of its own.
    pub is_degenerate: bool,
}

impl Subject<'_> {
    pub fn signature(self, case: &CaseData, run: &Run) -> Signature {
        let is_degenerate = case.input.is_least;
        let symptom = symptom::of(self.problem, case, run).map(|symptom| symptom.kind());
        Signature { verdict: run.verdict, symptom, is_degenerate }
    }

    /// What the problem's experiments establish by `deadline`.
    pub fn investigate(self, failing: &FailedRun, deadline: Instant) -> Insight {
        let (cancel, probe) = (|| Instant::now() > deadline, self.prober(failing, deadline));
        let Some(faults) = self.problem.known_faults() else { return Insight::default() };
        faults.investigate(&failing.case.input, &failing.run, &|input, cpu| match cpu {
            _ if cancel() => None,
            None => probe(input).ok(),
            Some(cpu) => self.judge.run_briefly(&self.problem.solved(input.clone()).ok()?, cpu, &cancel).ok(),
        })
    }

    /// The fault that the program's outputs match, if one is established by `deadline`.
    pub fn diagnose(self, failing: &FailedRun, deadline: Instant) -> Result<Option<Diagnosis>> {
        let Some(faults) = self.problem.known_faults() else { return Ok(None) };
        Ok(unless_cut_short(faults.diagnose(&failing.case.input, &self.prober(failing, deadline)))?.flatten())
    }

    /// Runs inputs in the fastest way. A wrong program may also take exponential time, and one run must not
    /// use up the enquiry: once it stalls on a tiny input, all of about that weight or more count as too slow.
    fn prober(self, failing: &FailedRun, deadline: Instant) -> impl Fn(&Input) -> Result<Run> {
        let (known, too_heavy) = (failing.case.input.weight, AtomicU64::new(u64::MAX));
        move |input| {
            if *input == failing.case.input {
                return Ok(failing.run.clone());
            }
            let (case, is_heavier) = (self.problem.solved(input.clone())?, known < input.weight);
            let may_stall = is_heavier && input.weight <= TINY_WEIGHT;
            if is_heavier && input.weight >= too_heavy.load(Ordering::Relaxed) {
                return self.judge.given_up(&case);
            }
            let patience = Instant::now() + TINY_TIME + 6 * failing.run.usage.wall;
            match self
                .judge
                .guess(&case, &|| Instant::now() > if may_stall { deadline.min(patience) } else { deadline })
            {
                Err(error)
                    if Error::is_interruption(&error) && (patience..deadline).contains(&Instant::now()) =>
                {
                    too_heavy.store(input.weight * 2 / 3, Ordering::Relaxed);
                    self.judge.given_up(&case)
                }
                run => run,
            }
        }
    }

    /// The first few inputs that the fuzzer would try, which are the simplest.
    pub fn simple_cases(self, count: u64) -> impl Iterator<Item = Result<CaseData>> {
        let candidates = self.problem.search().and_then(|search| search.candidates(0, usize::MAX).ok());
        let inputs = (0..count).filter_map(move |index| (candidates.as_ref()?.make)(index).transpose());
        inputs.map(move |input| self.problem.solved(input?))
    }

    /// Whether the program gets different answers right, so that its input and output are known to work.
    pub fn works_at_all(self, deadline: Instant) -> Result<bool> {
        const TRIES: u64 = 16;
        for case in self.simple_cases(TRIES).take_while(|_| !self.judge.is_responsive()) {
            unless_cut_short(self.judge.run(&case?, RunMode::Fast, &|| Instant::now() > deadline))?;
        }
        Ok(self.judge.is_responsive())
    }
}

/// None in place of the error of work that a deadline or Ctrl-C ended.
pub fn unless_cut_short<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if Error::is_interruption(&error) => Ok(None),
        result => result.map(Some),
    }
}
