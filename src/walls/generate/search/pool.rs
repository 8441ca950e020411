//! The maps that climbs start from, and which models each of them kills.

use std::ops::RangeInclusive;
use std::ptr;

use super::Phase;
use super::need::View;
use crate::random::{Rng, Share};
use crate::walls::faults::{Model, Scale, models, witnesses};
use crate::walls::generate::family::{Corners, Family, Parameters};

use crate::walls::grid::{Map, Size, solve};

pub(super) struct Population {
    maps: Vec<Map>,
    killers: Vec<(&'static Model, Vec<usize>)>,
}

impl Population {
    /// Maps of the families, the cases chosen so far, and each model's smallest known killer.
    pub fn new(phase: &Phase, taken: &[Map], rng: &mut Rng) -> Self {
        let models = models().iter().filter(|model| model.scale() == phase.scale);
        let mut pool = Self { maps: Vec::new(), killers: models.map(|model| (model, Vec::new())).collect() };
        (0..phase.pool).for_each(|_| pool.add(draw(&phase.sides, rng)));
        if phase.scale == Scale::Small {
            let known = taken
                .iter()
                .chain(witnesses().iter().map(|witness| &witness.map))
                .filter(|map| phase.fits(map));
            known.for_each(|map| pool.add_every_view(map));
        }
        pool
    }

    pub fn add_every_view(&mut self, map: &Map) {
        View::ALL.into_iter().for_each(|view| self.add(view.of(map)));
    }

    fn add(&mut self, map: Map) {
        let answer = solve(&map);
        for (_, killers) in self.killers.iter_mut().filter(|(model, _)| model.errs_on(&map, answer)) {
            killers.push(self.maps.len());
        }
        self.maps.push(map);
    }

    pub fn killers(&self, model: &Model) -> impl Iterator<Item = &Map> {
        let found = self.killers.iter().find(|(other, _)| ptr::eq(*other, model));
        found.into_iter().flat_map(|(_, indices)| indices).map(|&index| &self.maps[index])
    }
}

fn draw(sides: &RangeInclusive<usize>, rng: &mut Rng) -> Map {
    let size = Size::clamped(rng.within(sides), rng.within(sides));
    let family = &Family::all()[rng.below(Family::all().len())];
    let parameters = Parameters {
        density: Some(rng.share(&(Share::percent(0)..=Share::percent(60)))),
        thickness: Some(rng.within(&(1..=2))),
        break_at: rng
            .chance(Share::percent(50))
            .then(|| rng.share(&(Share::percent(0)..=Share::percent(100)))),
        corners: Corners { seal_goal: usize::from(rng.chance(Share::percent(20))), ..Corners::default() },
    };
    View::ALL[rng.below(View::ALL.len())].of(&family.draw(size, &parameters, rng))
}
