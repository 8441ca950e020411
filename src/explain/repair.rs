//! Looks for the small change to the source after which the program passes.

use std::time::Instant;

use super::mend::{Mend, MendSearch, Others, TIME};
use super::mutant_copy::MutantCopy;
use super::{imitation, switching};
use crate::interface::{Insight, Trial};
use crate::judge::case::CaseData;
use crate::judge::{Run, Verdict};
use crate::messages::message;
use crate::program::mutants::{self, Mutants};
use crate::stress::Subject;

/// Hundreds of mutants must run on the failing input.
const MOST_WEIGHT: u64 = 3000;

/// A change that mends every failure. Or else one that mends some, and then a reference that goes wrong in the same
/// way or the step at which a run does.
pub fn find(subject: Subject<'_>, failing: &Trial) -> Option<Insight> {
    let Subject { judge, problem } = subject;
    let is_suited = failing.run.verdict.is_wrong_or_crash() && failing.case.input.weight <= MOST_WEIGHT;
    let source = judge.program().source.as_ref().filter(|_| is_suited)?;
    let mut variants = problem.variation()?.around(&failing.case.input, Instant::now() + TIME)?;
    let others = Others::new(subject, &mut *variants, failing);
    tracing::debug!(passed = others.passed.len(), failed = others.failed.len(), "inputs for mutants");
    let code = mutants::code_of(source);
    let mutants = code.as_ref().map(|code| Mutants::of(&source.text, code, source.language.family));
    let copy = mutants.as_ref().and_then(|it| MutantCopy::new(judge, it, failing, Instant::now() + 2 * TIME));
    let mend = copy.as_ref().and_then(|copy| {
        let (failing, end) = (&failing.case, Instant::now() + 2 * TIME);
        let search = MendSearch { copy, failing, others: &others, goal: &is_accepted, end };
        let changes = || copy.indices().filter(|&it| !copy.mutants.mutations[it].is_switch());
        let best =
            search.best(changes(), failing).or_else(|| search.best(changes(), others.later_failure()?));
        search.confirmed(best?)
    });
    let is_open = mend.as_ref().is_none_or(|mend| 2 * mend.left.len() > others.failed.len());
    let lead = (is_open && failing.run.verdict == Verdict::WrongAnswer).then(|| {
        imitation::find(subject, failing, &others)
            .or_else(|| switching::find(copy.as_ref()?, failing, &others.failed, Instant::now() + TIME))
    });
    let is_complete = mend.as_ref().is_some_and(|mend| mend.left.is_empty() && mend.passes_this);
    let change =
        mend.zip(mutants.as_ref()).map(|(Mend { index, passes_this, left, is_wrong, .. }, mutants)| {
            let (line, change, failed) =
                (mutants.line(index), mutants.description(index), others.failed.len());
            let (count, left) = (others.passed.len() + failed, left.len());
            message!("one-change", line, change, passes_this, count, failed, left, is_wrong).into()
        });
    Some(Insight {
        reasons: change.into_iter().chain(lead.flatten()).collect(),
        diagnosis: None,
        is_complete,
    })
}

fn is_accepted(_: &CaseData, run: &Run) -> bool {
    run.verdict.is_accepted()
}
