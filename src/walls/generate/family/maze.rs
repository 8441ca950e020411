//! Mazes dug depth first, which have long winding routes and many dead ends.

use super::corridor::{self, Lattice};
use super::{Family, Parameter, Parameters, Rng, Share};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "maze",
    summary: "A maze with one route; a density under 1 adds loops",
    takes: &[Parameter::Density, Parameter::Thickness, Parameter::BreakAt],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let lattice = Lattice::new(size, parameters.thickness.unwrap_or(1));
    let points = lattice.points;
    let mut map = Map::filled(size, true);
    let mut join = |from: Cell, to: Cell| corridor::dig(&mut map, &[lattice.cell(from), lattice.cell(to)]);

    let mut seen = vec![false; points.area()];
    seen[0] = true;
    let mut trail = vec![Cell::START];
    let mut route = Vec::new();
    while let Some(&at) = trail.last() {
        let (mut fresh, mut count) = ([at; 4], 0);
        for next in points.neighbours(at).filter(|&next| !seen[points.index(next)]) {
            fresh[count] = next;
            count += 1;
        }
        if count == 0 {
            trail.pop();
            continue;
        }
        let next = fresh[rng.below(count)];
        seen[points.index(next)] = true;
        join(at, next);
        trail.push(next);
        if next == points.goal() {
            route = trail.iter().map(|&point| lattice.cell(point)).collect();
        }
    }

    if let Some(density) = parameters.density.filter(|&density| density < Share::percent(100)) {
        let mut stands = rng.chances(density);
        for at in points.cells() {
            points.neighbours(at).filter(|&next| next > at && !stands()).for_each(|next| join(at, next));
        }
    }
    if let Some(at) = parameters.break_at {
        corridor::block(&mut map, &route, at);
    }
    map
}
