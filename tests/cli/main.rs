//! The command, driven as its users drive it. One test binary keeps linking short.

mod support;

mod audit;
mod class;
mod containment;
mod custom;
mod fuzz;
mod generate;
mod github;
mod html;
mod judge;
mod languages;
mod layers;
mod library;
mod limits;
mod machines;
mod map;
mod matrix;
mod readme;
mod reasons;
mod released;
mod repository;
mod search;
mod series;
mod solve;
mod sources;
mod students;
mod usage;
mod validate;
mod verdicts;
