//! TOML tables that keep the line and key of everything that can be wrong.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Location, RecipeError, RecipeFile};
use crate::text::{lookalike_in, shorten};

/// How much of an unknown key an error quotes.
const LONGEST_KEY: usize = 40;

/// A TOML table that knows where it stands in its file.
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    start: usize,
    lines: &'a Lines,
}

impl<'a> Table<'a> {
    /// Hands `read` the top of a file.
    pub fn of_file<T>(
        file: &RecipeFile,
        read: impl FnOnce(&Table) -> Result<T, RecipeError>,
    ) -> Result<T, RecipeError> {
        let lines = Lines::new(file);
        let document = DeTable::parse(&file.text).map_err(|error| lines.syntax_error(&file.text, &error))?;
        read(&Table { entries: document.get_ref(), start: 0, lines: &lines })
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.entries.keys().map(|key| key.get_ref().as_ref())
    }

    /// The table that a `[key]` line opens.
    pub fn table(&self, key: &str, cure: &str) -> Result<Option<Self>, RecipeError> {
        self.entries
            .get(key)
            .map(|value| self.inner(value).ok_or_else(|| self.place(key).key_error(key, cure)))
            .transpose()
    }

    /// The tables that `[[key]]` lines open, of which there must be some.
    pub fn tables(&self, key: &str, cure: &str) -> Result<Vec<Self>, RecipeError> {
        self.required(key, cure, |value| {
            let items = value.as_array().filter(|items| !items.is_empty()).ok_or(cure)?;
            Ok(items.iter().map(|item| self.inner(item)).collect::<Option<Vec<_>>>().ok_or(cure)?)
        })
    }

    fn inner(&self, value: &'a Spanned<DeValue<'a>>) -> Option<Self> {
        Some(Self { entries: value.get_ref().as_table()?, start: value.span().start, lines: self.lines })
    }

    /// The line of `key`, or of the table's heading where it is missing.
    pub fn place(&self, key: &str) -> Location {
        self.lines.place(self.entries.get_key_value(key).map_or(self.start, |(key, _)| key.span().start))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a DeValue<'a>) -> Result<T, String>,
    ) -> Result<Option<T>, RecipeError> {
        let value = self.entries.get(key).map(|value| read(value.get_ref()));
        value.transpose().map_err(|cause| self.place(key).key_error(key, cause))
    }

    pub fn required<T>(
        &self,
        key: &str,
        cure: &str,
        read: impl FnOnce(&'a DeValue<'a>) -> Result<T, String>,
    ) -> Result<T, RecipeError> {
        self.optional(key, read)?.ok_or_else(|| self.missing(key, cure))
    }

    pub fn missing(&self, key: &str, cure: &str) -> RecipeError {
        self.place(key).key_error(key, format_args!("missing; {cure}"))
    }

    pub fn refuse_other_keys(&self, keys: &[&str], owner: &str) -> Result<(), RecipeError> {
        let others = self.entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        others.min_by_key(|key| key.span().start).map_or(Ok(()), |key| {
            let cause = format!("not a key {owner}; the keys are {}", keys.join(", "));
            Err(self.lines.place(key.span().start).key_error(&shorten(key.get_ref(), LONGEST_KEY), cause))
        })
    }
}

/// Turns offsets in a file into places.
struct Lines {
    file: Arc<str>,
    starts: Vec<usize>,
}

impl Lines {
    fn new(file: &RecipeFile) -> Self {
        let starts = [0].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { file: file.path.as_str().into(), starts }
    }

    fn line(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    fn place(&self, offset: usize) -> Location {
        Location { file: self.file.clone(), line: Some(self.line(offset)) }
    }

    fn syntax_error(&self, text: &str, error: &toml::de::Error) -> RecipeError {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(self.line(offset) - 1).unwrap_or_default();
        let cause = format!("not valid TOML: {}{}", error.message(), lookalike_in(line));
        match line.split_once('=') {
            Some((key, _)) => self.place(offset).key_error(&shorten(key.trim(), LONGEST_KEY), cause),
            None => self.place(offset).error(cause),
        }
    }
}
