//! Fences along the diagonals, which no route gets round: each cell of their thickness takes a break.

use super::{Family, Parameter, Parameters, Rng, Share, forced_break, random};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const EXACT: Family = Family {
    name: "fences",
    summary: "Fences that take exactly K breaks; thick ones are walls in a row",
    takes: &[Parameter::Density, Parameter::Thickness],
    draw: |size, parameters, rng| draw(size, parameters.breaks.into(), parameters, rng),
};

pub(super) const ONE_MORE: Family = Family {
    name: "fences-plus",
    summary: "Fences that take K + 1 breaks, so that there is no route",
    takes: &[Parameter::Density, Parameter::Thickness],
    draw: |size, parameters, rng| draw(size, usize::from(parameters.breaks) + 1, parameters, rng),
};

/// With too little room, fences touch; with less still, there are only as many as fit.
fn draw(size: Size, breaks: usize, parameters: &Parameters, rng: &mut Rng) -> Map {
    let mut map = random::scatter(size, parameters.density.unwrap_or(Share::percent(0)), rng);
    forced_break::trail(&mut map, Cell::START, size.goal(), rng);
    let thickness = parameters.thickness.unwrap_or(1);
    let (mut left, mut is_fence) = (breaks, vec![false]);
    let mut spare = (size.rows() + size.cols()).saturating_sub(3 + breaks);
    while left > 0 {
        let (fences, width) = (left.div_ceil(thickness), left.min(thickness));
        let gap = if spare < fences {
            0
        } else {
            1 + rng.below((2 * spare / (fences + 1)).min(spare + 1 - fences))
        };
        is_fence.extend(std::iter::repeat_n(false, gap).chain(std::iter::repeat_n(true, width)));
        (left, spare) = (left - width, spare - gap);
    }
    Map::from_fn(size, |cell| is_fence.get(cell.row + cell.col) == Some(&true) || map.is_wall(cell))
}
