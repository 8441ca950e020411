//! The lines of a source that an outcome names.

use std::path::Path;

use regex_lite::Regex;

use crate::judge::Verdict;
use crate::pipeline::Outcome;
use crate::program::complaint_in;

pub struct NamedLine {
    /// From 1.
    pub number: usize,
    /// Untrusted text.
    pub message: String,
}

/// In the file called `name`, the line of the failure first. Only a compiler or a stack trace can name
/// one outside the entry point.
pub fn named_lines(outcome: &Outcome, name: &str, is_entry: bool) -> Vec<NamedLine> {
    let mut lines = Vec::from_iter(quoted_line(outcome, name));
    if is_entry {
        let reasons =
            outcome.failure().into_iter().flat_map(|failure| failure.reasons()).chain(outcome.notes());
        let named: Vec<NamedLine> = reasons
            .filter_map(|reason| Some(NamedLine { number: reason.line()?, message: reason.to_string() }))
            .collect();
        lines.retain(|quoted| named.iter().all(|line| line.number != quoted.number));
        lines.splice(..0, named);
        lines.extend(outcome.findings().map(|finding| NamedLine {
            number: finding.line,
            message: format!("This line {}. {}", finding.headline(), finding.cure),
        }));
    }
    lines
}

/// The line of the outcome's own file at which it fails, if that is known.
pub fn failing_line(outcome: &Outcome) -> Option<usize> {
    let by_reason = outcome.failure().and_then(|failure| failure.reasons().find_map(|reason| reason.line()));
    by_reason.or_else(|| Some(quoted_line(outcome, Path::new(outcome.path()).file_name()?.to_str()?)?.number))
}

/// Where the compiler's first complaint is, or the innermost frame of a crash.
fn quoted_line(outcome: &Outcome, name: &str) -> Option<NamedLine> {
    let crash = outcome.failure().filter(|failure| failure.verdict == Verdict::RuntimeError);
    let text = outcome.compile_message().or(crash.map(|failure| &*failure.counterexample.stderr))?;
    let place =
        Regex::new(&format!(r#"(?m)(?:^|[\s/("]){}(?::|", line )(\d+)"#, regex_lite::escape(name))).ok()?;
    let complaint = complaint_in(text);
    // A C compiler's warnings come before its errors, and each has its own place.
    let has_own_place = crash.is_none() && Regex::new(r":\d+:").ok()?.is_match(complaint);
    let mut found = place.captures_iter(if has_own_place { complaint } else { text });
    let is_python = text.contains("\", line ");
    let number = if is_python { found.last() } else { found.next() }?[1].parse().ok()?;
    let message =
        if is_python { text.lines().last() } else { text.lines().find(|line| line.contains("Exception")) };
    Some(NamedLine { number, message: message.or(complaint.lines().next())?.trim().to_owned() })
}
