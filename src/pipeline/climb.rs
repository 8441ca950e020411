//! Looks for an input that is harder for this program than any case was, by hill climbing on its time.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cases::Tally;
use super::{CaseResult, Evaluation, Stage};
use crate::interface::{Dials, Trial};
use crate::judge::case::CaseData;
use crate::judge::{RunMode, Verdict};
use crate::messages::message;
use crate::text::fingerprint;

/// A program whose work takes less of its limit than this on every case is left in peace.
const SUSPICIOUS: f64 = 0.15;
/// The search ends once it has found nothing slower for this long, or has taken thrice that.
const PATIENCE: Duration = Duration::from_secs(8);
/// A smaller gain may be noise.
const GAIN: f64 = 1.15;

impl Evaluation<'_> {
    /// A failure counts as one more case.
    pub fn climb(&self, planned: usize, tally: &mut Tally) {
        let (Some(search), None) = (self.subject.problem.search(), &tally.failure) else { return };
        let mut results = Vec::from_iter(&tally.results);
        results.sort_by_key(|case| std::cmp::Reverse(case.usage.cpu));
        let (Some(slowest), Some(quickest)) = (results.first(), results.last()) else { return };
        let limit = self.subject.judge.program().limits.cpu;
        let share = (slowest.usage.cpu - quickest.usage.cpu).div_duration_f64(limit);
        // A case on which it passed its limit and yet had no verdict shows that harder ones would have none.
        if share < SUSPICIOUS || share > slowest.time_factor.unwrap_or(1.0) {
            return;
        }
        let Some((dials, start)) =
            results.iter().find_map(|case| Some((search.dials(&case.name)?, case.usage.cpu)))
        else {
            return;
        };
        self.stage(Stage::Climbing);
        if let Some(failing) = self.attempt("climbing", || self.hardest(&dials, start)).flatten() {
            let purpose = Some(message!("climb-purpose"));
            tally.results.push(CaseResult { purpose, ..CaseResult::new(planned + 1, "slowest", &failing) });
            tally.failure = Some((planned, failing));
        }
    }

    /// Turns one dial at a time, and leaves it where the program takes longer than the `best` so far.
    fn hardest(&self, dials: &Dials<'_>, mut best: Duration) -> Result<Option<Trial>> {
        let (judge, started) = (self.subject.judge, Instant::now());
        let (mut settings, mut seen, mut gained) = (vec![0; dials.count], HashSet::new(), started);
        let turns = (1..dials.settings).flat_map(|setting| (0..dials.count).map(move |dial| (dial, setting)));
        for (dial, setting) in turns.clone().chain(turns) {
            if gained.elapsed() > PATIENCE || started.elapsed() > 3 * PATIENCE {
                break;
            }
            let mut next = settings.clone();
            next[dial] = setting;
            let Some(input) = (dials.make)(&next, &mut |bytes| seen.insert(fingerprint(bytes)))? else {
                continue;
            };
            let mut run = judge.run(&CaseData::unanswered(input.clone()), RunMode::Measured, &|| false)?;
            if !run.verdict.is_accepted() {
                let case = self.subject.problem.solved(input)?;
                if run.verdict != Verdict::TimeLimit {
                    run = judge.run(&case, RunMode::Measured, &|| false)?;
                }
                run = judge.confirmed(&case, run)?;
                return Ok((!run.verdict.is_accepted()).then_some(Trial { case, run }));
            }
            if run.usage.cpu > best.mul_f64(GAIN) {
                tracing::debug!(?next, cpu = ?run.usage.cpu, "a slower input");
                (settings, best, gained) = (next, run.usage.cpu, Instant::now());
            }
        }
        Ok(None)
    }
}
