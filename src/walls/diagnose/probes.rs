//! The maps on which a program is compared with the models. They are the same on every run.

use super::SMALL_AREA;
use crate::random::Rng;
use crate::walls::candidates::draw;
use crate::walls::faults::{Model, witness_maps};
use crate::walls::grid::edit::{Axis, every_map};
use crate::walls::grid::{Map, Size, solve};

pub fn tiniest() -> impl Iterator<Item = Map> {
    every_map(4)
}

/// Maps that expose each small-scale model, then ordinary ones. 1×1 is left out: mishandling it is a
/// common second fault, which should not hide the first.
pub fn general() -> impl Iterator<Item = Map> {
    let ordinary = (0..16).map(|stream| {
        let mut rng = Rng::new(0, stream);
        let size = Size::clamped(5 + rng.below(10), 5 + rng.below(10));
        let map = if stream % 4 == 0 { draw::winding(&mut rng, size) } else { draw::random(&mut rng, size) };
        draw::lengthened(&mut rng, map, 200)
    });
    witness_maps().chain(ordinary).filter(|map| map.size().area() > 1)
}

/// For a fault that needs a large map: whether it is the size that matters, or the route's length.
pub fn by_size(failing: &Map) -> Vec<Map> {
    if failing.size().area() <= 100 {
        return Vec::new();
    }
    let mut rng = Rng::new(0, 0);
    let part = |tenths| Size::clamped(failing.rows() * tenths / 10, failing.cols() * tenths / 10);
    let mut maps = vec![Map::filled(failing.size(), false), draw::random(&mut rng, failing.size())];
    let strips = [Size::clamped(7, failing.cols()), Size::clamped(failing.rows(), 7)];
    maps.extend(strips.into_iter().chain([3, 6, 9].map(part)).map(|size| draw::winding(&mut rng, size)));
    maps
}

/// Varied maps on the border between those on which `model` errs and those on which it does not.
pub fn around(failing: &Map, model: &'static Model) -> Box<dyn Iterator<Item = Map>> {
    let mut rng = Rng::new(0, 1);
    if failing.size().area() > SMALL_AREA {
        let failing = failing.clone();
        return Box::new((0..16).map(move |turn| {
            let axis = if turn % 2 == 0 { Axis::Cols } else { Axis::Rows };
            let lines = failing.lines(axis);
            let (from, count) = (rng.below(lines), 1 + rng.below(lines.div_ceil(4)));
            let changed = match turn % 4 {
                3 if from + count < lines => failing.without_lines(axis, from..from + count),
                _ => failing.with_line_repeated(axis, from, count),
            };
            draw::turned(&mut rng, changed)
        }));
    }
    let errs = move |map: &Map| model.errs_on(map, solve(map));
    let side = failing.rows().max(failing.cols()).max(8) + 4;
    let mut parents = vec![failing.clone()];
    parents.extend(general().filter(errs));
    Box::new((0..300).map(move |turn| {
        let parent = rng.pick(&parents).clone();
        let mut map = draw::mutated(&mut rng, &parent, side, errs);
        parents.push(map.clone());
        if turn % 2 == 1 {
            map = draw::turned(&mut rng, map);
            map.flip(draw::cell(&mut rng, &map));
        }
        map
    }))
}
