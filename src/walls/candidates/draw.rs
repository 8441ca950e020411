//! Seeded ways to make a map, or to change one.

use crate::random::Rng;

use crate::walls::generate::{Family, Parameters};
use crate::walls::grid::edit::Axis;
use crate::walls::grid::{Answer, Cell, Map, Size, solve};

/// Sides of up to `side`, longer ones being likelier.
pub fn size(rng: &mut Rng, side: usize) -> Size {
    let mut longer_of_two = || 1 + rng.below(side).max(rng.below(side));
    Size::clamped(longer_of_two(), longer_of_two())
}

pub fn cell(rng: &mut Rng, map: &Map) -> Cell {
    Cell { row: rng.below(map.rows()), col: rng.below(map.cols()) }
}

pub fn axis(rng: &mut Rng) -> Axis {
    *rng.pick(&[Axis::Rows, Axis::Cols])
}

/// Independent cells. Routes wind most near 40% of walls, beyond which large maps have none.
pub fn random(rng: &mut Rng, size: Size) -> Map {
    let percent = *rng.pick(&[5, 15, 25, 30, 35, 38, 40, 45, 50, 60]);
    Map::from_fn(size, |_| rng.next_u32() < u32::MAX / 100 * percent)
}

/// A map of any family, half the time with a few cells flipped.
pub fn structured(rng: &mut Rng, size: Size) -> Map {
    let thickness = rng.one_in(2).then(|| 1 + rng.below(3));
    let mut parameters = Parameters { thickness, ..Parameters::default() };
    if rng.one_in(8) {
        parameters.corners.seal_goal = 1 + rng.below(2);
    }
    let mut map = rng.pick(Family::all()).map_with(size, &parameters, rng.next_u64());
    for _ in 0..rng.below(8).saturating_sub(3) {
        map.flip(cell(rng, &map));
    }
    map
}

/// A map whose only route passes about a third of its cells.
pub fn winding(rng: &mut Rng, size: Size) -> Map {
    let family = Family::by_name(rng.pick::<&str>(&["snake", "spiral"])).expect("both families are built in");
    family.map(size, rng.next_u64())
}

/// Tries `flips` cells, keeping each flip that leaves a route and does not shorten it.
pub fn lengthened(rng: &mut Rng, mut map: Map, flips: usize) -> Map {
    let mut longest = solve(&map).number();
    for _ in 0..flips {
        let cell = self::cell(rng, &map);
        map.flip(cell);
        match solve(&map) {
            // With no route yet, only removing walls can lead to one.
            Answer::Unreachable if longest < 0 && !map.is_wall(cell) => {}
            Answer::Length(cells) if i64::from(cells) >= longest => longest = cells.into(),
            _ => map.flip(cell),
        }
    }
    map
}

/// Tries a few edits, keeping each that `keeps` accepts. No side grows beyond `side`.
pub fn mutated(rng: &mut Rng, map: &Map, side: usize, keeps: impl Fn(&Map) -> bool) -> Map {
    let mut map = map.clone();
    for _ in 0..3 + rng.below(8) {
        let axis = self::axis(rng);
        let mut mutant = if map.lines(axis) < side && rng.one_in(2) {
            map.with_line_repeated(axis, rng.below(map.lines(axis)), 1)
        } else {
            map.clone()
        };
        if mutant.size() == map.size() || rng.one_in(2) {
            mutant.flip(cell(rng, &mutant));
        }
        if keeps(&mutant) {
            map = mutant;
        }
    }
    map
}

/// Repeats lines until the map is at least `size`.
pub fn stretched(rng: &mut Rng, mut map: Map, size: Size) -> Map {
    for (axis, wanted) in [(Axis::Rows, size.rows()), (Axis::Cols, size.cols())] {
        while map.lines(axis) < wanted {
            let missing = wanted - map.lines(axis);
            let copies = if rng.one_in(2) { missing } else { 1 + rng.below(missing) };
            map = map.with_line_repeated(axis, rng.below(map.lines(axis)), copies);
        }
    }
    map
}

/// The map in one of its four orientations, which all have the same answer.
pub fn turned(rng: &mut Rng, map: Map) -> Map {
    let map = if rng.one_in(2) { map.transposed() } else { map };
    if rng.one_in(4) { map.rotated() } else { map }
}
