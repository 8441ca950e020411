//! What a class has in common: its scores, and its commonest faults.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::badge::meaning;
use crate::pipeline::Outcome;
use crate::report::console::plain;
use crate::report::standings::owner;
use crate::text::some_of;

const MOST_FAULTS: usize = 12;
const MOST_NAMES: usize = 8;

pub fn scores(outcomes: &[Outcome]) -> Markup {
    let mut scores: Vec<u32> = outcomes.iter().filter_map(Outcome::score).collect();
    scores.sort_unstable();
    let mut groups: Vec<(&str, usize, usize)> = Vec::new();
    for score in outcomes.iter().filter_map(Outcome::groups).flatten().filter(|score| score.group.points > 0)
    {
        let place = groups.iter().position(|(name, ..)| *name == score.group.name).unwrap_or_else(|| {
            groups.push((&score.group.name, 0, 0));
            groups.len() - 1
        });
        groups[place].1 += usize::from(score.earned > 0);
        groups[place].2 += 1;
    }
    html! {
        @if scores.len() > 1 {
            section #scores {
                h2 { "Scores" }
                p.faint {
                    "Mean " (format!("{:.1}", scores.iter().map(|&score| f64::from(score)).sum::<f64>() / scores.len() as f64))
                    ", from " (scores[0]) " to " (scores[scores.len() - 1])
                    @if scores.len() < outcomes.len() { "; " (outcomes.len() - scores.len()) " not judged" } "."
                }
                table {
                    tr { th { "Group" } th { "Earned by" } }
                    @for (name, earned, all) in groups { tr { td { (plain(name)) } td { (share(earned, all)) } } }
                }
            }
        }
    }
}

pub fn faults(outcomes: &[Outcome]) -> Markup {
    let mut by_fault: BTreeMap<&str, (&str, Vec<String>)> = BTreeMap::new();
    for outcome in outcomes {
        for (name, advice) in faults_of(outcome) {
            by_fault.entry(name).or_insert((advice, Vec::new())).1.push(plain(owner(outcome)));
        }
    }
    let mut ranked: Vec<_> = by_fault.into_iter().collect();
    ranked.sort_by_key(|(_, (_, owners))| Reverse(owners.len()));
    html! {
        @if outcomes.len() > 1 && !ranked.is_empty() {
            section #faults {
                h2 { "Commonest faults" }
                table {
                    tr { th { "Fault" } th { "Seen in" } th { "Who" } }
                    @for (name, (advice, owners)) in ranked.iter().take(MOST_FAULTS) {
                        tr {
                            td { b { (name) } " " span.faint { (plain(advice)) } }
                            td { (share(owners.len(), outcomes.len())) }
                            td { (some_of(owners, MOST_NAMES)) }
                        }
                    }
                }
            }
        }
    }
}

/// Each with what to do about it, where that is known.
fn faults_of(outcome: &Outcome) -> BTreeMap<&str, &str> {
    let build = outcome.compile_message().map(|_| (meaning(outcome.verdict()), ""));
    let failures = outcome.failure().into_iter().chain(outcome.further()).map(|failure| {
        let diagnosis = failure.diagnosis.as_ref();
        diagnosis.map_or((meaning(Some(failure.verdict)), ""), |known| (known.fault, &*known.message))
    });
    failures.chain(build).chain(outcome.findings().map(|finding| (finding.kind(), ""))).collect()
}

fn share(part: usize, all: usize) -> Markup {
    html! { span.meter.share style=(format!("--share:{}%", 100 * part / all)) { (part) span.faint { " / " (all) } } }
}
