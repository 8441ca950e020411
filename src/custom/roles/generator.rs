//! A program that prints an input for each seed.

use std::ffi::OsString;
use std::fmt;
use std::sync::Arc;

use anyhow::{Result, bail};

use crate::custom::choices::{DrawRequest, Drawn, take_record};
use crate::custom::helper::{Helper, succeeded};
use crate::sandbox::Cancel;

const SEED: &str = "{seed}";

/// A program, and the arguments that it is run with.
#[derive(Clone)]
pub struct Generator {
    pub helper: Arc<Helper>,
    /// The seed comes before them, unless one holds `{seed}`.
    pub arguments: Vec<String>,
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.helper.path == other.helper.path && self.arguments == other.arguments
    }
}

/// As it would be typed.
impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.helper.path.display())?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
    }
}

impl Generator {
    pub fn input(&self, seed: u64) -> Result<Vec<u8>> {
        let (helper, request) = (&self.helper, self.request(DrawRequest::plain(seed))?);
        helper.with(|runner| {
            let warm = if self.arguments.is_empty() { runner.warm(&request, &|| false)? } else { None };
            if let Some(run) = warm.filter(|run| run.succeeded && !run.stdout.is_empty()) {
                return Ok(run.stdout);
            }
            let ran = runner.fresh(&self.words(seed), &request, &|| false)?;
            match (succeeded(&ran), &ran.left_file) {
                (false, _) => Err(helper.failure(&ran, &format!("with seed {seed}"))),
                (true, Some(file)) if ran.stdout.is_empty() => {
                    bail!("{helper} wrote the file `{file}` with seed {seed}; it must print the input")
                }
                _ if ran.stdout.is_empty() => bail!("{helper} printed nothing with seed {seed}"),
                _ => Ok(ran.stdout),
            }
        })
    }

    /// None if it gave up, crashed or printed nothing.
    pub fn draw(&self, request: DrawRequest<'_>, cancel: Cancel<'_>) -> Result<Option<Drawn>> {
        let bytes = self.request(request)?;
        let output = self.helper.with(|runner| {
            // A worker takes no new arguments.
            if self.arguments.is_empty()
                && let Some(run) = runner.warm(&bytes, cancel)?
            {
                return Ok(run.succeeded.then_some(run.stdout));
            }
            let ran = runner.fresh(&self.words(request.seed), &bytes, cancel)?;
            Ok(succeeded(&ran).then_some(ran.stdout))
        })?;
        let drawn =
            output.map(|mut text| Drawn { choices: take_record(&mut text).unwrap_or_default(), text });
        // A zero byte is left of a record that could not be read.
        Ok(drawn.filter(|drawn| !drawn.text.is_empty() && !drawn.text.contains(&0)))
    }

    /// testlib takes its seed from all the arguments, and numbers its options from the first. So the seed of
    /// such a generator goes last.
    pub fn with_seed_out_of_the_way(mut self, source: &str) -> Self {
        if !self.arguments.is_empty() && !self.places_seed() && source.contains("registerGen") {
            self.arguments.push(SEED.into());
        }
        self
    }

    fn places_seed(&self) -> bool {
        self.arguments.iter().any(|word| word.contains(SEED))
    }

    fn words(&self, seed: u64) -> Vec<OsString> {
        let first = if self.places_seed() { None } else { Some(SEED) };
        let words = first.into_iter().chain(self.arguments.iter().map(String::as_str));
        words.map(|word| word.replace(SEED, &seed.to_string()).into()).collect()
    }

    fn request(&self, request: DrawRequest<'_>) -> Result<Vec<u8>> {
        Ok(if self.helper.built()?.is_hooked { request.to_bytes() } else { Vec::new() })
    }
}
