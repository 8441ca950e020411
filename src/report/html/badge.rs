//! A verdict as the page shows it.

use maud::{Markup, html};

use crate::judge::Verdict;

/// Also the name of its CSS class.
pub fn code(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("error", Verdict::code)
}

pub fn meaning(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Accepted) => "Accepted",
        Some(Verdict::WrongAnswer) => "Wrong answer",
        Some(Verdict::TimeLimit) => "Time limit exceeded",
        Some(Verdict::MemoryLimit) => "Memory limit exceeded",
        Some(Verdict::OutputLimit) => "Output limit exceeded",
        Some(Verdict::RuntimeError) => "Runtime error",
        Some(Verdict::CompileError) => "Compile error",
        None => "Not judged",
    }
}

pub fn badge(verdict: Option<Verdict>) -> Markup {
    html! { span.badge.(code(verdict)) title=(meaning(verdict)) { (code(verdict)) } }
}
