//! Cuts a text into rows, and reads their cells.

use super::tokens::{Gap, follows_list, from_mark, is_gap, is_row, lines, marks, offset};
use super::{Cause, Parsed};
use crate::walls::grid::{MAX_SIDE, Map, Size};

/// One more than a map can have, so that too many are noticed without being gathered.
const ENOUGH_ROWS: usize = MAX_SIDE + 1;

/// With no `size`, the rows themselves give it.
pub fn read(text: &str, size: Option<Size>) -> Parsed<'_, Map> {
    let mut walls = Vec::with_capacity(size.map_or(0, Size::area));
    let mut width = size.map(Size::cols);
    let rows = split(text, size)?;
    for (index, &row) in rows.iter().enumerate() {
        if index == size.map_or(MAX_SIDE, Size::rows) {
            return Err((
                from_mark(row, 0),
                if size.is_some() { Cause::ExtraRows(index) } else { Cause::TooLarge },
            ));
        }
        let found = read_row(row, &mut walls)?;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err((from_mark(row, found.min(expected)), Cause::RowLength { expected, found }));
        }
        if found > MAX_SIDE {
            return Err((from_mark(row, MAX_SIDE), Cause::TooLarge));
        }
        if walls[0] {
            return Err((from_mark(row, 0), Cause::WalledStart));
        }
    }
    let size = size.unwrap_or_else(|| Size::clamped(rows.len(), width.unwrap_or(0)));
    let last = rows.last().unwrap_or(&text);
    if rows.len() < size.rows() {
        return Err((last, Cause::MissingRows { expected: size.rows(), found: rows.len() }));
    }
    if walls.last() == Some(&true) {
        return Err((from_mark(last, size.cols() - 1), Cause::WalledGoal));
    }
    Ok(Map::from_walls(size, walls))
}

/// Inner lists are rows, wherever their lines break. Otherwise lines are, unless they hold several.
fn split(text: &str, size: Option<Size>) -> Parsed<'_, Vec<&str>> {
    let (Some(first), Some(last)) = (lines(text).next(), lines(text).next_back()) else {
        return Ok(Vec::new());
    };
    let all = &text[offset(text, first)..offset(text, last) + last.len()];
    if b"[{(".iter().any(|opening| text.as_bytes().contains(opening)) {
        if follows_list(text, last) {
            return Err((from_mark(last, 0), Cause::AfterList));
        }
        let depth = text[..offset(text, from_mark(first, 0))].matches(['[', '{']).count();
        match parts(all) {
            Some((Gap::Bracket, lists)) => return Ok(lists),
            _ if depth > 1 => return Ok(vec![all]),
            _ => {}
        }
    }
    let is_one_line = first.len() == all.len();
    let mut rows = Vec::new();
    for line in lines(text) {
        let cells = if is_bare(line) { line.len() } else { marks(line).count() };
        let parts =
            (!is_bare(line) && size.is_none_or(|size| cells != size.cols())).then(|| parts(line)).flatten();
        match (parts, size) {
            (Some((Gap::Slash, parts)), _) => rows.extend(parts),
            (Some((Gap::Quote, parts)), None) if have_one_width(&parts) => rows.extend(parts),
            (Some((_, parts)), Some(size)) if have_width(&parts, size.cols()) => rows.extend(parts),
            (Some((_, parts)), None)
                if is_row(line) && (is_one_line || rows.is_empty() && have_one_width(&parts)) =>
            {
                if !is_one_line || !have_one_width(&parts) {
                    return Err((parts[1], Cause::AmbiguousRows));
                }
                rows.extend(parts);
            }
            (None, Some(size)) if is_one_line && cells == size.area() => {
                let starts: Vec<usize> =
                    marks(line).step_by(size.cols()).map(|(at, _)| at).chain([line.len()]).collect();
                rows.extend(starts.windows(2).map(|pair| &line[pair[0]..pair[1]]));
            }
            _ => rows.push(line),
        }
        if rows.len() >= ENOUGH_ROWS {
            break;
        }
    }
    Ok(rows)
}

/// `text` cut at its strongest gaps, if those set some cells further apart than others.
fn parts(text: &str) -> Option<(Gap, Vec<&str>)> {
    let (weakest, strongest) = (gaps(text).map(|(_, gap)| gap).min()?, gaps(text).map(|(_, gap)| gap).max()?);
    (weakest < strongest || strongest >= Gap::Slash).then(|| {
        let cuts = gaps(text).filter(|&(_, gap)| gap == strongest).map(|(at, _)| at).take(ENOUGH_ROWS);
        let bounds: Vec<usize> = [0].into_iter().chain(cuts).chain([text.len()]).collect();
        (strongest, bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect())
    })
}

/// For each mark but the first, its offset and the gap before it.
fn gaps(text: &str) -> impl Iterator<Item = (usize, Gap)> {
    let mut end = 0;
    let gap_before = move |(at, c): (usize, char)| {
        let between = &text[std::mem::replace(&mut end, at + c.len_utf8())..at];
        let gap = between.chars().filter_map(Gap::of).max().unwrap_or(Gap::None);
        // A run of spaces sets cells apart as a tab does.
        (at, if gap == Gap::Space && between.contains("  ") { Gap::Tab } else { gap })
    };
    marks(text).map(gap_before).skip(1)
}

fn have_width(parts: &[&str], width: usize) -> bool {
    parts.iter().all(|part| marks(part).count() == width)
}

fn have_one_width(parts: &[&str]) -> bool {
    have_width(parts, marks(parts[0]).count())
}

/// Nearly every row is bare digits. With no early exit, this test is vectorised.
fn is_bare(row: &str) -> bool {
    row.bytes().fold(true, |bare, byte| bare & matches!(byte, b'0' | b'1'))
}

/// Appends the row's cells, and counts them.
fn read_row<'a>(row: &'a str, walls: &mut Vec<bool>) -> Parsed<'a, usize> {
    let before = walls.len();
    if is_bare(row) {
        walls.extend(row.bytes().map(|byte| byte == b'1'));
    } else {
        for (offset, c) in row.char_indices() {
            match c {
                '0' | '1' => walls.push(c == '1'),
                _ if is_gap(c) => {}
                _ => return Err((&row[offset..], Cause::Stray(c))),
            }
        }
    }
    Ok(walls.len() - before)
}
