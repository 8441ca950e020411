//! What the recipes of every problem share: their files, and the keys that name, count and group cases.

mod error;
mod files;
mod groups;
mod table;
pub mod value;

use std::collections::HashMap;

pub use error::{Location, RecipeError};
pub use files::RecipeFile;
pub use table::Table;

use crate::hash::Hasher;
use crate::judge::case::{Case, CaseData, Group};
use groups::Points;

/// The version of the recipe format.
const VERSION: u64 = 1;

/// The most cases in one suite.
const MAX_CASES: usize = 100_000;

/// The keys that every recipe takes.
pub const COMMON_KEYS: [&str; 4] = ["name", "purpose", "sample", "group"];
/// The further keys of a recipe whose cases are drawn, and not written out.
pub const DRAWING_KEYS: [&str; 2] = ["count", "seed"];

/// One `[[recipe]]` table.
#[derive(Debug)]
pub struct Recipe<T> {
    pub name: String,
    pub purpose: Option<String>,
    pub sample: bool,
    pub group: Option<Group>,
    /// Where given, the cases are numbered, even if there is only one.
    pub count: Option<usize>,
    /// Where given, it stands in for the suite's seed.
    pub seed: Option<u64>,
    /// The line of its name.
    pub location: Location,
    /// How to make its inputs, in the problem's own terms.
    pub body: T,
}

impl<T> Recipe<T> {
    pub fn case_names(&self) -> impl Iterator<Item = String> {
        (1..=self.count.unwrap_or(1)).map(|number| match self.count {
            Some(_) => format!("{}-{number:02}", self.name),
            None => self.name.clone(),
        })
    }

    /// One of its cases, to be judged.
    pub fn case(
        &self,
        name: String,
        load: impl Fn() -> anyhow::Result<CaseData> + Send + Sync + 'static,
    ) -> Case {
        Case {
            purpose: self.purpose.as_ref().map(crate::messages::Message::verbatim),
            is_sample: self.sample,
            group: self.group.clone(),
            ..Case::new(name, load)
        }
    }
}

/// The recipes of `files`, in order. `body` reads the problem's own keys, and refuses unknown ones.
pub fn parse<T>(
    files: &[RecipeFile],
    body: impl Fn(&Table) -> Result<T, RecipeError>,
) -> Result<Vec<Recipe<T>>, RecipeError> {
    let mut points = Points::default();
    let mut parsed = Vec::new();
    for file in files {
        Table::of_file(file, |top| {
            check_version(top)?;
            top.refuse_other_keys(&["version", "group", "points", "recipe"], "outside a [[recipe]] table")?;
            points.read(top)?;
            let files_group = groups::named_in(top)?;
            for table in top.tables("recipe", "begin each recipe with a [[recipe]] line")? {
                let recipe = read(&table, body(&table)?)?;
                parsed.push((recipe, groups::named_in(&table)?.or_else(|| files_group.clone())));
            }
            Ok(())
        })?;
    }
    // Only now, since any file may give a group its points.
    let mut recipes = Vec::new();
    for (recipe, group) in parsed {
        recipes.push(Recipe { group: group.map(|group| points.group(group)).transpose()?, ..recipe });
    }
    check_names(&recipes)?;
    Ok(recipes)
}

/// Identifies a suite by its version, seed and recipes, in hexadecimal.
pub fn digest(version: u32, seed: u64, files: &[RecipeFile]) -> String {
    let mut digest = Hasher::default();
    digest.add(version.to_le_bytes());
    digest.add(seed.to_le_bytes());
    files.iter().for_each(|file| digest.add_part(&file.text));
    digest.finish()
}

fn check_version(top: &Table) -> Result<(), RecipeError> {
    top.required("version", &format!("begin the file with `version = {VERSION}`"), |version| {
        match value::seed(version)? {
            VERSION => Ok(()),
            other => Err(format!("this wallbreak reads recipes of version {VERSION}, not {other}")),
        }
    })
}

fn read<T>(table: &Table, body: T) -> Result<Recipe<T>, RecipeError> {
    Ok(Recipe {
        name: table.required("name", "add one, such as `name = \"dense\"`", value::name)?,
        purpose: table.optional("purpose", value::purpose)?,
        sample: table.optional("sample", value::flag)?.unwrap_or_default(),
        group: None,
        count: table.optional("count", |count| value::number(count, 1..=MAX_CASES))?,
        seed: table.optional("seed", value::seed)?,
        location: table.place("name"),
        body,
    })
}

/// Names that differ only in case would be one file on macOS and Windows.
fn check_names<T>(recipes: &[Recipe<T>]) -> Result<(), RecipeError> {
    let mut taken = HashMap::new();
    for recipe in recipes {
        for name in recipe.case_names() {
            if let Some(first) = taken.insert(name.to_ascii_lowercase(), &recipe.location) {
                let cause = format!("the recipe at {first} already makes a case named {name}; rename one");
                return Err(recipe.location.key_error("name", cause));
            }
        }
        if taken.len() > MAX_CASES {
            let cause = format!("this recipe takes the suite past its limit of {MAX_CASES} cases");
            return Err(recipe.location.key_error("count", cause));
        }
    }
    Ok(())
}
