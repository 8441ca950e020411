//! `wallbreak validate`: checks a dataset's inputs and answers.

use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::input::read_bytes;
use super::problem::ProblemArgs;
use crate::custom;
use crate::dataset::{self, MANIFEST, Validation};
use crate::interface::Problem;
use crate::report::{self, console};
use crate::sandbox;

/// Hold inputs to the strict format, and the answers beside them to the reference
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wallbreak validate data
  wallbreak validate onewall.zip
  wallbreak validate 1.in 2.in
  my-generator | wallbreak validate -")]
pub struct Args {
    /// Folders, packages, zips or input files; - is stdin
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    problem: ProblemArgs,
}

pub fn run(mut args: Args) -> anyhow::Result<Exit> {
    let mut problem = args.problem.open_alone()?;
    // Another problem's package is held to its own validators.
    if let [path] = &args.paths[..]
        && problem.recognition().is_some()
        && !args.problem.is_declared()
        && custom::is_package(path)
        && dataset::cases(path, &problem, false).is_ok_and(|stored| stored.is_foreign)
    {
        args.problem.problem = Some(Path::new(".").join(path).to_string_lossy().into_owned());
        problem = args.problem.open_alone()?;
    }
    let mut validation = Validation::default();
    let mut exit = Exit::Passed;
    // A shell pattern such as `data/*` matches the manifest too.
    for path in args.paths.iter().filter(|path| args.paths.len() == 1 || !path.ends_with(MANIFEST)) {
        match check(&*problem, path, &mut validation) {
            Ok(()) => {}
            Err(error) if sandbox::Error::is_interruption(&error) => return Err(error),
            // One unusable path does not hide the faults of the others.
            Err(error) => {
                console::error(&format!("{error:#}"));
                exit = Exit::Unusable;
            }
        }
    }
    validation.warnings.extend(problem.warnings());
    validation.warnings.iter().for_each(console::warning);
    if !validation.faults.is_empty() {
        exit = exit.max(Exit::Failed);
    } else if exit != Exit::Passed {
        return Ok(exit);
    }
    console::out(&report::dataset::validation(&validation));
    Ok(exit)
}

fn check(problem: &dyn Problem, path: &Path, validation: &mut Validation) -> anyhow::Result<()> {
    if path != Path::new("-") {
        return validation.check_path(problem, path);
    }
    let (name, bytes) = read_bytes(problem, path)?;
    validation.check_input(problem, name, &bytes).map(drop)
}
