//! What unfolds under a submission's row: why it failed, what the audit saw, and its slowest cases.

use std::cmp::Reverse;

use maud::{Markup, PreEscaped, html};

use super::Audience;
use super::badge::badge;
use super::figure::Figures;
use crate::interface::{Audit, Finding};
use crate::judge::Difference;
use crate::pipeline::{CaseResult, Environment, Failure, Outcome};
use crate::report::console::{plain, plain_lines};
use crate::report::layout::long_excerpt;
use crate::report::terminal::{found_by, place};
use crate::stress::shrink::ShrinkEnd;
use crate::text::{count, seconds};

const SLOWEST: usize = 5;

pub fn render(outcome: &Outcome, figures: &mut Figures, audience: Audience) -> Markup {
    html! {
        .detail {
            @if outcome.student().is_some() && audience == Audience::Coach { p.faint { (plain(outcome.path())) } }
            @if let Some(environment) = outcome.environment() { (how_it_ran(environment)) }
            @if let Some(factor) = outcome.time_factor().filter(|&factor| factor > 1.0) {
                p.faint { "The time limit was multiplied by " (factor) ", by which this machine measured slower than the standard." }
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
            @if let Some(error) = outcome.error() { pre.error-report { (long_excerpt(&error.message)) } }
            @for note in outcome.notes() { p.warning { (plain_lines(&note.to_string())) } }
            @if let Some(message) = outcome.compile_message() {
                h3 { "It does not compile" }
                pre { (long_excerpt(message)) }
            }
            @if let Some(case) = outcome.failed_case() {
                h3 { (case.verdict) " on " (plain(&case.name)) ", " (place(case, outcome.planned())) }
                @if let Some(purpose) = &case.purpose { p.faint { (plain(purpose)) } }
            } @else if let Some(found) = outcome.failure() {
                h3 { (found.verdict) " on this input" }
            }
            @if let Some(found) = outcome.failure() { (failure(found, figures, audience)) }
            @for found in outcome.further() {
                h3 { "Another fault: " (found.verdict) }
                (failure(found, figures, audience))
            }
            @for found in outcome.findings() { (finding(found)) }
            @match outcome.audit() {
                Some(Audit::Clean) => { p.faint { "Audit: clean. No entry was pushed while an equal one was waiting." } }
                Some(Audit::NotAudited(reason)) => { p.faint { "Not audited: " (plain(reason)) "." } }
                Some(Audit::Findings(_)) | None => {}
            }
            (slowest(outcome.cases()))
        }
    }
}

fn how_it_ran(environment: &Environment) -> Markup {
    let Environment { limits, base_limits: base, .. } = environment;
    let protections: Vec<&str> = environment.protections.iter().map(|protection| protection.name()).collect();
    html! {
        p.faint {
            (plain(&environment.label)) " · limits " (seconds(limits.cpu)) ", " (limits.memory)
            @if limits != base { " (from " (seconds(base.cpu)) ", " (base.memory) ")" }
            " · sandbox: " @if protections.is_empty() { "none" } @else { (protections.join(", ")) }
        }
    }
}

fn failure(failure: &Failure, figures: &mut Figures, audience: Audience) -> Markup {
    let found = &failure.counterexample;
    let shrinking = found.shrinking.as_ref().filter(|shrinking| found.label != shrinking.from);
    let Difference { line, expected, actual, more_lines } = &found.difference;
    let from = if *line > 1 { format!(", from line {line}") } else { String::new() };
    let more =
        if *more_lines > 0 { format!("… {}", count(*more_lines, "more line")) } else { String::new() };
    let actual = format!("{}\n{more}", actual.trim_end_matches('\n'));
    html! {
        @if let Some(diagnosis) = &failure.diagnosis {
            p.diagnosis { b { "Behaves like " (diagnosis.fault) ": " } (plain(&diagnosis.message)) }
        }
        @for reason in failure.reasons() { p { (plain_lines(&reason.to_string())) } }
        @if let Some(shrinking) = shrinking {
            p.faint {
                "Shrunk from " (shrinking.from) @if shrinking.limit == ShrinkEnd::Time { " until time ran out" } "."
            }
        }
        @if found.is_cut && found.figure.is_none() { p.faint { "This case is too large to show in full." } }
        .exhibits {
            @if let Some(figure) = &found.figure { (figures.draw(&**figure)) }
            // The corner of a large figure is of no use to anyone.
            @if found.figure.as_ref().is_none_or(|figure| figure.is_small()) {
                (exhibit("input", "Input", &String::from_utf8_lossy(&found.input)))
            }
            (exhibit("expected", &format!("Expected{from}"), expected))
            (exhibit("actual", &format!("Its output{from}"), &actual))
            @if !found.stderr.is_empty() { (exhibit("stderr", "End of stderr", &found.stderr)) }
        }
        @if audience == Audience::Coach {
            @if let Some(path) = &found.path { p { "Saved to " code { (plain(&path.to_string_lossy())) } } }
            @if let Some(command) = &found.again { p { "Again: " code { (plain(command)) } } }
        }
    }
}

fn exhibit(class: &str, title: &str, text: &str) -> Markup {
    html! {
        div.(class) {
            h4 { (title) }
            // A parser drops the first line break in a `pre`.
            pre { "\n" @if text.trim().is_empty() { span.faint { "(nothing)" } } @else { (long_excerpt(text)) } }
        }
    }
}

fn finding(finding: &Finding) -> Markup {
    html! {
        h3 { (found_by(finding)) ": line " (finding.line) " " (finding.headline()) }
        .exhibits.audit {
            @if let Some(svg) = &finding.svg { figure { (PreEscaped(svg)) } }
            .prose {
                pre { span.faint { (finding.line) "  " } (plain(&finding.line_text)) }
                p { (plain(&finding.message)) }
                @if let Some(repeats) = &finding.repeats {
                    p {
                        "On this input it pushed " code { (plain(&repeats.entry)) }
                        " while an equal entry was waiting: " (repeats.pushes) " pushes, where "
                        (repeats.needed) " would do."
                    }
                }
                p { b { "Cure: " } (finding.cure) }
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
                tr { th { "Slowest cases" } th {} th.number { "Time" } th.number { "Memory" } }
                @for case in ranked.iter().take(SLOWEST) {
                    tr {
                        td { (plain(&case.name)) }
                        td { (badge(Some(case.verdict))) }
                        td.number { (seconds(case.usage.cpu)) }
                        td.number { (case.usage.memory) }
                    }
                }
            }
        }
    }
}
