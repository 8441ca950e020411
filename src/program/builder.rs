//! Makes a [`Program`] of any kind of submission.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::compile::{Compiled, base_env};
use super::precompiled::Precompiler;
use super::source::read_text;
use super::submission::{Kind, recognise};
use super::surroundings::missing_header;
use super::toolchain::{self, Toolchain, Unusable};
use super::verified::VerifiedToolchain;
use super::{
    Allowance, Cache, Language, Languages, Program, Source, Submission, Surroundings, Variant, executable,
    script,
};
use crate::parallel::lock;
use crate::reason::Reason;
use crate::sandbox::{Access, Bytes, Error, Folder, Job, NamedFiles, Protection, Sandbox, Support};

#[derive(Clone, Default)]
pub struct BuildOptions {
    pub allowance: Allowance,
    /// The language that the user chose, over what a file's name says.
    pub language: Option<Arc<Language>>,
    pub sanitize: bool,
    pub allow_processes: bool,
    pub files: NamedFiles,
    /// The canonical files of all the solutions that are being judged, none of which may use another.
    pub rivals: Arc<[PathBuf]>,
}

pub enum Built {
    Ready(Box<Program>),
    /// The source does not compile.
    Refused {
        language: Arc<Language>,
        label: String,
        message: String,
        notes: Vec<Reason>,
    },
}

impl Built {
    /// None if the source does not compile.
    pub(super) fn ready(self) -> Option<Program> {
        if let Self::Ready(program) = self { Some(*program) } else { None }
    }
}

/// A language's toolchain, or why it has none. Each is looked for once.
type Slot = Arc<Mutex<Option<Result<Arc<VerifiedToolchain>, String>>>>;

pub struct Builder {
    pub sandbox: Arc<Sandbox>,
    pub cache: Cache,
    pub languages: Languages,
    pub surroundings: Surroundings,
    pub(super) precompiler: Precompiler,
    toolchains: Mutex<HashMap<(String, bool), Slot>>,
}

impl Builder {
    pub fn new(
        sandbox: Arc<Sandbox>,
        cache: Cache,
        languages: Languages,
        surroundings: Surroundings,
    ) -> Arc<Self> {
        let (precompiler, toolchains) = Default::default();
        Arc::new(Self { sandbox, cache, languages, surroundings, precompiler, toolchains })
    }

    /// Says that the user will edit and build again, so that a large header is precompiled at once.
    pub fn expect_edits(&self) {
        self.precompiler.is_eager.store(true, Ordering::Relaxed);
    }

    /// An error is never the submission's fault: an unreadable file, a missing toolchain, the harness.
    pub fn build(&self, submission: &Submission, options: &BuildOptions) -> Result<Built> {
        let program = match submission {
            Submission::Command(words) => self.command(words, options)?,
            Submission::Unusable { cause, .. } => bail!("{cause}"),
            Submission::Project(project) => {
                let language = options.language.clone().unwrap_or_else(|| Arc::clone(&project.language));
                return self.sources(&|language| project.source(language), None, language, options);
            }
            Submission::File(path) => match recognise(path, &self.languages, options.language.as_ref())? {
                Kind::Source(language) => return self.source_file(path, language, options),
                Kind::Executable => self.executable(path, options)?,
                Kind::Script => self.script(path, options)?,
            },
        };
        Ok(Built::Ready(Box::new(program)))
    }

    /// The source at `path`, not yet built. None for an executable or a script.
    pub fn source(&self, path: &Path) -> Result<Option<Source>> {
        let Kind::Source(language) = recognise(path, &self.languages, None)? else { return Ok(None) };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Some(Source::new(language, &name, &read_text(path)?)))
    }

    /// Builds and runs the language's example, and returns the toolchain's label.
    pub fn check(&self, language: &Arc<Language>) -> Result<String> {
        let verified = self.verified(language, false)?;
        verified.confirm_it_builds(self).map_err(|error| self.toolchain_error(language, error))?;
        Ok(verified.toolchain.label(&language.name))
    }

    fn source_file(&self, path: &Path, language: Arc<Language>, options: &BuildOptions) -> Result<Built> {
        let (name, text) = (path.file_name().unwrap_or_default().to_string_lossy(), read_text(path)?);
        let prepare = |language: &Arc<Language>| Source::new(Arc::clone(language), &name, &text);
        self.sources(&prepare, Some(path), language, options)
    }

    /// Builds what `prepare` gives for `language`, or else for its fallback.
    fn sources(
        &self,
        prepare: &dyn Fn(&Arc<Language>) -> Source,
        path: Option<&Path>,
        language: Arc<Language>,
        options: &BuildOptions,
    ) -> Result<Built> {
        let compile = |language: &Arc<Language>| {
            let sources = self.surroundings.complete(&prepare(language), path, &options.rivals)?;
            self.compile(&sources, &Variant::default(), options)
        };
        let built = compile(&language)?;
        if let Built::Ready(_) = built {
            return Ok(built);
        }
        if let (Some(fallback), None) = (&language.fallback, &options.language) {
            let fallback = self.languages.by_name(fallback)?;
            match compile(fallback) {
                Ok(Built::Ready(mut program)) => {
                    let (actual, named) = (fallback.name.clone(), language.name.clone());
                    program.notes.push(Reason::OtherLanguage { actual, named });
                    return Ok(Built::Ready(program));
                }
                Err(error) if is_ours(&error) => return Err(error),
                _ => {}
            }
        }
        self.check(&language).map(|_| built)
    }

    /// `sources` are one source with more and more of the files that it imports. Only the last is tried with
    /// other standards and with the lenient flags.
    pub(super) fn compile(
        &self,
        sources: &[Source],
        variant: &Variant,
        options: &BuildOptions,
    ) -> Result<Built> {
        let (source, leaner) = sources.split_last().context("there is no source")?;
        let language = Arc::clone(&source.language);
        let sanitized = options.sanitize && !language.sanitize_flags.is_empty();
        let verified = self.verified(&language, sanitized)?;
        let label = verified.toolchain.label(&language.name) + if sanitized { ", sanitized" } else { "" };
        let first_way = |source| (0, verified.compilations(self, source, variant).swap_remove(0));
        let mut compilations: Vec<_> = leaner.iter().map(first_way).collect();
        let ways = verified.compilations(self, source, variant).into_iter().enumerate();
        compilations.extend(ways.filter(|(way, _)| variant.way.is_none_or(|only| only == *way)));
        compilations.sort_by_cached_key(|(_, compilation)| !compilation.is_cached());
        let mut refusals = Vec::new();
        for (way, compilation) in compilations {
            let folder = match compilation.restore_or_build()? {
                Compiled::Built(folder) => folder,
                Compiled::Refused(message) => {
                    if std::ptr::eq(compilation.source, source) {
                        refusals.push(message);
                    }
                    continue;
                }
            };
            let limits = options.allowance.limits(Some(&language), sanitized);
            let job = compilation.job(folder.path(), limits, sanitized)?;
            let mut program = self.program(job, label, Some(language), Some(folder), options);
            program.notes.extend(compilation.source.notes.iter().cloned());
            if !compilation.lenient_flags.is_empty() {
                program.notes.push(Reason::LenientBuild { flags: compilation.lenient_flags.join(" ") });
            }
            (program.source, program.variant) = (Some(compilation.source.clone()), variant.clone());
            program.way = way;
            return Ok(Built::Ready(Box::new(program)));
        }
        let message = refusals.swap_remove(0);
        let notes =
            source.lookalike_in(&message).into_iter().chain(missing_header(source, &message)).collect();
        Ok(Built::Refused { language, label, message, notes })
    }

    fn executable(&self, path: &Path, options: &BuildOptions) -> Result<Program> {
        let is_foreign = executable::inspect(path).is_32_bit && self.sandbox.support() != Support::Portable;
        ensure!(
            !is_foreign,
            "{} is a 32-bit program, which the sandbox cannot hold; use --sandbox off",
            path.display()
        );
        let (mut file, mut folder) = (path.canonicalize()?, None);
        // A download drops the permission, and Landlock cannot grant a file on WSL's Windows drives.
        let is_confined = self.sandbox.support().gives(Protection::Files) && self.sandbox.can_execute();
        if is_confined || !toolchain::is_executable(&file) {
            let copy = folder.insert(self.sandbox.folder()?).path().join("main");
            fs::copy(&file, &copy)
                .and_then(|_| fs::set_permissions(&copy, Permissions::from_mode(0o755)))
                .map_err(Error::harness("copy the program"))?;
            file = copy;
        }
        let sanitized = executable::is_sanitized(path);
        let (command, env) = (vec![file.clone().into()], base_env(&Toolchain::default(), sanitized));
        let job = Job { sanitized, ..Job::new(command, Access::Submission { read: vec![file] }, env) };
        Ok(self.program(job, "executable".into(), options.language.clone(), folder, options))
    }

    fn script(&self, path: &Path, options: &BuildOptions) -> Result<Program> {
        let text = read_text(path)?.replace("\r\n", "\n");
        let words =
            script::interpreter(&text).with_context(|| format!("{} has no #! line", path.display()))?;
        let mut toolchain =
            Toolchain::locate(&self.sandbox, &self.languages, &words[..1]).with_context(|| {
                format!("cannot run {}, whose first line names its interpreter", path.display())
            })?;
        // The interpreters that it calls may be behind shims too.
        let is_called = |tool: &&str| text.split(|c: char| !c.is_ascii_graphic()).any(|word| word == *tool);
        for tool in self.languages.tool_names().filter(is_called) {
            let located = Toolchain::locate(&self.sandbox, &self.languages, &[tool.to_owned()]);
            toolchain.extend(located.unwrap_or_default());
        }
        let folder = self.sandbox.folder()?;
        let copy = folder.path().join(path.file_name().unwrap_or_default());
        fs::write(&copy, &text).map_err(Error::harness("copy the script"))?;
        let mut command: Vec<OsString> = words.iter().map(OsString::from).chain([copy.into()]).collect();
        command[0] = toolchain.command(&words[0])?.into();
        let read = [toolchain.readable(), vec![folder.path().to_owned()]].concat();
        let job =
            Job::new(command, Access::Submission { read }, base_env(&toolchain, false)).with_processes();
        Ok(self.program(job, format!("script ({})", words[0]), None, Some(folder), options))
    }

    fn command(&self, words: &[OsString], options: &BuildOptions) -> Result<Program> {
        ensure!(
            options.files.is_empty(),
            "a command works in your own folder, where wallbreak puts no input file and takes no output file; \
             give its source or its executable instead"
        );
        let mut command = words.to_vec();
        let found = toolchain::which(&words[0], &toolchain::search_path());
        command[0] =
            found.with_context(|| format!("cannot start {}: no such executable", words[0].display()))?.into();
        let job = Job::new(command, Access::Own, Vec::new()).with_processes();
        Ok(self.program(job, "command".into(), options.language.clone(), None, options))
    }

    fn program(
        &self,
        mut job: Job,
        label: String,
        language: Option<Arc<Language>>,
        folder: Option<Folder>,
        options: &BuildOptions,
    ) -> Program {
        job.may_start_processes |= options.allow_processes;
        job.files = options.files.clone();
        job.uncounted_memory =
            Bytes::mib(language.as_ref().map_or(0, |language| language.uncounted_memory.into()));
        let limits = options.allowance.limits(language.as_deref(), job.sanitized);
        let static_data = executable::inspect(job.command[0].as_ref()).static_data;
        let notes = Vec::from_iter(
            (static_data > limits.memory).then_some(Reason::LargeStaticData { size: static_data }),
        );
        // With no language to go by, any runtime's message is understood.
        let languages = language.as_ref().map_or(self.languages.all(), std::slice::from_ref);
        let out_of_memory = languages.iter().flat_map(|language| language.out_of_memory.clone()).collect();
        let (options, folder) = (options.clone(), folder.map(Arc::new));
        Program {
            job,
            limits,
            language,
            label,
            source: None,
            variant: Variant::default(),
            way: 0,
            notes,
            options,
            static_data,
            out_of_memory,
            folder,
        }
    }

    fn verified(&self, language: &Arc<Language>, sanitized: bool) -> Result<Arc<VerifiedToolchain>> {
        let slot = Arc::clone(lock(&self.toolchains).entry((language.id.clone(), sanitized)).or_default());
        self.sandbox.locked(&slot, |slot| {
            let opened = match slot {
                Some(opened) => opened,
                None => slot.insert(match VerifiedToolchain::open(self, language, sanitized) {
                    Err(error) if is_ours(&error) => return Err(error),
                    opened => opened
                        .map(Arc::new)
                        .map_err(|error| self.toolchain_error(language, error).to_string()),
                }),
            };
            opened.clone().map_err(|message| anyhow!(message))
        })
    }

    fn toolchain_error(&self, language: &Language, error: anyhow::Error) -> anyhow::Error {
        if is_ours(&error) {
            return error;
        }
        let is_missing =
            language.tools.iter().any(|tool| toolchain::find(tool, &self.languages.tool(tool)).is_err());
        let unusable = error.downcast_ref::<Unusable>().map(Unusable::to_string);
        if let Some(cause) = unusable.or_else(|| self.sandbox.obstacle().filter(|_| !is_missing)) {
            return anyhow!("the {} toolchain cannot work here: {cause}", language.name);
        }
        let install = language.tools.first().and_then(|tool| self.languages.tool(tool).install);
        let cure = install.map(|install| format!("\nTo install it: {install}")).unwrap_or_default();
        anyhow!("no working {} toolchain: {error:#}{cure}", language.name)
    }
}

fn is_ours(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Error::Harness(_) | Error::Interrupted))
}
