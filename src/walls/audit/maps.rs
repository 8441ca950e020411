//! The maps that a program is watched on.
//!
//! An entry may leave out part of the state, and then two equal ones can both be needed: one cell,
//! reached with and without a break. So most maps are drawn such that this cannot happen, and such
//! that only one fault makes a repeat.

use super::trace::Trace;
use crate::messages::Message;
use crate::walls::grid::{Map, Mode, parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No walls: a cell has one state, and two neighbours that are equally far.
    Open,
    /// A room that only a break leads to, behind walls that have one neighbour a side.
    BehindWall,
    /// A wall with two neighbours that are equally far, at each end. No cell is reached both ways at once.
    Pocket,
    /// Nothing has two such neighbours, so equal entries here stand for different states.
    Corridor,
    /// Walls met from every pair of sides, and a goal that ends no search early.
    Mixed,
}

/// The instrumented program's run on one map.
pub struct TracedRun {
    pub purpose: Purpose,
    pub map: Map,
    pub trace: Trace,
    /// Whether it printed the map's answer.
    pub is_right: bool,
    /// Why the trace may stop short of the search's end.
    pub cut_short: Option<Message>,
}

pub fn all() -> Vec<(Purpose, Map)> {
    [
        (Purpose::Open, "0000 0000 0000"),
        (Purpose::BehindWall, "01000000 11000000 11000000 11000000 11000000"),
        (Purpose::Pocket, "0011 0111 1110 1100"),
        (Purpose::Corridor, "0000000"),
        (Purpose::Corridor, "0001000"),
        (Purpose::Mixed, "000100000 010000000 000100000 001000011 010100011 000000110"),
    ]
    .into_iter()
    .map(|(purpose, rows)| {
        (purpose, parse(rows.replace(' ', "\n").as_bytes(), Mode::Lenient).expect("a valid map"))
    })
    .collect()
}
