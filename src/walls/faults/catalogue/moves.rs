//! Faults in the table of moves, and in the loop over it.

use super::Catalogue;
use crate::walls::faults::design::{Design, Obstacle, Step};

pub fn add(catalogue: &mut Catalogue) {
    let mut fault = catalogue.fault("missing-move", "fault-missing-move");
    for letters in ["U", "L", "UL", "D", "R"] {
        fault.search(letters, |d| {
            restrict(d, letters, |step| {
                (step.before_break, step.breaks, step.after_break) = (false, false, false)
            });
        });
    }
    for letters in ["U", "L", "UL"] {
        fault.search(format!("{letters}-before-break"), |d| {
            restrict(d, letters, |step| step.before_break = false)
        });
        fault.search(format!("{letters}-after-break"), |d| {
            restrict(d, letters, |step| step.after_break = false)
        });
    }

    let mut fault = catalogue.fault("missing-break-direction", "fault-missing-break-direction");
    for letters in ["U", "L", "UL", "D", "R"] {
        fault.search(letters, |d| restrict(d, letters, |step| step.breaks = false));
    }

    catalogue
        .fault("diagonal-moves", "fault-diagonal-moves")
        .search("all", |d| d.steps.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(r, c)| Step::new(r, c))))
        .search("up-left-for-up", |d| d.steps[0] = Step::new(-1, -1))
        .search("up-right-for-up", |d| d.steps[0] = Step::new(-1, 1))
        .search("down-left-for-left", |d| d.steps[2] = Step::new(1, -1));

    catalogue
        .fault("neighbour-loop-ends-early", "fault-neighbour-loop-ends-early")
        // Every other order repeats one of these, acts as a missing move, or never leaves the start.
        .in_orders("edge", "DRUL RDUL DURL RLDU", |d| d.gives_up = Some(Obstacle::Edge))
        .in_every_order("first-wall", |d| d.gives_up = Some(Obstacle::FirstWall))
        .in_every_order("second-wall", |d| d.gives_up = Some(Obstacle::SecondWall));
}

/// Applies `change` to the moves named by `letters`.
fn restrict(design: &mut Design, letters: &str, change: fn(&mut Step)) {
    let named = Step::list(letters);
    let is_named =
        |step: &&mut Step| named.iter().any(|other| (other.down, other.right) == (step.down, step.right));
    design.steps.iter_mut().filter(is_named).for_each(change);
}
