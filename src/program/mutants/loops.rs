//! Slips in the shape of a loop: the wrong direction, the wrong nesting, or `if` for `while`.

use std::ops::Range;

use super::outline::{BlockKind, head_at, trimmed};
use super::{Change, Edit, Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::program::brackets::outside_brackets;
use crate::program::traced::is_in_directive;
use crate::text::pattern;

/// A typed copy holds each changed loop in full.
const LONGEST_LOOP: usize = 900;

/// A `for`, a `while` or an `if`.
struct Compound {
    head: Range<usize>,
    /// Without braces or outer space.
    body: Range<usize>,
    whole: Range<usize>,
}

impl Reading<'_> {
    pub fn in_loops(&self) -> Vec<Mutation> {
        let (compounds, mut all) = (self.compounds(), Vec::new());
        let is_for = |it: &&Compound| self.code[it.head.clone()].starts_with("for");
        for outer @ Compound { head, whole, .. } in &compounds {
            let mut add = |edits: Vec<Edit>| {
                let change = Change::Reshaped { statement: whole.clone() };
                all.push(Mutation { edits, change, likelihood: Likelihood::Middle });
            };
            self.other_head(outer).into_iter().for_each(|new| add(vec![(head.clone(), new)]));
            let inside =
                |it: &&Compound| compounds.iter().filter(is_for).find(|inner| inner.whole == it.body);
            for inner in std::iter::successors(Some(outer).filter(is_for), inside).skip(1) {
                if !self.depends(&inner.head, head) {
                    add(self.exchange(head, &inner.head));
                }
            }
        }
        all
    }

    /// One that counts the other way, or that repeats where this does not.
    fn other_head(&self, Compound { head, body, whole }: &Compound) -> Option<String> {
        let (head, is_plain) = (&self.text[head.clone()], !self.code[body.end..whole.end].contains("else"));
        let counting = pattern!(
            r"^(for *\((?:\w+ +)*(\w+) *= *)([^;,]+); *(\w+) *([<>]=?) *([^;&|]+); *(?:\w+\+\+|\+\+\w+|\w+--|--\w+) *\)$"
        );
        if let Some(found) = counting.captures(head).filter(|found| found[2] == found[4]) {
            let (_, [start, name, first, _, test, last]) = found.extract();
            let (test, step, back) = match test {
                "<" => (">=", "--", " - 1"),
                "<=" => (">=", "--", ""),
                ">" => ("<=", "++", " + 1"),
                _ => ("<=", "++", ""),
            };
            return Some(format!("{start}{last}{back}; {name} {test} {first}; {name}{step})"));
        }
        if let Some(found) = pattern!(r"^(for \w+ in )(range\(.*\))$").captures(head) {
            return Some(format!("{}reversed({})", &found[1], &found[2]));
        }
        // A script's `if` is changed as any other word. And only a test that the body can change could end a loop.
        let names =
            |part: &str| Vec::from_iter(pattern!(r"\w+").find_iter(part).map(|it| it.as_str().to_owned()));
        let changed = pattern!(r"(\w+)\s*(?:\.(?:pop|poll|remove|erase)|[-+*/]?=[^=]|\+\+|--)");
        let is_changed =
            changed.captures_iter(&self.code[body.clone()]).any(|it| names(head).contains(&it[1].into()));
        let jumps = pattern!(r"\b(?:break|continue|return)\b").is_match(&self.code[body.clone()]);
        (self.is_typed() && is_plain && is_changed && !jumps).then_some(())?;
        let other = |word, new| head.strip_prefix(word).map(|rest| format!("{new}{rest}"));
        other("if", "while").or_else(|| other("while", "if"))
    }

    /// Whether one head uses the variable that the other counts with.
    fn depends(&self, inner: &Range<usize>, outer: &Range<usize>) -> bool {
        let counter = pattern!(r"(\w+) *(?:=|:|\bin\b|\bof\b)").captures(&self.code[outer.clone()]);
        let mut words = pattern!(r"\w+").find_iter(&self.code[inner.clone()]);
        counter.is_none_or(|counter| words.any(|word| *word.as_str() == counter[1]))
    }

    /// Those that read no input.
    fn compounds(&self) -> Vec<Compound> {
        let code = self.code;
        let all: Vec<_> = if self.family == LanguageFamily::Python {
            let loops = self.outline.blocks.iter().filter(|block| block.kind == BlockKind::Loop);
            let whole = |head: &Range<usize>, body: &Range<usize>| trimmed(code, head.start..body.end);
            loops.map(|it| (it.head.clone(), it.body.clone(), whole(&it.head, &it.body))).collect()
        } else {
            let starts = pattern!(r"\b(?:for|while|if)\s*\(").find_iter(code).map(|word| word.start());
            let parts = |at: usize| {
                let near = code.get(..code.len().min(at + LONGEST_LOOP))?;
                let head = head_at(near, at)?;
                let body = trimmed(code, head.end..statement_end(near, head.end)?);
                let is_braced = usize::from(code[body.clone()].starts_with('{'));
                Some((head, body.start + is_braced..body.end - is_braced, at..statement_end(near, at)?))
            };
            starts.filter(|&at| self.can_stand_in_for(at)).filter_map(parts).collect()
        };
        let all =
            all.into_iter().map(|(head, body, whole)| Compound { head, body: trimmed(code, body), whole });
        all.filter(|it| it.body.len() > 1 && !self.reads(&it.whole)).collect()
    }

    /// Whether an `if` and its `else` can be put before the statement here. A label would pass to them.
    fn can_stand_in_for(&self, at: usize) -> bool {
        !self.is_typed()
            || self.outline.blocks_around(at).next().is_some()
                && self.unit_at(at).is_none()
                && !self.code[..at].trim_end().ends_with(':')
                && !is_in_directive(self.code, at)
    }
}

/// Of the statement that follows `at`, with its body and its `else`.
fn statement_end(code: &str, at: usize) -> Option<usize> {
    let at = code.len() - code[at..].trim_start().len();
    let past = |start, closer| Some(outside_brackets(code, start, |rest| rest.starts_with(closer))? + 1);
    let Some(head) = head_at(code, at) else {
        return match &code[at..] {
            rest if rest.starts_with('{') => past(at + 1, '}'),
            rest if pattern!(r"^(?:do|switch|try)\b").is_match(rest) => None,
            _ => past(at, ';'),
        };
    };
    let end = statement_end(code, head.end)?;
    match pattern!(r"^\s*else\b").find(&code[end..]).filter(|_| code[head].starts_with("if")) {
        Some(word) => statement_end(code, end + word.end()),
        None => Some(end),
    }
}
