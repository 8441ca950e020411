//! The random choices of a generator, and how they travel to and from the hook inside it.
//!
//! All numbers are 64-bit words. The hook reads the seed, the most draws, the cap, the capped draws,
//! the forced values, a count, and that many pairs of site and value, grouped by site. Unless the most
//! draws is 0, it adds to stdout a mark, a count, and that many triples of site, top and value.

/// Seeds stay below this, so that any generator can read one into an `int`.
pub const SEEDS: u64 = 1_000_000_000;

pub const FORCED_DRAWS: usize = 6;
/// What the first draws of whole numbers give, even past their tops. At 0 a draw is left alone.
pub type Forced = [u64; FORCED_DRAWS];

const MARK: &[u8] = b"\0choices";
const WORD: usize = 8;

/// One draw of a number from 0 to `top`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// A hash of the call stack. Each site replays its own values in order, so a loop that gets shorter
    /// does not shift the draws that follow it.
    pub site: u64,
    pub top: u64,
    pub value: u64,
}

impl Choice {
    /// Whether it stands for a real number from 0 to 1.
    pub fn is_fraction(self) -> bool {
        self.top == (1 << 53) - 1
    }
}

/// Keeps the draws that are not replayed below `bound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cap {
    pub bound: u64,
    /// How many of each site's draws it holds for. Sizes are mostly drawn once, so 1 gives a small input
    /// with values from the whole range.
    pub draws: u64,
}

impl Cap {
    pub const NONE: Self = Self { bound: 1, draws: 0 };

    pub fn on_sizes(bound: u64) -> Self {
        Self { bound, draws: 1 }
    }

    pub fn on_all(bound: u64) -> Self {
        Self { bound, draws: u64::MAX }
    }
}

/// A generator's output. It has no choices where its randomness is not ours.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub text: Vec<u8>,
    pub choices: Vec<Choice>,
}

/// One run of a generator.
#[derive(Clone, Copy, Debug)]
pub struct DrawRequest<'a> {
    pub seed: u64,
    /// The run is abandoned beyond this many, since a retry loop may never end. With 0, nothing is
    /// recorded or replayed.
    pub most_draws: usize,
    pub cap: Cap,
    /// Only where nothing is recorded.
    pub forced: Forced,
    /// A value above a draw's top is lowered to it. A site that runs out goes on with the seed's values.
    pub replayed: &'a [Choice],
}

impl DrawRequest<'_> {
    pub fn plain(seed: u64) -> Self {
        Self { seed, most_draws: 0, cap: Cap::NONE, forced: Forced::default(), replayed: &[] }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let mut replayed = self.replayed.to_vec();
        replayed.sort_by_key(|choice| choice.site);
        let header = [self.seed, self.most_draws as u64, self.cap.bound, self.cap.draws];
        let pairs = replayed.iter().flat_map(|choice| [choice.site, choice.value]);
        header
            .into_iter()
            .chain(self.forced)
            .chain([replayed.len() as u64])
            .chain(pairs)
            .flat_map(u64::to_ne_bytes)
            .collect()
    }
}

/// Takes the record out of a generator's output. Buffers may be flushed after it, so it can lie anywhere.
pub fn take_record(output: &mut Vec<u8>) -> Option<Vec<Choice>> {
    let start = output.windows(MARK.len()).position(|bytes| bytes == MARK)?;
    let (words, _) = output[start + MARK.len()..].as_chunks::<WORD>();
    let (count, words) = words.split_first()?;
    let triples = words.as_chunks::<3>().0.get(..usize::try_from(u64::from_ne_bytes(*count)).ok()?)?;
    let choices: Vec<Choice> = triples
        .iter()
        .map(|triple| triple.map(u64::from_ne_bytes))
        .map(|[site, top, value]| Choice { site, top, value: value.min(top) })
        .collect();
    output.drain(start..start + MARK.len() + WORD * (1 + 3 * choices.len()));
    Some(choices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_is_cut_out_of_the_middle_and_a_short_one_is_refused() {
        let record = [1_u64, 7, 9, 4].map(u64::to_ne_bytes).concat();
        let mut output = [b"3\n", MARK, &record, b"1 2 3\n"].concat();
        assert_eq!(take_record(&mut output[..30].to_vec()), None);
        assert_eq!(take_record(&mut output), Some(vec![Choice { site: 7, top: 9, value: 4 }]));
        assert_eq!(output, b"3\n1 2 3\n");
    }
}
