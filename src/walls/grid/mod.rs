//! Maps, their text form and their answers.

mod answer;
#[cfg(test)]
mod brute;
pub(crate) mod edit;
mod layered;
mod map;
mod parse;
mod puzzle;
mod read;
mod route;
mod solve;
#[cfg(test)]
pub(crate) mod testing;
mod walk;

pub use crate::interface::Mode;
pub use answer::Answer;
pub use layered::{solve_day_and_night, solve_k_walls};
pub use map::{Cell, MAX_SIDE, Map, Size, SizeError};
pub use parse::{Cause, ParseError, parse, parse_puzzle};
pub use puzzle::{MAX_BREAKS, Puzzle, Rules};
pub use read::{FileError, MAX_INPUT_BYTES, ReadError, read, read_file};
pub use route::{Route, route};
pub use solve::{solve, solve_unbroken};
pub use walk::Walk;
