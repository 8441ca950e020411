//! Looks for the small change to the source after which the program passes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::mend::{Mend, MendSearch, TIME};
use super::mutant_copy::MutantCopy;
use super::others::{MOST_WEIGHT, Others};
use super::{imitation, switching};
use crate::interface::{Insight, Trial};
use crate::judge::case::CaseData;
use crate::judge::{Run, Verdict};
use crate::messages::message;
use crate::program::mutants::{self, Mutants};
use crate::reason::Reason;
use crate::stress::Subject;

/// A change that mends every failure. Or else one that mends some, and then a reference that goes wrong in the same
/// way or the step at which a run does. `tried` are the runs that other experiments have made.
pub fn find(subject: Subject<'_>, failing: &Trial, tried: Vec<Trial>) -> Option<Insight> {
    let is_suited = failing.run.verdict.is_wrong_or_crash() && failing.case.input.weight <= MOST_WEIGHT;
    let source = subject.judge.program().source.as_ref().filter(|_| is_suited)?;
    let mut variants = subject.problem.variation()?.around(&failing.case.input, Instant::now() + TIME)?;
    let others = Others::new(subject, &mut *variants, failing, tried);
    tracing::debug!(passed = others.passed.len(), failed = others.failed.len(), "inputs for mutants");
    let (is_wrong, is_complete) = (failing.run.verdict == Verdict::WrongAnswer, AtomicBool::new(false));
    let is_moot = || !is_wrong || is_complete.load(Ordering::Relaxed);
    std::thread::scope(|scope| {
        let likeness = scope.spawn(|| imitation::find(subject, failing, &others, &is_moot));
        let (code, deadline) = (mutants::code_of(source), Instant::now() + 2 * TIME);
        let mutants = code.as_ref().map(|code| Mutants::of(&source.text, code, source.language.family));
        let build = |mutants| MutantCopy::new(subject.judge, mutants, failing, &|| Instant::now() > deadline);
        let copy = mutants.as_ref().and_then(build);
        let mend = copy.as_ref().and_then(|copy| best_mend(copy, &failing.case, &others));
        is_complete
            .store(mend.as_ref().is_some_and(|it| it.left.is_empty() && it.passes_this), Ordering::Relaxed);
        let is_open = is_wrong && mend.as_ref().is_none_or(|mend| 2 * mend.left.len() > others.failed.len());
        let step = copy.as_ref().filter(|_| is_open);
        let step =
            step.and_then(|copy| switching::find(copy, failing, &others.failed, Instant::now() + TIME));
        let lead = likeness.join().ok().flatten().filter(|_| !is_moot()).or(step);
        let change = mend.zip(mutants.as_ref()).map(|(mend, mutants)| said(mend, mutants, &others));
        let (reasons, is_complete) =
            (change.into_iter().chain(lead).collect(), is_complete.load(Ordering::Relaxed));
        Some(Insight { reasons, diagnosis: None, is_complete })
    })
}

/// A mutant that passes `failing` comes before any other, though that input may fail for a reason of its own.
fn best_mend<'a>(copy: &'a MutantCopy<'a>, failing: &'a CaseData, others: &'a Others) -> Option<Mend<'a>> {
    let goal = &|_: &CaseData, run: &Run| run.verdict.is_accepted();
    let search = MendSearch { copy, failing, others, goal, end: Instant::now() + 2 * TIME };
    let best = search.best(copy.changes(), failing);
    search.confirmed(best.or_else(|| search.best(copy.changes(), others.later_failure()?))?)
}

fn said(
    Mend { index, passes_this, left, is_wrong, .. }: Mend<'_>,
    mutants: &Mutants<'_>,
    others: &Others,
) -> Reason {
    let (line, change, failed) = (mutants.line(index), mutants.description(index), others.failed.len());
    let (count, left) = (others.passed.len() + failed, left.len());
    message!("one-change", line, change, passes_this, count, failed, left, is_wrong).into()
}
