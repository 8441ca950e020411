//! A program that a package gives as a folder of sources.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::dataset::store;
use crate::program::project::{Project, SourceFile};
use crate::program::{Builder, Built, LanguageFamily, Languages, Program, Submission};
use crate::text::{self, pattern};

const MOST_FILES: usize = 500;
const LARGEST_FILE: u64 = 4 << 20;

pub fn build_project(builder: &Builder, folder: &Path) -> Result<Program> {
    let project = Submission::Project(project(folder, None, &builder.languages)?.into());
    match builder.build(&project, &super::validator_options())? {
        Built::Ready(program) => Ok(*program),
        Built::Refused { message, .. } => bail!("{}", text::shorten(&message, 2000)),
    }
}

/// `entry` is the file or the class to start, where the package names one.
pub fn project(folder: &Path, entry: Option<&str>, languages: &Languages) -> Result<Project> {
    let mut files = store::walk(folder)?;
    let is_header = |path: &Path| pattern!(r"\.(h|hh|hpp|inc)$").is_match(&path.to_string_lossy());
    files.retain(|file| languages.by_extension(&file.path).is_some() || is_header(&file.path));
    ensure!(files.len() <= MOST_FILES, "{} holds over {MOST_FILES} sources", folder.display());
    let mut sources = Vec::new();
    for file in files {
        let text = text::decode(&file.read(LARGEST_FILE)?).into_owned();
        sources.push(SourceFile { path: file.path.strip_prefix(folder)?.to_owned(), text });
    }
    let rank = |source: &SourceFile| {
        let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named = entry
            .is_some_and(|entry| source.path.ends_with(entry) || entry.rsplit('.').next() == Some(&stem));
        let has_main = pattern!(r"\bmain\s*\(|__main__").is_match(&source.text);
        (!is_named, !stem.trim_matches('_').eq_ignore_ascii_case("main"), !has_main)
    };
    let programs = sources.iter().enumerate().filter(|(_, source)| !is_header(&source.path));
    let no_source = || format!("{} holds no source in a known language", folder.display());
    let (place, _) = programs.min_by_key(|(_, source)| rank(source)).with_context(no_source)?;
    let entry = sources.remove(place);
    let language = Arc::clone(languages.by_extension(&entry.path).with_context(no_source)?);
    let finds_its_own =
        matches!(language.family, LanguageFamily::Python | LanguageFamily::Node) || language.id == "rust";
    let (imported, compiled) =
        sources.into_iter().partition(|source| finds_its_own || is_header(&source.path));
    let name = folder.to_string_lossy().into_owned();
    let origin = (folder.to_owned(), entry.name());
    Ok(Project {
        arguments: vec![name.clone()],
        name,
        origin,
        language,
        entry,
        compiled,
        imported,
        notes: Vec::new(),
    })
}
