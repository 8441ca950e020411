//! Reads the keys of a recipe that describe maps.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::{Condition, FamilyRanges, MapRecipe, MapSource};
use crate::recipe::{COMMON_KEYS, DRAWING_KEYS, RecipeError, Table, value};
use crate::walls::generate::family::{Corners, Family, Parameter};
use crate::walls::grid::{self, MAX_SIDE, Mode, Puzzle, Rules};

const MAP_KEYS: [&str; 3] = ["transpose", "rotate", "require"];
const FAMILY_KEYS: [&str; 6] = ["family", "rows", "cols", "clearing", "seal_start", "seal_goal"];

pub fn map_recipe(table: &Table, rules: Rules) -> Result<MapRecipe, RecipeError> {
    let (source, breaks) = match table.optional("map", |value| map(value, rules))? {
        Some(Puzzle { map, breaks, .. }) => {
            table.refuse_other_keys(
                &[&COMMON_KEYS[..], &MAP_KEYS, &["map"]].concat(),
                "of a recipe with a `map`",
            )?;
            (MapSource::Written(map), breaks.into()..=breaks.into())
        }
        None => (MapSource::Drawn(drawing(table, rules)?), breaks(table, rules)?),
    };
    let flag = |key| table.optional(key, value::flag).map(Option::unwrap_or_default);
    Ok(MapRecipe {
        rules,
        breaks,
        source,
        transpose: flag("transpose")?,
        rotate: flag("rotate")?,
        require: table.optional("require", |value| conditions(value, rules))?.unwrap_or_default(),
        require_location: table.place("require"),
    })
}

fn breaks(table: &Table, rules: Rules) -> Result<RangeInclusive<usize>, RecipeError> {
    if !rules.header_has_k() {
        return Ok(1..=1);
    }
    table.required("k", "add `k = 3` or `k = [1, 10]`", |value| {
        value::range(value, |k| value::number(k, 1..=rules.max_breaks().into()))
    })
}

fn drawing(table: &Table, rules: Rules) -> Result<FamilyRanges, RecipeError> {
    let family = table.optional("family", |name| Family::find(value::text(name)?))?;
    // A misspelt key comes first, since it may be the one that is missing.
    let mut keys = [&COMMON_KEYS[..], &MAP_KEYS, &FAMILY_KEYS, &DRAWING_KEYS].concat();
    if rules.header_has_k() {
        keys.push("k");
    } else if table.keys().any(|key| key == "k") {
        return Err(table
            .place("k")
            .key_error("k", "problem 2206 has no K; add `--problem 14442` or `--problem 16933`"));
    }
    let takes =
        family.map_or(&[Parameter::Density, Parameter::Thickness, Parameter::BreakAt][..], Family::takes);
    keys.extend(takes.iter().map(|parameter| parameter.key()));
    let of = family.map_or("of a recipe".to_owned(), |family| format!("of the {} family", family.name()));
    table.refuse_other_keys(&keys, &of)?;

    let lengths = |value: &DeValue| value::range(value, |side| value::number(side, 1..=MAX_SIDE));
    let shares = |value: &DeValue| value::range(value, value::share);
    let side = |key| table.required(key, &format!("add `{key} = 20` or `{key} = [10, 50]`"), lengths);
    let moves =
        |key| table.optional(key, |moves| value::number(moves, 0..=MAX_SIDE)).map(Option::unwrap_or_default);
    Ok(FamilyRanges {
        family: family
            .ok_or_else(|| table.missing("family", "add `family = \"random\"`, or write out a `map`"))?,
        rows: side("rows")?,
        cols: side("cols")?,
        density: table.optional(Parameter::Density.key(), shares)?,
        thickness: table.optional(Parameter::Thickness.key(), lengths)?,
        break_at: table.optional(Parameter::BreakAt.key(), shares)?,
        corners: Corners {
            clearing: moves("clearing")?,
            seal_start: moves("seal_start")?,
            seal_goal: moves("seal_goal")?,
        },
    })
}

/// A map as people type it, with `/` allowed between rows.
fn map(value: &DeValue, rules: Rules) -> Result<Puzzle, String> {
    let lines = value::text(value)?.replace('/', "\n");
    grid::parse_puzzle(lines.as_bytes(), Mode::Lenient, rules).map_err(|error| {
        format!("in line {} of the map, column {}: {}", error.line, error.column, error.cause)
    })
}

/// One condition, or a list.
fn conditions(value: &DeValue, rules: Rules) -> Result<Vec<Condition>, String> {
    let items = match value.as_array() {
        Some(items) => items.iter().map(|item| item.get_ref()).collect(),
        None => vec![value],
    };
    let mut conditions: Vec<Condition> = Vec::new();
    for item in items {
        let known = Condition::all(rules).find(|condition| item.as_str() == Some(condition.name()));
        let condition = known.ok_or_else(|| {
            format!(
                "no such condition; the conditions are {}",
                Condition::all(rules).map(Condition::name).collect::<Vec<_>>().join(", ")
            )
        })?;
        if let Some(other) = conditions.iter().find(|other| other.contradicts(condition)) {
            return Err(format!("no map is both {} and {}; drop one", other.name(), condition.name()));
        }
        if !conditions.contains(&condition) {
            conditions.push(condition);
        }
    }
    Ok(conditions)
}
