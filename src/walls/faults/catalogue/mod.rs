//! The list of faults: one file for each part of a solution.

mod breaking;
mod cost;
mod ending;
mod grid;
mod layers;
mod moves;
mod night;
mod order;
mod state;

use super::design::{Design, Step};
use super::shortcuts::Printing;
use super::{Fault, Mistake, Model, Scale};
use crate::messages::Message;
use crate::walls::grid::Rules;

/// For [`Variants::only`].
const ONE_WALL: &[Rules] = &[Rules::OneWall];
const BY_DAY: &[Rules] = &[Rules::OneWall, Rules::KWalls];

pub fn all(rules: Rules) -> Vec<Model> {
    build(rules, None)
}

/// The faults that outputs on small maps can tell apart, each made to `base`, and in its order of moves.
pub fn upon(rules: Rules, base: &Design) -> impl Iterator<Item = Model> + use<> {
    let models = build(rules, Some(base.clone())).into_iter();
    models.filter(|model| model.fault.recognisable && model.scale == Scale::Small)
}

fn build(rules: Rules, base: Option<Design>) -> Vec<Model> {
    let mut catalogue = Catalogue { rules, base, models: Vec::new() };
    for add in [state::add, breaking::add, ending::add, moves::add, order::add, grid::add, cost::add] {
        add(&mut catalogue);
    }
    if rules.header_has_k() {
        layers::add(&mut catalogue);
    }
    if rules.has_night() {
        night::add(&mut catalogue);
    }
    catalogue.models
}

impl Fault {
    /// The mistake and its cure.
    pub fn explanation(&self) -> Message {
        Message::new(self.message, Vec::new())
    }
}

struct Catalogue {
    rules: Rules,
    base: Option<Design>,
    models: Vec<Model>,
}

impl Catalogue {
    /// `message` is the id of its explanation.
    fn fault(&mut self, name: &'static str, message: &'static str) -> Variants<'_> {
        Variants {
            catalogue: self,
            applies: true,
            fault: Fault { name, message, recognisable: true },
            scale: Scale::Small,
        }
    }
}

/// Adds the variants of one fault.
struct Variants<'a> {
    catalogue: &'a mut Catalogue,
    applies: bool,
    fault: Fault,
    scale: Scale,
}

impl Variants<'_> {
    /// For a fault that shows only as a limit exceeded, as a crash on a large map, or on too few maps
    /// to be sure of.
    fn unrecognisable(&mut self) -> &mut Self {
        self.fault.recognisable = false;
        self
    }

    /// Keeps the variants that follow to some problems: in the others they are right, or mean nothing.
    fn only(&mut self, problems: &[Rules]) -> &mut Self {
        self.applies = problems.contains(&self.catalogue.rules);
        self
    }

    /// Sets the scale of the variants that follow; it starts as [`Scale::Small`].
    fn scale(&mut self, scale: Scale) -> &mut Self {
        self.scale = scale;
        self
    }

    fn add(&mut self, variant: impl ToString, mistake: Mistake) -> &mut Self {
        self.catalogue.models.extend(self.applies.then(|| Model {
            fault: self.fault,
            variant: variant.to_string(),
            scale: self.scale,
            mistake,
        }));
        self
    }

    fn printing(&mut self, variant: impl ToString, printing: Printing) -> &mut Self {
        self.add(variant, Mistake::Printing(printing))
    }

    /// The right search, with `change` made to it.
    fn search(&mut self, variant: impl ToString, change: impl FnOnce(&mut Design)) -> &mut Self {
        let mut design = self.catalogue.base.clone().unwrap_or_default();
        change(&mut design);
        self.add(variant, Mistake::Search(design))
    }

    /// The 24 orders of the four moves. The sequels have many faults of their own, and make do with four.
    fn orders(&self) -> String {
        if self.catalogue.rules.header_has_k() || self.catalogue.base.is_some() {
            "UDLR RLUD DRUL RDUL".into()
        } else {
            permutations("UDLR").join(" ")
        }
    }

    /// As [`Self::search`], once for each of [`Self::orders`].
    fn in_every_order(&mut self, variant: &str, change: impl Fn(&mut Design)) -> &mut Self {
        self.in_orders(variant, &self.orders(), change)
    }

    /// The same for a list of orders, one from each group that behaves alike.
    fn in_orders(&mut self, variant: &str, orders: &str, change: impl Fn(&mut Design)) -> &mut Self {
        if self.catalogue.base.is_some() {
            return self.search(variant, change);
        }
        for order in orders.split(' ') {
            self.search(format!("{variant}-{order}"), |design| {
                design.steps = Step::list(order);
                change(design);
            });
        }
        self
    }
}

pub(super) fn permutations(letters: &str) -> Vec<String> {
    if letters.len() == 1 {
        return vec![letters.to_owned()];
    }
    let starting_with = |first| {
        permutations(&letters.replace(first, "")).into_iter().map(move |rest| format!("{first}{rest}"))
    };
    letters.chars().flat_map(starting_with).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fault_is_explained() {
        for Model { fault, .. } in Rules::ALL.into_iter().flat_map(all) {
            assert!(fault.explanation().ends_with('.'), "{}", fault.message);
        }
    }
}
