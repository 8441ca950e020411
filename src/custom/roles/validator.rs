//! A program that tells a valid input from an invalid one.

use std::sync::OnceLock;

use anyhow::Result;

use super::Occasion;
use crate::custom::helper::{Helper, first_line, succeeded};
use crate::sandbox::{Cancel, Ending};

/// No problem allows both of these.
const NONSENSE: [&[u8]; 2] = [b"", b"-7 ?\x01 x\n\n\n0.5.5\t\t;"];

pub struct Validator {
    pub helper: Helper,
    can_reject: OnceLock<bool>,
}

impl Validator {
    pub fn new(helper: Helper) -> Self {
        Self { helper, can_reject: OnceLock::new() }
    }

    /// Why it rejects `input`, if it does. A warm worker may pass it.
    pub fn complaint(&self, input: &[u8], occasion: Occasion<'_>) -> Result<Option<String>> {
        if self.helper.with(|runner| runner.warm(input, &|| false))?.is_some_and(|run| run.succeeded) {
            return Ok(None);
        }
        self.fresh_complaint(input, occasion)
    }

    pub fn fresh_complaint(&self, input: &[u8], occasion: Occasion<'_>) -> Result<Option<String>> {
        let ran = self.helper.with(|runner| runner.fresh(&[], input, &|| false))?;
        match (ran.stop, ran.ending) {
            _ if succeeded(&ran) => Ok(None),
            // A failed `assert` is the commonest way to reject.
            (None, Ending::Exit(_) | Ending::Signal(libc::SIGABRT)) => {
                let cause = self.helper.message(&ran).or_else(|| first_line(&ran.stdout));
                Ok(Some(cause.unwrap_or_else(|| format!("it ended with {}", ran.ending))))
            }
            _ => Err(self.helper.failure(&ran, &occasion())),
        }
    }

    /// For guesses, which may well crash it: anything but a pass rejects.
    pub fn passes(&self, input: &[u8], cancel: Cancel<'_>) -> Result<bool> {
        self.helper.with(|runner| match runner.warm(input, cancel)? {
            Some(run) => Ok(run.succeeded),
            None => Ok(succeeded(&runner.fresh(&[], input, cancel)?)),
        })
    }

    /// False for one that passes anything, and so vouches for nothing.
    pub fn can_reject(&self) -> bool {
        let rejects = |input: &&[u8]| !self.passes(input, &|| false).unwrap_or(false);
        *self.can_reject.get_or_init(|| NONSENSE.iter().any(rejects))
    }
}
