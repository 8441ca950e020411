//! Turns testlib's patterns into ours, and makes patterns for words that a validator checks by hand.

use std::collections::BTreeSet;

use crate::text::pattern;

const CLASSES: [(u8, u8); 3] = [(b'a', b'z'), (b'A', b'Z'), (b'0', b'9')];

/// With `@` for each count, and the counts. An open end is None.
pub fn translate(source: &str, is_line: bool) -> (Vec<String>, Vec<[Option<i64>; 2]>) {
    let token = pattern!(r"(?s)\[(\^?)((?:\\.|[^]\\])*)\]|\{ *(\d+) *(,?) *(\d*) *\}|\\(.)|.");
    let (mut parts, mut counts) = (vec![String::new()], Vec::new());
    for found in token.captures_iter(if source.is_empty() { "[^]+" } else { source }) {
        let number = |group: usize| found.get(group).and_then(|digits| digits.as_str().parse().ok());
        let count = match &found[0] {
            "+" => Some([Some(1), None]),
            "*" => Some([Some(0), None]),
            _ => number(3)
                .map(|least| [Some(least), if found[4].is_empty() { Some(least) } else { number(5) }]),
        };
        if let Some(count) = count {
            counts.push(count);
            parts.push(String::new());
            continue;
        }
        let last = parts.len() - 1;
        parts[last] += &match (found.get(2), found.get(6)) {
            (Some(members), _) => class(&members_of(members.as_str(), !found[1].is_empty(), is_line)),
            (_, Some(escaped)) => literal(escaped.as_str()),
            _ if &found[0] == " " => String::new(),
            _ if "()|?".contains(&found[0]) => found[0].to_owned(),
            _ => literal(&found[0]),
        };
    }
    (parts, counts)
}

fn members_of(written: &str, is_negated: bool, is_line: bool) -> BTreeSet<u8> {
    let mut members = BTreeSet::new();
    for found in pattern!(r"(?s)(\\.|[^ ])(?:-(\\.|[^ ]))?").captures_iter(written) {
        let letter = |text: &str| text.bytes().next_back().unwrap_or(0);
        members.extend(letter(&found[1])..=letter(found.get(2).map_or(&found[1], |last| last.as_str())));
    }
    let printable = if is_line { b' ' } else { b'!' }..=b'~';
    printable.filter(|letter| members.contains(letter) != is_negated).collect()
}

pub fn literal(text: &str) -> String {
    let of = |c: char| match c {
        ' ' => "[ ]".to_owned(),
        _ if c.is_ascii_punctuation() && !":-_/".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(of).collect()
}

pub fn class(members: &BTreeSet<u8>) -> String {
    let one =
        |letter: u8| format!("{}{}", if b"\\]^-".contains(&letter) { "\\" } else { "" }, char::from(letter));
    let members: Vec<u8> = members.iter().copied().collect();
    let runs = members.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, _, .., last] => format!("{}-{}", one(*first), one(*last)),
        _ => run.iter().copied().map(one).collect(),
    });
    format!("[{}]", runs.collect::<String>())
}

/// With the whole of each class that several of the letters are in.
pub fn widened(letters: &BTreeSet<u8>) -> BTreeSet<u8> {
    let classes = CLASSES.into_iter().filter(|(first, last)| letters.range(first..=last).count() > 1);
    classes.flat_map(|(first, last)| first..=last).chain(letters.iter().copied()).collect()
}

pub fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A pattern for words that all have the same runs of digits, letters and signs. With `exact`, each place of words of
/// one length allows only the span of characters seen there.
pub fn shape(words: &[&str], exact: bool) -> Option<String> {
    let run = if exact { pattern!(r"(?s).") } else { pattern!(r"(?s)[0-9]+|[a-z]+|[A-Z]+|.") };
    let rows: Vec<Vec<&str>> =
        words.iter().map(|word| run.find_iter(word).map(|run| run.as_str()).collect()).collect();
    let width = rows.first()?.len();
    if width > 24 || rows.iter().any(|row| row.len() != width) || !words.iter().all(|word| word.is_ascii()) {
        return None;
    }
    let column = |at: usize| {
        let runs = || rows.iter().map(move |row| row[at]);
        let letters: BTreeSet<u8> = runs().flat_map(str::bytes).collect();
        let (least, most) =
            (runs().map(str::len).min().unwrap_or(1), runs().map(str::len).max().unwrap_or(1));
        let is_number = !exact
            && letters.iter().all(u8::is_ascii_digit)
            && runs().all(|run| !run.starts_with('0') || run == "0");
        match () {
            () if is_number && most > 1 => format!("[1-9][0-9]{{{},{}}}", least - 1, most - 1),
            () if most == 1 && (exact || letters.len() == 1) => class(&letters),
            () => format!("{}{{{least},{most}}}", class(&widened(&letters))),
        }
    };
    Some((0..width).map(column).collect::<String>()).filter(|shape| !shape.is_empty())
}
