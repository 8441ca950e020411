//! Pairs the inputs in a folder, a package or a zip with their answers, in natural order.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::dmoj_init::{InitFile, NamedCase};
use super::store::{self, Stored};
use crate::text;

const MAX_SETTINGS_BYTES: u64 = 16 << 20;

/// An input, and its answer if it has one.
pub struct Pair {
    /// The input's path under the folder, without its extension.
    pub name: String,
    pub input: Stored,
    pub answer: Option<Stored>,
}

#[derive(Default)]
pub struct Listing {
    /// Never empty.
    pub pairs: Vec<Pair>,
    /// One for each file that is, or names, only half of a case.
    pub faults: Vec<String>,
}

/// Lists the cases at `path`: a folder, a zip, or one input file.
pub fn list(path: &Path) -> Result<Listing> {
    let data = path.metadata().with_context(|| path.display().to_string())?;
    let mut files = if data.is_dir() {
        store::walk(path)?
    } else if has_extension(path, "zip") {
        Stored::on_disk(path.to_owned()).unzip()?
    } else {
        return Ok(Listing { pairs: vec![lone(path)], faults: Vec::new() });
    };
    let mut listing = Listing::default();
    let dmoj_problems: Vec<Stored> =
        files.iter().filter(|file| file.path.ends_with("init.yml")).cloned().collect();
    for settings in dmoj_problems.iter().filter(|file| !is_clutter(path, file)) {
        listing.take_named(path, settings, &mut files)?;
    }
    listing.pair_by_name(path, judged_files(path, files));
    listing.pairs.sort_by_cached_key(|pair| (natural_key(&pair.name), pair.input.path.clone()));
    listing.pairs.dedup_by(|a, b| a.input.path == b.input.path);
    ensure!(
        !listing.pairs.is_empty(),
        "{}: no cases; {}",
        path.display(),
        listing
            .faults
            .first()
            .map_or("a case is a file NAME.in, with its answer in NAME.out or NAME.ans", |fault| fault)
    );
    Ok(listing)
}

impl Listing {
    /// Opens a DMOJ problem's archive. If its settings name their cases, those stand for all its files.
    fn take_named(&mut self, root: &Path, file: &Stored, files: &mut Vec<Stored>) -> Result<()> {
        let settings = InitFile::parse(&text::decode(&file.read(MAX_SETTINGS_BYTES)?))
            .with_context(|| format!("{file}: not valid YAML"))?;
        let home = file.path.with_file_name(settings.archive.as_deref().unwrap_or_default());
        if let Some(name) = &settings.archive {
            let archive = files.iter().find(|other| other.path == home);
            files.extend(archive.with_context(|| format!("{file}: its archive {name} is missing"))?.unzip()?);
        }
        if settings.cases.is_empty() {
            return Ok(());
        }
        let own = files.extract_if(.., |other| other.path.starts_with(&home));
        let own: HashMap<PathBuf, Stored> = own.map(|other| (other.path.clone(), other)).collect();
        for NamedCase { line, input, answer } in settings.cases {
            let find = |name: String| own.get(&home.join(&name)).cloned().ok_or(name);
            match (find(input), answer.map(find).transpose()) {
                (Ok(input), Ok(answer)) => self.pairs.push(Pair::new(root, input, answer)),
                (Err(name), _) | (_, Err(name)) => {
                    self.faults.push(format!("{file}:{line}: there is no file {name}"))
                }
            }
        }
        Ok(())
    }

    fn pair_by_name(&mut self, root: &Path, files: Vec<Stored>) {
        let stem = |file: &Stored| file.path.with_extension("");
        let with = |extension| files.iter().filter(move |file| has_extension(&file.path, extension));
        // Where both exist `.ans` wins, since `.out` is then some program's output.
        let mut answers: BTreeMap<_, _> =
            with("out").chain(with("ans")).map(|file| (stem(file), file)).collect();
        for input in with("in") {
            self.pairs.push(Pair::new(root, input.clone(), answers.get(&stem(input)).copied().cloned()));
        }
        for input in with("in") {
            answers.remove(&stem(input));
        }
        self.faults.extend(answers.values().map(|file| format!("{file}: an answer with no .in file")));
    }
}

impl Pair {
    fn new(root: &Path, input: Stored, answer: Option<Stored>) -> Self {
        let name = within(root, &input.path.with_extension("")).to_string_lossy().into_owned();
        Self { name, input, answer }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted))
}

/// One input, named by itself or by its answer, as a shell pattern such as `data/*` does.
fn lone(path: &Path) -> Pair {
    let input = path.with_extension("in");
    let is_answer = has_extension(path, "out") || has_extension(path, "ans");
    let path = if is_answer && input.exists() { &input } else { path };
    let beside = ["ans", "out", "ANS", "OUT"].map(|extension| path.with_extension(extension));
    let answer = beside.into_iter().find(|answer| answer != path && answer.symlink_metadata().is_ok());
    Pair {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        input: Stored::on_disk(path.to_owned()),
        answer: answer.map(Stored::on_disk),
    }
}

/// Drops clutter, and whatever in an ICPC package is not judged data.
fn judged_files(root: &Path, mut files: Vec<Stored>) -> Vec<Stored> {
    let is_judged = |package: &Path, file: &Stored| {
        ["data/sample", "data/secret"].iter().any(|group| file.path.starts_with(package.join(group)))
    };
    let packages: HashSet<PathBuf> = (files.iter().filter(|file| file.path.ends_with("problem.yaml")))
        .filter_map(|file| Some(file.path.parent()?.to_owned()))
        .filter(|package| files.iter().any(|file| is_judged(package, file)))
        .collect();
    files.retain(|file| {
        let package = file.path.ancestors().find(|folder| packages.contains(*folder));
        package.is_none_or(|package| is_judged(package, file)) && !is_clutter(root, file)
    });
    files
}

fn is_clutter(root: &Path, file: &Stored) -> bool {
    within(root, &file.path).iter().any(|name| name != "." && store::is_clutter(name))
}

fn within<'a>(root: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(root).unwrap_or(path)
}

/// Sorts `2` before `10`: each run of digits is led by its length, without leading zeros.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', u8::try_from(digits.len()).unwrap_or(u8::MAX)]);
            key.extend(digits);
        } else {
            key.extend(run.to_ascii_lowercase());
        }
    }
    key
}
