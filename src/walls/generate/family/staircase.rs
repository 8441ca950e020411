//! A snake along the diagonals. It is far longer than one along the rows: two diagonals of corridor
//! need only one of wall beside them, so it covers two thirds of the map.

use super::{Family, Parameter, Parameters, Rng};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "staircase",
    summary: "One corridor, to and fro along the diagonals: the longest routes",
    takes: &[Parameter::Thickness],
    draw,
};

fn draw(size: Size, parameters: &Parameters, _: &mut Rng) -> Map {
    let period = parameters.thickness.unwrap_or(2) + 2;
    let goal = size.goal();
    let diagonals: Vec<bool> = (0..=goal.row + goal.col).map(|diagonal| diagonal % period >= 2).collect();
    let mut map = Map::from_fn(size, |cell| diagonals[cell.row + cell.col]);
    // Each wall is open at one end, and the next wall at the other.
    for diagonal in (0..diagonals.len()).filter(|&diagonal| diagonals[diagonal]) {
        let row = if (diagonal / period).is_multiple_of(2) {
            diagonal.saturating_sub(goal.col)
        } else {
            diagonal.min(goal.row)
        };
        map.set_wall(Cell { row, col: diagonal - row }, false);
    }
    map
}
