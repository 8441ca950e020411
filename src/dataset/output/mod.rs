//! Puts a dataset on disk: whole or not at all, and never in the place of anyone else's files.

mod manifest;
mod sink;
mod staging;

pub use manifest::{FILE_NAME as MANIFEST, lost_files};
pub use sink::{Packing, Sink};
pub use staging::Staging;
