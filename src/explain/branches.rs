//! Finds the way through a test that only failing runs take.

use std::time::Instant;

use super::mutant_copy::{MOST_TURNS, MutantCopy};
use super::others::{LEAST_CASES, Others};
use crate::judge::case::CaseData;
use crate::messages::message;
use crate::reason::Reason;

const LEAST_FAILURES: usize = 4;
/// Where only trivial inputs pass, many branches are such, and none tells anything.
const MOST_RIVALS: usize = 3;

pub fn find(copy: &MutantCopy<'_>, failing: &CaseData, others: &Others, deadline: Instant) -> Option<Reason> {
    let Others { passed, failed } = others;
    (passed.len() >= LEAST_CASES).then_some(())?;
    let failures_on = |&(switch, is_true): &(usize, bool)| {
        // None where the run was not seen to its end.
        let takes = |case: &CaseData| {
            let turns = copy.turns(switch, case).filter(|_| Instant::now() < deadline)?;
            let is_taken = turns.iter().any(|turn| turn.is_true == is_true);
            (is_taken || turns.len() < MOST_TURNS).then_some(is_taken)
        };
        (takes(failing)? && passed.iter().all(|case| takes(case) == Some(false))).then_some(())?;
        let count =
            failed.iter().try_fold(0, |count, trial| Some(count + usize::from(takes(&trial.case)?)))?;
        (count >= LEAST_FAILURES && 2 * count >= failed.len()).then_some((count, switch, is_true))
    };
    let branches = copy.switches().flat_map(|switch| [(switch, true), (switch, false)]);
    let found =
        Vec::from_iter(branches.take_while(|_| Instant::now() < deadline).filter_map(|it| failures_on(&it)));
    (found.len() <= MOST_RIVALS && Instant::now() < deadline).then_some(())?;
    let &(count, switch, is_true) = found.iter().rev().max_by_key(|(count, ..)| count)?;
    let (line, failed, passed) = (copy.mutants.line(switch), failed.len(), passed.len());
    Some(message!("failing-branch", line, is_true, count, failed, passed).into())
}
