//! Turns a file's TOML into recipes, keeping the line and key of everything that can be wrong.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::{FamilyRanges, Location, MAX_CASES, MapSource, Recipe, RecipeError, RecipeFile, value};
use crate::text::{lookalike_in, shorten};
use crate::walls::generate::family::{Corners, Family, Parameter};
use crate::walls::grid::MAX_SIDE;

/// The version of the recipe format.
const VERSION: u64 = 1;
/// How much of an unknown key an error quotes.
const LONGEST_KEY: usize = 40;

const COMMON_KEYS: [&str; 6] = ["name", "purpose", "sample", "transpose", "rotate", "require"];
const FAMILY_KEYS: [&str; 8] =
    ["family", "rows", "cols", "count", "seed", "clearing", "seal_start", "seal_goal"];

impl RecipeFile {
    pub fn parse(&self) -> Result<Vec<Recipe>, RecipeError> {
        let lines = Lines::new(self);
        let document = DeTable::parse(&self.text).map_err(|error| lines.syntax_error(&self.text, &error))?;
        let top = Table { entries: document.get_ref(), start: 0, lines: &lines };
        top.required("version", &format!("begin the file with `version = {VERSION}`"), |version| {
            match value::seed(version)? {
                VERSION => Ok(()),
                other => Err(format!("this wallbreak reads recipes of version {VERSION}, not {other}")),
            }
        })?;
        top.refuse_other_keys(&["version", "recipe"], "outside a [[recipe]] table")?;
        let cure = "begin each recipe with a [[recipe]] line";
        let tables = top.required("recipe", cure, |recipes| {
            let items = recipes.as_array().filter(|items| !items.is_empty()).ok_or(cure)?;
            let tables = items.iter().map(|item| {
                Some(Table { entries: item.get_ref().as_table()?, start: item.span().start, lines: &lines })
            });
            Ok(tables.collect::<Option<Vec<_>>>().ok_or(cure)?)
        })?;
        tables.iter().map(recipe).collect()
    }
}

fn recipe(table: &Table) -> Result<Recipe, RecipeError> {
    let (source, default_purpose) = match table.optional("map", value::map)? {
        Some(map) => {
            table.refuse_other_keys(&[&COMMON_KEYS[..], &["map"]].concat(), "of a recipe with a `map`")?;
            (MapSource::Written(map), "A map written out in its recipe")
        }
        None => {
            let drawing = drawing(table)?;
            let summary = drawing.family.summary();
            (MapSource::Drawn(drawing), summary)
        }
    };
    let flag = |key| table.optional(key, value::flag).map(Option::unwrap_or_default);
    Ok(Recipe {
        name: table.required("name", "add one, such as `name = \"dense\"`", value::name)?,
        purpose: table.optional("purpose", value::purpose)?.unwrap_or_else(|| default_purpose.to_owned()),
        sample: flag("sample")?,
        count: table.optional("count", |count| value::number(count, 1..=MAX_CASES))?,
        seed: table.optional("seed", value::seed)?,
        source,
        transpose: flag("transpose")?,
        rotate: flag("rotate")?,
        require: table.optional("require", value::conditions)?.unwrap_or_default(),
        name_location: table.place("name"),
        require_location: table.place("require"),
    })
}

fn drawing(table: &Table) -> Result<FamilyRanges, RecipeError> {
    let family = table.optional("family", |name| Family::find(value::text(name)?))?;
    // A misspelt key comes first, since it may be the one that is missing.
    let mut keys = [&COMMON_KEYS[..], &FAMILY_KEYS].concat();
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

/// A TOML table that knows where it stands in its file.
struct Table<'a> {
    entries: &'a DeTable<'a>,
    start: usize,
    lines: &'a Lines,
}

impl<'a> Table<'a> {
    /// The line of `key`, or of the table's heading where it is missing.
    fn place(&self, key: &str) -> Location {
        self.lines.place(self.entries.get_key_value(key).map_or(self.start, |(key, _)| key.span().start))
    }

    fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a DeValue<'a>) -> Result<T, String>,
    ) -> Result<Option<T>, RecipeError> {
        let value = self.entries.get(key).map(|value| read(value.get_ref()));
        value.transpose().map_err(|cause| self.place(key).key_error(key, cause))
    }

    fn required<T>(
        &self,
        key: &str,
        cure: &str,
        read: impl FnOnce(&'a DeValue<'a>) -> Result<T, String>,
    ) -> Result<T, RecipeError> {
        self.optional(key, read)?.ok_or_else(|| self.missing(key, cure))
    }

    fn missing(&self, key: &str, cure: &str) -> RecipeError {
        self.place(key).key_error(key, format_args!("missing; {cure}"))
    }

    fn refuse_other_keys(&self, keys: &[&str], owner: &str) -> Result<(), RecipeError> {
        let others = self.entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        others.min_by_key(|key| key.span().start).map_or(Ok(()), |key| {
            let cause = format!("not a key {owner}; the keys are {}", keys.join(", "));
            Err(self.lines.place(key.span().start).key_error(&shorten(key.get_ref(), LONGEST_KEY), cause))
        })
    }
}

/// Turns offsets in a file into places.
struct Lines {
    file: Arc<str>,
    starts: Vec<usize>,
}

impl Lines {
    fn new(file: &RecipeFile) -> Self {
        let starts = [0].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { file: file.path.as_str().into(), starts }
    }

    fn line(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    fn place(&self, offset: usize) -> Location {
        Location { file: self.file.clone(), line: Some(self.line(offset)) }
    }

    fn syntax_error(&self, text: &str, error: &toml::de::Error) -> RecipeError {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(self.line(offset) - 1).unwrap_or_default();
        let cause = format!("not valid TOML: {}{}", error.message(), lookalike_in(line));
        match line.split_once('=') {
            Some((key, _)) => self.place(offset).key_error(&shorten(key.trim(), LONGEST_KEY), cause),
            None => self.place(offset).error(cause),
        }
    }
}
