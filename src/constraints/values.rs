//! An input in the problem's own names.

use std::ops::Range;

use super::change::{self, InputChange};
use super::edits::{self, InputEdit};
use super::outline::InputOutline;
use super::read::{GraphPlace, read};
use super::store::{Marker, Store, number_text};
use super::syntax::{Declaration, Domain, Id, Syntax};
use crate::text::shorten;

/// An input that meets its constraints.
#[derive(Clone, Debug)]
pub struct Values<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) store: Store,
    pub(super) graphs: Vec<GraphPlace>,
}

/// Every value that one name has in an input.
#[derive(Clone, Debug)]
pub struct Variable<'a> {
    /// Two alternatives may each have a variable of the same name. The number of records before a sentinel or the
    /// end is named as `count(x)`, by the first variable in them.
    pub name: &'a str,
    /// It is outside every repeat, or only inside the tests of an input that has one test.
    pub once: bool,
    /// It counts something, or bounds repeated values. For a word: its length varies.
    pub is_size: bool,
    /// The size that it is a position in, as `n` is for `u=1..n`.
    pub position_in: Option<&'a str>,
    /// The widest that the constraints allow. For a word they bound its length.
    pub bounds: (i64, i64),
    pub contents: VariableContents<'a>,
    /// Its values, cut into one range for each array or run of records. A grid has one for each row.
    pub groups: Vec<Range<usize>>,
    /// Set where its values form a table: words whose length is fixed, or lines that each hold a list.
    pub row_length: Option<usize>,
    /// Variables with the same number stand in the same records, so their values pair up.
    pub record: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum VariableContents<'a> {
    Integers(&'a [i64]),
    Decimals(Vec<f64>),
    /// Also integers past 64 bits.
    Words(Vec<&'a [u8]>),
}

/// Pairs of positions in the same size. Unless `is_declared`, they may as well be ranges or queries.
#[derive(Clone, Debug)]
pub struct InputGraph<'a> {
    pub names: [&'a str; 2],
    pub vertices: usize,
    /// With vertices numbered from 0.
    pub edges: Vec<(usize, usize)>,
    /// The constraints call it simple, connected, a tree, a forest or a dag.
    pub is_declared: bool,
    /// The constraints put the two ends in order, as in `l=1..n r=l..n`.
    pub is_ordered: bool,
}

impl Values<'_> {
    /// In the order of the constraints, which is the same for every input.
    pub fn variables(&self) -> Vec<Variable<'_>> {
        let named = self.syntax.declarations.iter().zip(self.groups()).enumerate();
        let is_one_test = self.tests() == Some(1);
        let variable = |(id, (declaration, groups)): (Id, (&'_ Declaration, Vec<Range<usize>>))| {
            let (declaration, series, derived) =
                (&self.syntax.declarations[id], &self.store.series[id], &declaration.derived);
            let unit = 10_i64.pow(declaration.decimals());
            let contents = match unit {
                _ if series.is_words => {
                    VariableContents::Words((0..series.numbers.len()).map(|at| series.word(at)).collect())
                }
                1 => VariableContents::Integers(&series.numbers),
                _ => VariableContents::Decimals(
                    series.numbers.iter().map(|&x| x as f64 / unit as f64).collect(),
                ),
            };
            let row_length = match declaration.path[..] {
                [.., rows]
                    if series.is_words
                        && declaration.low == declaration.high
                        && self.syntax.tests != Some(rows) =>
                {
                    series.last_word().map(<[u8]>::len)
                }
                [.., rows, row] if self.syntax.repeats[row].inline && self.syntax.tests != Some(rows) => {
                    let varies = |id: Id| self.syntax.declarations[id].path.contains(&rows);
                    let is_fixed = !self.syntax.repeats[row].count.variables().into_iter().any(varies);
                    groups.first().filter(|_| is_fixed && !series.is_words).map(Range::len)
                }
                _ => None,
            };
            Variable {
                row_length,
                name: &declaration.name,
                once: series.numbers.len() == 1 && declaration.path.len() <= usize::from(is_one_test),
                is_size: declaration.is_size(),
                position_in: derived.position_in.map(|size| self.syntax.declarations[size].name.as_str()),
                bounds: (derived.extent.0 / unit, derived.extent.1 / unit),
                contents,
                groups,
                record: declaration.path.last().map(|repeat| repeat << 16 | declaration.branch),
            }
        };
        named.filter(|(_, (declaration, _))| declaration.is_named()).map(variable).collect()
    }

    fn groups(&self) -> Vec<Vec<Range<usize>>> {
        let mut groups = vec![Vec::<Range<usize>>::new(); self.store.series.len()];
        // A run of records is known by where it opens.
        let (mut open, mut last_run) = (Vec::new(), vec![None; groups.len()]);
        for (at, marker) in self.store.markers.iter().enumerate() {
            match *marker {
                Marker::Open(_) => open.push(at),
                Marker::Close => _ = open.pop(),
                Marker::Value(id) => {
                    let (id, run) = (usize::from(id), open.last().copied());
                    let end = groups[id].last().map_or(0, |group| group.end);
                    match groups[id].last_mut() {
                        Some(group) if last_run[id] == run => group.end += 1,
                        _ => groups[id].push(end..end + 1),
                    }
                    last_run[id] = run;
                }
                _ => {}
            }
        }
        groups
    }

    /// The highest value of a size or another integer, by a name that [`super::Constraints::sizes`] or a pin uses.
    pub fn size(&self, name: &str) -> Option<i64> {
        let named = self
            .syntax
            .declarations
            .iter()
            .enumerate()
            .filter(|(_, declaration)| declaration.size_name() == name);
        named.filter_map(|(id, _)| self.store.highest(id)).max()
    }

    /// One for each list of edges, in each test.
    pub fn graphs(&self) -> Vec<InputGraph<'_>> {
        let graph = |place: &GraphPlace| {
            let (low, high) = place.vertices;
            let [from, to] = place.ends.map(|end| &self.store.series[end].numbers[place.edges.clone()]);
            let lists = self.syntax.repeats.iter().filter_map(|repeat| repeat.graph.as_ref());
            let mut list = lists.filter(|list| list.ends == place.ends);
            InputGraph {
                names: place.ends.map(|end| self.syntax.declarations[end].name.as_str()),
                vertices: high.saturating_sub(low).saturating_add(1).max(0) as usize,
                edges: from
                    .iter()
                    .zip(to)
                    .map(|(a, b)| (a.abs_diff(low) as usize, b.abs_diff(low) as usize))
                    .collect(),
                is_declared: list.clone().any(|list| list.is_declared()),
                is_ordered: list.any(|list| list.lower.is_some()),
            }
        };
        self.graphs.iter().map(graph).collect()
    }

    /// For each line of the input, the names on it, each once. A keyword is left out, and a fixed number is `_`.
    pub fn line_names(&self) -> Vec<Vec<&str>> {
        let (mut lines, mut names) = (Vec::new(), Vec::new());
        for marker in &self.store.markers {
            match *marker {
                Marker::LineEnd if names.iter().all(|name| *name == "_") => {
                    names.clear();
                    lines.push(Vec::new());
                }
                Marker::LineEnd => lines.push(std::mem::take(&mut names)),
                Marker::Value(id) => {
                    let declaration = &self.syntax.declarations[usize::from(id)];
                    let name = match &declaration.domain {
                        Domain::Keyword(word) => word.parse::<f64>().is_ok().then_some("_"),
                        _ => declaration.is_named().then_some(declaration.name.as_str()),
                    };
                    if let Some(name) = name.filter(|name| declaration.written && !names.contains(name)) {
                        names.push(name);
                    }
                }
                _ => {}
            }
        }
        lines
    }

    /// Such as `n = 5, m = 3`: the first few sizes that occur once, or else the numbers that do. It may be empty.
    pub fn label(&self) -> String {
        let is_one_test = self.tests() == Some(1);
        let single = self.syntax.declarations.iter().enumerate().filter(|(id, declaration)| {
            declaration.is_named()
                && self.store.series[*id].numbers.len() == 1
                && declaration.path.len() <= usize::from(is_one_test)
                && (declaration.is_size() || !declaration.is_word())
        });
        let has_size = single.clone().any(|(_, declaration)| declaration.is_size());
        let shown = single.filter(|(_, declaration)| declaration.is_size() == has_size).take(4);
        let part = |(id, declaration): (Id, &Declaration)| {
            let value = number_text(self.store.highest(id).unwrap_or(0), declaration.decimals());
            format!("{} = {value}", shorten(&declaration.size_name(), 24))
        };
        shown.map(part).collect::<Vec<_>>().join(", ")
    }

    /// How many tests it holds, if it is made of separate tests.
    pub fn tests(&self) -> Option<usize> {
        Some(*self.store.series[self.syntax.test_count()?].numbers.first()? as usize)
    }

    /// None if `change` leaves the input as it is, or breaks the constraints.
    pub fn changed(&self, change: &InputChange) -> Option<Vec<u8>> {
        let input = change::apply(self.syntax, InputOutline::new(self.syntax, &self.store), change)?;
        (input != self.store.render(self.syntax) && read(self.syntax, &input).is_ok()).then_some(input)
    }

    /// The valid inputs with one item less, with two neighbours exchanged, and with one value a step away.
    pub fn edits(&self) -> [Vec<InputEdit>; 3] {
        edits::all(self.syntax, &InputOutline::new(self.syntax, &self.store))
    }

    /// The input with its records repeated until the size of this name is `records`. None if that would break the
    /// constraints or the byte budget.
    pub fn with_copies(&self, size: &str, records: i64) -> Option<Vec<u8>> {
        let id = self.syntax.declarations.iter().position(|each| each.name == size)?;
        let bytes = self.store.render(self.syntax).len() as f64 * records as f64 / self.size(size)? as f64;
        if bytes > super::BYTE_BUDGET as f64 {
            return None;
        }
        let input = InputOutline::new(self.syntax, &self.store).with_copies(id, records.try_into().ok()?)?;
        read(self.syntax, &input).is_ok().then_some(input)
    }

    /// The input with only these tests, counted from 0. None if that breaks the constraints.
    pub fn only_tests(&self, kept: Range<usize>) -> Option<Vec<u8>> {
        let input = InputOutline::new(self.syntax, &self.store).with_only(self.syntax.tests?, kept)?;
        read(self.syntax, &input).ok()?;
        Some(input)
    }
}
