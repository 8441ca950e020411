//! Gives the shrinker the problem's real programs.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::choices::{DrawRequest, Drawn};
use super::input::input;
use super::programs::Programs;
use super::provenance::Provenance;
use super::roles::{Generator, Validator};
use super::shrink::{self, Oracle, Origin};
use crate::interface::{Fails, Shrunk};
use crate::judge::case::Input;
use crate::sandbox::{Error, interrupt};

/// Edited choices and guessed formats can send a program into a loop, which must not take all the time.
const LONGEST_GUESS: Duration = Duration::from_secs(3);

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
    if generators.is_empty() && validator.is_none() {
        return Ok(None);
    }
    let runs = &mut Runs { programs, generators, validator, deadline, fails };
    let shrunk = shrink::shrink(&start.bytes, origin, deadline, runs)?;
    let input = if shrunk.text == start.bytes { start.clone() } else { input(shrunk.text) };
    Ok(Some(Shrunk { input, is_complete: shrunk.is_complete }))
}

struct Runs<'a, 'f> {
    programs: &'a Programs,
    generators: Vec<Generator>,
    validator: Option<&'a Validator>,
    deadline: Instant,
    fails: Fails<'f>,
}

/// Does `work` until `deadline` at most. None if it failed, which on a guess means only a bad guess.
fn guess<T>(deadline: Instant, work: impl FnOnce(&dyn Fn() -> bool) -> Result<T>) -> Result<Option<T>> {
    match work(&|| Instant::now() > deadline) {
        Err(error) if interrupt::requested() || matches!(error.downcast_ref(), Some(Error::Harness(_))) => {
            Err(error)
        }
        result => Ok(result.ok()),
    }
}

impl Runs<'_, '_> {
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
        let Some(validator) = self.validator else { return Ok(true) };
        Ok(guess(self.soon(), |cancel| validator.passes(text, cancel))? == Some(true))
    }

    fn fails(&mut self, text: &[u8]) -> Result<bool> {
        match guess(self.deadline, |cancel| self.programs.solved(input(text.to_vec()), cancel))? {
            Some(case) => (self.fails)(&case.input.with_origin(Provenance::Shrunk(case.expected))),
            None => Ok(false),
        }
    }
}
