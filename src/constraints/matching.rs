//! Whether a word fits its pattern.

use super::pattern::{Atom, Piece, WordPattern};
use super::store::Store;

impl Piece {
    /// Where it can end, given where it can start. Both are ascending. None if `steps` ran out.
    fn advance(
        &self,
        word: &[u8],
        starts: Vec<usize>,
        store: &Store,
        steps: &mut usize,
    ) -> Option<Vec<usize>> {
        let [least, most] = [&self.least, &self.most].map(|count| count.value(store).max(0) as usize);
        let mut ends = Vec::new();
        match &self.atom {
            Atom::Letters(alphabet) => {
                let mut reach = 0;
                for start in starts {
                    reach = reach.max(start);
                    while reach < word.len() && reach - start < most && alphabet.has(word[reach]) {
                        reach += 1;
                    }
                    ends.extend(
                        start.saturating_add(least).max(ends.last().map_or(0, |end| end + 1))..=reach,
                    );
                }
            }
            Atom::Group(group) => {
                let (mut frontier, mut seen) = (starts, std::collections::BTreeSet::new());
                for count in 0..=most {
                    if count >= least {
                        frontier.retain(|&end| seen.insert(end));
                    }
                    if frontier.is_empty() || count == most {
                        break;
                    }
                    frontier = group.advance(word, &frontier, store, steps)?;
                }
                ends.extend(seen);
            }
        }
        *steps = steps.checked_sub(ends.len() + 1)?;
        Some(ends)
    }
}

impl WordPattern {
    pub fn matches(&self, word: &[u8], store: &Store) -> bool {
        if let Some(alphabet) = self.alphabet() {
            let piece = &self.options[0][0];
            return (piece.least.value(store)..=piece.most.value(store)).contains(&(word.len() as i64))
                && word.iter().all(|&letter| alphabet.has(letter));
        }
        // Only a pattern that can split a long word in very many ways runs out.
        let mut steps = 100_000 + 64 * word.len();
        self.advance(word, &[0], store, &mut steps).is_some_and(|ends| ends.last() == Some(&word.len()))
    }

    fn advance(&self, word: &[u8], starts: &[usize], store: &Store, steps: &mut usize) -> Option<Vec<usize>> {
        let mut all = Vec::new();
        for pieces in &self.options {
            let mut ends = starts.to_vec();
            for piece in pieces {
                ends = piece.advance(word, ends, store, steps)?;
                if ends.is_empty() {
                    break;
                }
            }
            all.extend(ends);
        }
        *steps = steps.checked_sub(1)?;
        all.sort_unstable();
        all.dedup();
        Some(all)
    }
}
