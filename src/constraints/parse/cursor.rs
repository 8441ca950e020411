//! A place in the text of constraints, and mistakes found there.

use crate::constraints::syntax::Excerpt;
use crate::text::{lookalike_in, shorten};

/// A mistake in the text of constraints, or constraints that cannot be met.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct ConstraintsError {
    pub line: usize,
    pub column: usize,
    /// What is wrong, and what to write instead.
    pub problem: String,
}

pub type Parsing<T> = Result<T, ConstraintsError>;

impl ConstraintsError {
    pub fn at(text: &str, offset: usize, problem: impl Into<String>) -> Self {
        let before = &text[..offset];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let problem = problem.into() + &lookalike_in(text[start..].lines().next().unwrap_or(""));
        Self { line: before.matches('\n').count() + 1, column: before[start..].chars().count() + 1, problem }
    }
}

pub struct TextCursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> TextCursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn next(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.at += next.len_utf8();
        Some(next)
    }

    pub fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !test(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Skips spaces and a comment, but no line end.
    pub fn skip_spaces(&mut self) {
        self.take_while(|c| matches!(c, ' ' | '\t' | '\r'));
        if self.peek() == Some('#') {
            self.take_while(|c| c != '\n');
        }
    }

    pub fn skip_lines(&mut self) {
        self.skip_spaces();
        while self.eat("\n") {
            self.skip_spaces();
        }
    }

    pub fn name(&mut self) -> Option<&'a str> {
        if !self.peek()?.is_alphabetic() && self.peek() != Some('_') {
            return None;
        }
        Some(self.take_while(|c| c.is_alphanumeric() || c == '_'))
    }

    /// Takes this word, and the spaces around it, if it comes next.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let start = self.at;
        self.skip_spaces();
        if self.name() == Some(word) && !matches!(self.peek(), Some('=' | '[')) {
            self.skip_spaces();
            return true;
        }
        self.at = start;
        false
    }

    /// Whether the values of a line end here.
    pub fn is_at_stop(&self) -> bool {
        matches!(self.peek(), None | Some(',' | ';' | '\n' | '|' | ')'))
    }

    /// What comes before the next space or stop outside brackets and quotes, and whether `..` is outside them too.
    pub fn chunk(&self) -> (&'a str, bool) {
        let (rest, mut depth, mut closer, mut is_range) = (self.rest(), 0_usize, None, false);
        let mut characters = rest.char_indices();
        while let Some((at, c)) = characters.next() {
            match (closer, c) {
                (_, '\n') => return (&rest[..at], is_range),
                (_, '\\') => _ = characters.next(),
                (Some(awaited), _) => closer = closer.filter(|_| c != awaited),
                (_, '"') => closer = Some('"'),
                (_, '[') => closer = Some(']'),
                (_, '(' | '{') => depth += 1,
                (_, ' ' | '\t' | '\r' | ',' | ';' | ')' | '}' | ']') if depth == 0 => {
                    return (&rest[..at], is_range);
                }
                (_, ')' | '}') => depth -= 1,
                _ => is_range |= depth == 0 && rest[at..].starts_with(".."),
            }
        }
        (rest, is_range)
    }

    /// The text up to a closing quote, after the opening one.
    pub fn quoted(&mut self, quote: char) -> Parsing<String> {
        let (start, mut text) = (self.at - 1, String::new());
        loop {
            match self.next() {
                Some(c) if c == quote => return Ok(text),
                Some('\\') if self.peek() != Some('\n') => text.extend(self.next()),
                Some(c) if c != '\n' => text.push(c),
                _ => return self.fail_at(start, format!("this quote is never closed; add {quote}")),
            }
        }
    }

    pub fn expect(&mut self, expected: &str, example: &str) -> Parsing<()> {
        if self.eat(expected) {
            return Ok(());
        }
        self.fail(format!("expected `{expected}`, as in `{example}`, but found {}", self.found()))
    }

    pub fn found(&self) -> String {
        match self.rest().split([' ', '\n', '\r']).next() {
            _ if self.rest().starts_with(' ') => "a space".to_owned(),
            None | Some("") => "the end of the line".to_owned(),
            Some(word) => format!("`{}`", shorten(word, 20).escape_debug()),
        }
    }

    pub fn since(&self, offset: usize) -> Excerpt {
        Excerpt { offset, text: self.text[offset..self.at].trim_end().replace(char::is_control, " ") }
    }

    pub fn fail<T>(&self, problem: impl Into<String>) -> Parsing<T> {
        self.fail_at(self.at, problem)
    }

    pub fn fail_at<T>(&self, offset: usize, problem: impl Into<String>) -> Parsing<T> {
        Err(ConstraintsError::at(self.text, offset, problem))
    }
}
