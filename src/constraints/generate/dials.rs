//! Requests in which each variable has a style of its own: all at random, or changed one at a time.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::grids::{can_wind, is_map};
use super::suite::{can_recall, query_kinds, stream};
use super::{InputRequest, Style};
use crate::constraints::Constraints;
use crate::constraints::syntax::{Declaration, Domain, Id};

/// What the values of a variable can be set to, after the request's own style.
const STYLES: [Style; 7] = [
    Style::Maximum,
    Style::Minimum,
    Style::Equal,
    Style::Random,
    Style::Descending,
    Style::Ascending,
    Style::Sparse,
];
/// What a size can be divided by. With fewer vertices, for one, the same edges are more work.
const DIVISORS: [i64; 3] = [2, 10, 100];

impl Constraints {
    /// One of an endless list. What is hardest for a program is often one variable at its least, another at its most
    /// and a third in order, which no single style gives.
    pub fn mixture(&self, number: u64) -> InputRequest {
        use Style::*;
        let (syntax, mut rng) = (&self.syntax, stream(0, number));
        let mut shapes = vec![Random, Random, Random, Path, Path, Star, Dense, LongRanges, Tall, Wide];
        shapes.extend(query_kinds(syntax).into_iter().map(Only));
        let mut request =
            InputRequest::largest(rng.random(), shapes.choose(&mut rng).copied().unwrap_or_default());
        request.recalls = can_recall(syntax) && rng.random_ratio(1, 3);
        request.value_cap = [1, 2, 10, 1000].get(rng.random_range(0..16)).copied();
        let has_other_sizes = self.has_several_sizes();
        let longest =
            self.sizes().iter().filter(|size| size.is_count).map(|size| size.high).fold(1, i64::max);
        for (id, variable) in self.variables() {
            if variable.is_size() && has_other_sizes && rng.random_ratio(1, 5) {
                let divisor = DIVISORS[rng.random_range(0..DIVISORS.len())];
                request.caps.push((variable.size_name(), variable.derived.extent.1 / divisor));
            }
            if variable.is_size() && !variable.is_word() {
                continue;
            }
            let must_differ = syntax.must_differ(id);
            let styles =
                suited_styles(variable, !syntax.is_once(variable) || variable.is_word(), must_differ);
            // Without a style of its own, it takes its part in the shape.
            request.styles.extend(styles.choose(&mut rng).filter(|&&it| it != Random).map(|&it| (id, it)));
            let least = if must_differ { longest.saturating_mul(8) } else { 1 };
            let bits = least.ilog2()..variable.derived.extent.1.max(1).ilog2();
            if !variable.is_word()
                && variable.derived.end.is_none()
                && !bits.is_empty()
                && rng.random_ratio(1, 4)
            {
                request.caps.push((variable.size_name(), 1 << rng.random_range(bits)));
            }
        }
        request
    }

    /// How many dials there are, and how many settings each has.
    pub fn dials(&self) -> (usize, usize) {
        (self.variables().count(), STYLES.len() + 1)
    }

    /// `request` with each dial at its setting. At 0 a dial changes nothing.
    pub fn dialled(&self, mut request: InputRequest, settings: &[usize]) -> InputRequest {
        let has_other_sizes = self.has_several_sizes();
        for ((id, variable), &setting) in self.variables().zip(settings).filter(|(_, setting)| **setting > 0)
        {
            if variable.is_word() || !variable.is_size() {
                request.caps.retain(|(name, _)| variable.is_word() || *name != variable.size_name());
                request.styles.insert(0, (id, STYLES[setting - 1]));
            } else if let Some(divisor) = DIVISORS.get(setting - 1).filter(|_| has_other_sizes) {
                request.caps.push((variable.size_name(), variable.derived.extent.1 / divisor));
            }
        }
        request
    }

    fn has_several_sizes(&self) -> bool {
        self.variables().filter(|(_, it)| it.is_size()).count() > 1
    }

    fn variables(&self) -> impl Iterator<Item = (Id, &Declaration)> {
        let varies = |it: &Declaration| match it.domain {
            Domain::Word(_) | Domain::Huge { .. } => true,
            Domain::Number { .. } | Domain::Set(_) => it.written && it.derived.extent.0 < it.derived.extent.1,
            _ => false,
        };
        self.syntax.declarations.iter().enumerate().filter(move |(_, it)| varies(it))
    }
}

/// The likelier to make work come more than once.
fn suited_styles(variable: &Declaration, is_list: bool, must_differ: bool) -> Vec<Style> {
    use Style::*;
    if variable.derived.end.is_some() {
        return vec![Random, Ascending, Descending];
    }
    let [forwards, backwards] = [false, true].map(|is_inverted| Winding { is_inverted });
    let groups: [(bool, &[Style]); 8] = [
        (true, &[Random, Random]),
        (is_list, &[Ascending, Descending, NearlySorted]),
        (is_list && !variable.is_word(), &[Multiples]),
        (!must_differ, &[Maximum, Maximum, Minimum, Minimum, Equal, Magnitudes]),
        (!is_list && variable.derived.extent.1 > 1 << 20, &[NearPowers, NearPowers, NearPowers, NearPowers]),
        (is_list && !must_differ, &[TwoValues, Periodic, Skewed, Extremes]),
        (can_wind(variable), &[forwards, forwards, backwards, backwards]),
        (is_map(variable), &[Sparse, Sparse, Sealed, Skewed, Skewed]),
    ];
    groups.into_iter().filter(|(suits, _)| *suits).flat_map(|(_, styles)| styles).copied().collect()
}
