//! Finds the mutant that passes the most of a set of inputs, where the program passes only some.

use std::time::{Duration, Instant};

use super::mutant_copy::MutantCopy;
use super::others::{LEAST_CASES, Others};
use crate::judge::Run;
use crate::judge::case::CaseData;
use crate::program::mutants::Likelihood;

/// The most for trying switches. Building a copy, trying mutants and confirming one get twice.
pub const TIME: Duration = Duration::from_secs(5);
/// For a copy with the change itself, on an input that it may not pass.
const PATIENCE: Duration = Duration::from_millis(1500);
/// A mutant that passes one failure is tried on this many passes and failures before the rest.
const FIRST_CASES: usize = 10;
/// Of the mutants that mend only some of those, this many are tried on the rest.
const FINALISTS: usize = 5;
/// A change may break a pass for every this many failures that it mends.
const MENDED_PER_BROKEN: usize = 8;
/// One that leaves failures must mend this many.
const LEAST_MENDED: usize = 5;

/// A mutant that is worth telling of.
pub struct Mend<'a> {
    pub index: usize,
    /// Whether it passes the input that is shown.
    pub passes_this: bool,
    pub passed: Vec<&'a CaseData>,
    /// The other inputs that it does not pass.
    pub left: Vec<&'a CaseData>,
    /// Whether it is wrong on one of those, since a mutant that has run out of fuel may only be slow.
    pub is_wrong: bool,
}

pub struct MendSearch<'a> {
    pub copy: &'a MutantCopy<'a>,
    pub failing: &'a CaseData,
    pub others: &'a Others,
    /// Whether a mutant's run counts as a pass.
    pub goal: &'a dyn Fn(&CaseData, &Run) -> bool,
    pub end: Instant,
}

impl<'a> MendSearch<'a> {
    /// Of the `candidates` that pass `first`.
    pub fn best(&self, candidates: impl Iterator<Item = usize>, first: &CaseData) -> Option<Mend<'a>> {
        let (Others { passed, failed }, end) = (self.others, self.end);
        let sample = || failed.iter().step_by(failed.len().div_ceil(FIRST_CASES).max(1));
        let mut partial = Vec::new();
        for index in candidates.take_while(|_| Instant::now() < end).filter(|&it| self.passes(it, first)) {
            let broken = passed.iter().take(FIRST_CASES).filter(|case| !self.passes(index, case));
            let broken = broken.take(2).count();
            if broken == 2 {
                continue;
            }
            let left = sample().filter(|trial| !self.passes(index, &trial.case)).count();
            match (left + broken == 0).then(|| self.mend(index, end + TIME / 2)) {
                Some(Some(mend)) if mend.left.is_empty() => return Some(mend),
                Some(None) => {}
                _ => partial.push((left + broken, index)),
            }
        }
        tracing::debug!(partial = partial.len(), is_late = Instant::now() > end, "mutants tried");
        partial.sort_unstable();
        let mends = partial.iter().take(FINALISTS).filter_map(|&(_, it)| self.mend(it, end + TIME));
        mends.min_by_key(|mend| (mend.left.len(), mend.index))
    }

    /// Only what the reader would get by making the change counts.
    pub fn confirmed(&self, mut mend: Mend<'a>) -> Option<Mend<'a>> {
        let MutantCopy { judge, mutants, .. } = self.copy;
        let edited = judge.executor.edited(mutants.text(mend.index))?;
        let (judge, deadline) = (judge.on(&*edited), Instant::now() + 2 * TIME);
        let run = |case, end| judge.guess(case, &|| Instant::now() > end).ok();
        let passes = |case: &&'a CaseData| run(case, deadline).is_some_and(|run| (self.goal)(case, &run));
        mend.passed.iter().all(passes).then_some(())?;
        let deadline = Instant::now() + TIME;
        mend.left.retain(|case| {
            let run = run(case, deadline.min(Instant::now() + PATIENCE));
            mend.is_wrong |= run.as_ref().is_some_and(|run| run.verdict.is_wrong_or_crash());
            run.is_none_or(|run| !(self.goal)(case, &run))
        });
        Some(mend)
    }

    fn passes(&self, index: usize, case: &CaseData) -> bool {
        self.copy.run(Some(index), 0, case).is_some_and(|run| (self.goal)(case, &run))
    }

    fn mend(&self, index: usize, end: Instant) -> Option<Mend<'a>> {
        let passes = |case: &&CaseData| Instant::now() < end && self.passes(index, case);
        let mut passed = Vec::from_iter([self.failing].into_iter().filter(passes));
        let passes_this = !passed.is_empty();
        // A program often has two faults, of which one may hide the other. But an odd change mends a few by chance.
        let is_likely = passes_this && self.copy.mutants.mutations[index].likelihood <= Likelihood::Middle;
        let (one_in, most_broken) =
            if is_likely { (10, self.others.failed.len() / MENDED_PER_BROKEN) } else { (2, 0) };
        let mut left = Vec::new();
        for case in &self.others.passed {
            if passes(&case) { &mut passed } else { &mut left }.push(case);
            (left.len() <= most_broken).then_some(())?;
        }
        let broken = left.len();
        let (mended, unmended): (Vec<_>, Vec<_>) =
            self.others.failed.iter().map(|trial| &trial.case).partition(passes);
        left.extend(unmended);
        let is_clear = self.others.passed.len()
            + if 2 * left.len() <= self.others.failed.len() { mended.len() } else { 0 }
            >= LEAST_CASES
            && (left.is_empty() || mended.len() >= LEAST_MENDED)
            && one_in * mended.len() >= self.others.failed.len()
            && MENDED_PER_BROKEN * broken <= mended.len();
        passed.extend(mended);
        // A change that makes the program always say no is right on many inputs.
        let is_constant = passed.iter().all(|case| case.expected == passed[0].expected);
        (is_clear && !is_constant && Instant::now() < end).then_some(Mend {
            index,
            passes_this,
            passed,
            left,
            is_wrong: false,
        })
    }
}
