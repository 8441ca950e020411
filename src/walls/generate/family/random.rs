//! Independent random walls. Open cells stop spanning a large map at a density of about 0.407.

use super::{Family, Parameter, Rng, Share};
use crate::walls::grid::{Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "random",
    summary: "Each cell is a wall by chance",
    takes: &[Parameter::Density],
    draw: |size, parameters, rng| scatter(size, parameters.density.unwrap_or(Share::percent(30)), rng),
};

pub(super) fn scatter(size: Size, density: Share, rng: &mut Rng) -> Map {
    let mut is_wall = rng.chances(density);
    Map::from_fn(size, |_| is_wall())
}
