//! One corridor that winds in to the centre and out again, so every move is needed many times.

use super::corridor::{self, Lattice};
use super::{Family, Parameter, Parameters, Rng};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "spiral",
    summary: "One corridor, in to the centre and out again",
    takes: &[Parameter::Thickness, Parameter::BreakAt],
    draw,
};

fn draw(size: Size, parameters: &Parameters, _: &mut Rng) -> Map {
    let lattice = Lattice::new(size, parameters.thickness.unwrap_or(2));
    let (mut inward, mut outward) = (Vec::new(), Vec::new());
    // Each ring of the lattice is split between the way in and the way out. What is left is the same
    // task on a smaller lattice, with entry and exit exchanged.
    let (mut entry, mut exit) = (Cell::START, lattice.points.goal());
    let closer = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    while entry.row.abs_diff(exit.row) >= 2 && entry.col.abs_diff(exit.col) >= 2 {
        let inner_entry = Cell { row: closer(exit.row, entry.row), col: closer(exit.col, entry.col) };
        let inner_exit = Cell { row: closer(entry.row, exit.row), col: closer(entry.col, exit.col) };
        inward.extend([entry, Cell { col: exit.col, ..entry }, Cell { col: exit.col, ..inner_entry }]);
        outward.extend([exit, Cell { col: entry.col, ..exit }, Cell { col: entry.col, ..inner_exit }]);
        (entry, exit) = (inner_entry, inner_exit);
    }
    let centre = [entry, Cell { row: entry.row, col: exit.col }, exit];
    let points = inward.into_iter().chain(centre).chain(outward.into_iter().rev());
    corridor::alone(size, &points.map(|point| lattice.cell(point)).collect::<Vec<_>>(), parameters.break_at)
}
