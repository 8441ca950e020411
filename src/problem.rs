//! The problem itself: maps, their text form and their answers.
//!
//! ```
//! use wallbreak::problem::{Answer, Mode, parse, solve};
//!
//! let map = parse(b"2 4\n0110\n0010\n", Mode::Strict)?;
//! assert_eq!(solve(&map), Answer::Length(5));
//! # Ok::<(), wallbreak::problem::ParseError>(())
//! ```

pub use crate::walls::grid::{
    Answer, Cause, Cell, FileError, MAX_INPUT_BYTES, MAX_SIDE, Map, Mode, ParseError, ReadError, Route, Size,
    SizeError, parse, read, read_file, route, solve, solve_day_and_night, solve_k_walls, solve_unbroken,
};
