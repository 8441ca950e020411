//! Lays text out for a terminal: columns, wrapped sentences, indented blocks.

use anstyle::Style;

use super::console;
use crate::messages::{Message, message};
use crate::style::{FAINT, clip, columns, wrap};
use crate::text::{plain, plain_lines, shorten};

/// How many lines of a user's text a report file carries.
pub const FILE_LINES: usize = 60;
const LONGEST_LINE: usize = 300;
const INDENT: &str = "    ";
const GAP: usize = 2;
/// Text is not wrapped into a narrower column than this.
const NARROWEST: usize = 24;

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

/// To fit the width, a long first cell gets a line of its own, and a long last one is wrapped.
pub fn table(rows: &[Vec<TableCell>]) -> String {
    let room = console::room();
    let cells = |column: usize| rows.iter().filter_map(move |row| Some(columns(&row.get(column)?.text)));
    let count = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let mut widths: Vec<usize> = (0..count).map(|column| cells(column).max().unwrap_or(0)).collect();
    let middle: usize = widths.iter().take(count - 1).skip(1).map(|width| width + GAP).sum();
    widths[0] = cells(0).filter(|width| width + middle <= room).max().unwrap_or(0);
    let mut lines = Vec::new();
    for row in rows {
        let (mut line, mut start) = (String::new(), 0);
        for (column, (TableCell { text, style, is_number }, width)) in row.iter().zip(&widths).enumerate() {
            let indent = start + if *is_number { width.saturating_sub(columns(text)) } else { 0 };
            start += width + GAP;
            if text.is_empty() {
                continue;
            }
            let is_too_long = column + 1 == count && indent + columns(text) > room;
            let indent = if is_too_long && indent + NARROWEST > room { INDENT.len() } else { indent };
            let text = if is_too_long { &wrap(text, room.saturating_sub(indent)) } else { text };
            for (number, part) in text.lines().enumerate() {
                if number > 0 || !line.is_empty() && columns(&line) >= indent {
                    lines.push(std::mem::take(&mut line));
                }
                line += &format!("{:1$}{style}{part}{style:#}", "", indent - columns(&line));
            }
        }
        lines.push(line);
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// `label` in `style`, then `sentences` made harmless and wrapped.
pub fn paragraph(style: Style, label: &str, sentences: &str) -> String {
    let gap = if label.is_empty() || sentences.is_empty() { "" } else { " " };
    let style = if label.is_empty() { Style::new() } else { style };
    wrap(&format!("{style}{}{style:#}{gap}{}", plain(label), plain(sentences)), console::room()) + "\n"
}

/// The first lines of an untrusted text of `total` lines, made harmless, and marked wherever something was left
/// out. `words` puts the mark into a language.
pub fn excerpt(text: &str, total: usize, most_lines: usize, words: fn(&Message) -> String) -> String {
    let mut kept: Vec<String> =
        text.lines().take(most_lines).map(|line| shorten(line, LONGEST_LINE)).collect();
    if total > kept.len() {
        kept.push(words(&message!("more-lines", count = total - kept.len())));
    }
    plain_lines(&kept.join("\n"))
}

/// As much of untrusted text as a file for machines should carry.
pub fn long_excerpt(text: &str) -> String {
    excerpt(text, text.lines().count(), FILE_LINES, Message::to_string)
}

/// The first lines of untrusted text, indented, with long ones folded.
pub fn block(text: &str, most_lines: usize) -> String {
    let options = textwrap::Options::new(console::room()).initial_indent(INDENT).subsequent_indent(INDENT);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let kept = excerpt(text, text.lines().count(), most_lines, Message::local);
    kept.lines().map(|line| textwrap::fill(line, &options) + "\n").collect()
}

/// The first lines of an input of `total` lines, indented, with their names beside them. Long ones are cut, since
/// a folded line would read as two.
pub fn input(text: &str, total: usize, most_lines: usize, names: &[String]) -> String {
    if total == 0 {
        return block(&message!("exhibit-empty").local(), 1);
    }
    let longest = text.lines().take(most_lines).map(columns).max().unwrap_or(0);
    let spare = console::room().saturating_sub(INDENT.len() + longest + 2 * GAP).max(NARROWEST);
    let names = Vec::from_iter(
        names.iter().take(text.lines().count().min(most_lines)).map(|name| clip(&plain(name), spare)),
    );
    let margin = names.iter().map(|name| columns(name) + 2 * GAP).max().unwrap_or(0);
    let room = console::room().saturating_sub(INDENT.len() + margin);
    let row = |(index, line): (usize, &str)| {
        let name = names.get(index).filter(|name| !name.is_empty());
        let name = TableCell::new(name.map(|name| format!("← {name}")).unwrap_or_default());
        let line = match line {
            "" => TableCell::new(format!("{INDENT}{}", message!("exhibit-empty-line").local())).styled(FAINT),
            _ => TableCell::new(format!("{INDENT}{}", clip(line, room))),
        };
        vec![line, name.styled(FAINT)]
    };
    table(&Vec::from_iter(excerpt(text, total, most_lines, Message::local).split('\n').enumerate().map(row)))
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

    #[test]
    fn names_take_the_room_that_short_lines_leave() {
        let names = ["lecture_number start_time end_time".to_owned()];
        assert!(input("1 2 3\n", 1, 9, &names).contains(&names[0]));
        assert!(!input(&"1 ".repeat(40), 1, 9, &names).contains("end_time"));
    }

    #[test]
    fn a_table_wraps_its_last_column_and_lines_up_by_display_width() {
        let rows = [["김철수", "WA", &"word ".repeat(20)], [&"long/".repeat(20), "AC", ""]];
        let text = table(&rows.map(|row| row.map(TableCell::new).to_vec()));
        let lines: Vec<&str> = text.lines().collect();
        assert!(
            lines[0].starts_with("김철수  WA  word") && lines[1].starts_with("            word"),
            "{text}"
        );
        assert!(lines[..2].iter().all(|line| columns(line) <= 80));
        assert_eq!(lines[2..], [&"long/".repeat(20), "        AC"]);
    }

    #[test]
    fn an_empty_line_of_an_input_can_be_seen_at_either_end() {
        let text = anstream::adapter::strip_str(&input("\n&\n\n", 3, 9, &[])).to_string();
        assert_eq!(Vec::from_iter(text.lines().map(str::trim)), ["(empty line)", "&", "(empty line)"]);
    }

    #[test]
    fn an_input_has_its_names_beside_it_and_counts_all_its_lines() {
        let text = input("3 5\n1 2 3\n9\n", 30_001, 2, &["n k".into(), "a".into(), "q".into()]);
        let text = anstream::adapter::strip_str(&text).to_string();
        assert_eq!(
            Vec::from_iter(text.lines().map(crate::text::on_one_line)),
            ["3 5 ← n k", "1 2 3 ← a", "… 29,999 more lines"]
        );
    }
}
