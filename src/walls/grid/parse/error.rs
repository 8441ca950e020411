//! What can be wrong with the text of a map, in words for whoever wrote it.

use crate::walls::grid::{MAX_BREAKS, MAX_SIDE};

/// A text is not a map. It reads `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with the text of a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but blank space.
    #[error("the input is empty; a map is a line `N M`, then N rows of M digits")]
    Empty,
    /// Something else stands where the size should.
    #[error("expected the size as `N M` (rows, then columns), found {0:?}")]
    BadHeader(String),
    /// The header gives a side that no map has.
    #[error("a side of {0} is out of range; N and M must be from 1 to {MAX_SIDE}")]
    BadSide(String),
    /// A map without a header has too many rows or columns.
    #[error("a map has at most {MAX_SIDE} rows and {MAX_SIDE} columns")]
    TooLarge,
    /// A row holds something other than cells.
    #[error("unexpected {0:?}; a cell is 0 (open) or 1 (wall)")]
    Stray(char),
    /// A row is too short or too long.
    #[error("this row has length {found}, but the map's width is {expected}")]
    RowLength {
        /// The map's width.
        expected: usize,
        /// The row's length.
        found: usize,
    },
    /// The text ends before the last row.
    #[error("the map ends after row {found}, but the header gives its height as {expected}")]
    MissingRows {
        /// The height in the header.
        expected: usize,
        /// The rows present.
        found: usize,
    },
    /// Something follows the last row.
    #[error("unexpected text after the last row; the header gives the map's height as {0}")]
    ExtraRows(usize),
    /// The top-left cell is a wall.
    #[error("the start (top left) is a wall; it must be 0")]
    WalledStart,
    /// The bottom-right cell is a wall.
    #[error("the goal (bottom right) is a wall; it must be 0")]
    WalledGoal,
    /// The map can be understood, but is not written exactly in the contest format.
    #[error("not the strict format: {0}")]
    NotStrict(&'static str),
    /// The header has three numbers, as those of the problem's sequels do.
    #[error(
        "this header has a third number, K; add `--problem 14442` (K walls) or `--problem 16933` (day and night)"
    )]
    UnexpectedK,
    /// The problem is a sequel, and the text does not give K.
    #[error("this problem's maps begin with a line `N M K`: rows, columns, and the walls that may be broken")]
    MissingK,
    /// The header gives a K that no input has.
    #[error("K = {0} is out of range; it must be from 1 to {MAX_BREAKS}")]
    BadK(String),
    /// A line without a header could be one row or several.
    #[error(
        "this line could be one row or several; put a line `N M` above the map, or each row on its own line"
    )]
    AmbiguousRows,
    /// Something other than the answer follows a list literal.
    #[error("unexpected text after the end of the list")]
    AfterList,
}
