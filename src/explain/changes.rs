//! Changes every small input in one way, and compares the program's output with the right answer to the result.

use std::collections::BTreeMap;

use super::Enquiry;
use crate::interface::{Change, Trial, Variants};
use crate::judge::Compare;
use crate::judge::case::{CaseData, Input};
use crate::messages::message;
use crate::reason::Reason;

/// How many inputs that failed, and how many that passed, are changed.
const SAMPLE: usize = 24;
/// With fewer failures than this, an agreement may be chance.
const LEAST_FAILURES: usize = 12;
/// Where nearly all answers are the same, any two inputs agree.
const COMMONEST_SHARE: f64 = 0.75;

/// Whether the program passes once the input lacks its last line end.
pub fn last_line_end(Enquiry { failing, unshrunk, experiment, .. }: Enquiry<'_>) -> Option<Reason> {
    for case in [&failing.case].into_iter().chain(unshrunk) {
        let input = Input::raw(case.input.bytes.strip_suffix(b"\n")?.to_vec());
        if !experiment(&CaseData { input, ..case.clone() }, None).ok()?.verdict.is_accepted() {
            return None;
        }
    }
    Some(message!("last-line-end").into())
}

/// The trials that failed as the first did, and those that passed.
pub struct Comparison<'a> {
    variants: &'a dyn Variants,
    failed: Vec<&'a Trial>,
    /// Failures come first.
    sample: Vec<&'a Trial>,
}

impl<'a> Comparison<'a> {
    pub fn new(variants: &'a dyn Variants, failed: Vec<&'a Trial>, passed: Vec<&'a Trial>) -> Self {
        Self { variants, sample: [varied(failed.clone()), varied(passed)].concat(), failed }
    }

    /// A change after which the right answer is always what the program printed before it.
    pub fn other_input(&self, failing: &Trial) -> Option<Reason> {
        self.variants.changes().iter().find_map(|change| {
            // A new order cannot account for a failure on an input that is in that order already.
            let mut failed = self.failed.iter().copied().chain([failing]);
            if change.advice.is_some() && failed.any(|trial| (change.apply)(&trial.case.input).is_none()) {
                return None;
            }
            let count = self.agreeing(change, |trial| &trial.run.stdout)?.len();
            Some(message!("answers-other-input", change = &change.description, count).into())
        })
    }

    /// The new order that never changes the right answer, even to the `larger` cases, and makes the program pass most often.
    pub fn needless_order(&self, enquiry: Enquiry<'_>, larger: &[CaseData]) -> Option<Reason> {
        let tally = |change: &'_ Change<'_>| {
            let pairs = self.agreeing(change, |trial| &trial.case.expected)?;
            let (mut failed, mut mended) = (0_usize, 0_usize);
            for (_, changed) in pairs.iter().filter(|(trial, _)| has_failed(trial)) {
                failed += 1;
                mended += usize::from((enquiry.experiment)(changed, None).ok()?.verdict.is_accepted());
            }
            let said = message!(
                "order-matters",
                change = &change.description,
                advice = &change.advice,
                count = pairs.len(),
                mended,
                failed
            );
            let keeps_answer = |case: &CaseData| {
                let changed = (change.apply)(&case.input).and_then(|input| self.variants.solved(input));
                changed.is_none_or(|changed| Compare::TOKENS.accepts(&changed.expected, &case.expected))
            };
            (3 * mended >= failed && larger.iter().all(keeps_answer)).then_some((100 * mended / failed, said))
        };
        let changes = self.variants.changes();
        let tallies = changes.iter().filter(|change| change.advice.is_some()).filter_map(tally);
        tallies.max_by_key(|(percent, _)| *percent).map(|(_, said)| said.into())
    }

    /// Each trial that `change` applies to, with its changed case, if the answer to that is always `wanted`.
    fn agreeing(
        &self,
        change: &Change<'_>,
        wanted: fn(&Trial) -> &Vec<u8>,
    ) -> Option<Vec<(&'a Trial, CaseData)>> {
        let mut pairs = Vec::new();
        for &trial in &self.sample {
            let Some(input) = (change.apply)(&trial.case.input) else { continue };
            let Some(changed) = self.variants.solved(input) else { continue };
            if !Compare::TOKENS.accepts(&changed.expected, wanted(trial)) {
                return None;
            }
            pairs.push((trial, changed));
        }
        let commonest = by_answer(pairs.iter(), |(_, changed)| changed).iter().map(Vec::len).max()?;
        let failures = pairs.iter().filter(|(trial, _)| has_failed(trial)).count();
        (failures >= LEAST_FAILURES && commonest as f64 <= COMMONEST_SHARE * pairs.len() as f64)
            .then_some(pairs)
    }
}

fn has_failed(trial: &Trial) -> bool {
    !trial.run.verdict.is_accepted()
}

fn by_answer<T>(items: impl Iterator<Item = T>, case: impl Fn(&T) -> &CaseData) -> Vec<Vec<T>> {
    let mut groups = BTreeMap::<Vec<u8>, Vec<T>>::new();
    for item in items {
        groups.entry(case(&item).expected.clone()).or_default().push(item);
    }
    groups.into_values().collect()
}

/// A sample with as many different answers as there are.
fn varied(trials: Vec<&Trial>) -> Vec<&Trial> {
    let (count, groups) = (trials.len(), by_answer(trials.into_iter(), |trial| &trial.case));
    let rounds =
        (0..count).flat_map(|round| groups.iter().filter_map(move |group| group.get(round).copied()));
    rounds.take(SAMPLE).collect()
}
