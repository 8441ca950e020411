//! Mutants that lack a part of an expression: a term, a branch, an option of a recurrence, or a call.

use std::ops::Range;

use regex_lite::Regex;

use super::outline::{Unit, UnitKind};
use super::{Change, Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::program::brackets::outside_brackets;
use crate::text::pattern;

impl Reading<'_> {
    pub fn omissions(&self) -> Vec<Mutation> {
        let constants = match self.family {
            LanguageFamily::Python => ["False", "True"],
            LanguageFamily::C => ["0", "1"],
            _ => ["false", "true"],
        };
        let mut all = Vec::new();
        let mut add = |range, new: &str, likelihood| {
            all.push(Mutation { change: Change::Omitted, ..Mutation::replacing(range, new, likelihood) })
        };
        for unit in self.outline.units.iter().filter(|unit| !self.is_reading(unit.range.start)) {
            let (range, code) = (&unit.range, &self.code[unit.range.clone()]);
            for test in self.tests_in(unit) {
                let terms = self.parts(&test, pattern!(r"^(?:\s*(?:&&|\|\|)\s*|\s+(?:and|or)\s+)"));
                terms.into_iter().for_each(|term| add(term, "", Likelihood::High));
                let space = if self.code[..test.start].ends_with(char::is_alphabetic) { " " } else { "" };
                // No loop is meant to be endless, and Java refuses one that is never entered.
                let count = if unit.kind == UnitKind::Loop {
                    usize::from(self.family != LanguageFamily::Java)
                } else {
                    2
                };
                constants[..count]
                    .iter()
                    .for_each(|it| add(test.clone(), &format!("{space}{it}"), Likelihood::Low));
            }
            let value = match unit.kind {
                UnitKind::Value => Some(0),
                UnitKind::Statement => pattern!(r"^(?:return\b|[^=(]*=) *").find(code).map(|it| it.end()),
                _ => None,
            };
            if let Some(start) = value {
                let value = range.start + start..range.start + code.trim_end_matches(';').len().max(start);
                let summands = self.parts(&value, pattern!(r"^ *\+ *\b"));
                summands.into_iter().for_each(|summand| add(summand, "", Likelihood::Low));
            }
            for call in pattern!(r"(?:\w+(?:\.|::))?\b(min|max|abs|sorted|set)\((\{?)").captures_iter(code) {
                let Some(head) = call.get(0).map(|it| range.start + it.start()..range.start + it.end())
                else {
                    continue;
                };
                let end = outside_brackets(self.code, head.end, |rest| rest.starts_with([')', '}']));
                let Some(end) = end.filter(|&end| end > head.end && end < range.end) else { continue };
                let arguments = self.parts(&(head.end..end), pattern!(r"^ *, *"));
                match (&call[1], &arguments[..]) {
                    ("abs", []) => add(head, "(", Likelihood::Low),
                    ("sorted" | "set", []) if !self.is_typed() => add(head, "list(", Likelihood::Low),
                    ("min" | "max", [first, second]) if call[2].is_empty() => {
                        add(head.start..first.end, "(", Likelihood::Low);
                        let only = &self.text[head.end..second.start];
                        add(head.start..end, &format!("({only}"), Likelihood::Low);
                    }
                    ("min" | "max", _) => arguments.into_iter().for_each(|it| add(it, "", Likelihood::Low)),
                    _ => {}
                }
            }
        }
        all
    }

    /// The unit itself, the tests of its conditional expressions, and a truth value that it gives or keeps.
    fn tests_in(&self, Unit { range, kind }: &Unit) -> Vec<Range<usize>> {
        if matches!(kind, UnitKind::If | UnitKind::Loop) {
            return vec![range.clone()];
        }
        let (code, is_python) = (&self.code[..range.end], self.family == LanguageFamily::Python);
        let openers = pattern!(r"(?:[(,]|<<|[^=<>!]=|\breturn\b|\bif\b) *|^");
        let test = |opener: regex_lite::Match<'_>| {
            let start = range.start + opener.end();
            let closer = pattern!(r"^ *(?:[?,;\])]|<<|\belse\b|\bif\b|\bfor\b)");
            let end = outside_brackets(code, start, |rest| {
                closer.is_match(rest) && !rest.starts_with(['e', 'i', 'f'])
            });
            let end = end.unwrap_or(range.end);
            let (text, rest) = (&code[start..end], code[end..].trim_start());
            let is_value = pattern!(r"(?:=|return) *$").is_match(opener.as_str())
                || *kind == UnitKind::Value && start == range.start;
            let is_truth = pattern!(r"[=!<>]=|[Ee]mpty\(\)$|^not |^!|&&|\|\|| and | or ").is_match(text);
            let is_test = if is_python { opener.as_str().starts_with("if") } else { rest.starts_with('?') };
            let is_whole = !pattern!(r"^=|^return\b|[^=<>!]=[^=]").is_match(text) && !text.is_empty();
            (is_whole && (is_test || is_value && is_truth && ["", ";"].contains(&rest))).then_some(start..end)
        };
        openers.find_iter(&code[range.start..]).filter_map(test).collect()
    }

    /// Each part of a list that has several, with a `joint` beside it.
    pub fn parts(&self, list: &Range<usize>, joint: &Regex) -> Vec<Range<usize>> {
        let (code, mut joints, mut at) = (&self.code[..list.end], Vec::new(), list.start);
        while let Some(start) = outside_brackets(code, at, |rest| joint.is_match(rest)) {
            at = start + joint.find(&code[start..]).map_or(1, |found| found.end());
            joints.push(start..at);
        }
        let ends = joints.iter().skip(1).map(|next| next.start).chain([list.end]);
        let later = joints.iter().zip(ends).map(|(joint, end)| joint.start..end);
        joints.first().map(|first| list.start..first.end).into_iter().chain(later).collect()
    }
}
