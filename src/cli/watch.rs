//! Runs a command again whenever one of its files is saved.
//!
//! Files are polled by path, which sees a save by rename, and works on network and Windows drives where
//! notifications never come.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use super::exit::Exit;
use crate::dataset::folder_of;
use crate::report::samples;
use crate::sandbox::interrupt;

const POLL: Duration = Duration::from_millis(50);
/// In a folder, only samples and headers count: not an editor's swap files, nor another problem's source.
const EXTENSIONS: [&str; 7] = ["in", "out", "ans", "txt", "prob", "h", "hpp"];
const MOST_FILES_IN_A_FOLDER: usize = 2000;

/// Each file's inode, length and time of change.
type Snapshot = BTreeMap<PathBuf, (u64, u64, Option<SystemTime>)>;

/// `run` returns the files and folders that it depended on, besides `source`.
pub fn repeat(source: &Path, run: &mut dyn FnMut() -> Vec<PathBuf>) -> Exit {
    let mut watched = vec![source.to_owned(), folder_of(source).to_owned()];
    loop {
        let (before, is_done) = (snapshot(&watched), AtomicBool::new(false));
        samples::clear_screen();
        let more = std::thread::scope(|scope| {
            // A save in the middle of a run makes the rest of it pointless.
            scope.spawn(|| {
                if wait_for_change(&watched, &before, &|| is_done.load(Ordering::Relaxed)) {
                    interrupt::abandon();
                }
            });
            let more = run();
            is_done.store(true, Ordering::Relaxed);
            more
        });
        interrupt::resume();
        let is_stale = snapshot(&watched) != before;
        watched.truncate(2);
        watched.extend(more);
        if !is_stale && !interrupt::requested() {
            let mut known = snapshot(&watched);
            known.extend(before.into_iter().filter(|(path, _)| path == source));
            samples::watching(source);
            wait_for_change(&watched, &known, &|| false);
        }
        if interrupt::requested() {
            return Exit::Interrupted;
        }
    }
}

/// False if it gave up first. An editor may take several steps to save, so a change counts once it has settled.
fn wait_for_change(watched: &[PathBuf], known: &Snapshot, gives_up: &dyn Fn() -> bool) -> bool {
    let mut last = known.clone();
    while !gives_up() && !interrupt::requested() {
        std::thread::sleep(POLL);
        let now = snapshot(watched);
        if now != *known && now == last && now.contains_key(&watched[0]) {
            return true;
        }
        last = now;
    }
    false
}

fn snapshot(watched: &[PathBuf]) -> Snapshot {
    let counts = |path: &PathBuf| {
        path.extension().is_some_and(|ending| EXTENSIONS.iter().any(|known| ending == *known))
    };
    let inside = |folder| std::fs::read_dir(folder).into_iter().flatten().take(MOST_FILES_IN_A_FOLDER);
    let listed = watched.iter().flat_map(inside).filter_map(|entry| Some(entry.ok()?.path())).filter(counts);
    let state = |path: PathBuf| {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some((path, (file.ino(), file.len(), file.modified().ok())))
    };
    watched.iter().cloned().chain(listed).filter_map(state).collect()
}
