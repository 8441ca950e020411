//! Reads and writes folders of cases and judges' packages.

mod atomic;
mod cases;
mod dmoj_init;
pub mod export;
pub mod format;
pub mod groups;
pub mod kills;
mod layouts;
mod listing;
mod output;
pub mod store;
pub mod strongest;
pub mod summary;
#[cfg(test)]
mod tests;
mod validate;

pub use atomic::{OwnFile, folder_of, save_failure};
pub use cases::cases;
pub use listing::natural_key;
pub use output::{MANIFEST, Packing};
pub use validate::Validation;
