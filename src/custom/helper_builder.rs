//! Builds a problem's own programs: its reference, generators, validator and checker.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::helper::Role;
use super::hooks;
use super::includes::{self, TESTLIB};
use crate::program::{Allowance, BuildOptions, Builder, Built, Program, Source, Submission, Variant};
use crate::sandbox::{Bytes, Limits};

/// A helper is stopped after twice what a solution in its language may take, but never sooner than this.
const LEAST_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY: Bytes = Bytes::mib(2048);
const LARGEST_OUTPUT: Bytes = Bytes::mib(128);
/// Most of testlib.h is never called. Dropping that part early makes a build four times as fast.
const TESTLIB_FLAGS: [&str; 2] = ["-O1", "-fwhole-program"];

pub struct HelperBuilder {
    pub builder: Arc<Builder>,
    /// The solutions' limits.
    pub limits: Limits,
    /// How long a helper may run, where the user has said.
    pub time: Option<Duration>,
    /// Where to look for testlib.h when it is not in or above a helper's own folder.
    pub testlib_places: Vec<PathBuf>,
}

pub struct BuiltHelper {
    pub program: Program,
    /// Whether it is a generator that reads a request from stdin.
    pub is_hooked: bool,
}

impl HelperBuilder {
    /// `language` is one that the problem pins the file to.
    pub fn build(&self, role: Role, path: &Path, language: Option<&str>) -> Result<BuiltHelper> {
        ensure!(
            path.extension() != Some("cs".as_ref()) || self.builder.languages.by_extension(path).is_some(),
            "C# is not built in; add it to wallbreak.toml, or give a program in another language"
        );
        let language = language.map(|name| self.builder.languages.by_name(name).cloned()).transpose()?;
        let base =
            Limits { memory: self.limits.memory.max(LEAST_MEMORY), output: LARGEST_OUTPUT, ..self.limits };
        let allowance = Allowance { base, ..Allowance::STANDARD };
        let options = BuildOptions { allowance, language, ..BuildOptions::default() };
        let ready = |mut program: Program, is_hooked| {
            // A run is killed at one and a half times its limit.
            program.limits.cpu = self.time.unwrap_or((program.limits.cpu * 2).max(LEAST_TIME)).div_f64(1.5);
            Ok(BuiltHelper { program, is_hooked })
        };
        let mut plain = None;
        if let Some((source, mut variant)) = self.sources(path)? {
            let source = Source { language: options.language.clone().unwrap_or(source.language), ..source };
            if role != Role::Reference && variant.files.iter().any(|(name, _)| name == TESTLIB) {
                variant.build_arguments.extend(TESTLIB_FLAGS.map(String::from));
            }
            // Where a hook does not build, the generator may still build alone, or else says why not.
            if let Some((source, hooked)) =
                (role == Role::Generator).then(|| hooks::hooked(&source, &variant)).flatten()
                && let Built::Ready(program) = self.builder.build_variant(&source, &hooked, &options)?
            {
                return ready(*program, true);
            }
            plain = (!variant.files.is_empty()).then_some((source, variant));
        }
        let built = match plain {
            Some((source, variant)) => self.builder.build_variant(&source, &variant, &options)?,
            None => self.builder.build(&Submission::File(path.to_owned()), &options)?,
        };
        match built {
            Built::Ready(program) => ready(*program, false),
            Built::Refused { message, .. } => bail!("{}", first_errors(&message)),
        }
    }

    /// A helper's source, with the files that it needs. None for an executable or a script.
    pub fn sources(&self, path: &Path) -> Result<Option<(Source, Variant)>> {
        let Some(source) = self.builder.source(path)? else { return Ok(None) };
        let variant = includes::gather(&source, path, &self.testlib_places)?;
        Ok(Some((source, variant)))
    }
}

fn first_errors(message: &str) -> String {
    const LINES: usize = 12;
    let start = message.lines().position(|line| line.contains("error")).unwrap_or(0);
    let lines = message.lines().skip(start).take(LINES).map(|line| crate::text::shorten(line, 300));
    lines.collect::<Vec<_>>().join("\n")
}
