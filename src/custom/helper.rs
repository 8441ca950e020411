//! One of a problem's own programs. It is built when first needed, and any thread may run it.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};

use super::helper_builder::{BuiltHelper, HelperBuilder};
use super::hooks::PYTHON_COPY;
use crate::parallel::Pool;
use crate::program::warm::{WarmRun, Worker, WorkerSpec};
use crate::program::{Builder, LanguageFamily, Program};
use crate::sandbox::{Access, Cancel, Error, Execution, Folder, Runner, Sandbox, Stop, interrupt};
use crate::text::{self, pattern};

/// Beyond this, starting a runtime no longer dominates a run.
const LARGEST_WARM_INPUT: usize = 1 << 20;
/// A checker's arguments, in testlib's order.
const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    Generator,
    /// Prints one fixed input, and so keeps its own seeds.
    SingleGenerator,
    Validator,
    Checker,
}

pub struct Helper {
    pub path: PathBuf,
    role: Role,
    language: Option<&'static str>,
    // Before `built`, so that its runs have ended when its folder is removed.
    runners: Pool<HelperRunner>,
    built: OnceLock<Result<BuiltHelper, String>>,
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
    sandbox: Arc<Sandbox>,
}

impl fmt::Display for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let role = match self.role {
            Role::Reference => "reference",
            Role::Generator | Role::SingleGenerator => "generator",
            Role::Validator => "validator",
            Role::Checker => "checker",
        };
        write!(f, "the {role} {}", self.path.display())
    }
}

impl Helper {
    pub fn new(
        helper_builder: &Arc<HelperBuilder>,
        role: Role,
        path: PathBuf,
        language: Option<&'static str>,
    ) -> Self {
        Self {
            path,
            role,
            language,
            runners: Pool::default(),
            built: OnceLock::new(),
            helper_builder: Arc::clone(helper_builder),
            is_cold: false.into(),
        }
    }

    pub fn built(&self) -> Result<&BuiltHelper> {
        let build = || {
            self.helper_builder
                .build(self.role, &self.path, self.language)
                .map_err(|error| format!("{error:#}"))
        };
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
            Role::Reference | Role::Validator => true,
            // A worker takes no new arguments, but a hook is told its seed.
            Role::Generator => *is_hooked,
            Role::Checker => is_python,
            Role::SingleGenerator => false,
        };
        let mut worker = may_be_warm.then(|| WorkerSpec::new(builder, &program)).flatten();
        if self.role == Role::Checker {
            let files = FILES.map(|name| OsString::from(folder.path().join(name)));
            worker = worker.map(|worker| worker.with_files(folder.path(), &files));
            program.job.command.extend(files);
            if let Access::Submission { read } = &mut program.job.access {
                read.push(folder.path().to_owned());
            }
        }
        let runner = Runner::new(&builder.sandbox, program.job.clone())?.with_fast_spawn();
        Ok(HelperRunner {
            runner,
            worker: worker.as_ref().map(Worker::new),
            program,
            folder,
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

pub fn succeeded(ran: &Execution) -> bool {
    ran.stop.is_none() && ran.ending.is_success() && !lost_a_thread(ran)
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

/// Whether a runtime reports an exception, after which an exit code means nothing.
pub fn threw(ran: &Execution) -> bool {
    let report = pattern!(
        r"(?m)^(Traceback \(most recent|Exception in thread |goroutine \d+ \[|Node\.js v\d|Error: Main method|\tat .+\(.+\)$)"
    );
    report.is_match(&String::from_utf8_lossy(&ran.stderr))
}
