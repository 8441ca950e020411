//! Finds the quantity that a program runs out of on large inputs, and bisects for how much it can take.

use super::Enquiry;
use crate::interface::{Experiment, Quantity, Variants};
use crate::judge::case::{CaseData, Input};
use crate::reason::Reason;

/// Every case tried, and whether the program failed on it.
struct Trials<'a> {
    experiment: Experiment<'a>,
    variants: &'a dyn Variants,
    results: Vec<(CaseData, bool)>,
}

pub fn find(Enquiry { failing, experiment, .. }: Enquiry<'_>, variants: &dyn Variants) -> Option<Reason> {
    let mut trials = Trials { experiment, variants, results: vec![(failing.case.clone(), true)] };
    for control in variants.controls() {
        trials.fails(control)?;
    }
    variants.quantities().iter().find_map(|quantity| trials.bisect(quantity))
}

impl Trials<'_> {
    fn fails(&mut self, input: Input) -> Option<bool> {
        if let Some((_, failed)) = self.results.iter().find(|(tried, _)| tried.input == input) {
            return Some(*failed);
        }
        let case = self.variants.solved(input)?;
        let verdict = (self.experiment)(&case, None).ok()?.verdict;
        // Passing a limit is another fault, and tells nothing of this one.
        if verdict.is_over_limit() {
            return None;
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
        let Quantity { is_exact, top, ref make, .. } = *quantity;
        let (mut low, mut high) = (1, top);
        self.bracket(quantity)?;
        if top <= low || !self.fails(make(top, false)?)? {
            return None;
        }
        while high - low > if is_exact { 1 } else { 1 + high / 32 } {
            let middle = if is_exact { pivot(low, high) } else { low.midpoint(high) };
            if self.fails(make(middle, false)?)? {
                high = middle;
            } else {
                low = middle;
            }
        }
        // Fresh inputs on both sides.
        let (below, above) = if is_exact { (low, high) } else { (low * 3 / 4, top.min(2 * high)) };
        let sides = [self.fails(make(below, true)?)?, self.fails(make(above, true)?)?];
        let (passed, failed) = self.bracket(quantity)?;
        if sides != [false, true] || 2 * passed <= failed {
            return None;
        }
        let amount = if is_exact { passed } else { rounded(passed.midpoint(failed)) };
        Some(Reason::Threshold { statement: (quantity.statement)(amount) })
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
