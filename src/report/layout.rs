//! Lays text out for a terminal: columns, wrapped sentences, indented blocks.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::console::{self, plain, plain_lines};
use crate::text::{count, shorten};

const WIDTH: usize = 100;
const LONGEST_LINE: usize = 300;

/// One cell of a table. Its text is made harmless here.
#[derive(Clone, Default)]
pub struct TableCell {
    text: String,
    style: Style,
    is_number: bool,
}

impl TableCell {
    pub fn new(text: impl AsRef<str>) -> Self {
        Self { text: plain(text.as_ref()), ..Self::default() }
    }

    /// Aligned to the right.
    pub fn number(text: impl ToString) -> Self {
        Self { is_number: true, ..Self::new(text.to_string()) }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

pub fn table(rows: &[Vec<TableCell>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.text.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (TableCell { text, style, is_number }, width) in row.iter().zip(&widths) {
            let gap = " ".repeat(width - text.width());
            line += &match (text.is_empty(), is_number) {
                (true, _) => format!("{gap}  "),
                (_, true) => format!("{gap}{style}{text}{style:#}  "),
                (_, false) => format!("{style}{text}{style:#}{gap}  "),
            };
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// `label` in `style`, then `sentences` made harmless and wrapped.
pub fn paragraph(style: Style, label: &str, sentences: &str) -> String {
    let width = console::width().map_or(WIDTH, |columns| columns.min(WIDTH));
    let options =
        textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let gap = if label.is_empty() { "" } else { " " };
    textwrap::fill(&format!("{style}{label}{style:#}{gap}{}", plain(sentences)), options) + "\n"
}

/// The first lines of untrusted text, made harmless, and marked wherever something was left out.
fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.lines();
    let mut kept: Vec<String> =
        lines.by_ref().take(most_lines).map(|line| shorten(line, LONGEST_LINE)).collect();
    match lines.count() {
        0 => {}
        more => kept.push(format!("… {}", count(more, "more line"))),
    }
    plain_lines(&kept.join("\n"))
}

/// As much of untrusted text as a report file should carry.
pub fn long_excerpt(text: &str) -> String {
    excerpt(text, 60)
}

/// The first lines of untrusted text, indented.
pub fn block(text: &str, most_lines: usize) -> String {
    excerpt(text, most_lines).lines().map(|line| format!("    {line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_and_says_so() {
        assert_eq!(long_excerpt("a\x1b\r\nb\n"), "a\\u{1b}\nb");
        assert!(long_excerpt(&"0\n".repeat(100)).ends_with("0\n… 40 more lines"));
        assert_eq!(long_excerpt(&"벽".repeat(400)), "벽".repeat(300) + "…");
    }
}
