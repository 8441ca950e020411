//! The lock file, which pins the bytes and the answer of every case without holding its map.

use std::fmt::Write;

use super::SUITE_VERSION;
use crate::hash::sha256;
use crate::walls::grid::{Answer, Rules};

/// The version of the lock format.
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub suite_version: u64,
    pub seed: u64,
    pub rows: Vec<LockRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LockRow {
    pub name: String,
    /// Of the input, in hexadecimal.
    pub sha256: String,
    pub answer: Answer,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: expected {expected}")]
pub(crate) struct LockError {
    line: usize,
    expected: String,
}

impl Lock {
    pub fn file_name(rules: Rules) -> String {
        format!("{}.lock", if rules.header_has_k() { rules.id() } else { "cases" })
    }

    pub fn new(seed: u64) -> Self {
        Self { suite_version: SUITE_VERSION.into(), seed, rows: Vec::new() }
    }

    pub fn push(&mut self, name: &str, input: &[u8], answer: Answer) {
        self.rows.push(LockRow { name: name.to_owned(), sha256: sha256(input), answer });
    }

    pub fn to_text(&self) -> String {
        let mut text =
            format!("wallbreak-lock {VERSION}\nsuite {}\nseed {}\n\n", self.suite_version, self.seed);
        for LockRow { name, sha256, answer } in &self.rows {
            let _ = writeln!(text, "{name} {sha256} {answer}");
        }
        text
    }

    pub fn parse(text: &str) -> Result<Self, LockError> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let mut heading = |key: &str| {
            let (line, words) = lines.next().unwrap_or((text.lines().count() + 1, ""));
            let number = words.trim().strip_prefix(key).and_then(|number| number.trim().parse::<u64>().ok());
            number.ok_or_else(|| LockError { line, expected: format!("`{key}` and a number") })
        };
        let version = heading("wallbreak-lock")?;
        if version != VERSION {
            let expected = format!("lock format {VERSION}, not {version}; use the wallbreak that wrote it");
            return Err(LockError { line: 1, expected });
        }
        let (suite_version, seed) = (heading("suite")?, heading("seed")?);
        let rows = lines.map(|(line, words)| {
            LockRow::parse(words)
                .ok_or_else(|| LockError { line, expected: "a name, a SHA-256 and an answer".into() })
        });
        Ok(Self { suite_version, seed, rows: rows.collect::<Result<_, _>>()? })
    }
}

impl LockRow {
    fn parse(line: &str) -> Option<Self> {
        let [name, sha256, answer] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let answer = match answer {
            "-1" => Answer::Unreachable,
            length => Answer::Length(length.parse().ok()?),
        };
        // Names are joined to a folder's path, and must not lead out of it.
        let plain_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let digest = sha256.len() == 64 && sha256.chars().all(|c| c.is_ascii_hexdigit());
        (plain_name && digest).then(|| Self {
            name: name.to_owned(),
            sha256: sha256.to_ascii_lowercase(),
            answer,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::walls::grid::testing::seeded;

    fn lock() -> Lock {
        let mut lock = Lock::new(7);
        lock.push("one", b"1 1\n0\n", Answer::Length(1));
        lock.push("none", b"1 4\n0110\n", Answer::Unreachable);
        lock
    }

    #[test]
    fn a_lock_survives_its_text_with_either_line_end() {
        assert_eq!(Lock::parse(&lock().to_text()).unwrap(), lock());
        assert_eq!(Lock::parse(&lock().to_text().replace('\n', "\r\n")).unwrap(), lock());
    }

    #[test]
    fn a_damaged_lock_is_refused_at_its_line() {
        let refusal = |from, to| Lock::parse(&lock().to_text().replace(from, to)).unwrap_err().to_string();
        assert!(refusal("lock 1", "lock 2").starts_with("line 1: expected lock format 1, not 2"));
        assert!(refusal("seed 7", "seed").starts_with("line 3: expected `seed`"));
        assert!(refusal("none", "../none").starts_with("line 6: expected a name"));
        assert!(refusal(" -1", " -2").starts_with("line 6:"));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_edit_is_refused_or_read_back_the_same(at in 0..180usize, cut in 0..40usize, insert in "(?s).{0,6}") {
            let mut text = lock().to_text();
            let at = at.min(text.len());
            text.replace_range(at..(at + cut).min(text.len()), &insert);
            if let Ok(read) = Lock::parse(&text) {
                prop_assert_eq!(Lock::parse(&read.to_text()).unwrap(), read);
            }
        }
    }
}
