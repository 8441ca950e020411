//! How large an input is.

use crate::judge::case::Input;
use crate::messages::message;
use crate::sandbox::Bytes;
use crate::text;

pub fn input(bytes: Vec<u8>) -> Input {
    let (tokens, weight) = (text::tokens(&bytes).count(), weight(&bytes));
    // A string or a grid has few tokens, whatever its size.
    let label = match bytes.len() {
        _ if weight == tokens => message!("tokens", count = tokens),
        size @ 0..100_000 => message!("tokens-and-bytes", count = tokens, bytes = size),
        size => message!("tokens-and-size", count = tokens, size = Bytes(size as u64)),
    };
    Input::new(bytes, weight as u64, label)
}

/// How much there is to read: one for each number, and one for each character of a word.
pub fn weight(bytes: &[u8]) -> usize {
    let is_number = |token: &[u8]| {
        token.len() <= 20
            && token.last().is_some_and(u8::is_ascii_digit)
            && token.iter().all(|byte| byte.is_ascii_digit() || b"-.".contains(byte))
    };
    text::tokens(bytes).map(|token| if is_number(token) { 1 } else { token.len() }).sum()
}

/// Undoes what an editor or Windows adds: a byte order mark, UTF-16, CRLF, a last line without its end.
/// Any other encoding may be the problem's own, and stays.
pub fn tidy(bytes: &[u8]) -> Vec<u8> {
    let is_encoded =
        encoding_rs::Encoding::for_bom(bytes).is_some() || bytes.iter().take(2).any(|&byte| byte == 0);
    let bytes = if is_encoded { text::decode(bytes).into_owned().into_bytes() } else { bytes.to_vec() };
    let mut tidy = Vec::with_capacity(bytes.len() + 1);
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
            b'\r' => tidy.push(b'\n'),
            byte => tidy.push(byte),
        }
    }
    tidy.extend(tidy.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
    tidy
}

/// The start of an input or an output, for an error.
pub fn quoted(text: &[u8]) -> String {
    const LONGEST: usize = 200;
    let start = String::from_utf8_lossy(&text[..text.len().min(4 * LONGEST)]);
    format!("{:?}", text::shorten(&start, LONGEST))
}

/// Without spaces at the end of any line, or line ends at the end.
pub fn trimmed(text: &[u8]) -> Vec<u8> {
    text::trimmed_lines(text).collect::<Vec<_>>().join(&b'\n')
}
