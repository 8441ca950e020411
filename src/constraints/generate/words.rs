//! Draws words, and integers too long for 64 bits.

use rand::RngExt;

use super::grids::Terrain;
use super::{Drawing, InputDrawer, Stuck, Style};
use crate::constraints::BYTE_BUDGET;
use crate::constraints::pattern::{Alphabet, Atom, WordPattern, compare_huge};
use crate::constraints::syntax::Id;

impl<'a> InputDrawer<'a> {
    pub(super) fn word(&mut self, id: Id, pattern: &WordPattern) -> Drawing<'a> {
        let mut word = Vec::new();
        if let Some(alphabet) = pattern.alphabet() {
            let length = self.number(id)?;
            self.letters(id, alphabet, length, &mut word)?;
        } else {
            // The pieces take what length they can of this.
            let length = if self.syntax.declarations[id].is_size() { self.number(id).ok() } else { None };
            let spare = length
                .map(|length| length.saturating_sub(self.syntax.declarations[id].low.value(&self.store)));
            self.pieces(id, pattern, &mut spare.map(|spare| spare.max(0)), &mut word)?;
        }
        if pattern.has_space {
            self.tidy_spaces(pattern, &mut word);
            // It takes the rest of its line, whatever the constraints put there.
            self.was_repaired = true;
        }
        self.finish_word(id, &word)
    }

    pub(super) fn finish_word(&mut self, id: Id, word: &[u8]) -> Drawing<'a> {
        let declaration = &self.syntax.declarations[id];
        self.word_bytes += word.len();
        self.store.push_word(id, word);
        // A line that lacks a word reads differently.
        self.was_repaired |= word.is_empty();
        if self.pins[id].is_some_and(|length| length != word.len() as i64) {
            return Err(Stuck(Some(&declaration.source)));
        }
        match declaration.rules.iter().find(|(rule, _)| !rule.holds(&self.store)) {
            Some((_, source)) => Err(Stuck(Some(source))),
            None => Ok(()),
        }
    }

    fn letters(&mut self, id: Id, alphabet: &Alphabet, length: i64, word: &mut Vec<u8>) -> Drawing<'a> {
        if (self.word_bytes + word.len()).saturating_add(length as usize) > BYTE_BUDGET {
            return Err(Stuck(None));
        }
        let all = alphabet.letters.len() as i64 - 1;
        let last = self.value_caps[id].map_or(all, |cap| self.widened(cap).clamp(0, all));
        let index = |letter| alphabet.letters.iter().position(|it| it == letter).map(|at| at as i64);
        let terrain =
            || Terrain::new((0, all), b".0".iter().find_map(index), b"#X*x1".iter().find_map(index));
        let map = self.style.draws_maps().then(terrain).flatten();
        let choices = if last < all { &alphabet.letters[..=last as usize] } else { &alphabet.weighted };
        let (position, row) = (self.position, self.row);
        for at in 0..length {
            if length > 1 {
                (self.position, self.row) = ((at, length), position);
            }
            word.push(match map {
                Some(map) => alphabet.letters[self.cell(id, map) as usize],
                None => choices[self.in_style(id, (0, choices.len() as i64 - 1)) as usize],
            });
        }
        (self.position, self.row) = (position, row);
        // A match that fails only at the very end is the slowest to rule out.
        if let (Style::Equal, [.., before, end]) = (self.style, &mut word[..])
            && length > 100
            && self.tastes[id][3].is_multiple_of(2)
        {
            *end = alphabet.letters[usize::from(*before == alphabet.letters[0] && all > 0)];
        }
        Ok(())
    }

    /// `spare` is how many more characters than the fewest the word should have, if that is decided.
    fn pieces(
        &mut self,
        id: Id,
        pattern: &WordPattern,
        spare: &mut Option<i64>,
        word: &mut Vec<u8>,
    ) -> Drawing<'a> {
        let options = pattern.options.len() as i64;
        let is_large = options > 1 && spare.is_some_and(|spare| spare > 20);
        let longest = |&option: &usize| pattern.option_length(option, true).value(&self.store);
        let option = match (0..pattern.options.len()).filter(|_| is_large).max_by_key(longest) {
            Some(option) if self.request.full && self.failures == 0 && word.is_empty() => option,
            _ => self.in_style(id, (0, options - 1)) as usize,
        };
        for piece in &pattern.options[option] {
            let (least, most) = (piece.least.value(&self.store).max(0), piece.most.value(&self.store));
            if least > most {
                return Err(Stuck(Some(&self.syntax.declarations[id].source)));
            }
            let room = most - least;
            let extra = match *spare {
                Some(spare) if room > 1 => room.min(spare),
                _ => self.in_style(id, (0, room)),
            };
            match &piece.atom {
                Atom::Letters(alphabet) => {
                    *spare = spare.map(|spare| (spare - extra).max(0));
                    self.letters(id, alphabet, least + extra, word)?;
                }
                Atom::Group(group) => {
                    let (start, wanted) = (word.len(), spare.unwrap_or(i64::MAX));
                    for count in 0..least + extra {
                        if count >= least && (word.len() - start) as i64 >= wanted {
                            break;
                        }
                        self.waste += usize::from(word.len() == start);
                        if self.waste > super::MOST_WORK {
                            return Err(Stuck(None));
                        }
                        // Many short parts rather than one long one.
                        let mut own = spare.map(|spare| {
                            if most > 1 { self.rng.random_range(0..=spare.min(20)) } else { spare }
                        });
                        self.pieces(id, group, &mut own, word)?;
                    }
                    *spare = spare.map(|spare| (spare - (word.len() - start) as i64).max(0));
                }
            }
        }
        Ok(())
    }

    /// Few problems mean to allow a space at an end of a line or beside another, and few programs expect one.
    fn tidy_spaces(&mut self, pattern: &WordPattern, word: &mut [u8]) {
        let Some(&letter) =
            pattern.alphabet().and_then(|alphabet| alphabet.letters.iter().find(|&&letter| letter != b' '))
        else {
            return;
        };
        for at in 0..word.len() {
            if word[at] == b' ' && (at == 0 || at + 1 == word.len() || word[at - 1] == b' ') {
                word[at] = letter;
            }
        }
    }

    pub(super) fn huge(&mut self, id: Id, low: &str, high: &str) -> Drawing<'a> {
        let [low, high] = [low.as_bytes(), high.as_bytes()];
        let mut length = self.number(id)?;
        if let Some(cap) = self.value_caps[id].filter(|_| self.pins[id].is_none() && !self.request.full) {
            length = length.min(i64::from(self.widened(cap).max(1).ilog10()) + 1);
        }
        let is_negative =
            low[0] == b'-' && (high[0] == b'-' || self.style == Style::Minimum || self.rng.random());
        let (sign, limit) = if is_negative { (&b"-"[..], low) } else { (&b""[..], high) };
        let mut word = sign.to_vec();
        // Nearly all numbers as long as `10^100` are above it.
        let is_round = limit.len() > 2 && limit[limit.len() - 2..] == *b"00" && self.style != Style::Maximum;
        let length = length.min((limit.len() - sign.len() - usize::from(is_round)) as i64);
        self.letters(id, &Alphabet::new(b'0'..=b'9'), length, &mut word)?;
        if word[sign.len()] == b'0' && word.len() > 1 {
            word[sign.len()] = b'1';
        }
        let word = std::cmp::max_by(&word[..], low, |a, b| compare_huge(a, b));
        self.finish_word(id, std::cmp::min_by(word, high, |a, b| compare_huge(a, b)))
    }
}
