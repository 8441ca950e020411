//! Submissions against cases: a strip of cells per submission, and the cases that failed the most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::badge::badge;
use crate::judge::Verdict;
use crate::pipeline::{CaseResult, Outcome};
use crate::report::console::plain;
use crate::text::seconds;

/// With more cases than this, one cell stands for several.
const MOST_CELLS: usize = 200;
const MOST_LISTED: usize = 30;

pub struct Heatmap<'a> {
    outcomes: &'a [Outcome],
    cases: usize,
    cases_per_cell: usize,
}

impl<'a> Heatmap<'a> {
    pub fn new(outcomes: &'a [Outcome]) -> Self {
        // A failure in the sweep is one more case than was planned.
        let numbers = outcomes.iter().flat_map(Outcome::cases).map(|case| case.number);
        let cases = numbers.chain(outcomes.iter().map(Outcome::planned)).max().unwrap_or(0);
        Self { outcomes, cases, cases_per_cell: cases.div_ceil(MOST_CELLS).max(1) }
    }

    pub fn title(&self) -> String {
        match (self.cases, self.cases_per_cell) {
            (0, _) => String::new(),
            (1, _) => "1 case".to_owned(),
            (cases, 1) => format!("{cases} cases in order; a tall mark is a failure"),
            (cases, each) => {
                format!("{cases} cases in order, the worst of each {each}; a tall mark is a failure")
            }
        }
    }

    pub fn strip(&self, outcome: &Outcome) -> Markup {
        if let Some(search) = outcome.fuzzing() {
            return html! { span.faint { (crate::text::count(outcome.runs(), outcome.noun())) " in " (seconds(search.elapsed)) } };
        }
        let mut cells: Vec<Option<&CaseResult>> = vec![None; self.cases.div_ceil(self.cases_per_cell)];
        let gravity = |case: &CaseResult| (!case.verdict.is_accepted(), case.usage.cpu);
        for case in outcome.cases() {
            let cell = &mut cells[(case.number - 1) / self.cases_per_cell];
            if cell.is_none_or(|shown| gravity(case) > gravity(shown)) {
                *cell = Some(case);
            }
        }
        html! {
            span.strip {
                @for cell in cells {
                    @if let Some(CaseResult { name, verdict, usage, .. }) = cell {
                        i.(verdict) title={
                            (plain(name)) ": " (verdict) ", " (seconds(usage.cpu)) ", " (usage.memory)
                        } {}
                    } @else {
                        i {}
                    }
                }
            }
        }
    }

    pub fn failures(&self) -> Markup {
        let mut by_case: BTreeMap<(usize, &str), Vec<&CaseResult>> = BTreeMap::new();
        for case in self
            .outcomes
            .iter()
            .flat_map(|outcome| outcome.cases())
            .filter(|case| !case.verdict.is_accepted())
        {
            by_case.entry((case.number, &case.name)).or_default().push(case);
        }
        let mut ranked: Vec<Vec<&CaseResult>> = by_case.into_values().collect();
        ranked.sort_by_key(|failures| Reverse(failures.len()));
        html! {
            @if !ranked.is_empty() {
                section #failures {
                    h2 { "Cases that submissions failed" }
                    table {
                        tr { th { "Case" } th { "Failures" } th { "What it is for" } }
                        @for failures in ranked.iter().take(MOST_LISTED) {
                            tr {
                                td { (plain(&failures[0].name)) }
                                td.tally { (tally(failures)) }
                                td { (plain(failures[0].purpose.as_deref().unwrap_or_default())) }
                            }
                        }
                    }
                    @if ranked.len() > MOST_LISTED {
                        p.faint { "And " (ranked.len() - MOST_LISTED) " more." }
                    }
                }
            }
        }
    }
}

fn tally(cases: &[&CaseResult]) -> Markup {
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::new();
    for case in cases {
        *counts.entry(case.verdict).or_default() += 1;
    }
    html! { @for (verdict, count) in counts { (badge(Some(verdict))) " " (count) " " } }
}
