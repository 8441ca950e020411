//! A recursive search that remembers each state's distance to the goal, although it found that distance
//! with the cells of the current route shut off.

use super::Prediction;
use super::design::{Point, Step};
use crate::walls::grid::{Cell, Puzzle};

const FAR: u32 = 1 << 30;

/// A call that has not returned. They are kept in a list, since a route can be very long.
struct Call {
    at: Point,
    index: usize,
    breaks: u8,
    steps_tried: usize,
    best: u32,
}

pub fn run(steps: &[Step], Puzzle { map, breaks: k, .. }: &Puzzle) -> Prediction {
    let last = Point { row: map.rows() as i32 - 1, col: map.cols() as i32 - 1 };
    let (area, layers) = (map.size().area(), usize::from(*k) + 1);
    let (mut memo, mut is_on_route) = (vec![0; area * layers], vec![false; area]);
    let mut calls = vec![Call { at: Point::START, index: 0, breaks: 0, steps_tried: 0, best: FAR }];
    let mut returned = 1;
    while let Some(call) = calls.last_mut().filter(|_| area > 1) {
        let step = steps.get(call.steps_tried);
        is_on_route[call.index] = step.is_some();
        call.steps_tried += 1;
        if let Some(&step) = step {
            let at = call.at.moved(step);
            let cell = at.within(last).then_some(Cell { row: at.row as usize, col: at.col as usize });
            let Some(cell) = cell else { continue };
            let (index, breaks) = (map.size().index(cell), call.breaks + u8::from(map.is_wall(cell)));
            if is_on_route[index] || breaks > *k {
                continue;
            }
            returned = if at == last { 1 } else { memo[index * layers + usize::from(breaks)] };
            if returned == 0 {
                calls.push(Call { at, index, breaks, steps_tried: 0, best: FAR });
                continue;
            }
        } else {
            returned = call.best;
            memo[call.index * layers + usize::from(call.breaks)] = returned;
            calls.pop();
        }
        if let Some(caller) = calls.last_mut() {
            caller.best = caller.best.min(returned + 1);
        }
    }
    Prediction::Prints(if returned < FAR { returned.into() } else { -1 })
}
