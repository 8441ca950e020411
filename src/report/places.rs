//! The lines of a source that an outcome names.

use std::path::Path;

use regex_lite::Regex;

use crate::messages::{Message, message};
use crate::pipeline::{Failure, Outcome};
use crate::program::complaint_in;
use crate::text::pattern;

pub struct NamedLine {
    /// From 1.
    pub number: usize,
    /// Untrusted text.
    pub message: Message,
}

/// In the file called `name`, the line of the failure first. Only a compiler can name one outside the entry
/// point.
pub fn named_lines(outcome: &Outcome, name: &str, is_entry: bool) -> Vec<NamedLine> {
    let mut lines = Vec::from_iter(refused_line(outcome, name));
    if is_entry {
        let failures = outcome.failure().into_iter().chain(outcome.further());
        let reasons = failures.flat_map(Failure::reasons).chain(outcome.notes());
        let named: Vec<NamedLine> = reasons
            .filter_map(|reason| Some(NamedLine { number: reason.line()?, message: reason.message() }))
            .collect();
        lines.retain(|refused| named.iter().all(|line| line.number != refused.number));
        lines.splice(..0, named);
        lines.extend(outcome.findings().map(|finding| NamedLine {
            number: finding.line,
            message: message!("finding-on-this-line", kind = finding.kind(), cure = &finding.cure),
        }));
    }
    lines
}

/// The line of the outcome's own file at which it fails, if that is known.
pub fn failing_line(outcome: &Outcome) -> Option<usize> {
    let by_reason = outcome.failure().and_then(|failure| failure.reasons().find_map(|reason| reason.line()));
    by_reason
        .or_else(|| Some(refused_line(outcome, Path::new(outcome.path()).file_name()?.to_str()?)?.number))
}

/// Where the compiler's first complaint is.
fn refused_line(outcome: &Outcome, name: &str) -> Option<NamedLine> {
    let text = outcome.compile_message()?;
    let place =
        Regex::new(&format!(r#"(?m)(?:^|[\s/("]){}(?::|", line )(\d+)"#, regex_lite::escape(name))).ok()?;
    let complaint = complaint_in(text);
    let (found, message) = if text.contains("\", line ") {
        // Python ends with its one error.
        (place.captures_iter(text).last(), text.lines().last())
    } else {
        // A C compiler's warnings come before its errors, and each has its own place.
        let has_own_place = pattern!(r":\d+:").is_match(complaint);
        (place.captures(if has_own_place { complaint } else { text }), complaint.lines().next())
    };
    Some(NamedLine { number: found?[1].parse().ok()?, message: Message::verbatim(message?.trim()) })
}
