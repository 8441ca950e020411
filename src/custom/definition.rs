//! Which files make up a problem: those of its folder, with the command line's in their place.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::description::ProblemFolder;
use crate::constraints::Constraints;
use crate::dataset::store;
use crate::interface::Spec;
use crate::judge::{Compare, Tolerance};
use crate::program::{Allowance, Cache, Languages};
use crate::sandbox::{Bytes, Limits};
use crate::text;

/// A few folders say 2 MB, which an empty C++ program already passes here.
const LEAST_MEMORY: Bytes = Bytes::mib(4);
const LARGEST_CONSTRAINTS: u64 = 1 << 20;
const LARGEST_PROGRAM: u64 = 256 << 20;

/// A program's file, and the arguments to run it with.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    pub path: PathBuf,
    pub arguments: Vec<String>,
}

impl Invocation {
    /// Reads `gen.py {seed} 30`, with its file in `folder`. A path that exists is a path, whatever it holds.
    pub fn parse(text: &OsStr, folder: &Path) -> Self {
        let whole = Self { path: folder.join(text), arguments: Vec::new() };
        let words = text.to_str().and_then(shlex::split).unwrap_or_default();
        match words.split_first() {
            Some((file, arguments)) if !whole.path.exists() && folder.join(file).is_file() => {
                Self { path: folder.join(file), arguments: arguments.to_vec() }
            }
            _ => whole,
        }
    }

    pub fn to_text(&self) -> String {
        let path = self.path.to_string_lossy().into_owned();
        if self.arguments.is_empty() {
            return path;
        }
        let words = [&path].into_iter().chain(&self.arguments).map(String::as_str);
        shlex::try_join(words).unwrap_or(path)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub reference: Option<PathBuf>,
    pub generators: Vec<Invocation>,
    pub checker: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// Their text, or the path of a file.
    pub constraints: Option<String>,
    pub tolerance: Option<Tolerance>,
    /// How long each of those programs may run.
    pub helper_time: Option<Duration>,
}

impl Overrides {
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let generators = self.generators.iter().map(|generator| ("--generator", Some(&generator.path)));
        let judges = [
            ("--checker", self.checker.as_ref()),
            ("--validator", self.validator.as_ref()),
            ("--interactor", self.interactor.as_ref()),
        ];
        let all = [("--reference", self.reference.as_ref())].into_iter().chain(generators).chain(judges);
        all.filter_map(|(flag, file)| Some((flag, file?)))
    }

    fn flags(&self) -> impl Iterator<Item = String> {
        let mut generators = self.generators.iter();
        let files = self.files().map(move |(flag, file)| {
            let generator = if flag == "--generator" { generators.next() } else { None };
            (flag, generator.map_or_else(|| file.to_string_lossy().into_owned(), Invocation::to_text))
        });
        let tolerance = self.tolerance.map(|tolerance| ("--tolerance", format!("{:e}", tolerance.0)));
        let time = self.helper_time.map(|time| ("--helper-time", format!("{}s", time.as_secs_f64())));
        let constraints = self.constraints.clone().map(|text| ("--constraints", text));
        files
            .chain(constraints)
            .chain(tolerance)
            .chain(time)
            .flat_map(|(flag, value)| [flag.to_owned(), value])
    }
}

pub struct Definition {
    /// Has no path for a problem without a folder.
    pub(super) folder: ProblemFolder,
    pub(super) reference: Option<PathBuf>,
    /// Another right program of the folder, for a second opinion.
    pub(super) second_reference: Option<PathBuf>,
    pub(super) constraints: Option<Constraints>,
    pub(super) overrides: Overrides,
    pub(super) spec: Spec,
}

impl Definition {
    pub fn new(path: Option<&Path>, overrides: Overrides, languages: &Languages) -> Result<Self> {
        // The layout has C#, which needs an entry in the user's own language table.
        let is_source =
            |file: &Path| languages.by_extension(file).is_some() || file.extension() == Some("cs".as_ref());
        let mut folder =
            path.map(|path| ProblemFolder::read(path, &is_source)).transpose()?.unwrap_or_default();
        for (flag, file) in overrides.files() {
            let found = file.metadata().with_context(|| format!("{flag} {}", file.display()))?;
            ensure!(found.is_file(), "{flag} {} is not a file", file.display());
        }
        if !overrides.generators.is_empty() {
            folder.generators = overrides.generators.iter().map(|generator| generator.path.clone()).collect();
            folder.generator_arguments.clear();
        }
        let runnable = folder.correct.iter().find(|file| languages.by_extension(file).is_some());
        let reference = overrides.reference.as_ref().or(runnable).or(folder.correct.first()).cloned();
        let second_reference = folder
            .correct
            .iter()
            .find(|file| Some(*file) != reference.as_ref() && languages.by_extension(file).is_some())
            .cloned();
        let constraints = declared_constraints(path, &overrides)?;
        if let Some(validator) = &overrides.validator {
            (folder.validator, folder.other_validators) = (Some(validator.clone()), Vec::new());
        }
        folder.checker =
            overrides.checker.clone().or(folder.checker.filter(|_| overrides.tolerance.is_none()));

        let name = path.and_then(|path| {
            let path = std::path::absolute(path).ok()?;
            let name = if path.is_file() { path.file_stem()? } else { path.file_name()? };
            Some(name.to_string_lossy().into_owned())
        });
        let id = name.unwrap_or_else(|| "custom".into());
        let talks =
            |checker: &mut PathBuf| contents(checker).is_ok_and(|text| text.contains("registerInteraction("));
        let own = folder.interactor.take().or_else(|| folder.checker.take_if(talks));
        folder.interactor = overrides.interactor.clone().or(own);
        ensure!(
            !folder.metadata.is_interactive || folder.interactor.is_some(),
            "problem {id} is interactive but has no interactor; give --interactor"
        );
        ensure!(
            !folder.metadata.is_special_judge
                || folder.checker.is_some()
                || folder.interactor.is_some()
                || overrides.tolerance.is_some(),
            "problem {id} has several right answers (isSpecialJudge) but no checker; give --checker or --tolerance"
        );

        let problem = path.iter().flat_map(|path| ["--problem".into(), as_folder(path)]).collect::<Vec<_>>();
        let limits = Limits {
            cpu: folder.metadata.time,
            memory: folder.metadata.memory.max(LEAST_MEMORY),
            output: folder.metadata.output.unwrap_or(Allowance::STANDARD.base.output),
        };
        // Saying how stored cases are checked leaves their limits as they were.
        let only_checks = path.is_none()
            && reference.is_none()
            && folder.generators.is_empty()
            && overrides.constraints.is_none();
        let spec = Spec {
            limits: if only_checks { Spec::default().limits } else { limits },
            flags: problem.into_iter().chain(overrides.flags()).collect(),
            failures_folder: format!(
                "{id}-{}",
                &identity(&folder, reference.as_ref(), &overrides, constraints.as_ref())?[..8]
            ),
            id: Some(id),
            title: folder.metadata.title.clone(),
            compare: Compare {
                tolerance: overrides.tolerance.or(folder.compare.tolerance),
                ..folder.compare
            },
            has_bonus: folder.has_bonus(),
            call_cost: folder.metadata.call_cost(),
            files: folder.metadata.files.clone(),
            ..Spec::default()
        };
        Ok(Self { folder, reference, second_reference, constraints, overrides, spec })
    }

    /// For the cases of the package at `path`, given with `--cases`: takes from it only how outputs are judged.
    pub fn judging_as(mut self, path: &Path, languages: &Languages) -> Result<Self> {
        let package = Self::new(Some(path), Overrides::default(), languages)?;
        let ProblemFolder {
            checker, interactor, icpc_programs, arguments, layout, compare, unpacked, ..
        } = package.folder;
        self.folder = ProblemFolder {
            checker,
            interactor,
            icpc_programs,
            arguments,
            layout,
            compare,
            unpacked,
            ..self.folder
        };
        (self.spec.compare, self.spec.files) = (compare, package.spec.files);
        // The command that repeats a saved failure would not know how to judge it.
        self.spec.id = None;
        Ok(self)
    }

    /// More options that the command to repeat a failure needs.
    pub fn add_flags(&mut self, flags: impl IntoIterator<Item = String>) {
        self.spec.flags.extend(flags);
    }
}

/// Those of `--constraints`, which is their text or a file, or else of the folder's constraints.txt.
fn declared_constraints(folder: Option<&Path>, overrides: &Overrides) -> Result<Option<Constraints>> {
    let file = match (&overrides.constraints, folder.map(|folder| folder.join("constraints.txt"))) {
        // A name such as `limits.txt` is no constraints, even if the file is missing.
        (Some(text), _)
            if Path::new(text).exists()
                || text.contains('.') && !text.contains(['=', ' ']) && !text.contains("..") =>
        {
            PathBuf::from(text)
        }
        (Some(text), _) => return Ok(Some(Constraints::parse(text).context("--constraints")?)),
        (None, Some(file)) if file.is_file() => file,
        _ => return Ok(None),
    };
    let text = text::decode_lines(&text::read_at_most(&file, LARGEST_CONSTRAINTS)?);
    Ok(Some(Constraints::parse(&text).with_context(|| file.display().to_string())?))
}

/// A bare number would be read as a built-in problem first.
fn as_folder(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.bytes().all(|byte| byte.is_ascii_digit()) { format!("./{path}") } else { path.into_owned() }
}

/// People reuse `gen.py` and `sol.cpp` for the next problem, mend their references, and add a validator
/// after an invalid input; the failures saved before would give a false verdict.
fn identity(
    folder: &ProblemFolder,
    reference: Option<&PathBuf>,
    overrides: &Overrides,
    constraints: Option<&Constraints>,
) -> Result<String> {
    let files = reference.into_iter().chain(&folder.generators).chain(&folder.validator);
    let mut texts = files.map(|file| contents(file)).collect::<Result<Vec<_>>>()?;
    texts.extend(constraints.map(Constraints::to_string));
    let arguments = overrides.generators.iter().flat_map(|generator| &generator.arguments);
    Ok(Cache::key(texts.iter().chain(arguments).map(String::as_str).chain(folder.metadata.title.as_deref())))
}

/// The text of a program's file, or of all the files of one that is a folder.
pub fn contents(file: &Path) -> Result<String> {
    if file.is_dir() {
        return store::walk(file)?.iter().map(|file| contents(&file.path)).collect();
    }
    Ok(String::from_utf8_lossy(&text::read_at_most(file, LARGEST_PROGRAM)?).into_owned())
}
