//! The only writer to stdout and stderr. Styles are dropped off a terminal and under `NO_COLOR`.

use std::io::{self, Write};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};

use super::github;
use crate::messages::Warning;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

static STDOUT_FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Writes results. A failure is kept for [`stdout_failure`], so that callers need not handle it.
pub fn out(text: &str) {
    let mut stdout = anstream::stdout().lock();
    if let Err(error) = stdout.write_all(github::defuse(text).as_bytes()).and_then(|()| stdout.flush()) {
        let _ = STDOUT_FAILURE.set(error);
    }
}

/// Writes progress and logs. With stderr gone there is nowhere to say so.
pub fn log(text: &str) {
    let _ = anstream::stderr().write_all(github::defuse(text).as_bytes());
}

/// Writes lines that are meant for GitHub's runner, which reads them from either stream.
pub fn workflow_commands(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn warning(warning: &Warning) {
    tracing::debug!(?warning);
    log(&format!("{WARN}warning{WARN:#}: {}\n", plain_lines(&warning.0.local())));
}

pub fn error(message: &str) {
    log(&format!("{BAD}error{BAD:#}: {}\n", plain_lines(message)));
}

/// How many columns stdout has, if it is a terminal.
pub fn width() -> Option<usize> {
    rustix::termios::tcgetwinsize(io::stdout())
        .ok()
        .map(|size| size.ws_col.into())
        .filter(|&columns| columns > 0)
}

/// The first error met in writing results, such as a closed pipe.
pub fn stdout_failure() -> Option<&'static io::Error> {
    STDOUT_FAILURE.get()
}

/// Makes one line of untrusted text harmless: control and direction characters are spelled out.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() || steers {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// As [`plain`], keeping line breaks and turning tabs into spaces.
pub fn plain_lines(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(|line| plain(&line.replace('\t', "    "))).collect();
    lines.join("\n")
}
