//! Random walls, cut in two by a barrier that can be broken at exactly one cell.

use super::{Family, Parameter, Parameters, Rng, Share, random};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "forced-break",
    summary: "A thick barrier with one thin spot, among random walls",
    takes: &[Parameter::Density, Parameter::BreakAt],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    // The barrier takes two rows, and neither may hold the start or the goal.
    if size.rows() < 4 {
        return if size.cols() < 4 {
            cramped(size)
        } else {
            draw(size.transposed(), parameters, rng).transposed()
        };
    }
    let mut map = random::scatter(size, parameters.density.unwrap_or(Share::percent(20)), rng);
    let row = 1 + parameters.break_at.unwrap_or(Share::percent(50)).of(size.rows() - 4);
    for col in 0..size.cols() {
        map.set_wall(Cell { row, col }, true);
        map.set_wall(Cell { row: row + 1, col }, true);
    }
    let col = rng.below(size.cols());
    map.set_wall(Cell { row: row + 1, col }, false);
    trail(&mut map, Cell::START, Cell { row: row - 1, col }, rng);
    trail(&mut map, Cell { row: row + 2, col }, size.goal(), rng);
    map
}

/// Opens a random way down and right, so that no density can cut the route.
pub(super) fn trail(map: &mut Map, mut at: Cell, to: Cell, rng: &mut Rng) {
    map.set_wall(at, false);
    while at != to {
        let (down, right) = (to.row - at.row, to.col - at.col);
        if rng.below(down + right) < down {
            at.row += 1;
        } else {
            at.col += 1;
        }
        map.set_wall(at, false);
    }
}

/// With no room for a barrier, a wall across the first diagonal forces the break.
fn cramped(size: Size) -> Map {
    Map::from_fn(size, |cell| cell.row + cell.col == 1)
}
