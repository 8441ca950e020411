//! What is known of a validator: the constraints learned from it, and its verdicts. Both are kept in the cache.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Mutex;

use anyhow::Result;

use crate::constraints::learn::Learned;
use crate::parallel::lock;
use crate::program::{Builder, Cache};
use crate::text::fingerprint;

/// Its number changes with the layout of the two files.
const FORMAT: &str = "learned-1";
const CONSTRAINTS_FILE: &str = "constraints.txt";
const VERDICTS_FILE: &str = "verdicts.json";

pub struct Knowledge {
    /// None where nothing could be learned.
    pub learned: Option<Learned>,
    key: String,
    /// Whether it passed an input, by the input's hash; and how many of those are in the cache.
    verdicts: Mutex<(BTreeMap<u64, bool>, Option<usize>)>,
}

impl Knowledge {
    /// From the cache, or else by `learn`. `sources` identifies all that it is learned from.
    pub fn open(
        builder: &Builder,
        sources: &str,
        learn: impl FnOnce() -> Result<Option<Learned>>,
    ) -> Result<Self> {
        // Another build of wallbreak may learn otherwise, and hash otherwise.
        let own_build = std::env::current_exe().and_then(fs::metadata).and_then(|data| data.modified()).ok();
        let key = Cache::key([FORMAT, &format!("{own_build:?}"), sources]);
        if let Some(known) = Self::recall(builder, &key) {
            return Ok(known);
        }
        let known = Self { learned: learn()?, key, verdicts: Mutex::default() };
        known.store(builder);
        Ok(known)
    }

    /// The verdict on `input`, for which `ask` is called only the first time.
    pub fn verdict(&self, input: &[u8], ask: impl FnOnce() -> Result<bool>) -> Result<bool> {
        let hash = fingerprint(input);
        if let Some(&verdict) = lock(&self.verdicts).0.get(&hash) {
            return Ok(verdict);
        }
        let verdict = ask()?;
        lock(&self.verdicts).0.insert(hash, verdict);
        Ok(verdict)
    }

    /// If there is anything new. What cannot be stored is found again the next time.
    pub fn store(&self, builder: &Builder) {
        let (verdicts, stored) = &mut *lock(&self.verdicts);
        if stored.replace(verdicts.len()) == Some(verdicts.len()) {
            return;
        }
        let (Ok(folder), Ok(verdicts)) = (builder.sandbox.folder(), serde_json::to_string(verdicts)) else {
            return;
        };
        let text = self.learned.as_ref().map(Learned::to_string).unwrap_or_default();
        let files = [(CONSTRAINTS_FILE, text), (VERDICTS_FILE, verdicts)];
        if files.iter().all(|(name, text)| fs::write(folder.path().join(name), text).is_ok()) {
            builder.cache.store(&self.key, folder.path(), &[]);
        }
    }

    fn recall(builder: &Builder, key: &str) -> Option<Self> {
        let folder =
            builder.sandbox.folder().ok().filter(|folder| builder.cache.restore(key, folder.path()))?;
        let read = |name| fs::read_to_string(folder.path().join(name)).ok();
        let text = read(CONSTRAINTS_FILE)?;
        let learned = if text.is_empty() { None } else { Some(Learned::parse(&text).ok()?) };
        let verdicts: BTreeMap<u64, bool> = serde_json::from_str(&read(VERDICTS_FILE)?).ok()?;
        let stored = Some(verdicts.len());
        Some(Self { learned, key: key.to_owned(), verdicts: Mutex::new((verdicts, stored)) })
    }
}
