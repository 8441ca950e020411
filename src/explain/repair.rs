//! Looks for the small change to the source after which the program passes.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::mutant_copy::MutantCopy;
use super::switching;
use crate::interface::{Insight, Trial, Variants};
use crate::judge::case::CaseData;
use crate::judge::{Judge, Verdict};
use crate::messages::message;
use crate::program::mutants::{self, Change, Likelihood, Mutants};
use crate::stress::Subject;

/// The most for each step: drawing inputs, building the copy, trying mutants, confirming one, and trying switches.
const TIME: Duration = Duration::from_secs(5);
const OTHER_CASES: usize = 150;
/// Up to thrice as many are drawn for as long as fewer than this pass, or fail.
const LEAST_CASES: usize = 15;
/// A mutant that passes one failure is tried on this many passes and failures before the rest.
const FIRST_CASES: usize = 10;
/// Of the mutants that mend only some of those, this many are tried on the rest.
const FINALISTS: usize = 5;
/// A change may break a pass for every this many failures that it mends.
const MENDED_PER_BROKEN: usize = 8;

/// A change that mends every failure; or else one that mends some, and the step at which a run goes wrong.
pub fn find(subject: Subject<'_>, failing: &Trial) -> Option<Insight> {
    let Subject { judge, problem } = subject;
    let source = judge.program().source.as_ref().filter(|_| failing.run.verdict.is_wrong_or_crash())?;
    let code = mutants::code_of(source)?;
    let variants = problem.variation()?.around(&failing.case.input, Instant::now() + TIME);
    let others = Others::new(subject, &mut *variants.filter(|it| it.is_small())?, failing);
    let mutants = Mutants::of(&source.text, &code, source.language.family);
    let copy = MutantCopy::new(judge, &mutants, failing, Instant::now() + TIME)?;
    let mend = others.best_mend(&copy, &failing.case).filter(|mend| mend.is_real(judge, &mutants));
    let is_open = mend.as_ref().is_none_or(|mend| 2 * mend.left > others.failed.len());
    let step = (is_open && failing.run.verdict == Verdict::WrongAnswer)
        .then(|| switching::find(&copy, failing, &others.failed, Instant::now() + TIME));
    let is_complete = mend.as_ref().is_some_and(|mend| mend.left == 0 && mend.passes_this);
    let change = mend.map(|Mend { index, passes_this, left, .. }| {
        let (line, change, failed) = (mutants.line(index), mutants.description(index), others.failed.len());
        message!("one-change", line, change, passes_this, count = others.passed.len() + failed, failed, left)
            .into()
    });
    Some(Insight {
        reasons: change.into_iter().chain(step.flatten()).collect(),
        diagnosis: None,
        is_complete,
    })
}

/// A mutant that is worth telling of.
struct Mend<'a> {
    index: usize,
    /// Whether it passes the input that is shown.
    passes_this: bool,
    passed: Vec<&'a CaseData>,
    /// How many of the other inputs it fails.
    left: usize,
}

impl Mend<'_> {
    /// Only what the reader would get by making the change counts.
    fn is_real(&self, judge: &Judge<'_>, mutants: &Mutants<'_>) -> bool {
        let Some(edited) = judge.executor.edited(mutants.text(self.index)) else { return false };
        let (judge, deadline) = (judge.on(&*edited), Instant::now() + 2 * TIME);
        let run = |case| judge.guess(case, &|| Instant::now() > deadline);
        self.passed.iter().all(|case| run(case).is_ok_and(|run| run.verdict.is_accepted()))
    }
}

/// Other small inputs, by what the program does on them.
#[derive(Default)]
struct Others {
    passed: Vec<CaseData>,
    failed: Vec<Trial>,
}

impl Others {
    fn new(subject: Subject<'_>, variants: &mut dyn Variants, failing: &Trial) -> Self {
        let (experiment, mut others) = (subject.experiment(failing, Instant::now() + TIME), Self::default());
        let (mut seen, mut parents) =
            (HashSet::from([failing.case.input.bytes.clone()]), vec![failing.case.clone()]);
        let mut larger = variants.larger();
        for _ in 0..20 * OTHER_CASES {
            let (passed, failed) = (others.passed.len(), others.failed.len());
            let is_enough =
                passed + failed >= OTHER_CASES * if passed.min(failed) < LEAST_CASES { 3 } else { 1 };
            // The larger ones come last, since a program that stalls on one is given no more of its size.
            let case = match is_enough {
                true if larger.is_empty() => break,
                true => Some(larger.remove(0)).filter(|case| seen.insert(case.input.bytes.clone())),
                false => {
                    let input = variants.draw(&parents).filter(|(input, _)| seen.insert(input.bytes.clone()));
                    input.and_then(|(input, _)| variants.solved(input))
                }
            };
            let Some(case) = case else { continue };
            let Ok(run) = experiment(&case, None) else { break };
            if run.verdict.is_accepted() {
                others.passed.push(case);
            } else if !run.verdict.is_over_limit() {
                parents.extend((parents.len() < LEAST_CASES).then(|| case.clone()));
                others.failed.push(Trial { case, run });
            }
        }
        others
    }

    /// A mutant that passes `failing` comes before any other, though that input may fail for a reason of its own.
    fn best_mend<'a>(&'a self, copy: &MutantCopy<'_>, failing: &'a CaseData) -> Option<Mend<'a>> {
        let (mutations, end) = (&copy.mutants.mutations, Instant::now() + TIME);
        let sample = || self.failed.iter().step_by(self.failed.len().div_ceil(FIRST_CASES).max(1));
        let search = |first: &CaseData| {
            let changes =
                copy.indices().filter(|&it| !matches!(mutations[it].change, Change::Switched { .. }));
            let mut partial = Vec::new();
            for index in changes.take_while(|_| Instant::now() < end).filter(|&it| copy.passes(it, first)) {
                let broken = self.passed.iter().take(FIRST_CASES).filter(|case| !copy.passes(index, case));
                let broken = broken.take(2).count();
                if broken == 2 {
                    continue;
                }
                let left = sample().filter(|trial| !copy.passes(index, &trial.case)).count();
                match (left + broken == 0).then(|| self.mend(copy, index, failing, end + TIME / 2)) {
                    Some(Some(mend)) if mend.left == 0 => return Some(mend),
                    Some(None) => {}
                    _ => partial.push((left + broken, index)),
                }
            }
            partial.sort_unstable();
            let mends = partial
                .iter()
                .take(FINALISTS)
                .filter_map(|&(_, it)| self.mend(copy, it, failing, end + TIME));
            mends.min_by_key(|mend| (mend.left, mend.index))
        };
        search(failing).or_else(|| search(&self.failed.get(self.failed.len().max(LEAST_CASES) / 2)?.case))
    }

    fn mend<'a>(
        &'a self,
        copy: &MutantCopy<'_>,
        index: usize,
        failing: &'a CaseData,
        end: Instant,
    ) -> Option<Mend<'a>> {
        let passes = |case: &&CaseData| Instant::now() < end && copy.passes(index, case);
        let mut passed = Vec::from_iter([failing].into_iter().filter(passes));
        let passes_this = !passed.is_empty();
        // A program often has two faults, of which one may hide the other. But an odd change mends a few by chance.
        let is_likely = passes_this && copy.mutants.mutations[index].likelihood <= Likelihood::Middle;
        let (one_in, most_broken) =
            if is_likely { (10, self.failed.len() / MENDED_PER_BROKEN) } else { (2, 0) };
        let mut broken = 0;
        for case in &self.passed {
            if passes(&case) {
                passed.push(case)
            } else {
                broken += 1
            }
            (broken <= most_broken).then_some(())?;
        }
        let mended = Vec::from_iter(self.failed.iter().map(|trial| &trial.case).filter(passes));
        let left = broken + self.failed.len() - mended.len();
        let is_clear = self.passed.len() + if 2 * left <= self.failed.len() { mended.len() } else { 0 }
            >= LEAST_CASES
            && one_in * mended.len() >= self.failed.len()
            && MENDED_PER_BROKEN * broken <= mended.len();
        passed.extend(mended);
        (is_clear && Instant::now() < end).then_some(Mend { index, passes_this, passed, left })
    }
}
