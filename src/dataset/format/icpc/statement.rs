//! A problem's statement in the forms that judges show.

use maud::{DOCTYPE, PreEscaped, html};
use regex_lite::Regex;

use crate::dataset::format::Dataset;
use crate::interface::Package;

/// The LaTeX that the built-in statements use, and its HTML.
const MARKUP: [(&str, &str); 14] = [
    (r"\\problemname\{[^}]*\}", ""),
    (r"\\section\*?\{([^}]*)\}", "<h2>$1</h2>"),
    (r"\\texttt\{([^}]*)\}", "<code>$1</code>"),
    (r"\\(?:emph|textit)\{([^}]*)\}", "<em>$1</em>"),
    (r"\\textbf\{([^}]*)\}", "<b>$1</b>"),
    (r"\\begin\{itemize\}", "<ul>"),
    (r"\\end\{itemize\}", "</ul>"),
    (r"\\item\b", "<li>"),
    (r"\\leq?\b", "≤"),
    (r"\\geq?\b", "≥"),
    (r"\\times\b", "×"),
    (r"~|\\,", "\u{a0}"),
    (r"\$([^$]*)\$", "<var>$1</var>"),
    (r"\n\n+", "\n<p>"),
];

/// Markdown is shown as it was typed.
pub fn latex(package: &Package) -> String {
    if !package.statement.is_empty() {
        return package.statement.clone();
    }
    let title = package.title.replace(|c: char| r"\{}$&#^_~%".contains(c), " ");
    let text = package.markdown.replace(r"\end{verbatim}", "");
    format!("\\problemname{{{title}}}\n\n\\begin{{verbatim}}\n{text}\n\\end{{verbatim}}\n")
}

/// With the samples. DOMjudge typesets nothing.
pub fn page(dataset: &Dataset) -> String {
    let package = &dataset.package;
    let text = MARKUP.iter().fold(html! { (package.statement) }.into_string(), |text, (latex, html)| {
        Regex::new(latex).expect("a fixed pattern").replace_all(&text, *html).into_owned()
    });
    // A sample that cannot be made has already stopped the export.
    let samples = dataset.cases.iter().filter(|case| case.is_sample).filter_map(|case| case.load().ok());
    let page = html! {
        (DOCTYPE)
        html {
            head { meta charset="utf-8"; title { (package.title) } }
            body style="max-width: 45rem; margin: auto; font-family: sans-serif" {
                h1 { (package.title) }
                (PreEscaped(text))
                @if package.statement.is_empty() { div style="white-space: pre-wrap" { (package.markdown) } }
                @for (number, sample) in (1..).zip(samples) {
                    h2 { "Sample input " (number) }
                    pre { (String::from_utf8_lossy(&sample.input.bytes)) }
                    h2 { "Sample output " (number) }
                    pre { (String::from_utf8_lossy(&sample.expected)) }
                }
            }
        }
    };
    page.into_string() + "\n"
}
