//! Chooses a cap for each size before anything is drawn, so that the input keeps to the byte budget and to limits on
//! sums and products.

use super::numbers::{narrow, window};
use super::request::{InputRequest, Style, lookup};
use crate::constraints::expr::{Aggregate, Expr, Op};
use crate::constraints::store::Store;
use crate::constraints::syntax::{Demand, Domain, Element, Id, Syntax, Use};

/// Several tests at full size are made only while they stay this small, as few problems mean to allow more.
const TESTS_BUDGET: f64 = (1 << 20) as f64;
const SMALL_TESTS_BUDGET: f64 = (4 << 20) as f64;

pub struct SizeFit {
    pub caps: Vec<i64>,
    /// What each size would be with no cap but the budget's.
    pub targets: Vec<i64>,
}

struct Estimator<'a> {
    syntax: &'a Syntax,
    pins: &'a [Option<i64>],
    value_cap: Option<i64>,
    store: Store,
    /// How often each variable occurs.
    occurrences: Vec<f64>,
    breaks_a_limit: bool,
}

/// None if even the smallest sizes pass the budget.
pub fn fit(syntax: &Syntax, request: &InputRequest, pins: &[Option<i64>], budget: f64) -> Option<SizeFit> {
    let all = || syntax.declarations.iter().enumerate();
    let asked = all().map(|(_, declaration)| {
        let size_cap = request.size_cap.filter(|_| declaration.is_size());
        size_cap.into_iter().chain(lookup(&request.caps, &declaration.size_name())).min().unwrap_or(i64::MAX)
    });
    let mut caps: Vec<i64> = asked.collect();
    let occurrences = vec![0.0; caps.len()];
    let mut estimator = Estimator {
        syntax,
        pins,
        value_cap: request.value_cap,
        store: Store::new(syntax),
        occurrences,
        breaks_a_limit: false,
    };
    shape(&mut estimator, request, &mut caps);

    let counts: Vec<Id> =
        all().filter(|(_, declaration)| declaration.derived.usage == Use::Count).map(|(id, _)| id).collect();
    let (outer, inner): (Vec<Id>, Vec<Id>) =
        counts.iter().partition(|&&id| syntax.declarations[id].path.is_empty());
    let holds_sizes = |&id: &Id| {
        inner.iter().any(|&inner| syntax.repeats[syntax.declarations[inner].path[0]].count.mentions(id))
    };
    let holders: Vec<Id> = outer.iter().copied().filter(holds_sizes).collect();
    let level = if syntax.tests.is_some() && !inner.is_empty() { &inner } else { &outer };
    let (first, others) = level.split_at(level.len().min(1));
    let holders_budget =
        if syntax.tests.is_some() && request.style != Style::ManyLarge { TESTS_BUDGET } else { budget };
    let mut stages = match request.style {
        Style::ManySmall => vec![(&inner[..], SMALL_TESTS_BUDGET.min(budget))],
        _ => vec![(&holders[..], holders_budget.min(budget))],
    };
    match request.style {
        Style::Tall => stages.push((others, budget)),
        Style::Wide => stages.push((first, budget)),
        _ => {}
    }
    stages.push((&counts, budget));

    let mut is_limited = vec![false; caps.len()];
    for (at, &(group, allowed)) in stages.iter().enumerate() {
        let capped = |caps: &[i64], cap: i64| {
            let mut caps = caps.to_vec();
            for &id in group {
                caps[id] = caps[id].min(cap);
            }
            caps
        };
        if group.is_empty() || estimator.fits(&caps, allowed) {
            continue;
        }
        let (mut low, mut high) = (1, budget as i64);
        while low < high {
            let middle = (low + high + 1) / 2;
            if estimator.fits(&capped(&caps, middle), allowed) { low = middle } else { high = middle - 1 }
        }
        if low == 1 && at + 1 == stages.len() && !estimator.fits(&capped(&caps, 1), allowed) {
            // No size is to blame for the broken limit, so the budget alone decides.
            let mut cap = budget as i64;
            while cap > 0 && estimator.bytes(&capped(&caps, cap)) > allowed {
                cap = cap * 7 / 8;
            }
            low = cap;
        }
        let earlier = caps.clone();
        caps = capped(&caps, low);
        for &id in group {
            // A size that has no part in the limit need not give way.
            let lowered = std::mem::replace(&mut caps[id], earlier[id]);
            if !estimator.fits(&caps, allowed) {
                caps[id] = lowered;
            }
            is_limited[id] = at + 1 == stages.len() || request.style == Style::ManyLarge;
        }
    }
    if estimator.bytes(&caps) > budget {
        // Short values may still fit.
        estimator.value_cap = Some(0);
        if estimator.bytes(&caps) > budget {
            return None;
        }
    }
    for &id in &inner {
        caps[id] = caps[id].max(estimator.room_to_differ(id));
    }
    let unasked: Vec<i64> =
        caps.iter().zip(is_limited).map(|(&cap, limited)| if limited { cap } else { i64::MAX }).collect();
    estimator.pins = &[];
    estimator.bytes(&unasked);
    Some(SizeFit { caps, targets: estimator.store.current })
}

/// Lowers the caps that the style speaks of.
fn shape(estimator: &mut Estimator, request: &InputRequest, caps: &mut [i64]) {
    let syntax = estimator.syntax;
    estimator.bytes(caps);
    let store = &estimator.store;
    if request.style == Style::Half && request.full {
        let mut counts = (0..caps.len()).filter(|&id| syntax.declarations[id].derived.usage == Use::Count);
        if let (Some(_), Some(last)) = (counts.next(), counts.next_back()) {
            caps[last] = store.current[last] / 2;
        }
    }
    for repeat in &syntax.repeats {
        let Some(graph) =
            repeat.graph.as_ref().filter(|graph| graph.is_declared() || request.style == Style::Dense)
        else {
            continue;
        };
        let vertices = syntax.vertices(graph.ends).1.last_variable();
        let (Some(vertices), &Expr::Var(edges)) = (vertices, &repeat.count) else { continue };
        match request.style {
            _ if vertices == edges => {}
            Style::Path | Style::Star => {
                caps[edges] = caps[edges].min(store.current[vertices].saturating_sub(1))
            }
            Style::Dense => {
                caps[vertices] = caps[vertices].min(store.current[edges].max(0).saturating_mul(2).isqrt() + 2)
            }
            _ => {}
        }
    }
}

impl Estimator<'_> {
    fn fits(&mut self, caps: &[i64], allowed: f64) -> bool {
        self.bytes(caps) <= allowed && !self.breaks_a_limit
    }

    /// The length of an input with every size at its cap and every value at its longest.
    fn bytes(&mut self, caps: &[i64]) -> f64 {
        self.breaks_a_limit = false;
        self.elements(&self.syntax.body, caps, 1.0)
    }

    fn elements(&mut self, elements: &[Element], caps: &[i64], times: f64) -> f64 {
        let (syntax, mut bytes) = (self.syntax, 0.0);
        for element in elements {
            bytes += match element {
                Element::Value(id) => self.value(*id, caps, times),
                Element::LineEnd => 0.0,
                Element::Repeat(index) => {
                    let repeat = &syntax.repeats[*index];
                    if let Some(count) = repeat.open {
                        self.value(count, caps, times);
                    }
                    let count = repeat.count.value(&self.store).max(0);
                    self.store.begin(syntax, *index, count - 1);
                    count as f64 * self.elements(&repeat.body, caps, times * count as f64).max(1.0)
                }
                Element::Either(alternatives) => alternatives
                    .iter()
                    .map(|alternative| self.elements(alternative, caps, times))
                    .fold(0.0, f64::max),
                Element::Require(index) => {
                    self.check_sum(&syntax.requirements[*index].demand, times);
                    0.0
                }
            };
        }
        bytes
    }

    /// The length at which a long list of distinct words is unlikely ever to draw three used ones in a row, after which
    /// the word would grow. It is 0 for anything else.
    fn room_to_differ(&self, id: Id) -> i64 {
        let (syntax, declaration) = (self.syntax, &self.syntax.declarations[id]);
        let (Domain::Word(pattern), Some(&list)) = (&declaration.domain, declaration.path.last()) else {
            return 0;
        };
        let words = syntax.repeats[list].count.value(&self.store);
        if words <= 30 || !syntax.must_differ(id) {
            return 0;
        }
        let choices = words.saturating_mul(4 << (words.ilog2() / 3));
        i64::from(choices.ilog(pattern.letters().len().max(2) as i64)) + 1
    }

    fn check_sum(&mut self, demand: &Demand, times: f64) {
        if let Some((Expr::Fold(Aggregate::Sum, of), op @ (Op::AtMost | Op::Less), limit)) =
            demand.comparison()
        {
            let declaration = &self.syntax.declarations[of.id];
            let is_of_sizes = match &declaration.domain {
                Domain::Term(term) => {
                    term.variables().iter().any(|&id| self.syntax.declarations[id].is_size())
                }
                _ => declaration.is_size(),
            };
            let sum = self.store.current[of.id] as f64 * self.occurrences[of.id] / times;
            self.breaks_a_limit |=
                is_of_sizes && sum + f64::from(op == Op::Less) > limit.value(&self.store) as f64;
        }
    }

    fn value(&mut self, id: Id, caps: &[i64], times: f64) -> f64 {
        let declaration = &self.syntax.declarations[id];
        let derived = &declaration.derived;
        // A bound that looks at a list cannot be known yet.
        let bound = |bound: &Expr, widest| {
            if bound.any(&|part| matches!(part, Expr::Fold(..) | Expr::At(..))) {
                widest
            } else {
                bound.value(&self.store)
            }
        };
        let (low, high) =
            (bound(&derived.floor, derived.extent.0), bound(&derived.ceiling, derived.extent.1));
        let pin = self.pins.get(id).copied().flatten();
        let is_free = !declaration.is_size() && derived.position_in.is_none() && !declaration.is_word();
        let (low, high) =
            if is_free { window((low, high.max(low)), self.value_cap) } else { (low, high.max(low)) };
        let (least, most) = narrow(&derived.hints, id, &mut self.store, (low, high));
        self.store.current[id] = pin.unwrap_or(caps[id].clamp(low, high));
        let is_product = |part: &Expr| matches!(part.binary(), Some((a, Op::Mul, b)) if a.last_variable().is_some() && b.last_variable().is_some());
        let is_broken = |(rule, _): &(Expr, _)| {
            matches!(rule.binary(), Some((side, Op::AtMost | Op::Less, _)) if side.mentions(id) && side.any(&is_product))
                && !rule.holds(&self.store)
        };
        self.breaks_a_limit |= derived.usage == Use::Count && declaration.rules.iter().any(is_broken);
        let value = pin.unwrap_or(caps[id].max(self.room_to_differ(id)).clamp(least, most));
        (self.store.current[id], self.occurrences[id]) = (value, times);
        let digits = |number: i64| number.unsigned_abs().max(1).ilog10() + 1 + u32::from(number < 0);
        match declaration.domain {
            _ if !declaration.written => 0.0,
            _ if declaration.is_word() => value.max(0) as f64 + 1.0,
            Domain::Number { decimals: decimals @ 1.. } => {
                f64::from(digits(least).max(digits(value)).max(decimals + 2) + 2)
            }
            _ => f64::from(digits(least).max(digits(value)) + 1),
        }
    }
}
