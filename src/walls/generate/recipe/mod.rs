//! Recipes for maps: which to make, and what they must be like.

mod condition;
mod parse;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use include_dir::{Dir, include_dir};

use super::family::{Corners, Family, Parameters};
use crate::random::{Rng, Share};
use crate::recipe::{self, Location, Recipe, RecipeError, RecipeFile};
use crate::walls::grid::{Map, Puzzle, Rules, Size};
pub(super) use condition::Condition;

static GENERATORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/generators");

/// The folders of `generators/` that hold a problem's recipes. The last is its alone.
pub(crate) fn folders(rules: Rules) -> Vec<&'static str> {
    if rules.header_has_k() { vec!["sequels", rules.id()] } else { vec![""] }
}

pub(super) fn builtin_files(rules: Rules) -> Vec<RecipeFile> {
    let files = |name| RecipeFile::embedded(GENERATORS.get_dir(name).unwrap_or(&GENERATORS));
    folders(rules).into_iter().flat_map(files).collect()
}

pub(super) fn parse(files: &[RecipeFile], rules: Rules) -> Result<Vec<Recipe<MapRecipe>>, RecipeError> {
    let mut recipes = recipe::parse(files, |table| parse::map_recipe(table, rules))?;
    for Recipe { purpose, body, .. } in &mut recipes {
        purpose.get_or_insert_with(|| match &body.source {
            MapSource::Written(_) => "A map written out in its recipe".into(),
            MapSource::Drawn(drawing) => drawing.family.summary().into(),
        });
    }
    Ok(recipes)
}

#[derive(Debug)]
pub(super) struct MapRecipe {
    pub rules: Rules,
    pub breaks: RangeInclusive<usize>,
    pub source: MapSource,
    pub transpose: bool,
    pub rotate: bool,
    pub require: Vec<Condition>,
    pub require_location: Location,
}

#[derive(Debug)]
pub(super) enum MapSource {
    Written(Map),
    Drawn(FamilyRanges),
}

/// A family, and the ranges from which each case takes its parameters.
#[derive(Debug)]
pub(super) struct FamilyRanges {
    pub family: &'static Family,
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub density: Option<RangeInclusive<Share>>,
    pub thickness: Option<RangeInclusive<usize>>,
    pub break_at: Option<RangeInclusive<Share>>,
    pub corners: Corners,
}

impl MapRecipe {
    pub fn varies_in_size(&self) -> bool {
        matches!(&self.source, MapSource::Drawn(FamilyRanges { rows, cols, .. })
            if rows.start() != rows.end() || cols.start() != cols.end())
    }

    /// The size of the map that [`Self::draw`] would make from the same rng.
    pub fn size(&self, rng: &mut Rng) -> Size {
        match &self.source {
            MapSource::Written(map) if self.transpose => map.size().transposed(),
            MapSource::Written(map) => map.size(),
            MapSource::Drawn(drawing) => Size::clamped(rng.within(&drawing.rows), rng.within(&drawing.cols)),
        }
    }

    /// One map, which may or may not meet the conditions.
    pub fn draw(&self, rng: &mut Rng) -> Puzzle {
        let size = self.size(rng);
        let breaks = rng.within(&self.breaks) as u8;
        let map = match &self.source {
            MapSource::Written(map) => map.clone(),
            MapSource::Drawn(drawing) => {
                let parameters = Parameters {
                    breaks,
                    density: drawing.density.as_ref().map(|range| rng.share(range)),
                    thickness: drawing.thickness.as_ref().map(|range| rng.within(range)),
                    break_at: drawing.break_at.as_ref().map(|range| rng.share(range)),
                    corners: drawing.corners,
                };
                drawing.family.draw(if self.transpose { size.transposed() } else { size }, &parameters, rng)
            }
        };
        let map = if self.transpose { map.transposed() } else { map };
        self.rules.puzzle(breaks, if self.rotate { map.rotated() } else { map })
    }
}
