//! Reports to GitHub Actions: annotations on the lines at fault, and a table in the step's summary.

use std::borrow::Cow;
use std::sync::LazyLock;

use anstream::adapter::strip_str;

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
