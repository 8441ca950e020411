//! `--log FILE`: a record of what was run, and of what was decided.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::dataset::OwnFile;
use crate::report::console;

/// The first line, with the format's version.
const MARK: &str = "# wallbreak log 1\n";

/// The file may be the log of a CI job.
struct Defused(File);

impl Write for Defused {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(console::defuse(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn start(path: &Path) -> Result<()> {
    OwnFile { path, mark: MARK }.write(MARK.as_bytes())?;
    let mut file = File::options()
        .append(true)
        .open(path)
        .map(Defused)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let command = format!("# {} {:?}\n", env!("CARGO_PKG_VERSION"), Vec::from_iter(std::env::args_os()));
    let _ = file.write_all(command.as_bytes());
    tracing_subscriber::fmt()
        .with_max_level(tracing::Level::DEBUG)
        .with_writer(Mutex::new(file))
        .log_internal_errors(false)
        .init();
    Ok(())
}
