//! Maps where only the start and the goal are open.

use super::Family;
use crate::walls::grid::Map;

pub(super) const FAMILY: Family = Family {
    name: "all-walls",
    summary: "Walls everywhere but the start and the goal",
    takes: &[],
    draw: |size, _, _| Map::filled(size, true),
};
