//! Inputs and test cases. A case's bytes are made or read only when it is run.

use std::any::Any;
use std::sync::Arc;

use anyhow::Result;

use super::{Check, Compare};
use crate::messages::{Message, message};
use crate::reason::Reason;
use crate::text;

/// What a program is fed.
#[derive(Clone, Debug)]
pub struct Input {
    pub bytes: Vec<u8>,
    /// Its size in the problem's own unit.
    pub weight: u64,
    /// Its size in words, such as `4×2` or `12 tokens`.
    pub label: Message,
    /// Whether it is the least that there is, which is often mishandled for a reason of its own.
    pub is_least: bool,
    /// What the problem made it from, so that it need not be parsed again.
    origin: Option<Arc<dyn Any + Send + Sync>>,
}

/// Orders inputs from the smallest. Of two with as many numbers, the longer has the larger ones.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InputSize {
    pub weight: u64,
    bytes: usize,
    pub label: Message,
}

impl Input {
    pub fn new(bytes: Vec<u8>, weight: u64, label: Message) -> Self {
        Self { bytes, weight, label, is_least: false, origin: None }
    }

    /// Bytes of which nothing is known, weighed in tokens.
    pub fn raw(bytes: Vec<u8>) -> Self {
        let tokens = text::tokens(&bytes).count() as u64;
        Self::new(bytes, tokens, message!("tokens", count = tokens))
    }

    pub fn size(&self) -> InputSize {
        InputSize { weight: self.weight, bytes: self.bytes.len(), label: self.label.clone() }
    }

    pub fn with_origin(self, origin: impl Any + Send + Sync) -> Self {
        Self { origin: Some(Arc::new(origin)), ..self }
    }

    pub fn origin<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.origin.clone()?.downcast().ok()
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

/// An input, and the answer to it.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseData {
    pub input: Input,
    pub expected: Vec<u8>,
    pub source: AnswerSource,
}

impl CaseData {
    pub fn new(input: Input, expected: Vec<u8>) -> Self {
        Self { input, expected, source: AnswerSource::BuiltIn }
    }

    pub fn unanswered(input: Input) -> Self {
        Self { input, expected: Vec::new(), source: AnswerSource::None }
    }

    pub fn check(&self, actual: &[u8], compare: Compare) -> Check {
        if !self.is_answered() {
            return Check { is_accepted: true, is_blind: true, message: None };
        }
        compare.check(&self.expected, actual)
    }

    pub fn is_answered(&self) -> bool {
        self.source != AnswerSource::None
    }
}

/// Where an expected output came from.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerSource {
    BuiltIn,
    File(String),
    Reference(String),
    /// There is none. The case still shows time, memory and crashes, and a checker can still judge it.
    None,
}

/// Cases whose points are earned together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: String,
    pub points: u32,
}

/// When a case is run, where judging stops at the first failure. A slow program fails the hardest cases at once, and
/// would spend minutes on those that it narrowly passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    Small,
    Hardest,
    Rest,
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// One line on what the case is for, shown when it fails.
    pub purpose: Option<Message>,
    /// Whether it is one of the statement's examples.
    pub is_sample: bool,
    pub group: Option<Group>,
    pub turn: Turn,
    /// It may give a warning but no verdict, and so belongs in no dataset.
    pub is_advisory: bool,
    /// Why its files may themselves be at fault.
    pub doubt: Option<Reason>,
    pub loader: Arc<dyn Fn() -> Result<CaseData> + Send + Sync>,
}

impl Case {
    pub fn new(name: String, load: impl Fn() -> Result<CaseData> + Send + Sync + 'static) -> Self {
        Self {
            name,
            purpose: None,
            is_sample: false,
            group: None,
            turn: Turn::Small,
            is_advisory: false,
            doubt: None,
            loader: Arc::new(load),
        }
    }

    pub fn load(&self) -> Result<CaseData> {
        (self.loader)()
    }
}
