//! Finds a source's variables, and which of them could stand in place of which.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::program::brackets::outside_brackets;
use crate::text::pattern;

/// In a script, a name counts as known for this many lines after a use of it, and for a few before.
const REACH: [usize; 2] = [3, 12];

pub struct Variable<'a> {
    pub name: &'a str,
    /// Its type, or in a script the way in which it is used. It is empty for a number.
    pub kind: String,
    /// Where its declaration starts.
    pub start: usize,
    /// Where it is known. This starts where its declaration ends.
    pub scopes: Vec<Range<usize>>,
}

impl Variable<'_> {
    pub fn is_known_at(&self, at: usize) -> bool {
        self.scopes.iter().any(|scope| scope.contains(&at))
    }

    pub fn is_number(&self) -> bool {
        self.kind.is_empty()
    }
}

/// Of C, C++ or Java.
pub fn declared(code: &str) -> Vec<Variable<'_>> {
    let types = pattern!(
        r"\b((?:(?:long +)*(?:int|long|ll|double|bool|boolean|char|string)\b|\w+ *<[\w\s,:<>\[\]]*>|[A-Z][a-z]\w*\b))((?: *\[ *\])*)[\s&]*\b"
    );
    let mut variables = Vec::new();
    for found in types.captures_iter(code) {
        let mut at = found.get(0).map_or(0, |all| all.end());
        let is_number = pattern!(r"^(?:int|long|ll|double)\b").is_match(&found[1]);
        let scope_end = scope_end(code, at);
        while let Some(next) =
            pattern!(r"^\s*([a-zA-Z_]\w*)((?:\s*\[[^\]]*\])*)\s*([=,;:)({])").captures(&code[at..])
        {
            let Some(end) = outside_brackets(code, at, |rest| rest.starts_with([',', ';', ')'])) else {
                break;
            };
            // A function has its body there.
            if &next[3] == "(" && (is_number || code[at..end].contains('{')) {
                break;
            }
            let depth = found[2].matches('[').count() + next[2].matches('[').count();
            let kind =
                if is_number && depth == 0 { "" } else { &found[1] }.replace(' ', "") + &"[]".repeat(depth);
            let name = next.get(1).map_or("", |name| name.as_str());
            variables.push(Variable { name, kind, start: at, scopes: Vec::from_iter(Some(end..scope_end)) });
            if !code[end..].starts_with(',') {
                break;
            }
            at = end + 1;
        }
    }
    variables.extend(deduced(code));
    variables.sort_by_key(|variable| variable.start);
    variables
}

/// Those of C++ that are `auto`, and are used as only a number can be.
fn deduced(code: &str) -> Vec<Variable<'_>> {
    let declarations = pattern!(r"\bauto[ &]*(\[[\w, ]+\]|\b\w+) *[:=] *[^\[ ]").captures_iter(code);
    let names = declarations.filter_map(|found| found.get(1)).flat_map(|list| {
        pattern!(r"\w+").find_iter(list.as_str()).map(move |name| (name.as_str(), list.start()))
    });
    let variable = |(name, start)| {
        let end = outside_brackets(code, start, |rest| rest.starts_with([';', ')']))?;
        let scope = end..scope_end(code, start);
        let mut others =
            pattern!(r"(\w+) *(?:[.\[(]|->)|[:*] ?(\w+) *\)").captures_iter(code.get(scope.clone())?);
        let is_number = !others.any(|found| found.iter().flatten().any(|it| it.as_str() == name));
        is_number.then(|| Variable { name, kind: String::new(), start, scopes: Vec::from_iter(Some(scope)) })
    };
    names.filter_map(variable).collect()
}

/// What is declared in round brackets is known in the statement that follows them.
fn scope_end(code: &str, at: usize) -> usize {
    let end = |start, is_end: fn(&str) -> bool| outside_brackets(code, start, is_end).unwrap_or(code.len());
    let closer = end(at, |rest| rest.starts_with([')', '}']));
    if !code[closer..].starts_with(')') {
        return closer;
    }
    let next = end(closer + 1, |rest| rest.starts_with([';', '{']));
    if code[next..].starts_with('{') { end(next + 1, |rest| rest.starts_with('}')) } else { next }
}

/// Of a script, in which a wrong guess costs only a run.
pub fn used(code: &str) -> Vec<Variable<'_>> {
    let keyword = pattern!(
        r"^(?:and|as|break|const|continue|def|del|elif|else|false|False|for|from|global|if|in|int|is|key|lambda|let|Math|new|None|nonlocal|not|null|Number|of|or|pass|return|sys|true|True|var|while|_)$"
    );
    let starts = Vec::from_iter([0].into_iter().chain(code.match_indices('\n').map(|(at, _)| at + 1)));
    let (mut all, mut others) = (BTreeMap::<&str, Variable<'_>>::new(), Vec::new());
    for (number, line) in code.split('\n').enumerate() {
        let line_start = |number: usize| starts.get(number).copied().unwrap_or(code.len());
        // What is read from the input is of use anywhere.
        let is_read = pattern!(r"input|read|split").is_match(line);
        let near = line_start(number.saturating_sub(REACH[0]))..line_start(number + REACH[1]);
        for found in pattern!(r"(\.?)\b([a-zA-Z_]\w*)(\(|\.|(?:\[[^\]]*\])*)").captures_iter(line) {
            let name = found.get(2).map_or("", |name| name.as_str());
            if &found[3] == "(" || line.contains("import ") || keyword.is_match(name) {
                others.push(name);
            } else if found[1].is_empty() {
                let new = || Variable { name, kind: String::new(), start: 0, scopes: Vec::new() };
                let variable = all.entry(name).or_insert_with(new);
                let kind =
                    if &found[3] == "." { "[]".into() } else { "[]".repeat(found[3].matches(']').count()) };
                variable.kind = std::mem::take(&mut variable.kind).max(kind);
                variable.scopes.push(near.clone());
                variable.scopes.extend(is_read.then_some(0..code.len()));
            }
        }
    }
    all.into_values().filter(|variable| !others.contains(&variable.name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declared_variable_is_known_to_the_end_of_its_block() {
        let code = "int n, a[5][5]; int f(int x, vector<int> &v) { for (int i = 0; ; ) { A; } B; } C;";
        let known = |place| {
            let known = declared(code).into_iter().filter(|it| it.is_known_at(code.find(place).unwrap()));
            Vec::from_iter(known.map(|it| format!("{}{}", it.name, it.kind))).join(" ")
        };
        assert_eq!(
            ["A", "B", "C"].map(known),
            ["n aint[][] x vvector<int> i", "n aint[][] x vvector<int>", "n aint[][]"]
        );
    }

    #[test]
    fn an_auto_variable_is_a_number_unless_it_is_used_as_more() {
        let code = "{ for (auto a : b) f(a); for (auto &[c, d] : e) { g(c, d[0]); } auto h = i; h.j(); }";
        assert_eq!(Vec::from_iter(declared(code).iter().map(|it| it.name)), ["a", "c"]);
    }

    #[test]
    fn in_a_script_a_variable_is_told_by_its_use() {
        let all = used("import sys\nn = len(a)\nfor i in a: b.append(c[0][1])");
        let all = Vec::from_iter(all.iter().map(|it| format!("{}{}", it.name, it.kind)));
        assert_eq!(all, ["a", "b[]", "c[][]", "i", "n"]);
    }
}
