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

/// The answer for each K from 0 to the number of walls. It follows every sequence of moves and waits,
/// remembering just which walls are down; a broken wall is an open cell from then on.
pub fn answers_by_breaks(map: &Map, has_night: bool) -> Vec<Answer> {
    let (size, mut walls) = (map.size(), 0);
    let bits: Vec<usize> = size
        .cells()
        .map(|cell| {
            walls += usize::from(map.is_wall(cell));
            if map.is_wall(cell) { 1 << (walls - 1) } else { 0 }
        })
        .collect();
    let mut answers = vec![Answer::Unreachable; walls + 1];
    let mut seen = vec![[false; 2]; size.area() << walls];
    let (mut now, mut length) = (vec![(Cell::START, 0_usize)], 1);
    while !now.is_empty() {
        let (is_night, mut next) = (has_night && length % 2 == 0, Vec::new());
        for (at, down) in now {
            if at == size.goal() {
                for answer in &mut answers[down.count_ones() as usize..] {
                    *answer = Answer::Length(length).min(*answer);
                }
                continue;
            }
            for to in size.neighbours(at).chain(has_night.then_some(at)) {
                let after = down | bits[size.index(to)];
                let seen = &mut seen[size.index(to) << walls | after][usize::from(is_night)];
                if (after == down || !is_night) && !std::mem::replace(seen, true) {
                    next.push((to, after));
                }
            }
        }
        (now, length) = (next, length + 1);
    }
    answers
}
