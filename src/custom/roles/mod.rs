//! What each kind of helper is given, and what its answer means.

mod checker;
mod generator;
mod interactor;
mod reference;
mod spoil;
mod validator;

pub use checker::OutputChecker;
pub use generator::Generator;
pub use interactor::InteractorProgram;
pub use reference::Reference;
pub use validator::{Validator, is_pass};

/// Words what a helper was given, for the error if it fails.
pub type Occasion<'a> = &'a dyn Fn() -> String;
