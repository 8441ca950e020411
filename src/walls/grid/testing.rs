//! Maps for tests.

use proptest::prelude::*;

pub use crate::testing::seeded;

pub use super::edit::every_map;
use super::{MAX_BREAKS, Map, Mode, Puzzle, Rules, Size, parse};

/// The map whose rows are separated by `/`.
pub fn map(rows: &str) -> Map {
    parse(rows.replace('/', "\n").as_bytes(), Mode::Lenient).unwrap()
}

/// Random maps, from empty to mostly walls.
pub fn any_map(max_side: usize) -> impl Strategy<Value = Map> {
    maps(max_side, 0.6)
}

/// Random inputs of all three problems. More breaks call for more walls.
pub fn any_puzzle(max_side: usize) -> impl Strategy<Value = Puzzle> {
    (proptest::sample::select(&Rules::ALL), 1..=MAX_BREAKS, maps(max_side, 0.9))
        .prop_map(|(rules, breaks, map)| rules.puzzle(breaks.min(rules.max_breaks()), map))
}

fn maps(max_side: usize, max_density: f64) -> impl Strategy<Value = Map> {
    (1..=max_side, 1..=max_side, 0.0..max_density).prop_flat_map(|(rows, cols, density)| {
        let size = Size::clamped(rows, cols);
        proptest::collection::vec(proptest::bool::weighted(density), size.area())
            .prop_map(move |walls| Map::from_walls(size, walls))
    })
}
