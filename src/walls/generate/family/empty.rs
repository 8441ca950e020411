//! Maps without walls, where the number of shortest routes is greatest.

use super::Family;
use crate::walls::grid::Map;

pub(super) const FAMILY: Family =
    Family { name: "empty", summary: "No walls", takes: &[], draw: |size, _, _| Map::filled(size, false) };
