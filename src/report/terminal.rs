//! One submission's outcome, for a person at a terminal.

use anstyle::Style;

use super::layout::{self, TableCell, block, paragraph, table};
use super::samples::case_row;
use super::wording::{self, with_verdict};
use super::{console, diff};
use crate::interface::{Audit, Finding, Repeats};
use crate::judge::Verdict;
use crate::messages::{Message, local, message};
use crate::pipeline::{CaseResult, Counterexample, Environment, ErrorClass, Failure, Outcome, Shrinking};
use crate::sandbox::Limits;
use crate::stress::fuzz::FuzzStats;
use crate::stress::shrink::ShrinkEnd;
use crate::style::{BAD, FAINT, GOOD, STRONG, WARN, columns, flow, wrap};
use crate::text::{plain, shell_word};

const COMPILER_LINES: usize = 30;
const INPUT_LINES: usize = 12;
/// A board of a fixed size may have all that matters in its last rows.
const WHOLE_INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 3;

/// What is being run on which problem, and how.
pub fn header(name: &str, environment: &Environment) -> String {
    let (name, problem) = (plain(name), plain(&wording::problem(environment).local()));
    let details = wording::how_it_ran(environment).map(|detail| plain(&detail.local()) + "  ");
    let first = wrap(&format!("{problem}: {STRONG}{name}{STRONG:#}"), console::room());
    format!("{first}\n{FAINT}{}{FAINT:#}\n", flow(details).trim_end())
}

/// The verdict, under any list of cases. `seed` repeats a search; `all_cases` lists the passed ones too.
pub fn headline(outcome: &Outcome, seed: Option<u64>, all_cases: bool) -> String {
    let has_many_failures =
        outcome.cases().iter().filter(|case| !case.verdict.is_accepted()).nth(1).is_some();
    let listed =
        outcome.cases().iter().filter(|case| all_cases || (has_many_failures && !case.verdict.is_accepted()));
    let rows = listed.map(|case| [vec![TableCell::default()], case_row(case)].concat());
    table(&rows.collect::<Vec<_>>()) + &verdict(outcome, seed)
}

/// Everything under the verdict.
pub fn body(outcome: &Outcome) -> String {
    let mut text = String::new();
    for caveat in wording::caveats(outcome) {
        text += &paragraph(WARN, &local!("label-not-tested"), &caveat.local());
    }
    if let Some((factor, environment)) =
        outcome.time_factor().filter(|&factor| factor > 1.0).zip(outcome.environment())
    {
        let (limit, is_most) = (environment.limits.scaled(factor).cpu, factor >= Limits::MOST_FACTOR);
        let is_one_case = outcome.failure().is_some_and(|it| it.counterexample.time_factor.is_some());
        let stretched = local!("time-stretched", limit, factor = factor.to_string(), is_most, is_one_case);
        text += &paragraph(FAINT, &local!("label-time-limit"), &stretched);
    }
    let is_accepted = outcome.verdict() == Some(Verdict::Accepted);
    if is_accepted && outcome.fuzzing().is_none() && !outcome.is_whole_suite() {
        text += &paragraph(FAINT, &local!("label-partial"), &local!("partial-suite"));
    }
    if let Some(message) = outcome.compile_message() {
        text += &block(message, COMPILER_LINES);
    }
    if let Some(found) = outcome.failure() {
        text += &failure(found, outcome.noun());
        for other in outcome.further() {
            let heading = message!("for-another-fault", is_named = other.diagnosis.is_some());
            text += &format!("\n{}", verdict_line(other.verdict.code(), BAD, &heading));
            text += &failure(other, outcome.noun());
        }
        // They are all saved in one folder.
        if let Some(again) = &found.counterexample.again {
            text += &to_copy(&local!("label-again"), again);
        }
    }
    if outcome.passed()
        && outcome.verdict().is_some()
        && outcome.environment().is_some_and(|environment| environment.is_sanitized)
    {
        text += &paragraph(FAINT, &local!("label-sanitized"), &local!("sanitized-build"));
    }
    for note in outcome.notes() {
        text += &paragraph(WARN, &local!("label-note"), &note.message().local());
    }
    match outcome.audit() {
        None | Some(Audit::Findings(_)) => {}
        // Beside a failure, these would only distract.
        Some(Audit::Clean | Audit::NotAudited(_)) if outcome.failure().is_some() => {}
        Some(Audit::Clean) => text += &paragraph(GOOD, &local!("label-audit"), &local!("audit-clean")),
        Some(Audit::NotAudited(reason)) => {
            text += &paragraph(FAINT, &local!("label-audit"), &local!("not-audited", reason))
        }
    }
    let all: Vec<&Finding> = outcome.findings().collect();
    let groups = all.chunk_by(|a, b| a.cause == b.cause && a.input == b.input);
    text.extend(groups.map(|alike| findings(alike, outcome.path(), outcome.noun())));
    if is_accepted && !outcome.passed() && outcome.error().is_none() {
        text += &paragraph(BAD, &local!("label-failed"), &local!("strict-failure"));
    }
    text
}

/// Never wrapped.
fn to_copy(label: &str, text: &str) -> String {
    format!("{FAINT}{label}{FAINT:#} {}\n", plain(text))
}

fn verdict_line(word: &str, style: Style, details: &Message) -> String {
    table(&[vec![TableCell::new(word).styled(style), TableCell::new(details.local())]])
}

fn verdict(outcome: &Outcome, seed: Option<u64>) -> String {
    let was_interrupted = outcome.error().is_some_and(|error| error.kind == ErrorClass::Interrupted);
    let (word, style) = match wording::verdict_code(outcome) {
        Some((code, style)) => (code.to_owned(), style),
        None if was_interrupted => (local!("label-interrupted"), WARN),
        None => return String::new(),
    };
    let details = match (outcome.fuzzing(), outcome.failed_case()) {
        _ if outcome.verdict() == Some(Verdict::CompileError) => {
            with_verdict(Verdict::CompileError, message!("does-not-compile"))
        }
        (Some(search), _) => searched(outcome, search, seed.unwrap_or_default().to_string()),
        (None, Some(case)) => return failed(case, outcome.planned()),
        (None, None) if was_interrupted => {
            message!("interrupted-after", passed = outcome.runs(), planned = outcome.planned())
        }
        (None, None) => return passed(outcome, &word, style),
    };
    verdict_line(&word, style, &details)
}

fn passed(outcome: &Outcome, word: &str, style: Style) -> String {
    let cases = outcome.cases();
    let slowest = cases.iter().max_by_key(|case| case.usage.cpu);
    let largest = cases.iter().max_by_key(|case| case.usage.memory);
    let Some((slowest, largest)) = slowest.zip(largest) else {
        return verdict_line(word, style, &message!("empty-shard"));
    };
    let (count, size) = (cases.len(), cases.iter().map(|case| &case.input).max().map(|size| &size.label));
    let ran = match outcome.swept() {
        _ if wording::is_unchecked(outcome) => {
            message!("ran-cases", count, size, unchecked = outcome.unchecked())
        }
        0 => with_verdict(Verdict::Accepted, message!("passed-cases", count, size)),
        swept => with_verdict(
            Verdict::Accepted,
            message!("passed-cases-and-sweep", count, size, swept, noun = outcome.noun()),
        ),
    };
    let (time, memory) = (slowest.usage.cpu, largest.usage.memory);
    let peak = message!("peak-usage", time, slowest = &slowest.name, memory, largest = &largest.name);
    verdict_line(word, style, &ran) + &remark(word, &peak)
}

/// A line under what follows a verdict's `word`.
fn remark(word: &str, text: &Message) -> String {
    table(&[vec![TableCell::new(" ".repeat(columns(word))), TableCell::new(text.local()).styled(FAINT)]])
}

pub fn failed(case: &CaseResult, planned: usize) -> String {
    verdict_line(case.verdict.code(), BAD, &wording::failed_on(case, planned))
        + &wording::purpose(case).map(|purpose| remark(case.verdict.code(), &purpose)).unwrap_or_default()
}

fn searched(outcome: &Outcome, search: &FuzzStats, seed: String) -> Message {
    let (count, noun, time) = (outcome.runs(), outcome.noun(), search.elapsed);
    let (size, replayed) = (search.largest.as_ref().map(|size| &size.label), search.replayed);
    match (outcome.failure(), size) {
        (Some(found), None) => with_verdict(found.verdict, message!("failed-on-saved")),
        (Some(found), Some(_)) => {
            with_verdict(found.verdict, message!("failed-after-inputs", count, noun, time, seed))
        }
        (None, _) => message!("no-failure", count, noun, size, replayed, time, seed),
    }
}

fn failure(failure: &Failure, noun: &str) -> String {
    let found = &failure.counterexample;
    let mut text = format!("\n{}", paragraph(STRONG, &title(found, noun), ""));
    text += &match &found.figure {
        Some(figure) if figure.is_small() => figure.text(),
        Some(figure) => block(&local!("too-large-to-show", summary = figure.summary()), 1),
        None => {
            let most = if found.lines <= WHOLE_INPUT_LINES { WHOLE_INPUT_LINES } else { INPUT_LINES };
            layout::input(&String::from_utf8_lossy(&found.input), found.lines, most, &found.line_names)
        }
    };
    let has_diff = failure.verdict == Verdict::WrongAnswer && wording::has_answer(found);
    if has_diff {
        text += &format!("\n{}", diff::render(&found.difference));
        text.extend(wording::answer_source(found).map(|source| paragraph(FAINT, &source.local(), "")));
    }
    text.push('\n');
    text.extend(failure.reasons().map(|reason| paragraph(Style::new(), "", &reason.message().local())));
    if !has_diff && failure.verdict != Verdict::TimeLimit && !found.actual.is_empty() {
        let output = String::from_utf8_lossy(&found.actual);
        let most = if failure.verdict == Verdict::WrongAnswer { INPUT_LINES } else { OUTPUT_LINES };
        let start: Vec<&str> = output.lines().take(most).collect();
        text += &(paragraph(FAINT, &local!("label-output-start"), "") + &block(&start.join("\n"), most));
    }
    if found.transcript.is_some() {
        text += &paragraph(FAINT, &local!("label-exchange-end"), "");
        text += &block(&wording::exchange(found, Message::local), usize::MAX);
    }
    if !found.stderr.is_empty() {
        text += &(paragraph(FAINT, &local!("label-stderr-end"), "") + &block(&found.stderr, usize::MAX));
    }
    if let Some(diagnosis) = &failure.diagnosis {
        let label = local!("label-behaves-like", fault = diagnosis.fault);
        text += &paragraph(STRONG, &label, &diagnosis.message.local());
    }
    text.extend(found.path.iter().map(|path| to_copy(&local!("label-saved"), &shell_word(path))));
    text.extend(found.picture.iter().map(|path| to_copy(&local!("label-picture"), &shell_word(path))));
    text
}

fn title(found: &Counterexample, noun: &str) -> String {
    let Some(Shrinking { from, limit }) = &found.shrinking else { return local!("failing-input", noun) };
    // On a large input, only some of the cuts are tried.
    let is_smallest = found.is_minimal() && found.figure.as_ref().is_none_or(|figure| figure.is_small());
    let from = (*from != found.label).then_some(from);
    match limit {
        ShrinkEnd::Time => local!("failing-input-out-of-time", noun, from),
        _ if is_smallest => local!("smallest-failing-input", noun, from),
        _ => local!("shrunk-failing-input", noun, from),
    }
}

/// Findings with one cause and one input, as when each direction has its own line, explained once.
fn findings(alike: &[&Finding], path: &str, noun: &str) -> String {
    let mut text = String::from("\n");
    for Finding { line, line_text, repeats, .. } in alike {
        let place = format!("{path}:{line}");
        text += &match repeats {
            Some(_) => paragraph(WARN, &local!("label-audit"), &local!("queues-twice-at", place)),
            None => paragraph(WARN, &local!("label-sanitizer"), &local!("undefined-at", place)),
        };
        text += &block(&format!("{line} | {}", line_text.trim()), 1);
    }
    let Finding { input, repeats, message, cure, .. } = alike[0];
    if let Some(Repeats { entry, pushes, needed }) = repeats {
        text += &paragraph(Style::new(), "", &local!("repeats-entry", noun, entry, pushes, needed));
        text += &block(input, usize::MAX);
    }
    text + &paragraph(Style::new(), "", &message.local())
        + &paragraph(STRONG, &local!("label-cure"), &cure.local())
}
