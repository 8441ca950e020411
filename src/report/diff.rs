//! Shows how an output differs from the expected one.

use similar::{ChangeTag, TextDiff};

use super::console::{BAD, FAINT, GOOD};
use super::layout::{TableCell, table};
use crate::judge::Difference;
use crate::text::{count, is_invisible};

fn visible(line: &str) -> String {
    line.chars().map(|c| if is_invisible(c) { c.escape_unicode().to_string() } else { c.into() }).collect()
}

pub fn render(difference: &Difference) -> String {
    let aside = |text: String| TableCell::new(text).styled(FAINT);
    let mut rows = Vec::new();
    if difference.line > 1 {
        rows.push(vec![aside(format!("@@ line {}", difference.line))]);
    }
    let (mut expected, mut actual) = (Some("expected"), Some("your output"));
    let diff = TextDiff::from_lines(&difference.expected, &difference.actual);
    let only_adds = diff.iter_all_changes().all(|change| change.tag() != ChangeTag::Delete);
    for change in diff.iter_all_changes() {
        let line = change.value().strip_suffix('\n').unwrap_or(change.value());
        let (sign, style, label) = match change.tag() {
            ChangeTag::Equal => (' ', Default::default(), expected.take_if(|_| only_adds)),
            ChangeTag::Delete => ('-', GOOD, expected.take()),
            ChangeTag::Insert => ('+', BAD, actual.take()),
        };
        let remarks = [
            label,
            line.ends_with(' ').then_some("(ends in a space)"),
            change.missing_newline().then_some("(no line end)"),
        ];
        let remarks: Vec<&str> = remarks.into_iter().flatten().collect();
        // The space keeps an expected 1 from reading as -1.
        rows.push(vec![
            TableCell::new(format!("{sign} {}", visible(line))).styled(style),
            aside(remarks.join(" ")),
        ]);
    }
    if difference.actual.is_empty() {
        rows.push(vec![TableCell::new("+").styled(BAD), aside("your output is empty".into())]);
    }
    if difference.more_lines > 0 {
        rows.push(vec![aside(format!("… {}", count(difference.more_lines, "more line")))]);
    }
    table(&rows)
}
