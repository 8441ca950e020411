//! Runs a program on fresh small inputs of chosen kinds, and keeps count of where it fails.

use std::collections::HashSet;
use std::time::Instant;

use super::Enquiry;
use super::changes::Comparison;
use crate::interface::{Feature, Lineage, Trial, Variants};
use crate::judge::case::CaseData;

/// Inputs from which a condition is guessed, and fresh inputs on each side that must then bear it out.
const FIRST_INPUTS: usize = 160;
pub const FRESH: usize = 50;
const BATCH: usize = 40;
/// With fewer failures than this among the first inputs, as many again are tried.
const FEW_FAILURES: usize = 24;
/// An answer costs a run of the reference, so few are spent on looking for one of some kind.
const ANSWERS_PER_TRIAL: usize = 8;
const MOST_DRAWS: u64 = 3000;
/// A condition needs this many failures that are no relatives of the first.
const LEAST_INDEPENDENT: usize = 3;

/// What the program did on each input so far.
pub struct Survey<'a> {
    pub enquiry: Enquiry<'a>,
    pub variants: &'a mut dyn Variants,
    /// Known faults say more than most of what a survey can, and its few features were each chosen as a cause.
    pub has_known_faults: bool,
    seen: HashSet<Vec<u8>>,
    pub trials: Vec<Trial>,
    /// Of each trial, and whether it failed in the same way as the first.
    lineages: Vec<(Lineage, bool)>,
    /// Only those that failed in the same way as the first.
    pub failed: Vec<CaseData>,
    pub passed: Vec<CaseData>,
    pub wrong_outputs: HashSet<Vec<u8>>,
    pub fails_in_other_ways: bool,
}

/// Of some fresh inputs.
#[derive(Clone, Copy, PartialEq)]
pub struct Tally {
    pub tried: usize,
    pub failed: usize,
}

impl Tally {
    pub fn all_passed(tried: usize) -> Self {
        Self { tried, failed: 0 }
    }
}

impl<'a> Survey<'a> {
    pub fn new(enquiry: Enquiry<'a>, variants: &'a mut dyn Variants) -> Self {
        let Enquiry { problem, failing, unshrunk, .. } = enquiry;
        let has_known_faults = problem.known_faults().is_some();
        // A condition must also be true of the input that was shrunk.
        let unshrunk = unshrunk.filter(|_| !has_known_faults);
        Self {
            enquiry,
            variants,
            has_known_faults,
            seen: HashSet::from([failing.case.input.bytes.clone()]),
            trials: Vec::new(),
            lineages: Vec::new(),
            failed: [&failing.case].into_iter().chain(unshrunk).cloned().collect(),
            passed: Vec::new(),
            wrong_outputs: HashSet::new(),
            fails_in_other_ways: false,
        }
    }

    /// No more inputs are drawn after this.
    fn end(&self) -> Option<Instant> {
        Some(self.enquiry.deadline).filter(|_| !self.has_known_faults)
    }

    /// Runs the inputs from which a condition is guessed. A program that is slow to start gets fewer, so that half
    /// of the time is left to confirm the guess.
    pub fn start(&mut self) -> Option<()> {
        // Known faults are told apart by many outputs, and need no confirming.
        let halfway =
            self.end().map(|end| Instant::now() + end.saturating_duration_since(Instant::now()) / 2);
        for tried in (BATCH..=2 * FIRST_INPUTS).step_by(BATCH) {
            self.try_fresh(BATCH, &[])?;
            let has_enough = tried == FIRST_INPUTS && self.failed.len() >= FEW_FAILURES;
            if has_enough || is_past(halfway) {
                break;
            }
        }
        Some(())
    }

    /// Runs the problem's larger cases, so that a condition must hold of those that fail too, and gives them.
    pub fn try_larger(&mut self) -> Vec<CaseData> {
        let larger = self.variants.larger();
        for case in &larger {
            match (self.enquiry.experiment)(case, None).map(|run| run.verdict) {
                Ok(verdict) if verdict == self.enquiry.failing.run.verdict => self.failed.push(case.clone()),
                Ok(verdict) if !verdict.is_over_limit() => {}
                _ => break,
            }
        }
        larger
    }

    /// Runs up to `count` new inputs that have, or lack, each of the `wanted` features.
    pub fn try_fresh(&mut self, count: usize, wanted: &[(&Feature, bool)]) -> Option<Tally> {
        self.try_fresh_of(None, count, wanted)
    }

    fn try_fresh_of(
        &mut self,
        only: Option<Lineage>,
        count: usize,
        wanted: &[(&Feature, bool)],
    ) -> Option<Tally> {
        let (mut tally, mut answered) = (Tally::all_passed(0), 0);
        let is_wanted = |case: &CaseData| {
            wanted.iter().all(|(feature, has)| {
                feature.is_costly && !case.is_answered() || (feature.holds)(case) == *has
            })
        };
        for _ in 0..MOST_DRAWS {
            if tally.tried == count || answered > ANSWERS_PER_TRIAL * count {
                break;
            }
            if is_past(self.end()) {
                return None;
            }
            let Some((input, lineage)) = self.variants.draw(&self.failed) else { continue };
            if input.is_least
                || only.is_some_and(|only| only != lineage)
                || self.seen.contains(&input.bytes)
                || !is_wanted(&CaseData::unanswered(input.clone()))
            {
                continue;
            }
            answered += 1;
            let Some(case) = self.variants.solved(input).filter(is_wanted) else { continue };
            self.seen.insert(case.input.bytes.clone());
            let run = (self.enquiry.experiment)(&case, None).ok()?;
            // Passing a limit is another fault, and tells nothing of this one.
            self.fails_in_other_ways |= run.verdict.is_over_limit() && !self.has_known_faults;
            if !run.verdict.is_over_limit() {
                tally.tried += 1;
                let has_failed = self.record(Trial { case, run });
                self.lineages.push((lineage, has_failed));
                tally.failed += usize::from(has_failed);
            }
        }
        Some(tally)
    }

    /// Whether it failed in the same way as the first.
    fn record(&mut self, trial: Trial) -> bool {
        let manner = |trial: &Trial| (trial.run.verdict, self.variants.direction(trial));
        let is_alike = manner(&trial) == manner(self.enquiry.failing);
        if trial.run.verdict.is_accepted() {
            self.passed.push(trial.case.clone());
        } else if is_alike {
            self.wrong_outputs.insert(trial.run.stdout.trim_ascii().into());
            self.failed.push(trial.case.clone());
        } else {
            self.fails_in_other_ways = true;
        }
        self.trials.push(trial);
        is_alike
    }

    /// Whether inputs that owe nothing to the first failure fail where they have `feature`. The relatives of a rare
    /// failure share much by descent, and show nothing of the inputs that lie further off.
    pub fn fails_independently(&mut self, feature: &Feature) -> Option<bool> {
        let is_enough = |survey: &Self| {
            let failures = survey.trials.iter().zip(&survey.lineages);
            let own = failures.filter(|(trial, lineage)| {
                **lineage == (Lineage::Ordinary, true) && (feature.holds)(&trial.case)
            });
            own.count() >= LEAST_INDEPENDENT
        };
        if self.has_known_faults || is_enough(self) {
            return Some(true);
        }
        self.try_fresh_of(Some(Lineage::Ordinary), FRESH, &[(feature, true)])?;
        Some(is_enough(self))
    }

    pub fn comparison(&self) -> Comparison<'_> {
        let trials = self.trials.iter().zip(&self.lineages);
        let failed = trials.filter(|(_, (_, has_failed))| *has_failed).map(|(trial, _)| trial);
        let passed = self.trials.iter().filter(|trial| trial.run.verdict.is_accepted());
        Comparison::new(self.variants, failed.collect(), passed.collect())
    }

    /// How many of the inputs without `feature` should have failed, going by like inputs that have it.
    pub fn spared(&self, feature: &Feature) -> f64 {
        let of_lineage = |lineage| {
            let alike = self.trials.iter().zip(&self.lineages).filter(|(_, (own, _))| *own == lineage);
            let (inside, outside): (Vec<_>, Vec<_>) =
                alike.partition(|(trial, _)| (feature.holds)(&trial.case));
            let failed = inside.iter().filter(|(_, (_, has_failed))| *has_failed).count();
            share(failed, inside.len() + 1) * outside.len() as f64
        };
        of_lineage(Lineage::Ordinary) + of_lineage(Lineage::Relative)
    }

    /// Whether nearly every ordinary input is of this kind, which could not be known beforehand.
    pub fn is_usual(&self, feature: &Feature) -> bool {
        let trials = self.trials.iter().zip(&self.lineages);
        let ordinary = trials.filter(|(_, (lineage, _))| *lineage == Lineage::Ordinary);
        let alike = ordinary.clone().filter(|(trial, _)| (feature.holds)(&trial.case));
        let is_unknown = feature.is_costly && !self.has_known_faults;
        is_unknown && share(alike.count(), ordinary.count()) > Feature::COMMON
    }

    pub fn failed_without(&self, feature: &Feature) -> usize {
        self.failed.iter().filter(|case| !(feature.holds)(case)).count()
    }
}

fn is_past(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| Instant::now() > moment)
}

pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
