//! Finds the mutant that passes the most of a set of inputs, where the program passes only some.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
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
/// And this many are each tried with a second change.
const LEADS: usize = 4;
/// A change may break a pass for every this many failures that it mends.
const MENDED_PER_BROKEN: usize = 8;
/// One that leaves failures must mend this many.
const LEAST_MENDED: usize = 5;

/// A mutant that is worth telling of.
pub struct Mend<'a> {
    /// Of its mutations.
    pub indices: Vec<usize>,
    /// Whether it passes the input that is shown.
    pub passes_this: bool,
    pub passed: Vec<&'a CaseData>,
    /// The other inputs that it does not pass.
    pub left: Vec<&'a CaseData>,
    /// Whether it is wrong on one of those, since a mutant that has run out of fuel may only be slow.
    pub is_wrong: bool,
}

impl Mend<'_> {
    pub fn is_complete(&self) -> bool {
        self.passes_this && self.left.is_empty()
    }
}

pub struct MendSearch<'a> {
    copy: &'a MutantCopy<'a>,
    failing: &'a CaseData,
    others: &'a Others,
    /// Whether a mutant's run counts as a pass.
    goal: &'a dyn Fn(&CaseData, &Run) -> bool,
    end: Instant,
    /// The mutations that have passed an input that the program fails, each after its misses on the first cases.
    leads: BTreeSet<(usize, usize)>,
    /// By input, whether the copy passes with no mutation.
    fair: RefCell<HashMap<Vec<u8>, bool>>,
}

impl<'a> MendSearch<'a> {
    pub fn new(
        copy: &'a MutantCopy<'a>,
        failing: &'a CaseData,
        others: &'a Others,
        goal: &'a dyn Fn(&CaseData, &Run) -> bool,
        time: Duration,
    ) -> Self {
        Self {
            copy,
            failing,
            others,
            goal,
            end: Instant::now() + time,
            leads: BTreeSet::new(),
            fair: RefCell::default(),
        }
    }

    /// Whether every change has been tried, and none came near to passing everything.
    pub fn is_exhausted(&self) -> bool {
        Instant::now() < self.end && self.leads.first().is_none_or(|(misses, _)| *misses > 1)
    }

    /// Of the `candidates` that pass `first`.
    pub fn best(&mut self, candidates: impl Iterator<Item = usize>, first: &CaseData) -> Option<Mend<'a>> {
        let (end, mut partial) = (self.end, Vec::new());
        for index in candidates.take_while(|_| Instant::now() < end) {
            let Some(misses) = self.misses(&[index], first) else { continue };
            self.leads.insert((misses, index));
            match (misses == 0).then(|| self.mend(&[index], end + TIME / 2)) {
                Some(Some(mend)) if mend.left.is_empty() => return Some(mend),
                Some(None) => {}
                _ => partial.push((misses, index)),
            }
        }
        tracing::debug!(partial = partial.len(), is_late = Instant::now() > end, "mutants tried");
        partial.sort_unstable();
        let mends = partial.iter().take(FINALISTS).filter_map(|&(_, it)| self.mend(&[it], end + TIME));
        mends.min_by_key(|mend| (mend.left.len(), mend.indices[0]))
    }

    /// One of the best leads, with a change to another line that mends all that it leaves.
    pub fn best_pair(&self) -> Option<Mend<'a>> {
        let (Others { passed, failed }, mutants) = (self.others, self.copy.mutants);
        let (in_time, line) = (|| Instant::now() < self.end, |index| mutants.line(index).number);
        let completed = |&(_, lead): &(usize, usize)| {
            let mut cases = [self.failing].into_iter().chain(failed.iter().map(|it| &it.case)).chain(passed);
            let first = cases.find(|case| !in_time() || !self.passes(&[lead], case))?;
            let pairs = self.copy.changes().take_while(|_| in_time()).map(|second| [lead, second]);
            let pairs = pairs.filter(|pair| line(pair[1]) != line(lead) && mutants.are_apart(pair));
            let mends = pairs.filter(|pair| self.misses(pair, first) == Some(0));
            mends.filter_map(|pair| self.mend(&pair, self.end + TIME / 2)).find(Mend::is_complete)
        };
        // Changes to one line mostly have the same effect.
        let mut lines = HashSet::new();
        let leads = self.leads.iter().filter(|(misses, _)| *misses < self.first_failures().count());
        let pair = leads.filter(|(_, it)| lines.insert(line(*it))).take(LEADS).find_map(completed)?;
        // The search for one change may have ended short of the second.
        self.mend(&pair.indices[1..], self.end + TIME).filter(Mend::is_complete).or(Some(pair))
    }

    fn first_failures(&self) -> impl Iterator<Item = &'a CaseData> {
        let failed = &self.others.failed;
        failed.iter().step_by(failed.len().div_ceil(FIRST_CASES).max(1)).map(|trial| &trial.case)
    }

    /// On how many of the first cases it falls short. None if it fails `first`, or breaks two passes.
    fn misses(&self, mutant: &[usize], first: &CaseData) -> Option<usize> {
        self.passes(mutant, first).then_some(())?;
        let broken = self.others.passed.iter().take(FIRST_CASES).filter(|case| self.breaks(mutant, case));
        let broken = Some(broken.take(2).count()).filter(|&count| count < 2)?;
        Some(broken + self.first_failures().filter(|case| !self.passes(mutant, case)).count())
    }

    /// Only what the reader would get by making the change counts.
    pub fn confirmed(&self, mut mend: Mend<'a>) -> Option<Mend<'a>> {
        let MutantCopy { judge, mutants, .. } = self.copy;
        let edited = judge.executor.edited(mutants.text(&mend.indices))?;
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

    fn passes(&self, mutant: &[usize], case: &CaseData) -> bool {
        self.copy.run(mutant, 0, case).is_some_and(|run| (self.goal)(case, &run))
    }

    /// A short input may take more steps than any mutant is given. Then only [`Self::confirmed`] can tell.
    fn breaks(&self, mutant: &[usize], case: &CaseData) -> bool {
        let is_fair = || {
            *self.fair.borrow_mut().entry(case.input.bytes.clone()).or_insert_with(|| self.passes(&[], case))
        };
        is_fair() && !self.passes(mutant, case)
    }

    fn mend(&self, mutant: &[usize], end: Instant) -> Option<Mend<'a>> {
        let passes = |case: &&CaseData| Instant::now() < end && self.passes(mutant, case);
        let mut passed = Vec::from_iter([self.failing].into_iter().filter(passes));
        let passes_this = !passed.is_empty();
        // A program often has two faults, of which one may hide the other. But an odd change mends a few by chance.
        let is_likely =
            passes_this && self.copy.mutants.mutations[mutant[0]].likelihood <= Likelihood::Middle;
        let (one_in, most_broken) =
            if is_likely { (10, self.others.failed.len() / MENDED_PER_BROKEN) } else { (2, 0) };
        let mut left = Vec::new();
        for case in &self.others.passed {
            if Instant::now() > end || self.breaks(mutant, case) { &mut left } else { &mut passed }
                .push(case);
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
            indices: mutant.into(),
            passes_this,
            passed,
            left,
            is_wrong: false,
        })
    }
}
