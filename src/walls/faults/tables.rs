//! What a modelled search remembers about each cell, and whom that lets in.

use super::design::{Point, QueueEntry, Rule, Visited};

#[derive(Clone, Copy, Default)]
pub struct Record {
    /// The length at which the cell was marked, by number of breaks; 0 if it was not.
    pub marked: [u32; 3],
    /// The one length kept for both states; 0 until a push.
    pub length: u32,
    /// The breaks of the latest push.
    pub breaks: u8,
    pub erased: bool,
}

impl Record {
    pub fn admits(&self, entry: QueueEntry, rule: Visited) -> bool {
        let own = self.marked[usize::from(entry.breaks)];
        let mut marks = self.marked.into_iter().filter(|&length| length != 0);
        match rule {
            Visited::PerState => own == 0,
            Visited::FewerBreaks => {
                self.marked[..=usize::from(entry.breaks)].iter().all(|&length| length == 0)
            }
            Visited::Shorter => own == 0 || entry.length < own,
            Visited::Nobody | Visited::OwnRoute => marks.next().is_none(),
            Visited::NearTies(slack) => own == 0 && marks.all(|length| entry.length <= length + slack),
            Visited::ShorterOfAnyState => marks.all(|length| entry.length < length),
        }
    }

    pub fn mark(&mut self, entry: QueueEntry) {
        // A wrong count can be 0, which must still read as a mark.
        self.marked[usize::from(entry.breaks)] = entry.length.max(1);
    }
}

pub struct Tables {
    records: Vec<Record>,
    key: Option<Rule<i32>>,
    last: Point,
}

impl Tables {
    pub fn new(key: Option<Rule<i32>>, last: Point) -> Self {
        Self { records: vec![Record::default(); ((last.row + 1) * (last.col + 1)) as usize], key, last }
    }

    /// Grows on demand, since a wrong key or wrong bounds lead off the map.
    #[inline]
    pub fn at(&mut self, at: Point) -> &mut Record {
        let Point { row, col } = self.last;
        let key = match self.key {
            Some(key) => key(at, self.last),
            None if at.within(self.last) => at.row * (col + 1) + at.col,
            None => (row + 1) * (col + 1) + (at.row + 1) * (row.max(col) + 3) + at.col + 1,
        } as usize;
        if key >= self.records.len() {
            self.records.resize(key + 1, Record::default());
        }
        &mut self.records[key]
    }
}
