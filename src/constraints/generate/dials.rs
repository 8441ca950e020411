//! Varies a request one variable at a time.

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
    /// How many dials there are, and how many settings each has.
    pub fn dials(&self) -> (usize, usize) {
        (self.variables().count(), STYLES.len() + 1)
    }

    /// `request` with each dial at its setting. At 0 a dial changes nothing.
    pub fn dialled(&self, mut request: InputRequest, settings: &[usize]) -> InputRequest {
        let has_other_sizes = self.variables().filter(|(_, it)| it.is_size()).count() > 1;
        for ((id, variable), &setting) in self.variables().zip(settings).filter(|(_, setting)| **setting > 0)
        {
            if variable.is_word() || !variable.is_size() {
                request.styles.push((id, STYLES[setting - 1]));
            } else if let Some(divisor) = DIVISORS.get(setting - 1).filter(|_| has_other_sizes) {
                request.caps.push((variable.size_name(), variable.derived.extent.1 / divisor));
            }
        }
        request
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
