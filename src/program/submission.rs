//! What a user hands in: recognises a file, and finds the programs in a folder.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::project::Project;
use super::{Language, Languages, executable, script};
use crate::text;

/// What tools and editors make beside a program.
const NOT_SEARCHED: [&str; 6] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "wallbreak-failures",
    "module-info.java",
    "package-info.java",
];
/// Files that lie beside programs, and are not worth a mention when passed over.
const DATA: [&str; 13] =
    ["in", "out", "ans", "md", "csv", "json", "xml", "html", "toml", "png", "class", "o", "so"];

#[derive(Clone, Debug)]
pub enum Submission {
    File(PathBuf),
    /// The user's own command line.
    Command(Vec<OsString>),
    Project(Arc<Project>),
    /// Stands for something that must have a row in the report, and cannot be judged.
    Unusable {
        name: String,
        cause: String,
    },
}

impl Submission {
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// As the user wrote it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => {
                words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
            }
            Self::Project(project) => project.name.clone(),
            Self::Unusable { name, .. } => name.clone(),
        }
    }
}

pub enum Kind {
    Source(Arc<Language>),
    Executable,
    /// Has a `#!` line that names none of our languages.
    Script,
}

/// What `path` is. `chosen` is the language that the user asked for.
pub fn recognise(path: &Path, languages: &Languages, chosen: Option<&Arc<Language>>) -> Result<Kind> {
    let read = || -> Result<Vec<u8>> {
        ensure!(path.metadata()?.is_file(), "it is not a regular file");
        let mut start = Vec::new();
        File::open(path)?.take(512).read_to_end(&mut start)?;
        Ok(start)
    };
    let start = read().with_context(|| format!("cannot read {}", path.display()))?;
    if executable::is_native(&start) {
        return Ok(Kind::Executable);
    }
    let interpreter = script::interpreter(&text::decode(&start));
    let by_line = interpreter.as_ref().and_then(|words| languages.by_interpreter(&words[0]));
    let language = match (by_line, languages.by_extension(path)) {
        // `#!/usr/bin/python` is habit, and must not undo a table that sends `.py` to PyPy.
        (Some(line), Some(extension)) if extension.like.as_ref() == Some(&line.id) => Some(extension),
        (line, extension) => line.or(extension),
    };
    match chosen.or(language) {
        Some(language) => Ok(Kind::Source(Arc::clone(language))),
        None if interpreter.is_some() => Ok(Kind::Script),
        None if start.starts_with(b"MZ") => {
            bail!("{} is a Windows program; judge its source instead", path.display())
        }
        None => bail!(
            "cannot tell the language of {}; name it with --language, or give the command that runs it after `--`",
            path.display()
        ),
    }
}

/// The programs under a folder, in name order.
#[derive(Default)]
pub struct Found {
    pub programs: Vec<PathBuf>,
    /// Files that may be meant as programs, but are of no known kind.
    pub passed_over: Vec<PathBuf>,
}

/// Whether a file or folder of this name may hold someone's own program.
pub fn is_searched(name: &str) -> bool {
    !(name.starts_with('.') || NOT_SEARCHED.contains(&name))
}

pub fn find(folder: &Path, languages: &Languages) -> Found {
    let is_searched =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || is_searched(&entry.file_name().to_string_lossy());
    let mut found = Found::default();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // An unreadable folder stands as a submission, so that its error is shown.
            Err(error) => {
                found.programs.extend(error.path().map(Path::to_owned));
                continue;
            }
        };
        let is_data = path
            .extension()
            .is_some_and(|extension| DATA.iter().any(|data| extension.eq_ignore_ascii_case(data)));
        let may_execute = path.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0);
        let is_program = match recognise(&path, languages, None) {
            Ok(Kind::Executable) => may_execute && path.extension().is_none_or(|extension| extension != "so"),
            Ok(_) => true,
            Err(_) => languages.by_extension(&path).is_some(),
        };
        if is_program {
            found.programs.push(path);
        } else if !is_data {
            found.passed_over.push(path);
        }
    }
    found
}
