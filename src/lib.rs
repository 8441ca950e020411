//! Maps, the reference solver and seeded generators for Baekjoon problem 2206: the shortest route
//! through a grid of open cells and walls, breaking at most one wall.
//!
//! [`problem`] and [`generate`] are the public API. The rest of the crate is the `wallbreak`
//! command.

pub mod generate;
pub mod problem;

mod class;
mod cli;
mod constraints;
mod custom;
mod dataset;
mod explain;
mod hash;
mod interface;
mod judge;
mod messages;
mod parallel;
mod pipeline;
mod program;
mod random;
mod reason;
mod recipe;
mod report;
mod sandbox;
mod stress;
mod style;
#[cfg(test)]
mod testing;
mod text;
mod trials;
mod walls;

#[doc(hidden)]
pub use cli::main;
