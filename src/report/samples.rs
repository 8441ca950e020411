//! Cases shown one by one: a line for each, and what the program printed where that is worth seeing.

use std::path::Path;

use anstyle::Style;

use super::console::{self, BAD, FAINT, GOOD, WARN, plain};
use super::diff;
use super::layout::{TableCell, block, paragraph, table};
use crate::judge::Verdict;
use crate::messages::local;
use crate::pipeline::{CaseResult, Detail, Outcome};
use crate::text::seconds;

const INPUT_LINES: usize = 12;
const OUTPUT_LINES: usize = 40;

/// What `test` prints of a program that was run.
pub fn render(outcome: &Outcome) -> String {
    let cases = outcome.cases();
    let row = |case: &CaseResult| {
        let (style, word) = mark(case);
        let (time, memory) =
            (TableCell::number(seconds(case.usage.cpu)), TableCell::number(case.usage.memory));
        vec![TableCell::new(word).styled(style), TableCell::new(&case.name), time, memory]
    };
    let mut text = table(&Vec::from_iter(cases.iter().map(row))) + &details(cases.iter());
    for note in outcome.notes() {
        text += &paragraph(WARN, &local!("sample-note"), &note.message().local());
    }
    let (count, unchecked) = (cases.len(), outcome.unchecked());
    let failed = cases.iter().filter(|case| !case.verdict.is_accepted()).count();
    let (style, word, summary) = match outcome.verdict() {
        None => return text,
        Some(verdict) if failed > 0 => (BAD, verdict.code(), local!("samples-failed", failed, count)),
        Some(_) if unchecked == count as u64 => (WARN, "RAN", local!("samples-unchecked", count)),
        Some(verdict) if unchecked > 0 => (
            WARN,
            verdict.code(),
            local!("samples-partly-checked", passed = count as u64 - unchecked, unchecked),
        ),
        Some(verdict) => (GOOD, verdict.code(), local!("samples-passed", count)),
    };
    text + "\n" + &paragraph(style, &format!("{word} "), &summary)
}

/// Each of the cases whose details were kept.
pub fn details<'a>(cases: impl Iterator<Item = &'a CaseResult>) -> String {
    cases.filter_map(|case| Some(detail(case, case.detail.as_deref()?))).collect()
}

fn mark(case: &CaseResult) -> (Style, &'static str) {
    match case.verdict {
        Verdict::Accepted if case.is_checked => (GOOD, case.verdict.code()),
        Verdict::Accepted => (WARN, "RAN"),
        verdict => (BAD, verdict.code()),
    }
}

fn detail(case: &CaseResult, Detail { run, reasons }: &Detail) -> String {
    let (style, word) = mark(case);
    let section = |heading: String, text: &[u8], lines| {
        format!("{FAINT}{heading}{FAINT:#}\n{}", block(&String::from_utf8_lossy(text), lines))
    };
    let mut text = format!("\n{style}{word}{style:#}  {}\n", plain(&case.name));
    text += &section(local!("sample-input"), &run.input, INPUT_LINES);
    if case.verdict == Verdict::WrongAnswer && !run.expected.is_empty() {
        text += &diff::render(&run.difference);
    } else if !run.actual.is_empty() {
        text += &section(local!("sample-output"), &run.actual, OUTPUT_LINES);
    } else if case.verdict.is_accepted() {
        text += &paragraph(FAINT, "", &local!("no-output"));
    }
    if !reasons.is_empty() {
        let sentences = Vec::from_iter(reasons.iter().map(|reason| reason.message().local()));
        text += &paragraph(Style::new(), "", &sentences.join(" "));
    }
    if !run.stderr.is_empty() {
        text += &section(local!("sample-stderr"), run.stderr.as_bytes(), usize::MAX);
    }
    text
}

/// Before each run of `--watch`. What stood there can still be scrolled back to.
pub fn clear_screen() {
    if console::width().is_some() {
        console::out("\x1b[2J\x1b[H");
    }
}

pub fn watching(source: &Path) {
    console::log(&format!("\n{}", paragraph(FAINT, "", &local!("watching", source))));
}
