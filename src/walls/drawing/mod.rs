//! Draws a map and its route: in text, as SVG and as a picture.

mod marks;
mod picture;
mod svg;
mod text;

pub use svg::svg;

use crate::seam::Figure;
use crate::text::count;
use crate::walls::grid::{Map, Route, route};
use marks::{Mark, Marks};

impl Figure for Map {
    /// The input and its drawing, side by side, fit a terminal of about 100 columns without filling it.
    fn is_small(&self) -> bool {
        self.rows() <= 40 && self.cols() <= 30
    }

    fn text(&self) -> String {
        (if self.is_small() { text::beside } else { text::alone })(self, route(self).as_ref())
    }

    fn svg(&self) -> String {
        svg(self, route(self).as_ref())
    }

    fn png(&self) -> Vec<u8> {
        picture::png(self, route(self).as_ref())
    }

    fn aspect(&self) -> (usize, usize) {
        // The margin keeps a map of one row or column from being squeezed to nothing.
        let margin = self.rows().max(self.cols()).div_ceil(20);
        (self.cols() + margin, self.rows() + margin)
    }

    fn caption(&self) -> String {
        let shown = match route(self) {
            None => "no route",
            Some(Route { broken: None, .. }) => "a shortest route",
            Some(_) => "a shortest route; the broken wall is orange",
        };
        format!("{}, {shown}", self.size())
    }

    fn summary(&self) -> String {
        format!("{} with {}", self.size(), count(self.wall_count(), "wall"))
    }
}
