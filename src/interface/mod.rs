//! What a problem supplies. Everything between here and the command line knows a problem only by this.

mod capabilities;
mod experiments;
mod figure;
mod finding;
mod package;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

pub use capabilities::*;
pub use experiments::*;
pub use figure::{Figure, PICTURE_MARK};
pub use finding::{Audit, Finding, Repeats};
pub use package::{FaultModel, File, KnownProgram, Package};

use crate::judge::case::{CaseData, Input};
use crate::judge::{Check, Compare, Interactor, Verdict};
use crate::messages::Warning;
use crate::program::Allowance;
use crate::sandbox::{Limits, NamedFiles};

/// The seed of the committed cases and their lock file.
pub const DEFAULT_SEED: u64 = 1;

/// Reads inputs, answers them and checks outputs. With only [`Self::spec`], programs can still be judged on
/// stored cases. Everything else is a capability, which a caller asks for.
pub trait Problem: Send + Sync {
    fn spec(&self) -> &Spec;

    /// The time limit before any bonus. A package that states none has its right programs timed.
    fn time_limit(&self) -> Result<Duration> {
        Ok(self.spec().limits.cpu)
    }

    /// The outer error is the problem's own failure, as when a validator crashes.
    fn read(&self, bytes: &[u8], _mode: Mode) -> Result<Result<Input, Malformed>> {
        Ok(Ok(Input::raw(bytes.to_vec())))
    }

    /// `input`, with the reference's answer if there is one.
    fn solved(&self, input: Input) -> Result<CaseData> {
        Ok(CaseData::unanswered(input))
    }

    /// An error is the checker's own failure.
    fn check(&self, case: &CaseData, actual: &[u8], compare: Compare) -> Result<Check> {
        Ok(case.check(actual, compare))
    }

    /// The program that solutions talk with, which is given the input in their place.
    fn interactor(&self) -> Result<Option<Arc<Interactor>>> {
        Ok(None)
    }

    /// Asked of a failure before it is reported. An error says that the problem's own programs are broken, and a
    /// warning why this case can give no verdict.
    fn confirm(&self, _suspect: Suspect<'_>) -> Result<Option<Warning>> {
        Ok(None)
    }

    /// What it has noticed about itself since it was last asked.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    fn suites(&self) -> Option<&dyn Suites> {
        None
    }

    fn search(&self) -> Option<&dyn Search> {
        None
    }

    fn known_faults(&self) -> Option<&dyn KnownFaults> {
        None
    }

    fn variation(&self) -> Option<&dyn Variation> {
        None
    }

    fn recognition(&self) -> Option<&dyn Recognition> {
        None
    }

    fn presentation(&self) -> Option<&dyn Presentation> {
        None
    }
}

/// A failure that the problem has yet to confirm.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    pub case: &'a CaseData,
    pub verdict: Verdict,
    pub compare: Compare,
    /// Whether the program is one of the problem's own, which are being held to each other.
    pub is_catalogued: bool,
}

/// What is known of a problem without running anything.
#[derive(Clone, Debug)]
pub struct Spec {
    /// None for stored cases that belong to no declared problem. Their failures are not saved.
    pub id: Option<String>,
    pub title: Option<String>,
    /// What it calls an input: `map` or `input`, by which messages choose their words.
    pub noun: &'static str,
    /// Before any language's bonus.
    pub limits: Limits,
    /// Whether slower languages get more time and memory.
    pub has_bonus: bool,
    /// What its own judge takes for each system call, where that is known to be much.
    pub call_cost: Option<Duration>,
    pub max_input_bytes: u64,
    /// The files that its solutions use in place of stdin and stdout.
    pub files: NamedFiles,
    /// How its own judge compares outputs.
    pub compare: Compare,
    /// The options that declare it, for the command that repeats a failure.
    pub flags: Vec<String>,
    /// Its own folder among the saved failures; empty for the default problem.
    pub failures_folder: String,
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            id: None,
            title: None,
            noun: "input",
            limits: Allowance::STANDARD.base,
            has_bonus: true,
            call_cost: None,
            max_input_bytes: 256 << 20,
            files: NamedFiles::default(),
            compare: Compare::TOKENS,
            flags: Vec::new(),
            failures_folder: String::new(),
        }
    }
}

/// The problem of stored cases about which nothing else is known.
impl Problem for Spec {
    fn spec(&self) -> &Spec {
        self
    }
}

/// How exactly a text must follow the problem's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Byte for byte, each line ending in LF.
    Strict,
    /// As people type, paste and export inputs: in any common encoding, with any line ends, blank
    /// lines, and spaces, tabs, commas, semicolons or quotes around the digits. A title may stand
    /// above the header, or both may be left out.
    Lenient,
}

/// Why some bytes are no input of the problem.
#[derive(Clone, Debug)]
pub struct Malformed {
    /// The line and the column, from 1.
    pub position: Option<(usize, usize)>,
    pub cause: String,
}

impl Malformed {
    /// `file:line:column: cause`, or `file: cause`.
    pub fn in_file(&self, file: impl std::fmt::Display) -> String {
        format!("{file}:{}{self}", if self.position.is_some() { "" } else { " " })
    }
}

impl std::fmt::Display for Malformed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.cause)
    }
}
