//! Reads hints from the C++ of a validator. Traces and runs then confirm or refute each.

use regex_lite::Regex;

use crate::text::pattern;

const MOST_SUBSTITUTIONS: usize = 6;

pub struct ValidatorSource<'a> {
    lines: Vec<&'a str>,
    /// Without comments, but with the same lines.
    code: Vec<String>,
    /// The same, with spaces for its strings: a message such as `"n = %d"` sets nothing.
    bare: Vec<String>,
}

/// What a name in the source stands for.
pub enum Meaning {
    /// What was read on one of these lines.
    Read(std::ops::RangeInclusive<usize>),
    Formula(String, usize),
    /// A total of this term, which starts on this line and grows on that one.
    Total {
        term: String,
        declared: usize,
        line: usize,
    },
    /// Counts the times that this line runs, or that a condition on it holds.
    Counter {
        condition: Option<String>,
        declared: usize,
        line: usize,
    },
}

/// Cuts at each `separator` outside brackets and quotes, and stops at a bracket that closes nothing or at `;`.
pub fn split_outside<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut parts, mut start, mut depth, mut end) = (Vec::new(), 0, 0, text.len());
    for token in
        pattern!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|&&|\|\||<[\w ,:]+>\(|[\]\[(){},;]"#).find_iter(text)
    {
        match token.as_str() {
            found if found == separator && depth == 0 => {
                parts.push(text[start..token.start()].trim());
                start = token.end();
            }
            ")" | "]" | "}" | ";" if depth == 0 => {
                end = token.start();
                break;
            }
            ")" | "]" | "}" => depth -= 1,
            found if found.ends_with(['(', '[', '{']) => depth += 1,
            _ => {}
        }
    }
    parts.push(text[start..end].trim());
    parts
}

/// Without casts, suffixes and other C++ that changes no value.
pub fn plain(code: &str) -> String {
    let mut text = code.to_owned();
    for (from, to) in [
        (pattern!(r"(\d)'(\d\d\d)'(\d\d\d)"), "$1$2$3"),
        (pattern!(r"(\d)'(\d\d\d)'(\d\d\d)"), "$1$2$3"),
        (pattern!(r"(\d)'(\d\d\d)"), "$1$2"),
        (
            pattern!(
                r"std::|static_cast<[\w ]+>|\((?:unsigned|long|int|size_t|ll|int64_t|__int128|double| )+\)"
            ),
            "",
        ),
        (pattern!(r"\b(min|max)<[\w ]+>"), "$1"),
        (pattern!(r"\b(min|max)\(\{([^}]*)\}\)"), "$1($2)"),
        (pattern!(r"\b(?:int|size_t|ll|int64_t|__int128)\("), "("),
        (pattern!(r"\b(\d+)[uU]?(?:LL|ll|L)?[uU]?\b"), "$1"),
        (pattern!(r"\b1 ?\* ?"), ""),
        (pattern!(r"\b(?:ll|l)abs\("), "abs("),
        (pattern!(r"\b__gcd\("), "gcd("),
        (pattern!(r"\b[iI]s_?[pP]rime\w*\("), "prime("),
        (pattern!(r"\b1 ?<< ?(\w+|\([^()]*\))"), "2^$1"),
        (pattern!(r"\b(?:i|int_?)?[pP]ow(?:er)?\((\w+), ?(\w+)\)"), "$1^$2"),
        (pattern!(r"\bINT_MAX\b|numeric_limits<int>::max\(\)"), "2147483647"),
        (pattern!(r"!(\w+)(?:\[\w+\])?\.empty\(\)"), "len($1) >= 1"),
        (pattern!(r"(\w+)(?:\[\w+\])?\.(?:size|length)\(\)"), "len($1)"),
        (pattern!(r"(\w+)\.front\(\)"), "$1[0]"),
        (pattern!(r"(^|[^\w)\]])\((\w+|len\(\w+\))\)"), "$1$2"),
    ] {
        text = from.replace_all(&text, to).into_owned();
    }
    text
}

impl<'a> ValidatorSource<'a> {
    pub fn new(text: &'a str) -> Self {
        let literal_or_comment =
            pattern!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//[^\n]*|/\*(?s:.*?)\*/"#);
        let [code, bare] = [true, false].map(|keeps_literals| {
            let kept = |found: &regex_lite::Captures| match found.get(1) {
                Some(literal) if keeps_literals => literal.as_str().to_owned(),
                Some(literal) => " ".repeat(literal.len()),
                None => "\n".repeat(found[0].matches('\n').count()),
            };
            literal_or_comment.replace_all(text, kept).lines().map(str::to_owned).collect()
        });
        Self { lines: text.lines().collect(), code, bare }
    }

    /// The code from this line, counted from 1, for a few lines on.
    fn from(&self, line: usize) -> String {
        self.code
            .iter()
            .skip(line.saturating_sub(1))
            .take(6)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The bounds in the first read of numbers on this line.
    pub fn bounds(&self, line: usize) -> Option<[String; 2]> {
        let code = self.from(line);
        let call = pattern!(r"\bread(?:Int|Integer|Long)(s?)\(").captures(&code)?;
        let arguments = split_outside(&code[call.get(0)?.end()..], ",");
        let [low, high, ..] = arguments.get(call[1].len()..)? else { return None };
        Some([plain(low), plain(high)])
    }

    /// The variable that the read on this line is put in.
    pub fn target(&self, line: usize) -> Option<String> {
        Some(
            pattern!(r"(\w+)(?:\[[^]]*\])* *= *inf\b").captures(self.code.get(line.checked_sub(1)?)?)?[1]
                .to_owned(),
        )
    }

    /// For a use on this line.
    pub fn meaning(&self, name: &str, line: usize) -> Option<Meaning> {
        let find = |pattern: &str| {
            let pattern = Regex::new(&pattern.replace("NAME", name)).ok();
            let lines = self.bare.iter().zip(1..).filter(|(code, _)| code.contains(name));
            lines
                .filter_map(|(code, at)| Some((at, pattern.as_ref()?.find(code)?.end())))
                .collect::<Vec<(usize, usize)>>()
        };
        let after = |(at, column): (usize, usize)| split_outside(&self.from(at)[column..], ",")[0].to_owned();
        let latest =
            |found: &[(usize, usize)]| found.iter().rfind(|(at, _)| *at <= line).or(found.first()).copied();
        let settings =
            find(r"(?:^|[^.\w])NAME(?:\[[^]]*\])* *= |#define +NAME |\bNAME\.(?:push|emplace)_back\(");
        // The variable of a loop over a list stands for each of its values.
        let loops = find(r"\bfor *\((?:const )?(?:int|long|ll|auto)[\w &]*\bNAME *: *");
        let over = latest(&loops).filter(|found| found.0 <= line);
        if let Some(found) = over.filter(|over| !settings.iter().any(|(at, _)| (over.0..=line).contains(at)))
        {
            let list = after(found);
            return self.meaning(pattern!(r"^\w+").find(&list)?.as_str(), found.0 - 1);
        }
        let setting = latest(&settings)?;
        let value = after(setting);
        if pattern!(r"\binf\b").is_match(&value) {
            return Some(Meaning::Read(
                setting.0..=setting.0 + usize::from(!self.code[setting.0 - 1].contains("inf")),
            ));
        }
        let is_since = |found: &(usize, usize)| found.0 >= setting.0;
        let (additions, increments) = (find(r"\bNAME \+= "), find(r"\+\+NAME\b|\bNAME\+\+"));
        let declared = setting.0;
        if self.code[declared - 1].trim_start().starts_with("for") {
            return None;
        }
        match (additions.into_iter().find(is_since), increments.into_iter().find(is_since)) {
            (Some(addition), _) if value == "0" => {
                Some(Meaning::Total { term: after(addition), declared, line: addition.0 })
            }
            (_, Some((line, _))) if value == "0" => {
                let guard = |at: usize| {
                    let code = self
                        .code
                        .get(at.checked_sub(1)?)
                        .filter(|code| at == line || code.trim_end().ends_with(['{', ')']))?;
                    Some(split_outside(&code[pattern!(r"\bif *\(").find(code)?.end()..], ",")[0].to_owned())
                };
                Some(Meaning::Counter { condition: guard(line).or_else(|| guard(line - 1)), declared, line })
            }
            (None, None) if !pattern!(r"^\s*\w+ *= ").is_match(&self.code[declared - 1]) => {
                Some(Meaning::Formula(value, declared))
            }
            _ => None,
        }
    }

    /// Whether this names a vector that grows as values are read.
    pub fn is_growing(&self, name: &str) -> bool {
        let mut pushes =
            self.bare.iter().flat_map(|code| pattern!(r"(\w+)\.(?:push|emplace)_back\(").captures_iter(code));
        pushes.any(|found| &found[1] == name)
    }

    /// An expression with each name replaced by `name_of` or by its definition.
    pub fn translate(
        &self,
        code: &str,
        line: usize,
        name_of: &dyn Fn(&str, Option<&Meaning>) -> Option<String>,
    ) -> Option<String> {
        self.substitute(code, line, name_of, MOST_SUBSTITUTIONS)
    }

    fn substitute(
        &self,
        code: &str,
        line: usize,
        name_of: &dyn Fn(&str, Option<&Meaning>) -> Option<String>,
        depth: usize,
    ) -> Option<String> {
        let (code, mut text, mut done) = (plain(code), String::new(), 0);
        let token =
            pattern!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\d[\w.]*|([A-Za-z_]\w*)(\(|(?:\[[^]]*\])*)|\s+"#);
        for found in token.captures_iter(&code) {
            let whole = found.get(0)?;
            text += &code[done..whole.start()];
            done = whole.end();
            let Some(name) = found.get(1).map(|name| name.as_str()).filter(|_| &found[2] != "(") else {
                text += whole.as_str().trim();
                continue;
            };
            let meaning = self.meaning(name, line);
            text += &match (name_of(name, meaning.as_ref()), meaning) {
                (_, Some(Meaning::Formula(formula, at))) if depth > 0 && !formula.contains("read") => {
                    let formula = self.substitute(&formula, at, name_of, depth - 1)?;
                    if pattern!(r"^(\w+|\w+\(\w+\))$").is_match(&formula) {
                        formula
                    } else {
                        format!("({formula})")
                    }
                }
                (name, _) => name?,
            };
            // A fixed index picks one value, and a counter goes through them all.
            for index in found[2].split(['[', ']']).filter(|index| !index.is_empty()) {
                match index.parse::<usize>() {
                    Ok(index) => text += &format!("[{}]", index + 1),
                    Err(_) if pattern!(r"^\w+$").is_match(index) && self.meaning(index, line).is_none() => {}
                    Err(_) => return None,
                }
            }
        }
        Some(text + &code[done..]).filter(|text| text.len() < 400)
    }

    /// Whether a comment at or just above this line says that the validator's author made up a bound.
    pub fn is_guess(&self, line: usize) -> bool {
        let is_comment = |at: &usize| {
            self.code.get(*at).is_some_and(|code| code.trim().is_empty())
                && !self.lines[*at].trim().is_empty()
        };
        let above = (0..line.saturating_sub(1)).rev().take_while(is_comment);
        let comment: String =
            above.chain(line.checked_sub(1)).filter_map(|at| self.lines.get(at).copied()).collect();
        pattern!(r"\bCHECK\b").is_match(&comment)
            && pattern!(r"(?i)\bcap|limit|bound|maxim|range|at most|polic")
                .is_match(&comment.replace("lower bound", ""))
    }

    /// The lines that define the names in this code.
    pub fn definitions(&self, code: &str, line: usize) -> Vec<usize> {
        let names = pattern!(r"\b[A-Za-z_]\w*").find_iter(code);
        names
            .filter_map(|name| {
                if let Meaning::Formula(_, at) = self.meaning(name.as_str(), line)? { Some(at) } else { None }
            })
            .collect()
    }

    /// Words that something is compared with.
    pub fn words(&self) -> Vec<String> {
        let words =
            self.code.iter().flat_map(|code| pattern!(r#"[=!]= *"([!#-\[\]-~]+)""#).captures_iter(code));
        words.map(|found| found[1].to_owned()).collect()
    }

    /// Characters that something is compared with.
    pub fn letters(&self) -> Vec<u8> {
        let letters =
            self.code.iter().flat_map(|code| pattern!(r"(?:[=!]=|case) *'([ -~])'").captures_iter(code));
        letters.map(|found| found[1].as_bytes()[0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_text_is_read_without_a_panic(
            text in r#"(int n = |k = 0;|k \+= |k\+\+|if \(|for \(|inf\.readInts?\(|#define k |// CHECK cap|/\*|\*/|1<<|\.size\(\)|&&|[nk019 \r\n\n(){}\[\],;<='"\\값]){0,40}"#,
            line in 0..6_usize,
        ) {
            let source = ValidatorSource::new(&text);
            source.bounds(line);
            source.target(line);
            source.is_guess(line);
            for part in split_outside(&text, "&&").into_iter().chain(["n + k[1]"]) {
                assert!(source.definitions(part, line).iter().all(|&at| at <= text.lines().count()));
                let translated = source.translate(part, line, &|name, _| Some(name.into()));
                assert!(translated.is_none_or(|text| text.len() < 400));
            }
        }
    }
}
