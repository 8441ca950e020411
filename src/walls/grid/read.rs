//! Reads a map from a stream or a file, never taking in more than a map can need.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Map, Mode, ParseError, parse};

/// Longer input is refused. The largest map, in UTF-16 with `, ` between its cells, takes 6 MB.
pub const MAX_INPUT_BYTES: u64 = 16 << 20;

/// Why a stream gave no map.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is longer than [`MAX_INPUT_BYTES`].
    #[error("the input is over the limit of {} MiB; the largest map takes 1 MB", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    /// It is not a map.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

/// Why a file gave no map. It reads `file:line:column: cause`, or `file: cause`.
#[derive(Debug, thiserror::Error)]
#[error("{}:{}{error}", path.display(), if matches!(error, ReadError::Parse(_)) { "" } else { " " })]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What was wrong with it.
    pub error: ReadError,
}

/// Reads a map from all of `input`.
pub fn read(input: impl Read, mode: Mode) -> Result<Map, ReadError> {
    let mut bytes = Vec::new();
    if input.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge);
    }
    Ok(parse(&bytes, mode)?)
}

/// Reads the map in the file at `path`.
pub fn read_file(path: &Path, mode: Mode) -> Result<Map, FileError> {
    File::open(path)
        .map_err(ReadError::from)
        .and_then(|file| read(file, mode))
        .map_err(|error| FileError { path: path.to_owned(), error })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_is_refused_at_the_limit() {
        let error = read(io::repeat(b'0'), Mode::Lenient).unwrap_err();
        assert!(error.to_string().contains("16 MiB"), "{error}");
    }

    #[test]
    fn errors_begin_with_the_file_and_the_place() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.in");
        let message = || read_file(&path, Mode::Strict).unwrap_err().to_string();
        assert!(message().starts_with(&format!("{}: No such file", path.display())));
        std::fs::write(&path, "1 3\n0x0\n").unwrap();
        assert!(message().starts_with(&format!("{}:2:2: ", path.display())));
    }
}
