//! A program that tells a valid input from an invalid one.

use std::sync::OnceLock;

use anyhow::Result;

use super::Occasion;
use crate::custom::description::Convention;
use crate::custom::helper::{Helper, first_line, succeeded};
use crate::sandbox::{Cancel, Ending, Execution};

/// No problem allows both of these.
const NONSENSE: [&[u8]; 2] = [b"", b"-7 ?\x01 x\n\n\n0.5.5\t\t;"];

pub struct Validator {
    pub helper: Helper,
    /// A package may have several, all of which must pass an input.
    others: Vec<Helper>,
    can_reject: OnceLock<bool>,
}

impl Validator {
    pub fn new(helper: Helper, others: Vec<Helper>) -> Self {
        Self { helper, others, can_reject: OnceLock::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Helper> {
        [&self.helper].into_iter().chain(&self.others)
    }

    /// Why it rejects `input`, if it does. A warm worker may pass it.
    pub fn complaint(&self, input: &[u8], occasion: Occasion<'_>) -> Result<Option<String>> {
        if self.others.is_empty()
            && self.helper.with(|runner| runner.warm(input, &|| false))?.is_some_and(|run| run.succeeded)
        {
            return Ok(None);
        }
        self.fresh_complaint(input, occasion)
    }

    pub fn fresh_complaint(&self, input: &[u8], occasion: Occasion<'_>) -> Result<Option<String>> {
        for helper in self.all() {
            let ran = helper.with(|runner| runner.fresh(&helper.arguments(input), input, &|| false))?;
            match (ran.stop, ran.ending) {
                _ if is_pass(helper, &ran) => {}
                // A failed `assert` is the commonest way to reject.
                (None, Ending::Exit(_) | Ending::Signal(libc::SIGABRT)) => {
                    let cause = helper.message(&ran).or_else(|| first_line(&ran.stdout));
                    let cause = cause.unwrap_or_else(|| format!("it ended with {}", ran.ending));
                    let is_first = helper.path == self.helper.path;
                    return Ok(Some(if is_first {
                        cause
                    } else {
                        format!("by way of {}: {cause}", helper.name)
                    }));
                }
                _ => return Err(helper.failure(&ran, &occasion())),
            }
        }
        Ok(None)
    }

    /// For guesses, which may well crash it: anything but a pass rejects.
    pub fn passes(&self, input: &[u8], cancel: Cancel<'_>) -> Result<bool> {
        for helper in self.all() {
            let passes = helper.with(|runner| match runner.warm(input, cancel)? {
                Some(run) => Ok(run.succeeded),
                None => Ok(is_pass(helper, &runner.fresh(&helper.arguments(input), input, cancel)?)),
            })?;
            if !passes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// False for one that passes anything, and so vouches for nothing.
    pub fn can_reject(&self) -> bool {
        let rejects = |input: &&[u8]| !self.passes(input, &|| false).unwrap_or(false);
        *self.can_reject.get_or_init(|| NONSENSE.iter().any(rejects))
    }
}

pub fn is_pass(validator: &Helper, ran: &Execution) -> bool {
    match validator.convention {
        Convention::Testlib => succeeded(ran),
        Convention::Icpc => ran.stop.is_none() && ran.ending == Ending::Exit(42),
    }
}
