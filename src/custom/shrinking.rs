//! Gives the shrinker the problem's real programs.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::choices::{DrawRequest, Drawn};
use super::helper::guess;
use super::patience::Purpose;
use super::programs::Programs;
use super::provenance::{Provenance, is_constrained};
use super::roles::{Generator, Validator};
use super::shrink::{self, Oracle, Origin, Smallest};
use crate::constraints::Constraints;
use crate::interface::{Fails, Shrunk};
use crate::judge::case::Input;
use crate::messages::warning;

/// Edited choices and guessed formats can send a program into a loop, which must not take all the time.
const LONGEST_GUESS: Duration = Duration::from_secs(3);
const LARGE_BYTES: usize = 2000;
/// Constraints leave out little of an input of so few values, and a generator may make them huge.
const FEW_VALUES: u64 = 3;
const SMALL_TRIES: u64 = 300;

/// None where nothing can vouch for a smaller input.
pub fn shrink(
    programs: &Programs,
    start: &Input,
    deadline: Instant,
    fails: Fails<'_>,
) -> Result<Option<Shrunk>> {
    programs.build()?;
    let (mut generators, mut origin) = (programs.generators.clone(), None);
    if let Some(Provenance::Generated(own, seed)) = start.origin().as_deref() {
        // A recipe's generator is not among the problem's.
        if !generators.contains(own) {
            generators.push(own.clone());
        }
        origin = generators
            .iter()
            .position(|known| known == own)
            .map(|generator| Origin { generator, seed: *seed });
    }
    let validator = programs.working_validator();
    let constraints =
        programs.constraints().filter(|constraints| constraints.read_leniently(&start.bytes).is_ok());
    if generators.is_empty() && validator.is_none() && constraints.is_none() {
        return Ok(None);
    }
    let is_constrained = is_constrained(start);
    if is_constrained && programs.declared.is_none() {
        programs.warn("", warning!("input-from-validator"));
    }
    let mut runs = Runs { programs, generators, validator, is_constrained, deadline, fails };
    let (mut text, mut is_complete) = (start.bytes.clone(), true);
    // Learned constraints may leave out some valid inputs, which the problem's own programs can still reach.
    if constraints.is_none() || programs.declared.is_none() && !is_constrained && start.weight > FEW_VALUES {
        let now = Instant::now();
        let share = if constraints.is_some() { 0.7 } else { 1.0 };
        let sooner = now + deadline.saturating_duration_since(now).mul_f64(share);
        Smallest { text, is_complete } = shrink::shrink(&text, origin, sooner, &mut runs)?;
    }
    if let Some(constraints) = constraints {
        runs.is_constrained = true;
        text = by_constraints(constraints, text, &mut runs)?;
        is_complete &= Instant::now() < deadline;
    }
    let input = if text == start.bytes { start.clone() } else { runs.input(text) };
    Ok(Some(Shrunk { input, is_complete }))
}

fn by_constraints(constraints: &Constraints, mut text: Vec<u8>, runs: &mut Runs<'_, '_>) -> Result<Vec<u8>> {
    let deadline = runs.deadline;
    let mut fails = |text: &[u8]| Ok(runs.is_valid(text)? && runs.fails(text)?);
    // Each step down from a large input is slow, and a small one often fails as well.
    if text.len() > LARGE_BYTES {
        let sooner = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 5;
        let small = (0..SMALL_TRIES).filter_map(|index| constraints.candidate(0, index).ok());
        for small in small.take_while(|_| Instant::now() < sooner) {
            if small.len() < text.len() && fails(&small)? {
                text = small;
                break;
            }
        }
    }
    constraints.shrink(&text, deadline, &mut fails)
}

struct Runs<'a, 'f> {
    programs: &'a Programs,
    generators: Vec<Generator>,
    validator: Option<&'a Validator>,
    /// Whether its inputs are made from constraints, and so may be too much for the reference.
    is_constrained: bool,
    deadline: Instant,
    fails: Fails<'f>,
}

impl Runs<'_, '_> {
    fn input(&self, text: Vec<u8>) -> Input {
        let input = self.programs.input(text);
        if !self.is_constrained {
            return input;
        }
        input.with_origin(Provenance::Constrained { is_at_bounds: true, purpose: Purpose::Search })
    }

    fn soon(&self) -> Instant {
        self.deadline.min(Instant::now() + LONGEST_GUESS)
    }
}

impl Oracle for Runs<'_, '_> {
    fn generators(&self) -> usize {
        self.generators.len()
    }

    fn draw(&mut self, generator: usize, request: DrawRequest<'_>) -> Result<Option<Drawn>> {
        let deadline = if request.replayed.is_empty() { self.deadline } else { self.soon() };
        Ok(guess(deadline, |cancel| self.generators[generator].draw(request, cancel))?.flatten())
    }

    fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    fn is_valid(&mut self, text: &[u8]) -> Result<bool> {
        if let Some(constraints) = &self.programs.declared
            && constraints.read_leniently(text).is_err()
        {
            return Ok(false);
        }
        let Some(validator) = self.validator else { return Ok(true) };
        Ok(guess(self.soon(), |cancel| validator.passes(text, cancel))? == Some(true))
    }

    fn fails(&mut self, text: &[u8]) -> Result<bool> {
        match guess(self.deadline, |cancel| self.programs.solved(self.input(text.to_vec()), cancel))? {
            Some(case) => {
                let answer = case.is_answered().then_some(case.expected);
                (self.fails)(&case.input.with_origin(Provenance::Shrunk { answer }))
            }
            None => Ok(false),
        }
    }
}
