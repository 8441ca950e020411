//! Draws a value from among those of an earlier list. Queries that are drawn afresh never find what they ask for.

use rand::RngExt;

use super::{Drawing, InputDrawer};
use crate::constraints::syntax::{Declaration, Domain, Id, Syntax};

/// In a narrower range, values come again by themselves.
const WIDE: u64 = 1000;

/// The earlier list whose values this one could have.
pub fn source(syntax: &Syntax, id: Id) -> Option<Id> {
    let own = &syntax.declarations[id];
    let is_apart = |other: &Declaration| other.path.last() != own.path.last() || other.branch != own.branch;
    let is_alike = |other: &Declaration| match (&own.domain, &other.domain) {
        (Domain::Word(a), Domain::Word(b)) => a.letters() == b.letters() && own.derived.extent.1 > 1,
        (Domain::Number { decimals: 0 }, Domain::Number { decimals: 0 }) => {
            own.derived.extent == other.derived.extent
                && own.derived.extent.1.abs_diff(own.derived.extent.0) > WIDE
        }
        _ => false,
    };
    let is_list = |it: &Declaration| {
        it.written
            && !syntax.is_once(it)
            && (it.is_word() || !it.is_size() && it.derived.position_in.is_none())
    };
    let mut earlier = syntax.declarations[..id].iter();
    is_list(own).then(|| earlier.position(|other| is_list(other) && is_apart(other) && is_alike(other)))?
}

impl<'a> InputDrawer<'a> {
    /// None where there is nothing to recall.
    pub(super) fn recall(&mut self, id: Id) -> Option<Drawing<'a>> {
        let source = self.sources[id].filter(|_| self.failures < 8)?;
        let (series, repeat) = (&self.store.series[source], *self.syntax.declarations[source].path.last()?);
        // Those of earlier tests are forgotten.
        let count =
            (self.syntax.repeats[repeat].count.value(&self.store).max(0) as usize).min(series.numbers.len());
        let at = series.numbers.len() - 1.max(self.rng.random_range(0..=count)).min(series.numbers.len());
        let number = *series.numbers.get(at)?;
        if !series.is_words {
            self.proposed[id] = Some(number);
            return None;
        }
        let word = series.word(at).to_vec();
        self.was_repaired = true;
        Some(self.finish_word(id, &word))
    }
}
