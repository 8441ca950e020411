//! Draws a map and its route in text. Colour only repeats what the characters say.

use std::fmt::Write;

use anstyle::Style;

use super::{Mark, Marks};
use crate::messages::local;
use crate::style::{BAD, FAINT, GOOD, STRONG, WIDTH, columns, flow};
use crate::walls::grid::{Cell, Map, Puzzle, Walk};

/// The blank columns between the map's text and its drawing.
const GUTTER: usize = 4;

/// The map as a program reads it, each row drawn to its right, and a legend under the drawing.
pub fn beside(puzzle: &Puzzle) -> String {
    let (map, text) = (&puzzle.map, puzzle.to_string());
    let (header, rows) = text.split_once('\n').unwrap_or_default();
    let width = header.len().max(map.cols()) + GUTTER;
    let (drawn, legend) = draw(map, puzzle.walk().as_ref(), width + 2 * map.cols() <= WIDTH);
    let mut both = format!("{header}\n");
    for (drawn, row) in drawn.lines().zip(rows.lines()) {
        let _ = writeln!(both, "{row:width$}{drawn}");
    }
    let fits = legend.lines().all(|line| width + columns(line) <= WIDTH);
    both + &textwrap::indent(&legend, &" ".repeat(if fits { width } else { 0 }))
}

/// The drawing and its legend, for a map of any size.
pub fn alone(map: &Map, route: Option<&Walk>) -> String {
    let (drawn, legend) = draw(map, route, true);
    drawn + &legend
}

fn draw(map: &Map, route: Option<&Walk>, is_spaced: bool) -> (String, String) {
    let marks = Marks::new(map, route);
    let mut drawing = String::new();
    for row in 0..map.rows() {
        for col in 0..map.cols() {
            let (symbol, style) = look(marks.at(Cell { row, col }));
            let gap = if is_spaced && col > 0 { " " } else { "" };
            let _ = write!(drawing, "{gap}{style}{symbol}{style:#}");
        }
        drawing.push('\n');
    }
    (drawing, legend(&marks, route.is_some()))
}

fn look(mark: Mark) -> (char, Style) {
    match mark {
        Mark::Open => ('.', FAINT),
        Mark::Wall => ('#', Style::new()),
        Mark::Route => ('*', GOOD),
        Mark::Broken => ('X', BAD),
        Mark::Wait => ('w', GOOD),
        Mark::BrokenWait => ('W', BAD),
        Mark::Start => ('S', STRONG),
        Mark::Goal => ('G', STRONG),
    }
}

/// Explains only the marks that were drawn.
fn legend(marks: &Marks, has_route: bool) -> String {
    let start =
        if marks.contains(Mark::Goal) { local!("legend-start") } else { local!("legend-start-and-goal") };
    let meanings = [
        (Mark::Start, start),
        (Mark::Goal, local!("legend-goal")),
        (Mark::Wall, local!("legend-wall")),
        (Mark::Route, local!("legend-route")),
        (Mark::Broken, local!("legend-broken")),
        (Mark::Wait, local!("legend-wait")),
        (Mark::BrokenWait, local!("legend-broken-wait")),
    ];
    let explain = |(mark, meaning)| {
        let (symbol, style) = look(mark);
        format!("{style}{symbol}{style:#} {meaning}")
    };
    let mut parts: Vec<String> =
        meanings.into_iter().filter(|&(mark, _)| marks.contains(mark)).map(explain).collect();
    if !has_route {
        parts.push(local!("legend-no-route"));
    }
    flow(format!("({})", parts.join(", ")).split_inclusive(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::walls::grid::Rules;
    use crate::walls::grid::testing::map;

    fn colourless(rows: &str) -> String {
        anstream::adapter::strip_str(&beside(&map(rows).into())).to_string()
    }

    #[test]
    fn each_break_and_each_wait_is_drawn() {
        let drawn = beside(&Rules::DayAndNight.puzzle(2, map("00110")));
        assert_eq!(
            anstream::adapter::strip_str(&drawn).to_string(),
            "1 5 2\n00110    S w W X G\n         (S start, G goal, X broken wall, w wait, W broken wall and wait)\n"
        );
    }

    #[test]
    fn the_route_and_the_broken_wall_read_without_colour() {
        let lines = [
            "2 4",
            "0110    S # # .",
            "0010    * * X G",
            "        (S start, G goal, # wall, * shortest route, X broken wall)\n",
        ];
        assert_eq!(colourless("0110/0010"), lines.join("\n"));
    }

    #[test]
    fn the_legend_says_when_there_is_no_route_or_one_cell() {
        assert!(colourless("0110").ends_with("(S start, G goal, # wall, no route)\n"));
        assert_eq!(colourless("0"), "1 1\n0      S\n       (S start and goal)\n");
    }
}
