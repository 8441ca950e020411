//! Text as it really comes: reads and decodes what editors and shells save, and cuts it to size.

use std::borrow::{Borrow, Cow};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

/// Decodes UTF-8 and UTF-16, with or without a byte order mark, then CP949, then Windows-1252.
/// The mark is dropped; line ends are left as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    // `EUC_KR` is CP949, which Korean Windows editors save by default.
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Text that opens with two ASCII characters has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// At most `most` characters, with an ellipsis if there were more.
pub fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// Such as `a, b and 3 more`.
pub fn some_of(names: &[impl Borrow<str>], most: usize) -> String {
    let (named, unnamed) = names.split_at(names.len().min(most));
    named.join(", ")
        + &if unnamed.is_empty() { String::new() } else { format!(" and {} more", unnamed.len()) }
}

pub fn with_unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The end of a syntax error, if `line` holds what a web page or a word processor puts in for ASCII.
pub fn lookalike_in(line: &str) -> String {
    let found = line.chars().find(|&c| !c.is_ascii() && c.is_whitespace() || "“”‘’\u{200b}".contains(c));
    found
        .map(|c| format!("; the line holds U+{:04X}, so type its spaces and quotes again", c as u32))
        .unwrap_or_default()
}

pub fn tokens(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Such as `1 case` or `12,345 cases`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(number), if number == 1 { "" } else { "s" })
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

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
