//! What every page shares: its head, and how messages and users' text go into it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use sha2::{Digest, Sha256};

use crate::messages::{Message, locale};
use crate::report::layout::{self, FILE_LINES};
use crate::text::plain_lines;

const STYLE: &str = include_str!("page.css");
pub const SCRIPT: &str = include_str!("page.js");

/// In the user's language.
impl Render for Message {
    fn render_to(&self, page: &mut String) {
        plain_lines(&self.local()).render_to(page);
    }
}

/// As much of untrusted text as a page should carry.
pub fn excerpt(text: &str) -> String {
    layout::excerpt(text, text.lines().count(), FILE_LINES, Message::local)
}

pub fn page(title: &str, body: Markup) -> Vec<u8> {
    // A second fence behind the escaping: nothing is fetched, and no script but ours runs.
    let policy = format!(
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{}'",
        STANDARD.encode(Sha256::digest(SCRIPT))
    );
    let page = html! {
        (DOCTYPE)
        html lang=(locale()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "wallbreak: " (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    };
    page.into_string().into_bytes()
}
