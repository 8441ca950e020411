//! Slips among statements: one too many, one in the wrong place, or one that is missing.

use std::ops::Range;

use super::outline::{Block, BlockKind};
use super::variables::Variable;
use super::{Change, Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::program::brackets::outside_brackets;
use crate::text::pattern;

/// What takes back a step of a search.
const INVERSES: [(&str, &str); 6] =
    [("= true", "= false"), ("= True", "= False"), ("= 1", "= 0"), ("++", "--"), ("+=", "-="), ("-=", "+=")];

impl Reading<'_> {
    pub fn among_statements(&self) -> Vec<Mutation> {
        let mut all = Vec::new();
        let statements = Vec::from_iter(self.outline.statements_in(&(0..self.code.len())));
        for (index, &statement) in statements.iter().enumerate() {
            if !self.is_optional(statement) {
                continue;
            }
            let edits = vec![self.removal(statement)];
            all.push(Mutation { edits, change: Change::Removed, likelihood: Likelihood::High });
            let is_next = |next: &&&Range<usize>| self.code[statement.end..next.start].trim().is_empty();
            if let Some(&next) = statements.get(index + 1).filter(is_next).filter(|it| self.is_optional(it)) {
                let edits = self.exchange(statement, next);
                all.push(Mutation { edits, change: Change::Exchanged, likelihood: Likelihood::Low });
            }
        }
        for block in &self.outline.blocks {
            self.for_block(block, &mut all);
        }
        all
    }

    /// Whether the source is still sure to build, and to read its input, without this statement.
    fn is_optional(&self, statement: &Range<usize>) -> bool {
        let code = &self.code[statement.clone()];
        !code.starts_with("return")
            && !self.is_reading(statement.start)
            && !pattern!(r"\b(?:tie|sync_with_stdio)\b").is_match(code)
    }

    fn removal(&self, statement: &Range<usize>) -> (Range<usize>, String) {
        (statement.clone(), if self.family == LanguageFamily::Python { "pass" } else { ";" }.into())
    }

    fn for_block(&self, block: &Block, all: &mut Vec<Mutation>) {
        let Block { kind, head, body, after, indents: [inner, outer] } = block;
        let put = |at: usize, indent: &str, statement: &str| {
            let statement = statement.trim_end_matches(';');
            let (before, after) = match self.family {
                LanguageFamily::Python => ("", ""),
                LanguageFamily::Node => (";", ";"),
                _ => ("", ";"),
            };
            (at..at, format!("{before}{indent}{statement}{after}"))
        };
        let mut add = |at: usize, statement: &str| {
            // A missing reset is among the commonest slips.
            let likelihood = if at == body.start { Likelihood::High } else { Likelihood::Middle };
            let change =
                Change::Added { head: head.clone(), statement: statement.into(), is_last: at == body.end };
            all.push(Mutation { edits: vec![put(at, inner, statement)], change, likelihood });
        };
        let is_own = |range: &&Range<usize>| {
            self.outline.blocks_around(range.start).next_back().is_some_and(|it| it.body == *body)
        };
        let last = self.outline.statements_in(body).next_back().filter(is_own);
        let last = last.filter(|last| self.code[last.end..body.end].trim().is_empty());
        let jumps = pattern!(r"^(?:return|break|continue)\b");
        let can_end = last.is_none_or(|last| !jumps.is_match(&self.code[last.clone()]));
        let is_in_loop = self.is_under_loop(head.start);
        if can_end && *kind == BlockKind::Branch && is_in_loop {
            ["break", "continue"].iter().for_each(|jump| add(body.end, jump));
        }
        if can_end && *kind == BlockKind::Branch {
            self.way_out(head.start).into_iter().for_each(|it| add(body.end, it));
        }
        if can_end && *kind == BlockKind::Loop {
            add(body.end, "break");
        }
        if can_end && self.calls_own_function(body) {
            self.outline
                .statements_in(body)
                .filter_map(|it| self.inverse(it))
                .for_each(|it| add(body.end, &it));
        }
        if *kind == BlockKind::Loop && self.outline.blocks_around(head.start).count() <= 3 {
            self.variables.iter().filter_map(|it| self.reset(it, block)).for_each(|it| add(body.start, &it));
        }
        let Some(after) = *after else { return };
        let mut moved = |statement: &Range<usize>, at, indent: &str, is_out| {
            let mut edits = vec![self.removal(statement), put(at, indent, &self.text[statement.clone()])];
            edits.sort_by_key(|(range, _)| (range.start, range.end));
            let change = Change::Moved { statement: statement.clone(), head: head.clone(), is_out };
            all.push(Mutation { edits, change, likelihood: Likelihood::Middle });
        };
        let is_movable =
            |it: &&Range<usize>| self.is_optional(it) && !jumps.is_match(&self.code[(*it).clone()]);
        // A jump may have been meant for the loop around this one.
        let is_early = |it: &&Range<usize>| *kind == BlockKind::Loop && is_in_loop && self.is_optional(it);
        if let Some(last) = last.filter(|it| is_movable(it) || is_early(it)) {
            moved(last, after, outer, true);
        }
        let rest = after..self.code.len();
        let next = self.outline.statements_in(&rest).next().filter(is_movable);
        if let Some(next) = next.filter(|next| can_end && self.code[after..next.start].trim().is_empty()) {
            moved(next, body.end, inner, false);
        }
    }

    /// What leaves the function here, where that takes no value of any meaning.
    fn way_out(&self, at: usize) -> Option<&'static str> {
        let function = self.outline.blocks_around(at).rfind(|block| block.kind == BlockKind::Function);
        match function.map(|block| &self.code[block.head.clone()]) {
            None => (self.family == LanguageFamily::Python).then_some("exit()"),
            Some(head) if !self.is_typed() || head.contains("void") => Some("return"),
            Some(head) => head.contains("main").then_some("return 0"),
        }
    }

    fn calls_own_function(&self, part: &Range<usize>) -> bool {
        let functions = self.outline.blocks.iter().filter(|block| block.kind == BlockKind::Function);
        let name = pattern!(r"(\w+)\s*(?:= *)?\(");
        let mut names = functions.filter_map(|block| name.captures(&self.code[block.head.clone()]));
        names.any(|name| self.code[part.clone()].contains(&format!("{}(", &name[1])))
    }

    fn inverse(&self, statement: &Range<usize>) -> Option<String> {
        let text = self.text[statement.clone()].trim_end_matches(';');
        if let Some(call) = pattern!(r"^(\w+)\.(append|push_back|push)\(").captures(text) {
            return Some(format!(
                "{}.{}()",
                &call[1],
                if &call[2] == "push_back" { "pop_back" } else { "pop" }
            ));
        }
        let text = pattern!(r"([\w\]]) *= *").replace(text, "$1 = ");
        let is_so =
            |(step, _): &(&str, &str)| text.ends_with(step) || step.ends_with('=') && text.contains(step);
        INVERSES.into_iter().find(is_so).map(|(step, inverse)| text.replacen(step, inverse, 1))
    }

    /// What gives a variable its first value again, if the loop may change it.
    fn reset(&self, variable: &Variable<'_>, block: &Block) -> Option<String> {
        let Variable { name, kind, .. } = variable;
        let words = |part: Range<usize>| {
            let words =
                pattern!(r"\w+").find_iter(&self.code[part.clone()]).filter(|it| it.as_str() == *name);
            words.map(move |word| part.start + word.end())
        };
        let is_in_head = words(block.head.clone()).next().is_some();
        let is_used = words(block.body.clone()).next().is_some() || self.calls_own_function(&block.body);
        if is_in_head || !is_used || self.is_typed() && !variable.is_known_at(block.head.start) {
            return None;
        }
        let first = words(0..block.head.start).filter(|&end| end > variable.start);
        let first =
            first.filter_map(|end| Some(end + pattern!(r"^ *= *[^={ ]").find(&self.code[end..])?.end() - 1));
        if let Some(start) = first.last().filter(|&start| self.code.is_char_boundary(start)) {
            let end = outside_brackets(self.code, start, |rest| rest.starts_with([',', ';', '\n']))?;
            let is_once = self.is_reading(start) || self.is_in_head(start);
            return (!is_once).then(|| {
                format!(
                    "{name} = {}",
                    self.text[start..start + self.code[start..end].trim_end().len()].trim()
                )
            });
        }
        Some(match (self.family, kind.strip_suffix("[]")) {
            _ if !self.is_typed() => return None,
            _ if variable.is_number() => format!("{name} = 0"),
            (LanguageFamily::Java, _) => return None,
            (_, Some(kind)) if kind.ends_with('>') => format!("for (auto &each : {name}) each = {{}}"),
            (_, Some(kind)) if !kind.contains('>') && !kind.starts_with("string") => {
                format!("__builtin_memset({name}, 0, sizeof {name})")
            }
            (_, Some(_)) => return None,
            (_, None) => format!("{name} = {{}}"),
        })
    }

    fn is_in_head(&self, at: usize) -> bool {
        self.outline.blocks.iter().any(|block| block.head.contains(&at))
    }
}
