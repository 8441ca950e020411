//! One of a problem's own programs. It is built when first needed, and any thread may run it.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::description::{Convention, ProblemFolder, TestArguments};
pub use super::helper_builder::Role;
use super::helper_builder::{BuiltHelper, HelperBuilder};
use super::hooks::PYTHON_COPY;
use super::packages;
use crate::parallel::Pool;
use crate::program::warm::{WarmRun, Worker, WorkerSpec};
use crate::program::{Builder, LanguageFamily, Program};
use crate::sandbox::{Access, Cancel, Error, Execution, Folder, Runner, Sandbox, Stop, interrupt};
use crate::text::{self, pattern};

/// Beyond this, starting a runtime no longer dominates a run.
const LARGEST_WARM_INPUT: usize = 1 << 20;
/// A checker's arguments, in testlib's order.
const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

pub struct Helper {
    pub path: PathBuf,
    /// The path by which the user knows it.
    pub name: String,
    pub convention: Convention,
    /// What its package gives it for each input.
    arguments: Option<Arc<TestArguments>>,
    role: Role,
    language: Option<&'static str>,
    // Before `built`, so that its runs have ended when its folder is removed.
    runners: Pool<HelperRunner>,
    built: OnceLock<Result<BuiltHelper, String>>,
    /// Where its own scripts have built it.
    scripts: OnceLock<Folder>,
    helper_builder: Arc<HelperBuilder>,
    is_cold: AtomicBool,
}

/// One thread's means of running a helper.
pub struct HelperRunner {
    runner: Runner,
    worker: Option<Worker>,
    program: Program,
    /// Holds a checker's files.
    folder: Folder,
    /// Where a checker in the ICPC format's conventions works, and leaves its message.
    feedback: Option<Folder>,
    sandbox: Arc<Sandbox>,
}

impl fmt::Display for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let role = match self.role {
            Role::Reference => "reference",
            Role::Generator | Role::SingleGenerator => "generator",
            Role::Validator => "validator",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        };
        write!(f, "the {role} {}", self.name)
    }
}

impl Helper {
    pub fn new(helper_builder: &Arc<HelperBuilder>, role: Role, path: &Path) -> Self {
        Self {
            name: path.display().to_string(),
            convention: Convention::Testlib,
            arguments: None,
            scripts: OnceLock::new(),
            path: path.to_owned(),
            role,
            language: None,
            runners: Pool::default(),
            built: OnceLock::new(),
            helper_builder: Arc::clone(helper_builder),
            is_cold: false.into(),
        }
    }

    /// A program as `folder` describes it.
    pub fn of(helper_builder: &Arc<HelperBuilder>, role: Role, path: &Path, folder: &ProblemFolder) -> Self {
        let convention = folder.convention(path);
        let has_arguments =
            convention == Convention::Icpc || folder.arguments.usual.validators.contains_key(path);
        Self {
            name: folder.shown(path),
            convention,
            arguments: has_arguments.then(|| Arc::clone(&folder.arguments)),
            language: folder.pinned_language(path),
            ..Self::new(helper_builder, role, path)
        }
    }

    /// What a validator or a checker is given after any files.
    pub fn arguments(&self, input: &[u8]) -> Vec<OsString> {
        let Some(mut all) = self.arguments.as_ref().map(|arguments| arguments.of(input)) else {
            return Vec::new();
        };
        let own = if self.role == Role::Validator {
            all.validators.remove(&self.path).unwrap_or_default()
        } else {
            all.checker
        };
        own.into_iter().map(Into::into).collect()
    }

    fn build(&self) -> Result<BuiltHelper> {
        let builder = self.builder();
        let is_scripted = self.convention == Convention::Icpc && packages::is_scripted(&self.path);
        if !is_scripted && !self.path.is_dir() {
            return self.helper_builder.build(self.role, &self.path, self.language);
        }
        let mut program = if is_scripted {
            packages::build_scripted(builder, &self.path, &self.scripts)?
        } else {
            packages::build_project(builder, &self.path)?
        };
        program.limits.cpu = self.helper_builder.cpu_limit(program.limits.cpu);
        Ok(BuiltHelper { program, is_hooked: false })
    }

    /// Runs it in a folder of its own, which keeps the files that it writes.
    pub fn run_in_folder(&self, arguments: &[OsString]) -> Result<(Execution, Folder)> {
        let (mut program, sandbox) = (self.built()?.program.clone(), &self.helper_builder.builder.sandbox);
        let folder = sandbox.folder()?;
        packages::work_in(&mut program.job, &folder);
        let mut runner = Runner::new(sandbox, program.job)?;
        Ok((sandbox.shared(|| runner.run_with(arguments, b"", program.limits, &|| false))?, folder))
    }

    pub fn built(&self) -> Result<&BuiltHelper> {
        let build = || self.build().map_err(|error| format!("{error:#}"));
        self.built.get_or_init(build).as_ref().map_err(|message| match interrupt::requested() {
            true => Error::Interrupted.into(),
            false => anyhow!("{self} does not build: {message}"),
        })
    }

    pub fn builder(&self) -> &Builder {
        &self.helper_builder.builder
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut HelperRunner) -> Result<T>) -> Result<T> {
        self.runners.with(
            || self.runner(),
            |runner| {
                if self.is_cold.load(Ordering::Relaxed) {
                    runner.worker = None;
                }
                work(runner)
            },
        )
    }

    /// For when a worker and a fresh process have disagreed.
    pub fn stop_warming(&self) {
        self.is_cold.store(true, Ordering::Relaxed);
    }

    fn runner(&self) -> Result<HelperRunner> {
        let (BuiltHelper { program, is_hooked }, builder) = (self.built()?, &self.helper_builder.builder);
        let (mut program, folder) = (program.clone(), builder.sandbox.folder()?);
        let is_python =
            program.language.as_ref().is_some_and(|language| language.family == LanguageFamily::Python);
        let may_be_warm = match self.role {
            _ if self.arguments.is_some() => false,
            Role::Reference | Role::Validator => true,
            // A worker takes no new arguments, but a hook is told its seed.
            Role::Generator => *is_hooked,
            Role::Checker => is_python,
            Role::SingleGenerator | Role::Interactor => false,
        };
        let mut worker = if may_be_warm { WorkerSpec::new(builder, &program) } else { None };
        let mut feedback = None;
        if self.role == Role::Checker {
            let files = FILES.map(|name| OsString::from(folder.path().join(name)));
            worker = worker.map(|worker| worker.with_files(folder.path(), &files));
            if let Access::Submission { read } = &mut program.job.access {
                read.push(folder.path().to_owned());
            }
            if self.convention == Convention::Icpc {
                let ([input, _, answer], feedback) = (files, feedback.insert(builder.sandbox.folder()?));
                program.job.command.extend([input, answer, feedback.path().join("").into()]);
                packages::work_in(&mut program.job, feedback);
            } else {
                program.job.command.extend(files);
            }
        }
        let runner = Runner::new(&builder.sandbox, program.job.clone())?.with_fast_spawn();
        Ok(HelperRunner {
            runner,
            worker: worker.as_ref().map(Worker::new),
            program,
            folder,
            feedback,
            sandbox: Arc::clone(&builder.sandbox),
        })
    }

    /// The error for a run that did not end well. `occasion` says what it was given.
    pub fn failure(&self, ran: &Execution, occasion: &str) -> anyhow::Error {
        let what = match ran.stop {
            Some(Stop::Cpu) => format!("was still running after {}", text::seconds(ran.usage.cpu)),
            Some(Stop::Wall | Stop::Starved) => {
                format!("was still waiting after {}", text::seconds(ran.usage.wall))
            }
            Some(Stop::Memory) => format!("was stopped at {} of memory", ran.usage.memory),
            Some(Stop::Stdout | Stop::Stderr | Stop::Files) => "wrote too much".into(),
            Some(Stop::Processes | Stop::Threads) => "started too many processes or threads".into(),
            None if lost_a_thread(ran) => "died in a thread".into(),
            None if ran.ending.is_success() => "printed an exception and no answer".into(),
            None => format!("ended with {}", ran.ending),
        };
        let advice = match ran.stop {
            Some(Stop::Cpu) => "\nIt is too slow for this; --helper-time gives it longer.",
            _ if ran.was_refused_a_process => "\nIt tried to start a process, which only a shell script may.",
            _ => "",
        };
        let message = self.message(ran).map(|message| format!(":\n{message}")).unwrap_or_default();
        anyhow!("{self} {what} {occasion}{message}{advice}")
    }

    /// The telling part of what it wrote to stderr.
    pub fn message(&self, ran: &Execution) -> Option<String> {
        const LINES: usize = 6;
        let program = &self.built().ok()?.program;
        let stderr = program.with_own_names(&ran.stderr);
        let lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        // A traceback ends with its cause, and begins with our hook's frames.
        let start = match stderr.contains("Traceback (most recent") {
            true => lines
                .iter()
                .position(|line| line.contains(PYTHON_COPY))
                .unwrap_or(0)
                .max(lines.len().saturating_sub(LINES)),
            false => 0,
        };
        let shown: Vec<String> =
            lines[start..].iter().take(LINES).map(|line| text::shorten(line, 300)).collect();
        let own_name = program.source.as_ref().map_or("", |source| &source.own_name);
        Some(shown.join("\n").replace(PYTHON_COPY, own_name)).filter(|message| !message.is_empty())
    }
}

impl HelperRunner {
    /// None where only a fresh process can tell.
    pub fn warm(&mut self, input: &[u8], cancel: Cancel<'_>) -> Result<Option<WarmRun>> {
        let worker = self.worker.as_mut().filter(|_| input.len() <= LARGEST_WARM_INPUT);
        worker.map_or(Ok(None), |worker| worker.run(input, cancel))
    }

    pub fn fresh(&mut self, arguments: &[OsString], input: &[u8], cancel: Cancel<'_>) -> Result<Execution> {
        let (runner, limits) = (&mut self.runner, self.program.limits);
        Ok(self.sandbox.shared(|| runner.run_with(arguments, input, limits, cancel))?)
    }

    /// What the last run left in its feedback folder, which is then emptied.
    pub fn take_feedback(&self) -> Option<String> {
        let folder = self.feedback.as_ref()?;
        let read = |name| first_line(&text::read_at_most(&packages::left_file(folder, name)?, 8 << 20).ok()?);
        let message = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"].into_iter().find_map(read);
        for entry in std::fs::read_dir(folder.path()).ok()?.flatten() {
            let _ = std::fs::remove_file(entry.path()).or_else(|_| std::fs::remove_dir_all(entry.path()));
        }
        message
    }

    /// Writes a checker's input, output and answer.
    pub fn write_files(&self, contents: [Vec<u8>; 3]) -> Result<()> {
        let write = |(name, bytes): (&str, Vec<u8>)| std::fs::write(self.folder.path().join(name), bytes);
        Ok(FILES
            .into_iter()
            .zip(contents)
            .try_for_each(write)
            .map_err(Error::harness("store a checker's files"))?)
    }
}

/// Does `work` until `deadline` at most. None if it failed, which on a guess means only a bad guess.
pub fn guess<T>(deadline: Instant, work: impl FnOnce(&dyn Fn() -> bool) -> Result<T>) -> Result<Option<T>> {
    match work(&|| Instant::now() > deadline) {
        Err(error) if is_ours(&error) => Err(error),
        result => Ok(result.ok()),
    }
}

pub fn succeeded(ran: &Execution) -> bool {
    ran.ended_well() && !lost_a_thread(ran)
}

/// Whether it ended with 0 only because the exception was not in its main thread.
fn lost_a_thread(ran: &Execution) -> bool {
    let report = pattern!(
        r"(?m)^(Exception in thread |Exception ignored in thread|thread '.*' (\(\d+\) )?panicked at )"
    );
    ran.ending.is_success()
        && !ran.stderr.is_empty()
        && report.is_match(&String::from_utf8_lossy(&ran.stderr))
}

pub fn first_line(output: &[u8]) -> Option<String> {
    let output = String::from_utf8_lossy(output);
    output.lines().map(str::trim).find(|line| !line.is_empty()).map(|line| text::shorten(line, 300))
}

/// Whether the fault is the harness's or the user has stopped it, so that the helper is not to blame.
pub fn is_ours(error: &anyhow::Error) -> bool {
    interrupt::requested() || matches!(error.downcast_ref(), Some(Error::Harness(_)))
}
