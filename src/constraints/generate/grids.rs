//! Values that depend on their place in a list or a grid: slopes, winding paths, and maps that a search takes long over.

use rand::RngExt;

use super::numbers::{Interval, along, organ_pipe};
use super::{InputDrawer, Style};
use crate::constraints::syntax::{Declaration, Domain, Id};

/// A variable with up to this many values, or characters, may be the cells of a map.
const CELL_KINDS: u64 = 12;
/// Cells that are neither floor nor wall lie this far apart, so that none walls another in.
const GAP: i64 = 3;

/// What the cells of a map can be.
#[derive(Clone, Copy)]
pub struct Terrain {
    kinds: Interval,
    floor: i64,
    wall: i64,
}

impl Terrain {
    /// None if there are too many kinds of cell.
    pub fn new(kinds @ (low, high): Interval, floor: Option<i64>, wall: Option<i64>) -> Option<Self> {
        let floor = floor.unwrap_or(low);
        let wall = wall.filter(|&wall| wall != floor).unwrap_or(if floor == high { low } else { high });
        (high.abs_diff(low) < CELL_KINDS).then_some(Self { kinds, floor, wall })
    }
}

/// How many values a cell can have, if these are the cells of a grid.
fn cell_kinds(cells: &Declaration) -> Option<u64> {
    let (low, high) = cells.derived.extent;
    let (kinds, depth) = match &cells.domain {
        Domain::Word(pattern) if high > 1 => (pattern.letters().len() as u64, 1),
        Domain::Number { .. } | Domain::Set(_) => (high.abs_diff(low).saturating_add(1), 2),
        _ => return None,
    };
    (cells.written && cells.path.len() >= depth && kinds > 1).then_some(kinds)
}

/// A search on a map that is random soon ends.
pub fn is_map(cells: &Declaration) -> bool {
    cell_kinds(cells).is_some_and(|kinds| kinds <= CELL_KINDS)
}

/// Whether [`Style::Winding`] is more than an order of these values.
pub fn can_wind(values: &Declaration) -> bool {
    let is_link = values.derived.position_in.is_some() && values.derived.end.is_none();
    cell_kinds(values).is_some() || is_link && !values.path.is_empty()
}

/// The value at `place` of an even rise through a range.
fn rising(range: Interval, place: i64, places: i64, is_falling: bool) -> i64 {
    let step = u64::MAX / places.max(1) as u64;
    let share = step.saturating_mul(place as u64).saturating_add(step / 2);
    along(range, if is_falling { !share } else { share })
}

impl InputDrawer<'_> {
    /// In a grid, values rise along the rows and down the columns, so that very many paths lead uphill.
    pub(super) fn on_slope(&self, range @ (low, high): Interval, is_falling: bool) -> i64 {
        let (place, places) = (self.row.0 + self.position.0, self.row.1 + self.position.1 - 1);
        // Equal neighbours would cut those paths at once. With nearly enough values, they come only at the far corner.
        let width = high.abs_diff(low);
        if self.row.1 > 1 && width >= CELL_KINDS && (width..2 * width.min(1 << 60)).contains(&(places as u64))
        {
            return if is_falling { (high - place).max(low) } else { (low + place).min(high) };
        }
        rising(range, place, places, is_falling)
    }

    pub(super) fn on_organ_pipe(&self, range: Interval) -> i64 {
        let (place, places) = self.position;
        rising(range, organ_pipe(place, places), places, false)
    }

    /// A number in a style that [draws maps](Style::draws_maps).
    pub(super) fn laid_out(&mut self, id: Id, range @ (low, high): Interval) -> i64 {
        let ((row, rows), (column, columns)) = (self.row, self.position);
        let declaration = &self.syntax.declarations[id];
        let map = Terrain::new(
            range,
            Some(0.clamp(low, high)),
            Some(if low < 0 { -1 } else { 1 }.clamp(low, high)),
        );
        match (self.style, map.filter(|_| !declaration.is_word())) {
            (Style::Winding { .. }, _) if declaration.derived.position_in.is_some() => {
                high.saturating_sub(columns - column).max(low)
            }
            (_, Some(map)) => self.cell(id, map),
            (Style::Winding { is_inverted }, _) => {
                let column = if row % 2 == 0 { column } else { columns - 1 - column };
                rising(range, row * columns + column, rows * columns, is_inverted)
            }
            _ => along(range, self.rng.random()),
        }
    }

    pub(super) fn cell(&mut self, id: Id, Terrain { kinds: (low, high), floor, wall }: Terrain) -> i64 {
        let ((row, rows), (column, columns)) = (self.row, self.position);
        // `end` is 0 or 1 in the two parts of the map that hold one cell of each other kind, by turns.
        let (end, is_wall) = match self.style {
            Style::Winding { .. } => {
                let end = [0, (rows - 1) / 2 * 2].iter().position(|&end| end == row);
                let door = if row % 4 == 1 { columns - 1 } else { 0 };
                (end.map(|end| (end, column)), row % 2 == 1 && column != door && row != rows - 1)
            }
            Style::Sealed => {
                let end = [0, columns - 1].iter().position(|&end| end == column);
                (end.map(|end| (end, row)), column == columns - 2)
            }
            _ => {
                let cell = self.cells[id];
                self.cells[id] += 1;
                let own = low.saturating_add(cell / GAP);
                return if cell % GAP == 0 && own <= high { own } else { floor };
            }
        };
        let mut others = (low..=high).filter(|&kind| kind != floor && kind != wall);
        let other = end
            .filter(|(_, at)| at % GAP == 0)
            .and_then(|(end, at)| others.nth(2 * (at / GAP) as usize + end));
        let is_inverted = self.style == Style::Winding { is_inverted: true };
        other.unwrap_or(if is_wall != is_inverted { wall } else { floor })
    }
}
