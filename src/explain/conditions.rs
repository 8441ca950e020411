//! Finds what the small inputs on which a program fails have in common.

use super::survey::{FRESH, Survey, Tally, share};
use super::{Enquiry, contrast, errors};
use crate::interface::{Feature, Insight, Trial, Variants};
use crate::messages::{Message, joined, list, message};
use crate::reason::Reason;
use crate::stress::symptom;
use crate::text::pattern;

/// A condition says little unless the program fails on this many of the fresh inputs that meet it.
const LEAST_FAILURES: usize = FRESH / 6;
/// Nor does it unless this many of the inputs that do not meet it would have failed, were it beside the point.
const LEAST_SPARED: f64 = 5.0;
/// Where a second fault spoils every condition, one must still make failure this many times as likely.
const LIKELIER: f64 = 4.0;
const MOST_LISTED: usize = 8;
const MOST_OUTPUTS: usize = 4;

pub fn find(enquiry: Enquiry<'_>, variants: &mut dyn Variants) -> Option<Insight> {
    let Enquiry { problem, failing, experiment, .. } = enquiry;
    let faults = problem.known_faults();
    // The least input has slips of its own, which are among the known faults.
    if failing.case.input.is_least && faults.is_some() {
        return None;
    }
    let features = variants.features(failing);
    // It takes few runs, and the survey may leave no time.
    let contrast = contrast::find(enquiry, variants);
    let mut survey = Survey::new(enquiry, variants);
    if survey.start().is_none() {
        let reasons =
            [survey.by_value(), contrast].into_iter().flatten().chain(survey.steady_errors()).collect();
        return Some(Insight { reasons, ..Insight::default() });
    }
    if let Some(reason) = survey.constant() {
        return Some(reason.into());
    }
    if let Some(insight) = faults.and_then(|faults| faults.other_formula(failing, &survey.trials)) {
        return Some(insight);
    }
    let larger = survey.try_larger();
    let comparison = survey.comparison();
    if let Some(reason) = comparison.other_input(failing) {
        return Some(reason.into());
    }
    let order = comparison.needless_order(enquiry, &larger);
    let telling = Vec::from_iter(features.iter().filter(|feature| !feature.is_common));
    let reason = survey
        .only_when(telling)
        .or_else(|| faults?.basic_failure(&failing.case.input, experiment))
        .or_else(|| survey.mostly_when(&features))
        .or_else(|| match faults {
            Some(_) => survey.only_when(features.iter().filter(|feature| feature.is_common).collect()),
            None => survey.by_value().or_else(|| survey.always_when(&features)),
        });
    let reasons = [reason, order.or(contrast)].into_iter().flatten().chain(survey.steady_errors()).collect();
    Some(Insight { reasons, ..Insight::default() })
}

impl Survey<'_> {
    /// Where faults are known, they say more than this could.
    fn steady_errors(&self) -> Vec<Reason> {
        if self.has_known_faults {
            return Vec::new();
        }
        errors::steady(self.enquiry.failing, &self.trials)
    }

    /// Where the input is one number, the least values on which the program fails and passes, and what it prints.
    fn by_value(&self) -> Option<Reason> {
        let Enquiry { problem, failing, .. } = self.enquiry;
        let name = self.variants.lone_number(&failing.case.input)?.0;
        let numbered = |trial: &'_ Trial| Some(self.variants.lone_number(&trial.case.input)?.1);
        let mut all =
            Vec::from_iter(self.trials.iter().chain([failing]).filter_map(|it| Some((numbered(it)?, it))));
        all.sort_by_key(|(value, _)| value.unsigned_abs());
        all.dedup_by_key(|(value, _)| *value);
        let manner =
            |Trial { case, run }: &Trial| (run.verdict, symptom::of(problem, case, run).map(|it| it.kind()));
        let failed = Vec::from_iter(all.iter().filter(|(_, trial)| manner(trial) == manner(failing)));
        let passed = Vec::from_iter(all.iter().filter(|(_, trial)| trial.run.verdict.is_accepted()));
        let word = |text: &[u8]| {
            let word = str::from_utf8(text).ok()?.trim();
            pattern!(r"^[-.\w]{1,20}$").is_match(word).then(|| word.to_owned())
        };
        let output = |(value, Trial { case, run }): &&(i64, &Trial)| {
            let (printed, right) = (word(&run.stdout)?, word(&case.expected)?);
            Some(message!("wrong-at-value", value = value.to_string(), printed, right))
        };
        // The diff has shown one of them.
        let outputs = failed.iter().take(MOST_OUTPUTS).map(output).collect::<Option<Vec<_>>>();
        let outputs = outputs.filter(|all| all.len() > 1).map(|all| joined(all, ", "));
        let [failed, passed] = [failed, passed].map(|all| {
            let values = Vec::from_iter(all.iter().map(|(value, _)| value.to_string()));
            (!values.is_empty()).then(|| list(&values, MOST_LISTED))
        });
        Some(message!("fails-at-values", name, failed = failed?, passed = passed?, outputs).into())
    }

    /// One of `candidates` that every failure meets.
    fn only_when<'f>(&mut self, mut candidates: Vec<&'f Feature<'f>>) -> Option<Reason> {
        while let Some(feature) = self.take_best_fit(&mut candidates, None) {
            if self.try_fresh(FRESH, &[(feature, false)])? != Tally::all_passed(FRESH) {
                continue;
            }
            let inside = self.try_fresh(FRESH, &[(feature, true)])?;
            if inside.failed < LEAST_FAILURES {
                return self.only_at(feature);
            }
            // Where failures are rare, a few inputs on the other side could all pass by chance.
            let more = if 2 * inside.failed < inside.tried { 4 * FRESH } else { 0 };
            if self.try_fresh(more, &[(feature, false)])? != Tally::all_passed(more)
                || self.spared(feature) < LEAST_SPARED
                || !self.fails_independently(feature)?
            {
                continue;
            }
            let has_others = self.fails_in_other_ways;
            // Elsewhere it is said among the steady errors.
            let always = only_number(self.wrong_outputs.iter())
                .filter(|&number| number != -1 && self.has_known_faults);
            // Where it passes many such inputs, the condition may be only a side effect of the real one.
            let is_loose = 3 * inside.failed < 2 * inside.tried;
            let second = if is_loose { self.narrower(feature, candidates) } else { None };
            let first_place = second.and_then(|second| second.place.clone());
            return Some(condition(message!(
                "only-when",
                noun = self.enquiry.problem.spec().noun,
                has_others,
                condition = &feature.condition,
                failed = inside.failed,
                inside = inside.tried,
                outside = FRESH + more,
                second = second.map(|second| &second.condition),
                always,
                place = &feature.place,
                first_place = first_place.filter(|place| Some(place) != feature.place.as_ref()),
            )));
        }
        None
    }

    /// For a corner that has too few inputs for a count, every one of which fails.
    fn only_at(&self, feature: &Feature) -> Option<Reason> {
        let is_so = feature.is_corner && !self.fails_in_other_ways && !self.passed.iter().any(&feature.holds);
        is_so.then(|| {
            condition(message!("only-at", condition = &feature.condition, passed = self.passed.len()))
        })
    }

    /// A second condition that every failure meets, and that most of the passes which meet the `first` do not.
    fn narrower<'f>(
        &mut self,
        first: &Feature,
        mut candidates: Vec<&'f Feature<'f>>,
    ) -> Option<&'f Feature<'f>> {
        let second = self.take_best_fit(&mut candidates, Some(first))?;
        let passes = self.passed.iter().filter(|case| (first.holds)(case));
        let (met, unmet): (Vec<_>, Vec<_>) = passes.partition(|case| (second.holds)(case));
        let is_borne_out = unmet.len() > met.len()
            && self.try_fresh(FRESH, &[(first, true), (second, false)])? == Tally::all_passed(FRESH)
            && self.spared(second) >= LEAST_SPARED;
        is_borne_out.then_some(second)
    }

    fn mostly_when(&mut self, features: &[Feature]) -> Option<Reason> {
        let feature = self.most_telling(features)?;
        let inside = self.try_fresh(FRESH, &[(feature, true)])?;
        let outside = self.try_fresh(FRESH, &[(feature, false)])?;
        let is_clear = inside.failed >= LEAST_FAILURES.max(inside.tried.div_ceil(2))
            && outside.tried == FRESH
            && share(inside.failed, inside.tried) >= LIKELIER * share(outside.failed, outside.tried)
            && self.spared(feature) >= LEAST_SPARED.max(LIKELIER / 2.0 * self.failed_without(feature) as f64);
        (is_clear && self.fails_independently(feature)?).then(|| {
            condition(message!(
                "mostly-when",
                noun = self.enquiry.problem.spec().noun,
                condition = &feature.condition,
                failed = inside.failed,
                inside = inside.tried,
                others = outside.failed,
                outside = outside.tried,
                place = &feature.place,
            ))
        })
    }

    /// A kind of input that never passes. That tells something even where it is common, or one fault of several.
    fn always_when(&mut self, features: &[Feature]) -> Option<Reason> {
        let never_passes =
            |it: &&Feature| (it.holds)(&self.enquiry.failing.case) && !self.passed.iter().any(&it.holds);
        let feature = features.iter().filter(never_passes).min_by_key(|it| self.failed_without(it))?;
        let inside = self.try_fresh(FRESH, &[(feature, true)])?;
        let outside = self.try_fresh(FRESH, &[(feature, false)])?;
        let is_clear = inside.failed == FRESH && outside.tried == FRESH && 2 * outside.failed <= FRESH;
        is_clear.then(|| {
            condition(message!(
                "always-when",
                condition = &feature.condition,
                count = FRESH,
                others = outside.failed
            ))
        })
    }

    /// The candidate that every failure meets, and the fewest of the passes `within` another feature.
    fn take_best_fit<'f>(
        &self,
        candidates: &mut Vec<&'f Feature<'f>>,
        within: Option<&Feature>,
    ) -> Option<&'f Feature<'f>> {
        candidates.retain(|feature| self.failed.iter().all(&feature.holds) && !self.is_usual(feature));
        let passes = self.passed.iter().filter(|case| within.is_none_or(|within| (within.holds)(case)));
        let best = (0..candidates.len())
            .min_by_key(|&index| passes.clone().filter(|case| (candidates[index].holds)(case)).count())?;
        Some(candidates.remove(best))
    }

    /// Of the features that the first failure has, the one that best parts failures from passes.
    fn most_telling<'f>(&self, features: &'f [Feature<'f>]) -> Option<&'f Feature<'f>> {
        let contrast = |feature: &Feature| {
            let [failed, passed] = [&self.failed, &self.passed]
                .map(|cases| cases.iter().filter(|case| (feature.holds)(case)).count());
            let others = self.failed.len() - failed;
            // One more pass keeps a feature that a single input has from winning.
            share(failed, failed + passed + 1) - share(others, others + self.passed.len() - passed)
        };
        let met = features
            .iter()
            .filter(|it| !it.is_common && !self.is_usual(it) && (it.holds)(&self.enquiry.failing.case));
        let best = met.map(|feature| (contrast(feature), feature)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, feature)| feature)
    }

    fn constant(&self) -> Option<Reason> {
        let number = only_number(self.trials.iter().map(|trial| &trial.run.stdout))?;
        // The right answer may itself be nearly always the same.
        if self.passed.len() > 3 * self.failed.len() {
            return None;
        }
        let (noun, count) = (self.enquiry.problem.spec().noun, self.trials.len());
        Some(message!("constant-output", noun, number, count, is_minus_one = number == -1).into())
    }
}

fn condition(message: Message) -> Reason {
    Reason::Other { kind: "condition", message }
}

/// The number that every one of `outputs` is.
fn only_number<'a>(mut outputs: impl Iterator<Item = &'a Vec<u8>>) -> Option<i64> {
    let first = outputs.next()?.trim_ascii();
    let number = str::from_utf8(first).ok()?.parse().ok();
    number.filter(|_| outputs.all(|output| output.trim_ascii() == first))
}
