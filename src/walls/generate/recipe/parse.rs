//! Reads the keys of a recipe that describe maps.

use toml::de::DeValue;

use super::{Condition, FamilyRanges, MapRecipe, MapSource};
use crate::recipe::{COMMON_KEYS, DRAWING_KEYS, RecipeError, Table, value};
use crate::walls::generate::family::{Corners, Family, Parameter};
use crate::walls::grid::{self, MAX_SIDE, Map, Mode};

const MAP_KEYS: [&str; 3] = ["transpose", "rotate", "require"];
const FAMILY_KEYS: [&str; 6] = ["family", "rows", "cols", "clearing", "seal_start", "seal_goal"];

pub fn map_recipe(table: &Table) -> Result<MapRecipe, RecipeError> {
    let source = match table.optional("map", map)? {
        Some(map) => {
            table.refuse_other_keys(
                &[&COMMON_KEYS[..], &MAP_KEYS, &["map"]].concat(),
                "of a recipe with a `map`",
            )?;
            MapSource::Written(map)
        }
        None => MapSource::Drawn(drawing(table)?),
    };
    let flag = |key| table.optional(key, value::flag).map(Option::unwrap_or_default);
    Ok(MapRecipe {
        source,
        transpose: flag("transpose")?,
        rotate: flag("rotate")?,
        require: table.optional("require", conditions)?.unwrap_or_default(),
        require_location: table.place("require"),
    })
}

fn drawing(table: &Table) -> Result<FamilyRanges, RecipeError> {
    let family = table.optional("family", |name| Family::find(value::text(name)?))?;
    // A misspelt key comes first, since it may be the one that is missing.
    let mut keys = [&COMMON_KEYS[..], &MAP_KEYS, &FAMILY_KEYS, &DRAWING_KEYS].concat();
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
fn map(value: &DeValue) -> Result<Map, String> {
    let lines = value::text(value)?.replace('/', "\n");
    grid::parse(lines.as_bytes(), Mode::Lenient).map_err(|error| {
        format!("in line {} of the map, column {}: {}", error.line, error.column, error.cause)
    })
}

/// One condition, or a list.
fn conditions(value: &DeValue) -> Result<Vec<Condition>, String> {
    let items = match value.as_array() {
        Some(items) => items.iter().map(|item| item.get_ref()).collect(),
        None => vec![value],
    };
    let mut conditions: Vec<Condition> = Vec::new();
    for item in items {
        let known = Condition::ALL.into_iter().find(|condition| item.as_str() == Some(condition.name()));
        let condition = known.ok_or_else(|| {
            format!(
                "no such condition; the conditions are {}",
                Condition::ALL.map(Condition::name).join(", ")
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
