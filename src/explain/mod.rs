//! Finds out when or why a program fails, on any problem, by running it on inputs made for the question.
//! Nothing is said that fresh inputs have not borne out.

mod conditions;
pub mod cost;
mod growth;
pub mod sanitize;
mod thresholds;

use crate::interface::{Experiment, Insight, Problem, Trial};

/// The problem, a failure on it, and the means to run the same program again.
#[derive(Clone, Copy)]
pub struct Enquiry<'a> {
    pub problem: &'a dyn Problem,
    pub failing: &'a Trial,
    pub experiment: Experiment<'a>,
}

impl Enquiry<'_> {
    pub fn investigate(self) -> Insight {
        let input = &self.failing.case.input;
        let Some(mut variants) = self.problem.variation().and_then(|variation| variation.around(input))
        else {
            return Insight::default();
        };
        let found = if self.failing.run.verdict.is_over_limit() {
            Some(growth::explain(self, &*variants))
        } else if !variants.is_small() {
            thresholds::find(self, &*variants).map(Insight::from)
        } else {
            let format = self.problem.known_faults().and_then(|it| it.other_format(input, self.experiment));
            format.map(Insight::from).or_else(|| conditions::find(self, &mut *variants))
        };
        found.unwrap_or_default()
    }
}
