//! Lone walls with four open neighbours each: the most ways to step on a wall.

use super::{Family, Parameter, Parameters, Rng, Share};
use crate::walls::grid::{Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "pillars",
    summary: "A wall wherever row and column are both odd",
    takes: &[Parameter::Density],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let mut stands = rng.chances(parameters.density.unwrap_or(Share::percent(100)));
    Map::from_fn(size, |cell| cell.row & cell.col & 1 == 1 && stands())
}
