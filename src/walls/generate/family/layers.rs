//! A passage with K shortcuts, and then a floor. Each further break reaches every cell of the floor
//! sooner, so even a search that drops dominated routes fills all K + 1 layers.

use super::{Family, Parameter, Parameters, Rng, Share, random};
use crate::walls::grid::{Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "layers",
    summary: "K shortcuts and then a floor, which is reached in every layer",
    takes: &[Parameter::Density],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let floor = random::scatter(size, parameters.density.unwrap_or(Share::percent(0)), rng);
    // The passage is two columns wide, with a wall on the left and on the right in turn.
    let passage = (4 * usize::from(parameters.breaks) + 2).min(size.rows() - 1);
    Map::from_fn(size, |cell| match (cell.row % 4, cell.col) {
        _ if cell.row >= passage => floor.is_wall(cell),
        (1, 0) | (3, 1) | (_, 2..) => true,
        _ => false,
    })
}
