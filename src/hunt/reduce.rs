//! Drives a problem's shrinker with a program: keeps the kind of failure, confirms the result in a fresh
//! process, and notices a program that does not behave the same way twice.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Failing, Subject, unless_cut_short};
use crate::judge::case::Input;
use crate::judge::{Run, RunMode, Verdict};
use crate::sandbox::{Error, Limits};

/// A failure is repeated at least twice and at most this often, while that stays cheap.
const MOST_REPEATS: usize = 12;
const REPEAT_TIME: Duration = Duration::from_millis(100);
const SLOWEST_REPEATED_RUN: Duration = Duration::from_millis(500);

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
    pub failing: Failing,
    /// None if it was not shrunk.
    pub limit: Option<ShrinkEnd>,
    /// The program's behaviour on one input varied between runs.
    pub varies: bool,
    /// What ended the work early. What was found until then still holds.
    pub error: Option<anyhow::Error>,
}

/// With no `budget`, it only checks whether the program varies.
pub fn reduce(subject: Subject<'_>, failing: Failing, budget: Option<Duration>) -> Reduction {
    let mut reduction = Reduction { failing, limit: None, varies: false, error: None };
    reduction.error = unless_cut_short(improve(subject, &mut reduction, budget)).err();
    if reduction.error.is_some() || reduction.varies {
        reduction.limit = reduction.limit.and(Some(ShrinkEnd::Other));
    }
    reduction
}

fn improve(subject: Subject<'_>, reduction: &mut Reduction, budget: Option<Duration>) -> Result<()> {
    let Subject { judge, problem } = subject;
    reduction.varies = varies(subject, &reduction.failing)?;
    let Some(budget) = budget.filter(|_| !reduction.varies) else { return Ok(()) };
    reduction.limit = Some(ShrinkEnd::Time);
    // With less time than one failing run takes, nothing smaller could be shown to fail.
    if reduction.failing.run.usage.wall >= budget {
        return Ok(());
    }
    let (deadline, kind) = (Instant::now() + budget, reduction.failing.run.verdict);
    let start = reduction.failing.case.input.clone();
    // Only a fresh process has limits.
    let may_guess = matches!(kind, Verdict::WrongAnswer | Verdict::RuntimeError);
    loop {
        let (best, mut was_guessed) = (&mut reduction.failing, false);
        let shrunk = problem.shrink(&best.case.input.clone(), deadline, &mut |input: &Input| {
            let (case, cancel) = (problem.solved(input.clone())?, || Instant::now() > deadline);
            let run = if may_guess {
                judge.guess(&case, &cancel)
            } else {
                judge.run(&case, RunMode::Fast, &cancel)
            };
            let Some(run) = unless_cut_short(run)? else {
                return if cancel() { Ok(false) } else { Err(Error::Interrupted.into()) };
            };
            let fails = run.verdict == kind && !is_marginal(&run, judge.program().limits);
            was_guessed |= run.is_warm;
            if fails && !run.is_warm && input.weight <= best.case.input.weight {
                *best = Failing { case, run };
            }
            Ok(fails)
        })?;
        let Some(shrunk) = shrunk else {
            reduction.limit = None;
            return Ok(());
        };
        if shrunk.input != best.case.input {
            let case = problem.solved(shrunk.input)?;
            let run = judge.run(&case, RunMode::Fast, &|| false)?;
            if run.verdict == kind {
                *best = Failing { case, run };
            } else if was_guessed {
                judge.executor.stop_workers();
                continue;
            } else {
                reduction.varies = true;
                return Ok(());
            }
        }
        if shrunk.is_complete && Instant::now() <= deadline {
            reduction.limit = Some(ShrinkEnd::Minimal);
        }
        reduction.varies = best.case.input != start && varies(subject, best)?;
        return Ok(());
    }
}

/// A run just past a limit would pass another time, and makes a poor counterexample.
fn is_marginal(run: &Run, limits: Limits) -> bool {
    run.verdict == Verdict::TimeLimit && (limits.cpu..limits.cpu_cutoff()).contains(&run.usage.cpu)
}

fn varies(subject: Subject<'_>, Failing { case, run: first }: &Failing) -> Result<bool> {
    if !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        || first.usage.wall > SLOWEST_REPEATED_RUN
    {
        return Ok(false);
    }
    let started = Instant::now();
    for _ in (0..MOST_REPEATS).take_while(|&repeat| repeat < 2 || started.elapsed() < REPEAT_TIME) {
        let again = subject.judge.run(case, RunMode::Fast, &|| false)?;
        if again.verdict != first.verdict || again.stdout != first.stdout {
            return Ok(true);
        }
    }
    Ok(false)
}
