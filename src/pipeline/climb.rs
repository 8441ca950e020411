//! Looks for an input that is harder for this program than any case was: among short inputs in mixed styles, then
//! the slowest of those at full size, and then by hill climbing on its time.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cases::Tally;
use super::{CaseResult, Evaluation, Stage};
use crate::interface::{Dials, Search, Start, Trial};
use crate::judge::case::CaseData;
use crate::judge::{RunMode, Verdict};
use crate::messages::message;
use crate::parallel::{first_in_order, lock};
use crate::stress::Subject;
use crate::text::fingerprint;

/// As many of these as the time allows are tried. In so many bytes, work that is quadratic already stands out.
const MIXTURES: u64 = 96;
const MIXTURE_BYTES: usize = 100 << 10;
const MIXTURE_TIME: Duration = Duration::from_secs(4);
const ENLARGED_MIXTURES: usize = 3;
/// There is no climb for a program whose work takes less of its limit than this on every input.
const SUSPICIOUS: f64 = 0.15;
/// The climb ends once it has found nothing slower for this long, or has taken thrice that.
const PATIENCE: Duration = Duration::from_secs(8);
/// A smaller gain may be noise.
const GAIN: f64 = 1.15;

enum Attempt {
    /// The input is invalid or not new, or can give no verdict.
    Void,
    Passed(Duration),
    Failed(Box<Trial>),
}

struct Climb<'a> {
    subject: Subject<'a>,
    jobs: usize,
    search: &'a dyn Search,
    seen: Mutex<HashSet<u64>>,
    /// Of the mixtures that it has passed, by number.
    times: Mutex<Vec<(u64, Duration)>>,
}

impl Evaluation<'_> {
    /// A failure counts as one more case.
    pub fn climb(&self, planned: usize, tally: &mut Tally) {
        let (Some(search), None) = (self.subject.problem.search(), &tally.failure) else { return };
        let mut results = Vec::from_iter(&tally.results);
        results.sort_by_key(|case| Reverse(case.usage.cpu));
        let (Some(slowest), Some(quickest)) = (results.first(), results.last()) else { return };
        let limit = self.subject.judge.program().limits.cpu;
        // A case on which it passed its limit and yet had no verdict shows that harder ones would have none.
        if (slowest.usage.cpu - quickest.usage.cpu).div_duration_f64(limit)
            > slowest.time_factor.unwrap_or(1.0)
        {
            return;
        }
        let mut starts = results.iter().map(|case| (Start::Case(&case.name), case.usage.cpu));
        let Some(start) = starts.find(|(start, _)| search.dials(*start).is_some()) else { return };
        self.stage(Stage::Climbing);
        let climb = Climb {
            subject: self.subject,
            jobs: self.options.jobs,
            search,
            seen: Mutex::default(),
            times: Mutex::default(),
        };
        let suspicious = quickest.usage.cpu + limit.mul_f64(SUSPICIOUS);
        let find = || {
            if let Some(failing) = climb.mixtures()? {
                return Ok(Some(("mixed", message!("mixture-purpose"), failing)));
            }
            let (start, best) = match climb.slowest_mixtures().first() {
                Some(&(number, cpu)) if cpu > start.1 => (Start::Mixture { number, bytes: None }, cpu),
                _ => start,
            };
            let dials = search.dials(start).filter(|_| best.max(slowest.usage.cpu) >= suspicious);
            let failing = dials.map_or(Ok(None), |dials| climb.hardest(&dials, best))?;
            Ok(failing.map(|failing| ("slowest", message!("climb-purpose"), failing)))
        };
        if let Some((name, purpose, failing)) = self.attempt("climbing", find).flatten() {
            let purpose = Some(purpose);
            tally.results.push(CaseResult { purpose, ..CaseResult::new(planned + 1, name, &failing) });
            tally.failure = Some((planned, failing));
        }
    }
}

impl Climb<'_> {
    /// The first that it fails.
    fn mixtures(&self) -> Result<Option<Trial>> {
        let end = Instant::now() + MIXTURE_TIME;
        let short = first_in_order(MIXTURES, self.jobs, |turn| match Instant::now() < end {
            true => self.mixture(turn.index, Some(MIXTURE_BYTES)),
            false => Ok(None),
        })?;
        let chosen = if short.is_none() { self.slowest_mixtures() } else { return Ok(short) };
        first_in_order(chosen.len() as u64, self.jobs, |turn| {
            self.mixture(chosen[turn.index as usize].0, None)
        })
    }

    fn mixture(&self, number: u64, bytes: Option<usize>) -> Result<Option<Trial>> {
        let Some(dials) = self.search.dials(Start::Mixture { number, bytes }) else { return Ok(None) };
        match self.attempt(&dials, &[], true)? {
            Attempt::Failed(failing) => return Ok(Some(*failing)),
            Attempt::Passed(cpu) => lock(&self.times).push((number, cpu)),
            Attempt::Void => {}
        }
        Ok(None)
    }

    fn slowest_mixtures(&self) -> Vec<(u64, Duration)> {
        let mut times = lock(&self.times).clone();
        times.sort_by_key(|&(_, cpu)| Reverse(cpu));
        times.truncate(ENLARGED_MIXTURES);
        times
    }

    /// Turns one dial at a time, and leaves it where the program takes longer than the `best` so far.
    fn hardest(&self, dials: &Dials<'_>, mut best: Duration) -> Result<Option<Trial>> {
        let started = Instant::now();
        let (mut settings, mut gained) = (vec![0; dials.count], started);
        let turns = (1..dials.settings).flat_map(|setting| (0..dials.count).map(move |dial| (dial, setting)));
        for (dial, setting) in turns.clone().chain(turns) {
            if gained.elapsed() > PATIENCE || started.elapsed() > 3 * PATIENCE {
                break;
            }
            let mut next = settings.clone();
            next[dial] = setting;
            match self.attempt(dials, &next, false)? {
                Attempt::Failed(failing) => return Ok(Some(*failing)),
                Attempt::Passed(cpu) if cpu > best.mul_f64(GAIN) => {
                    tracing::debug!(?next, ?cpu, "a slower input");
                    (settings, best, gained) = (next, cpu, Instant::now());
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Unless the output `is_checked`, the reference is asked only after a run that did not end well.
    fn attempt(&self, dials: &Dials<'_>, settings: &[usize], is_checked: bool) -> Result<Attempt> {
        let Subject { judge, problem } = self.subject;
        let is_new = &mut |bytes: &[u8]| lock(&self.seen).insert(fingerprint(bytes));
        let Some(input) = (dials.make)(settings, is_new)? else { return Ok(Attempt::Void) };
        let mut case = if is_checked { problem.solved(input)? } else { CaseData::unanswered(input) };
        let mut run = judge.run(&case, RunMode::Measured, &|| false)?;
        if run.verdict.is_accepted() {
            return Ok(Attempt::Passed(run.usage.cpu));
        }
        if !is_checked {
            case = problem.solved(case.input)?;
            if run.verdict != Verdict::TimeLimit {
                run = judge.run(&case, RunMode::Measured, &|| false)?;
            }
        }
        let run = judge.confirmed(&case, run)?;
        Ok(if run.verdict.is_accepted() {
            Attempt::Void
        } else {
            Attempt::Failed(Trial { case, run }.into())
        })
    }
}
