//! Text as it really comes: reads and decodes what editors and shells save, and cuts it to size.

use std::borrow::{Borrow, Cow};
use std::ffi::OsStr;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// Reads a regular file. A larger one is refused without being read whole, and a pipe without waiting.
pub fn read_at_most(path: &Path, most: u64) -> anyhow::Result<Vec<u8>> {
    let read = || {
        ensure!(path.metadata()?.is_file(), "it is not a regular file");
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= most, "it is larger than {} MiB", most >> 20);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Decodes text in any common encoding, taking it for Korean where there is a doubt. A byte order mark
/// is dropped; line ends are left as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        // The detector does not know UTF-16, which shows as a zero beside each ASCII character.
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(b"kr"), Utf8Detection::Allow)
        }
    };
    encoding.decode(bytes).0
}

/// Whether `c` shows as nothing, or as a plain space, without being one.
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{3164}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The first character of `line` that a web page or a word processor put in for ASCII.
pub fn lookalike(line: &str) -> Option<char> {
    line.chars().find(|&c| is_invisible(c) || "“”‘’".contains(c))
}

pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// At most `most` characters, with an ellipsis if there were more.
pub fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// Such as `a, b and 3 more`.
pub fn some_of(names: &[impl Borrow<str>], most: usize) -> String {
    let (named, unnamed) = names.split_at(names.len().min(most));
    let named = named.join(", ");
    if unnamed.is_empty() { named } else { format!("{named} and {} more", unnamed.len()) }
}

pub fn with_unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// As [`decode`], with `\n` for every line end.
pub fn decode_lines(bytes: &[u8]) -> String {
    with_unix_lines(&decode(bytes))
}

/// The end of a syntax error, if `line` holds what a web page or a word processor puts in for ASCII.
pub fn lookalike_in(line: &str) -> String {
    lookalike(line)
        .map(|c| format!("; the line holds U+{:04X}, so type its spaces and quotes again", c as u32))
        .unwrap_or_default()
}

pub fn tokens(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The lines, without spaces at their ends or empty lines at the end.
pub fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// A word that a shell reads back as these very bytes, and that holds nothing a terminal would act on.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let is_plain = |text: &&str| !text.chars().any(|c| c.is_control() || is_invisible(c));
    match word.to_str().filter(is_plain).and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// Makes one line of untrusted text harmless: control and direction characters are spelled out.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() || steers {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// As [`plain`], keeping line breaks and turning tabs into spaces.
pub fn plain_lines(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(|line| plain(&line.replace('\t', "    "))).collect();
    lines.join("\n")
}

/// Such as `2 s`, `2.13 s` or `45 ms`.
pub fn seconds(time: Duration) -> String {
    match time.as_millis() {
        0..10 => format!("{:.1} ms", time.as_secs_f64() * 1000.0),
        millis @ 10..1000 => format!("{millis} ms"),
        millis if millis % 1000 == 0 => format!("{} s", time.as_secs()),
        _ => format!("{:.2} s", time.as_secs_f64()),
    }
}

/// A hash that stands in for an input where keeping it would take too much memory. Never stored.
pub fn fingerprint(input: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

/// A fixed regular expression, compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a fixed pattern"));
        &*PATTERN
    }};
}
pub(crate) use pattern;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_word_spells_out_what_a_terminal_would_hide() {
        assert_eq!(["a b", "a\tb", "\u{202a}a"].map(shell_word), ["'a b'", r"$'a\tb'", r"$'\xe2\x80\xaaa'"]);
    }
}
