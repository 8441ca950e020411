//! Draws numbers in a style, and searches near one that breaks a rule.

use rand::RngExt;

use super::{InputDrawer, Stuck, Style};
use crate::constraints::expr::Expr;
use crate::constraints::store::{Marker, Store};
use crate::constraints::syntax::{Declaration, Domain, Element, Id, Repeat, Use};

/// Both ends are included.
pub type Interval = (i64, i64);

/// How far to each side to look for a value that meets a rule such as `x%1000==0` or `prime(x)`.
const SEARCH: i64 = 1000;

/// The part of a range that is within `cap` of zero, or of the bound nearest zero.
pub fn window((low, high): Interval, cap: Option<i64>) -> Interval {
    let Some(cap) = cap else { return (low, high) };
    let centre = 0.clamp(low, high);
    (low.max(centre.saturating_sub(cap.max(0))), high.min(centre.saturating_add(cap.max(0))))
}

/// Cuts off the end of a range at which a hint fails, for each hint that holds at the other end.
pub fn narrow(hints: &[Expr], id: Id, store: &mut Store, (mut low, mut high): Interval) -> Interval {
    for hint in hints {
        let mut holds = |value| {
            store.current[id] = value;
            hint.holds(store)
        };
        let (mut good, mut bad) = match (holds(low), holds(high)) {
            (true, false) => (low, high),
            (false, true) => (high, low),
            _ => continue,
        };
        while good.abs_diff(bad) > 1 {
            let middle = good.midpoint(bad);
            if holds(middle) { good = middle } else { bad = middle }
        }
        if good < bad { high = good } else { low = good }
    }
    (low, high)
}

/// The value at this share of the way through a range, where the whole way is 2⁶⁴.
pub fn along((low, high): Interval, share: u64) -> i64 {
    low.wrapping_add_unsigned((((u128::from(high.abs_diff(low)) + 1) * u128::from(share)) >> 64) as u64)
}

/// The rank of the value that [`Style::OrganPipe`] puts in this place.
pub fn organ_pipe(place: i64, places: i64) -> i64 {
    (2 * place).min(2 * (places - place) - 1)
}

impl<'a> InputDrawer<'a> {
    /// A value for a number, or a length for a word, that meets every rule not about a word's letters.
    pub(super) fn number(&mut self, id: Id) -> Result<i64, Stuck<'a>> {
        let declaration = &self.syntax.declarations[id];
        let derived = &declaration.derived;
        let mut range = (derived.floor.value(&self.store), derived.ceiling.value(&self.store));
        if declaration.is_word() || !declaration.written {
            range.0 = range.0.max(0);
        }
        if range.0 > range.1 {
            return Err(Stuck(Some(
                declaration.rules.first().map_or(&declaration.source, |(_, source)| source),
            )));
        }
        if let Some(value) = self.proposed[id].take().or(self.pins[id]) {
            if value < range.0 || value > range.1 {
                return Err(Stuck(Some(&declaration.source)));
            }
            return self.check(id, value).map(|()| value);
        }
        range = narrow(&derived.hints, id, &mut self.store, range);
        let value = match &declaration.domain {
            Domain::Set(members) if !declaration.is_size() => {
                members[self.styled(id, (0, members.len() as i64 - 1)) as usize]
            }
            _ if declaration.is_size() => self.size(id, range),
            _ => self.styled(id, self.capped(id, range)),
        };
        let value = value.clamp(range.0, range.1);
        let Err(stuck) = self.check(id, value) else { return Ok(value) };
        let mut others: Vec<i64> = match &declaration.domain {
            Domain::Set(members) => members.clone(),
            _ => vec![range.0, range.1, 0],
        };
        others.sort_by_key(|other| other.abs_diff(value));
        let side = if declaration.is_size() || self.rng.random() { -1 } else { 1 };
        let reach = SEARCH.min(range.1.saturating_sub(range.0));
        let near = (1..=reach)
            .flat_map(|step| [value.saturating_add(side * step), value.saturating_sub(side * step)]);
        for (tried, other) in near.chain(others).enumerate() {
            self.waste += usize::from(tried % 8 == 7);
            if (range.0..=range.1).contains(&other) && self.check(id, other).is_ok() {
                return Ok(other);
            }
        }
        Err(stuck)
    }

    fn check(&mut self, id: Id, value: i64) -> Result<(), Stuck<'a>> {
        let declaration = &self.syntax.declarations[id];
        if matches!(&declaration.domain, Domain::Set(members) if members.binary_search(&value).is_err()) {
            return Err(Stuck(Some(&declaration.source)));
        }
        self.store.current[id] = value;
        for (rule, source) in &declaration.rules {
            let needs_letters = declaration.is_word() && rule.any(&|part| *part == Expr::Text(id));
            if !needs_letters && !rule.holds(&self.store) {
                return Err(Stuck(Some(source)));
            }
        }
        Ok(())
    }

    pub(super) fn size(&mut self, id: Id, (low, high): Interval) -> i64 {
        // Widening a large cap would pass the budget, and lack of room is not why a large input fails.
        let cap = self.caps[id].max(self.widened(self.caps[id]).min(64));
        let declaration = &self.syntax.declarations[id];
        let cap = if declaration.derived.usage == Use::Count { cap } else { self.widened(self.caps[id]) };
        let top = cap.clamp(low, high);
        let varies = self.style == Style::Magnitudes && !declaration.path.is_empty();
        if self.request.full && !varies && self.attempt < 4 && self.failures < 4 {
            return top;
        }
        // Where the least is above the cap, a failure needs room all the same.
        let top = if self.attempt + self.failures > 2 {
            top.max(low.saturating_add(self.widened(1).min(64)).min(high))
        } else {
            top
        };
        let size = self.rng.random_range(low..=top);
        if self.request.full && !varies { size } else { size.max(self.rng.random_range(low..=top)) }
    }

    /// The part of a range that the caps leave.
    #[inline]
    pub(super) fn capped(&self, id: Id, (low, high): Interval) -> Interval {
        let cap = self.caps[id].max(0);
        let range =
            if cap == i64::MAX { (low, high) } else { ((-cap).clamp(low, high), cap.clamp(low, high)) };
        let derived = &self.syntax.declarations[id].derived;
        match self.value_caps[id] {
            Some(cap) if derived.end.is_none() => {
                let unit = 10_i64.pow(self.syntax.declarations[id].decimals());
                window(range, Some(self.widened(cap).saturating_mul(unit)))
            }
            _ => range,
        }
    }

    fn styled(&mut self, id: Id, (low, high): Interval) -> i64 {
        let declaration = &self.syntax.declarations[id];
        let is_once = self.syntax.is_once(declaration);
        let is_parent = || {
            declaration.high.any(&|part| matches!(part, &Expr::Var(id) if matches!(self.syntax.declarations[id].domain, Domain::Index)))
        };
        let is_vertex = |it: &Declaration| it.derived.position_in.is_some() && self.syntax.is_once(it);
        let slack = (high.abs_diff(low) / 16) as i64;
        match (self.style, declaration.derived.end) {
            (Style::LongRanges, Some(0)) => self.rng.random_range(low..=low + slack),
            (Style::LongRanges, Some(_)) => self.rng.random_range(high - slack..=high),
            // Of the vertices that are named once, the first is the start and a later one the goal.
            (Style::Funnel, _) if is_vertex(declaration) => {
                if self.syntax.declarations[..id].iter().any(is_vertex) { high } else { low }
            }
            // Pairs that are all alike make for little work, whether they are edges or ranges.
            (_, Some(_)) => self.rng.random_range(low..=high),
            (Style::Half, _) if is_once => low.midpoint(high),
            (Style::HighNumbers, _) if is_once => high,
            (Style::Path, _) if is_parent() => high,
            (Style::Star, _) if is_parent() => low,
            (Style::Ascending | Style::Descending, _) if declaration.path.is_empty() => {
                self.rng.random_range(low..=high)
            }
            _ => self.in_style(id, (low, high)),
        }
    }

    #[inline(always)]
    pub(super) fn in_style(&mut self, id: Id, range @ (low, high): Interval) -> i64 {
        let (record, records) = self.position;
        let taste = &self.tastes[id];
        match self.style {
            Style::Maximum => high,
            Style::Minimum => low,
            Style::Equal => along(range, taste[0]),
            // Half the range apart, so that they differ.
            Style::TwoValues => along(range, taste[0] ^ u64::from(self.rng.random::<bool>()) << 63),
            Style::Periodic => match record % (2 + (taste[3] % 2) as i64) {
                0 => along(range, taste[0]),
                1 => along(range, taste[0] ^ 1 << 63),
                _ => along(range, taste[1]),
            },
            Style::Alternating if record + 1 < records => low.saturating_add(record % 2).min(high),
            Style::Alternating => high,
            Style::Skewed if self.rng.random_ratio(6 + (taste[3] % 4) as u32, 10) => along(range, taste[0]),
            style if style.draws_maps() && records > 1 => self.laid_out(id, range),
            Style::Ascending | Style::Descending => self.on_slope(range, self.style == Style::Descending),
            Style::NearlySorted if record + 1 < records => self.on_slope(range, false),
            Style::OrganPipe => self.on_organ_pipe(range),
            Style::Funnel => self.on_slope(range, true),
            Style::Extremes => {
                let choices =
                    [low, high, low, high, high, low.saturating_add(1), high.saturating_sub(1), 0, -1, 1];
                choices[self.rng.random_range(0..choices.len())].clamp(low, high)
            }
            Style::NearPowers => {
                // Rounding shows in the largest, so the top few bits are likelier.
                let bits = if self.rng.random() { high.max(1).ilog2().min(6) } else { high.max(1).ilog2() };
                let most = high.max(1) >> self.rng.random_range(0..=bits);
                let powers =
                    [1 << most.ilog2(), 1 << most.ilog2(), 10_i64.pow(most.ilog10()), most.isqrt().pow(2)];
                (powers[self.rng.random_range(0..4)].saturating_add(self.rng.random_range(-2..=1)))
                    .clamp(low, high)
            }
            Style::Doubling => (1_i64 << record.clamp(0, 62)).clamp(low, high),
            Style::Multiples => (along(range, self.rng.random()) / 3 * 3).clamp(low, high),
            Style::Magnitudes => {
                let bits = self.rng.random_range(0..=high.abs_diff(low).max(1).ilog2().min(61) + 1);
                along(window(range, Some(1 << bits)), self.rng.random())
            }
            // With no second draw to branch on, this is faster than `random_range`.
            _ => along(range, self.rng.random()),
        }
    }

    /// Draws a list of numbers with no rules, whose bounds need working out only once. False if this is not one.
    pub(super) fn plain_list(&mut self, repeat: &Repeat, count: i64) -> bool {
        let ([Element::Value(id)] | [Element::Value(id), Element::LineEnd]) = repeat.body[..] else {
            return false;
        };
        let declaration = &self.syntax.declarations[id];
        let range =
            (declaration.derived.floor.value(&self.store), declaration.derived.ceiling.value(&self.store));
        let is_free = declaration.rules.is_empty() && self.pins[id].is_none() && !declaration.is_size();
        let is_number = matches!(declaration.domain, Domain::Number { .. });
        if !is_free
            || !is_number
            || repeat.index.is_some()
            || !repeat.stretches.is_empty()
            || range.0 > range.1
            || self.style == Style::Half
            || self.sources[id].is_some()
            || self.own_style(id).is_some()
        {
            return false;
        }
        let (range, mut numbers) =
            (self.capped(id, range), std::mem::take(&mut self.store.series[id].numbers));
        numbers.extend((0..count).map(|record| {
            self.position = (record, count);
            self.in_style(id, range)
        }));
        self.store.current[id] = numbers.last().copied().unwrap_or(0);
        self.store.series[id].numbers = numbers;
        let record = &[Marker::Value(id as u16), Marker::LineEnd][..repeat.body.len()];
        let (markers, length) = (&mut self.store.markers, count as usize * record.len());
        let start = markers.len();
        markers.reserve(length + 2);
        markers.resize(start + length, record[0]);
        if let [_, line_end] = *record {
            markers[start..].chunks_mut(2).for_each(|record| record[1] = line_end);
        }
        true
    }
}
