//! The commands that only grids have. Each returns what to print.

mod map;
mod search;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::dataset::MANIFEST;
use crate::messages::local;
use crate::style::{BAD, GOOD};
use crate::text::plain;
use crate::walls::generate::{self, Lock};
use crate::walls::grid::Rules;

#[derive(clap::Subcommand)]
pub enum GridCommand {
    Map(map::Args),
    #[command(hide = true)]
    Search(search::Args),
}

pub struct Printout {
    pub text: String,
    pub passed: bool,
}

impl GridCommand {
    /// `log` hears of progress.
    pub fn run(self, log: fn(&str)) -> Result<Printout> {
        match self {
            Self::Map(args) => Ok(Printout { text: map::run(args)?, passed: true }),
            Self::Search(args) => search::run(args, log),
        }
    }
}

/// `generate --check`: compares the recipes with a checkout's cases, or with the built-in copy.
pub fn check_cases(folder: Option<PathBuf>) -> Result<Printout> {
    let local = Path::new("cases");
    let folder =
        folder.or_else(|| local.join(Lock::file_name(Rules::OneWall)).exists().then(|| local.to_owned()));
    if let Some(dataset) = folder.as_ref().filter(|folder| folder.join(MANIFEST).exists()) {
        let dataset = dataset.display();
        bail!("--check is for a checkout's cases/, and {dataset} is a dataset; use `wallbreak validate`");
    }
    let mismatches = generate::check(folder.as_deref())?;
    let folder = folder.map(|folder| plain(&folder.to_string_lossy()));
    let (style, conclusion) = match mismatches.len() {
        0 => (GOOD, local!("cases-unchanged", folder)),
        count => (BAD, local!("cases-changed", count, folder)),
    };
    let listed: String = mismatches.iter().map(|mismatch| plain(&mismatch.to_string()) + "\n").collect();
    Ok(Printout { text: format!("{listed}{style}{conclusion}{style:#}\n"), passed: mismatches.is_empty() })
}
