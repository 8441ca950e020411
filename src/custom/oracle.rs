//! Gives the shrinker the problem's real programs.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::choices::DrawRequest;
use super::input::{Provenance, input};
use super::programs::Programs;
use super::shrink::{self, Drawn, Oracle};
use crate::interface::{Fails, Shrunk};
use crate::judge::case::Input;
use crate::sandbox::{Error, interrupt};

/// Edited choices and guessed formats can send a program into a loop, which must not take all the time.
const LONGEST_GUESS: Duration = Duration::from_secs(3);

/// None where nothing can vouch for a smaller input, or answer it.
pub fn shrink(
    programs: &Programs,
    start: &Input,
    deadline: Instant,
    fails: Fails<'_>,
) -> Result<Option<Shrunk>> {
    if programs.reference.is_none() || programs.generators.is_empty() && programs.validator.is_none() {
        return Ok(None);
    }
    programs.build()?;
    let origin = match start.origin().as_deref() {
        Some(&Provenance::Named { origin, .. }) => origin,
        _ => None,
    };
    let shrunk = shrink::shrink(&start.bytes, origin, deadline, &mut Runs { programs, deadline, fails })?;
    let input = if shrunk.text == start.bytes { start.clone() } else { input(shrunk.text) };
    Ok(Some(Shrunk { input, is_complete: shrunk.is_complete }))
}

struct Runs<'a, 'f> {
    programs: &'a Programs,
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
        self.programs.generators.len()
    }

    fn draw(&mut self, generator: usize, request: DrawRequest<'_>) -> Result<Option<Drawn>> {
        let deadline = if request.replayed.is_empty() { self.deadline } else { self.soon() };
        Ok(guess(deadline, |cancel| self.programs.generators[generator].draw(request, cancel))?.flatten())
    }

    fn has_validator(&self) -> bool {
        self.programs.validator.is_some()
    }

    fn is_valid(&mut self, text: &[u8]) -> Result<bool> {
        let Some(validator) = &self.programs.validator else { return Ok(true) };
        Ok(guess(self.soon(), |cancel| validator.passes(text, cancel))? == Some(true))
    }

    fn fails(&mut self, text: &[u8]) -> Result<bool> {
        let input = input(text.to_vec());
        match guess(self.deadline, |cancel| self.programs.answer(&input, cancel))? {
            Some(answer) => (self.fails)(&input.with_origin(Provenance::Shrunk { answer })),
            None => Ok(false),
        }
    }
}
