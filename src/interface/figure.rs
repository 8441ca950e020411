//! An input, drawn with its solution.

use crate::messages::Message;

/// Every picture has this near its start, as a text chunk.
pub const PICTURE_MARK: &str = "Software\0wallbreak";

pub trait Figure: Send + Sync {
    /// Whether it can be shown cell by cell in a terminal or a page.
    fn is_small(&self) -> bool;

    /// For a terminal, with styles. A small one has the input beside it, ready to paste.
    fn text(&self) -> String;

    /// An `svg` element for a small one, styled by the page's classes.
    fn svg(&self) -> String;

    fn png(&self) -> Vec<u8>;

    /// The picture's width and height, in any unit.
    fn aspect(&self) -> (usize, usize);

    /// What stands under the drawing.
    fn caption(&self) -> Message;

    /// What stands in its place, where it is too large.
    fn summary(&self) -> Message;
}
