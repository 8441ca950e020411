//! Turns text into a map. Both modes read it the same way; the strict one then checks the spelling.

mod error;
mod strict;
#[cfg(test)]
mod tests;

pub use error::{Cause, ParseError};

use super::{MAX_SIDE, Map, Mode, Size};
use crate::text;

/// Reads the map in `bytes`.
pub fn parse(bytes: &[u8], mode: Mode) -> Result<Map, ParseError> {
    let text = text::decode(bytes);
    let map = match find_header(&text)? {
        Some((header, size)) => {
            read_rows(lines(&text).skip_while(|line| line.number <= header), Some(size), header)
        }
        None => read_rows(lines(&text), None, 0),
    }?;
    if mode == Mode::Strict {
        strict::check(bytes, &map)?;
    }
    Ok(map)
}

/// A line that is neither blank nor a Markdown fence.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A lone CR ends a line only in a text without LF; elsewhere it is blank space.
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..)
        .zip(text.split(end))
        .map(|(number, text)| Line { number, text })
        .filter(|line| !line.text.chars().all(is_gap) && !line.text.trim_start().starts_with("```"))
}

/// What may stand around numbers. The invisible ones come with text copied from web pages.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{200b}' | '\u{feff}')
}

impl<'a> Line<'a> {
    fn error(self, offset: usize, cause: Cause) -> ParseError {
        ParseError { line: self.number, column: self.text[..offset].chars().count() + 1, cause }
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_gap).filter(|word| !word.is_empty())
    }

    /// The characters that are not gaps, with their offsets.
    fn marks(self) -> impl DoubleEndedIterator<Item = (usize, char)> {
        self.text.char_indices().filter(|&(_, c)| !is_gap(c))
    }

    fn offset_of_mark(self, index: usize) -> usize {
        self.marks().nth(index).map_or(self.text.trim_end_matches(is_gap).len(), |(offset, _)| offset)
    }

    fn is_row(self) -> bool {
        self.marks().all(|(_, c)| matches!(c, '0' | '1'))
    }

    /// The two words of a line that holds two whole numbers and nothing else.
    fn two_numbers(self) -> Option<[&'a str; 2]> {
        let is_number = |word: &&str| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        let mut words = self.words();
        let pair = [words.next().filter(is_number)?, words.next().filter(is_number)?];
        words.next().is_none().then_some(pair)
    }

    fn size(self, [rows, cols]: [&str; 2]) -> Result<Size, ParseError> {
        let side = |word: &str, marks_before| {
            let side = word.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
            side.ok_or_else(|| self.error(self.offset_of_mark(marks_before), Cause::BadSide(excerpt(word))))
        };
        Ok(Size::clamped(side(rows, 0)?, side(cols, rows.len())?))
    }
}

fn excerpt(text: &str) -> String {
    text::shorten(text, 30)
}

/// The header's line number and the size it gives, or `None` for a text that opens with a row.
fn find_header(text: &str) -> Result<Option<(usize, Size)>, ParseError> {
    let Some(first) = lines(text).next() else {
        return Err(ParseError { line: 1, column: 1, cause: Cause::Empty });
    };
    for line in lines(text) {
        match line.two_numbers() {
            // A first row opens with 0 and a header cannot. Alone, `0 0` could be either, and is refused.
            Some(["0", "0" | "1"]) if lines(text).nth(1).is_some() => break,
            Some(sides) => return Ok(Some((line.number, line.size(sides)?))),
            None if line.is_row() => break,
            None => {}
        }
    }
    // A title needs a header under it: without one, it might be a mistyped first row.
    if first.is_row() || first.words().next().is_some_and(|word| word.starts_with('0')) {
        Ok(None)
    } else {
        Err(first.error(first.offset_of_mark(0), Cause::BadHeader(excerpt(first.text.trim()))))
    }
}

/// Reads the lines after line number `header`. With no `size`, the rows themselves give it.
fn read_rows<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    size: Option<Size>,
    header: usize,
) -> Result<Map, ParseError> {
    let mut walls = Vec::with_capacity(size.map_or(0, Size::area));
    let mut width = size.map(Size::cols);
    let mut rows = 0;
    let mut last = Line { number: header, text: "" };
    for line in lines {
        if rows == size.map_or(MAX_SIDE, Size::rows) {
            let cause = if size.is_some() { Cause::ExtraRows(rows) } else { Cause::TooLarge };
            return Err(line.error(line.offset_of_mark(0), cause));
        }
        let found = read_row(line, &mut walls)?;
        let expected = *width.get_or_insert(found);
        if found != expected {
            let offset = line.offset_of_mark(found.min(expected));
            return Err(line.error(offset, Cause::RowLength { expected, found }));
        }
        if found > MAX_SIDE {
            return Err(line.error(line.offset_of_mark(MAX_SIDE), Cause::TooLarge));
        }
        if walls[0] {
            return Err(line.error(line.offset_of_mark(0), Cause::WalledStart));
        }
        rows += 1;
        last = line;
    }
    let size = size.unwrap_or_else(|| Size::clamped(rows, width.unwrap_or(0)));
    if rows < size.rows() {
        let cause = Cause::MissingRows { expected: size.rows(), found: rows };
        return Err(ParseError { line: last.number + 1, column: 1, cause });
    }
    if walls.last() == Some(&true) {
        return Err(last.error(last.offset_of_mark(size.cols() - 1), Cause::WalledGoal));
    }
    Ok(Map::from_walls(size, walls))
}

/// Appends the line's cells, and counts them.
fn read_row(line: Line<'_>, walls: &mut Vec<bool>) -> Result<usize, ParseError> {
    let before = walls.len();
    // Nearly every row is bare digits. With no early exit, this test and the copy are vectorised.
    if line.text.bytes().fold(true, |bare, byte| bare & matches!(byte, b'0' | b'1')) {
        walls.extend(line.text.bytes().map(|byte| byte == b'1'));
    } else {
        for (offset, c) in line.marks() {
            match c {
                '0' | '1' => walls.push(c == '1'),
                _ => return Err(line.error(offset, Cause::Stray(c))),
            }
        }
    }
    Ok(walls.len() - before)
}
