//! What to run, what it may touch, and its limits.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Bytes;

#[derive(Clone, Debug)]
pub struct Job {
    /// The path of the executable, then its arguments.
    pub command: Vec<OsString>,
    pub access: Access,
    /// Variables to set. Only [`Access::Own`] inherits any others.
    pub env: Vec<(OsString, OsString)>,
    pub may_start_processes: bool,
    /// Sanitizers read `/proc`, and older ones crash under a randomised address space.
    pub sanitized: bool,
    pub files: NamedFiles,
    /// What its runtime takes here and not on a judge, which is left out of its memory.
    pub uncounted_memory: Bytes,
}

impl Job {
    pub fn new(command: Vec<OsString>, access: Access, env: Vec<(OsString, OsString)>) -> Self {
        let (files, uncounted_memory) = (NamedFiles::default(), Bytes(0));
        Self { command, access, env, may_start_processes: false, sanitized: false, files, uncounted_memory }
    }

    pub fn with_processes(self) -> Self {
        Self { may_start_processes: true, ..self }
    }
}

/// Files in a submission's working folder that take the place of its stdin and stdout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
    /// Whether it may use stdin and stdout all the same.
    pub is_optional: bool,
}

impl NamedFiles {
    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.output.is_none()
    }

    /// These, or `other` if these name no file.
    pub fn or(self, other: &Self) -> Self {
        if self.is_empty() { other.clone() } else { self }
    }
}

#[derive(Clone, Debug)]
pub enum Access {
    /// A submission: works in a scratch folder, and reads only the system's files and `read`.
    Submission { read: Vec<PathBuf> },
    /// A compiler: as a submission, but it works in `folder` and may also write to `write`.
    Build { folder: PathBuf, read: Vec<PathBuf>, write: Vec<PathBuf> },
    /// The user's own command: keeps their files, working folder and environment.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// User and system time, over all threads and processes.
    pub cpu: Duration,
    /// Peak resident memory. The stack may grow to it.
    pub memory: Bytes,
    /// What may be written to stdout.
    pub output: Bytes,
}

impl Limits {
    /// A run that uses more of a limit than this is near it.
    pub const NEAR: f64 = 0.8;
    /// The most that a slow machine stretches the time limit.
    pub const MOST_FACTOR: f64 = 4.0;
    pub const PROCESSES: usize = 64;
    pub const THREADS: usize = 512;
    pub const SCRATCH_FILES: usize = 10_000;
    pub const SCRATCH_SIZE: Bytes = Bytes::mib(256);

    /// A run goes on past its limit, so that we can tell one that is a little slow from an endless one.
    /// A limit that `factor` has stretched for this machine needs less allowance on top.
    pub fn cpu_cutoff(&self, factor: f64) -> Duration {
        self.cpu.mul_f64((1.2 * factor).max(1.5))
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { cpu: self.cpu.mul_f64(factor), ..self }
    }

    /// The limit on elapsed time, not counting time spent waiting for a core.
    pub fn wall(&self) -> Duration {
        self.cpu * 2 + Duration::from_secs(1)
    }

    /// Judges ignore stderr, so debugging output there is given much more room than stdout.
    pub fn stderr(&self) -> Bytes {
        self.output.max(Bytes::mib(64))
    }
}
