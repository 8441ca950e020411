//! Lists the small changes that might mend a source, and makes one copy that can run with any of them.

mod idioms;
mod loops;
mod omissions;
mod operators;
mod outline;
mod schema;
mod statements;
mod switches;
mod variables;

use std::collections::HashSet;
use std::ops::Range;

use super::imports::Linking;
use super::{LanguageFamily, Source};
use crate::messages::{Message, list, message};
use crate::reason::SourceLine;
use crate::text::{on_one_line, pattern};
use outline::{BlockKind, Outline, Unit};
pub use schema::Schema;
use variables::Variable;

/// The environment variable that names the file from which the copy learns which mutant to be.
pub const SELECTOR: &str = "WALLBREAK_MUTANT";
/// A longer program takes too long to build.
const LONGEST_SOURCE: usize = 32 << 10;
/// Of a long line, this many characters are quoted on each side of a change.
const CONTEXT: usize = 36;

/// A part of the source, and what stands in its place.
type Edit = (Range<usize>, String);

#[derive(Clone, Debug)]
pub struct Mutation {
    /// In order, and apart.
    edits: Vec<Edit>,
    pub change: Change,
    pub likelihood: Likelihood,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Replaced,
    /// A part of an expression is left out.
    Omitted,
    Removed,
    /// With the next statement.
    Exchanged,
    /// To the start or the end of the block that has this `head`.
    Added {
        head: Range<usize>,
        statement: String,
        is_last: bool,
    },
    /// Past the end of that block.
    Moved {
        statement: Range<usize>,
        head: Range<usize>,
        is_out: bool,
    },
    /// The head of this compound statement is replaced, or exchanged with that of one inside it.
    Reshaped {
        statement: Range<usize>,
    },
    /// A test, only once. Each time that it could be, the copy can print the `watched` variables.
    Switched {
        watched: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    High,
    Middle,
    Low,
    Least,
}

/// What is known of a source.
struct Reading<'a> {
    text: &'a str,
    /// With the same offsets, but no comments, and only quotes in its strings.
    code: &'a str,
    family: LanguageFamily,
    outline: Outline,
    variables: Vec<Variable<'a>>,
}

pub struct Mutants<'a> {
    reading: Reading<'a>,
    /// The likeliest come first.
    pub mutations: Vec<Mutation>,
}

/// What [`Mutants::of`] reads of a source. None if it is too long, or in another language.
pub fn code_of(source: &Source) -> Option<String> {
    use LanguageFamily::*;
    let is_known = matches!(source.language.family, C | Cpp | Java | Python | Node);
    (is_known && source.text.len() <= LONGEST_SOURCE)
        .then(|| Linking::of(&source.language).masked(&source.text))
}

impl<'a> Mutants<'a> {
    pub fn of(text: &'a str, code: &'a str, family: LanguageFamily) -> Self {
        let mut reading =
            Reading { text, code, family, outline: Outline::of(code, family), variables: Vec::new() };
        reading.variables =
            if reading.is_typed() { variables::declared(code) } else { variables::used(code) };
        let mut mutations = [
            reading.switches(),
            reading.in_expressions(),
            reading.in_idioms(),
            reading.omissions(),
            reading.among_statements(),
            reading.in_loops(),
        ]
        .concat();
        mutations.sort_by_key(|mutation| mutation.likelihood);
        let mut seen = HashSet::new();
        mutations.retain(|mutation| reading.can_make(mutation) && seen.insert(mutation.edits.clone()));
        Self { reading, mutations }
    }

    /// For a right program: what it would do without some part says best what that part is for.
    pub fn omissions_first(mut self) -> Self {
        self.mutations.sort_by_key(|mutation| !mutation.is_omission());
        self
    }

    /// For a program that fails only on large inputs.
    pub fn of_long_numbers(mut self) -> Self {
        let code = self.reading.code;
        self.mutations.retain(|it| operators::long_number(code[it.edits[0].0.clone()].trim()).is_some());
        self
    }

    /// The source with these mutations, which [lie apart](Self::are_apart).
    pub fn text(&self, mutant: &[usize]) -> String {
        edited(self.reading.text, 0..self.reading.text.len(), &self.edits(mutant))
    }

    pub fn are_apart(&self, mutant: &[usize]) -> bool {
        self.edits(mutant).windows(2).all(|pair| pair[0].0.end <= pair[1].0.start)
    }

    fn edits(&self, mutant: &[usize]) -> Vec<Edit> {
        let mut edits = Vec::from_iter(mutant.iter().flat_map(|&it| &self.mutations[it].edits).cloned());
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        edits
    }

    /// What the copy reads. It ends after `fuel` steps. A switch acts at its `turn`, from 1, and at 0 only prints.
    pub fn selection(&self, schema: &Schema, mutant: &[usize], turn: usize, fuel: u64) -> String {
        let choices = mutant.iter().flat_map(|index| &schema.choices[index]);
        let rest = match self.reading.is_typed() {
            true => choices.map(|(place, form)| format!("{place} {form}\n")).collect(),
            false => self.text(mutant),
        };
        format!("{fuel} {turn}\n{rest}")
    }

    /// The code that this mutation is about.
    pub fn line(&self, index: usize) -> SourceLine {
        let Mutation { edits, change, .. } = &self.mutations[index];
        match change {
            Change::Added { head: part, .. } | Change::Moved { statement: part, .. } => self.quote(part, &[]),
            _ => self.quote(&edits[0].0, &[]),
        }
    }

    /// The test that [`Self::line`] stands under, unless it has one of its own.
    pub fn head(&self, index: usize) -> Option<SourceLine> {
        let (Reading { code, outline, .. }, line) = (&self.reading, self.line(index));
        let around = outline.blocks_around(self.mutations[index].edits[0].0.start).next_back()?;
        let is_test = pattern!(r"^(?:if|elif|while)\b").is_match(&code[around.head.clone()]);
        (is_test && !pattern!(r"\b(?:if|elif|while|for)\b").is_match(&line.text))
            .then(|| self.quote(&around.head, &[]))
    }

    /// Completes "A copy of your program …", of [`Self::line`].
    pub fn description(&self, index: usize) -> Message {
        let Mutation { edits, change, .. } = &self.mutations[index];
        let number = |range: &Range<usize>| self.quote(range, &[]).number;
        match change {
            Change::Reshaped { .. } if edits.len() > 1 => {
                message!("source-nested", inner = self.quote(&edits[1].0, &[]))
            }
            Change::Replaced | Change::Omitted | Change::Reshaped { .. } | Change::Switched { .. } => {
                let (own, others): (Vec<_>, Vec<_>) =
                    edits.iter().cloned().partition(|(range, _)| number(range) == number(&edits[0].0));
                let mut lines = Vec::from_iter(others.iter().map(|(range, _)| number(range).to_string()));
                lines.dedup();
                let changed = self.quote(&(own[0].0.start..own[own.len() - 1].0.end), &own).text;
                message!("source-replaced", changed, count = lines.len(), lines = list(&lines, usize::MAX))
            }
            Change::Removed => {
                message!("source-removed", statement = on_one_line(&self.reading.text[edits[0].0.clone()]))
            }
            Change::Exchanged => message!("source-exchanged", next = self.quote(&edits[1].0, &[])),
            Change::Added { statement, is_last, .. } => {
                message!("source-added", statement = statement.replace("__builtin_", ""), is_last = *is_last)
            }
            Change::Moved { head, is_out, .. } => {
                message!("source-moved", head = self.quote(head, &[]), is_out = *is_out)
            }
        }
    }

    /// The first line of `part` and what is near it, after `edits`.
    fn quote(&self, part: &Range<usize>, edits: &[Edit]) -> SourceLine {
        let Reading { text, code, .. } = self.reading;
        let line_start = text[..part.start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[part.start..].find('\n').map_or(text.len(), |at| part.start + at);
        let line_end = if edits.is_empty() { line_end } else { line_end.max(part.end) };
        // A comment at the end of the line says nothing new.
        let line_end = (line_start + code[line_start..line_end].trim_end().len()).max(part.end.min(line_end));
        let context =
            if text[line_start..line_end].trim().len() <= 3 * CONTEXT { usize::MAX } else { CONTEXT };
        let length =
            |side: &mut dyn Iterator<Item = char>| side.take(context).map(char::len_utf8).sum::<usize>();
        let start = part.start - length(&mut text[line_start..part.start].chars().rev());
        let end = part.end.min(line_end) + length(&mut text[part.end.min(line_end)..line_end].chars());
        let [open, close] = [line_start..start, end..line_end.max(part.end)]
            .map(|cut| if text[cut].trim().is_empty() { "" } else { "…" });
        SourceLine {
            number: text[..part.start].matches('\n').count() + 1,
            text: format!("{open}{}{close}", on_one_line(&edited(text, start..end, edits))),
        }
    }
}

impl Mutation {
    pub fn is_switch(&self) -> bool {
        matches!(self.change, Change::Switched { .. })
    }

    pub fn is_omission(&self) -> bool {
        matches!(self.change, Change::Omitted | Change::Removed)
    }

    fn replacing(range: Range<usize>, new: &str, likelihood: Likelihood) -> Self {
        Self { edits: vec![(range, new.into())], change: Change::Replaced, likelihood }
    }
}

impl Reading<'_> {
    fn is_typed(&self) -> bool {
        !matches!(self.family, LanguageFamily::Python | LanguageFamily::Node)
    }

    fn unit_at(&self, at: usize) -> Option<&Unit> {
        let units = &self.outline.units;
        units.get(units.partition_point(|unit| unit.range.end <= at)).filter(|unit| unit.range.start <= at)
    }

    /// A script is changed as text. Elsewhere only units can be, and compound statements as a whole.
    fn can_make(&self, mutation: &Mutation) -> bool {
        let is_in_unit =
            |range: &Range<usize>| self.unit_at(range.start).is_some_and(|it| range.end <= it.range.end);
        !self.is_typed()
            || matches!(mutation.change, Change::Reshaped { .. })
            || mutation.edits.iter().all(|(range, _)| range.is_empty() || is_in_unit(range))
    }

    fn exchange(&self, first: &Range<usize>, second: &Range<usize>) -> Vec<Edit> {
        [(first, second), (second, first)].map(|(at, new)| (at.clone(), self.text[new.clone()].into())).into()
    }

    fn is_under_loop(&self, at: usize) -> bool {
        self.outline.blocks_around(at).any(|block| block.kind == BlockKind::Loop)
    }

    /// Or in a function, which may be called from one.
    fn is_in_loop(&self, at: usize) -> bool {
        self.outline.blocks_around(at).any(|block| match block.kind {
            BlockKind::Function => !self.code[block.head.clone()].contains("main"),
            kind => kind == BlockKind::Loop,
        })
    }

    /// Whether the unit here, or else the line, reads input.
    fn is_reading(&self, at: usize) -> bool {
        let line = self.code[..at].rfind('\n').unwrap_or(0)
            ..self.code[at..].find('\n').map_or(self.code.len(), |end| at + end);
        self.reads(self.unit_at(at).map_or(&line, |unit| &unit.range))
    }

    fn reads(&self, part: &Range<usize>) -> bool {
        pattern!(r"\b(?:cin|scanf|getline|input\(|read[lLF]|next[A-Z]\w*\(|next\(|require|new Scanner|new Buffered)").is_match(&self.code[part.clone()])
    }
}

/// This part of `text`, after `edits`.
fn edited(text: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let (mut copy, mut copied) = (String::new(), part.start);
    for (range, new) in edits {
        copy.extend([&text[copied..range.start], new]);
        copied = range.end;
    }
    copy + &text[copied..part.end]
}

#[cfg(test)]
mod tests;
