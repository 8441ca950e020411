//! A verdict as the page shows it.

use maud::{Markup, html};

use crate::judge::Verdict;
use crate::messages::{Message, message};
use crate::pipeline::{CaseResult, Outcome};
use crate::report::wording::{case_code, is_unchecked, verdict_code};

/// Also the name of its CSS class.
pub fn code(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("error", Verdict::code)
}

pub fn meaning(verdict: Option<Verdict>) -> Message {
    message!("verdict-meaning", verdict = verdict.map(Verdict::code))
}

pub fn badge(verdict: Option<Verdict>) -> Markup {
    html! {
        span.badge.(code(verdict)) title=(meaning(verdict)) {
            @if let Some(verdict) = verdict { (verdict) } @else { (message!("badge-error")) }
        }
    }
}

fn unchecked(code: &str) -> Markup {
    html! { span.badge.unchecked title=(message!("verdict-unchecked")) { (code) } }
}

pub fn outcome_badge(outcome: &Outcome) -> Markup {
    match verdict_code(outcome) {
        Some((code, _)) if is_unchecked(outcome) => unchecked(code),
        _ => badge(outcome.verdict()),
    }
}

pub fn case_badge(case: &CaseResult) -> Markup {
    if case.verdict.is_accepted() && !case.is_checked {
        unchecked(case_code(case).0)
    } else {
        badge(Some(case.verdict))
    }
}
