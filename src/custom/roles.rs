//! What each kind of helper is given, and what its answer means.

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};

use super::choices::{DrawRequest, take_record};
use super::helper::{Helper, succeeded, threw};
use super::input::trimmed;
use super::shrink::Drawn;
use crate::judge::Check;
use crate::sandbox::{Cancel, Ending};
use crate::text;

/// Words what a helper was given, for the error if it fails.
pub type Occasion<'a> = &'a dyn Fn() -> String;

pub struct Reference {
    pub helper: Helper,
    /// Whether a warm worker has given the answer that a fresh process does.
    is_trusted_warm: AtomicBool,
}

impl Reference {
    pub fn new(helper: Helper) -> Self {
        Self { helper, is_trusted_warm: false.into() }
    }

    pub fn answer(&self, input: &[u8], occasion: Occasion<'_>, cancel: Cancel<'_>) -> Result<Vec<u8>> {
        self.helper.with(|runner| {
            let warm = runner.warm(input, cancel)?.filter(|run| run.succeeded).map(|run| run.stdout);
            if let Some(answer) = warm.as_ref().filter(|_| self.is_trusted_warm.load(Ordering::Relaxed)) {
                return Ok(answer.clone());
            }
            let ran = runner.fresh(&[], input, cancel)?;
            if !succeeded(&ran) {
                return Err(self.helper.failure(&ran, &occasion()));
            }
            match warm {
                Some(answer) if answer == ran.stdout => self.is_trusted_warm.store(true, Ordering::Relaxed),
                Some(_) => runner.stop_warming(),
                None => {}
            }
            Ok(ran.stdout)
        })
    }
}

pub struct Generator(pub Helper);

impl Generator {
    /// The input for a seed. That is the first argument, unless one of `arguments` holds `{seed}`.
    pub fn input(&self, seed: u64, arguments: &[String]) -> Result<Vec<u8>> {
        let request = self.request(DrawRequest::plain(seed))?;
        let is_placed = arguments.iter().any(|word| word.contains("{seed}"));
        let own = arguments.iter().map(|word| word.replace("{seed}", &seed.to_string()));
        let words: Vec<OsString> =
            (!is_placed).then(|| seed.to_string()).into_iter().chain(own).map(Into::into).collect();
        self.0.with(|runner| {
            let warm = if arguments.is_empty() { runner.warm(&request, &|| false)? } else { None };
            if let Some(run) = warm.filter(|run| run.succeeded && !run.stdout.is_empty()) {
                return Ok(run.stdout);
            }
            let ran = runner.fresh(&words, &request, &|| false)?;
            match (succeeded(&ran), &ran.left_file) {
                (false, _) => Err(self.0.failure(&ran, &format!("with seed {seed}"))),
                (true, Some(file)) if ran.stdout.is_empty() => {
                    bail!("{} wrote the file `{file}` with seed {seed}; it must print the input", self.0)
                }
                _ if ran.stdout.is_empty() => bail!("{} printed nothing with seed {seed}", self.0),
                _ => Ok(ran.stdout),
            }
        })
    }

    /// None if it gave up, crashed or printed nothing.
    pub fn draw(&self, request: DrawRequest<'_>, cancel: Cancel<'_>) -> Result<Option<Drawn>> {
        let bytes = self.request(request)?;
        let output = self.0.with(|runner| match runner.warm(&bytes, cancel)? {
            Some(run) => Ok(run.succeeded.then_some(run.stdout)),
            None => {
                let ran = runner.fresh(&[request.seed.to_string().into()], &bytes, cancel)?;
                Ok(succeeded(&ran).then_some(ran.stdout))
            }
        })?;
        let drawn =
            output.map(|mut text| Drawn { choices: take_record(&mut text).unwrap_or_default(), text });
        // A zero byte is left of a record that could not be read.
        Ok(drawn.filter(|drawn| !drawn.text.is_empty() && !drawn.text.contains(&0)))
    }

    fn request(&self, request: DrawRequest<'_>) -> Result<Vec<u8>> {
        Ok(if self.0.built()?.is_hooked { request.to_bytes() } else { Vec::new() })
    }
}

pub struct Validator(pub Helper);

impl Validator {
    /// Why it rejects `input`, if it does.
    pub fn complaint(&self, input: &[u8], occasion: Occasion<'_>) -> Result<Option<String>> {
        self.0.with(|runner| {
            if runner.warm(input, &|| false)?.is_some_and(|run| run.succeeded) {
                return Ok(None);
            }
            let ran = runner.fresh(&[], input, &|| false)?;
            match (ran.stop, ran.ending) {
                (None, Ending::Exit(0)) => Ok(None),
                // A failed `assert` is the commonest way to reject.
                (None, Ending::Exit(_) | Ending::Signal(libc::SIGABRT)) => {
                    let cause = self.0.message(&ran).or_else(|| first_line(&ran.stdout));
                    Ok(Some(cause.unwrap_or_else(|| format!("it ended with {}", ran.ending))))
                }
                _ => Err(self.0.failure(&ran, &occasion())),
            }
        })
    }

    /// For guesses, which may well crash it: anything but a pass rejects.
    pub fn passes(&self, input: &[u8], cancel: Cancel<'_>) -> Result<bool> {
        self.0.with(|runner| match runner.warm(input, cancel)? {
            Some(run) => Ok(run.succeeded),
            None => Ok(succeeded(&runner.fresh(&[], input, cancel)?)),
        })
    }
}

pub struct OutputChecker {
    pub helper: Helper,
    /// testcase.ac strips the ends of lines and of the output first, and its checkers rely on that.
    pub wants_trimmed: bool,
}

impl OutputChecker {
    pub fn check(
        &self,
        input: &[u8],
        actual: &[u8],
        expected: &[u8],
        occasion: Occasion<'_>,
    ) -> Result<Check> {
        let check = self.run(input, actual, expected, occasion)?;
        if !check.is_accepted {
            let own = self.run(input, expected, expected, occasion)?;
            if !own.is_accepted {
                let message = own.message.map(|message| format!(": {message}")).unwrap_or_default();
                bail!("{} rejects the expected answer itself {}{message}", self.helper, occasion());
            }
        }
        Ok(check)
    }

    fn run(&self, input: &[u8], actual: &[u8], expected: &[u8], occasion: Occasion<'_>) -> Result<Check> {
        /// testlib's codes for a wrong answer, a wrong format, extra output and too little.
        const REJECTIONS: [i32; 4] = [1, 2, 4, 8];
        self.helper.with(|runner| {
            match self.wants_trimmed {
                true => runner.write_files([input, &trimmed(actual), &trimmed(expected)])?,
                false => runner.write_files([input, actual, expected])?,
            }
            if runner.warm(b"", &|| false)?.is_some_and(|run| run.succeeded) {
                return Ok(Check { is_accepted: true, ..Check::default() });
            }
            let ran = runner.fresh(&[], b"", &|| false)?;
            match (ran.stop, ran.ending) {
                (None, Ending::Exit(0)) => Ok(Check { is_accepted: true, ..Check::default() }),
                (None, Ending::Exit(code)) if REJECTIONS.contains(&code) && !threw(&ran) => {
                    // With no message, the output would be explained as if only one were right.
                    let said = first_line(&ran.stderr).or_else(|| first_line(&ran.stdout));
                    let message = said.unwrap_or_else(|| format!("rejected, with exit code {code}"));
                    Ok(Check { is_accepted: false, message: Some(message), ..Check::default() })
                }
                _ => Err(self.helper.failure(&ran, &occasion())),
            }
        })
    }
}

fn first_line(output: &[u8]) -> Option<String> {
    let output = String::from_utf8_lossy(output);
    output.lines().map(str::trim).find(|line| !line.is_empty()).map(|line| text::shorten(line, 300))
}
