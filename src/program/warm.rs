//! Keeps a Python runtime or a JVM alive between runs, since starting one costs far more than a tiny
//! input does. A warm run is a fast guess: verdicts come only from fresh processes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Builder, Built, LanguageFamily, Program, Source, Variant};
use crate::sandbox::{Access, Bytes, Cancel, Job, Limits, Runner, Sandbox, Server};

const PYTHON: &str = include_str!("workers/fork_server.py");
const JAVA: &str = include_str!("workers/WarmWorker.java");

/// A worker is replaced after this many runs, so that nothing in its runtime can pile up.
const RUNS_PER_WORKER: u32 = 20_000;
/// Workers that die one after another cost more than they save.
const MOST_LOSSES_IN_A_ROW: u32 = 3;

/// The worker's closing byte: the program ended well or badly, and the worker is fit or not for more.
const SUCCEEDED: [u8; 2] = *b"sS";
const FAILED: [u8; 2] = *b"fF";

/// How to start workers for one program.
#[derive(Clone)]
pub struct WorkerSpec {
    job: Job,
    limits: Limits,
    timeout: Duration,
    _worker: Program,
    sandbox: Arc<Sandbox>,
}

impl WorkerSpec {
    /// None where the language has no worker.
    pub fn new(builder: &Builder, program: &Program) -> Option<Arc<Self>> {
        let (source, folder) = program.source.as_ref().zip(program.folder.as_ref())?;
        let folder = folder.path();
        let on_jvm = |classes: PathBuf| vec![classes.into(), source.main_class.clone().into()];
        let (language, text, arguments): (_, _, Vec<OsString>) = match source.language.family {
            LanguageFamily::Python => (&source.language, PYTHON, vec![folder.join(&source.file_name).into()]),
            LanguageFamily::Java => (&source.language, JAVA, on_jvm(folder.into())),
            LanguageFamily::Kotlin => {
                (builder.languages.by_name("java").ok()?, JAVA, on_jvm(folder.join("main.jar")))
            }
            _ => return None,
        };
        let worker = Source::new(language.clone(), "worker", text);
        // Kotlin needs no Java compiler, so there may be none. Whatever else is wrong, a fresh run will show.
        let Ok(Built::Ready(worker)) = builder.build_variant(&worker, &Variant::default(), &program.options)
        else {
            tracing::debug!("the worker does not build");
            return None;
        };
        let mut job = worker.job.clone();
        job.command.extend(arguments);
        job.may_start_processes |= source.language.family == LanguageFamily::Python;
        if let Access::Submission { read } = &mut job.access {
            read.push(folder.to_owned());
        }
        let memory = Bytes(program.limits.memory.0 + Bytes::mib(128).0);
        let limits = Limits { cpu: Duration::from_secs(3600), memory, ..program.limits };
        let (sandbox, timeout) =
            (Arc::clone(&builder.sandbox), program.limits.cpu.min(Duration::from_secs(2)));
        Some(Arc::new(Self { job, limits, timeout, _worker: *worker, sandbox }))
    }

    /// Workers that give the program `arguments`, and let it read `folder`. Only Python's pass them on.
    pub fn with_files(&self, folder: &Path, arguments: &[OsString]) -> Arc<Self> {
        let mut spec = self.clone();
        spec.job.command.extend_from_slice(arguments);
        if let Access::Submission { read } = &mut spec.job.access {
            read.push(folder.to_owned());
        }
        Arc::new(spec)
    }
}

pub struct WarmRun {
    pub succeeded: bool,
    pub stdout: Vec<u8>,
}

pub struct Worker {
    server: Option<Server>,
    spec: Arc<WorkerSpec>,
    runs: u32,
    losses: u32,
}

impl Worker {
    pub fn new(spec: &Arc<WorkerSpec>) -> Self {
        Self { spec: Arc::clone(spec), server: None, runs: 0, losses: 0 }
    }

    /// None when the worker hung, died or was cancelled. The next run gets a new one.
    pub fn run(&mut self, input: &[u8], cancel: Cancel<'_>) -> Result<Option<WarmRun>> {
        if self.losses >= MOST_LOSSES_IN_A_ROW || cancel() {
            return Ok(None);
        }
        let WorkerSpec { job, limits, timeout, sandbox, .. } = &*self.spec;
        let mut server = match self.server.take() {
            Some(server) => server,
            None => Runner::new(sandbox, job.clone())?.serve(*limits)?,
        };
        let answer = sandbox.shared(|| server.ask(input, *timeout, cancel));
        let answer = answer.filter(|(status, _)| SUCCEEDED.contains(status) || FAILED.contains(status));
        self.runs += 1;
        let is_fit = answer.as_ref().is_some_and(|(status, _)| status.is_ascii_lowercase());
        self.losses = if is_fit { 0 } else { self.losses + 1 };
        tracing::debug!(input_bytes = input.len(), is_fit, losses = self.losses, "worker run");
        self.server = (is_fit && !self.runs.is_multiple_of(RUNS_PER_WORKER)).then_some(server);
        Ok(answer.map(|(status, stdout)| WarmRun { succeeded: SUCCEEDED.contains(&status), stdout }))
    }
}
