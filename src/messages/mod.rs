//! Every sentence that a report holds, as an id with typed arguments.
//!
//! The words are in `locales/`, which has a folder of [Fluent](https://projectfluent.org) files for each
//! language. Write `message!("finished-late", used = time, limit = limit)`, with the id as a literal: a test
//! holds each such call to the catalogue. A line break in the catalogue is only a space.

mod argument;
mod catalogue;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use argument::Argument;
pub use catalogue::{choose_locale, locale, locales};

/// Words that are not yet in any language. It reads as its English text, which is what machines get; people
/// get [`Message::local`].
#[derive(Clone)]
pub struct Message(Arc<Parts>);

struct Parts {
    /// None for a user's own words, which no language changes.
    id: Option<&'static str>,
    arguments: Vec<(&'static str, Argument)>,
    english: OnceLock<String>,
}

impl Message {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Arc::new(Parts { id: Some(id), arguments, english: OnceLock::new() }))
    }

    /// Text that is the same in every language, such as `4×2` or a recipe's purpose.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Arc::new(Parts { id: None, arguments: Vec::new(), english: text.into().into() }))
    }

    pub fn id(&self) -> Option<&'static str> {
        self.0.id
    }

    /// In the user's language. The arguments may hold untrusted text.
    pub fn local(&self) -> String {
        self.in_locale(locale())
    }

    fn in_locale(&self, locale: &'static str) -> String {
        match self.0.id {
            Some(id) => catalogue::render(locale, id, &self.0.arguments),
            None => self.to_string(),
        }
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.english.get_or_init(|| self.in_locale(catalogue::ENGLISH))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Message {}

impl Ord for Message {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl PartialOrd for Message {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Something beside the verdict that the user should know. It follows `warning:`, so its sentence has no
/// capital or full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub Message);

macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new(
            $id,
            vec![$((stringify!($name), $crate::messages::message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::messages::Argument::from($name) };
    (@value $name:ident $value:expr) => { $crate::messages::Argument::from($value) };
}
pub(crate) use message;

/// As [`message!`], for a [`Warning`].
macro_rules! warning {
    ($($words:tt)*) => { $crate::messages::Warning($crate::messages::message!($($words)*)) };
}
pub(crate) use warning;

/// As [`message!`], for words that are shown at once: a `String` in the user's language.
macro_rules! local {
    ($($words:tt)*) => { $crate::messages::message!($($words)*).local() };
}
pub(crate) use local;

/// Such as `a, b and 3 more`.
pub fn list(names: &[impl AsRef<str>], most: usize) -> Message {
    let named = Vec::from_iter(names.iter().take(most).map(AsRef::as_ref)).join(", ");
    message!("list", named, more = names.len().saturating_sub(most))
}

/// Whole sentences or items, one after another.
pub fn joined(parts: impl IntoIterator<Item = Message>, separator: &str) -> Message {
    let join = |first: Message, second: Message| message!("joined", first, separator, second);
    parts.into_iter().reduce(join).unwrap_or_else(|| Message::verbatim(""))
}

/// English that comes from data, such as a recipe's purpose. A language may know it by its words, in lower case
/// and joined by hyphens after `p-`; if not, it stays as it is.
pub fn phrase(text: &str) -> Message {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    message!("phrase", key = format!("p-{}", Vec::from_iter(words).join("-").to_lowercase()), text)
}

/// A long time in one round unit, such as `3 hours`.
pub fn roughly(time: Duration) -> Message {
    const UNITS: [(&str, f64); 4] =
        [("year", 31_536_000.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let seconds = time.as_secs_f64();
    let (unit, length) =
        UNITS.into_iter().find(|(_, length)| seconds >= 1.5 * length).unwrap_or(("second", 1.0));
    message!("roughly", unit, count = ((seconds / length).round() as u64).max(1))
}
