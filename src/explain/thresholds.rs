//! Finds the quantity that a program runs out of on large inputs, and bisects for how much it can take.

use std::ops::RangeInclusive;

use super::{Enquiry, errors};
use crate::interface::{Experiment, Insight, Quantity, Threshold, Trial, Variants};
use crate::judge::case::{CaseData, Input};
use crate::random::Rng;
use crate::reason::Reason;

const SHORT_BYTES: usize = 10_000;

/// Every case tried, and whether the program failed on it.
struct Trials<'a> {
    experiment: Experiment<'a>,
    variants: &'a dyn Variants,
    results: Vec<(CaseData, bool)>,
    /// Those with short inputs, in full.
    short: Vec<Trial>,
}

pub fn find(Enquiry { failing, experiment, .. }: Enquiry<'_>, variants: &dyn Variants) -> Option<Insight> {
    let results = vec![(failing.case.clone(), true)];
    let mut trials = Trials { experiment, variants, results, short: Vec::new() };
    let quantities = variants.quantities();
    if quantities.is_empty() {
        return None;
    }
    for control in variants.controls() {
        trials.fails(control)?;
    }
    let threshold = quantities.iter().find_map(|quantity| trials.bisect(quantity))?;
    let reasons = errors::modulus(failing, &trials.short).into_iter().chain([threshold]).collect();
    Some(Insight { reasons, ..Insight::default() })
}

impl Trials<'_> {
    fn fails(&mut self, input: Input) -> Option<bool> {
        if let Some((_, failed)) = self.results.iter().find(|(tried, _)| tried.input == input) {
            return Some(*failed);
        }
        let case = self.variants.solved(input)?;
        let run = (self.experiment)(&case, None).ok()?;
        let verdict = run.verdict;
        // Passing a limit is another fault, and tells nothing of this one.
        if verdict.is_over_limit() {
            return None;
        }
        if case.input.bytes.len() <= SHORT_BYTES {
            self.short.push(Trial { case: case.clone(), run });
        }
        self.results.push((case, !verdict.is_accepted()));
        Some(!verdict.is_accepted())
    }

    /// The most that passed and the least that failed, if that is their order.
    fn bracket(&self, quantity: &Quantity<'_>) -> Option<(u64, u64)> {
        let amounts = |failed: bool| {
            self.results.iter().filter(move |result| result.1 == failed).map(|(case, _)| (quantity.of)(case))
        };
        let (passed, failed) = (amounts(false).max().unwrap_or(0), amounts(true).min()?);
        let slack = if quantity.is_exact { 0 } else { failed / 4 };
        (passed < failed + slack).then_some((passed, failed))
    }

    fn bisect(&mut self, quantity: &Quantity<'_>) -> Option<Reason> {
        let Quantity { is_exact, ref dial, ref make, .. } = *quantity;
        let (mut low, top) = (*dial.start(), *dial.end());
        let mut high = top;
        self.bracket(quantity)?;
        if top <= low || !self.fails(make(top, 0)?)? {
            return None;
        }
        while high - low > if is_exact { 1 } else { 1 + high / 32 } {
            let middle = if is_exact { pivot(low, high) } else { low.midpoint(high) };
            if self.fails(make(middle, 0)?)? {
                high = middle;
            } else {
                low = middle;
            }
        }
        // Fresh inputs on both sides.
        let (below, above) =
            if is_exact { (low, high) } else { (low * 3 / 4, top.min(high.saturating_mul(2))) };
        let sides = [self.fails(make(below, 1)?)?, self.fails(make(above, 1)?)?];
        let (passed, failed) = self.bracket(quantity)?;
        if sides != [false, true] || passed <= failed / 2 {
            return None;
        }
        let amount = if is_exact { passed } else { rounded(passed.midpoint(failed)) };
        if let Some((count, range)) = &quantity.checks
            && !self.check(quantity, amount, *count, range)
        {
            return None;
        }
        let (below, above): (Vec<_>, Vec<_>) =
            self.results.iter().partition(|(case, _)| (quantity.of)(case) <= amount);
        let failed_above = above.iter().filter(|(_, failed)| *failed).count();
        let found = Threshold { amount, passed_below: below.len(), failed_above, tried_above: above.len() };
        Some(Reason::Threshold { statement: (quantity.statement)(found) })
    }

    /// A bisection finds a boundary even among failures that come at random. So every one of `count` inputs
    /// below it must pass, and most of those above it fail.
    fn check(
        &mut self,
        quantity: &Quantity<'_>,
        amount: u64,
        count: u64,
        range: &RangeInclusive<u64>,
    ) -> bool {
        let mut rng = Rng::new(0, amount);
        let (mut passed, mut failed) = (0, 0);
        for form in 2..2 + count {
            // Half lie next to it.
            let step = if form % 2 == 0 { form / 2 - 1 } else { rng.next_u64() % amount };
            let below = (quantity.make)(amount.saturating_sub(step).max(*range.start()), form);
            match below.and_then(|input| self.fails(input)) {
                Some(true) => return false,
                Some(false) => passed += 1,
                None => {}
            }
            let above = (quantity.make)(amount.saturating_add(1 + step).min(*range.end()), form);
            failed += u64::from(above.and_then(|input| self.fails(input)) == Some(true));
        }
        let is_only_above = self.results.iter().all(|(case, failed)| !failed || (quantity.of)(case) > amount);
        is_only_above && 4 * passed >= 3 * count && 2 * failed >= count
    }
}

/// Limits are mostly round numbers or their neighbours, so trying those first saves slow runs.
fn pivot(low: u64, high: u64) -> u64 {
    let round = (7..20).map(|power| 1 << power).chain((2..6).map(|power| 10_u64.pow(power)));
    let near = round.flat_map(|round: u64| [round - 1, round, round + 1]);
    near.filter(|number| (low + 1..high).contains(number)).max().unwrap_or(low.midpoint(high))
}

/// To two figures.
fn rounded(number: u64) -> u64 {
    let unit = 10_u64.pow(number.max(10).ilog10() - 1);
    (number + unit / 2) / unit * unit
}
