//! The programs of solutions/, embedded in the binary.

use include_dir::{Dir, include_dir};

use crate::interface::KnownProgram;
use crate::walls::grid::Rules;

static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/solutions");

/// Every program for one problem, sorted by path. A sequel's are in the folder named for its number.
pub fn entries(rules: Rules) -> Vec<KnownProgram> {
    let files = SOLUTIONS.get_dir(rules.id()).unwrap_or(&SOLUTIONS).dirs().flat_map(Dir::files);
    let mut entries: Vec<KnownProgram> = files
        .filter_map(|file| {
            let mut names = file.path().to_str()?.rsplit('/');
            let (file_name, folder) = (names.next()?, names.next()?);
            Some(KnownProgram {
                folder,
                file_name: file_name.into(),
                source: file.contents().into(),
                ..KnownProgram::default()
            })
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
            Rules::ALL.into_iter().flat_map(entries).filter(|entry| entry.folder != "accepted").collect();
        assert!(wrong.len() >= 48);
        for entry in wrong {
            let opens = |comment: &str| entry.source.starts_with(format!("{comment}Fault: ").as_bytes());
            assert!(opens("// ") || opens("\"\"\""), "{}", entry.path());
        }
    }
}
