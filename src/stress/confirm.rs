//! Has the problem vouch for a failure before it is reported.

use std::sync::Mutex;

use anyhow::Result;

use crate::interface::{Problem, Suspect};
use crate::judge::case::CaseData;
use crate::judge::{Compare, Run, Verdict};
use crate::messages::Warning;
use crate::parallel::lock;

/// Confirms the failures of one program.
pub struct Confirmer<'a> {
    problem: &'a dyn Problem,
    compare: Compare,
    is_catalogued: bool,
    /// Why failures were set aside; one of each kind.
    doubts: Mutex<Vec<Warning>>,
}

impl<'a> Confirmer<'a> {
    pub fn new(problem: &'a dyn Problem, compare: Compare, is_catalogued: bool) -> Self {
        Self { problem, compare, is_catalogued, doubts: Mutex::default() }
    }

    /// `run`, if it passed or its failure stands. One that the problem doubts becomes an unchecked pass.
    pub fn confirmed(&self, case: &CaseData, run: Run) -> Result<Run> {
        if run.verdict.is_accepted() {
            return Ok(run);
        }
        let Self { compare, is_catalogued, .. } = *self;
        let Some(doubt) =
            self.problem.confirm(Suspect { case, verdict: run.verdict, compare, is_catalogued })?
        else {
            return Ok(run);
        };
        let mut doubts = lock(&self.doubts);
        if doubts.iter().all(|known| known.0.id() != doubt.0.id()) {
            doubts.push(doubt);
        }
        Ok(Run { verdict: Verdict::Accepted, is_checked: false, reasons: Vec::new(), ..run })
    }

    pub fn doubts(&self) -> Vec<Warning> {
        lock(&self.doubts).clone()
    }
}
