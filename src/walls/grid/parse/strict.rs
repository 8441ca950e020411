//! Holds a text to the contest format, by comparing it with the one way to write its map.

use super::{Cause, ParseError};
use crate::walls::grid::Puzzle;

pub fn check(bytes: &[u8], puzzle: &Puzzle) -> Result<(), ParseError> {
    let exact = puzzle.to_bytes();
    if bytes == exact {
        return Ok(());
    }
    let same = bytes.iter().zip(&exact).take_while(|(found, wanted)| found == wanted).count();
    let (before, rest) = bytes.split_at(same);
    let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let cause = match (rest, exact.get(same)) {
        ([0xef, 0xbb, 0xbf, ..], _) => "a byte order mark; save the file as UTF-8 without one",
        ([0 | 0xfe | 0xff, ..], _) => "the file is UTF-16; save it as UTF-8 without a byte order mark",
        ([], _) => "the last row must end with a newline",
        ([b'\r', ..], _) => "a carriage return; lines must end with LF, not CRLF",
        ([b'\n', ..], _) if column == 1 => "a blank line; remove it",
        (_, None) => "nothing may follow the last row",
        (_, Some(b'\n')) => "trailing spaces, separators or cells; the line must end here",
        _ if line == 1 && puzzle.rules.header_has_k() => {
            "the first line must be `N M K`, with single spaces and nothing else"
        }
        _ if line == 1 => "the first line must be `N M`, with one space and nothing else",
        _ => "a row must be digits with nothing before or between them",
    };
    Err(ParseError { line, column, cause: Cause::NotStrict(cause) })
}
