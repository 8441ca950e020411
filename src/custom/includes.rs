//! Gathers the files that a helper includes or imports, since its build sees nothing but its own folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::program::{LanguageFamily, Source, Variant};
use crate::text::{self, pattern};

pub const TESTLIB: &str = "testlib.h";
pub const TESTLIB_CURE: &str = "get it from https://github.com/MikeMirzayanov/testlib, and put it beside the file or \
                                in a folder above, or set `testlib = \"PATH\"` in wallbreak.toml";
const LARGEST_FILE: u64 = 4 << 20;
const MOST_FILES: usize = 100;

/// The first testlib.h in or above one of `places`, which may also name the file itself.
pub fn find_testlib<'a>(places: impl IntoIterator<Item = &'a Path>) -> Option<PathBuf> {
    let system = ["/usr/local/include", "/usr/include"].map(|folder| Path::new(folder).join(TESTLIB));
    let around = |place: PathBuf| {
        let folders = place.ancestors();
        let inside = folders
            .flat_map(|folder| [folder.join(TESTLIB), folder.join("third_party/testlib").join(TESTLIB)]);
        [place.clone()].into_iter().chain(inside).collect::<Vec<_>>()
    };
    let places = places.into_iter().filter_map(|place| place.canonicalize().ok());
    places.flat_map(around).chain(system).find(|file| file.is_file())
}

/// The top-level modules that a Python source imports.
pub fn imports(text: &str) -> impl Iterator<Item = &str> {
    let import =
        pattern!(r"(?m)(?:^|;)[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|import[ \t]+([\w., \t]+))");
    let lists = import.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    let names = lists
        .flat_map(|list| list.as_str().split(','))
        .filter_map(|name| name.trim().split([' ', '\t', '.']).next());
    names.filter(|name| name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_'))
}

/// `source`, which was read from `path`, with all that it needs beside it. `testlib_places` are searched
/// after its own folder and those above.
pub fn gather(source: &Source, path: &Path, testlib_places: &[PathBuf]) -> Result<Variant> {
    let mut gathering = Gathering { family: source.language.family, testlib_places, files: Vec::new() };
    let text = gathering.follow(&source.text, &std::path::absolute(path)?)?;
    Ok(Variant { text: (text != source.text).then_some(text), files: gathering.files, ..Variant::default() })
}

struct Gathering<'a> {
    family: LanguageFamily,
    testlib_places: &'a [PathBuf],
    files: Vec<(String, String)>,
}

impl Gathering<'_> {
    /// Adds the files that `text` names, and returns it with their names free of folders.
    fn follow(&mut self, text: &str, path: &Path) -> Result<String> {
        let include = pattern!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*("[^"\n]+"|<(?:[^>\n]*/)?testlib\.h>)"#);
        let (folder, mut flattened) = (path.parent().unwrap_or(path), text.to_owned());
        match self.family {
            LanguageFamily::Python => {
                for name in imports(text).map(|module| format!("{module}.py")) {
                    if folder.join(&name).is_file() && folder.join(&name) != path {
                        self.add(&name, &folder.join(&name))?;
                    }
                }
            }
            LanguageFamily::C | LanguageFamily::Cpp => {
                for found in include.captures_iter(text) {
                    let written = &found[1][1..found[1].len() - 1];
                    let (name, mut file) =
                        (written.rsplit('/').next().unwrap_or(written), folder.join(written));
                    if name == TESTLIB && !file.is_file() {
                        let places =
                            [folder].into_iter().chain(self.testlib_places.iter().map(PathBuf::as_path));
                        file = find_testlib(places)
                            .with_context(|| format!("testlib.h was not found; {TESTLIB_CURE}"))?;
                    }
                    if file.is_file() {
                        self.add(name, &file)?;
                        flattened = flattened
                            .replace(&found[0], &found[0].replace(&found[1], &format!("\"{name}\"")));
                    }
                }
            }
            _ => {}
        }
        Ok(flattened)
    }

    fn add(&mut self, name: &str, file: &Path) -> Result<()> {
        if self.files.iter().all(|(known, _)| known != name) {
            ensure!(self.files.len() < MOST_FILES, "it includes more than {MOST_FILES} files");
            let text = text::with_unix_lines(&text::decode(&text::read_at_most(file, LARGEST_FILE)?));
            let index = self.files.len();
            self.files.push((name.to_owned(), String::new()));
            // testlib.h is long, and needs nothing.
            self.files[index].1 = if name == TESTLIB { text } else { self.follow(&text, file)? };
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_import_may_follow_a_semicolon_and_name_a_private_module() {
        let found: Vec<_> = super::imports("import sys; import _trees as t\nfrom a.b import c\n").collect();
        assert_eq!(found, ["sys", "_trees", "a"]);
    }
}
