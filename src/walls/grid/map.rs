//! A grid of open cells and walls that is valid by construction.

use std::fmt;

/// The most rows, and the most columns, that a map can have.
pub const MAX_SIDE: usize = 1000;

/// A place on a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// Where every route begins.
    pub const START: Self = Self { row: 0, col: 0 };
}

/// The dimensions of a map, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// A side was 0, or longer than [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a map cannot be {rows}×{cols}: rows and columns must each be from 1 to {MAX_SIDE}")]
pub struct SizeError {
    rows: usize,
    cols: usize,
}

impl Size {
    /// Checks that both sides are from 1 to [`MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let size = Self::clamped(rows, cols);
        if size == (Self { rows, cols }) { Ok(size) } else { Err(SizeError { rows, cols }) }
    }

    /// The nearest valid size.
    pub fn clamped(rows: usize, cols: usize) -> Self {
        Self { rows: rows.clamp(1, MAX_SIDE), cols: cols.clamp(1, MAX_SIDE) }
    }

    /// The number of rows, N.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns, M.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom-right cell, where every route ends.
    pub fn goal(self) -> Cell {
        Cell { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The same size with rows and columns exchanged.
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The cells one move from `cell`: up, left, down and right, where those are on the map.
    pub fn neighbours(self, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row + 1, col), (row, col + 1)]
            .into_iter()
            .filter(move |&(row, col)| row < self.rows && col < self.cols)
            .map(|(row, col)| Cell { row, col })
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        assert!(cell.row < self.rows && cell.col < self.cols, "{cell:?} is off a {self} map");
        cell.row * self.cols + cell.col
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}×{}", self.rows, self.cols))
    }
}

/// One input of the problem. The start and the goal are always open.
///
/// `Display` gives the contest format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map {
    size: Size,
    walls: Vec<bool>,
}

impl Map {
    /// Asks `is_wall` about every cell in reading order, then opens the start and the goal.
    pub fn from_fn(size: Size, mut is_wall: impl FnMut(Cell) -> bool) -> Self {
        let mut walls = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            walls.extend((0..size.cols).map(|col| is_wall(Cell { row, col })));
        }
        Self::from_walls(size, walls)
    }

    /// A map with no walls, or with nothing but walls between the start and the goal.
    pub fn filled(size: Size, wall: bool) -> Self {
        Self::from_walls(size, vec![wall; size.area()])
    }

    pub(super) fn from_walls(size: Size, mut walls: Vec<bool>) -> Self {
        assert_eq!(walls.len(), size.area());
        walls[0] = false;
        walls[size.area() - 1] = false;
        Self { size, walls }
    }

    /// The dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// Whether `cell` is a wall. Panics if it is off the map.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls[self.size.index(cell)]
    }

    /// Builds or removes a wall; the start and the goal stay open. Panics if `cell` is off the map.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        let index = self.size.index(cell);
        self.walls[index] = wall && index != 0 && index != self.walls.len() - 1;
    }

    /// The number of walls.
    pub fn wall_count(&self) -> usize {
        self.walls.iter().filter(|&&wall| wall).count()
    }

    /// The map mirrored in its main diagonal, which has the same answer.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.size.transposed(), |cell| self.walls[cell.col * self.size.cols + cell.row])
    }

    /// The map turned by 180°, which has the same answer.
    pub fn rotated(&self) -> Self {
        Self { size: self.size, walls: self.walls.iter().rev().copied().collect() }
    }

    /// The contest format, final newline included.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_with(None)
    }

    /// The same, with K in the header if it is given.
    pub(super) fn to_bytes_with(&self, breaks: Option<u8>) -> Vec<u8> {
        let k = breaks.map(|breaks| format!(" {breaks}")).unwrap_or_default();
        let mut bytes = format!("{} {}{k}\n", self.rows(), self.cols()).into_bytes();
        bytes.reserve_exact(self.size.area() + self.rows());
        for row in self.wall_rows() {
            bytes.extend(row.iter().map(|&wall| b'0' + u8::from(wall)));
            bytes.push(b'\n');
        }
        bytes
    }

    /// Each row from the top, with `true` for a wall.
    pub(crate) fn wall_rows(&self) -> impl Iterator<Item = &[bool]> {
        self.walls.chunks_exact(self.size.cols)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_bytes()))
    }
}

/// Small maps as `0110/0010`; large ones by size alone, to keep a failed assertion readable.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.area() > 2500 {
            return write!(f, "Map({}, {} walls)", self.size, self.wall_count());
        }
        write!(f, "Map({})", self.to_string().lines().skip(1).collect::<Vec<_>>().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::walls::grid::testing::map;

    #[test]
    fn sides_run_from_one_to_the_maximum() {
        assert!(Size::new(1, MAX_SIDE).is_ok());
        assert!(Size::new(0, 5).is_err());
        assert!(Size::new(5, MAX_SIDE + 1).is_err());
    }

    #[test]
    fn the_corners_cannot_be_walled() {
        let mut full = Map::filled(Size::clamped(2, 3), true);
        full.set_wall(Cell::START, true);
        full.set_wall(full.size().goal(), true);
        assert_eq!(full.to_string(), "2 3\n011\n110\n");
        assert_eq!(Map::from_fn(full.size(), |_| true), full);
    }

    #[test]
    fn transposing_and_rotating_move_the_walls() {
        assert_eq!(map("011/000").transposed(), map("00/10/10"));
        assert_eq!(map("011/000").rotated(), map("000/110"));
    }
}
