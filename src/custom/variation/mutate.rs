//! Makes relatives of an input, by changing a few of its values. Many are invalid, and the caller drops those.

use crate::random::Rng;

pub fn mutated(rng: &mut Rng, input: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(input);
    // Each word, and the space or line end after it.
    let pieces = text
        .split_inclusive([' ', '\n'])
        .map(|piece| piece.split_at(piece.trim_end_matches([' ', '\n']).len()));
    let (mut words, gaps): (Vec<String>, Vec<&str>) =
        pieces.map(|(word, gap)| (word.to_owned(), gap)).unzip();
    if words.is_empty() {
        return Vec::new();
    }
    for _ in 0..1 + rng.below(3) {
        let (at, other) = (rng.below(words.len()), rng.below(words.len()));
        // A row of digits may be a number or a word.
        let number = words[at].parse::<i64>().ok().filter(|_| words[at].len() == 1 || !rng.one_in(3));
        match (rng.below(6), number) {
            (0, _) => words.swap(at, other),
            (1, _) => words[at] = words[other].clone(),
            (_, Some(number)) => words[at] = nearby(rng, number).to_string(),
            (_, None) => words[at] = respelled(rng, &words[at], &words[other]),
        }
    }
    words.iter().zip(gaps).flat_map(|(word, gap)| word.bytes().chain(gap.bytes())).collect()
}

fn nearby(rng: &mut Rng, number: i64) -> i64 {
    let sign = if rng.one_in(2) { 1 } else { -1 };
    match rng.below(8) {
        0 => number.saturating_neg(),
        1 => number.saturating_mul(2 + rng.below(9) as i64),
        2 => number / 2,
        3 | 4 => number.saturating_add(sign * (1 + rng.below(20) as i64)),
        _ => number.saturating_add(sign),
    }
}

fn respelled(rng: &mut Rng, word: &str, other: &str) -> String {
    let (mut letters, known) =
        (Vec::from_iter(word.chars()), Vec::from_iter(word.chars().chain(other.chars())));
    if letters.is_empty() {
        return other.to_owned();
    }
    let (at, letter) = (rng.below(letters.len()), *rng.pick(&known));
    match rng.below(6) {
        0 => letters.insert(at + rng.below(2), letter),
        1 => _ = letters.remove(at),
        2 | 3 => {
            letters[at] = char::from_u32(letters[at] as u32 ^ (1 + rng.below(7) as u32)).unwrap_or(letter)
        }
        _ => letters[at] = letter,
    }
    letters.into_iter().collect()
}
