//! The `cases/` folder: the small cases as files, and the lock file for all of them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use anyhow::Context;
use include_dir::{Dir, include_dir};

use super::{DEFAULT_SEED, Lock, Suite};
use crate::text;
use crate::walls::grid::solve;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

/// Cases of more cells than this are pinned by the lock file alone.
const MAX_COMMITTED_CELLS: usize = 1024;

/// Far more than any file that belongs in the folder.
const MAX_FILE_BYTES: u64 = 4 << 20;

/// File names, and what the files hold.
type Files = BTreeMap<String, Vec<u8>>;

/// One way in which `cases/` differs from what the recipes give.
#[derive(Debug)]
pub(crate) struct Mismatch {
    pub file: String,
    pub cause: String,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.cause)
    }
}

/// Regenerates the built-in suite and compares it with a `cases/` folder, or with the embedded copy.
pub(crate) fn check(folder: Option<&Path>) -> anyhow::Result<Vec<Mismatch>> {
    let mut found = folder.map_or_else(|| Ok(embedded()), read)?;
    let (lock, files) = contents(&Suite::builtin(DEFAULT_SEED))?;
    let mut mismatches = Vec::new();
    let mut differs =
        |file: &str, cause: &str| mismatches.push(Mismatch { file: file.into(), cause: cause.into() });
    match found.remove(Lock::FILE_NAME).map(|bytes| Lock::parse(&text::decode(&bytes))) {
        None => differs(Lock::FILE_NAME, "missing"),
        Some(Err(error)) => differs(Lock::FILE_NAME, &error.to_string()),
        Some(Ok(pinned)) => {
            differences(&pinned, &lock).iter().for_each(|cause| differs(Lock::FILE_NAME, cause))
        }
    }
    for (file, bytes) in &files {
        match found.remove(file) {
            None => differs(file, "missing"),
            Some(other) if other != *bytes => differs(file, "differs from what its recipe gives"),
            Some(_) => {}
        }
    }
    found.keys().for_each(|file| differs(file, "no recipe gives this file"));
    Ok(mismatches)
}

/// Makes a `cases/` folder match `suite`. Only files of cases that its old lock lists are removed.
pub(crate) fn rewrite(folder: &Path, suite: &Suite) -> anyhow::Result<()> {
    let (lock, mut files) = contents(suite)?;
    let old = read(folder)?;
    let old_lock = old.get(Lock::FILE_NAME).and_then(|bytes| Lock::parse(&text::decode(bytes)).ok());
    for row in old_lock.iter().flat_map(|lock| &lock.rows) {
        for file in
            file_names(&row.name).iter().filter(|&file| old.contains_key(file) && !files.contains_key(file))
        {
            let path = folder.join(file);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    files.insert(Lock::FILE_NAME.to_owned(), lock.to_text().into_bytes());
    for (file, bytes) in files.iter().filter(|&(file, bytes)| old.get(file) != Some(bytes)) {
        let path = folder.join(file);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn file_names(case: &str) -> [String; 2] {
    [format!("{case}.in"), format!("{case}.out")]
}

fn contents(suite: &Suite) -> anyhow::Result<(Lock, Files)> {
    let (mut lock, mut files) = (Lock::new(suite.seed()), Files::new());
    for case in suite.cases() {
        let map = case.map()?;
        let (input, answer) = (map.to_bytes(), solve(&map));
        lock.push(case.name(), &input, answer);
        if case.size().area() <= MAX_COMMITTED_CELLS {
            files.extend(file_names(case.name()).into_iter().zip([input, answer.to_bytes()]));
        }
    }
    Ok((lock, files))
}

fn differences(pinned: &Lock, made: &Lock) -> Vec<String> {
    if (pinned.suite_version, pinned.seed) != (made.suite_version, made.seed) {
        return vec![format!(
            "is for suite {} with seed {}, not suite {} with seed {}",
            pinned.suite_version, pinned.seed, made.suite_version, made.seed
        )];
    }
    let mut rows: BTreeMap<_, _> = pinned.rows.iter().map(|row| (&row.name, row)).collect();
    let mut causes = Vec::new();
    for row in &made.rows {
        let name = &row.name;
        match rows.remove(name) {
            None => causes.push(format!("has no row for {name}")),
            Some(old) if old.sha256 != row.sha256 => causes.push(format!("the map of {name} has changed")),
            Some(old) if old.answer != row.answer => {
                causes.push(format!("the answer to {name} is {}, not {}", row.answer, old.answer));
            }
            Some(_) => {}
        }
    }
    causes.extend(rows.keys().map(|name| format!("no recipe gives {name}")));
    causes
}

fn is_ours(file: &str) -> bool {
    file == Lock::FILE_NAME || file.ends_with(".in") || file.ends_with(".out")
}

fn embedded() -> Files {
    let files = EMBEDDED.files().map(|file| (file.path().display().to_string(), file.contents().to_vec()));
    files.filter(|(file, _)| is_ours(file)).collect()
}

fn read(folder: &Path) -> anyhow::Result<Files> {
    let unreadable = || format!("cannot read {}", folder.display());
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let entry = entry.with_context(unreadable)?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if is_ours(&name) && path.is_file() {
            files.insert(name, text::read_at_most(&path, MAX_FILE_BYTES)?);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recipes_still_give_the_committed_bytes() {
        let mismatches = check(None).unwrap();
        assert!(mismatches.is_empty(), "run `wallbreak search --write` if this is meant: {mismatches:#?}");
    }

    #[test]
    fn every_kind_of_damage_is_named_and_rewriting_mends_all_but_a_strangers_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = |file: &str| folder.path().join(file);
        EMBEDDED.extract(folder.path()).unwrap();
        let lock = fs::read_to_string(path(Lock::FILE_NAME)).unwrap();
        let retired = format!("retired {} 1\n", "0".repeat(64));
        fs::write(path(Lock::FILE_NAME), lock.replacen(" 15\n", " 16\n", 1) + &retired).unwrap();
        fs::write(path("sample-1.out"), "16\n").unwrap();
        fs::write(path("retired.in"), "1 1\n0\n").unwrap();
        fs::write(path("mine.in"), "1 1\n0\n").unwrap();
        fs::remove_file(path("sample-2.in")).unwrap();

        let report =
            || check(Some(folder.path())).unwrap().iter().map(Mismatch::to_string).collect::<Vec<_>>();
        assert_eq!(
            report(),
            [
                "cases.lock: the answer to sample-1 is 15, not 16",
                "cases.lock: no recipe gives retired",
                "sample-1.out: differs from what its recipe gives",
                "sample-2.in: missing",
                "mine.in: no recipe gives this file",
                "retired.in: no recipe gives this file",
            ]
        );
        rewrite(folder.path(), &Suite::builtin(DEFAULT_SEED)).unwrap();
        assert_eq!(report(), ["mine.in: no recipe gives this file"]);
    }
}
