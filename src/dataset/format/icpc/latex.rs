//! Typesets a Markdown statement in the subset of LaTeX that the format promises.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use regex_lite::Captures;

use crate::text::pattern;

/// The statement's events, less a title at its top, which the judge prints itself.
pub fn events(markdown: &str) -> Vec<Event<'static>> {
    // Formulas pasted from a judge's page are in MathJax's brackets, which Markdown would take for escapes.
    let brackets = pattern!(r"(?s)```.*?```|`[^`\n]*`|\$[^$\n]*\$|\\\((.+?)\\\)");
    let markdown = brackets.replace_all(markdown, |found: &Captures<'_>| match found.get(1) {
        Some(formula) => format!("${}$", formula.as_str().trim()),
        None => found[0].to_owned(),
    });
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES;
    let mut events: Vec<Event<'static>> =
        Parser::new_ext(&markdown, options).map(Event::into_static).collect();
    let titles = events
        .iter()
        .enumerate()
        .filter(|(_, event)| **event == Event::End(TagEnd::Heading(HeadingLevel::H1)));
    if let [(end, _)] = titles.collect::<Vec<_>>()[..]
        && matches!(events[0], Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
    {
        events.drain(..=end);
    }
    events
}

pub fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '{' | '}' | '$' | '&' | '#' | '_' | '%' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        // Two of these in a row would be joined into one sign, and a bracket can be taken for an option.
        '<' | '>' | '[' | ']' => format!("{{{c}}}"),
        '≤' => r"$\le$".into(),
        '≥' => r"$\ge$".into(),
        '≠' => r"$\ne$".into(),
        '×' => r"$\times$".into(),
        _ => c.into(),
    };
    text.chars().map(escape).collect::<String>().replace("--", "-{}-").replace("$$", "${}$")
}

pub fn from_markdown(markdown: &str) -> String {
    // What closes each element that is open.
    let (mut latex, mut closers) = (String::new(), Vec::<&str>::new());
    let (mut is_verbatim, mut is_first_cell) = (false, true);
    for event in events(markdown) {
        latex += &match event {
            Event::Start(tag) => {
                let (opener, closer) = delimiters(&tag, is_first_cell);
                is_verbatim = matches!(tag, Tag::CodeBlock(_));
                is_first_cell = matches!(tag, Tag::TableHead | Tag::TableRow);
                closers.push(closer);
                opener
            }
            Event::End(_) => {
                is_verbatim = false;
                closers.pop().unwrap_or_default().into()
            }
            Event::Text(text) if is_verbatim => text.replace(r"\end{verbatim}", r"\end {verbatim}"),
            Event::Text(text) => escape(&text),
            Event::Code(code) => format!(r"\texttt{{{}}}", escape(&code)),
            Event::InlineMath(formula) => format!("${formula}$"),
            Event::DisplayMath(formula) => format!("$${formula}$$"),
            Event::SoftBreak => "\n".into(),
            Event::HardBreak | Event::Rule => "\n\n".into(),
            Event::Html(html) => {
                escape(&pattern!(r"(?s)<!--.*?-->|</?[a-zA-Z][^>]*>").replace_all(&html, ""))
            }
            Event::InlineHtml(tag) => match &*tag.to_lowercase() {
                "<sup>" => r"\begingroup$^\bgroup\hbox\bgroup\scriptsize{}".into(),
                "<sub>" => r"\begingroup$_\bgroup\hbox\bgroup\scriptsize{}".into(),
                "</sup>" | "</sub>" => r"\egroup\egroup$\endgroup{}".into(),
                "<br>" | "<br/>" | "<br />" => "\n\n".into(),
                _ => String::new(),
            },
            _ => String::new(),
        };
    }
    latex.trim_end().to_owned() + "\n"
}

/// A picture is left out, and its description stays.
fn delimiters(tag: &Tag<'_>, is_first_cell: bool) -> (String, &'static str) {
    let (opener, closer) = match tag {
        Tag::Paragraph | Tag::HtmlBlock => ("", "\n\n"),
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => (r"\section*{", "}\n\n"),
        Tag::Heading { .. } => (r"\subsection*{", "}\n\n"),
        Tag::BlockQuote(_) => ("\\begin{quote}\n", "\\end{quote}\n\n"),
        Tag::CodeBlock(_) => ("\\begin{verbatim}\n", "\\end{verbatim}\n\n"),
        Tag::List(None) => ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
        Tag::List(Some(_)) => ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
        Tag::Item => (r"\item ", "\n"),
        Tag::Emphasis => (r"\emph{", "}"),
        Tag::Strong => (r"\textbf{", "}"),
        Tag::Table(columns) => {
            return (
                format!("\\begin{{tabular}}{{|{}}}\n\\hline\n", "l|".repeat(columns.len())),
                "\\end{tabular}\n\n",
            );
        }
        Tag::TableHead | Tag::TableRow => ("", " \\\\\n\\hline\n"),
        Tag::TableCell if !is_first_cell => (" & ", ""),
        Tag::Link { dest_url, .. } => {
            let url = dest_url.replace(['\\', '{', '}'], "").replace('%', r"\%").replace('#', r"\#");
            return (format!(r"\href{{{url}}}{{"), "}");
        }
        _ => ("", ""),
    };
    (opener.into(), closer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_formulas_are_typeset_and_other_signs_stay_text() {
        let markdown =
            "# Sum\n\nAdd **$a_i$**, \\(n^2\\) and 5% of `a_b`.\n\n## Input\n\n- one\n\n```\n#_\n```\n";
        let latex = "Add \\textbf{$a_i$}, $n^2$ and 5\\% of \\texttt{a\\_b}.\n\n\\section*{Input}\n\n\
                     \\begin{itemize}\n\\item one\n\\end{itemize}\n\n\\begin{verbatim}\n#_\n\\end{verbatim}\n";
        assert_eq!(from_markdown(markdown), latex);
    }
}
