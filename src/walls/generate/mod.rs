//! Seeded maps: families, the recipes that draw from them, and the suite that the recipes describe.

mod case;
mod committed;
mod family;
mod lock;
mod recipe;
pub(crate) mod search;
mod suite;
#[cfg(test)]
mod tests;

pub use case::SuiteCase;
pub use family::Family;
pub use suite::Suite;

pub use crate::interface::DEFAULT_SEED;
pub use crate::recipe::RecipeError;
pub(crate) use committed::{check, rewrite};
pub(crate) use family::{Parameter, Parameters};
pub(crate) use lock::Lock;
pub(crate) use recipe::folders;

/// Goes up whenever a release adds cases, or changes the bytes that a seed gives.
pub const SUITE_VERSION: u32 = 2;
