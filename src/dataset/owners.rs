//! Tells whose samples are whose, where the solutions of several problems share a folder.

use std::collections::BTreeSet;
use std::path::Path;

use super::layouts::has_extension;
use super::pair::Pair;

const SOURCE_EXTENSIONS: [&str; 16] =
    ["c", "cc", "cpp", "cxx", "c++", "py", "java", "kt", "js", "ts", "rs", "go", "cs", "rb", "hs", "pas"];
/// Words in a case's name that say nothing of its problem.
const COMMON_WORDS: [&str; 22] = [
    "sample",
    "samples",
    "example",
    "examples",
    "ex",
    "test",
    "tests",
    "testcase",
    "testcases",
    "case",
    "in",
    "inp",
    "input",
    "inputs",
    "random",
    "hack",
    "my",
    "custom",
    "data",
    "secret",
    "big",
    "small",
];

/// The sources in one folder, by their names in lower case and without extensions.
pub struct Sources(BTreeSet<String>);

pub fn stem(source: &Path) -> String {
    source.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Sources {
    pub fn of(folder: &Path) -> Self {
        let Ok(entries) = std::fs::read_dir(folder) else { return Self(BTreeSet::new()) };
        let is_source = |file: &Path| SOURCE_EXTENSIONS.iter().any(|known| has_extension(file, known));
        let files = entries.flatten().map(|entry| entry.path()).filter(|file| is_source(file));
        Self(files.map(|file| stem(&file)).collect())
    }

    pub fn with(mut self, source: &Path) -> Self {
        self.0.insert(stem(source));
        self
    }

    pub fn are_several(&self) -> bool {
        self.0.len() > 1
    }

    /// The source that a case is named for. `a1_2` is `a1`'s rather than `a`'s, and `12` is not `1`'s.
    pub fn owner(&self, pair: &Pair) -> Option<&str> {
        let name = pair.name.to_lowercase();
        let begins = |stem: &&String| {
            let Some(rest) = name.strip_prefix(stem.as_str()) else { return false };
            let is_numbered = stem.ends_with(|c: char| c.is_ascii_digit());
            !rest.starts_with(|c: char| c.is_alphabetic() || is_numbered && c.is_ascii_digit())
        };
        let stems = self.0.iter().filter(|stem| !COMMON_WORDS.contains(&stem.as_str()));
        stems.filter(begins).max_by_key(|stem| stem.len()).map(String::as_str)
    }
}

/// The first word of a case's name that may stand for a problem.
pub fn subject(pair: &Pair) -> Option<String> {
    let name = pair.name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_alphabetic());
    words.find(|word| !word.is_empty() && !COMMON_WORDS.contains(word)).map(str::to_owned)
}
