//! Why a submission failed, as plain text for a CI system.

use anstream::adapter::strip_str;

use super::console::{plain, plain_lines};
use super::diff;
use super::layout::long_excerpt;
use crate::pipeline::{Failure, Outcome};

/// The compiler's message; or else each fault, and the command that repeats them.
pub fn explanation(outcome: &Outcome) -> String {
    let Some(failure) = outcome.failure() else {
        return long_excerpt(outcome.compile_message().unwrap_or_default());
    };
    let further =
        outcome.further().iter().map(|other| format!("Another fault: {}\n{}", other.verdict, fault(other)));
    let again = failure.counterexample.again.iter().map(|again| format!("Again:\n{}", plain(again)));
    [fault(failure)].into_iter().chain(further).chain(again).collect::<Vec<_>>().join("\n\n")
}

fn fault(failure: &Failure) -> String {
    let found = &failure.counterexample;
    let sections = [
        ("Input", long_excerpt(&String::from_utf8_lossy(&found.input))),
        ("Difference", long_excerpt(&strip_str(&diff::render(&found.difference)).to_string())),
        ("Stderr", long_excerpt(&found.stderr)),
        (
            "Diagnosis",
            failure.diagnosis.as_ref().map(|diagnosis| plain(&diagnosis.message)).unwrap_or_default(),
        ),
    ];
    let sections =
        sections.iter().filter(|(_, body)| !body.is_empty()).map(|(title, body)| format!("{title}:\n{body}"));
    let reasons = failure.reasons().map(|reason| plain_lines(&reason.to_string()));
    reasons.chain(sections).collect::<Vec<_>>().join("\n\n")
}
