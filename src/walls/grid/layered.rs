//! The reference solver for any number of breaks, with or without nights, in O(K·N·M).
//!
//! A route that arrives no later and has no fewer breaks left can do all that another can, if need be
//! by waiting. So one byte a cell takes the place of the K + 1 layers: the breaks that a route must have
//! left to be worth letting in.

use std::mem::swap;

use super::{Answer, Cell, Map};

// A cell's byte is twice the breaks that it asks for, plus 1 for a wall. A route's key is twice the breaks
// that it has left, plus 1. So a route may enter where the byte is at most its key.
const OPEN: u8 = 0;
const WALL: u8 = 3;
const BORDER: u8 = u8::MAX;

/// Four moves and a wait.
const CHOICES: usize = 5;

/// The end of a route: its index in the grid, above a byte for its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Head(u32);

impl Head {
    fn new(at: usize, key: u8) -> Self {
        Self((at as u32) << 8 | u32::from(key))
    }

    fn at(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn key(self) -> u8 {
        self.0 as u8
    }

    pub fn breaks_left(self) -> u8 {
        self.key() / 2
    }

    pub fn cell(self, map: &Map) -> Cell {
        Cell { row: self.at() / (map.cols() + 1) - 1, col: self.at() % (map.cols() + 1) }
    }
}

/// The answer for `map` in problem 14442, where up to `k` walls may be broken. Panics if `k` is over 100.
pub fn solve_k_walls(map: &Map, k: u8) -> Answer {
    solve(map, k, false)
}

/// The same in problem 16933, where a wall can be broken only on every other move, and a route may wait.
pub fn solve_day_and_night(map: &Map, k: u8) -> Answer {
    solve(map, k, true)
}

pub(super) fn solve(map: &Map, breaks: u8, has_night: bool) -> Answer {
    search(map, breaks, has_night, |_| {})
}

/// Shows `watch` the routes of each length that were kept, up to the answer.
pub(super) fn search(map: &Map, breaks: u8, has_night: bool, mut watch: impl FnMut(&[Head])) -> Answer {
    assert!(breaks <= 100, "K = {breaks} does not fit a key");
    // A row of border, then each row of the map followed by one cell of border, then a row of border.
    let stride = map.cols() + 1;
    let (end, goal) = ((map.rows() + 2) * stride, map.rows() * stride + map.cols() - 1);
    let mut bytes = Vec::with_capacity(end);
    bytes.resize(stride, BORDER);
    // A move goes down one row at most, so a search that ends early never pays for the rest.
    let mut rows = map.wall_rows();
    let mut add_row = |bytes: &mut Vec<u8>| {
        let next = bytes.len() + stride;
        bytes
            .extend(rows.next().unwrap_or_default().iter().map(|&is_wall| if is_wall { WALL } else { OPEN }));
        bytes.resize(next, BORDER);
    };
    add_row(&mut bytes);
    bytes[stride] = BORDER;

    let (mut wave, mut next) = (&mut vec![Head::new(stride, 2 * breaks + 1)], &mut Vec::new());
    let (mut count, mut length) = (1, 1);
    while count > 0 {
        watch(&wave[..count]);
        if bytes.get(goal).is_some_and(|&byte| byte != OPEN) {
            return Answer::Length(length);
        }
        if bytes.len() < end {
            add_row(&mut bytes);
        }
        if next.len() < CHOICES * count {
            next.resize(2 * CHOICES * count, Head::default());
        }
        count = if has_night && length % 2 == 0 {
            advance::<true>(&mut bytes, stride, &wave[..count], next)
        } else {
            advance::<false>(&mut bytes, stride, &wave[..count], next)
        };
        swap(&mut wave, &mut next);
        length += 1;
    }
    Answer::Unreachable
}

/// Takes every move from `wave`, and counts the routes in `next`. Branches would be mispredicted, so every
/// choice is written down, and counted only if it is allowed.
#[inline(always)]
fn advance<const IS_NIGHT: bool>(bytes: &mut [u8], stride: usize, wave: &[Head], next: &mut [Head]) -> usize {
    let mut count = 0;
    for &head in wave {
        let (at, key) = (head.at(), head.key());
        let mut waits = false;
        for to in [at + 1, at + stride, at - 1, at - stride] {
            let byte = bytes[to];
            let (wall, is_worthwhile) = (byte & 1, byte <= key);
            let enters = is_worthwhile & !(IS_NIGHT && wall == 1);
            waits |= is_worthwhile & !enters;
            bytes[to] = std::hint::select_unpredictable(enters, key + 1 + wall, byte);
            next[count] = Head::new(to, key.wrapping_sub(2 * wall));
            count += usize::from(enters);
        }
        if IS_NIGHT {
            next[count] = head;
            count += usize::from(waits);
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::walls::grid::testing::{any_map, every_map, map, seeded};
    use crate::walls::grid::{self, brute};

    #[test]
    fn the_samples_have_their_published_answers() {
        let first = "0100/1110/1000/0000/0111/0000";
        for (rows, breaks, has_night, answer) in [
            (first, 1, false, 15),
            (first, 2, false, 9),
            ("0111/1111/1111/1110", 3, false, -1),
            ("0010", 1, true, 5),
            ("0100", 1, true, 4),
            (first, 1, true, 15),
            (first, 2, true, 9),
        ] {
            assert_eq!(solve(&map(rows), breaks, has_night).number(), answer, "{rows} {breaks}");
        }
    }

    /// With every K up to the number of walls, beyond which K does not matter.
    fn check_by_brute_force(max_area: usize) -> usize {
        let mut checked = 0;
        for map in every_map(max_area) {
            for has_night in [false, true] {
                for (breaks, answer) in (0..).zip(brute::answers_by_breaks(&map, has_night)) {
                    assert_eq!(solve(&map, breaks, has_night), answer, "{map:?} {breaks} {has_night}");
                    checked += 1;
                }
            }
        }
        checked
    }

    #[test]
    fn agrees_with_brute_force_on_every_map_of_up_to_10_cells() {
        assert!(check_by_brute_force(10) > 10_000);
    }

    #[test]
    #[ignore = "slow"]
    fn agrees_with_brute_force_on_every_map_of_up_to_16_cells() {
        assert!(check_by_brute_force(16) > 2_000_000);
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn agrees_with_the_solver_for_one_wall(map in any_map(40)) {
            prop_assert_eq!(solve(&map, 1, false), grid::solve(&map));
            prop_assert_eq!(solve(&map, 0, true), grid::solve_unbroken(&map));
        }
    }
}
