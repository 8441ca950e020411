//! Rooms within rooms: detours as in a maze, but through open floor with many routes of equal length.

use std::ops::Range;

use super::{Family, Parameter, Parameters, Rng};
use crate::walls::grid::{Cell, Map, Size};

pub(super) const FAMILY: Family =
    Family { name: "rooms", summary: "Open rooms joined by doors", takes: &[Parameter::Thickness], draw };

struct Room {
    rows: Range<usize>,
    cols: Range<usize>,
}

fn draw(size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
    let thickness = parameters.thickness.unwrap_or(1);
    // Doors lie at multiples of the pitch and walls just before them, so no wall blocks a door.
    let pitch = thickness + 2 + size.rows().min(size.cols()) / 32;
    let mut map = Map::filled(size, false);
    let mut rooms = vec![Room { rows: 0..size.rows(), cols: 0..size.cols() }];
    while let Some(Room { rows, cols }) = rooms.pop() {
        let level = rows.len() >= cols.len();
        let (cut, along) = if level { (rows, cols) } else { (cols, rows) };
        let places = (cut.len() - 1) / pitch;
        if places == 0 {
            continue;
        }
        let beyond = cut.start + pitch * (1 + rng.below(places));
        let door = along.start + pitch * rng.below(along.len().div_ceil(pitch));
        for across in beyond - thickness..beyond {
            for at in along.clone().filter(|&at| at != door) {
                let (row, col) = if level { (across, at) } else { (at, across) };
                map.set_wall(Cell { row, col }, true);
            }
        }
        for part in [cut.start..beyond - thickness, beyond..cut.end] {
            let (rows, cols) = if level { (part, along.clone()) } else { (along.clone(), part) };
            rooms.push(Room { rows, cols });
        }
    }
    map
}
