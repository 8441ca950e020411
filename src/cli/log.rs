//! `--log FILE`: a record of what was run, and of what was decided.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::dataset::OwnFile;

/// The first line, with the format's version.
const MARK: &str = "# wallbreak log 1\n";

pub fn start(path: &Path) -> Result<()> {
    OwnFile { path, mark: MARK }.write(MARK.as_bytes())?;
    let mut file = File::options()
        .append(true)
        .open(path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let _ = writeln!(file, "# {} {:?}", env!("CARGO_PKG_VERSION"), Vec::from_iter(std::env::args_os()));
    tracing_subscriber::fmt()
        .with_max_level(tracing::Level::DEBUG)
        .with_writer(Mutex::new(file))
        .log_internal_errors(false)
        .init();
    Ok(())
}
