//! Slips within an expression: a wrong operator, number or name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use regex_lite::{Captures, Match};

use super::outline::UnitKind;
use super::{Change, Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::text::pattern;

/// Any word of a group may have been meant to be another of it.
const BOUNDARIES: [&str; 2] = ["< <=", "> >="];
const ALIKE: [&str; 20] = [
    "< > == !=",
    "<= >= ==",
    "=== !==",
    "min max",
    "&& ||",
    "and or",
    "break continue",
    "true false",
    "True False",
    "+ -",
    "+= -= =",
    "++ --",
    "ceil floor round",
    "front back",
    "first second",
    "push_front push_back",
    "pop_front pop_back",
    "pollFirst pollLast",
    "lower_bound upper_bound",
    "bisect_left bisect_right",
];
const ALIKE_IN_SCRIPTS: [&str; 6] = ["elif if", "if while", "pop popleft", "pop shift", "!== !=", "=== =="];
const FARTHER: [&str; 4] = ["| ^ &", "/ %", "// %", "* +"];
const INFINITIES: [&str; 2] = ["1000000000", "-1000000000"];
/// A slip that seems to be made more often than this is no slip.
const MOST_REPEATS: usize = 10;

impl Reading<'_> {
    pub fn in_expressions(&self) -> Vec<Mutation> {
        let template = pattern!(r"\w\s?<(?:[\w\s,:\[\]?*]|<(?:[\w\s,:\[\]?*]|<[\w\s,:]*>)*>)*>");
        let hidden =
            |found: &Captures| if self.is_typed() { "_".repeat(found[0].len()) } else { found[0].into() };
        let code = template.replace_all(self.code, hidden);
        let words = pattern!(r"[\w.]*\d\.\w*|\w+|->|=>|\+\+|--|[-+*/%|&^]?[<>=!]+|&&|\|\||//|[-+*/%|&^]")
            .find_iter(&code);
        let mut all = Vec::new();
        for word in words {
            let mut add = |likelihood, new: &str| all.push(self.replacing_word(&word, new, likelihood));
            self.for_operator(&word, &mut add);
            self.for_number(&word, &mut add);
            self.for_name(&word, &mut add);
        }
        all.retain(|mutation| self.can_make(mutation));
        let repeated = self.repeated(&all);
        [all, repeated, self.in_units()].concat()
    }

    /// As a person would write it: `n` for `n - 0`, and `0` for `-0`.
    fn replacing_word(&self, word: &Match<'_>, new: &str, likelihood: Likelihood) -> Mutation {
        let before = self.code[..word.start()].trim_end();
        let (start, new) = match before.strip_suffix(['+', '-']).filter(|_| new == "0") {
            Some(rest) if rest.trim_end().ends_with("return") => (rest.len(), new),
            Some(rest) if rest.trim_end().ends_with(|c: char| c.is_alphanumeric() || "_)]".contains(c)) => {
                (rest.trim_end().len(), "")
            }
            Some(rest) => (rest.len(), new),
            None => (word.start(), new),
        };
        Mutation::replacing(start..word.end(), new, likelihood)
    }

    fn for_operator(&self, word: &Match<'_>, add: &mut impl FnMut(Likelihood, &str)) {
        let in_scripts = if self.is_typed() { &[][..] } else { &ALIKE_IN_SCRIPTS };
        let is_binary =
            self.code[..word.start()].trim_end().ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c));
        let is_missing = |name: &str| {
            ["min", "max"].contains(&name) && self.family == LanguageFamily::C && !self.code.contains(name)
        };
        for (groups, likelihood) in [
            (&BOUNDARIES[..], Likelihood::High),
            (&ALIKE, Likelihood::Middle),
            (in_scripts, Likelihood::Middle),
            (if is_binary { &FARTHER } else { &[] }, Likelihood::Low),
        ] {
            let groups = groups.iter().filter(|group| group.split(' ').any(|it| it == word.as_str()));
            for other in groups.flat_map(|group| group.split(' ')) {
                // Only what is changed again and again can have been meant to add up.
                let is_idle = word.as_str() == "=" && (other == "-=" || !self.is_in_loop(word.start()));
                if other != word.as_str() && !is_missing(other) && !is_idle {
                    add(likelihood, other);
                }
            }
        }
    }

    fn for_number(&self, word: &Match<'_>, add: &mut impl FnMut(Likelihood, &str)) {
        if let Some(value) = long_number(word.as_str()) {
            let others = [value.max(1e9), value * 10.0, value / 10.0].into_iter();
            let others = others.filter(|&other| other != value && other.fract() == 0.0 && other < 2e9);
            others.for_each(|other| add(Likelihood::High, &other.to_string()));
        }
        let Ok(number) = word.as_str().parse::<i32>() else { return };
        let before = self.code[..word.start()].trim_end();
        // As in `tie(0)`, a lone argument may be a pointer.
        if before.ends_with("tie(") || self.unit_at(word.start()).is_some_and(|it| it.kind == UnitKind::Entry)
        {
            return;
        }
        let is_offset = before.ends_with(['+', '-', '=', '(', '<', '>']);
        for near in [-1, 1].into_iter().filter_map(|step| number.checked_add(step)) {
            // Dividing by 1 only switches a part of the program off.
            let is_idle = near <= 1 && before.ends_with(['/', '%']);
            if !is_idle && (near >= 0 || !before.ends_with(['+', '-', '['])) {
                add(if is_offset { Likelihood::High } else { Likelihood::Middle }, &near.to_string());
            }
        }
        // A number from the sample may stand where one from the input belongs.
        let is_bound = pattern!(r"(?:[<>]=?|[=!]=|range\(|for *\([\w ]+=)$").is_match(line_of(before));
        if number < 100 && (number > 2 || is_bound) {
            let likelihood = if number > 2 { Likelihood::Middle } else { Likelihood::Least };
            let known = self.variables.iter().filter(|it| it.is_number() && it.is_known_at(word.start()));
            known.for_each(|variable| add(likelihood, variable.name));
        }
    }

    fn for_name(&self, word: &Match<'_>, add: &mut impl FnMut(Likelihood, &str)) {
        let (before, after) = (&self.code[..word.start()], self.code[word.end()..].trim_start());
        if after.starts_with('(') || self.is_reading(word.start()) {
            return;
        }
        if let Some(owner) = before.strip_suffix('.') {
            let owner = owner.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
            if owner == "System" {
                return;
            }
            let members = pattern!(r"(\w+)\.([a-z]\w*)\b *[^( ]").captures_iter(self.code);
            let members =
                BTreeSet::from_iter(members.filter(|it| &it[1] == owner).map(|it| it[2].to_owned()));
            members.iter().filter(|it| *it != word.as_str()).for_each(|it| add(Likelihood::Middle, it));
            return;
        }
        let known = || self.variables.iter().filter(|it| it.is_known_at(word.start()));
        let Some(own) = known().rfind(|it| it.name == word.as_str()) else { return };
        // Nobody means to write `high + high`.
        let beside = [
            pattern!(r"(?:^|[^\w.])(\w+) *(?:[-+<>,]|[<>=!]=) *$").captures(line_of(before)),
            pattern!(r"^(?:[-+<>,]|[<>=!]=) *(\w+)(?: *[^ \w.\[(]|$)").captures(after),
        ];
        let is_beside = |name| beside.iter().flatten().any(|found| &found[1] == name);
        for other in known().filter(|it| it.kind == own.kind && it.name != own.name && !is_beside(it.name)) {
            let is_sibling = are_siblings(own.name, other.name);
            add(if is_sibling { Likelihood::Middle } else { Likelihood::Least }, other.name);
        }
        let is_set = pattern!(r"^(?:[-+*/%|]?=[^=]|\+\+|--)").is_match(after)
            || pattern!(r"(?:\+\+|--)\s*$").is_match(line_of(before));
        // Beside these, a sum would need brackets or be the same as another's.
        let binds =
            after.starts_with(['*', '/', '%', '+', '-']) || before.trim_end().ends_with(['*', '/', '%', '-']);
        if own.is_number() && !is_set && !binds {
            ["+", "-"]
                .map(|sign| format!("{} {sign} 1", own.name))
                .iter()
                .for_each(|it| add(Likelihood::Low, it));
        }
    }

    /// The same slip, all along one line or all over the source.
    fn repeated(&self, single: &[Mutation]) -> Vec<Mutation> {
        let mut groups = BTreeMap::<_, Vec<&Mutation>>::new();
        for mutation in single.iter().filter(|it| it.likelihood <= Likelihood::Middle) {
            let (range, new) = &mutation.edits[0];
            let line = self.code[..range.start].rfind('\n');
            let words_before = self.code[..range.start].trim_end().chars().rev().take(3).collect::<String>();
            // The count of what is read is usually right, even where it is used for another count too.
            let mut blocks = self.outline.blocks.iter();
            let counts_input = blocks.any(|it| it.head.contains(&range.start) && self.reads(&it.body));
            let elsewhere = (!counts_input).then(|| (None, Some(String::new())));
            for setting in
                [(None, None), (line, None), (None, Some(words_before))].into_iter().chain(elsewhere)
            {
                let group = groups.entry((setting, &self.code[range.clone()], new)).or_default();
                if group.last().is_none_or(|last| last.edits[0].0 != *range) {
                    group.push(mutation);
                }
            }
        }
        let joined = |group: Vec<&Mutation>| Mutation {
            edits: group.iter().map(|it| it.edits[0].clone()).collect(),
            likelihood: group[0].likelihood.max(Likelihood::Middle),
            change: Change::Replaced,
        };
        groups.into_values().filter(|group| (2..=MOST_REPEATS).contains(&group.len())).map(joined).collect()
    }

    /// Those that take a whole test, value or assignment.
    fn in_units(&self) -> Vec<Mutation> {
        let mut all = Vec::new();
        let mut add = |range: &Range<usize>, new: &str, likelihood| {
            all.push(Mutation::replacing(range.clone(), new, likelihood));
        };
        let extremes = match self.family {
            LanguageFamily::Java | LanguageFamily::Node => ["Math.min", "Math.max"],
            _ => ["min", "max"],
        };
        let start = pattern!(r"^(?:-? *\d+|\d+e\d)$");
        for unit in &self.outline.units {
            let (range, code) = (&unit.range, &self.code[unit.range.clone()]);
            match unit.kind {
                UnitKind::Value if start.is_match(code) => {
                    INFINITIES.iter().for_each(|it| add(range, it, Likelihood::Middle));
                }
                UnitKind::Entry => {
                    let opposite = code.strip_prefix('-').map_or(format!("-{code}"), String::from);
                    if code != "0" {
                        add(range, &opposite, Likelihood::Middle);
                    }
                    let near = code
                        .parse::<i8>()
                        .into_iter()
                        .flat_map(|it| [-1, 1].map(|step| i32::from(it) + step));
                    near.for_each(|near| add(range, &near.to_string(), Likelihood::Low));
                }
                UnitKind::Statement => {
                    let Some(sign) = pattern!(r"^[^=(,]*[\w\]] *= *[^=]").find(code) else { continue };
                    let at = range.start + sign.as_str().find('=').unwrap_or(0);
                    let value = at + 1..range.start + code.trim_end_matches(';').len();
                    let (target, old) = (self.text[range.start..at].trim(), self.text[value.clone()].trim());
                    if start.is_match(old) {
                        INFINITIES.iter().for_each(|it| add(&value, &format!(" {it}"), Likelihood::Middle));
                    } else if self.is_in_loop(at)
                        && !self.is_reading(at)
                        && self.may_be_number(target, &value)
                    {
                        for name in extremes {
                            add(&value, &format!(" {name}({target}, {old})"), Likelihood::Middle);
                        }
                    }
                }
                _ => {}
            }
        }
        all
    }

    /// Whether an assignment may be of one number. A compiler tells only once that a type has no order.
    fn may_be_number(&self, target: &str, value: &Range<usize>) -> bool {
        let name = target.split('[').next().unwrap_or(target).trim();
        let own = self.variables.iter().rfind(|it| it.name == name && it.is_known_at(value.start));
        let is_numeric = pattern!(r"^(?:vector<)*(?:int|long|ll|double|\[|$)");
        !self.code[value.clone()].contains("new ")
            && self.parts(value, pattern!("^,")).is_empty()
            && (!self.is_typed() || name.contains('.') || own.is_some_and(|it| is_numeric.is_match(&it.kind)))
    }
}

/// One that may have a digit too many or too few, or be too small for an infinity.
pub fn long_number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|value| (100.0..2e9).contains(value))
}

fn line_of(before: &str) -> &str {
    &before[before.rfind('\n').unwrap_or(0)..]
}

/// Names that are easily taken for each other: `n` and `m`, `nx` and `ny`, `idx` and `bigIdx`.
fn are_siblings(a: &str, b: &str) -> bool {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let differences = a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
    let pairs = ["nm", "nk", "ij", "jk", "ik", "xy", "rc", "ab", "uv", "hw", "lr", "se"];
    let is_pair = pairs.contains(&&*format!("{a}{b}")) || pairs.contains(&&*format!("{b}{a}"));
    match a.len().min(b.len()) {
        1 => is_pair || a.ends_with(&b) && a.len() == 2 || b.ends_with(&a) && b.len() == 2,
        _ => a.len() == b.len() && differences <= 1 || a.contains(&b) || b.contains(&a),
    }
}
