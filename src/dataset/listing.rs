//! Pairs the inputs in a folder, a package or a zip with their answers, in natural order.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::cph::{self, CphProblem};
use super::dmoj_init::{InitFile, NamedCase};
use super::layouts::{self, has_extension};
use super::pair::Pair;
use super::store::{self, Stored};
use super::{MANIFEST, folder_of};
use crate::messages::{Warning, warning};
use crate::text::{self, pattern};

const MAX_SETTINGS_BYTES: u64 = 16 << 20;
/// Files that lie beside cases, and that nobody takes for one.
const COMPANIONS: [&str; 7] = ["yaml", "yml", "toml", "json", "xml", "lock", "desc"];
/// Parts of a statement and sources, though they may be named `input` and `output`.
const NEVER_CASES: [&str; 18] = [
    "tex", "md", "rst", "html", "pdf", "docx", "png", "jpg", "svg", "cpp", "cc", "c", "h", "py", "java",
    "kt", "rs", "go",
];

#[derive(Default)]
pub struct Listing {
    /// Never empty.
    pub pairs: Vec<Pair>,
    /// One for each file that is, or names, only half of a case.
    pub faults: Vec<String>,
    unrecognised: Vec<String>,
    /// Files that hold the data's own way to judge an output.
    pub checkers: Vec<String>,
}

/// Lists the cases at `path`: a folder, a zip, one input file, or one of cph's.
pub fn list(path: &Path) -> Result<Listing> {
    let data = path.metadata().with_context(|| path.display().to_string())?;
    let mut files = if data.is_dir() {
        store::walk(path)?
    } else if has_extension(path, "zip") {
        Stored::on_disk(path.to_owned()).unzip()?
    } else if cph::source_of(path).is_some() {
        Vec::new()
    } else {
        return Ok(Listing { pairs: vec![lone(path)], ..Listing::default() });
    };
    let checkers = files.iter().filter(|file| is_checker(path, file)).map(Stored::to_string).collect();
    let mut listing = Listing { checkers, ..Listing::default() };
    let dmoj_problems: Vec<Stored> =
        files.iter().filter(|file| file.path.ends_with("init.yml")).cloned().collect();
    for settings in dmoj_problems.iter().filter(|file| !is_clutter(path, file)) {
        listing.take_named(path, settings, &mut files)?;
    }
    listing.pair_by_name(path, judged_files(path, files));
    let own = cph::source_of(path).map(|_| path.to_owned());
    for file in own.into_iter().chain(cph::files(path)).chain(cph::files(&path.join(cph::FOLDER))) {
        listing.pairs.extend(CphProblem::read(&file)?.pairs(&file));
    }
    listing.sort();
    ensure!(
        !listing.pairs.is_empty(),
        "{}: no cases; {}",
        path.display(),
        listing
            .faults
            .first()
            .map_or("a case is a file NAME.in, with its answer in NAME.out or NAME.ans; or input1.txt with output1.txt, 01 with 01.a, or in/ with out/", |fault| fault)
    );
    Ok(listing)
}

/// The cases among these files under `root`, which may be none.
pub fn pairs_among(root: &Path, files: Vec<Stored>) -> Vec<Pair> {
    let mut listing = Listing::default();
    listing.pair_by_name(root, judged_files(root, files));
    listing.sort();
    listing.pairs
}

impl Listing {
    fn sort(&mut self) {
        self.pairs.sort_by_cached_key(|pair| (natural_key(&pair.name), pair.input.path.clone()));
        self.pairs.dedup_by(|a, b| a.input.path == b.input.path);
    }

    /// Opens a DMOJ problem's archive. If its settings name their cases, those stand for all its files.
    fn take_named(&mut self, root: &Path, file: &Stored, files: &mut Vec<Stored>) -> Result<()> {
        let settings = InitFile::parse(&text::decode(&file.read(MAX_SETTINGS_BYTES)?))
            .with_context(|| format!("{file}: not valid YAML"))?;
        let home = file.path.with_file_name(settings.archive.as_deref().unwrap_or_default());
        if let Some(name) = &settings.archive {
            let archive = files.iter().position(|other| other.path == home).map(|at| files.remove(at));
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
        let pairing = layouts::pair(&files.iter().map(|file| within(root, &file.path)).collect::<Vec<_>>());
        let pair = |(input, answer): (usize, Option<usize>)| {
            Pair::new(root, files[input].clone(), answer.map(|answer| files[answer].clone()))
        };
        self.pairs.extend(pairing.cases.into_iter().map(pair));
        self.faults.extend(
            pairing.orphans.iter().map(|&index| format!("{}: an answer with no .in file", files[index])),
        );
        let others = pairing.others.iter().map(|&index| &files[index]).filter(|file| {
            !file.path.ends_with(MANIFEST) && !COMPANIONS.iter().any(|known| has_extension(&file.path, known))
        });
        self.unrecognised.extend(others.map(Stored::to_string));
    }

    pub fn warning(&self) -> Option<Warning> {
        (!self.unrecognised.is_empty()).then(|| warning!("not-cases", files = &self.unrecognised))
    }
}

impl Pair {
    fn new(root: &Path, input: Stored, answer: Option<Stored>) -> Self {
        Self { name: layouts::case_name(within(root, &input.path)), input, answer }
    }
}

/// One input, named by itself or by its answer, as a shell pattern such as `data/*` does.
fn lone(path: &Path) -> Pair {
    let own = Path::new(path.file_name().unwrap_or_default());
    let digits = |name: &Path| name.to_string_lossy().replace(|c: char| !c.is_ascii_digit(), "");
    let beside = ["in", "ans", "out", "ANS", "OUT"].map(|extension| own.with_extension(extension));
    let mut names: Vec<PathBuf> =
        beside.into_iter().filter(|name| path.with_file_name(name).symlink_metadata().is_ok()).collect();
    if names.len() < 2 {
        let siblings = std::fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
        names = siblings
            .map(|entry| entry.file_name().into())
            .filter(|name: &PathBuf| digits(name) == digits(own))
            .collect();
    }
    names.retain(|name| name != own);
    names.insert(0, own.to_owned());
    let cases = layouts::pair(&names.iter().map(PathBuf::as_path).collect::<Vec<_>>()).cases;
    let is_answer = has_extension(own, "out") || has_extension(own, "ans");
    let is_own = |&(input, answer): &(usize, Option<usize>)| {
        input == 0 || answer == Some(0) || is_answer && names[input] == own.with_extension("in")
    };
    let (input, answer) = cases.into_iter().find(is_own).unwrap_or((0, None));
    let file = |index: usize| Stored::on_disk(path.with_file_name(&names[index]));
    let name = names[input].file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Pair { name, input: file(input), answer: answer.map(file) }
}

/// Drops clutter, and whatever in a package is not judged data.
fn judged_files(root: &Path, mut files: Vec<Stored>) -> Vec<Stored> {
    for (settings, data) in
        [("problem.yaml", &["data/sample", "data/secret"][..]), ("problem.xml", &["tests"])]
    {
        let is_judged = |package: &Path, file: &Stored| {
            data.iter().any(|group| file.path.starts_with(package.join(group)))
        };
        let packages: HashSet<PathBuf> = (files.iter().filter(|file| file.path.ends_with(settings)))
            .filter_map(|file| Some(file.path.parent()?.to_owned()))
            .filter(|package| files.iter().any(|file| is_judged(package, file)))
            .collect();
        files.retain(|file| {
            let package = file.path.ancestors().find(|folder| packages.contains(*folder));
            package.is_none_or(|package| is_judged(package, file))
        });
    }
    files.retain(|file| {
        let is_program =
            file.path.extension().is_none_or(|extension| extension == "out") && file.is_executable();
        let is_never_a_case = NEVER_CASES.iter().any(|known| has_extension(&file.path, known));
        !(is_clutter(root, file) || is_backup(within(root, &file.path)) || is_never_a_case || is_program)
    });
    // Saved failures are cases only where they are what was asked for.
    let is_failure = |file: &Stored| {
        let path = within(root, &file.path).to_string_lossy();
        pattern!(r"(^|/)wallbreak-failures/|(\.\w+|command-\w{8})/[0-9a-f]{8,}\.(in|out)$").is_match(&path)
    };
    if !files.iter().all(is_failure) {
        files.retain(|file| !is_failure(file));
    }
    files
}

fn is_backup(path: &Path) -> bool {
    let backup = pattern!(r"(?i)(~|\.(bak|backup|orig|old|swp|tmp))(/|$)|(^|/)(backups?/|#[^/]*#$)");
    backup.is_match(&path.to_string_lossy())
}

/// The source of a checker or an interactor, or settings that name one or loosen the comparison.
fn is_checker(root: &Path, file: &Stored) -> bool {
    let name = within(root, &file.path).to_string_lossy();
    let settings = || file.read(MAX_SETTINGS_BYTES).unwrap_or_default();
    pattern!(r"(^|/)(check(er)?|interactor|output_validators?/.*)\.(c|cc|cpp|py|java|kt|rs|pas|dpr)$")
        .is_match(&name)
        || pattern!(r"(^|/)(problem|init|config|test_group|testdata)\.(ya?ml|xml)$").is_match(&name)
            && pattern!(r"(?m)^[^#\n]*float_\w*tolerance|^checker:|<checker|<interactor")
                .is_match(&text::decode(&settings()))
}

fn is_clutter(root: &Path, file: &Stored) -> bool {
    within(root, &file.path).iter().any(|name| name != "." && store::is_clutter(name))
}

fn within<'a>(root: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(root).unwrap_or(path)
}

/// Sorts `2` before `10`: each run of digits is led by its length, without leading zeros.
pub fn natural_key(name: &str) -> Vec<u8> {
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
