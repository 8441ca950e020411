//! Chooses the program among a student's files, or says why that cannot be done.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::outline::{FileOutline, Needs, needs};
use super::work::Work;
use crate::program::Language;
use crate::reason::Reason;
use crate::text::{pattern, some_of};

/// Following references costs time for each, and nobody hands in so many drafts of one solution.
const MOST_CANDIDATES: usize = 64;

pub struct EntryPoint {
    pub entry: usize,
    pub language: Arc<Language>,
    pub needs: Needs,
    pub notes: Vec<Reason>,
}

pub fn choose(work: &Work, problem: Option<&str>, is_wanted: &dyn Fn(&Path) -> bool) -> Result<EntryPoint> {
    let sources = &work.sources;
    let path = |index: usize| sources[index].file.path.to_string_lossy().into_owned();
    let paths = |indices: &[usize]| some_of(&indices.iter().copied().map(path).collect::<Vec<_>>(), 5);
    let programs: Vec<usize> =
        (0..sources.len()).filter(|&index| sources[index].language.is_some()).collect();
    if programs.is_empty() {
        let headers = sources.iter().map(|source| source.file.name());
        let held: Vec<String> = work.unread.iter().chain(&work.others).cloned().chain(headers).collect();
        ensure!(!held.is_empty(), "nothing to judge: no file was handed in");
        bail!("nothing to judge: no source in a known language, only {}", some_of(&held, 5));
    }
    let mut left: Vec<usize> =
        programs.iter().copied().filter(|&index| is_wanted(&sources[index].file.path)).collect();
    ensure!(!left.is_empty(), "nothing to judge: --include and --exclude leave out {}", paths(&programs));

    let outlines: Vec<FileOutline<'_>> = sources.iter().map(FileOutline::new).collect();
    // A lone file is judged whatever it holds, so that the compiler says what it lacks.
    if !narrow(&mut left, |index| outlines[index].can_start) && left.len() > 1 {
        bail!("nothing to judge: there is no `main` in {}", paths(&left));
    }
    let has_number = |index: usize| {
        problem.is_some_and(|number| {
            path(index).split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number)
        })
    };
    if left.len() > MOST_CANDIDATES {
        narrow(&mut left, has_number);
    }
    let ambiguous =
        |left: &[usize]| format!("no way to choose among {}; name one with --include", paths(left));
    ensure!(left.len() <= MOST_CANDIDATES, ambiguous(&left));
    let mut all_needs: Vec<Needs> = (0..sources.len())
        .map(|index| if left.contains(&index) { needs(&outlines, index) } else { Needs::default() })
        .collect();
    let files_of = |index: usize| [index].into_iter().chain(all_needs[index].all());
    // A folder often lies beside the zip that it came from.
    let mut seen = HashSet::new();
    left.retain(|&index| {
        seen.insert(files_of(index).map(|file| &sources[file].file.text).collect::<Vec<_>>())
    });

    narrow(&mut left, |index| files_of(index).any(|file| outlines[file].reads_stdin));
    narrow(&mut left, |index| !pattern!(r"(?i:(^|[/_.-])tests?[/_.-])|Tests?\.").is_match(&path(index)));
    let helpers: Vec<usize> = left.iter().flat_map(|&index| all_needs[index].all()).collect();
    narrow(&mut left, |index| !helpers.contains(&index));
    narrow(&mut left, has_number);
    // `main.py` beside `main_final.py` decides nothing.
    let rivals = left.clone();
    narrow(&mut left, |index| pattern!(r"(?i)main|solution").is_match(&sources[index].file.name()));
    let [entry] = left[..] else { bail!(ambiguous(&rivals)) };

    let text = |index: usize| &sources[index].file.text;
    let is_passed_over = |&other: &usize| {
        is_wanted(&sources[other].file.path)
            && !text(other).trim().is_empty()
            && files_of(entry).all(|file| text(file) != text(other))
    };
    let passed_over = programs.into_iter().filter(is_passed_over);
    let others: Vec<String> = passed_over.map(path).chain(work.unread.iter().cloned()).collect();
    let notes =
        Vec::from_iter((!others.is_empty()).then(|| Reason::EntryChosen { entry: path(entry), others }));
    let language = sources[entry].language.clone().context("a header is no program")?;
    Ok(EntryPoint { entry, language, needs: all_needs.swap_remove(entry), notes })
}

/// Keeps those for which it `holds`, if there are any, and says whether there were.
fn narrow(left: &mut Vec<usize>, holds: impl Fn(usize) -> bool) -> bool {
    let has_any = left.iter().any(|&index| holds(index));
    left.retain(|&index| !has_any || holds(index));
    has_any
}
