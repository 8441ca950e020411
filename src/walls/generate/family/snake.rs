//! One corridor that runs to and fro. Thin walls offer a shortcut at every step, and thick ones none.

use super::corridor::{self, Lattice};
use super::{Family, Parameter, Parameters, Rng};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "snake",
    summary: "One corridor, to and fro along the rows",
    takes: &[Parameter::Thickness, Parameter::BreakAt],
    draw,
};

fn draw(size: Size, parameters: &Parameters, _: &mut Rng) -> Map {
    let lattice = Lattice::new(size, parameters.thickness.unwrap_or(2));
    let last = lattice.points.goal();
    let mut turns = Vec::new();
    for row in 0..=last.row {
        let ends = if row % 2 == 0 { [0, last.col] } else { [last.col, 0] };
        turns.extend(ends.map(|col| lattice.cell(Cell { row, col })));
    }
    if last.row % 2 == 1 {
        // The last lane would begin at the goal.
        turns.pop();
    }
    corridor::alone(size, &turns, parameters.break_at)
}
