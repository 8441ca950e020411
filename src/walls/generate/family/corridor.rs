//! What the families with one-cell corridors share: where corridors run, digging them, blocking them.

use super::Share;
use crate::walls::grid::{Cell, Map, Size};

/// The points at which corridors may turn, spaced to leave walls of a given thickness between them.
/// The start and the goal are always among them, so the last wall takes up any spare cells.
pub(super) struct Lattice {
    /// The number of points each way.
    pub points: Size,
    pitch: usize,
    goal: Cell,
}

impl Lattice {
    pub fn new(size: Size, thickness: usize) -> Self {
        let pitch = thickness + 1;
        let count = |side: usize| ((side - 1) / pitch + 1).max(side.min(2));
        Self { points: Size::clamped(count(size.rows()), count(size.cols())), pitch, goal: size.goal() }
    }

    /// Where a point lies on the map.
    pub fn cell(&self, point: Cell) -> Cell {
        let last = self.points.goal();
        Cell {
            row: if point.row == last.row { self.goal.row } else { point.row * self.pitch },
            col: if point.col == last.col { self.goal.col } else { point.col * self.pitch },
        }
    }
}

/// The cells after `from`, up to and including `to`, which is in the same row or column.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let toward = |from: usize, to: usize, step: usize| to.clamp(from.saturating_sub(step), from + step);
    (1..=moves(from, to))
        .map(move |step| Cell { row: toward(from.row, to.row, step), col: toward(from.col, to.col, step) })
}

fn moves(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

/// Opens straight lines from each of `turns` to the next.
pub(super) fn dig(map: &mut Map, turns: &[Cell]) {
    for leg in turns.windows(2) {
        line(leg[0], leg[1]).for_each(|cell| map.set_wall(cell, false));
    }
}

/// Builds one wall, the given share of the way along a corridor from the start to the goal.
pub(super) fn block(map: &mut Map, turns: &[Cell], at: Share) {
    let length: usize = turns.windows(2).map(|leg| moves(leg[0], leg[1])).sum();
    let mut ahead = at.of(length.saturating_sub(2));
    for leg in turns.windows(2) {
        if let Some(cell) = line(leg[0], leg[1]).nth(ahead) {
            return map.set_wall(cell, true);
        }
        ahead -= moves(leg[0], leg[1]);
    }
}

/// Solid walls but for one corridor, blocked if `break_at` says where.
pub(super) fn alone(size: Size, turns: &[Cell], break_at: Option<Share>) -> Map {
    let mut map = Map::filled(size, true);
    dig(&mut map, turns);
    if let Some(at) = break_at {
        block(&mut map, turns, at);
    }
    map
}
