//! The report as one self-contained page. It reads in full without its script, which only filters and sorts.

mod badge;
mod class;
mod detail;
pub mod feedback;
mod figure;
mod heatmap;
mod page;

use anyhow::Result;
use maud::{Markup, PreEscaped, html};

use super::standings::{Column, is_class, owner, totals, unchecked_passes};
use crate::messages::{Message, message};
use crate::pipeline::{Outcome, Report};
use crate::text::{plain, seconds};
use badge::{code, outcome_badge};
use detail::Audience;
use figure::Figures;
use heatmap::Heatmap;
use page::{SCRIPT, excerpt, page};

/// Every page has this near its start.
pub const MARK: &str = "<title>wallbreak: ";
/// With the `data-` attribute that each sorts by.
const COLUMNS: [(&str, Column); 5] = [
    ("name", Column::Submission),
    ("score", Column::Score),
    ("verdict", Column::Verdict),
    ("time", Column::Time),
    ("memory", Column::Memory),
];
/// With this many submissions or fewer, each starts out unfolded.
const FEW: usize = 3;

pub fn render(report: &Report) -> Result<Vec<u8>> {
    let outcomes = &report.solutions;
    let (heatmap, mut figures) = (Heatmap::new(outcomes), Figures::default());
    let is_scored = outcomes.iter().any(|outcome| outcome.score().is_some());
    let body = html! {
        (heading(report))
        @if let Some(error) = &report.error {
            pre.error-report role="alert" { (excerpt(&error.message)) }
        }
        .overview { (class::scores(outcomes)) (class::faults(outcomes)) }
        (filters(outcomes))
        section.board.scored[is_scored] {
            .row.head {
                @for (key, column) in COLUMNS {
                    button.score[key == "score"] data-sort=(key) { (column.title()) }
                }
                span { (heatmap.title()) }
            }
            #submissions {
                @for outcome in outcomes { (submission(outcome, &heatmap, &mut figures, outcomes.len() <= FEW)) }
            }
            p #nothing hidden { (message!("no-match")) }
        }
        (heatmap.failures())
        (figures.pictures())
        script { (PreEscaped(SCRIPT)) }
    };
    Ok(page(&plain(&headline(report).local()), body))
}

fn headline(report: &Report) -> Message {
    let passed = report.solutions.iter().filter(|outcome| outcome.passed()).count();
    message!("class-passed", passed, count = report.solutions.len(), is_class = is_class(&report.solutions))
}

fn heading(report: &Report) -> Markup {
    html! {
        header {
            h1 { (headline(report)) }
            @if let Some(caveat) = unchecked_passes(&report.solutions) { p.warning { (caveat) } }
            p.faint {
                "wallbreak " (env!("CARGO_PKG_VERSION"))
                @if let Some(id) = &report.problem { " · " (message!("problem-id", id)) }
                @if let Some(seed) = report.seed { " · " (message!("seed", seed = seed.to_string())) }
                @if let Some(suite) = &report.suite {
                    " · " (message!("suite-version", version = suite.version)) " "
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
            @for (outcome, count) in totals(outcomes) {
                button data-show=(code(outcome)) aria-pressed="false" { (outcome_badge(outcome)) " " (count) }
            }
            @if flagged > 0 {
                button data-show="findings" aria-pressed="false" {
                    span.badge.finding { (message!("badge-finding")) } " " (flagged)
                }
            }
            input #search type="search" placeholder=(message!("filter")) aria-label=(message!("filter"));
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
        details.submission open[unfolded] data-name=(name) data-verdict=(code(outcome))
            data-score=(outcome.score().map_or(-1, i64::from))
            data-findings[has_findings(outcome)] data-time=(key(time)) data-memory=(key(memory)) {
            summary.row {
                span.name { (name) }
                b.score { @if let Some(score) = outcome.score() { (score) } }
                span {
                    (outcome_badge(outcome))
                    @if has_findings(outcome) { " " span.badge.finding { (message!("badge-finding")) } }
                    @else if !outcome.notes().is_empty() { " " span.badge.finding { (message!("badge-note")) } }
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
