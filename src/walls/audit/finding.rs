//! The ways in which a search comes to repeat an entry.

use crate::text::shorten;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepeatCause {
    /// Repeats walls.
    WallStep,
    /// Repeats on a map without walls too.
    MarkedOnPop,
    /// Repeats open cells, and only once a wall is broken.
    BrokenLayer,
}

impl RepeatCause {
    pub fn name(self) -> &'static str {
        match self {
            Self::WallStep => "wall-step",
            Self::MarkedOnPop => "marked-on-pop",
            Self::BrokenLayer => "broken-layer",
        }
    }

    /// The fault, in a sentence.
    pub fn message(self) -> &'static str {
        match self {
            RepeatCause::WallStep => {
                "The wall step checks the wrong layer of the visited table, or nothing, so a wall is queued \
                 once per open neighbour."
            }
            RepeatCause::MarkedOnPop => {
                "Cells are marked on pop, or not in a way that stops this push, so even on a map without \
                 walls a cell is queued again while it waits."
            }
            RepeatCause::BrokenLayer => {
                "Once a wall is broken, this step checks the wrong layer, or one that is marked too late, so \
                 an open cell is queued again while it waits."
            }
        }
    }

    /// The repair, in a sentence.
    pub fn cure(self) -> &'static str {
        match self {
            RepeatCause::WallStep => {
                "Push a wall only if it is not yet visited in the broken layer, and mark it there."
            }
            RepeatCause::MarkedOnPop => {
                "Mark each state as visited when it is pushed, and push only unmarked ones."
            }
            RepeatCause::BrokenLayer => {
                "Push a cell only if it is not yet visited in the broken layer, and mark it there."
            }
        }
    }
}

/// As much of a line or an entry as a report can show.
pub fn excerpt(text: &str) -> String {
    shorten(text.trim(), 200)
}
