//! Reads a student's name from what a learning platform calls their files.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::text::pattern;

/// `Name_123_assignsubmission_file`, a folder; or that and the file's own name.
const MOODLE: &str = r"^(.+?)_+(\d+)_assignsubmission_[a-z]+_?(.*)$";
/// `name_LATE_user_attachment_File.ext`, where `anon_Ab3xZ` may stand for the name and the user, and `text.html` or
/// `link.html` for the attachment and its file.
const CANVAS: &str = r"^(?:(?:LATE_)?(anon_[0-9A-Za-z]{5})|([^A-Z]+?)_(?:LATE_|late_)?(\d+))_(?:\d{3,}_(.+)|((?:text|link)\.html))$";
/// What Canvas adds to the name of a file that was uploaded before, and then the extension.
const REPEATED_UPLOAD: &str = r"-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.\w+)?$";
const HOMEWORK: &str = r"(^|[^a-z])(hw|homework|assign(ment)?|lab|task|week|project|prob(lem)?|boj|baekjoon)([^a-z]|$)|과제|실습|숙제|백준|주차";

/// A file or a folder in an export.
pub struct Listed<'a> {
    pub name: &'a str,
    pub is_folder: bool,
    pub is_source: bool,
}

/// Whose an entry of an export is.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub name: String,
    /// The platform's number for the student.
    pub id: Option<String>,
    /// What the student called it.
    pub own_name: String,
}

pub fn is_from_moodle(entry: &str) -> bool {
    pattern!(MOODLE).is_match(entry)
}

/// One for each entry. `export` is the name of the folder or the zip that holds them.
pub fn labels(export: &str, entries: &[Listed<'_>], problem: Option<&str>) -> Vec<Label> {
    let is_canvas = is_from_canvas(export, entries, problem);
    // GitHub Classroom clones ASSIGNMENT-LOGIN into ASSIGNMENT-submissions.
    let export = export.trim_end_matches(".zip");
    let assignment =
        export.strip_suffix("submissions").filter(|start| start.ends_with('-')).unwrap_or_default();
    let mut sources: HashMap<String, usize> = HashMap::new();
    for entry in entries.iter().filter(|entry| entry.is_source) {
        *sources.entry(stem(entry)).or_default() += 1;
    }
    let label = |entry: &Listed<'_>| {
        if let Some(found) = pattern!(MOODLE).captures(entry.name) {
            let own_name = if found[3].is_empty() { entry.name } else { &found[3] };
            return Label { name: found[1].into(), id: Some(found[2].into()), own_name: own_name.into() };
        }
        if let Some(label) = on_canvas(entry).filter(|_| is_canvas) {
            return label;
        }
        // `kim.py` and `kim.cpp` may be two people's.
        let is_shared = entry.is_source && sources[&stem(entry)] > 1;
        let stem = if is_shared { entry.name.to_owned() } else { stem(entry) };
        let name = stem.strip_prefix(assignment).filter(|name| !name.is_empty()).unwrap_or(&stem);
        Label { name: name.into(), id: None, own_name: entry.name.into() }
    };
    let mut labels: Vec<Label> = entries.iter().map(label).collect();
    if is_canvas {
        drop_upload_numbers(&mut labels);
    }
    labels
}

fn stem(entry: &Listed<'_>) -> String {
    if entry.is_folder {
        return entry.name.into();
    }
    Path::new(entry.name).with_extension("").to_string_lossy().into_owned()
}

fn on_canvas(entry: &Listed<'_>) -> Option<Label> {
    let found = pattern!(CANVAS).captures(entry.name).filter(|_| !entry.is_folder)?;
    let either = |first, second| Some(found.get(first).or(found.get(second))?.as_str().to_owned());
    Some(Label { name: either(1, 2)?, id: either(1, 3), own_name: either(4, 5)? })
}

/// A class's own `hw_2206_20231234_kim.py` looks the same, so the whole folder must bear the pattern out.
fn is_from_canvas(export: &str, entries: &[Listed<'_>], problem: Option<&str>) -> bool {
    let mut names = HashMap::new();
    for entry in entries {
        let Some(Label { name, id, .. }) = on_canvas(entry) else {
            if entry.is_source {
                return false;
            }
            continue;
        };
        let is_homework = id.as_deref() == problem || pattern!(HOMEWORK).is_match(&name);
        if is_homework || *names.entry(id).or_insert_with(|| name.clone()) != name {
            return false;
        }
    }
    let is_download = export.contains("submissions");
    let different_names = names.values().collect::<HashSet<_>>().len();
    different_names > 1 || is_download && (names.len() > 1 || export.ends_with(".zip"))
}

/// `hw-1.py` becomes `hw.py`, unless its student has another file that would.
fn drop_upload_numbers(labels: &mut [Label]) {
    let plain = |label: &Label| {
        (label.id.clone(), pattern!(REPEATED_UPLOAD).replace(&label.own_name, "$1").into_owned())
    };
    let mut counts: HashMap<_, usize> = HashMap::new();
    for label in &*labels {
        *counts.entry(plain(label)).or_default() += 1;
    }
    for label in labels.iter_mut().filter(|label| label.id.is_some()) {
        let key = plain(label);
        if counts[&key] == 1 {
            label.own_name = key.1;
        }
    }
}
