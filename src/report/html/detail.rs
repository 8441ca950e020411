//! What unfolds under a submission's row: why it failed, what the audit saw, and its slowest cases.

use std::cmp::Reverse;

use maud::{Markup, PreEscaped, html};

use super::badge::case_badge;
use super::figure::Figures;
use super::page::excerpt;
use crate::interface::{Audit, Finding, Repeats};
use crate::judge::Difference;
use crate::messages::{Message, joined, message};
use crate::pipeline::{CaseResult, Counterexample, Failure, Outcome};
use crate::reason::Reason;
use crate::report::layout::{self, FILE_LINES};
use crate::report::standings::Column;
use crate::report::{diff, wording};
use crate::stress::shrink::ShrinkEnd;
use crate::text::{plain, seconds};

const SLOWEST: usize = 5;

/// A student has none of the coach's files.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Coach,
    Student,
}

pub fn render(outcome: &Outcome, figures: &mut Figures, audience: Audience) -> Markup {
    html! {
        .detail {
            @if outcome.student().is_some() && audience == Audience::Coach { p.faint { (plain(outcome.path())) } }
            @if let Some(environment) = outcome.environment() {
                p.faint { (wording::problem(environment)) " · " (joined(wording::how_it_ran(environment), " · ")) }
            }
            @if let Some(factor) = outcome.time_factor().filter(|&factor| factor > 1.0) {
                p.faint { (message!("time-multiplied", factor = factor.to_string())) }
            }
            @if let Some(groups) = outcome.groups() {
                p.groups {
                    @for score in groups {
                        span.group.lost[score.earned < score.group.points] {
                            (plain(&score.group.name)) " " b { (score.earned) } "/" (score.group.points)
                        }
                    }
                }
            }
            @if let Some(error) = outcome.error() { pre.error-report { (excerpt(&error.message)) } }
            @for caveat in wording::caveats(outcome) { p.warning { (caveat) } }
            @for note in outcome.notes() { p.warning { (note.message()) } }
            @if let Some(message) = outcome.compile_message() {
                h3 { (message!("heading-not-compiled")) }
                pre { (excerpt(message)) }
            }
            @if let Some(case) = outcome.failed_case() {
                h3 { (case.verdict) " " (wording::failed_on(case, outcome.planned())) }
                @if let Some(purpose) = wording::purpose(case) { p.faint { (purpose) } }
            } @else if let Some(found) = outcome.failure() {
                h3 { (message!("heading-failure", verdict = found.verdict.code())) }
            }
            @if let Some(found) = outcome.failure() { (failure(found, figures, audience)) }
            @for found in outcome.further() {
                h3 { (message!("heading-another-fault", verdict = found.verdict.code())) }
                (failure(found, figures, audience))
            }
            @for found in outcome.findings() { (finding(found, outcome.noun())) }
            @match outcome.audit() {
                Some(Audit::Clean) => { p.faint { (message!("label-audit")) " " (message!("audit-clean")) } }
                Some(Audit::NotAudited(reason)) => {
                    p.faint { (message!("label-audit")) " " (message!("not-audited", reason)) }
                }
                Some(Audit::Findings(_)) | None => {}
            }
            (slowest(outcome.cases()))
        }
    }
}

fn failure(failure: &Failure, figures: &mut Figures, audience: Audience) -> Markup {
    let found = &failure.counterexample;
    let shrinking = found.shrinking.as_ref().filter(|shrinking| found.label != shrinking.from);
    let line = found.difference.line;
    // The reference's source is the coach's.
    let is_shown =
        |reason: &&Reason| audience == Audience::Coach || reason.kind() != "like-changed-reference";
    html! {
        @if let Some(diagnosis) = &failure.diagnosis {
            p.diagnosis { b { (message!("label-behaves-like", fault = diagnosis.fault)) } " " (diagnosis.message) }
        }
        @for reason in failure.reasons().filter(is_shown) { p { (reason.message()) } }
        @if let Some(shrinking) = shrinking {
            @let is_unfinished = shrinking.limit == ShrinkEnd::Time;
            p.faint { (message!("shrunk-from", from = &shrinking.from, is_unfinished)) }
        }
        @if found.is_cut && found.figure.is_none() { p.faint { (message!("case-too-large")) } }
        .exhibits {
            @if let Some(figure) = &found.figure { (figures.draw(&**figure)) }
            // The corner of a large figure is of no use to anyone.
            @if found.figure.as_ref().is_none_or(|figure| figure.is_small()) {
                (exhibit("input", message!("exhibit-input"), named(found)))
            }
            @if found.transcript.is_some() {
                (exhibit("exchange", message!("exhibit-exchange"), html! { (wording::exchange(found, Message::local)) }))
            } @else if wording::has_answer(found) {
                (exhibit("expected", message!("exhibit-expected", line), side(&found.difference, 0)))
                (exhibit("actual", message!("exhibit-actual", line), side(&found.difference, 1)))
            } @else {
                @let output = excerpt(&String::from_utf8_lossy(&found.actual));
                (exhibit("actual", message!("exhibit-actual", line = 1_usize), html! { (output) }))
            }
            @if !found.stderr.is_empty() {
                (exhibit("stderr", message!("exhibit-stderr"), html! { (excerpt(&found.stderr)) }))
            }
        }
        @if let Some(number) = found.difference.word.filter(|_| wording::has_answer(found)) {
            p.faint { (message!("first-differing-word", number)) }
        }
        @if audience == Audience::Coach {
            @if let Some(source) = wording::answer_source(found) { p.faint { (source) } }
            @if let Some(path) = &found.path { p { (message!("label-saved")) " " code { (plain(&path.to_string_lossy())) } } }
            @if let Some(command) = &found.again { p { (message!("label-again")) " " code { (plain(command)) } } }
        }
    }
}

/// The style sheet shows each line's names, so that they are not copied with it.
fn named(found: &Counterexample) -> Markup {
    let text = String::from_utf8_lossy(&found.input);
    let input = layout::excerpt(&text, found.lines, FILE_LINES, Message::local);
    let (names, shown) = (&found.line_names, text.lines().count().min(FILE_LINES));
    html! {
        @for (index, line) in input.lines().enumerate() {
            @match names.get(index).filter(|name| index < shown && !name.is_empty()) {
                Some(name) => span data-names=(plain(name)) { (line) },
                None => (line),
            }
            "\n"
        }
    }
}

/// The expected output, or else the actual one, with what differs marked.
fn side(difference: &Difference, side: usize) -> Markup {
    let (rows, more) = diff::rows(difference);
    html! {
        @for row in rows {
            @if let Some(line) = &row.lines[side] {
                span.changed[!row.is_same] {
                    @for (text, differs) in &line.pieces { @if *differs { mark { (text) } } @else { (text) } }
                }
                "\n"
            }
        }
        @if let Some(more) = more.filter(|_| side == 1) { (more) }
    }
}

fn exhibit(class: &str, title: Message, text: Markup) -> Markup {
    html! {
        div.(class) {
            h4 { (title) }
            // A parser drops the first line break in a `pre`.
            pre { "\n" @if text.0.trim().is_empty() { span.faint { (message!("exhibit-empty")) } } @else { (text) } }
        }
    }
}

fn finding(finding: &Finding, noun: &str) -> Markup {
    html! {
        h3 { (wording::finding_title(finding)) }
        .exhibits.audit {
            @if let Some(svg) = &finding.svg { figure { (PreEscaped(svg)) } }
            .prose {
                pre { span.faint { (finding.line) "  " } (plain(&finding.line_text)) }
                p { (finding.message) }
                @if let Some(Repeats { entry, pushes, needed }) = &finding.repeats {
                    p { (message!("repeats-entry", noun, entry, pushes, needed)) }
                }
                p { b { (message!("label-cure")) } " " (finding.cure) }
            }
        }
    }
}

fn slowest(cases: &[CaseResult]) -> Markup {
    let mut ranked: Vec<&CaseResult> = cases.iter().collect();
    ranked.sort_by_key(|case| Reverse(case.usage.cpu));
    html! {
        @if !ranked.is_empty() {
            table {
                tr {
                    th { (message!("slowest-cases")) } th {}
                    th.number { (Column::Time.title()) } th.number { (Column::Memory.title()) }
                }
                @for case in ranked.iter().take(SLOWEST) {
                    tr {
                        td { (plain(&case.name)) }
                        td { (case_badge(case)) }
                        td.number { (seconds(case.usage.cpu)) }
                        td.number { (case.usage.memory) }
                    }
                }
            }
        }
    }
}
