//! One case of a suite: a recipe and a seed, from which its map is made on demand.

use std::sync::Arc;

use super::recipe::{Condition, MapRecipe};
use crate::judge::case::{Case, Turn};
use crate::random::Key;
use crate::recipe::{Recipe, RecipeError};
use crate::walls::case_of;
use crate::walls::grid::{Map, Puzzle, Size};

/// Even a search for each wall is quick on a map of this many cells.
const SMALL_AREA: usize = 1024;
/// The most work for a search per wall, and for a single search: two of 2206's cases, then two of the sequels'.
const HARDEST: [&str; 4] = ["max-each-wall", "max-sealed-goal", "max-layers", "max-fences"];
/// The cells that may be drawn in search of one map that meets its conditions: about 200 of the
/// largest maps. It counts work and not time, so that every machine gives up at the same point.
const CELL_BUDGET: usize = 200_000_000;
/// What a try costs beyond its cells, which limits tiny maps to about a million tries.
const CELLS_PER_TRY: usize = 200;

/// A named case. It holds no map, so a suite of any length takes little memory.
#[derive(Clone, Debug)]
pub struct SuiteCase {
    recipe: Arc<Recipe<MapRecipe>>,
    name: String,
    key: Key,
    size: Size,
    /// The try that gives this case's map, where that is known already.
    settled: Option<u32>,
}

impl SuiteCase {
    /// Conditions are met now where they decide the size, and where `eagerly` asks for it.
    pub(super) fn new(
        recipe: Arc<Recipe<MapRecipe>>,
        name: String,
        seed: u64,
        eagerly: bool,
    ) -> Result<Self, RecipeError> {
        let key = Key::new(recipe.seed.unwrap_or(seed), &name);
        let size = recipe.body.size(&mut key.rng(0));
        let settled = recipe.body.require.is_empty().then_some(0);
        let mut case = Self { recipe, name, key, size, settled };
        if settled.is_none() && (eagerly || case.recipe.body.varies_in_size()) {
            let (attempt, puzzle) = case.meet_conditions()?;
            (case.settled, case.size) = (Some(attempt), puzzle.map.size());
        }
        Ok(case)
    }

    /// The name, which is unique in its suite and safe as a file name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the case is for, in a line.
    pub fn purpose(&self) -> &str {
        self.recipe.purpose.as_deref().unwrap_or_default()
    }

    /// Whether it is one of the statement's examples.
    pub fn is_sample(&self) -> bool {
        self.recipe.sample
    }

    /// The size of its map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Makes the map. This fails only when no map can be found that meets the recipe's conditions.
    pub fn map(&self) -> Result<Map, RecipeError> {
        self.puzzle().map(|puzzle| puzzle.map)
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, RecipeError> {
        match self.settled {
            Some(attempt) => Ok(self.recipe.body.draw(&mut self.key.rng(attempt))),
            None => self.meet_conditions().map(|(_, puzzle)| puzzle),
        }
    }

    pub(crate) fn to_judged(&self) -> Case {
        let case = self.clone();
        let turn = match &*self.name {
            _ if self.is_sample() || self.size.area() <= SMALL_AREA => Turn::Small,
            name if HARDEST.contains(&name) => Turn::Hardest,
            _ => Turn::Rest,
        };
        Case { turn, ..self.recipe.case(self.name.clone(), move || Ok(case_of(case.puzzle()?))) }
    }

    fn meet_conditions(&self) -> Result<(u32, Puzzle), RecipeError> {
        let (mut attempt, mut spent) = (0, 0);
        let cause = loop {
            let mut rng = self.key.rng(attempt);
            let puzzle = self.recipe.body.draw(&mut rng);
            if Condition::all_hold(&self.recipe.body.require, &puzzle) {
                return Ok((attempt, puzzle));
            }
            attempt += 1;
            spent += puzzle.map.size().area() + CELLS_PER_TRY;
            if !rng.was_used() {
                break "the only map that this recipe can make is not".to_owned();
            } else if spent >= CELL_BUDGET {
                break format!("none of {attempt} maps tried is");
            }
        };
        let wanted: Vec<_> = self.recipe.body.require.iter().map(|condition| condition.name()).collect();
        let cause = format!(
            "for case {}, {cause} \"{}\"; change the family, size or density, or require less",
            self.name,
            wanted.join("\" and \"")
        );
        Err(self.recipe.body.require_location.key_error("require", cause))
    }
}
