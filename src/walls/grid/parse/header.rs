//! Finds the header, under any title, and where the rows begin.

use super::tokens::{Gap, from_mark, is_gap, is_row, lines, marks, offset};
use super::{Cause, Parsed};
use crate::text::shorten;
use crate::walls::grid::{MAX_BREAKS, MAX_SIDE, Rules, Size};

#[derive(Clone, Copy)]
pub struct Header {
    pub size: Size,
    pub breaks: u8,
}

/// The header, if there is one, and the text of the rows.
pub fn split(text: &str, rules: Rules) -> Parsed<'_, (Option<Header>, &str)> {
    let first = lines(text).next().ok_or((text, Cause::Empty))?;
    let (own, other) = if rules.header_has_k() { (3, 2) } else { (2, 3) };
    if let Some((numbers, body)) = find(text, own) {
        return Ok((Some(read(&numbers)?), without_declaration(body)));
    }
    let others = find(text, other).filter(|(numbers, _)| read(numbers).is_ok());
    if rules.header_has_k() {
        return Err((others.map_or(from_mark(first, 0), |(numbers, _)| numbers[0]), Cause::MissingK));
    }
    // Unless it is a first row of three walls.
    let is_header = |body| !is_row(first) || lines(body).next().is_some_and(|row| marks(row).count() == 1);
    if let Some((numbers, _)) = others.filter(|(_, body)| is_header(body)) {
        return Err((numbers[2], Cause::UnexpectedK));
    }
    // A title needs a header under it: without one, it might be a mistyped first row.
    let body = without_declaration(text);
    match lines(body).next() {
        Some(row) if is_row(row) || from_mark(row, 0).starts_with('0') => Ok((None, body)),
        _ => Err((from_mark(first, 0), Cause::BadHeader(excerpt(first.trim())))),
    }
}

/// The first `count` numbers that stand alone on a line, or before all the cells, and what follows them.
fn find(text: &str, count: usize) -> Option<(Vec<&str>, &str)> {
    for line in lines(text) {
        let is_first_row = is_row(line) && from_mark(line, 0).starts_with('0');
        if let Some((numbers, rest)) = leading_numbers(line, count) {
            let is_header = if rest.chars().all(is_gap) {
                // A first row opens with 0, and a header only if it is padded. Alone, `0 0` could be either.
                !is_first_row
                    || match lines(&text[offset(text, rest)..]).next() {
                        Some(next) => read(&numbers).is_ok() && from_mark(next, 0).starts_with('0'),
                        None => marks(line).count() == 2,
                    }
            } else {
                // `1 1 0` is likelier a row that opens with walls.
                let cells = marks(without_declaration(rest)).count();
                let holds_all =
                    |header: Header| (cells > 1 || rest.contains('/')) && cells == header.size.area();
                !is_first_row && read(&numbers).is_ok_and(holds_all) && from_mark(rest, 0).starts_with('0')
            };
            if is_header {
                return Some((numbers, &text[offset(text, rest)..]));
            }
        }
        if is_first_row {
            break;
        }
    }
    None
}

fn leading_numbers(mut line: &str, count: usize) -> Option<(Vec<&str>, &str)> {
    let mut numbers = Vec::new();
    for _ in 0..count {
        // Not slashes or brackets, or a date in a title would pass for a header.
        line = line.trim_start_matches(|c| Gap::of(c).is_some_and(|gap| gap < Gap::Slash));
        let (number, rest) = line.split_at(line.find(is_gap).unwrap_or(line.len()));
        let digits = number.strip_prefix('-').unwrap_or(number);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        numbers.push(number);
        line = rest;
    }
    Some((numbers, line))
}

fn read<'a>(numbers: &[&'a str]) -> Parsed<'a, Header> {
    let number = |word: &'a str, most: usize, cause: fn(String) -> Cause| {
        word.parse()
            .ok()
            .filter(|number| (1..=most).contains(number))
            .ok_or_else(|| (word, cause(excerpt(word))))
    };
    let side = |word| number(word, MAX_SIDE, Cause::BadSide);
    let size = Size::clamped(side(numbers[0])?, side(numbers[1])?);
    let breaks = numbers.get(2).map_or(Ok(1), |word| number(word, MAX_BREAKS.into(), Cause::BadK))?;
    Ok(Header { size, breaks: breaks as u8 })
}

/// Passes over the `grid =` or `int a[2][3] =` before a list literal.
fn without_declaration(text: &str) -> &str {
    let value = lines(text)
        .next()
        .and_then(|line| line.split_once('='))
        .map(|(_, value)| &text[offset(text, value)..]);
    let list = value.and_then(|value| value.find(['[', '{']).map(|start| value.split_at(start)));
    list.filter(|(call, _)| !call.contains(|c: char| c.is_ascii_digit())).map_or(text, |(_, list)| list)
}

fn excerpt(text: &str) -> String {
    shorten(text, 30)
}
