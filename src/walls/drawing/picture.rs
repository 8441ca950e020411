//! Draws a map and its route as a PNG.

use std::ops::Range;

use super::{Mark, Marks};
use crate::walls::grid::{Cell, Map, Walk};

/// Room around the map for the rings, in pixels.
const MARGIN: usize = 24;

/// The colours of [`Mark`] in order, then the margin's. They stay distinct with colour blindness.
const PALETTE: [[u8; 3]; 9] = [
    [0xff, 0xff, 0xff],
    [0x33, 0x37, 0x3d],
    [0x2f, 0x9b, 0xe8],
    [0xe8, 0x4a, 0x00],
    [0x00, 0x9e, 0x73],
    [0xcc, 0x59, 0xa7],
    [0xf0, 0xd0, 0x20],
    [0xe8, 0x4a, 0x00],
    [0xdd, 0xdf, 0xe3],
];
const MARGIN_COLOUR: u8 = 8;

/// Walls are dark, the route blue, the start green, the goal purple, broken walls orange and waits yellow.
pub fn png(map: &Map, route: Option<&Walk>) -> Vec<u8> {
    let canvas = Canvas::draw(map, route);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    encoder
        .add_text_chunk("Software".into(), "wallbreak".into())
        .and_then(|()| encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(&canvas.pixels).and_then(|()| writer.finish()))
        .expect("the pixels match the header, and memory takes every write");
    bytes
}

struct Canvas {
    width: usize,
    height: usize,
    /// Pixels along one side of a cell.
    scale: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    fn draw(map: &Map, route: Option<&Walk>) -> Self {
        let scale = (1000 / map.rows().max(map.cols())).clamp(2, 40);
        let (width, height) = (map.cols() * scale + 2 * MARGIN, map.rows() * scale + 2 * MARGIN);
        let mut canvas = Self { width, height, scale, pixels: vec![MARGIN_COLOUR; width * height] };
        let marks = Marks::new(map, route);
        for cell in map.size().cells() {
            canvas.fill(cell, marks.at(cell));
        }
        // One cell is lost in a large map, so those that matter get a ring.
        if scale < MARGIN / 2 {
            let broken = route.iter().flat_map(|route| route.broken.iter().copied());
            for cell in [Cell::START, map.size().goal()].into_iter().chain(broken) {
                canvas.ring(cell, MARGIN - 8..MARGIN - 2, marks.at(cell));
            }
        }
        for cell in route.into_iter().flat_map(Walk::waits) {
            canvas.ring(cell, if scale < MARGIN / 2 { 8..13 } else { 0..scale / 3 }, Mark::Wait);
        }
        canvas
    }

    fn fill(&mut self, cell: Cell, mark: Mark) {
        let (top, left) = (MARGIN + cell.row * self.scale, MARGIN + cell.col * self.scale);
        // A seam between large cells lets them be counted.
        let side = self.scale - usize::from(self.scale >= 8);
        for y in top..top + side {
            self.pixels[y * self.width + left..][..side].fill(mark as u8);
        }
    }

    fn ring(&mut self, cell: Cell, radii: Range<usize>, mark: Mark) {
        let centre = |line: usize| MARGIN + line * self.scale + self.scale / 2;
        let (centre_y, centre_x) = (centre(cell.row), centre(cell.col));
        for y in centre_y - MARGIN..centre_y + MARGIN {
            for x in centre_x - MARGIN..centre_x + MARGIN {
                let radius = (y.abs_diff(centre_y).pow(2) + x.abs_diff(centre_x).pow(2)).isqrt();
                if radii.contains(&radius) {
                    self.pixels[y * self.width + x] = mark as u8;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::walls::grid::testing::map;
    use crate::walls::grid::{Puzzle, Rules, Size};

    /// The colour in the middle of each cell.
    fn colours(puzzle: impl Into<Puzzle>) -> Vec<u8> {
        let puzzle = puzzle.into();
        let map = &puzzle.map;
        let mut reader =
            png::Decoder::new(Cursor::new(png(map, puzzle.walk().as_ref()))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let scale = (width - 2 * MARGIN) / map.cols();
        let middle = |line| MARGIN + line * scale + scale / 2;
        map.size().cells().map(|cell| pixels[middle(cell.row) * width + middle(cell.col)]).collect()
    }

    #[test]
    fn each_cell_has_the_colour_of_its_mark() {
        use Mark::*;
        let marks = [Start, Wall, Wall, Open, Route, Route, Broken, Goal];
        assert_eq!(colours(map("0110/0010")), marks.map(|mark| mark as u8));
        let marks = [Start, Wait, Wait, Broken, Goal];
        assert_eq!(colours(Rules::DayAndNight.puzzle(2, map("00110"))), marks.map(|mark| mark as u8));
    }

    #[test]
    fn rings_fit_around_the_narrowest_maps() {
        for size in [Size::clamped(1, 1000), Size::clamped(1000, 1)] {
            let colours = colours(Map::filled(size, false));
            assert_eq!(
                [colours[0], colours[500], colours[999]],
                [Mark::Start, Mark::Route, Mark::Goal].map(|m| m as u8)
            );
        }
    }
}
