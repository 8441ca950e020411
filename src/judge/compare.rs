//! Decides whether an output is the expected one.

use super::Tolerance;
use crate::text::{tokens, trimmed_lines};

/// What a checker made of an output.
#[derive(Clone, Debug, Default)]
pub struct Check {
    pub is_accepted: bool,
    /// It was accepted unseen, there being no answer to compare it with.
    pub is_blind: bool,
    /// Its own words. Untrusted text.
    pub message: Option<String>,
}

/// What counts as the expected output.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Compare {
    pub spacing: Spacing,
    pub ignores_case: bool,
    /// With one, words are compared however they are spaced.
    pub tolerance: Option<Tolerance>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// The same words, however they are spaced. `45.0` is not `45`.
    #[default]
    Tokens,
    /// The same lines, apart from spaces at their ends and empty lines at the end.
    Lines,
    /// As `Lines`, but a space may also stand for a line end, as on Baekjoon and testcase.ac.
    Baekjoon,
    /// The same bytes.
    Exact,
}

impl Compare {
    pub const TOKENS: Self = Self { spacing: Spacing::Tokens, ignores_case: false, tolerance: None };
    #[cfg(test)]
    pub const LINES: Self = Self { spacing: Spacing::Lines, ..Self::TOKENS };
    pub const BAEKJOON: Self = Self { spacing: Spacing::Baekjoon, ..Self::TOKENS };
    #[cfg(test)]
    pub const EXACT: Self = Self { spacing: Spacing::Exact, ..Self::TOKENS };

    pub fn check(self, expected: &[u8], actual: &[u8]) -> Check {
        Check { is_accepted: self.accepts(expected, actual), ..Check::default() }
    }

    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        let is_same = |a: &[u8], b: &[u8]| {
            a == b
                || self.ignores_case && a.eq_ignore_ascii_case(b)
                || self.tolerance.is_some_and(|tolerance| tolerance.allows(a, b))
        };
        match self.spacing {
            _ if expected == actual => true,
            Spacing::Lines if self.tolerance.is_none() => {
                all_match(trimmed_lines(expected), trimmed_lines(actual), is_same)
            }
            Spacing::Baekjoon if self.tolerance.is_none() => {
                let words = |text| trimmed_lines(text).flat_map(|line| line.split(|&byte| byte == b' '));
                all_match(words(expected), words(actual), is_same)
            }
            Spacing::Exact if self.tolerance.is_none() => is_same(expected, actual),
            _ => all_match(tokens(expected), tokens(actual), is_same),
        }
    }
}

fn all_match<'a>(
    mut expected: impl Iterator<Item = &'a [u8]>,
    mut actual: impl Iterator<Item = &'a [u8]>,
    is_same: impl Fn(&[u8], &[u8]) -> bool,
) -> bool {
    expected.all(|expected| actual.next().is_some_and(|actual| is_same(expected, actual)))
        && actual.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_ignore_spacing_and_nothing_else() {
        for actual in ["45", "45 \r\n", "\n\t45\n\n"] {
            assert!(Compare::TOKENS.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
            assert!(!Compare::EXACT.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
        }
        for actual in ["", "45.0", "045", "+45", "4 5", "45\n-1", "45\0"] {
            assert!(!Compare::TOKENS.accepts(b"45\n", actual.as_bytes()), "{actual:?}");
        }
    }

    #[test]
    fn lines_ignore_only_the_ends_of_lines_and_of_the_output() {
        assert!(Compare::LINES.accepts(b" *\n\n**\n", b" * \r\n\n**\n\n"));
        for actual in ["*\n\n**\n", " *\n**\n", " * **\n", "\n *\n\n**\n"] {
            assert!(!Compare::LINES.accepts(b" *\n\n**\n", actual.as_bytes()), "{actual:?}");
        }
        assert!(
            Compare::BAEKJOON.accepts(b"1 2\n3\n", b"1\n2 3 \n")
                && !Compare::LINES.accepts(b"1 2\n", b"1\n2\n")
        );
        for actual in ["*\n\n**\n", " *\n**\n"] {
            assert!(!Compare::BAEKJOON.accepts(b" *\n\n**\n", actual.as_bytes()), "{actual:?}");
        }
        assert!(Compare { ignores_case: true, ..Compare::LINES }.accepts(b"Yes\n", b"YES"));
    }
}
