//! A program that says what is right.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};

use super::Occasion;
use crate::custom::helper::{Helper, succeeded, threw};
use crate::sandbox::{Cancel, Usage};

pub struct Reference {
    pub helper: Helper,
    /// Whether a warm worker has given the answer that a fresh process does.
    is_trusted_warm: AtomicBool,
}

impl Reference {
    pub fn new(helper: Helper) -> Self {
        Self { helper, is_trusted_warm: false.into() }
    }

    /// In the fastest way that has proved sound.
    pub fn answer(&self, input: &[u8], occasion: Occasion<'_>, cancel: Cancel<'_>) -> Result<Vec<u8>> {
        let warm = self.helper.with(|runner| runner.warm(input, cancel))?;
        // Silence is also what a worker gives when it has missed part of a run.
        let warm = warm.filter(|run| run.succeeded && !run.stdout.is_empty()).map(|run| run.stdout);
        if let Some(answer) = warm.as_ref().filter(|_| self.is_trusted_warm.load(Ordering::Relaxed)) {
            return Ok(answer.clone());
        }
        let (answer, _) = self.fresh_answer(input, occasion, cancel)?;
        match warm {
            Some(warm) if warm == answer => self.is_trusted_warm.store(true, Ordering::Relaxed),
            Some(_) => self.stop_warming(),
            None => {}
        }
        Ok(answer)
    }

    /// From a process of its own, with what that took.
    pub fn fresh_answer(
        &self,
        input: &[u8],
        occasion: Occasion<'_>,
        cancel: Cancel<'_>,
    ) -> Result<(Vec<u8>, Usage)> {
        let ran = self.helper.with(|runner| runner.fresh(&[], input, cancel))?;
        let is_silent = ran.stdout.trim_ascii().is_empty();
        // One that catches its own exception still ends with 0.
        if !succeeded(&ran) || is_silent && threw(&ran) {
            return Err(self.helper.failure(&ran, &occasion()));
        }
        if let Some(file) = ran.left_file.filter(|_| is_silent) {
            bail!(
                "{} wrote the file `{file}` and printed nothing; if the problem uses files, give --input-file and \
                 --output-file",
                self.helper
            );
        }
        Ok((ran.stdout, ran.usage))
    }

    pub fn stop_warming(&self) {
        self.helper.stop_warming();
    }
}
