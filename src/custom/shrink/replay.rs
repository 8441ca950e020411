//! Runs the generator on edited choices, and keeps those that still fail.

use std::cmp::Ordering;

use super::shrinker::{Halt, Recording, Shrinker, order};
use super::steps::between;
use crate::custom::choices::{Choice, DrawRequest};
use crate::custom::input::weight;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It is simpler and fails, and is now the current recording.
    Kept,
    /// The text did not change.
    Same,
    /// It is simpler, but passes, or the generator gave up.
    Lost,
    Larger,
}

pub struct Replay<'s, 'a> {
    pub shrinker: &'s mut Shrinker<'a>,
    /// It fails. It may be a step sideways from the simplest.
    pub current: Recording,
    simplest: Recording,
}

impl<'s, 'a> Replay<'s, 'a> {
    pub fn new(shrinker: &'s mut Shrinker<'a>, recording: Recording) -> Self {
        Self { shrinker, current: recording.clone(), simplest: recording }
    }

    /// The draws count too, since a short row of digits weighs as much as one number.
    pub fn weight(&self) -> (usize, usize) {
        (weight(&self.current.text), self.current.choices.len())
    }

    pub fn return_to_simplest(&mut self) {
        self.current = self.simplest.clone();
    }

    /// A request that replays `choices` in place of the current ones.
    pub fn request<'c>(&self, choices: &'c [Choice]) -> DrawRequest<'c> {
        let most_draws = 2 * self.current.choices.len() + 256;
        DrawRequest { most_draws, replayed: choices, ..DrawRequest::plain(self.current.origin.seed) }
    }

    pub fn draw(&mut self, choices: &[Choice]) -> Result<Option<Recording>, Halt> {
        self.shrinker.draw(self.current.origin.generator, self.request(choices))
    }

    pub fn attempt(&mut self, choices: &[Choice]) -> Result<Attempt, Halt> {
        if choices == self.current.choices {
            return Ok(Attempt::Same);
        }
        let Some(recording) = self.draw(choices)? else { return Ok(Attempt::Lost) };
        Ok(match order(&recording.text).cmp(&order(&self.current.text)) {
            Ordering::Greater => Attempt::Larger,
            Ordering::Equal => {
                if recording.choices.len() <= self.current.choices.len() {
                    self.adopt(recording);
                }
                Attempt::Same
            }
            Ordering::Less if self.shrinker.fails(&recording.text)? => {
                self.adopt(recording);
                Attempt::Kept
            }
            Ordering::Less => Attempt::Lost,
        })
    }

    /// Moves to `recording` if it fails and weighs no more, though its values may be larger.
    pub fn step_to(&mut self, recording: Option<Recording>) -> Result<bool, Halt> {
        let Some(recording) =
            recording.filter(|recording| (weight(&recording.text), recording.choices.len()) <= self.weight())
        else {
            return Ok(false);
        };
        let fails = recording.text != self.current.text && self.shrinker.fails(&recording.text)?;
        if fails {
            self.adopt(recording);
        }
        Ok(fails)
    }

    /// The current choices, with `value` at each of `indices`.
    pub fn with(&self, indices: &[usize], value: impl Fn(Choice) -> u64) -> Vec<Choice> {
        let mut choices = self.current.choices.clone();
        for &index in indices {
            if let Some(choice) = choices.get_mut(index) {
                choice.value = value(*choice);
            }
        }
        choices
    }

    /// Lowers the choices at `indices`, which are equal, as far as they go together.
    pub fn lower(&mut self, indices: &[usize]) -> Result<(), Halt> {
        let Some(&Choice { top, value, .. }) = self.current.choices.get(indices[0]) else { return Ok(()) };
        match self.attempt(&self.with(indices, |_| 0))? {
            // A range such as -1000..=1000 is simplest in its middle.
            Attempt::Larger | Attempt::Same if top.is_multiple_of(2) && top > 0 => {
                let is_negative = value < top / 2;
                if (value > 0 || self.current.text.contains(&b'-'))
                    && self.attempt(&self.with(indices, |_| top / 2))? == Attempt::Lost
                {
                    let toward = |gap| if is_negative { top / 2 - gap } else { top / 2 + gap };
                    self.bisect(indices, value.abs_diff(top / 2), toward)?;
                }
                Ok(())
            }
            Attempt::Kept | Attempt::Same => Ok(()),
            Attempt::Lost | Attempt::Larger => self.bisect(indices, value, |gap| gap),
        }
    }

    /// Looks for the least gap, above 0 and up to `high`, whose value still fails.
    fn bisect(&mut self, indices: &[usize], mut high: u64, value: impl Fn(u64) -> u64) -> Result<(), Halt> {
        let is_fraction = self.current.choices.get(indices[0]).is_some_and(|choice| choice.is_fraction());
        let (mut low, precision) = (0, if is_fraction { 1 << 36 } else { 1 });
        while high - low > precision {
            let gap = match low {
                _ if is_fraction => low + (high - low) / 2,
                // Under `rand() % n`, only values below n mean what they say.
                0..10 => low + 1,
                _ => between(low, high),
            };
            match self.attempt(&self.with(indices, |_| value(gap)))? {
                Attempt::Same => break,
                Attempt::Kept | Attempt::Larger => high = gap,
                Attempt::Lost => low = gap,
            }
        }
        Ok(())
    }

    fn adopt(&mut self, recording: Recording) {
        if order(&recording.text) <= order(&self.simplest.text) {
            self.simplest = recording.clone();
        }
        self.current = recording;
    }
}
