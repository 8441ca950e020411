//! Finds where two outputs part.

use super::{Compare, Spacing};
use crate::style::{clip, columns};

/// The part of two outputs that is worth comparing by eye.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    /// The number of the first line of both parts, from 1.
    pub line: usize,
    /// The number of the first word to differ, where the words before it are not all shown.
    pub word: Option<usize>,
    pub expected: String,
    pub actual: String,
    /// How many more lines the actual output has.
    pub more_lines: usize,
    /// Whether either output goes on past its part.
    pub is_cut: bool,
    /// Whether both outputs have as many lines, so that each line answers to the one in its place.
    pub is_aligned: bool,
    pub compare: Compare,
}

const CONTEXT: usize = 2;
const LINES: usize = 12;
/// Leaves room in a terminal for a sign before a line, and a label after it.
const WIDTH: usize = 60;

impl Difference {
    pub fn between(expected: &[u8], actual: &[u8], compare: Compare) -> Self {
        let is_exact = compare.spacing == Spacing::Exact;
        let texts = [expected, actual].map(|text| if is_exact { text } else { text.trim_ascii_end() });
        let lines = |side: usize| texts[side].split_inclusive(|&byte| byte == b'\n');
        let same = lines(0).zip(lines(1)).take_while(|(a, b)| compare.accepts(a, b)).count();
        let skipped = same.saturating_sub(CONTEXT);
        let (mut shown, mut word) = ([String::new(), String::new()], None);
        let mut rest = [0, 1].map(|side| lines(side).skip(skipped));
        for index in skipped..skipped + LINES {
            let pair = rest.each_mut().map(|lines| lines.next().map(String::from_utf8_lossy));
            let bodies = pair.each_ref().map(|line| {
                let line = line.as_deref().unwrap_or_default();
                if is_exact { line.trim_end_matches('\n') } else { line.trim_ascii_end() }
            });
            let (parts, number) = near_difference(bodies, compare);
            if index == same {
                word = number;
            }
            for ((shown, line), part) in shown.iter_mut().zip(&pair).zip(parts) {
                if let Some(line) = line {
                    *shown += &(part + if !is_exact || line.ends_with('\n') { "\n" } else { "" });
                }
            }
        }
        let [expected, actual] = shown;
        let [expected_lines, actual_lines] = [0, 1].map(|side| lines(side).count());
        let more_lines = actual_lines.saturating_sub(skipped + LINES);
        let is_cut = expected_lines.max(actual_lines) > skipped + LINES;
        let is_aligned = expected_lines == actual_lines;
        Self { line: skipped + 1, word, expected, actual, more_lines, is_cut, is_aligned, compare }
    }
}

/// The same stretch of words from two lines, around the first that differs, and that word's number if the
/// stretch does not begin the line.
fn near_difference(lines: [&str; 2], compare: Compare) -> ([String; 2], Option<usize>) {
    if lines.iter().all(|line| columns(line) <= WIDTH) {
        return (lines.map(String::from), None);
    }
    if compare.accepts(lines[0].as_bytes(), lines[1].as_bytes()) {
        return (lines.map(|line| clip(line, WIDTH)), None);
    }
    let is_loose = compare.spacing == Spacing::Tokens || compare.tolerance.is_some();
    let words = |side: usize| {
        let words = lines[side].split(move |c: char| c == ' ' || is_loose && c.is_ascii_whitespace());
        words.filter(move |word| !is_loose || !word.is_empty())
    };
    let same =
        words(0).zip(words(1)).take_while(|(a, b)| compare.accepts(a.as_bytes(), b.as_bytes())).count();
    let skipped = same.saturating_sub(WIDTH);
    let near = [0, 1].map(|side| Vec::from_iter(words(side).skip(skipped).take(3 * WIDTH)));
    let stretch =
        |side: usize, start: usize, end: usize| near[side][start..end.min(near[side].len())].join(" ");
    let width = |start, end| columns(&stretch(0, start, end)).max(columns(&stretch(1, start, end)));
    let first = same - skipped;
    let start = (0..first).find(|&start| width(start, first + 1) <= WIDTH / 2).unwrap_or(first);
    let end = (first + 1..2 * WIDTH).find(|&end| width(start, end + 1) > WIDTH - 2).unwrap_or(2 * WIDTH);
    let parts = [0, 1].map(|side| stretch(side, start, end));
    // One long word is shown from near the character that differs.
    let common = parts[0].chars().zip(parts[1].chars()).take_while(|(a, b)| a == b).count();
    let shift = if width(start, end) > WIDTH { common.saturating_sub(WIDTH / 3) } else { 0 };
    let shown = [0, 1].map(|side| {
        let before = if skipped + start + shift > 0 { "…" } else { "" };
        let after = if end < near[side].len() { " …" } else { "" };
        let part: String = parts[side].chars().skip(shift).take(2 * WIDTH).collect();
        clip(&format!("{before}{part}{after}"), WIDTH + 2)
    });
    (shown, (skipped + start > 0).then(|| words(0).take(same).filter(|word| !word.is_empty()).count() + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_in_a_long_line_is_the_part_shown() {
        let text = |last: &str| format!("{}{}{last}\n", "same\n".repeat(500), "1 ".repeat(500));
        let difference = Difference::between(text("7").as_bytes(), text("8").as_bytes(), Compare::TOKENS);
        assert_eq!((difference.line, difference.word), (499, Some(501)));
        assert_eq!(difference.actual, format!("same\nsame\n…{}8\n", "1 ".repeat(14)));
    }

    proptest::proptest! {
        #[test]
        fn what_is_shown_fits_and_holds_the_difference(
            start in "[a벽 ]{0,300}|[ab]{200}", middle in "[xy ]{0,3}", end in "[ab ]{0,300}", spacing in 0..3_usize,
        ) {
            let compare = [Compare::TOKENS, Compare::LINES, Compare::EXACT][spacing];
            let [a, b] = [middle.as_str(), "z"].map(|middle| format!("{start}{middle}{end}\n"));
            let shown = Difference::between(a.as_bytes(), b.as_bytes(), compare);
            assert!(shown.actual.contains('z'), "{shown:?}");
            assert!(columns(&shown.actual).max(columns(&shown.expected)) <= WIDTH + 2, "{shown:?}");
        }
    }
}
