//! Faults that leave the answers right.

use crate::messages::Message;

/// The outcome of watching one program's queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audit {
    /// The search was watched, and queued nothing twice.
    Clean,
    /// Never empty; one per line of the source, in order.
    Findings(Vec<Finding>),
    /// Why the search could not be watched. This says nothing about the program.
    NotAudited(Message),
}

/// A line of the user's file that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The finer kind, such as `wall-step`.
    pub cause: String,
    /// From 1.
    pub line: usize,
    /// That line, trimmed. Untrusted text.
    pub line_text: String,
    /// The fault and its repair, in a sentence each.
    pub message: Message,
    pub cure: Message,
    /// The input on which it was seen, and that input as an `svg` element.
    pub input: String,
    pub svg: Option<String>,
    /// Set for a line that queues an entry while an equal one is waiting.
    pub repeats: Option<Repeats>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repeats {
    /// The repeated entry, as the program holds it. Untrusted text.
    pub entry: String,
    /// Entries queued on that input, up to where a runaway search was stopped.
    pub pushes: usize,
    /// The same, without the repeats.
    pub needed: usize,
}

impl Finding {
    /// Its kind in machine-readable reports.
    pub fn kind(&self) -> &'static str {
        if self.repeats.is_some() { "duplicate-enqueue" } else { "undefined-behaviour" }
    }

    /// What the line does, for the reports that stay in English.
    pub fn headline(&self) -> &'static str {
        if self.repeats.is_some() { "queues an entry twice" } else { "has undefined behaviour" }
    }
}
