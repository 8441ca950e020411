//! Decides whether an output is the expected one.

use crate::text::tokens;

/// What a checker made of an output.
#[derive(Clone, Debug, Default)]
pub struct Check {
    pub is_accepted: bool,
    /// Its own words. Untrusted text.
    pub message: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compare {
    /// The same words, however they are spaced. `45.0` is not `45`.
    #[default]
    Tokens,
    /// The same bytes.
    Exact,
}

impl Compare {
    pub fn check(self, expected: &[u8], actual: &[u8]) -> Check {
        Check { is_accepted: self.accepts(expected, actual), message: None }
    }

    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        match self {
            Self::Tokens => tokens(expected).eq(tokens(actual)),
            Self::Exact => expected == actual,
        }
    }
}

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

    pub fn between(
        expected: &[u8],
        actual: &[u8],
        compare: Compare,
        is_same: impl Fn(&[u8], &[u8]) -> bool,
    ) -> Self {
        let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n');
        let same = lines(expected).zip(lines(actual)).take_while(|(a, b)| is_same(a, b)).count();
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
        let (body, end) = match (compare, line.strip_suffix(b"\n")) {
            (Compare::Tokens, _) => (line.trim_ascii_end(), "\n"),
            (Compare::Exact, Some(body)) => (body, "\n"),
            (Compare::Exact, None) => (line, ""),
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
        let difference =
            Difference::between(text("7").as_bytes(), text("8").as_bytes(), Compare::Tokens, |a, b| a == b);
        assert_eq!(difference.line, 499);
        assert_eq!(difference.actual, format!("same\nsame\n…{}8\n", "1 ".repeat(25)));
    }

    #[test]
    fn tokens_ignore_spacing_and_nothing_else() {
        for actual in ["45", "45 \r\n", "\n\t45\n\n"] {
            assert!(Compare::Tokens.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
            assert!(!Compare::Exact.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
        }
        for actual in ["", "45.0", "045", "+45", "4 5", "45\n-1", "45\0"] {
            assert!(!Compare::Tokens.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
        }
    }
}
