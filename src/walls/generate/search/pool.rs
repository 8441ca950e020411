//! The maps that climbs start from, and which models each of them kills.

use std::ops::RangeInclusive;
use std::ptr;

use super::Phase;
use super::need::View;
use crate::random::{Rng, Share};
use crate::walls::faults::{Model, Scale, models, witnesses};
use crate::walls::generate::family::{Corners, Family, Parameters};
use crate::walls::grid::{Puzzle, Rules, Size};

pub(super) struct Population {
    puzzles: Vec<Puzzle>,
    killers: Vec<(&'static Model, Vec<usize>)>,
}

impl Population {
    /// Maps of the families, the cases chosen so far, and each model's smallest known killer.
    pub fn new(rules: Rules, phase: &Phase, taken: &[Puzzle], rng: &mut Rng) -> Self {
        let models = models(rules).iter().filter(|model| model.scale() == phase.scale);
        let mut pool =
            Self { puzzles: Vec::new(), killers: models.map(|model| (model, Vec::new())).collect() };
        (0..phase.pool).for_each(|_| pool.add(draw(rules, &phase.sides, rng)));
        if phase.scale == Scale::Small {
            let known = taken
                .iter()
                .chain(witnesses(rules).iter().map(|witness| &witness.puzzle))
                .filter(|puzzle| phase.fits(puzzle));
            known.for_each(|puzzle| pool.add_every_view(puzzle));
        }
        pool
    }

    pub fn add_every_view(&mut self, puzzle: &Puzzle) {
        View::ALL.into_iter().for_each(|view| self.add(view.of(puzzle)));
    }

    fn add(&mut self, puzzle: Puzzle) {
        let answer = puzzle.answer();
        for (_, killers) in self.killers.iter_mut().filter(|(model, _)| model.errs_on(&puzzle, answer)) {
            killers.push(self.puzzles.len());
        }
        self.puzzles.push(puzzle);
    }

    pub fn killers(&self, model: &Model) -> impl Iterator<Item = &Puzzle> {
        let found = self.killers.iter().find(|(other, _)| ptr::eq(*other, model));
        found.into_iter().flat_map(|(_, indices)| indices).map(|&index| &self.puzzles[index])
    }
}

fn draw(rules: Rules, sides: &RangeInclusive<usize>, rng: &mut Rng) -> Puzzle {
    let size = Size::clamped(rng.within(sides), rng.within(sides));
    let family = rng.pick(Family::useful_for(rules));
    let parameters = Parameters {
        breaks: rng.within(&(1..=rules.max_breaks().into())) as u8,
        density: Some(rng.share(&(Share::percent(0)..=Share::percent(60)))),
        thickness: Some(rng.within(&(1..=2))),
        break_at: rng
            .chance(Share::percent(50))
            .then(|| rng.share(&(Share::percent(0)..=Share::percent(100)))),
        corners: Corners { seal_goal: usize::from(rng.chance(Share::percent(20))), ..Corners::default() },
    };
    View::ALL[rng.below(View::ALL.len())]
        .of(&rules.puzzle(parameters.breaks, family.draw(size, &parameters, rng)))
}
