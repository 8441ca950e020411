//! What one run did.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Bytes;

#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub ending: Ending,
    /// The limit that ended the run, or that it was found to have passed when it ended.
    pub stop: Option<Stop>,
    pub usage: Usage,
    /// What the time limit is multiplied by on this machine, where that was measured.
    pub time_factor: Option<f64>,
    /// All of it, or only the start after a flood.
    pub stdout: Vec<u8>,
    /// The last megabyte.
    pub stderr: Vec<u8>,
    /// The program asked for a new process and was refused.
    pub was_refused_a_process: bool,
    /// The program read from descriptor 0. Mapping it, or opening `/dev/stdin`, does not count.
    pub read_stdin: bool,
    /// The name of a file that it left in its scratch folder.
    pub left_file: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// Time spent ready to run but without a core. Measured only on runs that come near a limit.
    pub queued: Duration,
    pub memory: Bytes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Cpu,
    Wall,
    /// It got so little of a core that the run says nothing about the program.
    Starved,
    Memory,
    Stdout,
    Stderr,
    Files,
    Processes,
    Threads,
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exit(0)
    }
}

impl Ending {
    pub fn is_success(self) -> bool {
        self == Self::Exit(0)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exit(code) => write!(f, "exit code {code}"),
            Self::Signal(libc::SIGSEGV) => write!(f, "signal SIGSEGV (invalid memory access)"),
            Self::Signal(libc::SIGFPE) => write!(f, "signal SIGFPE (division by zero)"),
            Self::Signal(libc::SIGABRT) => write!(f, "signal SIGABRT (aborted)"),
            Self::Signal(number) => match signal_hook::low_level::signal_name(number) {
                Some(name) => write!(f, "signal {name}"),
                None => write!(f, "signal {number}"),
            },
        }
    }
}

/// One live process.
pub struct Sample {
    /// Its own time, and that of the children it has waited for.
    pub cpu: Duration,
    pub memory: Bytes,
    pub threads: usize,
}
