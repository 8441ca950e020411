//! Writes copies of a source that print numbered marks among their own output, to show which lines run.

mod prints;

use std::ops::Range;

use crate::reason::SourceLine;
use crate::text::{on_one_line, shorten};

use super::source::LONGEST_QUOTED_LINE;

/// Stands on both sides of the number in a mark.
const MARK: u8 = 1;

pub struct Traced {
    pub text: String,
    /// The code at each place that leaves marks.
    pub lines: Vec<SourceLine>,
}

/// A place in the source that is to leave marks.
struct Site {
    /// What a report shows of it.
    quoted: Range<usize>,
    wrapped: Range<usize>,
    wrapping: [String; 2],
}

impl Traced {
    /// `ends` go before and after the whole source.
    fn new(text: &str, sites: &[Site], ends: [&str; 2]) -> Self {
        let mut insertions = Vec::new();
        for Site { wrapped, wrapping: [before, after], .. } in sites {
            insertions.extend([(wrapped.start, before), (wrapped.end, after)]);
        }
        // One site may lie inside another.
        insertions.sort_by_key(|(at, _)| *at);
        let (mut copy, mut copied) = (ends[0].to_owned(), 0);
        for (at, insertion) in insertions {
            copy.extend([&text[copied..at], insertion]);
            copied = at;
        }
        copy.extend([&text[copied..], "\n", ends[1]]);
        let line = |Site { quoted, .. }: &Site| SourceLine {
            number: text[..quoted.start].matches('\n').count() + 1,
            text: shorten(&on_one_line(&text[quoted.clone()]), LONGEST_QUOTED_LINE),
        };
        Self { text: copy, lines: sites.iter().map(line).collect() }
    }
}

/// What a copy printed: the program's own output in pieces, each with the number of the mark that follows it.
pub struct Trace(pub Vec<(Vec<u8>, Option<usize>)>);

impl Trace {
    pub fn read(stdout: &[u8]) -> Option<Self> {
        let (mut parts, mut pieces) = (stdout.split(|&byte| byte == MARK), Vec::new());
        while let Some(output) = parts.next() {
            let number = match parts.next() {
                Some(digits) => Some(str::from_utf8(digits).ok()?.parse().ok()?),
                None => None,
            };
            pieces.push((output.to_vec(), number));
        }
        Some(Self(pieces))
    }

    /// The program's own output, less the pieces that these marks follow.
    pub fn output_without(&self, marks: &[usize]) -> Vec<u8> {
        let kept = self.0.iter().filter(|(_, mark)| mark.is_none_or(|mark| !marks.contains(&mark)));
        kept.flat_map(|(output, _)| output).copied().collect()
    }
}

/// Whether this place is on a line for the C preprocessor.
pub(super) fn is_in_directive(code: &str, at: usize) -> bool {
    code[..at].rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with('#'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::LanguageFamily;

    impl Traced {
        pub(super) fn quotes(&self) -> Vec<String> {
            self.lines.iter().map(|line| format!("{} {}", line.number, line.text)).collect()
        }
    }

    #[test]
    fn marks_are_parted_from_the_output_wherever_they_fall() {
        let trace = Trace::read(b"\x015\x011\x010\x012\n").unwrap();
        assert_eq!(trace.output_without(&[]), b"12\n");
        assert_eq!(trace.output_without(&[0]), b"2\n");
        assert!(Trace::read(b"\x01x").is_none());
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn any_text_keeps_all_its_characters_in_order(
            text in r#"(if|elif|print|printf|cout<<|System\.out\.print|[ \n():;=#'"\[\]/*\\x값]){0,30}"#
        ) {
            for family in [LanguageFamily::Cpp, LanguageFamily::Java, LanguageFamily::Python] {
                let copy = Traced::prints(&text, family).unwrap().text;
                let mut rest = copy.chars();
                assert!(text.chars().all(|wanted| rest.any(|found| found == wanted)), "{copy}");
            }
        }
    }
}
