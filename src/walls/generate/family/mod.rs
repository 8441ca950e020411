//! The kinds of map, one file each, and the parameters that shape them.

mod all_walls;
mod corridor;
mod decoy_break;
mod empty;
mod fences;
mod forced_break;
mod gauntlet;
mod h_tree;
mod layers;
mod maze;
mod pillars;
mod random;
mod rooms;
mod sealed;
mod snake;
mod spiral;
mod staircase;
#[cfg(test)]
mod tests;

use crate::random::{Key, Rng, Share};
use crate::walls::grid::{Map, Rules, Size};

static FAMILIES: [Family; 19] = [
    empty::FAMILY,
    all_walls::FAMILY,
    random::FAMILY,
    pillars::FAMILY,
    rooms::FAMILY,
    maze::FAMILY,
    snake::FAMILY,
    spiral::FAMILY,
    staircase::FAMILY,
    gauntlet::FAMILY,
    sealed::START,
    sealed::GOAL,
    forced_break::FAMILY,
    decoy_break::FAMILY,
    h_tree::BESIDE,
    h_tree::THROUGH,
    fences::EXACT,
    fences::ONE_MORE,
    layers::FAMILY,
];

/// The last families are shaped by K, and add nothing where it is always 1.
const SHAPED_BY_K: usize = 3;

/// A kind of map, such as mazes. Every family can be drawn at every size.
#[derive(Debug)]
pub struct Family {
    name: &'static str,
    summary: &'static str,
    takes: &'static [Parameter],
    draw: fn(Size, &Parameters, &mut Rng) -> Map,
}

impl Family {
    /// Every family.
    pub fn all() -> &'static [Self] {
        &FAMILIES
    }

    /// The families that the fuzzer and the search draw from.
    pub(crate) fn useful_for(rules: Rules) -> &'static [Self] {
        &FAMILIES[..FAMILIES.len() - if rules.header_has_k() { 0 } else { SHAPED_BY_K }]
    }

    /// The family that recipes and the command line know as `name`.
    pub fn by_name(name: &str) -> Option<&'static Self> {
        FAMILIES.iter().find(|family| family.name == name)
    }

    /// The name, such as `h-tree`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its maps look like, in a line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// One map with the family's default parameters.
    pub fn map(&self, size: Size, seed: u64) -> Map {
        self.map_with(size, &Parameters::default(), seed)
    }

    pub(crate) fn map_with(&self, size: Size, parameters: &Parameters, seed: u64) -> Map {
        self.draw(size, parameters, &mut Key::new(seed, self.name).rng(0))
    }

    /// As [`Self::by_name`], with an error that lists the names.
    pub(crate) fn find(name: &str) -> Result<&'static Self, String> {
        Self::by_name(name).ok_or_else(|| {
            let names: Vec<_> = FAMILIES.iter().map(Self::name).collect();
            format!("no such family; the families are {}", names.join(", "))
        })
    }

    /// The parameters that this family reads.
    pub(crate) fn takes(&self) -> &'static [Parameter] {
        self.takes
    }

    pub(super) fn draw(&self, size: Size, parameters: &Parameters, rng: &mut Rng) -> Map {
        let mut map = (self.draw)(size, parameters, rng);
        sealed::shape_corners(&mut map, parameters.corners);
        map
    }
}

/// A setting that only some families read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    Density,
    Thickness,
    BreakAt,
}

impl Parameter {
    /// Its key in a recipe.
    pub fn key(self) -> &'static str {
        match self {
            Self::Density => "density",
            Self::Thickness => "thickness",
            Self::BreakAt => "break_at",
        }
    }
}

/// How to draw one map. Each family has its own default for what is left out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameters {
    /// K.
    pub breaks: u8,
    /// The share of walls among the cells that the family leaves to chance.
    pub density: Option<Share>,
    /// How many cells thick the family's walls are; at least 1.
    pub thickness: Option<usize>,
    /// How far along the way the wall that must be broken stands.
    pub break_at: Option<Share>,
    pub corners: Corners,
}

impl Default for Parameters {
    fn default() -> Self {
        Self { breaks: 1, density: None, thickness: None, break_at: None, corners: Corners::default() }
    }
}

/// Changes around the start and the goal, made to a map of any family. Each is a number of moves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Corners {
    pub clearing: usize,
    pub seal_start: usize,
    pub seal_goal: usize,
}
