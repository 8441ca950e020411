//! Drives a problem's shrinker with a program: keeps the kind of failure, confirms the result in a fresh
//! process, and notices a program that does not behave the same way twice.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Signature, Subject, unless_cut_short};
use crate::interface::Trial;
use crate::judge::case::{CaseData, Input};
use crate::judge::{Run, RunMode, Verdict};
use crate::sandbox::{Error, Limits};

/// A failure is repeated at least twice and at most this often, while that stays cheap.
const MOST_REPEATS: usize = 12;
const REPEAT_TIME: Duration = Duration::from_millis(100);
const SLOWEST_REPEATED_RUN: Duration = Duration::from_millis(500);

/// Enough runs of one input to see, nearly always, a failure that comes one time in five.
pub const TRIES_WHEN_FLAKY: u32 = 25;

/// Why shrinking went no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShrinkEnd {
    /// Nothing smaller that was tried fails.
    Minimal,
    /// Time ran out, or the user stopped it.
    Time,
    /// More time would not help.
    Other,
}

pub struct Reduction {
    /// The smallest failure that a fresh process has shown.
    pub failing: Trial,
    /// None if it was not shrunk.
    pub limit: Option<ShrinkEnd>,
    /// The program's behaviour on one input varied between runs.
    pub varies: bool,
    /// It even passed some of them.
    pub is_flaky: bool,
    /// What ended the work early. What was found until then still holds.
    pub error: Option<anyhow::Error>,
}

/// With no `budget`, it only checks whether the program varies.
pub fn reduce(subject: Subject<'_>, failing: Trial, mut budget: Option<Duration>) -> Reduction {
    let mut reduction = Reduction { failing, limit: None, varies: false, is_flaky: false, error: None };
    let first = reduction.failing.clone();
    // Confirming is slow, so each step is confirmed only once a result has been doubted.
    for confirms_steps in [false, true] {
        let started = Instant::now();
        reduction.error = unless_cut_short(improve(subject, &mut reduction, budget, confirms_steps)).err();
        budget = budget.map(|budget| budget.saturating_sub(started.elapsed()));
        let Trial { case, run } = &reduction.failing;
        if case.input == first.case.input {
            break;
        }
        let confirmed = unless_cut_short(subject.judge.confirmed(case, run.clone()));
        if !matches!(confirmed, Err(_) | Ok(Some(Run { verdict: Verdict::Accepted, .. }))) {
            break;
        }
        (reduction.failing, reduction.limit) = (first.clone(), Some(ShrinkEnd::Other));
        reduction.error = reduction.error.or(confirmed.err());
        if reduction.error.is_some() {
            break;
        }
    }
    if reduction.error.is_some() || reduction.varies && reduction.limit == Some(ShrinkEnd::Time) {
        reduction.limit = reduction.limit.and(Some(ShrinkEnd::Other));
    }
    reduction
}

fn improve(
    subject: Subject<'_>,
    reduction: &mut Reduction,
    budget: Option<Duration>,
    confirms_steps: bool,
) -> Result<()> {
    let Subject { judge, problem } = subject;
    reduction.repeat(subject)?;
    let (Some(budget), Some(search)) = (budget, problem.search()) else { return Ok(()) };
    reduction.limit = Some(ShrinkEnd::Time);
    // With less time than one failing run takes, nothing smaller could be shown to fail.
    if reduction.failing.run.usage.wall >= budget {
        return Ok(());
    }
    let (deadline, wanted) =
        (Instant::now() + budget, subject.signature(&reduction.failing.case, &reduction.failing.run));
    let start = reduction.failing.case.input.clone();
    // Only a fresh process has limits.
    let may_guess = wanted.verdict.is_wrong_or_crash();
    loop {
        let (varies, tries) = (reduction.varies, if reduction.is_flaky { TRIES_WHEN_FLAKY } else { 1 });
        let is_alike = |case: &CaseData, run: &Run| {
            let found = subject.signature(case, run);
            // Garbage has no steady symptom.
            let found = if varies { Signature { symptom: wanted.symptom, ..found } } else { found };
            found == wanted && !is_marginal(run, judge.program().limits)
        };
        let failure_in = |case: &CaseData, run: &dyn Fn() -> Result<Run>| {
            for _ in 0..tries {
                let run = run()?;
                let stands = || anyhow::Ok(!judge.confirmed(case, run.clone())?.verdict.is_accepted());
                if is_alike(case, &run) && (!confirms_steps || stands()?) {
                    return Ok(Some(run));
                }
            }
            anyhow::Ok(None)
        };
        let (best, mut was_guessed) = (&mut reduction.failing, false);
        let shrunk = search.shrink(&best.case.input.clone(), deadline, &mut |input: &Input| {
            let (case, cancel) = (problem.solved(input.clone())?, || Instant::now() > deadline);
            let run = || {
                if may_guess { judge.guess(&case, &cancel) } else { judge.run(&case, RunMode::Fast, &cancel) }
            };
            match unless_cut_short(failure_in(&case, &run))? {
                None if !cancel() => return Err(Error::Interrupted.into()),
                None | Some(None) => return Ok(false),
                Some(Some(run)) if run.is_warm => was_guessed = true,
                Some(Some(run)) if input.weight <= best.case.input.weight => *best = Trial { case, run },
                Some(Some(_)) => {}
            }
            Ok(true)
        })?;
        let Some(shrunk) = shrunk else {
            reduction.limit = None;
            return Ok(());
        };
        if shrunk.input != best.case.input {
            let case = problem.solved(shrunk.input)?;
            // A run that fails alike may still be doubted, which shows nothing of the program.
            let is_excused = Cell::new(false);
            let excuse = |run: &Run| is_excused.set(is_late(run) || is_alike(&case, run));
            let run = || judge.run(&case, RunMode::Fast, &|| false).inspect(excuse);
            if let Some(run) = failure_in(&case, &run)? {
                *best = Trial { case, run };
            } else if was_guessed {
                judge.executor.stop_workers();
                continue;
            } else {
                // A slow reference may have no answer this time, and then any output passes.
                reduction.varies |= !is_excused.get() && case.is_answered() == best.case.is_answered();
                return Ok(());
            }
        }
        if shrunk.is_complete && Instant::now() <= deadline {
            // Something smaller seemed to fail, so this is not called the smallest.
            reduction.limit = Some(if confirms_steps { ShrinkEnd::Other } else { ShrinkEnd::Minimal });
        }
        return if best.case.input == start { Ok(()) } else { reduction.repeat(subject) };
    }
}

/// A steady program may end in time once and not again, so that shows nothing of its output.
fn is_late(run: &Run) -> bool {
    run.verdict == Verdict::TimeLimit
}

/// A run just past a limit would pass another time, and makes a poor counterexample.
fn is_marginal(run: &Run, limits: Limits) -> bool {
    run.verdict == Verdict::TimeLimit
        && (limits.cpu..limits.cpu_cutoff(run.time_factor.unwrap_or(1.0))).contains(&run.usage.cpu)
}

impl Reduction {
    /// Runs the failure again, to see whether it varies.
    fn repeat(&mut self, subject: Subject<'_>) -> Result<()> {
        let Trial { case, run: first } = &self.failing;
        if !first.verdict.is_wrong_or_crash() || first.usage.wall > SLOWEST_REPEATED_RUN {
            return Ok(());
        }
        let started = Instant::now();
        for _ in (0..MOST_REPEATS).take_while(|&repeat| repeat < 2 || started.elapsed() < REPEAT_TIME) {
            let again = subject.judge.run(case, RunMode::Fast, &|| false)?;
            if is_late(&again) {
                break;
            }
            self.varies |= again.verdict != first.verdict || again.stdout != first.stdout;
            self.is_flaky |= again.verdict.is_accepted();
        }
        Ok(())
    }
}
