//! The `cases/` folder: the small cases as files, and the lock files for all of them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use anyhow::Context;
use include_dir::{Dir, include_dir};

use super::{DEFAULT_SEED, Lock, SUITE_VERSION, Suite};
use crate::text;
use crate::walls::grid::Rules;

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

/// Regenerates the built-in suites and compares them with a `cases/` folder, or with the embedded copy.
/// The folder of an earlier release need not have the cases that were added since.
pub(crate) fn check(folder: Option<&Path>) -> anyhow::Result<Vec<Mismatch>> {
    let mut found = folder.map_or_else(|| Ok(embedded()), read)?;
    let mut mismatches = Vec::new();
    let mut differs =
        |file: &str, cause: &str| mismatches.push(Mismatch { file: file.into(), cause: cause.into() });
    let mut is_earlier = false;
    for rules in Rules::ALL {
        let name = Lock::file_name(rules);
        let pinned = match found.remove(&name).map(|bytes| Lock::parse(&text::decode(&bytes))) {
            None if is_earlier => continue,
            None => Err("missing".to_owned()),
            Some(pinned) => pinned.map_err(|error| error.to_string()),
        };
        let earlier = pinned.as_ref().ok().filter(|lock| lock.suite_version < SUITE_VERSION.into());
        is_earlier |= earlier.is_some();
        let is_due = |case: &str| earlier.is_none_or(|lock| lock.rows.iter().any(|row| row.name == case));
        let (lock, files) = contents(rules, &Suite::builtin_for(rules, DEFAULT_SEED), is_due)?;
        let causes = pinned.map_or_else(|cause| vec![cause], |pinned| differences(&pinned, &lock));
        causes.iter().for_each(|cause| differs(&name, cause));
        for (file, bytes) in &files {
            match found.remove(file) {
                None => differs(file, "missing"),
                Some(other) if other != *bytes => differs(file, "differs from what its recipe gives"),
                Some(_) => {}
            }
        }
    }
    found.keys().for_each(|file| differs(file, "no recipe gives this file"));
    Ok(mismatches)
}

/// Makes a `cases/` folder match `suite`. Only files of cases that its old lock lists are removed.
pub(crate) fn rewrite(folder: &Path, rules: Rules, suite: &Suite) -> anyhow::Result<()> {
    let (lock, mut files) = contents(rules, suite, |_| true)?;
    let old = read(folder)?;
    let old_lock = old.get(&Lock::file_name(rules)).and_then(|bytes| Lock::parse(&text::decode(bytes)).ok());
    for row in old_lock.iter().filter(|_| has_files(rules)).flat_map(|lock| &lock.rows) {
        for file in
            file_names(&row.name).iter().filter(|&file| old.contains_key(file) && !files.contains_key(file))
        {
            let path = folder.join(file);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    files.insert(Lock::file_name(rules), lock.to_text().into_bytes());
    for (file, bytes) in files.iter().filter(|&(file, bytes)| old.get(file) != Some(bytes)) {
        let path = folder.join(file);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Other commands read the folder as one problem's cases, so the sequels have only their lock files there.
fn has_files(rules: Rules) -> bool {
    rules == Rules::OneWall
}

fn file_names(case: &str) -> [String; 2] {
    [format!("{case}.in"), format!("{case}.out")]
}

fn contents(rules: Rules, suite: &Suite, is_due: impl Fn(&str) -> bool) -> anyhow::Result<(Lock, Files)> {
    let (mut lock, mut files) = (Lock::new(suite.seed()), Files::new());
    for case in suite.cases().iter().filter(|case| is_due(case.name())) {
        let puzzle = case.puzzle()?;
        let (input, answer) = (puzzle.to_bytes(), puzzle.answer());
        lock.push(case.name(), &input, answer);
        if has_files(rules) && case.size().area() <= MAX_COMMITTED_CELLS {
            files.extend(file_names(case.name()).into_iter().zip([input, answer.to_bytes()]));
        }
    }
    Ok((lock, files))
}

fn differences(pinned: &Lock, made: &Lock) -> Vec<String> {
    if pinned.suite_version > made.suite_version || pinned.seed != made.seed {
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
    Rules::ALL.iter().any(|&rules| file == Lock::file_name(rules))
        || file.ends_with(".in")
        || file.ends_with(".out")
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
        let lock = fs::read_to_string(path("cases.lock")).unwrap();
        let retired = format!("retired {} 1\n", "0".repeat(64));
        fs::write(path("cases.lock"), lock.replacen(" 15\n", " 16\n", 1) + &retired).unwrap();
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
        rewrite(folder.path(), Rules::OneWall, &Suite::builtin(DEFAULT_SEED)).unwrap();
        assert_eq!(report(), ["mine.in: no recipe gives this file"]);
    }
}
