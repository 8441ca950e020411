//! Finds the mutant that passes the most of a set of inputs, where the program passes only some.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::mutant_copy::MutantCopy;
use crate::interface::{Trial, Variants};
use crate::judge::Run;
use crate::judge::case::{CaseData, Input};
use crate::program::mutants::Likelihood;
use crate::stress::Subject;

/// The most for drawing inputs, or for trying switches. Building a copy, trying mutants and confirming one get twice.
pub const TIME: Duration = Duration::from_secs(5);
/// For a copy with the change itself, on an input that it may not pass.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Hundreds of mutants must run on the failing input.
pub const MOST_WEIGHT: u64 = 3000;
const OTHER_CASES: usize = 150;
/// Up to thrice as many are drawn for as long as fewer than this pass, or fail.
const LEAST_CASES: usize = 15;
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

/// Other inputs, by what the program does on them.
#[derive(Default)]
pub struct Others {
    pub passed: Vec<CaseData>,
    pub failed: Vec<Trial>,
}

impl Others {
    /// It takes the problem's samples, then what has been `tried`, and draws more only where that is too little.
    pub fn new(
        subject: Subject<'_>,
        variants: &mut dyn Variants,
        failing: &Trial,
        tried: Vec<Trial>,
    ) -> Self {
        let (experiment, mut others) = (subject.experiment(failing, Instant::now() + TIME), Self::default());
        let mut seen = HashSet::from([failing.case.input.bytes.trim_ascii_end().to_vec()]);
        let mut is_new =
            |input: &Input| input.weight <= MOST_WEIGHT && seen.insert(input.bytes.trim_ascii_end().to_vec());
        let run = |case: CaseData| Some(Trial { run: experiment(&case, None).ok()?, case });
        let (samples, larger) = (variants.samples(), variants.larger());
        others.extend(samples.into_iter().filter(|case| is_new(&case.input)).map_while(run));
        for trial in tried.into_iter().filter(|trial| trial.case.is_answered()) {
            if !others.is_enough() && is_new(&trial.case.input) {
                others.extend([trial]);
            }
        }
        let mut parents = vec![failing.case.clone()];
        for _ in 0..20 * OTHER_CASES {
            if others.is_enough() {
                break;
            }
            let more = others.failed.iter().take(LEAST_CASES).skip(parents.len() - 1);
            parents.extend(more.map(|trial| trial.case.clone()));
            let input = variants.draw(&parents).filter(|(input, _)| is_new(input));
            let Some(case) = input.and_then(|(input, _)| variants.solved(input)) else { continue };
            let Some(trial) = run(case) else { break };
            others.extend([trial]);
        }
        // These come last, since a program that stalls on one is given no more of its size.
        others.extend(larger.into_iter().filter(|case| is_new(&case.input)).map_while(run));
        others
    }

    fn is_enough(&self) -> bool {
        let (passed, failed) = (self.passed.len(), self.failed.len());
        passed + failed >= OTHER_CASES * if passed.min(failed) < LEAST_CASES { 3 } else { 1 }
    }

    fn extend(&mut self, trials: impl IntoIterator<Item = Trial>) {
        for trial in trials {
            if trial.run.verdict.is_accepted() {
                self.passed.push(trial.case);
            } else if !trial.run.verdict.is_over_limit() {
                self.failed.push(trial);
            }
        }
    }

    /// A failure that is not among the first, in case the one that is shown has a cause of its own.
    pub fn later_failure(&self) -> Option<&CaseData> {
        Some(&self.failed.get(self.failed.len().max(LEAST_CASES) / 2)?.case)
    }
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
