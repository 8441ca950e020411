//! Fuzzes a program, after replaying the failures saved for it.

use super::outcome::Conclusion;
use super::{Coverage, Evaluation, Event, OnFailure, Stage};
use crate::hunt::fuzz::{self, FuzzStats, Plan};
use crate::reason::Reason;

/// Fewer candidates than this say little about a generator.
const ENOUGH_TO_TELL: u64 = 20;

impl Evaluation<'_> {
    pub fn fuzz(&self, plan: Plan) -> (Coverage, Conclusion) {
        self.stage(Stage::Fuzzing);
        let saved =
            self.options.failures.as_ref().map_or(Ok(Vec::new()), |failures| failures.saved(self.entry));
        let saved = match saved {
            Ok(saved) => saved,
            Err(error) => return (Coverage::None, Conclusion::Unfinished((&error).into())),
        };
        let (replays, replayed) = (self.run_cases(&saved, OnFailure::Stop), saved.len());
        if replays.failure.is_some() || replays.error.is_some() {
            let coverage = Coverage::Fuzzing(FuzzStats { replayed, ..FuzzStats::default() });
            let failure =
                replays.failure.map(|(index, failing)| self.explain(failing, saved[index].doubt.as_ref()));
            return (coverage, Conclusion::new(failure, replays.error));
        }

        let (spec, events) = (self.subject.problem.spec(), self.events);
        let noun = spec.noun;
        let (stats, found) =
            fuzz::fuzz(self.subject, plan, self.options.jobs, &|stats| events(Event::Fuzzed { stats, noun }));
        let (repeats, total) = (stats.repeats, stats.repeats + stats.runs);
        if !spec.is_built_in && total >= ENOUGH_TO_TELL && 2 * repeats > total {
            events(Event::Warning(&Reason::RepeatedInputs { repeats, total, noun }));
        }
        let conclusion = match found {
            Ok(found) => Conclusion::new(found.map(|failing| self.explain(failing, None)), None),
            Err(error) => Conclusion::new(None, Some(error)),
        };
        (Coverage::Fuzzing(FuzzStats { replayed, ..stats }), conclusion)
    }
}
