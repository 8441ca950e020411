//! The only source of seeded randomness.
//!
//! Everything is derived from ChaCha's raw words with integer arithmetic. A library's
//! distributions may change between releases, and that would change every committed case.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use sha2::{Digest, Sha256};

/// A fraction from 0 to 1, in steps of 1/65536.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Share(u32);

impl Share {
    const WHOLE: u32 = 1 << 16;

    pub const fn percent(percent: u32) -> Self {
        Self(percent * Self::WHOLE / 100)
    }

    /// This share of `amount`, rounded down.
    pub fn of(self, amount: usize) -> usize {
        ((amount as u64 * u64::from(self.0)) >> 16) as usize
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<f64>() {
            // Scaling by a power of two is exact, so every machine gets the same step.
            Ok(share @ 0.0..=1.0) => Ok(Self((share * f64::from(Self::WHOLE)) as u32)),
            _ => Err("expected a number from 0 to 1, such as 0.3"),
        }
    }
}

/// What one case's random numbers are made from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key([u8; 32]);

impl Key {
    pub fn new(seed: u64, name: &str) -> Self {
        Self(Sha256::new().chain_update(seed.to_le_bytes()).chain_update(name).finalize().into())
    }

    /// Each `stream` is independent of the others.
    pub fn rng(self, stream: u32) -> Rng {
        let mut words = ChaCha8Rng::from_seed(self.0);
        words.set_stream(stream.into());
        Rng(words)
    }
}

pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(stream);
        Self(words)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.next_u64() <= u64::MAX / u64::from(times)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// A number under `bound`. A choice of one uses no randomness.
    pub fn below(&mut self, bound: usize) -> usize {
        if bound <= 1 { 0 } else { ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize }
    }

    pub fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn share(&mut self, range: &RangeInclusive<Share>) -> Share {
        Share(self.within(&(range.start().0 as usize..=range.end().0 as usize)) as u32)
    }

    pub fn chance(&mut self, share: Share) -> bool {
        self.0.next_u32() >> 16 < share.0
    }

    /// An endless run of chances, two to a word, for drawing a million cells quickly.
    pub fn chances(&mut self, share: Share) -> impl FnMut() -> bool {
        let mut batch = [0; 256];
        let mut used = batch.len();
        let certain = share.0.is_multiple_of(Share::WHOLE);
        move || {
            if used >= batch.len() - 1 {
                if !certain {
                    self.0.fill_bytes(&mut batch);
                }
                used = 0;
            }
            let roll = u16::from_le_bytes([batch[used], batch[used + 1]]);
            used += 2;
            u32::from(roll) < share.0
        }
    }

    /// Whether anything was left to chance. If not, another stream would give the same map.
    pub fn was_used(&self) -> bool {
        self.0.get_word_pos() > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_those_of_the_published_chacha8_test_vector() {
        let first = Key([0; 32]).rng(0).0.next_u32();
        assert_eq!(first.to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
    }

    #[test]
    fn chances_come_at_the_stated_rate() {
        for (percent, expected) in [(0, 0..=0), (30, 29_000..=31_000), (100, 100_000..=100_000)] {
            let mut rng = Key::new(1, "rate").rng(0);
            let mut chance = rng.chances(Share::percent(percent));
            assert!(expected.contains(&(0..100_000).filter(|_| chance()).count()), "{percent}%");
        }
    }

    #[test]
    fn a_share_is_a_number_from_zero_to_one() {
        assert_eq!("0.5".parse(), Ok(Share::percent(50)));
        for bad in ["-0.1", "1.01", "nan", "inf", "30%", ""] {
            assert!(bad.parse::<Share>().is_err(), "{bad}");
        }
    }
}
