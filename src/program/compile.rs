//! Builds one source with one set of flags, inside the sandbox, and says how to run the result.

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use anyhow::Result;

use super::allowance::BUILD_LIMITS;
use super::precompiled::{self, PROLOGUE, Prologue, TESTLIB};
use super::toolchain::Toolchain;
use super::{Builder, Cache, LanguageFamily, Source};
use crate::sandbox::{Access, Bytes, Error, Execution, Folder, Job, Limits, Runner, Stop};

const LONGEST_MESSAGE: usize = 64 << 10;
const ALL_IN_ONE_HEADER: (&str, &str) = (".wallbreak/bits/stdc++.h", include_str!("stdc++.h"));
const SANITIZER_ENV: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// What a language's commands may hold, in the order of their values in [`Compilation::fill`].
pub const PLACEHOLDERS: [&str; 8] = [
    "{source}",
    "{main}",
    "{standard}",
    "{memory_mib}",
    "{half_memory_mib}",
    "{stack_mib}",
    "{shared}",
    "{dir}",
];

/// Changes to a private copy of a source.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    /// Replaces the source's text.
    pub text: Option<String>,
    /// Names and contents of files to put beside it.
    pub files: Vec<(String, String)>,
    /// Added to the end of the build command.
    pub build_arguments: Vec<String>,
    /// The only [`Program::way`](super::Program::way) that is tried.
    pub way: Option<usize>,
}

impl Variant {
    /// With a C or C++ header that is read before the source.
    pub(super) fn including(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.into(), text.into()));
        self.build_arguments.extend(["-include".into(), name.into()]);
        self
    }
}

#[derive(Clone, Copy)]
pub struct Compilation<'a> {
    pub builder: &'a Builder,
    pub toolchain: &'a Toolchain,
    pub source: &'a Source,
    pub variant: &'a Variant,
    pub standard: &'a str,
    pub flags: &'a [String],
    pub lenient_flags: &'a [String],
}

pub enum Compiled {
    Built(Folder),
    /// The compiler's message.
    Refused(String),
}

impl Compilation<'_> {
    pub fn is_cached(&self) -> bool {
        self.builder.cache.holds(&self.key())
    }

    pub fn restore_or_build(&self) -> Result<Compiled> {
        let folder = self.folder_of(self.inputs())?;
        let is_ready =
            self.source.language.build.is_empty() || self.builder.cache.restore(&self.key(), folder.path());
        if is_ready {
            return Ok(Compiled::Built(folder));
        }
        let Some(header) = self.large_header() else { return self.build_in(folder, None) };
        let mut damaged = None;
        if let Some(file) = self.builder.cache.header(&header.key) {
            match self.build_in(folder, Some((&header.prologue, &file)))? {
                Compiled::Refused(message)
                    if header.prologue.is_mixed || !Self::is_about_the_source(&message) =>
                {
                    damaged = Some(file);
                }
                compiled => return Ok(compiled),
            }
        }
        let compiled = self.build()?;
        if let Compiled::Built(_) = compiled {
            match damaged {
                Some(file) => drop(fs::remove_file(file)),
                None => self.precompile(header)?,
            }
        }
        Ok(compiled)
    }

    /// Builds without asking the cache.
    pub fn build(&self) -> Result<Compiled> {
        self.build_in(self.folder_of(self.inputs())?, None)
    }

    fn build_in(&self, folder: Folder, precompiled: Option<(&Prologue, &Path)>) -> Result<Compiled> {
        if self.source.language.build.is_empty() {
            return Ok(Compiled::Built(folder));
        }
        let language = &self.source.language;
        let spare = self.builder.sandbox.folder()?;
        let wants_shared = language.env.values().any(|value| value.contains("{shared}"));
        let shared = if wants_shared { self.builder.cache.shared(&language.id) } else { None };
        let shared = shared.as_deref().unwrap_or(spare.path());
        let mut words = self.build_words();
        if let Some((prologue, file)) = precompiled {
            let mut header = if prologue.is_testlib { TESTLIB } else { ALL_IN_ONE_HEADER.0 };
            if prologue.is_mixed {
                header = PROLOGUE;
                fs::write(folder.path().join(PROLOGUE), &prologue.text)
                    .map_err(Error::harness("copy the source"))?;
                words.extend(["-include".into(), PROLOGUE.into()]);
            }
            // Without the link, the compiler simply reads the header.
            let _ = symlink(file, precompiled::place_of(&folder.path().join(header)));
        }
        let job = self.build_job(&words, folder.path(), shared, precompiled.map(|(_, file)| file))?;
        let sandbox = &self.builder.sandbox;
        let ran = sandbox.shared(|| Runner::new(sandbox, job)?.run(b"", BUILD_LIMITS, &|| false))?;
        if !ran.ended_well() {
            return Ok(Compiled::Refused(self.refusal(&ran, folder.path())?));
        }
        let inputs: Vec<&str> = self.inputs().map(|(name, _)| name).collect();
        self.builder.cache.store(&self.key(), folder.path(), &inputs);
        Ok(Compiled::Built(folder))
    }

    fn build_job(
        &self,
        words: &[String],
        folder: &Path,
        shared: &Path,
        header: Option<&Path>,
    ) -> Result<Job> {
        let substitutions = Substitutions { folder, shared, limits: BUILD_LIMITS };
        let mut read = [self.toolchain.readable(), self.source.companions.readable.clone()].concat();
        read.extend([Path::new("/proc")].into_iter().chain(header).map(Into::into));
        let access = Access::Build { folder: folder.to_owned(), read, write: vec![shared.to_owned()] };
        Ok(Job::new(self.command(words, &substitutions)?, access, self.env(&substitutions, false))
            .with_processes())
    }

    fn large_header(&self) -> Option<LargeHeader> {
        if self.source.language.family != LanguageFamily::Cpp || !self.toolchain.is_gcc() {
            return None;
        }
        let prologue = Prologue::of(self.text())?;
        let mut words = self.build_words();
        let count = words.len();
        words.retain(|word| self.inputs().all(|(name, _)| name != word));
        // Any other source would be given the prologue too.
        let has_others = words.len() < count;
        words.retain(|word| !self.source.companions.arguments.contains(word));
        let output =
            words.iter().position(|word| word == "-o").map(|at| at + 1).filter(|&at| at < words.len())?;
        words[output] = precompiled::OUTPUT.into();
        let at = words.iter().position(|word| word == "{source}")?;
        words.splice(at..=at, ["-c", "-x", "c++-header", PROLOGUE].map(String::from));
        // A file such as the audit's `queue` stands in for a standard header, which the precompiled one has read.
        let is_shadowed = |(name, _): (&str, &str)| {
            !name.contains('.') || name.ends_with("stdc++.h") && name != ALL_IN_ONE_HEADER.0
        };
        if prologue.is_mixed && has_others
            || words.iter().any(|word| word == "-include")
            || self.inputs().any(is_shadowed)
        {
            return None;
        }
        let settings = format!("{words:?} {} {:?}", self.standard, self.source.language.env);
        let parts = [&*settings, &self.toolchain.fingerprint(), &prologue.text, self.testlib(&prologue)?];
        Some(LargeHeader { key: Cache::key(parts), prologue, words })
    }

    /// The text of testlib.h: empty if `prologue` does without it, and None if the build lacks it.
    fn testlib(&self, prologue: &Prologue) -> Option<&str> {
        if prologue.is_testlib { Some(self.inputs().find(|(name, _)| *name == TESTLIB)?.1) } else { Some("") }
    }

    fn precompile(&self, LargeHeader { prologue, words, key }: LargeHeader) -> Result<()> {
        let Builder { precompiler, cache, sandbox, .. } = self.builder;
        let is_sanitized = words.iter().any(|word| word.starts_with("-fsanitize"));
        // testlib.h is precompiled at first sight, since a user with one such problem is likely to have more.
        if !precompiler.is_due(cache, &key, prologue.is_testlib || precompiler.is_eager() && !is_sanitized) {
            return Ok(());
        }
        let testlib = self.testlib(&prologue).unwrap_or_default();
        let folder = self.folder_of([(PROLOGUE, &*prologue.text), (TESTLIB, testlib), ALL_IN_ONE_HEADER])?;
        let job = self.build_job(&words, folder.path(), folder.path(), None)?;
        precompiler.start(sandbox, cache, key, job, folder);
        Ok(())
    }

    /// Whether a compiler's complaint cannot have come from a damaged precompiled header.
    fn is_about_the_source(message: &str) -> bool {
        let doubts = ["internal compiler error", "PCH", "precompiled", ".gch"];
        message.contains("error: ") && !doubts.iter().any(|doubt| message.contains(doubt))
    }

    /// The job that runs what was built into `folder`.
    pub fn job(&self, folder: &Path, limits: Limits, sanitized: bool) -> Result<Job> {
        let substitutions = Substitutions { folder, shared: folder, limits };
        let env = self.env(&substitutions, sanitized);
        let read = [self.toolchain.readable(), vec![folder.to_owned()]].concat();
        // A run works in its scratch folder, where the copy's bare name would lead nowhere.
        let reachable =
            |word: &String| if word == "{source}" { "{dir}/{source}".into() } else { word.clone() };
        let command = self
            .command(&self.source.language.run.iter().map(reachable).collect::<Vec<_>>(), &substitutions)?;
        let uncounted_memory = Bytes::mib(self.source.language.uncounted_memory.into());
        Ok(Job { sanitized, uncounted_memory, ..Job::new(command, Access::Submission { read }, env) })
    }

    fn refusal(&self, ran: &Execution, folder: &Path) -> Result<String, Error> {
        let mut output = [&ran.stdout[..], &ran.stderr].concat();
        output.truncate(LONGEST_MESSAGE);
        let message = self.source.with_own_name(&String::from_utf8_lossy(&output), folder);
        // A line with a gutter is the compiler's quotation of the source, and no complaint of its own.
        let is_full = |line: &str| {
            !line.contains(" | ")
                && ["No space left on device", "Disk quota exceeded"].iter().any(|text| line.contains(text))
        };
        if message.lines().any(is_full) {
            return Err(Error::Harness("the disk filled up during a build".into()));
        }
        Ok(match ran.stop {
            None if message.trim().is_empty() => format!("the compiler ended with {}", ran.ending),
            None => message,
            Some(Stop::Starved) => return Err(Error::Harness("the machine is too busy to build".into())),
            Some(Stop::Cpu | Stop::Wall) => {
                format!("the build took longer than {} s\n{message}", BUILD_LIMITS.cpu.as_secs())
            }
            Some(Stop::Memory) => format!("the build needed more than {}\n{message}", BUILD_LIMITS.memory),
            Some(_) => format!("the build wrote too much, or started too many processes\n{message}"),
        })
    }

    fn text(&self) -> &str {
        self.variant.text.as_ref().unwrap_or(&self.source.text)
    }

    fn inputs(&self) -> impl Iterator<Item = (&str, &str)> {
        let extra = self.source.companions.files.iter().chain(&self.variant.files);
        let extra = extra.map(|(name, text)| (name.as_str(), text.as_str()));
        let header = (self.source.language.family == LanguageFamily::Cpp).then_some(ALL_IN_ONE_HEADER);
        std::iter::once((self.source.file_name.as_str(), self.text())).chain(extra).chain(header)
    }

    fn folder_of<'t>(&self, files: impl IntoIterator<Item = (&'t str, &'t str)>) -> Result<Folder, Error> {
        let folder = self.builder.sandbox.folder()?;
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, text))
                .map_err(Error::harness("copy the source"))?;
        }
        Ok(folder)
    }

    fn build_words(&self) -> Vec<String> {
        let words = &self.source.language.build;
        // Libraries must follow every source.
        let (start, end) =
            words.split_at(words.iter().position(|word| word == "{source}").map_or(words.len(), |at| at + 1));
        let companions = &self.source.companions.arguments;
        [start, companions, end, self.flags, self.lenient_flags, &self.variant.build_arguments].concat()
    }

    fn key(&self) -> String {
        let settings = format!("{:?} {} {:?}", self.build_words(), self.standard, self.source.language.env);
        let fingerprint = self.toolchain.fingerprint();
        Cache::key([&*settings, &*fingerprint].into_iter().chain(self.inputs().flat_map(<[&str; 2]>::from)))
    }

    fn command(&self, words: &[String], substitutions: &Substitutions<'_>) -> Result<Vec<OsString>> {
        let mut command: Vec<OsString> =
            words.iter().map(|word| self.fill(word, substitutions).into()).collect();
        if !words[0].starts_with('{') {
            command[0] = self.toolchain.command(&words[0])?.into();
        }
        Ok(command)
    }

    fn env(&self, substitutions: &Substitutions<'_>, sanitized: bool) -> Vec<(OsString, OsString)> {
        let own = self
            .source
            .language
            .env
            .iter()
            .map(|(name, value)| (name.into(), self.fill(value, substitutions).into()));
        base_env(self.toolchain, sanitized).into_iter().chain(own).collect()
    }

    fn fill(&self, word: &str, substitutions: &Substitutions<'_>) -> String {
        let mib = substitutions.limits.memory.whole_mib().max(2);
        let values: [String; PLACEHOLDERS.len()] = [
            self.source.file_name.clone(),
            self.source.main_class.clone(),
            self.standard.to_owned(),
            mib.to_string(),
            (mib / 2).to_string(),
            // The most that a JVM accepts.
            mib.min(1024).to_string(),
            substitutions.shared.display().to_string(),
            substitutions.folder.display().to_string(),
        ];
        PLACEHOLDERS
            .iter()
            .zip(&values)
            .fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
    }
}

/// The line of a compiler's message that says what is wrong, or else all of it.
pub fn complaint_in(message: &str) -> &str {
    message.lines().find(|line| line.contains("error") || line.contains("Error")).unwrap_or(message)
}

/// A header that this build could have precompiled.
struct LargeHeader {
    prologue: Prologue,
    /// The command that precompiles it.
    words: Vec<String>,
    key: String,
}

struct Substitutions<'a> {
    folder: &'a Path,
    shared: &'a Path,
    limits: Limits,
}

/// The environment of anything confined. Hangul class names need a UTF-8 locale.
pub fn base_env(toolchain: &Toolchain, sanitized: bool) -> Vec<(OsString, OsString)> {
    let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
    let mut fixed = vec![("LANG", locale), ("CCACHE_DISABLE", "1")];
    if sanitized {
        fixed.extend(SANITIZER_ENV);
    }
    let mut env = Vec::from_iter(fixed.into_iter().map(|(name, value)| (name.into(), value.into())));
    env.push(("PATH".into(), toolchain.search_path()));
    env.extend(toolchain.conda_prefix().map(|prefix| ("CONDA_PREFIX".into(), prefix.into())));
    env
}
