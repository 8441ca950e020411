//! Reports to GitHub Actions: annotations on the lines at fault, and a table in the step's summary.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;

use anstream::adapter::strip_str;
use maud::html;

use super::console::{plain, plain_lines};
use super::explanation::explanation;
use super::layout::long_excerpt;
use super::places::failing_line;
use super::standings;
use crate::judge::Verdict;
use crate::pipeline::{Outcome, Report};
use crate::text::{count, shorten};

/// These keep a summary under the 1 MiB at which GitHub drops it.
const MOST_ROWS: usize = 400;
const MOST_EXPLAINED: usize = 20;
const LONGEST_MESSAGE: usize = 4000;

pub fn is_running() -> bool {
    static IS_RUNNING: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("GITHUB_ACTIONS").is_some_and(|set| !set.is_empty() && set != "false")
    });
    *IS_RUNNING
}

/// Spells out whatever the runner would obey: `::` at the start of a line, and `##[` anywhere. The
/// spelling is JSON's, so a document keeps its meaning.
pub fn defuse(text: &str) -> Cow<'_, str> {
    if !is_running() {
        return text.into();
    }
    let line = |line: &str| {
        let is_command = strip_str(line).to_string().trim_start().starts_with("::");
        line.replacen(':', r"\u003a", is_command.into()).replace("##[", r"#\u0023[")
    };
    text.split_inclusive(['\n', '\r']).map(line).collect::<String>().into()
}

/// A workflow command for each failure, finding and error.
pub fn annotations(report: &Report) -> String {
    let mut text = String::new();
    for outcome in &report.solutions {
        let file = in_workspace(outcome.path());
        let mut add = |level: &str, line: Option<usize>, title: &str, message: &str| {
            let title = if file.is_some() { title.into() } else { format!("{title}: {}", outcome.path()) };
            let place = file
                .iter()
                .flat_map(|file| [("file", file.clone()), ("line", line.unwrap_or(1).to_string())]);
            text += &command(level, place.chain([("title", title)]), message);
        };
        if let Some(verdict) = outcome.verdict().filter(|verdict| !verdict.is_accepted()) {
            let case = outcome.failed_case().map(|case| format!(" on {}", case.name)).unwrap_or_default();
            add("error", failing_line(outcome), &format!("{verdict}{case}"), &explanation(outcome));
        }
        let fails_for_warnings = !outcome.passed() && outcome.verdict().is_none_or(Verdict::is_accepted);
        let level = if fails_for_warnings && outcome.error().is_none() { "error" } else { "warning" };
        for finding in outcome.findings() {
            let title = format!("This line {}", finding.headline());
            add(level, Some(finding.line), &title, &format!("{}\n{}", finding.message, finding.cure));
        }
        for note in outcome.notes() {
            add(if level == "error" { level } else { "notice" }, note.line(), "Note", &note.to_string());
        }
        if let Some(error) = outcome.error() {
            add("error", None, "Not judged", &error.message);
        }
    }
    text.extend(
        report.error.iter().map(|error| command("error", [("title", "wallbreak".into())], &error.message)),
    );
    text
}

fn command(
    level: &str,
    properties: impl IntoIterator<Item = (&'static str, String)>,
    message: &str,
) -> String {
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |(name, value): (&str, String)| {
        format!("{name}={}", escape(&defuse(&plain(&value))).replace(':', "%3A").replace(',', "%2C"))
    };
    let properties: Vec<String> = properties.into_iter().map(property).collect();
    format!(
        "::{level} {}::{}\n",
        properties.join(","),
        escape(&defuse(&plain_lines(&shorten(message, LONGEST_MESSAGE))))
    )
}

/// A file's path from the root of the checkout, which is what an annotation must have.
fn in_workspace(path: &str) -> Option<String> {
    let root = std::env::var_os("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into());
    let (root, file) = (Path::new(&root).canonicalize().ok()?, Path::new(path).canonicalize().ok()?);
    Some(file.strip_prefix(root).ok()?.to_string_lossy().into_owned())
}

/// The table, and why each failed. It is HTML on one line, in which Markdown reads nothing.
pub fn summary(report: &Report) -> String {
    let mut outcomes: Vec<&Outcome> = report.solutions.iter().collect();
    outcomes.sort_by_key(|outcome| outcome.passed());
    let failed =
        outcomes.iter().filter(|outcome| outcome.verdict().is_some_and(|verdict| !verdict.is_accepted()));
    let rows = standings::rows(&outcomes[..outcomes.len().min(MOST_ROWS)]);
    let passed = outcomes.iter().filter(|outcome| outcome.passed()).count();
    let markup = html! {
        h3 { "wallbreak: " (passed) " of " (count(outcomes.len(), "solution")) " passed" }
        @if let Some(error) = &report.error { pre { (long_excerpt(&error.message)) } }
        @if !outcomes.is_empty() {
            table {
                tr { @for title in &rows[0] { th { (title) } } }
                @for row in &rows[1..] {
                    tr { @for cell in row { td { @if !cell.is_empty() { code { (shorten(&plain(cell), 200)) } } } } }
                }
            }
        }
        @if outcomes.len() > MOST_ROWS { p { "And " (outcomes.len() - MOST_ROWS) " more." } }
        @for outcome in failed.take(MOST_EXPLAINED) {
            details {
                summary { code { (plain(outcome.path())) } }
                pre { (shorten(&explanation(outcome), LONGEST_MESSAGE)) }
            }
        }
    };
    format!("\n{}\n\n", markup.into_string().replace('\n', "&#10;"))
}
