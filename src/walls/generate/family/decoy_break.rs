//! Fences that tempt a route to spend its break before it meets the one that has no gap.

use super::{Family, Parameter, Parameters, Rng, Share};
use crate::walls::grid::{Map, Size};

pub(super) const FAMILY: Family = Family {
    name: "decoy-break",
    summary: "Thin fences with a gap each, and one without",
    takes: &[Parameter::BreakAt],
    draw,
};

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    if size.rows() < 3 && size.cols() >= 3 {
        return draw(size.transposed(), parameters, rng).transposed();
    }
    let mut fences = Vec::new();
    let mut row = 1;
    while row + 1 < size.rows() {
        fences.push(row);
        row += 2 + rng.below(2 + size.rows() / 50);
    }
    let closed = parameters.break_at.unwrap_or(Share::percent(100)).of(fences.len().saturating_sub(1));
    // For each row that is a fence, the column of its gap.
    let mut gaps = vec![None; size.rows()];
    let third = size.cols().div_ceil(3);
    for (number, &row) in fences.iter().enumerate() {
        // Gaps lie on alternate sides, so that going through any fence would save steps.
        let inset = rng.below(third);
        let gap = if number % 2 == 0 { size.cols() - 1 - inset } else { inset };
        gaps[row] = Some(if number == closed { size.cols() } else { gap });
    }
    Map::from_fn(size, |cell| gaps[cell.row].is_some_and(|gap| gap != cell.col))
}
