//! Finds where two outputs part.

use super::{Compare, Spacing};

/// The part of two outputs that is worth comparing by eye.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    /// The number of the first line of both parts, from 1.
    pub line: usize,
    pub expected: String,
    pub actual: String,
    /// How many more lines the actual output has.
    pub more_lines: usize,
}

impl Difference {
    const CONTEXT: usize = 2;
    const LINES: usize = 12;
    const WIDTH: usize = 100;

    pub fn between(expected: &[u8], actual: &[u8], compare: Compare) -> Self {
        let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n');
        let same = lines(expected).zip(lines(actual)).take_while(|(a, b)| compare.accepts(a, b)).count();
        let skipped = same.saturating_sub(Self::CONTEXT);
        // Where the first lines to differ are long, both are shown from near where they part.
        let [a, b] = [expected, actual].map(|text| lines(text).nth(same).unwrap_or_default());
        let shift = a.iter().zip(b).take_while(|(a, b)| a == b).count().saturating_sub(Self::WIDTH / 2);
        let part = |text| {
            let shown = lines(text).enumerate().skip(skipped).take(Self::LINES);
            shown
                .map(|(index, line)| Self::shorten(line, if index == same { shift } else { 0 }, compare))
                .collect()
        };
        let more_lines = lines(actual).count().saturating_sub(skipped + Self::LINES);
        Self { line: skipped + 1, expected: part(expected), actual: part(actual), more_lines }
    }

    fn shorten(line: &[u8], shift: usize, compare: Compare) -> String {
        let (body, end) = match (compare.spacing, line.strip_suffix(b"\n")) {
            (Spacing::Tokens | Spacing::Lines, _) => (line.trim_ascii_end(), "\n"),
            (Spacing::Exact, Some(body)) => (body, "\n"),
            (Spacing::Exact, None) => (line, ""),
        };
        let rest = &body[shift.min(body.len())..];
        let dots = |is_cut| if is_cut { "…" } else { "" };
        let shown = String::from_utf8_lossy(&rest[..rest.len().min(Self::WIDTH)]);
        format!("{}{shown}{}{end}", dots(shift > 0), dots(rest.len() > Self::WIDTH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_in_a_long_line_is_the_part_shown() {
        let text = |last: &str| format!("{}{}{last}\n", "same\n".repeat(500), "1 ".repeat(500));
        let difference = Difference::between(text("7").as_bytes(), text("8").as_bytes(), Compare::TOKENS);
        assert_eq!(difference.line, 499);
        assert_eq!(difference.actual, format!("same\nsame\n…{}8\n", "1 ".repeat(25)));
    }
}
