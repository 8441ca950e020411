//! A problem's statement in the forms that judges show.

use std::ops::RangeInclusive;

use maud::{DOCTYPE, PreEscaped, html};
use pulldown_cmark::{Event, Tag};
use regex_lite::Regex;

use super::latex;
use crate::dataset::format::Dataset;
use crate::interface::{File, Package};
use crate::text::pattern;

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

/// Languages that a text's letters give away, and fonts that have those letters. Japanese also has Chinese ones.
const SCRIPTS: [(&str, RangeInclusive<char>, &[&str]); 4] = [
    ("ko", '가'..='힣', &["NanumMyeongjo", "Noto Serif CJK KR"]),
    ("ja", 'ぁ'..='ヿ', &["Noto Serif CJK JP"]),
    ("zh", '一'..='鿿', &["Noto Serif CJK SC"]),
    ("ru", 'А'..='я', &[]),
];

/// The code of the statement's language, which is taken for English if its letters are Latin, and fonts for it.
pub fn language(package: &Package) -> (&'static str, &'static [&'static str]) {
    let text = [&package.title, &package.statement, &package.markdown];
    let letters = || text.iter().flat_map(|text| text.chars()).filter(|c| c.is_alphabetic());
    // A statement in English may still quote a few words of another language.
    let is_used = |script: &RangeInclusive<char>| {
        letters().filter(|c| script.contains(c)).count() * 20 > letters().count()
    };
    SCRIPTS
        .into_iter()
        .find(|(_, script, _)| is_used(script))
        .map_or(("en", &[]), |(code, _, fonts)| (code, fonts))
}

/// `problem.LANGUAGE.tex`, in `folder`.
pub fn file(folder: &str, package: &Package) -> File {
    let (language, fonts) = language(package);
    let path = format!("{folder}/problem.{language}.tex");
    if !package.statement.is_empty() {
        return File::new(path, &*package.statement);
    }
    // The judges' own fonts have no such letters, and TeX drops a letter that its font lacks.
    let font = |name| {
        format!(
            "\\ifdefined\\IfFontExistsTF\\IfFontExistsTF{{{name}}}{{\\setmainfont{{{name}}}\\setmonofont{{{name}}}}}{{}}\\fi\n"
        )
    };
    let (fonts, title) = (fonts.iter().map(font).collect::<String>(), latex::escape(&package.title));
    let plain = if title == package.title {
        String::new()
    } else {
        format!("%% plainproblemname: {}\n", package.title.replace(['\n', '\r'], " "))
    };
    File::new(
        path,
        format!("{fonts}{plain}\\problemname{{{title}}}\n\n{}", latex::from_markdown(&package.markdown)),
    )
}

fn latex_as_html(latex: &str) -> String {
    MARKUP.iter().fold(html! { (latex) }.into_string(), |text, (latex, html)| {
        Regex::new(latex).expect("a fixed pattern").replace_all(&text, *html).into_owned()
    })
}

/// The statement's own HTML is shown as text, apart from a few harmless tags.
fn markdown_as_html(markdown: &str) -> String {
    let safe = |event| match event {
        Event::InlineMath(formula) | Event::DisplayMath(formula) => {
            let text = latex_as_html(&format!("${formula}$"));
            let text = pattern!(r"\^(?:\{([^{}]*)\}|(\w))").replace_all(&text, "<sup>$1$2</sup>");
            Event::InlineHtml(
                pattern!(r"_(?:\{([^{}]*)\}|(\w))").replace_all(&text, "<sub>$1$2</sub>").into_owned().into(),
            )
        }
        Event::InlineHtml(tag) if pattern!(r"^</?(sup|sub|br) ?/?>$").is_match(&tag) => {
            Event::InlineHtml(tag)
        }
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) if !dest_url.starts_with("http") => {
            Event::Start(Tag::Link { link_type, dest_url: "".into(), title, id })
        }
        event => event,
    };
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, latex::events(markdown).into_iter().map(safe));
    page
}

/// With the samples. DOMjudge typesets nothing.
pub fn page(dataset: &Dataset) -> String {
    let package = &dataset.package;
    let text = latex_as_html(&package.statement) + &markdown_as_html(&package.markdown);
    // A sample that cannot be made has already stopped the export.
    let samples = dataset.cases.iter().filter(|case| case.is_sample).filter_map(|case| case.load().ok());
    let page = html! {
        (DOCTYPE)
        html {
            head { meta charset="utf-8"; title { (package.title) } }
            body style="max-width: 45rem; margin: auto; font-family: sans-serif" {
                h1 { (package.title) }
                (PreEscaped(text))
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
