//! The maps that the fuzzer tries, in order: the tiniest, then the witnesses of known faults, then
//! drawn maps of growing size, between which the remaining tiny maps take turns.

pub mod draw;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use crate::random::Rng;

use crate::walls::faults::{Witness, witness_maps, witnesses};
use crate::walls::grid::edit::{every_map, sizes_up_to};
use crate::walls::grid::{Answer, MAX_SIDE, Map, Size, solve};

/// Every map of up to this many cells opens the run.
const OPENING_AREA: usize = 4;

/// Every map of up to this many cells comes in time, other than long single rows and columns.
const EXHAUSTED_AREA: usize = 16;
const LONGEST_EXHAUSTED_LINE: usize = 8;

/// One map in this many is the next of those.
const EXHAUSTIVE_PERIOD: u64 = 4;

/// One drawn map in `rarity` has sides of up to `side`, once a quarter of that many have been tried.
/// A run takes time in proportion to the area, so this keeps any one tier from using up the budget.
struct Tier {
    side: usize,
    rarity: u32,
}

const TIERS: [Tier; 4] = [
    Tier { side: MAX_SIDE, rarity: 2500 },
    Tier { side: 400, rarity: 500 },
    Tier { side: 120, rarity: 60 },
    Tier { side: 30, rarity: 8 },
];

/// The longest side of all other drawn maps.
const USUAL_SIDE: usize = 10;

pub struct MapSequence {
    seed: u64,
    max_size: usize,
    opening: Vec<Map>,
    exhausted: Vec<Size>,
    witnesses: Vec<&'static Witness>,
}

impl MapSequence {
    /// No side of any map will be longer than `max_size`.
    pub fn new(seed: u64, max_size: usize) -> Self {
        let max_size = max_size.clamp(1, MAX_SIDE);
        let fits = |size: Size| size.rows().max(size.cols()) <= max_size;
        let witnesses: Vec<_> = witnesses().iter().filter(|witness| fits(witness.map.size())).collect();
        let mut seen = HashSet::new();
        let opening = every_map(OPENING_AREA)
            .chain(witness_maps())
            .filter(|map| fits(map.size()) && seen.insert(map.clone()))
            .collect();
        let is_long_line =
            |size: Size| size.rows().min(size.cols()) == 1 && size.area() > LONGEST_EXHAUSTED_LINE;
        let exhausted = sizes_up_to(EXHAUSTED_AREA)
            .filter(|&size| size.area() > OPENING_AREA && fits(size) && !is_long_line(size))
            .collect();
        Self { seed, max_size, opening, exhausted, witnesses }
    }

    /// An index below which every possible map has appeared, if `max_size` allows so few.
    pub fn end(&self) -> Option<u64> {
        let exhausted: u64 = self.exhausted.iter().map(|size| size.map_count()).sum();
        (self.max_size.pow(2) <= EXHAUSTED_AREA)
            .then(|| self.opening.len() as u64 + exhausted * EXHAUSTIVE_PERIOD)
    }

    /// Depends on nothing but the seed, `max_size` and `index`. Different indices can give one map.
    pub fn map(&self, index: u64) -> Map {
        let Some(turn) = index.checked_sub(self.opening.len() as u64) else {
            return self.opening[index as usize].clone();
        };
        if turn % EXHAUSTIVE_PERIOD == 0
            && let Some(map) = self.exhaustive(turn / EXHAUSTIVE_PERIOD)
        {
            return map;
        }
        let mut rng = Rng::new(self.seed, index);
        match TIERS.iter().find(|tier| index >= u64::from(tier.rarity / 4) && rng.one_in(tier.rarity)) {
            Some(tier) if self.max_size > USUAL_SIDE => self.large(&mut rng, tier.side.min(self.max_size)),
            _ => self.small(&mut rng, USUAL_SIDE.min(self.max_size)),
        }
    }

    fn exhaustive(&self, mut number: u64) -> Option<Map> {
        for size in &self.exhausted {
            match number.checked_sub(size.map_count()) {
                Some(rest) => number = rest,
                None => return Some(size.numbered_map(number)),
            }
        }
        None
    }

    fn small(&self, rng: &mut Rng, side: usize) -> Map {
        let size = draw::size(rng, side);
        let map = match rng.below(20) {
            // Unfiltered, so that no fault is missed for being unlike the models.
            0..3 => draw::random(rng, size),
            3..6 => draw::structured(rng, size),
            6..10 => {
                let map = draw::random(rng, size);
                draw::lengthened(rng, map, 24)
            }
            10..14 => {
                let Witness { map, .. } = rng.pick(&self.witnesses);
                let grown = draw::mutated(rng, map, side, |mutant| solve(mutant) != Answer::Unreachable);
                draw::lengthened(rng, grown, 12)
            }
            _ => {
                let Witness { map, model } = rng.pick(&self.witnesses);
                draw::mutated(rng, map, side, |map| model.errs_on(map, solve(map)))
            }
        };
        draw::turned(rng, map)
    }

    fn large(&self, rng: &mut Rng, side: usize) -> Map {
        // Arrays that are too small show only at the limit itself.
        let size =
            if rng.one_in(3) { Size::clamped(side, side - rng.below(2)) } else { draw::size(rng, side) };
        let map = match rng.below(20) {
            0..3 => draw::random(rng, size),
            3..5 => draw::winding(rng, size),
            5..14 => draw::structured(rng, size),
            14..16 => {
                let line = Size::clamped(1 + rng.below(4), size.cols());
                draw::structured(rng, line)
            }
            _ => {
                let small = self.small(rng, USUAL_SIDE.min(side));
                draw::stretched(rng, small, size)
            }
        };
        draw::turned(rng, map)
    }
}
