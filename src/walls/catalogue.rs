//! The programs of solutions/, embedded in the binary.

use include_dir::{Dir, include_dir};

use crate::seam::KnownProgram;

static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/solutions");

/// Every program, sorted by path.
pub fn entries() -> Vec<KnownProgram> {
    let files = SOLUTIONS.dirs().flat_map(Dir::files);
    let mut entries: Vec<KnownProgram> = files
        .filter_map(|file| {
            let (folder, file_name) = file.path().to_str()?.split_once('/')?;
            Some(KnownProgram { folder, file_name: file_name.into(), source: file.contents().into() })
        })
        .filter(|entry| !entry.folder.starts_with('.') && !entry.file_name.starts_with('.'))
        .collect();
    entries.sort_by_key(|entry| (entry.folder, entry.file_name.clone()));
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wrong_program_opens_with_its_fault() {
        let wrong: Vec<KnownProgram> =
            entries().into_iter().filter(|entry| entry.folder != "accepted").collect();
        assert!(wrong.len() >= 20);
        for entry in wrong {
            let opens = |comment: &str| entry.source.starts_with(format!("{comment}Fault: ").as_bytes());
            assert!(opens("// ") || opens("\"\"\""), "{}", entry.path());
        }
    }
}
