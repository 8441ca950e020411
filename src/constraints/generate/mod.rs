//! Draws an input. A record that cannot be finished is drawn again with wider caps, and so in the end is the input.

mod alternatives;
mod dials;
mod fit;
mod grids;
mod numbers;
mod plans;
mod recall;
mod repair;
mod request;
mod suite;
mod words;

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
pub use request::{Generated, InputRequest, Style, Ungenerated};
pub use suite::{CaseSize, PlannedCase, candidate, suite};

use super::read::read;
use super::store::{Marker, Store};
use super::syntax::{Domain, Element, Excerpt, Id, Syntax};
use super::{BYTE_BUDGET, Constraints, SizeVariable};
use plans::Proposals;

const ATTEMPTS: u32 = 60;
/// Attempts stop once they have drawn or thrown away this many values together.
const MOST_WORK: usize = 6_000_000;
const RECORD_ATTEMPTS: u32 = 24;
/// Finding the last free word of a small set takes many draws.
const DISTINCT_ATTEMPTS: u32 = 600;

/// The part of the constraints that could not be met, or None if the input grew too large.
struct Stuck<'a>(Option<&'a Excerpt>);

type Drawing<'a> = Result<(), Stuck<'a>>;

struct InputDrawer<'a> {
    syntax: &'a Syntax,
    request: &'a InputRequest,
    pins: &'a [Option<i64>],
    caps: &'a [i64],
    rng: ChaCha8Rng,
    store: Store,
    /// The request's, until something fails.
    style: Style,
    /// How often the input and the records around this value have failed. Caps widen with it.
    failures: u32,
    /// How often the whole input has.
    attempt: u32,
    /// Values thrown away, and values tried in a search.
    waste: usize,
    word_bytes: usize,
    /// The number of the innermost record, and how many there are.
    position: (i64, i64),
    /// The same of the record around that.
    row: (i64, i64),
    /// For each variable, what decides its favourite values.
    tastes: Vec<[u64; 4]>,
    /// For each variable, how many values or characters have been drawn as sparse.
    cells: Vec<i64>,
    /// For each variable, a value cap that leaves room for distinct values.
    value_caps: Vec<Option<i64>>,
    proposed: Vec<Option<i64>>,
    /// For each variable, the one whose values it recalls.
    sources: Vec<Option<Id>>,
    /// By repeat.
    proposals: Vec<Proposals>,
    /// By requirement: the hashes of the records so far.
    seen: Vec<HashSet<u64>>,
    /// A repair may break a bound or another condition, so the result must be read.
    was_repaired: bool,
}

pub fn generate(syntax: &Syntax, request: &InputRequest) -> Result<Generated, Ungenerated> {
    let pin =
        |declaration: &super::syntax::Declaration| request::lookup(&request.pins, &declaration.size_name());
    let pins: Vec<Option<i64>> = syntax.declarations.iter().map(pin).collect();
    let (mut budget, mut work, mut obstacle) = (request.bytes.unwrap_or(BYTE_BUDGET) as f64, 0, None);
    let mut fit = fit::fit(syntax, request, &pins, budget).ok_or(Ungenerated::TooLarge)?;
    for attempt in 0..ATTEMPTS {
        let mut drawer = InputDrawer::new(syntax, request, &pins, &fit.caps, attempt);
        let drawn = drawer.elements(&syntax.body);
        work += drawer.waste + drawer.store.markers.len() / 2 + drawer.word_bytes / 8;
        let input = drawn.map(|()| drawer.store.render(syntax));
        match input {
            Ok(input) if input.len() <= BYTE_BUDGET => {
                if !drawer.was_repaired || read(syntax, &input).is_ok() {
                    return Ok(Generated {
                        input,
                        short_sizes: short_sizes(syntax, &drawer.store, &fit.targets),
                    });
                }
                obstacle = syntax
                    .requirements
                    .last()
                    .map(|last| &last.source)
                    .or(obstacle)
                    .or(Some(&syntax.declarations[0].source));
            }
            Ok(_) | Err(Stuck(None)) => {
                (budget, obstacle) = (budget * 0.7, None);
                work = work.min(MOST_WORK * attempt as usize / 2);
                fit = fit::fit(syntax, request, &pins, budget).ok_or(Ungenerated::TooLarge)?;
            }
            Err(Stuck(part)) => obstacle = part,
        }
        if work > MOST_WORK {
            break;
        }
    }
    let unmet = |part: &Excerpt| Ungenerated::Unmet {
        offset: part.offset,
        part: crate::text::shorten(&part.text, 60),
    };
    Err(obstacle.map_or(Ungenerated::TooLarge, unmet))
}

impl Constraints {
    /// [`Self::sizes`], each no higher than the other constraints let it be, as with distinct values from a small set.
    pub fn reachable_sizes(&self) -> Vec<SizeVariable> {
        let (declarations, request) = (&self.syntax.declarations, InputRequest::largest(0, Style::Random));
        let fit = fit::fit(&self.syntax, &request, &vec![None; declarations.len()], BYTE_BUDGET as f64);
        let reachable = |size: SizeVariable| {
            let id = declarations.iter().position(|each| each.is_size() && each.size_name() == size.name);
            let high = fit.as_ref().zip(id).map_or(size.high, |(fit, id)| fit.targets[id].min(size.high));
            SizeVariable { high, ..size }
        };
        self.sizes().into_iter().map(reachable).collect()
    }
}

fn short_sizes(syntax: &Syntax, store: &Store, targets: &[i64]) -> Vec<String> {
    let is_short = |id: Id| (store.highest(id).unwrap_or(0) as f64) < 0.9 * targets[id] as f64;
    let sizes = syntax
        .declarations
        .iter()
        .enumerate()
        .filter(|(id, declaration)| declaration.is_size() && is_short(*id));
    sizes.map(|(_, declaration)| declaration.size_name()).collect()
}

impl<'a> InputDrawer<'a> {
    fn new(
        syntax: &'a Syntax,
        request: &'a InputRequest,
        pins: &'a [Option<i64>],
        caps: &'a [i64],
        attempt: u32,
    ) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(request.seed);
        rng.set_stream(attempt.into());
        let tastes = syntax.declarations.iter().map(|_| [(); 4].map(|()| rng.random())).collect();
        Self {
            syntax,
            request,
            pins,
            caps,
            rng,
            store: Store::new(syntax),
            style: if attempt < 2 || !request.style.shapes_values() { request.style } else { Style::Random },
            failures: 0,
            attempt,
            waste: 0,
            word_bytes: 0,
            position: (0, 1),
            row: (0, 1),
            tastes,
            cells: vec![0; pins.len()],
            value_caps: vec![request.value_cap; pins.len()],
            proposed: vec![None; pins.len()],
            sources: (0..pins.len()).map(|id| request.recalls.then(|| recall::source(syntax, id))?).collect(),
            proposals: syntax.repeats.iter().map(|_| Proposals::default()).collect(),
            seen: vec![HashSet::new(); syntax.requirements.len()],
            was_repaired: false,
        }
    }

    fn elements(&mut self, elements: &'a [Element]) -> Drawing<'a> {
        for element in elements {
            match element {
                Element::Value(id) => self.value(*id)?,
                Element::LineEnd => self.store.markers.push(Marker::LineEnd),
                Element::Repeat(repeat) => self.repeat(*repeat)?,
                Element::Either(alternatives) => {
                    let chosen = self.alternative(alternatives);
                    self.elements(&alternatives[chosen])?;
                }
                Element::Require(index) => self.require(&self.syntax.requirements[*index])?,
            }
        }
        Ok(())
    }

    fn value(&mut self, id: Id) -> Drawing<'a> {
        if let Some(recalled) = self.recall(id) {
            return recalled;
        }
        let Some(own) = self.own_style(id) else { return self.fresh_value(id) };
        let usual = std::mem::replace(&mut self.style, own);
        let drawn = self.fresh_value(id);
        self.style = usual;
        drawn
    }

    /// Like any style, it gives way once something has failed.
    fn own_style(&self, id: Id) -> Option<Style> {
        let own = self.request.styles.iter().find(|(variable, _)| *variable == id);
        own.filter(|_| self.failures == 0 && self.attempt < 2).map(|(_, style)| *style)
    }

    fn fresh_value(&mut self, id: Id) -> Drawing<'a> {
        match &self.syntax.declarations[id].domain {
            Domain::Keyword(word) => self.store.push_word(id, word.as_bytes()),
            Domain::Term(term) => self.store.push(id, term.value(&self.store)),
            Domain::Word(pattern) => self.word(id, pattern)?,
            Domain::Huge { low, high } => self.huge(id, low, high)?,
            _ => {
                let number = self.number(id)?;
                self.store.push(id, number);
            }
        }
        Ok(())
    }

    fn repeat(&mut self, index: usize) -> Drawing<'a> {
        let repeat = &self.syntax.repeats[index];
        if let Some(count) = repeat.open {
            self.value(count)?;
            // With no sentinel, reading may take what follows for more records.
            self.was_repaired |= repeat.sentinel.is_none();
        }
        let (count, outer_position) = (repeat.count.value(&self.store).max(0), self.position);
        if count as usize > BYTE_BUDGET {
            return Err(Stuck(None));
        }
        self.store.markers.push(Marker::Open(index as u16));
        let (unique, outer_row) = (self.plan(index, count), std::mem::replace(&mut self.row, outer_position));
        let is_plain = unique.is_empty() && repeat.sentinel.is_none() && self.proposals[index].is_empty();
        if !(is_plain && self.plain_list(repeat, count)) {
            for record in 0..count {
                self.position = (record, count);
                self.record(index, &unique)?;
                self.store.markers.push(Marker::Next);
                if self.store.markers.len() > 3 * BYTE_BUDGET {
                    return Err(Stuck(None));
                }
            }
        }
        self.store.markers.push(Marker::Close);
        (self.position, self.row) = (outer_position, outer_row);
        if self.store.markers.len() > 3 * BYTE_BUDGET { Err(Stuck(None)) } else { Ok(()) }
    }

    /// `unique` are the requirements that forbid a record to repeat another.
    fn record(&mut self, index: usize, unique: &[usize]) -> Drawing<'a> {
        let (repeat, start) = (&self.syntax.repeats[index], self.store.markers.len());
        let (style, failures, position, word_bytes) =
            (self.style, self.failures, self.position, self.word_bytes);
        let mut attempts = 0;
        let drawn = loop {
            self.store.begin(self.syntax, index, position.0);
            let was_proposed = self.proposals[index].propose(&mut self.proposed);
            let drawn = self.elements(&repeat.body).and_then(|()| self.admit(index, start, unique));
            let Err(Stuck(Some(_))) = drawn else { break drawn };
            self.waste += 1 + self.store.markers.len() - start + (self.word_bytes - word_bytes) / 8;
            self.store.roll_back(start);
            (self.position, self.word_bytes) = (position, word_bytes);
            attempts += u32::from(!was_proposed);
            let most = if unique.is_empty() { RECORD_ATTEMPTS } else { DISTINCT_ATTEMPTS };
            if attempts > most || self.waste > 50_000 + 8 * start {
                break drawn;
            }
            self.failures = failures + attempts;
            if style.shapes_values() || matches!(style, Style::Only(_)) {
                self.style = Style::Random;
            }
        };
        (self.style, self.failures) = (style, failures);
        drawn
    }

    /// Refuses a record that reads as the sentinel, or that repeats another.
    fn admit(&mut self, index: usize, start: usize, unique: &[usize]) -> Drawing<'a> {
        let repeat = &self.syntax.repeats[index];
        if let (Some(sentinel), Some(count)) = (&repeat.sentinel, repeat.open) {
            let line = self.store.first_line(
                self.syntax,
                start,
                sentinel.split(' ').count() + usize::from(!repeat.inline),
            );
            if line == sentinel.as_bytes() {
                return Err(Stuck(Some(&self.syntax.declarations[count].source)));
            }
            self.was_repaired |= repeat.inline && sentinel.contains(' ');
        }
        let keys = |&index: &usize| {
            let of = self.syntax.requirements[index].of.iter().map(|of| &self.store.series[of.id]);
            let codes = of.filter_map(|series| Some(series.code(series.numbers.len().checked_sub(1)?)));
            (index, codes.fold(0, |hash, code| crate::text::fingerprint((hash, code))))
        };
        let keys: Vec<(usize, u64)> = unique.iter().map(keys).collect();
        if let Some(&(index, _)) = keys.iter().find(|(index, key)| self.seen[*index].contains(key)) {
            return Err(Stuck(Some(&self.syntax.requirements[index].source)));
        }
        for (index, key) in keys {
            self.seen[index].insert(key);
        }
        Ok(())
    }

    /// A cap, doubled for every few failures.
    fn widened(&self, cap: i64) -> i64 {
        match (self.attempt + self.failures) / 3 {
            0 => cap,
            doublings => cap.max(1).saturating_mul(1 << doublings.min(40)),
        }
    }
}
