//! Whether values meet a condition on many of them.

use std::cmp::Ordering;

use super::store::{Cells, Store};
use super::syntax::{Demand, Requirement, Stretch, Syntax};

const BRACKETS: [[u8; 2]; 4] = [*b"()", *b"[]", *b"{}", *b"<>"];

/// Vertices, joined into components.
pub struct Components(Vec<usize>);

impl Components {
    pub fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    pub fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// False if they were joined already. The lower root stays.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

pub fn closing(opening: u8) -> Option<u8> {
    BRACKETS.iter().find(|pair| pair[0] == opening).map(|pair| pair[1])
}

/// Compares two records of the same repeat, by these variables in turn.
pub fn compare_records(store: &Store, keys: &[Stretch], a: usize, b: usize) -> Ordering {
    for &key in keys {
        let start = store.range(key).start;
        let order = store.series[key.id].compare(start + a, start + b);
        if order.is_ne() {
            return order;
        }
    }
    Ordering::Equal
}

/// The cells of a grid, and how many stand in a row.
pub fn grid(syntax: &Syntax, store: &Store, stretch: Stretch) -> (Cells, usize) {
    let declaration = &syntax.declarations[stretch.id];
    let width = match declaration.path.last() {
        Some(&row) if !declaration.is_word() => syntax.repeats[row].count.value(store),
        _ => store.current[stretch.id],
    };
    (store.cells(stretch), width.max(1) as usize)
}

/// The cells that [`Demand::Diagonal`] or [`Demand::Border`] fixes.
pub fn fixed_cells(demand: &Demand, cells: usize, width: usize) -> impl Iterator<Item = usize> {
    let is_diagonal = matches!(demand, Demand::Diagonal(_));
    (0..cells).filter(move |at| {
        let (row, column) = (at / width, at % width);
        if is_diagonal {
            row == column
        } else {
            row == 0 || column == 0 || column + 1 == width || at + width >= cells
        }
    })
}

impl Requirement {
    pub fn is_met(&self, syntax: &Syntax, store: &Store) -> bool {
        if let Demand::Holds(condition) = &self.demand {
            return condition.holds(store);
        }
        let first = self.of[0];
        let records = store.range(first).len();
        match self.demand {
            Demand::Distinct => self.are_distinct(store, records),
            Demand::Permutation => {
                let (low, high) = syntax.vertices([first.id; 2]);
                i128::from(high.value(store)) - i128::from(low.value(store)) + 1 == records as i128
                    && self.are_distinct(store, records)
            }
            Demand::Sorted { strict, descending } => (1..records).all(|at| {
                let order = compare_records(store, &self.of, at - 1, at);
                if order.is_eq() { !strict } else { order.is_gt() == descending }
            }),
            Demand::Symmetric => {
                let (cells, width) = grid(syntax, store, first);
                let mirrored = |at: usize| {
                    store.get(cells.at(at)) == store.get(cells.at(at % width * width + at / width))
                };
                cells.len() == 0
                    || width.checked_mul(width) == Some(cells.len()) && (0..cells.len()).all(mirrored)
            }
            Demand::Diagonal(value) | Demand::Border(value) => {
                let (cells, width) = grid(syntax, store, first);
                fixed_cells(&self.demand, cells.len(), width).all(|at| store.get(cells.at(at)) == value)
            }
            Demand::Balanced => store.range(first).all(|at| is_balanced(store.series[first.id].word(at))),
            _ => self.is_met_by_graph(syntax, store),
        }
    }

    fn are_distinct(&self, store: &Store, records: usize) -> bool {
        if let [only] = self.of[..]
            && !store.series[only.id].is_words
        {
            return all_differ(store.series[only.id].numbers[store.range(only)].to_vec());
        }
        let mut order: Vec<usize> = (0..records).collect();
        order.sort_unstable_by(|&a, &b| compare_records(store, &self.of, a, b));
        order.windows(2).all(|pair| compare_records(store, &self.of, pair[0], pair[1]).is_ne())
    }

    fn is_met_by_graph(&self, syntax: &Syntax, store: &Store) -> bool {
        let [from, to] = [0, 1].map(|end| &store.series[self.of[end].id].numbers[store.range(self.of[end])]);
        let pairs = from.iter().copied().zip(to.iter().copied());
        if self.demand == Demand::Simple {
            return pairs.clone().all(|(a, b)| a != b)
                && all_differ(pairs.map(|(a, b)| (a.min(b), a.max(b))).collect());
        }
        let (low, high) = syntax.vertices([self.of[0].id, self.of[1].id]);
        let declared = i128::from(high.value(store)) - i128::from(low.value(store)) + 1;
        let (vertices, edges) = numbered_from_zero(pairs.collect());
        if self.demand == Demand::Dag {
            return is_acyclic(vertices, edges);
        }
        let mut components = Components::new(vertices);
        let joins = edges.iter().filter(|&&(a, b)| components.join(a, b)).count();
        (self.demand == Demand::Connected || joins == edges.len())
            && (self.demand == Demand::Forest || joins as i128 >= declared - 1)
    }
}

fn all_differ<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.windows(2).all(|pair| pair[0] != pair[1])
}

/// With no more vertices than a few for each edge, however far apart their numbers are.
fn numbered_from_zero(edges: Vec<(i64, i64)>) -> (usize, Vec<(usize, usize)>) {
    let mut ends: Vec<i64> = edges.iter().flat_map(|&(a, b)| [a, b]).collect();
    let room = 2 * ends.len() + 2;
    if ends.iter().all(|end| (0..room as i64).contains(end)) {
        return (room, edges.into_iter().map(|(a, b)| (a as usize, b as usize)).collect());
    }
    ends.sort_unstable();
    let rank = |vertex| ends.partition_point(|&end| end < vertex);
    (ends.len(), edges.into_iter().map(|(a, b)| (rank(a), rank(b))).collect())
}

fn is_acyclic(vertices: usize, mut edges: Vec<(usize, usize)>) -> bool {
    edges.sort_unstable();
    let mut entering = vec![0; vertices];
    for &(_, to) in &edges {
        entering[to] += 1;
    }
    let mut free: Vec<usize> = (0..vertices).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        let leaving = edges[edges.partition_point(|edge| edge.0 < vertex)..].iter();
        for &(_, to) in leaving.take_while(|edge| edge.0 == vertex) {
            entering[to] -= 1;
            if entering[to] == 0 {
                free.push(to);
            }
        }
    }
    entering.iter().all(|&count| count == 0)
}

fn is_balanced(word: &[u8]) -> bool {
    let mut awaited = Vec::new();
    for &letter in word {
        if let Some(closer) = closing(letter) {
            awaited.push(closer);
        } else if BRACKETS.iter().any(|pair| pair[1] == letter) && awaited.pop() != Some(letter) {
            return false;
        }
    }
    awaited.is_empty()
}
