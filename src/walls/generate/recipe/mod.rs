//! Recipes: which maps to make, how many, and why.

mod condition;
mod files;
mod parse;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::family::{Corners, Family, Parameters};
use crate::random::{Rng, Share};
use crate::walls::grid::{Map, Size};
pub(super) use condition::Condition;
pub(super) use files::RecipeFile;

/// The most cases in one suite.
pub(super) const MAX_CASES: usize = 100_000;

/// One `[[recipe]]` table.
#[derive(Debug)]
pub(super) struct Recipe {
    pub name: String,
    pub purpose: String,
    pub sample: bool,
    /// Where given, the cases are numbered, even if there is only one.
    pub count: Option<usize>,
    /// Where given, it stands in for the suite's seed.
    pub seed: Option<u64>,
    pub source: MapSource,
    pub transpose: bool,
    pub rotate: bool,
    pub require: Vec<Condition>,
    pub name_location: Location,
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

impl Recipe {
    pub fn case_names(&self) -> impl Iterator<Item = String> {
        (1..=self.count.unwrap_or(1)).map(|number| match self.count {
            Some(_) => format!("{}-{number:02}", self.name),
            None => self.name.clone(),
        })
    }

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
    pub fn draw(&self, rng: &mut Rng) -> Map {
        let size = self.size(rng);
        let map = match &self.source {
            MapSource::Written(map) => map.clone(),
            MapSource::Drawn(drawing) => {
                let parameters = Parameters {
                    density: drawing.density.as_ref().map(|range| rng.share(range)),
                    thickness: drawing.thickness.as_ref().map(|range| rng.within(range)),
                    break_at: drawing.break_at.as_ref().map(|range| rng.share(range)),
                    corners: drawing.corners,
                };
                drawing.family.draw(if self.transpose { size.transposed() } else { size }, &parameters, rng)
            }
        };
        let map = if self.transpose { map.transposed() } else { map };
        if self.rotate { map.rotated() } else { map }
    }
}

/// A file, and a line in it where one is to blame.
#[derive(Clone, Debug)]
pub(super) struct Location {
    file: Arc<str>,
    line: Option<usize>,
}

impl Location {
    pub fn error(&self, cause: impl fmt::Display) -> RecipeError {
        RecipeError { place: self.clone(), cause: cause.to_string() }
    }

    pub fn key_error(&self, key: &str, cause: impl fmt::Display) -> RecipeError {
        self.error(format_args!("`{key}`: {cause}"))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A recipe that cannot be read or cannot be met. Its text names the file, line, key and cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct RecipeError {
    place: Location,
    cause: String,
}
