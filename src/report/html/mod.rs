//! The report as one self-contained page. It reads in full without its script, which only filters and sorts.

mod badge;
mod class;
mod detail;
pub mod feedback;
mod figure;
mod heatmap;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::console::plain;
use super::layout::long_excerpt;
use super::standings::{head_count, owner, totals};
use crate::pipeline::{Outcome, Report};
use crate::text::seconds;
use badge::{badge, code};
use figure::Figures;
use heatmap::Heatmap;

/// Every page has this near its start.
pub const MARK: &str = "<title>wallbreak: ";
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
/// The `data-` attribute that each sorts by, and its title.
const COLUMNS: [(&str, &str); 5] = [
    ("name", "Submission"),
    ("score", "Score"),
    ("verdict", "Verdict"),
    ("time", "Time"),
    ("memory", "Memory"),
];
/// With this many submissions or fewer, each starts out unfolded.
const FEW: usize = 3;

/// A student has none of the coach's files.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Coach,
    Student,
}

pub fn render(report: &Report) -> Result<Vec<u8>> {
    let outcomes = &report.solutions;
    let (heatmap, mut figures) = (Heatmap::new(outcomes), Figures::default());
    let is_scored = outcomes.iter().any(|outcome| outcome.score().is_some());
    let body = html! {
        (heading(report))
        @if let Some(error) = &report.error {
            pre.error-report role="alert" { (long_excerpt(&error.message)) }
        }
        .overview { (class::scores(outcomes)) (class::faults(outcomes)) }
        (filters(outcomes))
        section.board.scored[is_scored] {
            .row.head {
                @for (key, title) in COLUMNS {
                    button.score[key == "score"] data-sort=(key) { (title) }
                }
                span { (heatmap.title()) }
            }
            #submissions {
                @for outcome in outcomes { (submission(outcome, &heatmap, &mut figures, outcomes.len() <= FEW)) }
            }
            p #nothing hidden { "No submission matches." }
        }
        (heatmap.failures())
        (figures.pictures())
        script { (PreEscaped(SCRIPT)) }
    };
    Ok(page(&headline(report), body))
}

fn page(title: &str, body: Markup) -> Vec<u8> {
    // A second fence behind the escaping: nothing is fetched, and no script but ours runs.
    let policy = format!(
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{}'",
        STANDARD.encode(Sha256::digest(SCRIPT))
    );
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "wallbreak: " (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    };
    page.into_string().into_bytes()
}

fn headline(report: &Report) -> String {
    let passed = report.solutions.iter().filter(|outcome| outcome.passed()).count();
    format!("{passed} of {} passed", head_count(&report.solutions))
}

fn heading(report: &Report) -> Markup {
    html! {
        header {
            h1 { (headline(report)) }
            p.faint {
                "wallbreak " (env!("CARGO_PKG_VERSION"))
                @if let Some(seed) = report.seed { " · seed " (seed) }
                @if let Some(suite) = &report.suite {
                    " · suite " (suite.version) " "
                    code title=(suite.sha256) { (format!("{:.12}", suite.sha256)) }
                }
            }
        }
    }
}

fn filters(outcomes: &[Outcome]) -> Markup {
    let flagged = outcomes.iter().filter(|outcome| has_findings(outcome)).count();
    html! {
        nav {
            @for (verdict, count) in totals(outcomes) {
                button data-show=(code(verdict)) aria-pressed="false" { (badge(verdict)) " " (count) }
            }
            @if flagged > 0 {
                button data-show="findings" aria-pressed="false" {
                    span.badge.finding { "finding" } " " (flagged)
                }
            }
            input #search type="search" placeholder="Filter by name" aria-label="Filter by name";
        }
    }
}

fn submission(outcome: &Outcome, heatmap: &Heatmap, figures: &mut Figures, unfolded: bool) -> Markup {
    let name = plain(owner(outcome));
    let measured = outcome.peak().zip(outcome.environment().map(|environment| environment.limits));
    let time = measured.map(|(peak, limits)| peak.cpu.div_duration_f64(limits.cpu));
    let memory = measured.map(|(peak, limits)| peak.memory.0 as f64 / limits.memory.0 as f64);
    let key = |share: Option<f64>| format!("{:.5}", share.unwrap_or(-1.0));
    html! {
        details.submission open[unfolded] data-name=(name) data-verdict=(code(outcome.verdict()))
            data-score=(outcome.score().map_or(-1, i64::from))
            data-findings[has_findings(outcome)] data-time=(key(time)) data-memory=(key(memory)) {
            summary.row {
                span.name { (name) }
                b.score { @if let Some(score) = outcome.score() { (score) } }
                span {
                    (badge(outcome.verdict()))
                    @if has_findings(outcome) { " " span.badge.finding { "finding" } }
                    @else if !outcome.notes().is_empty() { " " span.badge.finding { "note" } }
                }
                @if let (Some((peak, limits)), Some(time), Some(memory)) = (measured, time, memory) {
                    (meter(time, &seconds(peak.cpu), &seconds(limits.cpu)))
                    (meter(memory, &peak.memory.to_string(), &limits.memory.to_string()))
                } @else {
                    span {} span {}
                }
                (heatmap.strip(outcome))
            }
            (detail::render(outcome, figures, Audience::Coach))
        }
    }
}

fn meter(share: f64, used: &str, limit: &str) -> Markup {
    let width = format!("--share:{:.1}%", 100.0 * share.min(1.0));
    html! {
        span.meter.near[share > 0.8].over[share > 1.0] style=(width) {
            (used) span.faint { " / " (limit) }
        }
    }
}

fn has_findings(outcome: &Outcome) -> bool {
    outcome.findings().next().is_some()
}
