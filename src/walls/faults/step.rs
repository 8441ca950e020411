//! The positions, moves and queue entries of a modelled search.

/// A position that may be off the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub const START: Self = Self { row: 0, col: 0 };

    pub fn moved(self, step: Step) -> Self {
        Self { row: self.row + step.down, col: self.col + step.right }
    }

    /// Whether it lies in the rectangle from the start to `last`.
    pub fn within(self, last: Self) -> bool {
        (0..=last.row).contains(&self.row) && (0..=last.col).contains(&self.col)
    }

    pub fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }
}

/// One line of the table of moves, and who may use it.
#[derive(Clone, Copy)]
pub struct Step {
    pub down: i32,
    pub right: i32,
    pub before_break: bool,
    pub breaks: bool,
    pub after_break: bool,
}

impl Step {
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right, before_break: true, breaks: true, after_break: true }
    }

    /// The moves spelled by `letters`, out of `U`, `D`, `L` and `R`.
    pub fn list(letters: &str) -> Vec<Self> {
        letters.chars().map(|letter| Self::new(sign(letter, 'U', 'D'), sign(letter, 'L', 'R'))).collect()
    }
}

fn sign(letter: char, back: char, forth: char) -> i32 {
    i32::from(letter == forth) - i32::from(letter == back)
}

/// The end of a route, waiting in the queue.
#[derive(Clone, Copy)]
pub struct QueueEntry {
    pub at: Point,
    pub length: u32,
    pub breaks: u8,
    /// Whether its next move is by night.
    pub is_night: bool,
    /// Whether its last move was a wait.
    pub has_waited: bool,
}

impl QueueEntry {
    pub const START: Self =
        Self { at: Point::START, length: 1, breaks: 0, is_night: false, has_waited: false };
}

/// A rule about a position, given the map's last cell.
pub type Rule<T> = fn(at: Point, last: Point) -> T;
