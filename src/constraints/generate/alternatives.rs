//! Chooses the kind of each query.

use rand::RngExt;

use super::{InputDrawer, Style};
use crate::constraints::expr::{Aggregate, Expr, Op};
use crate::constraints::syntax::{Domain, Element};

impl InputDrawer<'_> {
    pub(super) fn alternative(&mut self, alternatives: &[Vec<Element>]) -> usize {
        let (record, records) = self.position;
        let wish = match self.style {
            // The rest then work on what those have built up.
            Style::Only(only) if 4 * record < 3 * records => only.min(alternatives.len() - 1),
            _ => self.rng.random_range(0..alternatives.len()),
        };
        let owed = |index: usize| self.still_owed(&alternatives[index]);
        let all_owed = (0..alternatives.len()).filter_map(owed).fold(0, i64::saturating_add);
        let has_room = |&index: &usize| owed(index).map_or(all_owed < records - record, |owed| owed > 0);
        let chosen = (wish..alternatives.len()).chain(0..wish).find(has_room).unwrap_or(wish);
        // An earlier alternative may take the start of this one for itself.
        self.was_repaired |= chosen > 0 && !self.starts_with_own_keyword(alternatives, chosen);
        chosen
    }

    /// How many more records must take this alternative, under a condition such as `count(x)==m`.
    fn still_owed(&self, alternative: &[Element]) -> Option<i64> {
        self.syntax.requirements.iter().find_map(|requirement| {
            let (a, Op::Equal, b) = requirement.demand.comparison()? else { return None };
            let ((&Expr::Fold(Aggregate::Values, of), wanted) | (wanted, &Expr::Fold(Aggregate::Values, of))) =
                (a, b)
            else {
                return None;
            };
            let is_own = alternative.iter().any(|it| matches!(it, Element::Value(id) if *id == of.id));
            is_own.then(|| wanted.value(&self.store).saturating_sub(self.store.range(of).len() as i64))
        })
    }

    fn starts_with_own_keyword(&self, alternatives: &[Vec<Element>], chosen: usize) -> bool {
        let keyword = |alternative: &[Element]| match alternative.first() {
            Some(&Element::Value(id))
                if matches!(self.syntax.declarations[id].domain, Domain::Keyword(_)) =>
            {
                Some(&self.syntax.declarations[id].source.text)
            }
            _ => None,
        };
        let own = keyword(&alternatives[chosen]);
        own.is_some()
            && alternatives[..chosen]
                .iter()
                .all(|other| keyword(other).is_some_and(|other| Some(other) != own))
    }
}
