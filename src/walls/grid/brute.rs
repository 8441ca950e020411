//! The statement taken literally: try every route that never crosses itself. It shares no idea with
//! the reference solver, which the tests hold to it.

use super::{Answer, Cell, Map};

/// Takes exponential time, and maps of at most 64 cells.
pub fn solve(map: &Map, breaks: u32) -> Answer {
    let mut best = Answer::Unreachable;
    extend(map, Cell::START, 0, breaks, &mut best);
    best
}

/// `trail` has a bit for each cell of the route before `at`.
fn extend(map: &Map, at: Cell, trail: u64, breaks: u32, best: &mut Answer) {
    let here = 1 << (at.row * map.cols() + at.col);
    let length = Answer::Length(trail.count_ones() + 1);
    let Some(breaks) = breaks.checked_sub(map.is_wall(at).into()) else { return };
    if trail & here != 0 || length >= *best {
        return;
    }
    if at == map.size().goal() {
        *best = length;
        return;
    }
    for next in map.size().neighbours(at) {
        extend(map, next, trail | here, breaks, best);
    }
}
