//! What each cell of a drawn map shows, in text and in pictures alike.

use crate::walls::grid::{Cell, Map, Size, Walk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Open,
    Wall,
    Route,
    Broken,
    Start,
    Goal,
    Wait,
    /// A broken wall in which the route also waits.
    BrokenWait,
}

pub struct Marks {
    size: Size,
    marks: Vec<Mark>,
}

impl Marks {
    pub fn new(map: &Map, route: Option<&Walk>) -> Self {
        let size = map.size();
        let mut marks: Vec<Mark> =
            size.cells().map(|cell| if map.is_wall(cell) { Mark::Wall } else { Mark::Open }).collect();
        for &cell in route.iter().flat_map(|route| &route.cells) {
            marks[size.index(cell)] = if map.is_wall(cell) { Mark::Broken } else { Mark::Route };
        }
        for cell in route.into_iter().flat_map(Walk::waits) {
            marks[size.index(cell)] = if map.is_wall(cell) { Mark::BrokenWait } else { Mark::Wait };
        }
        marks[size.index(size.goal())] = Mark::Goal;
        marks[size.index(Cell::START)] = Mark::Start;
        Self { size, marks }
    }

    pub fn at(&self, cell: Cell) -> Mark {
        self.marks[self.size.index(cell)]
    }

    pub fn contains(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }
}
