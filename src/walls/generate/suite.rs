//! The cases that a set of recipes and a seed describe, in the order they are judged.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::SUITE_VERSION;
use super::case::SuiteCase;
use super::recipe::{MAX_CASES, Recipe, RecipeError, RecipeFile};
use crate::text::hex;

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
        Self::from_files(&RecipeFile::builtin(), seed).expect("the built-in recipes are valid")
    }

    /// The suite of a recipe file, or of the `.toml` files in a folder.
    ///
    /// No map is kept. Some are tried where a recipe has conditions, so that one which cannot be met
    /// is an error here.
    pub fn from_recipes(path: &Path, seed: u64) -> Result<Self, RecipeError> {
        Self::from_files(&RecipeFile::read_all(path)?, seed)
    }

    pub(super) fn from_files(files: &[RecipeFile], seed: u64) -> Result<Self, RecipeError> {
        let mut digest =
            Sha256::new().chain_update(SUITE_VERSION.to_le_bytes()).chain_update(seed.to_le_bytes());
        let mut recipes = Vec::new();
        for file in files {
            digest.update((file.text.len() as u64).to_le_bytes());
            digest.update(&file.text);
            recipes.extend(file.parse()?.into_iter().map(Arc::new));
        }
        check_names(&recipes)?;
        let mut cases = Vec::new();
        for recipe in &recipes {
            for (index, name) in recipe.case_names().enumerate() {
                cases.push(SuiteCase::new(recipe.clone(), name, seed, index == 0)?);
            }
        }
        cases.sort_by_key(|case| (!case.is_sample()).then(|| case.size().area()));
        Ok(Self { seed, sha256: hex(&digest.finalize()), cases })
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

/// Names that differ only in case would be one file on macOS and Windows.
fn check_names(recipes: &[Arc<Recipe>]) -> Result<(), RecipeError> {
    let mut taken = HashMap::new();
    for recipe in recipes {
        for name in recipe.case_names() {
            if let Some(first) = taken.insert(name.to_ascii_lowercase(), &recipe.name_location) {
                let cause = format!("the recipe at {first} already makes a case named {name}; rename one");
                return Err(recipe.name_location.key_error("name", cause));
            }
        }
        if taken.len() > MAX_CASES {
            let cause = format!("this recipe takes the suite past its limit of {MAX_CASES} cases");
            return Err(recipe.name_location.key_error("count", cause));
        }
    }
    Ok(())
}
