//! The statement and the validators that an exported package needs.

use crate::interface::{File, Package};
use crate::walls::grid::Rules;

const ONE_WALL: &str = "\
The courier carries a hammer that is good for a single blow.
So a route may step on one wall, breaking it, but on no second one.
The hammer need not be used.";

const K_WALLS: &str = "\
The courier carries a hammer that is good for $K$ blows.
So a route may step on up to $K$ walls, breaking each of them.
The blows need not all be used.";

const NIGHTS: &str = "\
Day and night alternate with every move, and the first move is made by day.
A wall can be broken only by day.
In place of a step, the courier may stay on the current cell, even if that is a broken wall.
This is a move like any other, and the cell is counted once more.";

pub fn package(rules: Rules) -> Package {
    let (title, story) = match rules {
        Rules::OneWall => ("One Wall", ONE_WALL.into()),
        Rules::KWalls => ("K Walls", K_WALLS.into()),
        Rules::DayAndNight => ("Day and Night", format!("{K_WALLS}\n\n{NIGHTS}")),
    };
    let header = if rules.header_has_k() {
        r"three integers $N$, $M$ and $K$ ($1 \le N, M \le 1000$, $1 \le K \le 10$)"
    } else {
        r"two integers $N$ and $M$ ($1 \le N, M \le 1000$)"
    };
    let set =
        |source: &str, name, value| source.replace(&format!("{name} = false"), &format!("{name} = {value}"));
    Package {
        title: title.into(),
        statement: include_str!("problem.en.tex")
            .replace("%TITLE", title)
            .replace("%RULES", &story)
            .replace("%HEADER", header),
        license: Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE"))),
        input_validator: vec![File::new(
            "input.cpp",
            set(include_str!("input.cpp"), "HAS_K", rules.header_has_k()),
        )],
        answer_validator: vec![File::new(
            "answer.cpp",
            set(include_str!("answer.cpp"), "HAS_NIGHT", rules.has_night()),
        )],
        ..Package::default()
    }
}
