//! What a right program prints.

use std::fmt;

/// The answer for a map. Shorter routes sort first, and [`Answer::Unreachable`] last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Answer {
    /// The number of cells on a shortest route, both ends counted.
    Length(u32),
    /// No route exists; printed as `-1`.
    Unreachable,
}

impl Answer {
    /// The number that is printed.
    pub fn number(self) -> i64 {
        match self {
            Self::Length(cells) => cells.into(),
            Self::Unreachable => -1,
        }
    }

    /// The contents of an answer file: the number and a newline.
    pub fn to_bytes(self) -> Vec<u8> {
        format!("{self}\n").into_bytes()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
