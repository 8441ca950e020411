//! Finds the test that must come out the other way just once for the output to be right. This is known as
//! predicate switching.

use std::collections::HashSet;
use std::time::Instant;

use super::mutant_copy::{MutantCopy, Turn};
use crate::interface::Trial;
use crate::messages::message;
use crate::program::mutants::Change;
use crate::reason::Reason;

/// Only the first times that a run comes to a switch are tried.
const TRIED_TURNS: usize = 40;
/// A switch must also mend most of some other failures: of as many as there are, between these.
const LEAST_FAILURES: usize = 4;
const MOST_FAILURES: usize = 12;
/// With fewer right answers than this among them, nearly any switch that changes the output mends it.
const LEAST_ANSWERS: usize = 3;

/// What a switch does on one input.
struct Effect {
    turns: Vec<Turn>,
    /// From 0.
    mending: Vec<usize>,
    /// One over the number of outputs that it leads to, if one is right. What can give any output tells nothing.
    credit: f64,
}

struct Candidate {
    index: usize,
    on_failing: Effect,
    mended: usize,
    score: f64,
}

pub fn find(copy: &MutantCopy<'_>, failing: &Trial, failed: &[Trial], deadline: Instant) -> Option<Reason> {
    let (others, answers) = varied(failing, failed);
    if others.len() < LEAST_FAILURES {
        return None;
    }
    let candidate = |index: usize| {
        let on_failing = effect(copy, index, failing, deadline).filter(|it| !it.mending.is_empty())?;
        let (mut mended, mut score) = (0, on_failing.credit);
        for (tried, other) in (1..).zip(&others) {
            let credit = effect(copy, index, other, deadline)?.credit;
            (mended, score) = (mended + usize::from(credit > 0.0), score + credit);
            (3 * (tried - mended) <= others.len()).then_some(())?;
        }
        Some(Candidate { index, on_failing, mended, score })
    };
    let mut candidates = Vec::from_iter(copy.switches().filter_map(candidate));
    // The best of the first few is seldom the best.
    (Instant::now() < deadline).then_some(())?;
    // Of equals, the earlier is nearer to the cause.
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    let (best, rest) = candidates.split_first()?;
    let rivals = rest.iter().filter(|other| other.score > 0.95 * best.score).count();
    (answers >= LEAST_ANSWERS || rivals < 2).then(|| said(copy, best, others.len()))?
}

/// Small failures with as many different right answers as there are, and the number of those.
fn varied<'a>(failing: &'a Trial, failed: &'a [Trial]) -> (Vec<&'a Trial>, usize) {
    let mut others = Vec::from_iter(failed.iter().filter(|it| it.run.verdict == failing.run.verdict));
    others.sort_by_key(|trial| trial.case.input.weight);
    others.truncate(3 * MOST_FAILURES);
    let mut seen = HashSet::from([&failing.case.expected]);
    let (new, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| seen.insert(&it.case.expected));
    (new.into_iter().chain(rest).take(MOST_FAILURES).collect(), seen.len())
}

/// None once the time is up.
fn effect(copy: &MutantCopy<'_>, switch: usize, trial: &Trial, deadline: Instant) -> Option<Effect> {
    (Instant::now() < deadline).then_some(())?;
    let (turns, mut mending, mut wrong) =
        (copy.turns(switch, &trial.case).unwrap_or_default(), Vec::new(), HashSet::new());
    for turn in 0..turns.len().min(TRIED_TURNS) {
        (Instant::now() < deadline).then_some(())?;
        match copy.run(&[switch], turn + 1, &trial.case) {
            Some(run) if run.verdict.is_accepted() => mending.push(turn),
            Some(run) if run.stdout != trial.run.stdout && !run.stdout.is_empty() => {
                wrong.insert(run.stdout);
            }
            _ => {}
        }
    }
    let credit = if mending.is_empty() { 0.0 } else { 1.0 / (1 + wrong.len()) as f64 };
    Some(Effect { turns, mending, credit })
}

fn said(copy: &MutantCopy<'_>, best: &Candidate, count: usize) -> Option<Reason> {
    let Candidate { index, on_failing: Effect { turns, mending, .. }, mended, .. } = best;
    let Change::Switched { watched } = &copy.mutants.mutations[*index].change else { return None };
    let line = copy.mutants.line(*index);
    let turn = *mending.first()?;
    let known = watched
        .iter()
        .zip(&turns[turn].values)
        .filter_map(|(name, value)| Some(format!("{name} = {}", value.as_ref()?)));
    let values = Some(Vec::from_iter(known).join(", ")).filter(|values| !values.is_empty());
    let is_true = turns[turn].is_true;
    let moment = message!("step-moment", turn = turn + 1, is_only = turns.len() == 1, values);
    Some(message!("one-step", line, is_true, moment, has_others = mending.len() > 1, mended, count).into())
}
