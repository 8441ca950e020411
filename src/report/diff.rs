//! Shows how an output differs from the expected one.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::layout::{TableCell, table};
use crate::judge::{Compare, Difference};
use crate::messages::{Message, message};
use crate::style::{BAD, FAINT, GOOD, STRONG, columns};
use crate::text::{is_invisible, pattern, plain};

/// In a shorter line, the difference is seen at a glance.
const SHORTEST_MARKED: usize = 8;

/// A line of each output, or of one alone.
pub struct Row {
    /// The expected line, and the actual one.
    pub lines: [Option<Line>; 2],
    pub is_same: bool,
}

pub struct Line {
    /// Harmless text, and whether it is what differs from the other line.
    pub pieces: Vec<(String, bool)>,
    pub has_end: bool,
}

impl Line {
    fn new(line: &str) -> Self {
        Self { pieces: vec![(visible(line), false)], has_end: line.ends_with('\n') }
    }

    pub fn text(&self) -> String {
        self.pieces.iter().map(|(text, _)| text.as_str()).collect()
    }

    fn carets(&self) -> Option<String> {
        let under = |(text, differs): &(String, bool)| {
            let word = if *differs { columns(text.trim_end()).max(1) } else { 0 };
            format!("{:1$}", "^".repeat(word), columns(text))
        };
        let carets: String = self.pieces.iter().map(under).collect();
        carets.contains('^').then(|| format!("  {}", carets.trim_end()))
    }
}

fn visible(text: &str) -> String {
    let spelled = |c: char| if is_invisible(c) { c.escape_unicode().to_string() } else { c.into() };
    plain(&text.trim_end_matches('\n').chars().map(spelled).collect::<String>())
}

/// Runs of lines or words from both sides, and whether each run is the same in both. Aligned ones are
/// compared in place, since an answer in the wrong place is wrong.
fn runs(sides: &[Vec<&str>; 2], is_aligned: bool, compare: Compare) -> Vec<(bool, [Range<usize>; 2])> {
    let [expected, actual] = sides.each_ref().map(|side| {
        let keys = side.iter().enumerate().map(|(index, &text)| {
            let accepted = sides[0].get(index).filter(|own| compare.accepts(own.as_bytes(), text.as_bytes()));
            (is_aligned.then_some(index), *accepted.unwrap_or(&text))
        });
        keys.collect::<Vec<_>>()
    });
    let changes = capture_diff_slices(Algorithm::Myers, &expected, &actual);
    changes.iter().map(|run| (run.tag() == DiffTag::Equal, [run.old_range(), run.new_range()])).collect()
}

/// Two lines, with the words that differ marked, or the characters where each is one word.
fn marked(lines: [&str; 2], compare: Compare) -> [Line; 2] {
    let is_one_word = lines.iter().all(|line| !line.trim().contains(' '));
    let piece = if is_one_word { pattern!(".") } else { pattern!(r"[^ \n]+ ?| ") };
    let compare = if is_one_word { Compare { tolerance: None, ..compare } } else { compare };
    let pieces = lines.map(|line| Vec::from_iter(piece.find_iter(line).map(|found| found.as_str())));
    let runs = runs(&pieces, pieces[0].len() == pieces[1].len(), compare);
    let is_long = lines.iter().any(|line| line.trim_end().len() >= SHORTEST_MARKED);
    let is_worth_marking = (is_long || !is_one_word) && runs.iter().any(|(is_same, _)| *is_same);
    [0, 1].map(|side| {
        let run = |(is_same, ranges): &(bool, [Range<usize>; 2])| {
            let differs = is_worth_marking && !is_same;
            Vec::from_iter(pieces[side][ranges[side].clone()].iter().map(|piece| (visible(piece), differs)))
        };
        Line { pieces: runs.iter().flat_map(run).collect(), has_end: lines[side].ends_with('\n') }
    })
}

/// With a count of the actual output's further lines, if it has any.
pub fn rows(difference: &Difference) -> (Vec<Row>, Option<Message>) {
    let sides =
        [&difference.expected, &difference.actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let mut runs = runs(&sides, difference.is_aligned, difference.compare);
    let mut count = difference.more_lines;
    // After a missing line, the parts end at different places, which is no difference of the outputs.
    if difference.is_cut
        && !difference.is_aligned
        && let [.., (false, _), (true, _), (false, [_, actual])] = &runs[..]
    {
        count += actual.len();
        runs.pop();
    }
    let mut rows = Vec::new();
    for (is_same, ranges) in runs {
        for index in 0..ranges[0].len().max(ranges[1].len()) {
            let lines = match [0, 1].map(|side| sides[side][ranges[side].clone()].get(index).copied()) {
                [Some(expected), Some(actual)] if !is_same => {
                    marked([expected, actual], difference.compare).map(Some)
                }
                lines => lines.map(|line| line.map(Line::new)),
            };
            rows.push(Row { lines, is_same });
        }
    }
    (rows, (count > 0).then(|| message!("more-lines", count)))
}

/// Under a heading, in the user's language.
pub fn render(difference: &Difference) -> String {
    let heading = message!("diff-heading", line = difference.line).local();
    format!("{STRONG}{heading}{STRONG:#}\n{}", lines(difference, Message::local))
}

/// `words` puts the labels into a language.
pub fn lines(difference: &Difference, words: fn(&Message) -> String) -> String {
    let aside = |remarks: &[Message]| {
        TableCell::new(Vec::from_iter(remarks.iter().map(words)).join(" ")).styled(FAINT)
    };
    let mut labels = [vec![message!("diff-expected")], vec![message!("diff-actual")]];
    let mut place = Vec::from_iter(difference.word.map(|number| message!("diff-word", number)));
    let mut cells = Vec::new();
    let (rows, more) = rows(difference);
    for Row { lines, is_same } in rows {
        for (side, line) in lines.iter().enumerate().skip(is_same.into()) {
            let Some(line) = line else { continue };
            let (sign, style) =
                if is_same { (' ', Default::default()) } else { [('-', GOOD), ('+', BAD)][side] };
            let mut remarks = if is_same { Vec::new() } else { std::mem::take(&mut labels[side]) };
            if line.text().ends_with(' ') {
                remarks.push(message!("diff-ends-in-space"));
            }
            if !line.has_end {
                remarks.push(message!("diff-no-line-end"));
            }
            // The space keeps an expected 1 from reading as -1.
            cells
                .push(vec![TableCell::new(format!("{sign} {}", line.text())).styled(style), aside(&remarks)]);
        }
        // Where a word is only missing, there is nothing to mark in the actual line.
        if let Some((side, carets)) =
            [1, 0].into_iter().find_map(|side| Some((side, lines[side].as_ref()?.carets()?)))
        {
            let row =
                vec![TableCell::new(carets).styled([GOOD, BAD][side]), aside(&std::mem::take(&mut place))];
            cells.insert(cells.len() + side - 1, row);
        }
    }
    if difference.actual.is_empty() {
        cells.push(vec![TableCell::new("+").styled(BAD), aside(&[message!("diff-empty")])]);
    }
    table(&cells) + &more.map(|more| format!("{FAINT}{}{FAINT:#}\n", words(&more))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, actual: &str, compare: Compare) -> Vec<String> {
        let text =
            lines(&Difference::between(expected.as_bytes(), actual.as_bytes(), compare), Message::local);
        anstream::adapter::strip_str(&text).to_string().lines().map(String::from).collect()
    }

    #[test]
    fn the_differing_word_is_marked_without_colour() {
        let lines = shown("10 20 30 40", "10 20 999 40", Compare::TOKENS);
        assert_eq!(lines, ["- 10 20 30 40   expected", "+ 10 20 999 40  your output", "        ^^^"]);
        let lines = shown("10 20 30 40", "10 30 40", Compare::TOKENS);
        assert_eq!(lines, ["- 10 20 30 40  expected", "     ^^", "+ 10 30 40     your output"]);
        assert_eq!(shown("abcdefghij", "abcdeXghij", Compare::TOKENS)[2], "       ^");
    }

    #[test]
    fn what_the_comparison_accepts_is_not_marked() {
        let lines = shown("yes\nno no", "YES\nNO YES", Compare { ignores_case: true, ..Compare::TOKENS });
        assert_eq!(lines, ["  YES", "- no no   expected", "+ NO YES  your output", "     ^^^"]);
    }

    #[test]
    fn a_line_that_is_missing_from_a_long_output_is_the_only_change() {
        let expected: String = (1..=100).map(|number| format!("{number}\n")).collect();
        let lines = shown(&expected, &expected.replace("\n50\n", "\n"), Compare::TOKENS);
        assert_eq!(
            Vec::from_iter(lines.iter().filter(|line| !line.starts_with(' '))),
            ["- 50  expected", "… 41 more lines"]
        );
    }

    #[test]
    fn answers_are_compared_in_place_unless_a_line_is_missing() {
        let signs = |actual| {
            String::from_iter(shown("1\n2\n3", actual, Compare::TOKENS).iter().map(|line| &line[..1]))
        };
        assert_eq!([signs("2\n3\n3"), signs("2\n3")], ["-+-+ ", "-  "]);
    }
}
