//! Draws a small map as SVG, for the HTML report to style.

use std::fmt::Write;

use maud::html;

use crate::messages::local;
use crate::walls::grid::{Cell, Map, Walk};

pub fn svg(map: &Map, route: Option<&Walk>) -> String {
    let (rows, cols) = (map.rows(), map.cols());
    let side = (480 / rows.max(cols)).clamp(12, 34);
    let centre = |cell: &Cell| format!("{}.5,{}.5", cell.col, cell.row);
    html! {
        svg.map role="img" aria-label=(local!("map-label", size = map.size().to_string())) width=(cols * side)
            viewBox={ "0 0 " (cols) " " (rows) } {
            path.open d=(squares(map.size().cells().filter(|&cell| !map.is_wall(cell)))) {}
            path.wall d=(squares(map.size().cells().filter(|&cell| map.is_wall(cell)))) {}
            @if let Some(route) = route {
                @if !route.broken.is_empty() { path.broken d=(squares(route.broken.iter().copied())) {} }
                polyline.route points=(route.cells.iter().map(centre).collect::<Vec<_>>().join(" ")) {}
                @for cell in route.waits() {
                    circle r=".28" fill="#f0d020" stroke="#33373d" stroke-width=".05"
                        transform={ "translate(" (centre(&cell)) ")" } {}
                }
            }
            @for (cell, class, letter) in [(map.size().goal(), "goal", "G"), (Cell::START, "start", "S")] {
                g transform={ "translate(" (centre(&cell)) ")" } {
                    circle.(class) r=".38" {}
                    text y=".17" { (letter) }
                }
            }
        }
    }
    .into_string()
}

fn squares(cells: impl Iterator<Item = Cell>) -> String {
    cells.fold(String::new(), |mut path, cell| {
        let _ = write!(path, "M{} {}h1v1h-1z", cell.col, cell.row);
        path
    })
}
