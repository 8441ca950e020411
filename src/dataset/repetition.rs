//! Counts the cases that have the input of another.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use crate::judge::case::Case;
use crate::messages::{Warning, warning};
use crate::parallel::lock;
use crate::text;

/// A fingerprint of each case's input, by the case's place. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Repetition(Arc<Mutex<HashMap<usize, u64>>>);

impl Repetition {
    pub fn add(&self, place: usize, input: &[u8]) {
        let fingerprint = text::fingerprint(input);
        lock(&self.0).insert(place, fingerprint);
    }

    /// Adds each case when it is loaded.
    pub fn watch(&self, cases: &mut [Case]) {
        for (place, case) in cases.iter_mut().enumerate() {
            let (seen, load) = (self.clone(), Arc::clone(&case.loader));
            case.loader = Arc::new(move || load().inspect(|data| seen.add(place, &data.input.bytes)));
        }
    }

    pub fn repeats(&self) -> usize {
        let seen = lock(&self.0);
        seen.len() - seen.values().collect::<HashSet<_>>().len()
    }

    pub fn warning(&self, noun: &'static str) -> Option<Warning> {
        let repeats = self.repeats();
        (repeats > 0).then(|| warning!("repeated-inputs", repeats, total = lock(&self.0).len(), noun))
    }
}
