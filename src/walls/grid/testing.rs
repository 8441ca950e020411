//! Maps for tests.

use proptest::prelude::*;

pub use crate::testing::seeded;

pub use super::edit::every_map;
use super::{Map, Mode, Size, parse};

/// The map whose rows are separated by `/`.
pub fn map(rows: &str) -> Map {
    parse(rows.replace('/', "\n").as_bytes(), Mode::Lenient).unwrap()
}

/// Random maps, from empty to mostly walls.
pub fn any_map(max_side: usize) -> impl Strategy<Value = Map> {
    (1..=max_side, 1..=max_side, 0.0..0.6).prop_flat_map(|(rows, cols, density)| {
        let size = Size::clamped(rows, cols);
        proptest::collection::vec(proptest::bool::weighted(density), size.area())
            .prop_map(move |walls| Map::from_walls(size, walls))
    })
}
