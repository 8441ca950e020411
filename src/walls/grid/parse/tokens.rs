//! The lines of a text, and what may stand between its digits.

/// What stands between two digits, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Nothing, or the invisible characters that come with text copied from web pages.
    None,
    Space,
    Tab,
    Comma,
    Semicolon,
    Quote,
    Slash,
    Bracket,
}

impl Gap {
    pub fn of(c: char) -> Option<Self> {
        Some(match c {
            '0'..='9' => return None,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Self::None,
            '\t' => Self::Tab,
            ',' | '，' => Self::Comma,
            ';' => Self::Semicolon,
            '"'
            | '\''
            | '`'
            | '´'
            | '‘'..='‟'
            | '′'
            | '″'
            | '«'
            | '»'
            | '‹'
            | '›'
            | '「'..='』'
            | '＂'
            | '＇' => Self::Quote,
            '/' => Self::Slash,
            '[' | ']' | '{' | '}' | '(' | ')' => Self::Bracket,
            _ if c.is_whitespace() => Self::Space,
            _ => return None,
        })
    }
}

pub fn is_gap(c: char) -> bool {
    Gap::of(c).is_some()
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The lines that are neither blank nor Markdown fences.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_fence = |line: &str| line.trim_start().starts_with("```") && !line.contains('0');
    text.split(is_line_end).filter(move |line| !line.chars().all(is_gap) && !is_fence(line))
}

/// The characters that are not gaps, with their offsets.
pub fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(_, c)| !is_gap(c))
}

/// `text` from its mark of this index, or from just after its last one.
pub fn from_mark(text: &str, index: usize) -> &str {
    &text[marks(text).nth(index).map_or(text.trim_end_matches(is_gap).len(), |(offset, _)| offset)..]
}

pub fn is_row(text: &str) -> bool {
    marks(text).all(|(_, c)| matches!(c, '0' | '1'))
}

/// Whether `line`, which is a slice of `text`, comes straight after the end of its last list.
pub fn follows_list(text: &str, line: &str) -> bool {
    let (before, after) = text.split_at(offset(text, line));
    before[before.trim_end_matches(is_gap).len()..].contains([']', '}'])
        && !after.contains(|c| Gap::of(c) == Some(Gap::Bracket))
}

/// Where `part`, which is a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The same as a line and a column, from 1.
pub fn position(text: &str, part: &str) -> (usize, usize) {
    let before = &text[..offset(text, part)];
    let line = before.matches(is_line_end).count() - before.matches("\r\n").count();
    (line + 1, before.chars().rev().take_while(|&c| !is_line_end(c)).count() + 1)
}
