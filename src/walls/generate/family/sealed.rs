//! Walls around the start or the goal. One layer of them forces the break; two leave no route.

use super::{Corners, Family, Parameter, Parameters, Rng, Share, random};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const START: Family = Family {
    name: "sealed-start",
    summary: "The start is walled in",
    takes: &[Parameter::Density, Parameter::Thickness],
    draw: |size, parameters, rng| sealed_goal(size, parameters, rng).rotated(),
};

pub(super) const GOAL: Family = Family {
    name: "sealed-goal",
    summary: "The goal is walled in",
    takes: &[Parameter::Density, Parameter::Thickness],
    draw: sealed_goal,
};

fn sealed_goal(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let mut map = random::scatter(size, parameters.density.unwrap_or(Share::percent(0)), rng);
    fill_around(&mut map, size.goal(), parameters.thickness.unwrap_or(2), true);
    map
}

pub(super) fn shape_corners(map: &mut Map, corners: Corners) {
    let goal = map.size().goal();
    fill_around(map, Cell::START, corners.clearing, false);
    fill_around(map, goal, corners.clearing, false);
    fill_around(map, Cell::START, corners.seal_start, true);
    fill_around(map, goal, corners.seal_goal, true);
}

/// Sets every cell within `moves` of a corner.
fn fill_around(map: &mut Map, corner: Cell, moves: usize, wall: bool) {
    for down in 0..map.rows().min(moves + 1) {
        for across in 0..map.cols().min(moves + 1 - down) {
            map.set_wall(Cell { row: corner.row.abs_diff(down), col: corner.col.abs_diff(across) }, wall);
        }
    }
}
