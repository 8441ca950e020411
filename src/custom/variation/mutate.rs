//! Makes relatives of an input, by changing a few of its values or one of its sizes. Many are invalid, and the caller drops those.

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
    let is_renamed = rng.one_in(5);
    if is_renamed {
        rename(rng, &mut words);
    }
    for _ in 0..if is_renamed { 0 } else { 1 + rng.below(3) } {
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

/// Replaces one number or one letter wherever it stands. A small input has the plainest values, and this shows
/// whether a failure needs those very ones.
fn rename(rng: &mut Rng, words: &mut [String]) {
    let old = rng.pick(words).clone();
    if let Ok(number) = old.parse() {
        let new = nearby(rng, number).to_string();
        // The first word is mostly a size.
        for word in words.iter_mut().skip(1).filter(|word| **word == old) {
            word.clone_from(&new);
        }
    } else if let Some(letter) = old.chars().nth(rng.below(old.len().max(1))) {
        let new = near_letter(rng, letter).to_string();
        for word in words {
            *word = word.replace(letter, &new);
        }
    }
}

fn near_letter(rng: &mut Rng, letter: char) -> char {
    char::from_u32(letter as u32 ^ (1 + rng.below(7) as u32)).unwrap_or(letter)
}

/// With a line, a column or both added or taken away, once for each early number that may be their count.
pub fn resized(rng: &mut Rng, input: &[u8]) -> Vec<Vec<u8>> {
    const MOST_COUNTS: usize = 12;
    let text = String::from_utf8_lossy(input);
    let mut lines =
        Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split(' ').map(String::from))));
    if lines.is_empty() {
        return Vec::new();
    }
    let (grows, way) = (!rng.one_in(3), rng.below(3));
    if way != 0 {
        let shape = |line: &[String]| (line.len(), if line.len() == 1 { line[0].chars().count() } else { 0 });
        let (chosen, is_alone, seed) = (rng.below(lines.len()), rng.one_in(2), rng.below(1 << 20));
        let wanted = shape(&lines[chosen]);
        let is_changed =
            |at: usize, line: &[String]| at == chosen || !is_alone && at > 0 && shape(line) == wanted;
        for (_, line) in lines.iter_mut().enumerate().filter(|(at, line)| is_changed(*at, line)) {
            if line.len() == 1 && seed % 4 != 0 {
                let mut letters = Vec::from_iter(line[0].chars());
                resize(&mut letters, seed / 4, grows);
                line[0] = letters.into_iter().collect();
            } else {
                resize(line, seed / 4, grows);
            }
        }
    }
    if way != 1 {
        resize(&mut lines, rng.below(1 << 20), grows);
    }
    let places = lines.iter().enumerate().flat_map(|(row, line)| (0..line.len()).map(move |at| (row, at)));
    let counts = places.filter(|&(row, _)| lines[row].len() <= 5).take(MOST_COUNTS);
    let recounted = counts.filter_map(|(row, at)| {
        let (mut lines, step) = (lines.clone(), if grows { 1 } else { -1 });
        lines[row][at] = lines[row][at].parse::<i64>().ok()?.saturating_add(step).to_string();
        Some(lines)
    });
    let text = |lines: Vec<Vec<String>>| {
        lines.iter().flat_map(|line| (line.join(" ") + "\n").into_bytes()).collect()
    };
    recounted.chain([lines.clone()]).map(text).collect()
}

/// Doubles or removes the item that `seed` chooses.
fn resize<T: Clone>(items: &mut Vec<T>, seed: usize, grows: bool) {
    let Some(at) = seed.checked_rem(items.len()) else { return };
    if grows {
        items.insert(at, items[at].clone());
    } else {
        items.remove(at);
    }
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
        2 | 3 => letters[at] = near_letter(rng, letters[at]),
        _ => letters[at] = letter,
    }
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::constraints::Constraints;

    #[test]
    fn a_letter_is_sometimes_replaced_everywhere() {
        let mut rng = Rng::new(0, 0);
        assert!((0..300).any(|_| mutated(&mut rng, b"4\nb\na\naab\nba\n") == b"4\nc\na\naac\nca\n"));
    }

    #[test]
    fn a_list_a_grid_and_a_square_can_each_grow() {
        for (text, input) in [
            ("n=1..9; a[n]=1..9", "2\n4 5\n"),
            ("m=1..9 n=1..9; m times (s=[01]{n})", "2 2\n01\n10\n"),
            ("n=1..9; n times (a[n]=0..9)", "2\n1 2\n3 4\n"),
        ] {
            let (constraints, mut rng) = (Constraints::parse(text).unwrap(), Rng::new(0, 0));
            let mut relatives = (0..200).flat_map(|_| resized(&mut rng, input.as_bytes()));
            assert!(
                relatives.any(|made| constraints.read(&made).is_ok_and(|it| it.size("n") == Some(3))),
                "{text}"
            );
        }
    }
}
