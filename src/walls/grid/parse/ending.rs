//! Passes over the answer, or the heading of the output, that was copied along with a map.

use super::tokens::{follows_list, is_gap, is_row, lines, offset};
use super::{Parsed, rows};
use crate::walls::grid::{MAX_BREAKS, Map, Size};

/// Any other text may stand for rows that are missing, and is refused.
const HEADINGS: [&str; 15] = [
    "ans", "out", "expect", "result", "correct", "답", "출력", "결과", "答", "出力", "输出", "->", "=>", "→",
    "---",
];

/// Reads the rows before such an ending. None if `text` has none.
pub fn read_before(text: &str, size: Option<Size>) -> Option<Parsed<'_, Map>> {
    let mut first = None;
    for line in lines(text).rev() {
        // A heading comes before its answer, so a number above one is the last row.
        if !(is_heading(line) || first.is_none() && number(line).is_some()) {
            break;
        }
        first = Some(line);
    }
    let first = first?;
    let map = rows::read(&text[..offset(text, first)], size);
    let Some(answer) = number(first) else { return Some(map) };
    // With no heading, the number must be a possible answer, and no damaged row.
    let map = map.ok()?;
    let possible = map.rows() + map.cols() - 1..=map.size().area() + usize::from(MAX_BREAKS);
    let row_signs = [is_row(first), answer.len() == map.cols(), size.is_none()];
    let may_be_row = row_signs.into_iter().filter(|&sign| sign).count() >= 2 && !follows_list(text, first);
    (answer == "-1" || !may_be_row && possible.contains(&answer.parse().ok()?)).then_some(Ok(map))
}

fn number(line: &str) -> Option<&str> {
    let word = line.trim_matches(is_gap);
    (word == "-1" || !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

fn is_heading(line: &str) -> bool {
    let line = line.trim_matches(is_gap).to_lowercase();
    !line.starts_with(['0', '1']) && HEADINGS.iter().any(|heading| line.contains(heading))
}
