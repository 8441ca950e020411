//! The styles and the width of text for a terminal. Widths are in columns, of which a Korean letter takes two.

use anstyle::{AnsiColor, Style};
pub use textwrap::core::display_width as columns;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub const WIDTH: usize = 80;

/// Breaks lines only at spaces, so that a path can be copied.
pub fn wrap(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.break_words(false))
}

/// Breaks lines only between `items`, each of which ends in its own separator.
pub fn flow(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut lines = vec![String::new()];
    for item in items {
        match lines.last_mut() {
            Some(line) if line.is_empty() || columns(line) + columns(item.as_ref().trim_end()) <= WIDTH => {
                *line += item.as_ref();
            }
            _ => lines.push(item.as_ref().to_owned()),
        }
    }
    lines.iter().map(|line| format!("{}\n", wrap(line, WIDTH).trim_end())).collect()
}

/// Plain text in at most `width` columns, ending in an ellipsis if it was cut.
pub fn clip(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += unicode_width::UnicodeWidthChar::width(*c).unwrap_or(0).max(1);
        used < width
    };
    if columns(text) <= width {
        text.to_owned()
    } else {
        text.chars().take_while(fits).chain(['…']).collect()
    }
}
