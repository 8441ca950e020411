//! Every reason, note and warning, as data. `wording` is the one place that makes sentences of them.

mod wording;

use std::path::PathBuf;
use std::time::Duration;

use crate::sandbox::{Bytes, Ending};

/// A line of the user's file.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    /// Trimmed. Untrusted text.
    pub text: String,
}

/// Each variant's name, in kebab case, is its `kind` in the JSON report, and so must never change.
#[allow(dead_code)]
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    // How a run ended.
    FinishedLate {
        used: Duration,
        limit: Duration,
    },
    StillRunning {
        used: Duration,
        limit: Duration,
    },
    Idle {
        wall: Duration,
        cpu: Duration,
    },
    MemoryLimit {
        used: Bytes,
        limit: Bytes,
    },
    OutOfMemory {
        message: String,
    },
    StaticDataRefused {
        size: Bytes,
    },
    OutputLimit {
        stream: &'static str,
        limit: Bytes,
    },
    FileLimit,
    ProcessLimit,
    ThreadLimit,
    Crash {
        ending: Ending,
    },

    // What is wrong with an output.
    NoOutput,
    Spacing,
    ExtraOutput {
        answer_is: Option<End>,
    },
    Checker {
        message: String,
    },
    /// What only one problem can say, in its own words.
    Specific {
        kind: &'static str,
        message: String,
    },

    // Why.
    ProcessRefused,
    WroteFile {
        name: String,
    },
    ReadsLocalFile {
        name: String,
    },
    Sanitizer {
        report: String,
        line: Option<SourceLine>,
        is_second_build: bool,
    },
    Varies {
        noun: &'static str,
    },

    // Notes beside a verdict.
    NearLimit {
        limit: &'static str,
        share: f64,
        used: String,
        case: String,
    },
    LargeStaticData {
        size: Bytes,
    },
    OtherLanguage {
        actual: String,
        named: String,
    },
    LenientBuild {
        flags: String,
    },
    NoMain,
    SeveralFiles {
        others: Vec<String>,
    },
    EntryChosen {
        entry: String,
        others: Vec<String>,
    },
    PackageLine {
        package: String,
    },
    MainClassName {
        name: String,
    },
    MalformedCase {
        case: String,
        noun: &'static str,
        cause: String,
    },
    WrongAnswerFile {
        case: String,
        noun: &'static str,
        problem: String,
        reference: String,
    },

    // Warnings.
    NotSaved {
        cause: String,
    },
    StepFailed {
        step: &'static str,
        cause: String,
    },
    NoSandbox {
        missing: String,
    },
    UnknownLanguage {
        files: Vec<String>,
    },
    HalfCase {
        fault: String,
    },
    Unanswered {
        files: Vec<String>,
    },
    LostFiles {
        folder: PathBuf,
        files: Vec<String>,
    },
    RepeatedInputs {
        repeats: u64,
        total: u64,
        noun: &'static str,
    },
    PackageName,
    NoProblem {
        files: Vec<String>,
    },
    NotCases {
        files: Vec<String>,
    },
    OptionIgnored {
        option: &'static str,
        format: String,
    },
    LeftOut {
        part: &'static str,
        format: String,
    },
    OverCap {
        judge: &'static str,
        cap: String,
    },
    NoStepSummary {
        cause: String,
    },
    SheetCopied {
        path: PathBuf,
        copy: PathBuf,
    },
    EarlierReportKept {
        path: PathBuf,
    },
}

/// An end of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

impl Reason {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Specific { kind, .. } => kind,
            _ => self.into(),
        }
    }

    /// The line of the user's file that it names.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Sanitizer { line, .. } => line.as_ref().map(|line| line.number),
            _ => None,
        }
    }

    /// Whether it says that a case, and not the program, may be at fault.
    pub fn doubts_the_case(&self) -> bool {
        matches!(self, Self::MalformedCase { .. } | Self::WrongAnswerFile { .. })
    }
}

/// The sentences of `reasons`, joined.
pub fn sentences<'a>(reasons: impl IntoIterator<Item = &'a Reason>, separator: &str) -> String {
    reasons.into_iter().map(Reason::to_string).collect::<Vec<_>>().join(separator)
}
