//! Draws a map and its route: in text, as SVG and as a picture.

mod marks;
mod picture;
mod svg;
mod text;

pub use svg::svg;

use crate::interface::Figure;
use crate::messages::{Message, message};
use crate::walls::grid::Puzzle;
use marks::{Mark, Marks};

impl Figure for Puzzle {
    /// The input and its drawing, side by side, fit a terminal without filling it.
    fn is_small(&self) -> bool {
        self.map.rows() <= 40 && self.map.cols() <= 30
    }

    fn text(&self) -> String {
        if self.is_small() { text::beside(self) } else { text::alone(&self.map, self.walk().as_ref()) }
    }

    fn svg(&self) -> String {
        svg(&self.map, self.walk().as_ref())
    }

    fn png(&self) -> Vec<u8> {
        picture::png(&self.map, self.walk().as_ref())
    }

    fn aspect(&self) -> (usize, usize) {
        // The margin keeps a map of one row or column from being squeezed to nothing.
        let margin = self.map.rows().max(self.map.cols()).div_ceil(20);
        (self.map.cols() + margin, self.map.rows() + margin)
    }

    fn caption(&self) -> Message {
        let size = self.label();
        let Some(walk) = self.walk() else { return message!("caption-no-route", size) };
        let has_waits = walk.waits().next().is_some();
        message!("caption-route", size, broken = walk.broken.len(), has_waits)
    }

    fn summary(&self) -> Message {
        message!("map-summary", size = self.label(), walls = self.map.wall_count())
    }
}
