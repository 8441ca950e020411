//! The command, driven as its users drive it. One test binary keeps linking short.

mod support;

mod audit;
mod class;
mod containment;
mod fuzz;
mod generate;
mod html;
mod judge;
mod languages;
mod layers;
mod library;
mod limits;
mod map;
mod matrix;
mod readme;
mod released;
mod search;
mod solve;
mod sources;
mod usage;
mod validate;
