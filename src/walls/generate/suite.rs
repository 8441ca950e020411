//! The cases that a set of recipes and a seed describe, in the order they are judged.

use std::path::Path;
use std::sync::Arc;

use super::SUITE_VERSION;
use super::case::SuiteCase;
use super::recipe;
use crate::recipe::{RecipeError, RecipeFile, digest};
use crate::walls::grid::Rules;

/// A list of cases. Each case's map depends only on the seed, its name and its own recipe.
#[derive(Clone, Debug)]
pub struct Suite {
    seed: u64,
    sha256: String,
    cases: Vec<SuiteCase>,
}

impl Suite {
    /// The suite that `wallbreak judge` runs.
    pub fn builtin(seed: u64) -> Self {
        Self::builtin_for(Rules::OneWall, seed)
    }

    /// The same for any problem of the series.
    pub(crate) fn builtin_for(rules: Rules, seed: u64) -> Self {
        Self::from_files(rules, &recipe::builtin_files(rules), seed).expect("the built-in recipes are valid")
    }

    /// The suite of a recipe file, or of the `.toml` files in a folder.
    ///
    /// No map is kept. Some are tried where a recipe has conditions, so that one which cannot be met
    /// is an error here.
    pub fn from_recipes(path: &Path, seed: u64) -> Result<Self, RecipeError> {
        Self::from_files(Rules::OneWall, &RecipeFile::read_all(path)?, seed)
    }

    pub(crate) fn from_files(rules: Rules, files: &[RecipeFile], seed: u64) -> Result<Self, RecipeError> {
        let recipes: Vec<_> = recipe::parse(files, rules)?.into_iter().map(Arc::new).collect();
        let mut cases = Vec::new();
        for recipe in &recipes {
            for (index, name) in recipe.case_names().enumerate() {
                cases.push(SuiteCase::new(recipe.clone(), name, seed, index == 0)?);
            }
        }
        cases.sort_by_key(|case| (!case.is_sample()).then(|| case.size().area()));
        Ok(Self { seed, sha256: digest(SUITE_VERSION, seed, files), cases })
    }

    /// The samples, then the other cases from the fewest cells to the most.
    pub fn cases(&self) -> &[SuiteCase] {
        &self.cases
    }

    /// The seed that the suite was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Identifies the suite's version, seed and recipes, in hexadecimal.
    pub fn sha256(&self) -> String {
        self.sha256.clone()
    }
}
