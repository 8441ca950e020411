//! Finds the package in a zip.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{ICPC_SETTINGS, POLYGON_SETTINGS};
use crate::custom::description::Unpacked;
use crate::dataset::store::Stored;
use crate::text;

pub fn holds_package(zip: &Path) -> bool {
    Stored::on_disk(zip.to_owned()).unzip().is_ok_and(|files| !roots(&files).is_empty())
}

/// The outermost folders that hold a package's settings.
fn roots(files: &[Stored]) -> Vec<&Path> {
    let is_settings = |file: &&Stored| {
        ICPC_SETTINGS.iter().chain([&POLYGON_SETTINGS]).any(|name| file.path.ends_with(name))
            && !file.path.iter().any(|name| name == "__MACOSX")
    };
    let mut roots: Vec<&Path> =
        files.iter().filter(is_settings).filter_map(|file| file.path.parent()).collect();
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    roots
}

pub fn unpack(zip: &Path) -> Result<Unpacked> {
    let files = Stored::on_disk(zip.to_owned()).unzip()?;
    let roots = roots(&files);
    let names: Vec<String> = roots.iter().map(|root| super::within(zip, root)).collect();
    ensure!(
        roots.len() < 2,
        "{} holds several problems ({}); unpack it, and name one",
        zip.display(),
        text::some_of(&names, 5)
    );
    let root = roots.first().with_context(|| {
        format!("{} is no problem package: it holds no problem.xml or problem.yaml", zip.display())
    })?;
    Unpacked::copy(root, &files)
}
