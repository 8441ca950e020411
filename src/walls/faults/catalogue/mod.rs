//! The list of faults: one file for each part of a solution.

mod breaking;
mod cost;
mod ending;
mod grid;
mod moves;
mod order;
mod state;

use super::design::{Design, Step};
use super::shortcuts::Printing;
use super::{Fault, Mistake, Model, Scale};

pub fn all() -> Vec<Model> {
    let mut catalogue = Catalogue(Vec::new());
    for add in [state::add, breaking::add, ending::add, moves::add, order::add, grid::add, cost::add] {
        add(&mut catalogue);
    }
    catalogue.0
}

struct Catalogue(Vec<Model>);

impl Catalogue {
    fn fault(&mut self, name: &'static str, message: &'static str) -> Variants<'_> {
        Variants {
            models: &mut self.0,
            fault: Fault { name, message, recognisable: true },
            scale: Scale::Small,
        }
    }
}

/// Adds the variants of one fault.
struct Variants<'a> {
    models: &'a mut Vec<Model>,
    fault: Fault,
    scale: Scale,
}

impl Variants<'_> {
    /// For a fault that shows only as a limit exceeded, or as a crash on a large map.
    fn unrecognisable(&mut self) -> &mut Self {
        self.fault.recognisable = false;
        self
    }

    /// Sets the scale of the variants that follow; it starts as [`Scale::Small`].
    fn scale(&mut self, scale: Scale) -> &mut Self {
        self.scale = scale;
        self
    }

    fn add(&mut self, variant: impl ToString, mistake: Mistake) -> &mut Self {
        self.models.push(Model {
            fault: self.fault,
            variant: variant.to_string(),
            scale: self.scale,
            mistake,
        });
        self
    }

    fn printing(&mut self, variant: impl ToString, printing: Printing) -> &mut Self {
        self.add(variant, Mistake::Printing(printing))
    }

    /// The right search, with `change` made to it.
    fn search(&mut self, variant: impl ToString, change: impl FnOnce(&mut Design)) -> &mut Self {
        let mut design = Design::default();
        change(&mut design);
        self.add(variant, Mistake::Search(design))
    }

    /// As [`Self::search`], once for each of the 24 orders of the four moves.
    fn in_every_order(&mut self, variant: &str, change: impl Fn(&mut Design)) -> &mut Self {
        self.in_orders(variant, &permutations("UDLR").join(" "), change)
    }

    /// The same for a list of orders, one from each group that behaves alike.
    fn in_orders(&mut self, variant: &str, orders: &str, change: impl Fn(&mut Design)) -> &mut Self {
        for order in orders.split(' ') {
            self.search(format!("{variant}-{order}"), |design| {
                design.steps = Step::list(order);
                change(design);
            });
        }
        self
    }
}

fn permutations(letters: &str) -> Vec<String> {
    if letters.len() == 1 {
        return vec![letters.to_owned()];
    }
    let starting_with = |first| {
        permutations(&letters.replace(first, "")).into_iter().map(move |rest| format!("{first}{rest}"))
    };
    letters.chars().flat_map(starting_with).collect()
}
