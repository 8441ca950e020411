//! Reads a student's name from what a learning platform calls their files.

use crate::text::pattern;
use std::collections::HashSet;
use std::path::Path;

/// `Name_123_assignsubmission_file`, a folder; or that and the file's own name.
const MOODLE: &str = r"^(.+?)_+(\d+)_assignsubmission_[a-z]+_?(.*)$";
/// `name_LATE_user_attachment_File-1.ext`, where `-1` marks a second upload; or `name_user_text.html`.
const CANVAS: &str = r"^([^_A-Z]+)_(?:LATE_|late_)?(\d+)_(?:\d{3,}_(.+?)(?:-\d\d?)?|(?:text|link))(\.\w+)$";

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

/// One for each entry, given as its name and whether it is a folder. `export` is the name of what holds them.
pub fn labels(export: &str, entries: &[(&str, bool)]) -> Vec<Label> {
    // A class's own `hw_2206_20231234_kim.py` looks the same, but gives everyone one name.
    let on_canvas: HashSet<_> = entries
        .iter()
        .filter_map(|(entry, _)| Some(pattern!(CANVAS).captures(entry)?.get(1)?.as_str()))
        .collect();
    let is_canvas = on_canvas.len() > 1 || export.starts_with("submissions");
    // GitHub Classroom clones ASSIGNMENT-LOGIN into ASSIGNMENT-submissions.
    let assignment =
        export.strip_suffix("submissions").filter(|start| start.ends_with('-')).unwrap_or_default();
    let label = |&(entry, is_folder): &(&str, bool)| {
        if let Some(found) = pattern!(MOODLE).captures(entry) {
            let own_name = if found[3].is_empty() { entry } else { &found[3] };
            return Label { name: found[1].into(), id: Some(found[2].into()), own_name: own_name.into() };
        }
        if let Some(found) = pattern!(CANVAS).captures(entry).filter(|_| is_canvas && !is_folder) {
            let own_name = format!("{}{}", found.get(3).map_or("text", |stem| stem.as_str()), &found[4]);
            return Label { name: found[1].into(), id: Some(found[2].into()), own_name };
        }
        let stem = if is_folder {
            entry.into()
        } else {
            Path::new(entry).with_extension("").to_string_lossy().into_owned()
        };
        let name = stem.strip_prefix(assignment).filter(|name| !name.is_empty()).unwrap_or(&stem);
        Label { name: name.into(), id: None, own_name: entry.into() }
    };
    entries.iter().map(label).collect()
}
