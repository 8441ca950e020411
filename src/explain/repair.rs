//! Looks for the small change to the source after which the program passes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::mend::{Mend, MendSearch, TIME};
use super::mutant_copy::MutantCopy;
use super::others::{LEAST_CASES, MOST_WEIGHT, Others};
use super::{branches, imitation, switching};
use crate::interface::{Insight, Trial};
use crate::judge::Verdict;
use crate::judge::case::CaseData;
use crate::messages::message;
use crate::program::mutants::{self, Mutants};
use crate::reason::Reason;
use crate::stress::Subject;

/// It takes this many changes that all fail to suggest that the mistake is no slip.
const LEAST_CHANGES: usize = 50;

/// One or two changes that mend every failure. Or else one that mends some, and then a branch that only failures
/// take, a reference that goes wrong in the same way, or the step at which a run does.
/// `tried` are the runs that other experiments have made.
pub fn find(
    subject: Subject<'_>,
    failing: &Trial,
    unshrunk: &CaseData,
    tried: Vec<Trial>,
) -> Option<Insight> {
    let source =
        subject.judge.program().source.as_ref().filter(|_| failing.run.verdict.is_wrong_or_crash())?;
    let (code, is_small) = (mutants::code_of(source), failing.case.input.weight <= MOST_WEIGHT);
    let mutants = code.as_ref().map(|code| Mutants::of(&source.text, code, source.language.family));
    let mutants = if is_small { mutants } else { Some(mutants?.of_long_numbers()) };
    (is_small || !mutants.as_ref()?.mutations.is_empty()).then_some(())?;
    let mut variants = subject.problem.variation()?.around(&failing.case.input, Instant::now() + TIME)?;
    let others = Others::new(subject, &mut *variants, failing, unshrunk, tried);
    tracing::debug!(passed = others.passed.len(), failed = others.failed.len(), "inputs for mutants");
    let may_lead = is_small && failing.run.verdict == Verdict::WrongAnswer;
    let is_complete = AtomicBool::new(false);
    let is_moot = || !may_lead || is_complete.load(Ordering::Relaxed);
    std::thread::scope(|scope| {
        let likeness = scope.spawn(|| imitation::find(subject, failing, &others, &is_moot));
        let deadline = Instant::now() + 2 * TIME;
        let build = |mutants| MutantCopy::new(subject.judge, mutants, failing, &|| Instant::now() > deadline);
        let copy = mutants.as_ref().and_then(build);
        let (mend, is_no_slip) =
            copy.as_ref().map(|it| best_mend(it, &failing.case, &others)).unwrap_or_default();
        is_complete.store(mend.as_ref().is_some_and(Mend::is_complete), Ordering::Relaxed);
        let is_open = may_lead && mend.as_ref().is_none_or(|mend| 2 * mend.left.len() > others.failed.len());
        let copy = copy.as_ref().filter(|_| is_open);
        let deadline = Instant::now() + TIME;
        let branch = copy.and_then(|copy| branches::find(copy, &failing.case, &others, deadline));
        let step = copy.filter(|_| branch.is_none());
        let step = step.and_then(|copy| switching::find(copy, failing, &others.failed, deadline));
        let leads = [branch, likeness.join().ok().flatten().filter(|_| !is_moot()).or(step)];
        let count =
            copy.map(|copy| copy.changes().count()).filter(|&count| is_no_slip && count >= LEAST_CHANGES);
        let no_slip = count
            .filter(|_| leads.iter().all(Option::is_none))
            .map(|count| message!("no-small-change", count).into());
        let change = mend.zip(mutants.as_ref()).map(|(mend, mutants)| said(mend, mutants, &others));
        let reasons = change.or(no_slip).into_iter().chain(leads.into_iter().flatten()).collect();
        Some(Insight { reasons, diagnosis: None, is_complete: is_complete.load(Ordering::Relaxed) })
    })
}

/// A mutant that passes `failing` comes before any other, though that input may fail for a reason of its own. It also
/// gives whether a program that is often right has been shown to have no slip of the kinds that are known.
fn best_mend<'a>(
    copy: &'a MutantCopy<'a>,
    failing: &'a CaseData,
    others: &'a Others,
) -> (Option<Mend<'a>>, bool) {
    let mut search = MendSearch::new(copy, failing, others, &|_, run| run.verdict.is_accepted(), 2 * TIME);
    let best = search.best(copy.changes(), failing);
    let is_no_slip = search.is_exhausted() && others.passed.len().min(others.failed.len()) >= LEAST_CASES;
    let best = best.or_else(|| search.best(copy.changes(), others.later_failure()?));
    let pair = if best.as_ref().is_some_and(Mend::is_complete) { None } else { search.best_pair() };
    let pair = pair.and_then(|pair| search.confirmed(pair));
    (pair.or_else(|| search.confirmed(best?)), is_no_slip)
}

fn said(
    Mend { mut indices, passes_this, left, is_wrong, .. }: Mend<'_>,
    mutants: &Mutants<'_>,
    others: &Others,
) -> Reason {
    indices.sort_by_key(|&index| mutants.line(index).number);
    let (line, change, failed) =
        (mutants.line(indices[0]), mutants.description(indices[0]), others.failed.len());
    let (count, left) = (others.passed.len() + failed, left.len());
    if let Some(&second) = indices.get(1) {
        let (second_line, second_change) = (mutants.line(second), mutants.description(second));
        return message!("two-changes", line, change, second_line, second_change, count, failed).into();
    }
    message!("one-change", line, change, passes_this, count, failed, left, is_wrong).into()
}
