//! Mutants that lack a part of an expression: a term, a branch, an option of a recurrence, or a call.

use std::ops::Range;

use regex_lite::Regex;

use super::outline::UnitKind;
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
            if matches!(unit.kind, UnitKind::If | UnitKind::Loop) {
                let terms = self.parts(range, pattern!(r"^(?:\s*(?:&&|\|\|)\s*|\s+(?:and|or)\s+)"));
                terms.into_iter().for_each(|term| add(term, "", Likelihood::High));
            }
            if unit.kind == UnitKind::If {
                let space = if self.code[..range.start].ends_with("if") { " " } else { "" };
                constants.iter().for_each(|it| add(range.clone(), &format!("{space}{it}"), Likelihood::Low));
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
