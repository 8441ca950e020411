//! Notices a solution that was judged on the default problem, but seems to be meant for another.

use super::{CaseResult, Evaluation};
use crate::messages::message;
use crate::reason::Reason;
use crate::text::pattern;

/// Set where nobody named the problem.
#[derive(Clone, Default)]
pub struct Presumption {
    /// What the file's name or its neighbours suggest.
    pub hint: Option<Reason>,
}

impl Evaluation<'_> {
    /// The note for a program that failed on `case`, and whether it is so surely another problem's that advice
    /// about this one would be noise.
    pub fn other_problem(&self, case: &CaseResult, is_sample: bool) -> Option<(Reason, bool)> {
        let hint = self.entry.presumption.as_ref()?.hint.clone();
        if case.number > 1 || !is_sample {
            return Some((hint?, false));
        }
        let search = pattern!(r"(?i)queue|deque|heap|[bd]fs|visit|\]\s*\[|\bd[xyrc]\b");
        let source = self.subject.judge.program().source.as_ref();
        let is_sure = source.is_some_and(|source| !search.is_match(&source.text));
        Some((hint.unwrap_or_else(|| message!("may-solve-another-problem").into()), is_sure))
    }
}
