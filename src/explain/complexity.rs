//! Finds how a program's time grows with each size of the input. All sizes grow together until a run takes long
//! enough to compare, and then each is changed in turn.

use std::time::Duration;

use super::Enquiry;
use super::stopwatch::Stopwatch;
use crate::interface::{Insight, NamedSize, SizeKind, Sizing};
use crate::judge::Verdict;
use crate::messages::{Message, message, roughly};
use crate::reason::Reason;

const MOST_STYLES: usize = 4;
const MOST_STEPS: usize = 24;
/// A size that is no larger than this in the failing input stays as it is.
const FIXED_UP_TO: u64 = 4;
/// No ordinary algorithm of polynomial cost is steeper than this.
const EXPLOSIVE_FROM: f64 = 4.6;
/// How far a measured power may be above the whole number that it is called. Logarithms and caches add this much.
const SLACK: f64 = 0.36;
/// How far it may be below. Any more, and it may well be n√n.
const SHORTFALL: f64 = 0.2;
/// Far from what was timed, rounding a power up may raise an estimate by no more than this factor.
const ROUNDING: f64 = 3.0;
/// The formula must predict the time of a fresh input within this factor.
const FORECAST: f64 = 1.7;

/// One timed input.
#[derive(Clone)]
struct Point {
    amounts: Vec<u64>,
    time: Duration,
    has_finished: bool,
}

struct Series<'a> {
    stopwatch: &'a Stopwatch<'a>,
    sizing: &'a Sizing<'a>,
    style: usize,
    /// The indices of the sizes that change.
    varied: Vec<usize>,
}

pub fn explain(enquiry: Enquiry<'_>, sizing: &Sizing<'_>) -> Option<Insight> {
    let run = &enquiry.failing.run;
    if run.verdict != Verdict::TimeLimit {
        return None;
    }
    let stopwatch = &Stopwatch::new(enquiry.experiment, &sizing.trivial)?;
    let series = |style, with_values: bool| {
        let varies =
            |size: &NamedSize| size.failing > FIXED_UP_TO && (with_values || size.kind != SizeKind::Values);
        let varied = (0..sizing.sizes.len()).filter(|&index| varies(&sizing.sizes[index])).collect();
        Series { stopwatch, sizing, style, varied }
    };
    (0..sizing.styles.min(MOST_STYLES)).find_map(|style| {
        let mut chosen = series(style, false);
        let mut found = chosen.slow_point();
        // Where even a short input is slow, the size of its values is what counts.
        if matches!(found, Search::SlowFromTheStart) {
            chosen = series(style, true);
            found = chosen.slow_point();
        }
        let Search::Found(base) = found else { return None };
        chosen.describe(&chosen.steadied(base), run.usage.cpu)
    })
}

enum Search {
    Found(Point),
    SlowFromTheStart,
    NeverSlow,
}

impl Series<'_> {
    /// Long enough for a sixteenth of it to be measured.
    fn enough(&self) -> Duration {
        self.stopwatch.enough().mul_f64(1.5)
    }

    fn time(&self, amounts: &[u64], given: Duration) -> Option<Point> {
        let (input, amounts) = (self.sizing.make)(self.style, amounts)?;
        let timing = self.stopwatch.time_within(&input, given)?;
        Some(Point { amounts, time: timing.time, has_finished: timing.has_finished })
    }

    /// The quicker of two runs, since a busy machine only ever adds time.
    fn steadied(&self, point: Point) -> Point {
        let again = self.time(&point.amounts, point.time).filter(|again| again.amounts == point.amounts);
        again.filter(|again| again.has_finished && again.time < point.time).unwrap_or(point)
    }

    /// Each size that varies, as its failing amount to this power. Small and large sizes so start together.
    fn amounts_at(&self, power: f64) -> Vec<u64> {
        let amount = |(index, size): (usize, &NamedSize)| match self.varied.contains(&index) {
            true => ((size.failing as f64).powf(power).round() as u64)
                .clamp(size.least, size.failing.max(size.least)),
            false => size.failing,
        };
        self.sizing.sizes.iter().enumerate().map(amount).collect()
    }

    fn slow_point(&self) -> Search {
        let Some(top) = self.varied.iter().map(|&index| self.sizing.sizes[index].failing).max() else {
            return Search::SlowFromTheStart;
        };
        // This step doubles the largest size.
        let step = 1.0 / (top as f64).log2();
        let (mut power, mut quick, mut too_slow) = ((2.0 * step).min(0.5), None, None);
        for _ in 0..MOST_STEPS {
            let mut stride = 2.0 * step;
            match self.time(&self.amounts_at(power), 4 * self.enough()) {
                Some(point) if point.time >= self.enough() && quick.is_none() => {
                    return Search::SlowFromTheStart;
                }
                Some(point) if !point.has_finished => too_slow = Some(power),
                Some(point) if point.time >= self.enough() => return Search::Found(point),
                Some(point) => {
                    quick = Some(power);
                    if point.time > self.enough() / 16 {
                        stride = step;
                    }
                }
                None if too_slow.is_some() => break,
                None => {}
            }
            power = match (quick, too_slow) {
                (Some(quick), Some(too_slow)) => f64::midpoint(quick, too_slow),
                _ if power < 1.0 => (power + stride).min(1.0),
                _ => break,
            };
        }
        Search::NeverSlow
    }

    /// `base` with one size changed, as far as leaves a time that can be measured.
    fn changed(&self, base: &Point, index: usize) -> Option<Point> {
        let size = &self.sizing.sizes[index];
        let mut unclear = None;
        for factor in [0.25, 0.5, 0.8, 2.0] {
            let mut amounts = base.amounts.clone();
            amounts[index] = ((amounts[index] as f64 * factor) as u64).clamp(size.least, size.most);
            if factor > 1.0 && unclear.is_some() || amounts == base.amounts {
                continue;
            }
            let point = self.time(&amounts, base.time * if factor > 1.0 { 6 } else { 3 });
            match point.filter(|point| point.has_finished && point.amounts[index] != base.amounts[index]) {
                Some(point) if point.time > 2 * self.stopwatch.noise() => return Some(point),
                point => unclear = point.or(unclear),
            }
        }
        unclear
    }

    /// How many times as long `amounts` should take as `base`.
    fn ratio(powers: &[f64], base: &Point, amounts: &[u64]) -> f64 {
        let each = powers.iter().zip(amounts).zip(&base.amounts);
        each.map(|((power, &amount), &base)| (amount as f64 / base as f64).powf(*power)).product()
    }

    fn describe(&self, base: &Point, failed_after: Duration) -> Option<Insight> {
        let sizes = &self.sizing.sizes;
        let (mut powers, mut others) = (vec![0.0; sizes.len()], vec![None; sizes.len()]);
        // A size drags along those that it bounds, so their share is found first.
        for &index in self.varied.iter().rev() {
            let Some(other) = self.changed(base, index).map(|it| self.steadied(it)) else { continue };
            let unexplained =
                other.time.div_duration_f64(base.time) / Self::ratio(&powers, base, &other.amounts);
            let power = unexplained.ln() / (other.amounts[index] as f64 / base.amounts[index] as f64).ln();
            powers[index] = if power < SLACK { 0.0 } else { power };
            others[index] = Some(other);
        }
        let steepest = (0..sizes.len()).max_by(|&a, &b| powers[a].total_cmp(&powers[b]))?;
        let other = others[steepest].as_ref().filter(|_| powers[steepest] > 0.0)?;
        let failing = Vec::from_iter(sizes.iter().map(|size| size.failing));
        let is_at_bounds = sizes
            .iter()
            .zip(&powers)
            .all(|(size, &power)| power == 0.0 || size.failing >= size.most - size.most / 10);
        let is_explosive = powers[steepest] >= EXPLOSIVE_FROM;
        // A leap between two numbers of tests is one hard test among them.
        if is_explosive && sizes[steepest].kind == SizeKind::Tests {
            return None;
        }
        // What was measured must account for the failure itself.
        if !is_explosive
            && base.time.as_secs_f64() * Self::ratio(&powers, base, &failing)
                < failed_after.as_secs_f64() / 3.0
        {
            return None;
        }
        let whole = Vec::from_iter(powers.iter().map(|power| power.round()));
        let is_whole = !is_explosive
            && powers
                .iter()
                .zip(&whole)
                .all(|(power, whole)| (-SHORTFALL..=SLACK).contains(&(power - whole)));
        let largest =
            is_whole.then(|| if is_at_bounds { None } else { self.largest(&whole) }.unwrap_or(failing));
        let estimate = |largest: &[u64]| base.time.as_secs_f64() * Self::ratio(&whole, base, largest);
        // The failing run itself would refute a lower estimate.
        let is_fair = |largest: &Vec<u64>| {
            estimate(largest) >= 0.9 * failed_after.as_secs_f64()
                && Self::ratio(&whole, base, largest) < ROUNDING * Self::ratio(&powers, base, largest)
                && self.forecasts(&whole, base)
        };
        let message = if let Some(largest) = largest.filter(is_fair) {
            message!(
                "grows-like",
                formula = self.formula(&whole),
                at = self.label(&whole, &base.amounts),
                took = base.time,
                largest = self.label(&whole, &largest),
                estimate = roughly(Duration::from_secs_f64(estimate(&largest).min(1e18))),
            )
        } else {
            let mut only = vec![0.0; sizes.len()];
            only[steepest] = 1.0;
            let [from, to] = if other.time < base.time { [other, base] } else { [base, other] };
            message!(
                "grows-with",
                is_explosive,
                name = self.name(steepest),
                from = self.label(&only, &from.amounts),
                took = from.time,
                to = self.label(&only, &to.amounts),
                then = to.time,
            )
        };
        let is_linear = powers.iter().sum::<f64>() <= 1.0 + SLACK;
        Some(Insight { is_complete: !is_linear && !is_at_bounds, ..growth(message).into() })
    }

    /// Whether `powers` predict the time of a fresh input, which is larger than any so far.
    fn forecasts(&self, powers: &[f64], base: &Point) -> bool {
        let factor = 3_f64.powf(1.0 / powers.iter().sum::<f64>());
        let scaled = |factor: f64| {
            let each = base.amounts.iter().zip(powers).zip(&self.sizing.sizes);
            let amount = |((&amount, &power), size): ((&u64, &f64), &NamedSize)| {
                if power > 0.0 { ((amount as f64 * factor).round() as u64).min(size.most) } else { amount }
            };
            Vec::from_iter(each.map(amount))
        };
        let has_room = Self::ratio(powers, base, &scaled(factor)) > 2.0;
        let fresh = self.time(&scaled(if has_room { factor } else { 1.0 / factor }), 6 * base.time);
        fresh.is_some_and(|fresh| {
            let error = fresh.time.div_duration_f64(base.time) / Self::ratio(powers, base, &fresh.amounts);
            fresh.has_finished && (1.0 / FORECAST..FORECAST).contains(&error)
        })
    }

    /// The amounts in an input where the sizes that matter are as large as they can be together.
    fn largest(&self, powers: &[f64]) -> Option<Vec<u64>> {
        let sizes = self.sizing.sizes.iter().zip(powers);
        let amounts =
            Vec::from_iter(sizes.map(|(size, &power)| if power > 0.0 { size.most } else { size.failing }));
        let (_, largest) = (self.sizing.make)(self.style, &amounts)?;
        Some(largest)
    }

    fn name(&self, index: usize) -> String {
        let NamedSize { name, kind, .. } = &self.sizing.sizes[index];
        if *kind == SizeKind::Values { format!("max({name})") } else { name.clone() }
    }

    /// Such as `n²·m`.
    fn formula(&self, powers: &[f64]) -> String {
        let factors = powers.iter().enumerate().filter(|(_, power)| **power > 0.0);
        let factor = |(index, &power)| self.name(index) + ["", "", "²", "³", "⁴", "⁵"][power as usize];
        Vec::from_iter(factors.map(factor)).join("·")
    }

    /// Such as `n = 200,000`, for the sizes that matter.
    fn label(&self, powers: &[f64], amounts: &[u64]) -> String {
        let shown = (0..amounts.len()).filter(|&index| powers[index] > 0.0);
        let part = |index| format!("{} = {}", self.name(index), indicatif::HumanCount(amounts[index]));
        Vec::from_iter(shown.map(part)).join(", ")
    }
}

fn growth(message: Message) -> Reason {
    Reason::Other { kind: "growth", message }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::interface::{Spec, Trial};
    use crate::judge::case::{CaseData, Input};
    use crate::judge::mock::{MockExecutor, prints};
    use crate::judge::{Check, Judge, Run, RunMode};
    use crate::sandbox::Usage;

    /// Of a program that takes so many `seconds` with each n, and fails with the `most`.
    fn said(kind: SizeKind, most: u64, seconds: fn(f64) -> f64) -> Option<String> {
        let input = |n: u64| Input::raw(n.to_string().into());
        let silent = MockExecutor::new(|_| Ok(prints("")));
        let accept = |_: &CaseData, _: &[u8]| Ok(Check { is_accepted: true, ..Check::default() });
        let run = |case: &CaseData, given: Option<Duration>| {
            let needed = seconds(str::from_utf8(&case.input.bytes)?.parse()?).min(1e6);
            let (needed, limit) = (Duration::from_secs_f64(needed), given.unwrap_or(Duration::from_secs(2)));
            let usage = Usage { cpu: needed.min(limit), ..Usage::default() };
            let reasons =
                Vec::from_iter((needed > limit).then_some(Reason::StillRunning { used: limit, limit }));
            let verdict = if needed > limit { Verdict::TimeLimit } else { Verdict::Accepted };
            Ok(Run {
                verdict,
                reasons,
                usage,
                ..Judge::new(&silent, &accept).run(case, RunMode::Fast, &|| false)?
            })
        };
        let case = CaseData::unanswered(input(most));
        let failing = &Trial { run: run(&case, None).unwrap(), case };
        let sizes = vec![NamedSize { name: "n".into(), kind, least: 1, failing: most, most }];
        let make = Box::new(|_, amounts: &[u64]| Some((input(amounts[0]), amounts.to_vec())));
        let (problem, deadline) = (&Spec::default(), Instant::now());
        let enquiry = Enquiry { problem, failing, unshrunk: None, experiment: &run, deadline };
        let insight = explain(enquiry, &Sizing { sizes, styles: 1, trivial: input(1), make })?;
        Some(insight.reasons[0].to_string())
    }

    #[test]
    fn a_power_is_named_only_where_it_is_whole() {
        let square = said(SizeKind::Count, 1_000_000, |n| n * n / 1e8).unwrap();
        assert!(square.contains("grows like n²") && square.contains("about 3 hours"), "{square}");
        let with_logarithm = said(SizeKind::Count, 1_000_000, |n| n * n * n.log2() / 1e9).unwrap();
        assert!(with_logarithm.contains("grows like n²"), "{with_logarithm}");
        let between: [fn(f64) -> f64; 2] = [|n| n.powf(1.7) / 1e8, |n| n.powf(1.85) / 1e8];
        for seconds in between {
            let said = said(SizeKind::Number, 1_000_000_000, seconds).unwrap();
            assert!(said.contains("grows with n") && !said.contains("estimate"), "{said}");
        }
    }

    #[test]
    fn no_estimate_is_below_what_the_failing_run_took() {
        let said = said(SizeKind::Count, 100_000, |n| if n < 1e5 { n / 1e5 } else { 60.0 }).unwrap();
        assert!(said.contains("grows with n"), "{said}");
    }

    #[test]
    fn a_leap_is_exponential_in_a_size_but_not_in_the_number_of_tests() {
        let doubling = |n: f64| n.exp2() / 1e7;
        assert!(said(SizeKind::Count, 50, doubling).unwrap().contains("grows exponentially with n"));
        assert_eq!(said(SizeKind::Tests, 50, doubling), None);
    }
}
