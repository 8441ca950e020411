//! One submission's outcome, for a person at a terminal.

use anstyle::Style;

use super::console::{BAD, FAINT, GOOD, STRONG, WARN, plain};
use super::diff;
use super::layout::{TableCell, block, paragraph, table};
use crate::interface::{Audit, Finding, Repeats};
use crate::judge::Verdict;
use crate::pipeline::{CaseResult, Counterexample, Environment, ErrorClass, Failure, Outcome, Shrinking};
use crate::reason::sentences;
use crate::sandbox::Limits;
use crate::stress::fuzz::FuzzStats;
use crate::stress::shrink::ShrinkEnd;
use crate::text::{count, seconds, shell_word};

const COMPILER_LINES: usize = 30;
const INPUT_LINES: usize = 12;
const OUTPUT_LINES: usize = 3;

pub fn verdict_style(verdict: Verdict) -> Style {
    if verdict.is_accepted() { GOOD } else { BAD }
}

/// The line that says what is being run, and how.
pub fn header(name: &str, environment: &Environment) -> String {
    let name = format!("{STRONG}{}{STRONG:#}", plain(name));
    let Environment { label, limits, base_limits, protections, .. } = environment;
    let pair = |limits: &Limits| format!("{}, {}", seconds(limits.cpu), limits.memory);
    let base =
        if limits == base_limits { String::new() } else { format!(" ({} + bonus)", pair(base_limits)) };
    let protections: Vec<&str> = protections.iter().map(|protection| protection.name()).collect();
    let sandbox = if protections.is_empty() { "off".into() } else { protections.join(", ") };
    format!("{name}  {FAINT}{}  {}{base}  sandbox: {sandbox}{FAINT:#}\n", plain(label), pair(limits))
}

/// The verdict, under any list of cases. `seed` repeats a search; `all_cases` lists the passed ones too.
pub fn headline(outcome: &Outcome, seed: Option<u64>, all_cases: bool) -> String {
    let has_many_failures =
        outcome.cases().iter().filter(|case| !case.verdict.is_accepted()).nth(1).is_some();
    let listed =
        outcome.cases().iter().filter(|case| all_cases || (has_many_failures && !case.verdict.is_accepted()));
    table(&listed.map(case_row).collect::<Vec<_>>()) + &verdict(outcome, seed)
}

/// Everything under the verdict.
pub fn body(outcome: &Outcome) -> String {
    let mut text = String::new();
    if let Some((factor, environment)) = outcome.time_factor().zip(outcome.environment()) {
        let limit = seconds(environment.limits.scaled(factor).cpu);
        let cap = if factor >= Limits::MOST_FACTOR { ", the most that is allowed for" } else { "" };
        text += &paragraph(
            FAINT,
            "Time limit:",
            &format!("{limit}, since this machine measured {factor}× the standard time{cap}."),
        );
    }
    if outcome.verdict() == Some(Verdict::Accepted)
        && outcome.fuzzing().is_none()
        && !outcome.is_whole_suite()
    {
        text += &paragraph(FAINT, "Partial:", "only these cases were run, and not the whole suite.");
    }
    if let Some(message) = outcome.compile_message() {
        text += &block(message, COMPILER_LINES);
    }
    if let Some(found) = outcome.failure() {
        text += &failure(found, outcome.noun());
        for other in outcome.further() {
            text += &format!("\n{BAD}{}{BAD:#}  for another fault\n", other.verdict);
            text += &failure(other, outcome.noun());
        }
        // They are all saved in one folder.
        text.extend(
            found
                .counterexample
                .again
                .iter()
                .map(|again| format!("{FAINT}Again:{FAINT:#} {}\n", plain(again))),
        );
    }
    if outcome.passed()
        && outcome.verdict().is_some()
        && outcome.environment().is_some_and(|environment| environment.is_sanitized)
    {
        let caveat = "this build has looser limits, and can hide a fault of the ordinary one. Judge both.";
        text += &paragraph(FAINT, "Sanitized:", caveat);
    }
    for note in outcome.notes() {
        text += &paragraph(WARN, "Note:", &note.to_string());
    }
    match outcome.audit() {
        None | Some(Audit::Findings(_)) => {}
        // Beside a failure, these would only distract.
        Some(Audit::Clean | Audit::NotAudited(_)) if outcome.failure().is_some() => {}
        Some(Audit::Clean) => {
            text += &paragraph(GOOD, "Audit:", "clean. No entry was pushed while an equal one was waiting.")
        }
        Some(Audit::NotAudited(reason)) => {
            text += &paragraph(FAINT, "Audit:", &format!("not audited: {reason}"))
        }
    }
    let all: Vec<&Finding> = outcome.findings().collect();
    let groups = all.chunk_by(|a, b| a.cause == b.cause && a.input == b.input);
    text.extend(groups.map(|alike| findings(alike, outcome.path(), outcome.noun())));
    if outcome.verdict() == Some(Verdict::Accepted) && !outcome.passed() && outcome.error().is_none() {
        text += &paragraph(BAD, "Failed:", "under --strict, findings and notes fail too.");
    }
    text
}

fn case_row(case: &CaseResult) -> Vec<TableCell> {
    let verdict = TableCell::new(case.verdict.code()).styled(verdict_style(case.verdict));
    let (time, memory) = (TableCell::number(seconds(case.usage.cpu)), TableCell::number(case.usage.memory));
    vec![TableCell::default(), verdict, TableCell::new(&case.name), time, memory]
}

fn verdict(outcome: &Outcome, seed: Option<u64>) -> String {
    let was_interrupted = outcome.error().is_some_and(|error| error.kind == ErrorClass::Interrupted);
    let (style, word) = match outcome.verdict() {
        Some(verdict) => (verdict_style(verdict), verdict.code()),
        None if was_interrupted => (WARN, "Interrupted"),
        None => return String::new(),
    };
    let details = match (outcome.fuzzing(), outcome.failed_case()) {
        _ if outcome.verdict() == Some(Verdict::CompileError) => "it does not compile".into(),
        (Some(search), _) => searched(outcome, search, seed.unwrap_or_default()),
        (None, Some(case)) => return failed(case, outcome.planned()),
        (None, None) if was_interrupted => {
            format!("after passing {} of {}", outcome.runs(), count(outcome.planned(), "case"))
        }
        (None, None) => passed(outcome),
    };
    format!("{style}{word}{style:#}  {details}\n")
}

fn passed(outcome: &Outcome) -> String {
    let cases = outcome.cases();
    let slowest = cases.iter().max_by_key(|case| case.usage.cpu);
    let largest = cases.iter().max_by_key(|case| case.usage.memory);
    let Some((slowest, largest)) = slowest.zip(largest) else { return "no cases in this shard".into() };
    let (time, memory) = (seconds(slowest.usage.cpu), largest.usage.memory);
    let swept = (outcome.swept() > 0)
        .then(|| format!(" and {}", count(outcome.swept(), &format!("small {}", outcome.noun()))));
    let all = count(cases.len(), "case") + &swept.unwrap_or_default();
    let size = cases.iter().map(|case| &case.input).max().map_or("", |(_, label)| label);
    plain(&format!(
        "{all} passed, up to {size}; at most {time} ({}) and {memory} ({})",
        slowest.name, largest.name
    ))
}

/// Such as `case 3 of 150`. The sweep comes after them all.
pub fn place(case: &CaseResult, planned: usize) -> String {
    match case.number {
        number if number > planned => format!("after passing {}", count(planned, "case")),
        number => format!("case {number} of {planned}"),
    }
}

pub fn failed(case: &CaseResult, planned: usize) -> String {
    let place = place(case, planned);
    let purpose = case.purpose.as_ref().map(|purpose| format!("\n    {FAINT}{}{FAINT:#}", plain(purpose)));
    format!(
        "{BAD}{}{BAD:#}  on {}, {place}{}\n",
        case.verdict,
        plain(&case.name),
        purpose.unwrap_or_default()
    )
}

fn searched(outcome: &Outcome, search: &FuzzStats, seed: u64) -> String {
    let (inputs, time) = (count(outcome.runs(), outcome.noun()), seconds(search.elapsed));
    match (outcome.failure(), &search.largest) {
        (Some(_), None) => "on a saved failure".into(),
        (Some(_), Some(_)) => format!("after {inputs} in {time}, with --seed {seed}"),
        (None, largest) => {
            let largest = largest.as_ref().map(|(_, label)| format!(" up to {label}")).unwrap_or_default();
            let replayed =
                (search.replayed > 0).then(|| format!(" and {}", count(search.replayed, "saved failure")));
            format!(
                "no failure on {inputs}{largest}{} in {time}, with --seed {seed}",
                replayed.unwrap_or_default()
            )
        }
    }
}

fn failure(failure: &Failure, noun: &str) -> String {
    let found = &failure.counterexample;
    let mut text = format!("\n{STRONG}{}{STRONG:#}\n", title(found, noun));
    text += &match &found.figure {
        Some(figure) if figure.is_small() => figure.text(),
        Some(figure) => format!("    {}, too large to show here\n", figure.summary()),
        None => block(&String::from_utf8_lossy(&found.input), INPUT_LINES),
    };
    if failure.verdict == Verdict::WrongAnswer {
        text += &diff::render(&found.difference);
    }
    text.push('\n');
    if failure.reasons().next().is_some() {
        text += &paragraph(Style::new(), "", &sentences(failure.reasons(), " "));
    }
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::TimeLimit) && !found.actual.is_empty() {
        let output = String::from_utf8_lossy(&found.actual);
        let start: Vec<&str> = output.lines().take(OUTPUT_LINES).collect();
        text +=
            &format!("{FAINT}The start of its output:{FAINT:#}\n{}", block(&start.join("\n"), OUTPUT_LINES));
    }
    if !found.stderr.is_empty() {
        text += &format!("{FAINT}The end of stderr:{FAINT:#}\n{}", block(&found.stderr, usize::MAX));
    }
    if let Some(diagnosis) = &failure.diagnosis {
        text += &paragraph(STRONG, &format!("Behaves like {}:", diagnosis.fault), &diagnosis.message);
    }
    let files = [("Saved to", &found.path), ("Picture:", &found.picture)];
    for (label, path) in files.iter().filter_map(|(label, path)| Some((label, path.as_ref()?))) {
        text += &format!("{FAINT}{label}{FAINT:#} {}\n", plain(&shell_word(path)));
    }
    text
}

fn title(found: &Counterexample, noun: &str) -> String {
    let Some(Shrinking { from, limit }) = &found.shrinking else { return format!("Failing {noun}") };
    // On a large input, only some of the cuts are tried.
    let is_smallest = found.is_minimal() && found.figure.as_ref().is_none_or(|figure| figure.is_small());
    let title = format!("{} {noun}", if is_smallest { "Smallest failing" } else { "Failing" });
    let remarks = [
        (*from != found.label).then(|| format!("shrunk from {from}")),
        (*limit == ShrinkEnd::Time).then(|| "a longer --shrink-time may make it smaller".to_owned()),
    ];
    match remarks.into_iter().flatten().collect::<Vec<_>>().join("; ") {
        remarks if remarks.is_empty() => title,
        remarks => format!("{title} ({remarks})"),
    }
}

pub fn found_by(finding: &Finding) -> &'static str {
    if finding.repeats.is_some() { "Audit" } else { "Sanitizer" }
}

/// Findings with one cause and one input, as when each direction has its own line, explained once.
fn findings(alike: &[&Finding], path: &str, noun: &str) -> String {
    let mut text = String::from("\n");
    for finding @ Finding { line, line_text, repeats, .. } in alike {
        let does =
            if repeats.is_some() { "queues an entry that is already waiting" } else { finding.headline() };
        let label = found_by(finding);
        text += &format!("{WARN}{label}:{WARN:#} {}:{line} {does}\n", plain(path));
        text += &block(&format!("{line} | {}", line_text.trim()), 1);
    }
    let Finding { input, repeats, message, cure, .. } = alike[0];
    if let Some(Repeats { entry, pushes, needed }) = repeats {
        let cost = format!(
            "On this {noun} it repeats {entry}, and makes {pushes} pushes where {needed} are needed:"
        );
        text += &(paragraph(Style::new(), "", &cost) + &block(input, usize::MAX));
    }
    text + &paragraph(Style::new(), "", message) + &paragraph(STRONG, "Cure:", cure)
}
