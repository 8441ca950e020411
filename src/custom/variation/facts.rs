//! What is true of an input and its answer, in the problem's own names.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;

use super::grids::Grid;
use crate::constraints::{InputGraph, Values, Variable, VariableContents};
use crate::judge::case::CaseData;
use crate::messages::{Message, message};
use crate::text::{is_invisible, tokens};

/// Of two facts that fit equally, the one that sorts first is said.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    kind: Kind,
    /// The variable, and a second variable or a value.
    name: String,
    other: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    /// Equal to a bound, or to 0, 1 or 2.
    IsEdge,
    AllLeast,
    Is,
    Differs,
    Exceeds,
    AtMost,
    Negative,
    Even,
    Odd,
    MultipleOf,
    NoMultipleOf,
    Prime,
    Square,
    PowerOfTwo,
    Disconnected,
    Loop,
    ParallelEdges,
    Cycle,
    Isolated,
    AllNegative,
    NonePositive,
    AllEqual,
    TwoEqual,
    NeighboursEqual,
    TiedLargest,
    SomeNegative,
    Contains,
    Lacks,
    FirstIs,
    LastIs,
    AllExceed,
    SomeExceeds,
    SumAtMost,
    SomeLong,
    SharedValue,
    BelowAll,
    AboveAll,
    Ascending,
    Descending,
    LargestLast,
    LargestFirst,
    SmallestLast,
    SmallestFirst,
    SomePairEqual,
    SomePairExceeds,
    OneLetter,
    SomeShort,
    RepeatedLetter,
    DoubledLetter,
    Palindrome,
    OddLength,
    EvenLength,
    StartsWith,
    EndsWith,
    HasLetter,
    LacksLetter,
    SeveralCells,
    CellsTouch,
    SeveralRegions,
    OnBorder,
    Enclosed,
    HasLine,
    HasUpperCase,
    AnswerIs,
    AnswerEquals,
    AnswerNegative,
    AnswerWide,
}

impl Fact {
    pub fn message(&self) -> Message {
        message!("input-fact", kind = <&str>::from(self.kind), name = &self.name, other = &self.other)
    }

    /// What is said of an input of which it is false, where that is worth saying.
    pub fn opposite(&self) -> Option<Self> {
        let kind = match self.kind {
            Kind::Contains => Kind::Lacks,
            Kind::HasLetter => Kind::LacksLetter,
            _ => return None,
        };
        Some(Self { kind, ..self.clone() })
    }

    /// Whether it compares one of `variables` with another.
    pub fn compares(&self, variables: &[Variable<'_>]) -> bool {
        self.kind < Kind::OneLetter && variables.iter().any(|variable| variable.name == self.other)
    }

    pub fn is_of_answer(&self) -> bool {
        self.kind >= Kind::AnswerIs
    }

    /// Whether there may be only a few inputs of which it is true.
    pub fn is_corner(&self) -> bool {
        self.kind <= Kind::AllLeast
    }
}

#[derive(Default)]
struct Facts(BTreeSet<Fact>);

/// Without `values`, only what the text and the answer show.
pub fn of(values: Option<&Values<'_>>, case: &CaseData) -> BTreeSet<Fact> {
    let mut facts = Facts::default();
    for line in case.input.bytes.split(|&byte| byte == b'\n').skip(1) {
        let first = tokens(line).next().unwrap_or_default();
        let is_command =
            (1..=16).contains(&first.len()) && first.iter().all(|c| c.is_ascii_alphabetic() || *c == b'_');
        facts.add(is_command, Kind::HasLine, "", String::from_utf8_lossy(first));
    }
    if case.is_answered() {
        facts.of_answer(&case.expected);
    }
    if let Some(values) = values {
        of_values(&mut facts, values, case);
    }
    facts.0
}

/// Without the number of tests if that is 1, since it says nothing of the one.
pub fn of_one_test<'a>(values: &'a Values<'_>) -> Vec<Variable<'a>> {
    values.variables().split_off((values.tests() == Some(1)).into())
}

fn of_values(facts: &mut Facts, values: &Values<'_>, case: &CaseData) {
    let variables = of_one_test(values);
    let singles = Vec::from_iter(variables.iter().filter_map(|variable| Some((variable, single(variable)?))));
    for &(variable, value) in &singles {
        facts.of_number(variable, value);
        for &(other, than) in singles.iter().filter(|(other, _)| other.name != variable.name) {
            let is_first = variable.name < other.name;
            facts.add(is_first && value == than, Kind::Is, variable.name, other.name);
            facts.add(
                is_first && value != than && variable.is_size,
                Kind::Differs,
                variable.name,
                other.name,
            );
            facts.add(value > than, Kind::Exceeds, variable.name, other.name);
            if than > 0 && value > 0 && !other.is_size {
                let kind = if value % than == 0 { Kind::MultipleOf } else { Kind::NoMultipleOf };
                facts.add(true, kind, variable.name, other.name);
            }
        }
    }
    // Beside a list or a graph, these hold of small numbers by accident.
    if singles.len() < variables.len() {
        facts.0.retain(|fact| ![Kind::Prime, Kind::Square, Kind::NoMultipleOf].contains(&fact.kind));
    }
    let is_least = singles.iter().all(|(variable, value)| *value == variable.bounds.0);
    let names = Vec::from_iter(singles.iter().map(|(variable, _)| variable.name));
    facts.add(is_least && names.len() > 1, Kind::AllLeast, &names.join(", "), "");
    for variable in &variables {
        // What is said of a variable's values must be so of all of them in a test, and not of one row.
        let whole = 0..variable.groups.last().map_or(0, |group| group.end);
        let is_by_test = values.tests() == Some(variable.groups.len());
        for group in
            if is_by_test { &variable.groups[..] } else { std::slice::from_ref(&whole) }.iter().cloned()
        {
            match &variable.contents {
                VariableContents::Integers(all) if !variable.once => {
                    facts.of_list(variable, &all[group], &singles)
                }
                VariableContents::Words(all) => facts.of_words(variable, &all[group]),
                _ => {}
            }
        }
        for other in variables.iter().filter(|other| other.name != variable.name && !other.once) {
            facts.of_pairs(variable, other);
            facts.of_two_lists(variable, other);
        }
        if let Some(grid) = Grid::new(variable).filter(|_| values.tests().is_none_or(|tests| tests == 1)) {
            facts.of_grid(variable.name, &grid);
        }
    }
    for graph in values.graphs().iter().filter(|graph| graph.is_declared || !graph.is_ordered) {
        facts.of_graph(graph);
    }
    for (variable, value) in singles {
        let is_answer = case.is_answered() && case.expected.trim_ascii() == value.to_string().as_bytes();
        facts.add(is_answer, Kind::AnswerEquals, variable.name, "");
    }
}

/// The value of an integer that occurs once.
pub fn single(variable: &Variable<'_>) -> Option<i64> {
    match variable.contents {
        VariableContents::Integers(&[value]) if variable.once && variable.bounds.0 < variable.bounds.1 => {
            Some(value)
        }
        _ => None,
    }
}

fn has_repeat<T: Eq + Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    !items.all(|item| seen.insert(item))
}

impl Facts {
    fn add(&mut self, holds: bool, kind: Kind, name: &str, other: impl ToString) {
        if holds {
            self.0.insert(Fact { kind, name: name.into(), other: other.to_string() });
        }
    }

    fn of_number(&mut self, &Variable { name, bounds: (low, high), .. }: &Variable<'_>, value: i64) {
        let is_edge = [low, high, 0, 1, 2].contains(&value);
        self.add(true, if is_edge { Kind::IsEdge } else { Kind::Is }, name, value);
        for most in low.max(0).saturating_add(1)..low.max(0).saturating_add(3).min(high) {
            self.add(value <= most && low >= 0, Kind::AtMost, name, most);
        }
        self.add(value < 0, Kind::Negative, name, "");
        if high.abs_diff(low) < 8 {
            return;
        }
        self.add(true, if value % 2 == 0 { Kind::Even } else { Kind::Odd }, name, "");
        for factor in [3, 4, 5, 10, 100] {
            self.add(value % factor == 0, Kind::MultipleOf, name, factor);
        }
        if (2..1 << 32).contains(&value) {
            self.add((2..=value.isqrt()).all(|factor| value % factor != 0), Kind::Prime, name, "");
        }
        self.add(value > 0 && value.isqrt().pow(2) == value, Kind::Square, name, "");
        self.add(value > 0 && value.count_ones() == 1, Kind::PowerOfTwo, name, "");
    }

    fn of_list(&mut self, variable: &Variable<'_>, list: &[i64], singles: &[(&Variable<'_>, i64)]) {
        let (Some(&least), Some(&most)) = (list.iter().min(), list.iter().max()) else { return };
        let (name, (low, high)) = (variable.name, variable.bounds);
        self.add(most < 0, Kind::AllNegative, name, "");
        self.add(most <= 0 && low < 0, Kind::NonePositive, name, "");
        self.add(least < 0, Kind::SomeNegative, name, "");
        self.add(most >= 10 && variable.position_in.is_none(), Kind::SomeLong, name, "");
        // In a narrow range, each value stands for a kind of thing.
        let kinds = if high.abs_diff(low) < 10 { low..=high } else { low..=low };
        for edge in kinds.chain([high, 0, 1]) {
            self.add(list.contains(&edge), Kind::Contains, name, edge);
            self.add(list[0] == edge, Kind::FirstIs, name, edge);
            self.add(list.last() == Some(&edge), Kind::LastIs, name, edge);
        }
        for (single, value) in singles {
            self.add(list.contains(value), Kind::Contains, name, single.name);
            if !single.is_size && variable.position_in.is_none() {
                let sum: i128 = list.iter().map(|&value| i128::from(value)).sum();
                self.add(least > *value, Kind::AllExceed, name, single.name);
                self.add(most > *value, Kind::SomeExceeds, name, single.name);
                self.add(sum <= i128::from(*value), Kind::SumAtMost, name, single.name);
            }
        }
        self.add(least == most, Kind::AllEqual, name, "");
        self.add(has_repeat(list.iter()), Kind::TwoEqual, name, "");
        self.add(list.windows(2).any(|pair| pair[0] == pair[1]), Kind::NeighboursEqual, name, "");
        if variable.position_in.is_some() {
            return;
        }
        self.add(list.iter().filter(|&&value| value == most).count() > 1, Kind::TiedLargest, name, "");
        self.add(list.is_sorted(), Kind::Ascending, name, "");
        self.add(list.iter().rev().is_sorted(), Kind::Descending, name, "");
        self.add(list.last() == Some(&most), Kind::LargestLast, name, "");
        self.add(list[0] == most, Kind::LargestFirst, name, "");
        self.add(list.last() == Some(&least), Kind::SmallestLast, name, "");
        self.add(list[0] == least, Kind::SmallestFirst, name, "");
    }

    /// Of two numbers in the same records.
    fn of_pairs(&mut self, first: &Variable<'_>, second: &Variable<'_>) {
        if let (VariableContents::Integers(a), VariableContents::Integers(b)) =
            (&first.contents, &second.contents)
            && first.record == second.record
            && first.bounds.1 == second.bounds.1
        {
            let mut pairs = a.iter().zip(*b);
            let has_tie = first.name < second.name && pairs.clone().any(|(a, b)| a == b);
            self.add(has_tie, Kind::SomePairEqual, first.name, second.name);
            self.add(pairs.any(|(a, b)| a > b), Kind::SomePairExceeds, first.name, second.name);
        }
    }

    /// Of two lists that stand apart, as weights and capacities do.
    fn of_two_lists(&mut self, first: &Variable<'_>, second: &Variable<'_>) {
        if let (VariableContents::Integers(a @ [_, ..]), VariableContents::Integers(b @ [_, ..])) =
            (&first.contents, &second.contents)
            && first.record != second.record
            && !(first.once || first.is_size || second.is_size)
            && first.position_in == second.position_in
        {
            let (name, other) = (first.name, second.name);
            self.add(name < other && a.iter().any(|value| b.contains(value)), Kind::SharedValue, name, other);
            if first.position_in.is_none() {
                self.add(a.iter().min() < b.iter().min(), Kind::BelowAll, name, other);
                self.add(a.iter().max() > b.iter().max(), Kind::AboveAll, name, other);
            }
        }
    }

    fn of_grid(&mut self, name: &str, grid: &Grid) {
        for (kind, shown) in grid.kinds() {
            let regions = grid.regions(kind);
            let cells: usize = regions.iter().map(|region| region.cells).sum();
            self.add(cells > 1, Kind::SeveralCells, name, &shown);
            self.add(cells > regions.len(), Kind::CellsTouch, name, &shown);
            self.add(regions.len() > 1, Kind::SeveralRegions, name, &shown);
            self.add(regions.iter().any(|region| region.is_on_border), Kind::OnBorder, name, &shown);
            self.add(regions.iter().any(|region| !region.is_on_border), Kind::Enclosed, name, &shown);
        }
    }

    fn of_words(&mut self, variable: &Variable<'_>, words: &[&[u8]]) {
        let name = variable.name;
        self.add(has_repeat(words.iter()), Kind::TwoEqual, name, "");
        for &letter in words.iter().copied().flatten().filter(|letter| letter.is_ascii_graphic()) {
            self.add(true, Kind::HasLetter, name, letter as char);
            self.add(letter.is_ascii_uppercase(), Kind::HasUpperCase, name, "");
        }
        self.add(!variable.once && words.iter().any(|word| word.len() == 1), Kind::SomeShort, name, "");
        let (&[word], true) = (words, variable.once) else { return };
        let (Some(&first), Some(&last)) = (word.first(), word.last()) else { return };
        self.add(word.len() == 1, Kind::IsEdge, &format!("len({name})"), 1);
        self.add(word.iter().all(|&letter| letter == first), Kind::OneLetter, name, "");
        self.add(has_repeat(word.iter()), Kind::RepeatedLetter, name, "");
        self.add(word.windows(2).any(|pair| pair[0] == pair[1]), Kind::DoubledLetter, name, "");
        self.add(word.iter().eq(word.iter().rev()), Kind::Palindrome, name, "");
        self.add(true, if word.len() % 2 == 0 { Kind::EvenLength } else { Kind::OddLength }, name, "");
        self.add(first.is_ascii_graphic(), Kind::StartsWith, name, first as char);
        self.add(last.is_ascii_graphic(), Kind::EndsWith, name, last as char);
    }

    fn of_graph(&mut self, &InputGraph { names: [from, to], vertices, ref edges, .. }: &InputGraph<'_>) {
        // Each vertex that has an edge, in the group of those that it is joined to.
        let (mut groups, mut has_cycle) = (Vec::<HashSet<usize>>::new(), false);
        for &(a, b) in edges {
            has_cycle |= a == b || groups.iter().any(|group| group.contains(&a) && group.contains(&b));
            let joined = groups.extract_if(.., |group| group.contains(&a) || group.contains(&b));
            let joined = joined.flatten().chain([a, b]).collect();
            groups.push(joined);
        }
        let has_isolated = groups.iter().map(HashSet::len).sum::<usize>() < vertices;
        self.add(vertices > 1 && (has_isolated || groups.len() > 1), Kind::Disconnected, from, to);
        self.add(has_isolated, Kind::Isolated, from, to);
        self.add(has_cycle, Kind::Cycle, from, to);
        self.add(edges.iter().any(|(a, b)| a == b), Kind::Loop, from, to);
        self.add(has_repeat(edges.iter().map(|(a, b)| (a.min(b), a.max(b)))), Kind::ParallelEdges, from, to);
    }

    fn of_answer(&mut self, answer: &[u8]) {
        let numbers = || tokens(answer).filter_map(|token| str::from_utf8(token).ok()?.parse::<i128>().ok());
        self.add(numbers().any(|number| number.unsigned_abs() >= 1 << 31), Kind::AnswerWide, "", "");
        let text = String::from_utf8_lossy(answer.trim_ascii());
        let is_short_line = text.len() <= 24 && !text.contains(|c: char| c.is_control() || is_invisible(c));
        self.add(is_short_line && !text.is_empty(), Kind::AnswerIs, "", &text);
        self.add(text.parse().is_ok_and(|number: i64| number < 0), Kind::AnswerNegative, "", "");
    }
}
