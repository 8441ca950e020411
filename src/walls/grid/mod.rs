//! Maps, their text form and their answers.

mod answer;
#[cfg(test)]
mod brute;
pub(crate) mod edit;

mod map;
mod parse;
mod puzzle;
mod read;
mod route;
mod solve;
#[cfg(test)]
pub(crate) mod testing;

pub use crate::seam::Mode;
pub use answer::Answer;
pub use map::{Cell, MAX_SIDE, Map, Size, SizeError};
pub use parse::{Cause, ParseError, parse};
pub use puzzle::{Puzzle, Rules};
pub use read::{FileError, MAX_INPUT_BYTES, ReadError, read, read_file};
pub use route::{Route, route};
pub use solve::{solve, solve_unbroken};
