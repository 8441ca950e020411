//! Seeded maps. A [`Family`] draws one kind of map, a recipe says how many of which kind to draw,
//! and a [`Suite`] holds the cases that recipes describe.
//!
//! A seed gives the same bytes on every machine for as long as [`SUITE_VERSION`] stands.
//!
//! ```
//! use wallbreak::generate::{DEFAULT_SEED, Suite};
//! use wallbreak::problem::{Answer, solve};
//!
//! let suite = Suite::builtin(DEFAULT_SEED);
//! let first = &suite.cases()[0];
//! assert_eq!(first.name(), "sample-1");
//! assert_eq!(solve(&first.map()?), Answer::Length(15));
//! # Ok::<(), wallbreak::generate::RecipeError>(())
//! ```

pub use crate::walls::generate::{DEFAULT_SEED, Family, RecipeError, SUITE_VERSION, Suite, SuiteCase};
