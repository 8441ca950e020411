//! Reads which other files a source asks for.

use std::borrow::Cow;

use regex_lite::Regex;

use super::{Language, LanguageFamily};
use crate::text::pattern;

/// How a language's files find each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Linking {
    /// Headers by name, and functions through the linker.
    Native,
    /// By the names that they declare.
    Java,
    Kotlin,
    /// All the files of a folder.
    Go,
    Python,
    Rust,
    /// Any file can be run, and may import others by their paths.
    Script,
}

/// A file that a source names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// A path, which outside C and C++ may lack its extension or stand for a package.
    pub name: String,
    /// As in `#include <name>`.
    pub is_bracketed: bool,
    /// Under `#if` or `try`, and so the program may be meant to do without it.
    pub is_optional: bool,
}

/// All before a header's name, and the name with its quotes or brackets.
pub fn include_pattern() -> &'static Regex {
    pattern!(r#"(^[ \t]*#[ \t]*include[ \t]*|__has_include[ \t]*\([ \t]*)("[^"]+"|<[^>]+>)"#)
}

impl Linking {
    pub fn of(language: &Language) -> Self {
        match (language.family, &*language.id) {
            (LanguageFamily::C | LanguageFamily::Cpp, _) => Self::Native,
            (LanguageFamily::Java, _) => Self::Java,
            (LanguageFamily::Kotlin, _) => Self::Kotlin,
            (LanguageFamily::Python, _) => Self::Python,
            (_, "go") => Self::Go,
            (_, "rust") => Self::Rust,
            _ => Self::Script,
        }
    }

    pub fn without_comments(self, text: &str) -> Cow<'_, str> {
        self.comments_and_literals().replace_all(text, "$1")
    }

    /// With spaces in place of comments, strings and characters, so that all else keeps its offset.
    pub fn blanked(self, text: &str) -> Cow<'_, str> {
        self.comments_and_literals()
            .replace_all(text, |found: &regex_lite::Captures| " ".repeat(found[0].len()))
    }

    /// The same, but with quotes in place of strings and characters, and one line of two that a backslash joins.
    pub fn masked(self, text: &str) -> String {
        let mask = |found: &regex_lite::Captures| {
            if found.get(1).is_some() { "\"" } else { " " }.repeat(found[0].len())
        };
        let code = self.comments_and_literals().replace_all(text, mask);
        if self == Self::Python { code.replace("\\\n", "  ") } else { code.into_owned() }
    }

    fn comments_and_literals(self) -> &'static Regex {
        match self {
            Self::Python => {
                pattern!(r#"(?s:""".*?"""|'''.*?''')|#.*|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#)
            }
            _ => pattern!(r#"(?s:/\*.*?\*/)|//.*|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')"#),
        }
    }

    /// What `text`, which has no comments, names. On the JVM and in Go a source names no file.
    pub fn imports(self, text: &str) -> Vec<Import> {
        let all = |pattern: &Regex| {
            let names = pattern.captures_iter(text).map(|found| found[1].to_owned());
            names.map(|name| Import { name, is_bracketed: false, is_optional: false }).collect()
        };
        match self {
            Self::Native => includes(text),
            Self::Python => modules(text),
            Self::Rust => all(pattern!(r"\bmod\s+(\w+)\s*;")),
            Self::Script => all(pattern!(r#"(?:require|import|from)[\s(]*["'](\.[^"']+)["']"#)),
            Self::Java | Self::Kotlin | Self::Go => Vec::new(),
        }
    }
}

pub fn has_main(code: &str) -> bool {
    pattern!(r"(?:^|[^\w.:>])main\s*\([^;{}]*\)[^;{}]*[{=]").is_match(code)
}

fn includes(text: &str) -> Vec<Import> {
    let (mut imports, mut depth) = (Vec::new(), 0usize);
    for line in text.lines() {
        let Some(directive) = line.trim_start().strip_prefix('#').map(str::trim_start) else { continue };
        if directive.starts_with("if") {
            depth += 1;
        } else if directive.starts_with("endif") {
            depth = depth.saturating_sub(1);
        }
        if !directive.contains("include") {
            continue;
        }
        imports.extend(include_pattern().captures_iter(line).map(|found| Import {
            name: found[2][1..found[2].len() - 1].to_owned(),
            is_bracketed: found[2].starts_with('<'),
            is_optional: depth > 0,
        }));
    }
    imports
}

/// `from a.b import c` may need `a`, `a/b` and `a/b/c`.
fn modules(text: &str) -> Vec<Import> {
    let statement =
        pattern!(r"(?m)(\btry:\s*)?(?:^|;)[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*\)|[^;\n]*)");
    let mut imports = Vec::new();
    for found in statement.captures_iter(text) {
        let package = found.get(2).map_or("", |package| package.as_str());
        let items = found[3].trim_matches(['(', ')']).split(',');
        for item in items.filter_map(|item| item.split_whitespace().next()) {
            let parts = package.split('.').chain(item.split('.'));
            let parts: Vec<&str> = parts.filter(|part| !part.is_empty() && *part != "*").collect();
            imports.extend((1..=parts.len().min(8)).map(|count| Import {
                name: parts[..count].join("/"),
                is_bracketed: false,
                is_optional: found.get(1).is_some(),
            }));
        }
    }
    imports
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(linking: Linking, text: &str) -> Vec<String> {
        let imports = linking.imports(&linking.without_comments(text)).into_iter();
        imports.map(|import| import.name + if import.is_optional { "?" } else { "" }).collect()
    }

    #[test]
    fn an_import_may_follow_a_semicolon_and_name_a_package() {
        let text = "import sys; import _trees as t\nfrom a.b import c\n# import no\ntry:\n    import debug\n";
        assert_eq!(names(Linking::Python, text), ["sys", "_trees", "a", "a/b", "a/b/c", "debug?"]);
    }

    #[test]
    fn a_header_under_a_condition_is_optional() {
        let text = "#ifdef LOCAL\n#include \"debug.h\"\n#endif\n/*\n#include \"no.h\"\n*/\n# include <a/b>\n";
        assert_eq!(names(Linking::Native, text), ["debug.h?", "a/b"]);
    }
}
