//! Thousands of small random obstacles, one after another.
//!
//! On an open random map, a search that takes a wrong turn finds another route of the same length.
//! In a narrow lane every route passes the same bottlenecks, so one lost step anywhere shows in the
//! answer. This catches searches that are only nearly in order of distance.

use super::{Family, Parameter, Parameters, Rng, Share, corridor, random};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "gauntlet",
    summary: "Narrow lanes of random walls, to and fro, where no lost step is regained",
    takes: &[Parameter::Density, Parameter::Thickness],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let mut map = random::scatter(size, parameters.density.unwrap_or(Share::percent(30)), rng);
    let thickness = parameters.thickness.unwrap_or(1);
    let goal = size.goal();
    // A wandering trail keeps the lanes passable.
    let mut trail = vec![Cell::START];
    let (mut at, mut top) = (Cell::START, 0);
    loop {
        let width = rng.within(&(4..=8));
        let is_last = top + width + thickness > goal.row;
        let bottom = if is_last { goal.row } else { top + width - 1 };
        let end = if is_last || at.col == 0 { goal.col } else { 0 };
        for ahead in corridor::line(at, Cell { col: end, ..at }) {
            let row = rng.within(&(at.row.saturating_sub(2).max(top)..=(at.row + 2).min(bottom)));
            trail.push(Cell { row, ..at });
            at = Cell { row, ..ahead };
            trail.push(at);
        }
        if is_last {
            break;
        }
        top = bottom + thickness + 1;
        for row in bottom + 1..top {
            (0..size.cols()).for_each(|col| map.set_wall(Cell { row, col }, true));
        }
        at.row = top;
        trail.push(at);
    }
    trail.push(goal);
    corridor::dig(&mut map, &trail);
    map
}
