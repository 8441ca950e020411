//! Why a submission failed, as plain English text for a CI system.

use anstream::adapter::strip_str;

use super::layout::{FILE_LINES, excerpt, long_excerpt};
use super::{diff, wording};
use crate::messages::Message;
use crate::pipeline::{Failure, Outcome};
use crate::text::{plain, plain_lines};

/// The compiler's message; or else each fault, and the command that repeats them.
pub fn explanation(outcome: &Outcome) -> String {
    let Some(failure) = outcome.failure() else {
        return long_excerpt(outcome.compile_message().unwrap_or_default());
    };
    let further =
        outcome.further().iter().map(|other| format!("Another failure: {}\n{}", other.verdict, fault(other)));
    let again = failure.counterexample.again.iter().map(|again| format!("Again:\n{}", plain(again)));
    [fault(failure)].into_iter().chain(further).chain(again).collect::<Vec<_>>().join("\n\n")
}

fn fault(failure: &Failure) -> String {
    let found = &failure.counterexample;
    let output = if wording::has_answer(found) {
        let place = if found.difference.line > 1 {
            format!("@@ line {}\n", found.difference.line)
        } else {
            String::new()
        };
        let lines = strip_str(&diff::lines(&found.difference, Message::to_string)).to_string();
        let source = wording::answer_source(found).map(|source| plain(&source)).unwrap_or_default();
        ("Difference", long_excerpt(&(place + &lines + &source)))
    } else {
        ("Output", long_excerpt(&String::from_utf8_lossy(&found.actual)))
    };
    let sections = [
        (
            "Input",
            excerpt(&String::from_utf8_lossy(&found.input), found.lines, FILE_LINES, Message::to_string),
        ),
        output,
        ("Exchange", wording::exchange(found, Message::to_string)),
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
