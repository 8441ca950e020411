//! The widest queue, with the answer depending on it.
//!
//! The tips of an H-tree are all equally far from its root, so a breadth-first search holds all of
//! them at once, and each tip opens into a crown that multiplies them. There is one route, blocked just
//! before the goal, so a queue that loses that route's entry finds no other.
//!
//! A ring that overflows loses its oldest entries: against it, the route runs beside the tree and is
//! still under way when the queue peaks. A queue that refuses entries when full always has room for
//! a corridor's next cell: against it, the route runs through the tree and leaves by one leaf.

use super::corridor;
use super::{Family, Share};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const BESIDE: Family = Family {
    name: "h-tree",
    summary: "A fractal dead end that fills the queue, beside the only route",
    takes: &[],
    draw: |size, _, _| beside(size),
};

pub(super) const THROUGH: Family = Family {
    name: "h-tree-route",
    summary: "A fractal that fills the queue, with the only route through one leaf",
    takes: &[],
    draw: |size, _, _| through(size),
};

/// The distance between neighbouring crowns.
const PITCH: usize = 16;
/// The `o`s are all equally far from the entrance at the top. Branches may run along the last row and column,
/// and then cost the `o`s beside them. Found by simulated annealing on the number of `o`s.
const CROWN: [&[u8; PITCH]; PITCH] = [
    b"###o###.###o####",
    b"##o.o##.##o.o###",
    b"#o...o#.#o...o##",
    b"o...##...##...o#",
    b"##...#...#...###",
    b"o..#..#.#..#..o#",
    b"#o.o#.....#o.o##",
    b"##o#o#...#o#o###",
    b"###o.o#.#o.o####",
    b"##o#.#...#.#o###",
    b"#o.....#.....o##",
    b"##o#.#...#.#o###",
    b"###o.o#.#o.o####",
    b"####o#o.o#o#####",
    b"#######o########",
    b"################",
];
/// The tree's top-left cell. Above it runs the trunk, and to its left the route.
const ORIGIN: Cell = Cell { row: 2, col: 6 };
/// The rows under the tree: the route, and a wall too thick to break.
const FOOT: usize = 3;
/// A leaf on the left edge of the first crown.
const EXIT: Cell = Cell { row: ORIGIN.row + 9, col: ORIGIN.col };

/// The part of the map that the tree may take, if there is any.
fn floor(size: Size) -> Option<Size> {
    Size::new(size.rows().saturating_sub(ORIGIN.row + FOOT), size.cols().saturating_sub(ORIGIN.col)).ok()
}

fn beside(size: Size) -> Map {
    let foot = |col| Cell { col, ..size.goal() };
    let Some(floor) = floor(size) else {
        return finish(Map::filled(size, true), &[Cell::START, foot(0), size.goal()]);
    };
    let head = |col| Cell { col, ..ORIGIN };
    finish(tree(size, floor), &[Cell::START, foot(0), foot(2), head(2), head(4), foot(4), size.goal()])
}

fn through(size: Size) -> Map {
    match floor(size).filter(|floor| floor.rows().min(floor.cols()) >= 2 * PITCH) {
        Some(floor) => finish(
            tree(size, floor),
            &[EXIT, Cell { col: 0, ..EXIT }, Cell { col: 0, ..size.goal() }, size.goal()],
        ),
        None => beside(size),
    }
}

fn finish(mut map: Map, route: &[Cell]) -> Map {
    corridor::dig(&mut map, route);
    corridor::block(&mut map, route, Share::percent(100));
    map
}

fn tree(size: Size, floor: Size) -> Map {
    let on_floor = |cell: Cell| {
        cell.row.wrapping_sub(ORIGIN.row) < floor.rows() && cell.col.wrapping_sub(ORIGIN.col) < floor.cols()
    };
    // The tree may overhang the floor by up to a quarter, which costs only its outermost branches.
    let side = floor.rows().min(floor.cols());
    let mut half = PITCH / 2;
    while 3 * half <= side {
        half *= 2;
    }
    let root = Cell { row: ORIGIN.row + half.min(side) - 1, col: ORIGIN.col + half.min(side) - 1 };
    let top = Cell { row: 0, ..root };
    let mut branches = vec![[top, root]];
    let mut tips = vec![root];
    // Branches run across, then up and down, then across at half the length, and so on. The last ones
    // run across, and end between the entrances of two crowns.
    let (mut down, mut across) = (0, half / 2);
    while down >= PITCH || across >= PITCH / 2 {
        let grown = branches.len();
        for &tip in &tips {
            let ends = [
                Cell { row: tip.row - down, col: tip.col - across },
                Cell { row: tip.row + down, col: tip.col + across },
            ];
            branches.extend(ends.into_iter().filter(|&end| on_floor(end)).map(|end| [tip, end]));
        }
        tips = branches[grown..].iter().map(|&[_, end]| end).collect();
        (down, across) = (across, down / 2);
    }

    let mut map = Map::from_fn(size, |cell| !on_floor(cell) || crowns(cell) == b'#');
    for &[from, to] in &branches {
        // Walls line both sides of a branch, up to but not beside its end.
        for cell in corridor::line(to, from) {
            size.neighbours(cell).for_each(|beside| map.set_wall(beside, true));
        }
    }
    corridor::dig(&mut map, &[Cell::START, top]);
    branches.iter().for_each(|branch| corridor::dig(&mut map, branch));
    map
}

/// Crowns come in pairs that face each other.
fn crowns(cell: Cell) -> u8 {
    let row = (cell.row - ORIGIN.row) % (2 * PITCH);
    let from_entrance = if row < PITCH - 1 { PITCH - 2 - row } else { row % PITCH };
    CROWN[from_entrance][(cell.col - ORIGIN.col) % PITCH]
}
