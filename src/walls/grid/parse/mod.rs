//! Turns text into a map. Both modes read it the same way; the strict one then checks the spelling.
//!
//! A text is a title, a [`header`], [`rows`] and an [`ending`]. Only the rows are required.

mod ending;
mod error;
mod header;
mod rows;
mod strict;
#[cfg(test)]
mod tests;
mod tokens;

pub use error::{Cause, ParseError};

use super::{Map, Mode, Puzzle, Rules};
use crate::text;

/// Reads the map in `bytes`.
pub fn parse(bytes: &[u8], mode: Mode) -> Result<Map, ParseError> {
    parse_puzzle(bytes, mode, Rules::OneWall).map(|puzzle| puzzle.map)
}

pub fn parse_puzzle(bytes: &[u8], mode: Mode, rules: Rules) -> Result<Puzzle, ParseError> {
    let mut text = text::decode(bytes);
    if text.contains('\\') {
        // The line ends of a string literal, respelt without moving any column.
        text = text.replace("\\n", " /").into();
    }
    let puzzle = read(&text, rules).map_err(|(at, cause)| {
        let (line, column) = tokens::position(&text, at);
        match cause {
            Cause::MissingRows { .. } => ParseError { line: line + 1, column: 1, cause },
            _ => ParseError { line, column, cause },
        }
    })?;
    if mode == Mode::Strict {
        strict::check(bytes, &puzzle)?;
    }
    Ok(puzzle)
}

/// An error comes with the part of the text that it is about.
type Parsed<'a, T> = Result<T, (&'a str, Cause)>;

fn read(text: &str, rules: Rules) -> Parsed<'_, Puzzle> {
    let (header, body) = header::split(text, rules)?;
    let size = header.map(|header| header.size);
    let map =
        rows::read(body, size).or_else(|error| ending::read_before(body, size).unwrap_or(Err(error)))?;
    // C lets a table be written as one flat list.
    let is_flat_table =
        || text[..tokens::offset(text, body)].contains("][") && body.matches('{').count() == 1;
    if size.is_none() && map.rows() == 1 && is_flat_table() {
        return Err((tokens::from_mark(body, 0), Cause::AmbiguousRows));
    }
    Ok(rules.puzzle(header.map_or(1, |header| header.breaks), map))
}
