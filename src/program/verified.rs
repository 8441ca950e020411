//! A language's toolchain, proved to work here. This is what keeps a broken one from causing a verdict.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};

use super::compile::{Compilation, Compiled};
use super::toolchain::{Toolchain, Unusable};
use super::{Allowance, Builder, Language, Source, Variant};
use crate::sandbox::{self, Protection, Runner, inherited};

static UNCHANGED: Variant = Variant { text: None, files: Vec::new(), build_arguments: Vec::new(), way: None };

pub struct VerifiedToolchain {
    language: Arc<Language>,
    pub toolchain: Toolchain,
    /// The optional flags that work here, or the sanitizers'.
    flags: Vec<String>,
    sanitized: bool,
    still_builds: OnceLock<()>,
}

impl VerifiedToolchain {
    pub fn open(builder: &Builder, language: &Arc<Language>, sanitized: bool) -> Result<Self> {
        let mut tools = language.tools.clone();
        if tools.is_empty() {
            let first_words = [&language.build, &language.run].into_iter().filter_map(|words| words.first());
            tools.extend(first_words.filter(|word| !word.starts_with('{')).cloned());
        }
        let toolchain = Toolchain::locate(&builder.sandbox, &builder.languages, &tools)?;
        let mut flags = if sanitized { &language.sanitize_flags } else { &language.optional_flags }.clone();
        if !sanitized && inherited::limits_stack() {
            flags.extend_from_slice(&language.stack_probe_flags);
        }
        let mut verified = Self {
            language: Arc::clone(language),
            toolchain,
            flags,
            sanitized,
            still_builds: OnceLock::new(),
        };
        let mut proof = verified.prove(builder, false);
        if proof.is_err() && !sanitized && !verified.flags.is_empty() {
            verified.flags.clear();
            proof = verified.prove(builder, false);
        }
        if sanitized && !sandbox::can_fix_addresses() {
            // Older sanitizers then crash at the start of one run in four.
            let cause = "sanitizers need fixed addresses, and the `personality` call is refused, as in Docker by default";
            (0..12).try_for_each(|_| verified.prove(builder, false)).context(Unusable(cause.into()))?;
        }
        if let Err(error) = &proof
            && error.downcast_ref::<sandbox::Error>().is_none()
            && builder.sandbox.support().gives(Protection::Files)
        {
            bail!(
                "{error}\nIf it works with --sandbox off, list the folders that it needs under `read` in a wallbreak.toml."
            );
        }
        proof.map(|()| verified)
    }

    /// Fails unless the example builds right now, whatever the cache holds. Asked before any CE.
    pub fn confirm_it_builds(&self, builder: &Builder) -> Result<()> {
        if self.still_builds.get().is_none() {
            self.prove(builder, true)?;
            let _ = self.still_builds.set(());
        }
        Ok(())
    }

    /// The ways to build `source`, in the order to try them.
    pub fn compilations<'s>(
        &'s self,
        builder: &'s Builder,
        source: &'s Source,
        variant: &'s Variant,
    ) -> Vec<Compilation<'s>> {
        let Language { standards, lenient_flags, .. } = &*self.language;
        let usual = Compilation {
            builder,
            toolchain: &self.toolchain,
            source,
            variant,
            standard: standards.first().map_or("", String::as_str),
            flags: &self.flags,
            lenient_flags: &[],
        };
        let others = standards.iter().skip(1).map(|standard| Compilation { standard, ..usual });
        let lenient = (!lenient_flags.is_empty()).then_some(Compilation { lenient_flags, ..usual });
        [usual].into_iter().chain(others).chain(lenient).collect()
    }

    fn prove(&self, builder: &Builder, afresh: bool) -> Result<()> {
        let Some(example) = &self.language.example else { return Ok(()) };
        let source = Source::new(Arc::clone(&self.language), "example", example);
        let compilation = &self.compilations(builder, &source, &UNCHANGED)[0];
        let folder = match if afresh { compilation.build()? } else { compilation.restore_or_build()? } {
            Compiled::Built(folder) => folder,
            Compiled::Refused(message) => {
                bail!("it cannot build a program known to be right: {}", start_of(&message))
            }
        };
        let limits = Allowance { time_factor: 5.0, ..Allowance::STANDARD }
            .limits(Some(&self.language), self.sanitized);
        let job = compilation.job(folder.path(), limits, self.sanitized)?;
        let ran =
            builder.sandbox.shared(|| Runner::new(&builder.sandbox, job)?.run(b"4\n", limits, &|| false))?;
        ensure!(
            ran.ending.is_success() && ran.stdout.trim_ascii() == b"5",
            "it cannot run a program known to be right ({}): {}",
            ran.ending,
            start_of(&String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()))
        );
        Ok(())
    }
}

fn start_of(message: &str) -> String {
    message.lines().take(6).collect::<Vec<_>>().join("\n")
}
