//! What one run did.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Bytes, Limits, Transcript};
use crate::text::pattern;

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
    /// The program read from descriptor 0. Not every system shows a mapping of it, or a read of `/dev/stdin`.
    pub read_stdin: bool,
    /// The name of a file that it left in its scratch folder.
    pub left_file: Option<String>,
    /// It printed to stdout, and did not write the file that stands for its output.
    pub missed_output_file: bool,
    pub exchange: Option<Exchange>,
}

impl Execution {
    /// Whether it exited with 0, and was not stopped at a limit.
    pub fn ended_well(&self) -> bool {
        self.stop.is_none() && self.ending.is_success()
    }

    /// Whether it took more CPU time than `limits` allow on this machine.
    pub fn is_late(&self, limits: Limits) -> bool {
        self.usage.cpu > limits.scaled(self.time_factor.unwrap_or(1.0)).cpu
    }

    /// Whether a runtime reports an exception, after which an exit code means nothing.
    pub fn has_thrown(&self) -> bool {
        let report = pattern!(
            r"(?m)^(Traceback \(most recent|Exception in thread |goroutine \d+ \[|Node\.js v\d|Error: Main method|\tat .+\(.+\)$)"
        );
        report.is_match(&String::from_utf8_lossy(&self.stderr))
    }
}

/// How a run with an interactor went.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub transcript: Transcript,
    pub ruling: Ruling,
    pub is_deadlocked: bool,
    /// A copy of the solution that buffers nothing got past that deadlock.
    pub is_unflushed: bool,
}

/// What an interactor made of a solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Accepted,
    /// It has left its findings to a checker.
    AskChecker,
    /// With its own words, which are untrusted.
    Rejected(Option<String>),
    /// The solution failed before it could say.
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// Time spent ready to run but without a core. Measured only on runs that come near a limit.
    pub queued: Duration,
    pub memory: Bytes,
    /// How many system calls wrote something. They are counted only on Linux, and not in the briefest runs.
    pub writes: u64,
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
