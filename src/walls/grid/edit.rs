//! Makes a map from another by taking out or repeating rows and columns.

use std::ops::Range;

use super::{Cell, MAX_SIDE, Map, Puzzle, Rules, Size};

/// Rows or columns; a *line* is one of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Cols,
}

impl Map {
    pub(crate) fn lines(&self, axis: Axis) -> usize {
        match axis {
            Axis::Rows => self.rows(),
            Axis::Cols => self.cols(),
        }
    }

    /// At least one line must be left.
    pub(crate) fn without_lines(&self, axis: Axis, gone: Range<usize>) -> Self {
        let count = self.lines(axis) - gone.len();
        self.with_lines(axis, count, |line| if line < gone.start { line } else { line + gone.len() })
    }

    /// With `copies` more of one line, or as many as fit.
    pub(crate) fn with_line_repeated(&self, axis: Axis, repeated: usize, copies: usize) -> Self {
        let copies = copies.min(MAX_SIDE - self.lines(axis));
        let source =
            |line: usize| if line <= repeated { line } else { line.saturating_sub(copies).max(repeated) };
        self.with_lines(axis, self.lines(axis) + copies, source)
    }

    /// The part of the given size whose top-left cell is `from`.
    pub(crate) fn cropped(&self, from: Cell, size: Size) -> Self {
        Self::from_fn(size, |cell| self.is_wall(Cell { row: from.row + cell.row, col: from.col + cell.col }))
    }

    pub(crate) fn flip(&mut self, cell: Cell) {
        self.set_wall(cell, !self.is_wall(cell));
    }

    fn with_lines(&self, axis: Axis, count: usize, source: impl Fn(usize) -> usize) -> Self {
        match axis {
            Axis::Rows => Self::from_fn(Size::clamped(count, self.cols()), |cell| {
                self.is_wall(Cell { row: source(cell.row), ..cell })
            }),
            Axis::Cols => Self::from_fn(Size::clamped(self.rows(), count), |cell| {
                self.is_wall(Cell { col: source(cell.col), ..cell })
            }),
        }
    }
}

impl Size {
    /// How many maps of this size exist. For sizes of at most 64 cells.
    pub(crate) fn map_count(self) -> u64 {
        1 << self.area().saturating_sub(2)
    }

    /// The map with a wall for each bit of `number`, which is below [`Self::map_count`].
    pub(crate) fn numbered_map(self, number: u64) -> Map {
        Map::from_fn(self, |cell| (number << 1) >> self.index(cell) & 1 == 1)
    }
}

/// Every map of at most `max_area` cells, smallest first.
pub fn every_map(max_area: usize) -> impl Iterator<Item = Map> {
    sizes_up_to(max_area).flat_map(|size| (0..size.map_count()).map(move |number| size.numbered_map(number)))
}

/// The same with each K that matters, up to `most_breaks`: from 1 to the number of walls.
pub fn every_puzzle(rules: Rules, max_area: usize, most_breaks: u8) -> impl Iterator<Item = Puzzle> {
    every_map(max_area).flat_map(move |map| {
        let most = map.wall_count().clamp(1, most_breaks.min(rules.max_breaks()).into()) as u8;
        (1..=most).map(move |breaks| rules.puzzle(breaks, map.clone()))
    })
}

/// Every size of at most `max_area` cells, smallest first.
pub fn sizes_up_to(max_area: usize) -> impl Iterator<Item = Size> {
    (1..=max_area).flat_map(|area| {
        (1..=area).filter(move |rows| area % rows == 0).map(move |rows| Size::clamped(rows, area / rows))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::walls::grid::testing::map;

    #[test]
    fn lines_are_removed_and_the_new_corners_opened() {
        let whole = map("0110/1011/0100");
        assert_eq!(whole.without_lines(Axis::Cols, 1..3), map("00/11/00"));
        assert_eq!(whole.without_lines(Axis::Rows, 0..1), map("0011/0100"));
        assert_eq!(whole.cropped(Cell { row: 0, col: 1 }, Size::clamped(2, 3)), map("010/010"));
    }

    #[test]
    fn a_line_is_repeated_in_place_up_to_the_largest_side() {
        assert_eq!(map("0100").with_line_repeated(Axis::Cols, 1, 2), map("011100"));
        assert_eq!(map("010").with_line_repeated(Axis::Rows, 0, 5000).rows(), MAX_SIDE);
    }
}
