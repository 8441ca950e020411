//! The options that ask for report files, and the writing of those files.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::dataset::OwnFile;
use crate::messages::warning;
use crate::pipeline::Report;
use crate::report::csv::SheetState;
use crate::report::{console, csv, github, html, junit};
use crate::text;

const LARGEST_SHEET: u64 = 256 << 20;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reports")]
pub struct ReportArgs {
    /// Write a JUnit XML file, for CI
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a self-contained web page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write a table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// List every case, with its time and memory
    #[arg(short, long)]
    pub verbose: bool,
}

type Render = fn(&Report) -> Result<Vec<u8>>;

impl ReportArgs {
    /// Fails if a file could not be written without loss.
    pub fn check(&self) -> Result<()> {
        let mut named = HashSet::new();
        self.files().try_for_each(|(file, _)| {
            ensure!(named.insert(file.path), "{} is named for two reports", file.path.display());
            earlier_sheet(&file).and_then(|_| file.check())
        })
    }

    /// Writes each file, whether or not another fails.
    pub fn write(&self, report: &Report) -> Vec<Result<()>> {
        let is_cut_short = report.error.is_some()
            || !report.solutions.is_empty()
                && report.solutions.iter().all(|outcome| outcome.verdict().is_none());
        let write = |(file, render): (OwnFile<'_>, Render)| {
            // A person wants the finished report. CI must never read a stale one.
            if is_cut_short && file.mark != junit::MARK && file.would_replace() {
                console::warning(&warning!("earlier-report-kept", path = file.path));
                return Ok(());
            }
            let bytes = render(report)?;
            if let Some((sheet, state)) = earlier_sheet(&file)? {
                keep_what_would_be_lost(file.path, &sheet, state, &bytes)?;
            }
            // Such a file is the job's log.
            let is_stream = file.path.starts_with("/dev") && !file.path.starts_with("/dev/shm");
            if is_stream {
                file.write(console::defuse(&String::from_utf8_lossy(&bytes)).as_bytes())
            } else {
                file.write(&bytes)
            }
        };
        if console::is_on_github() {
            tell_github(report);
        }
        self.files().map(write).collect()
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.junit, &self.html, &self.csv].into_iter().flatten()
    }

    fn files(&self) -> impl Iterator<Item = (OwnFile<'_>, Render)> {
        let kinds: [(_, _, Render); 3] = [
            (&self.junit, junit::MARK, junit::render),
            (&self.html, html::MARK, html::render),
            (&self.csv, csv::MARK, csv::render),
        ];
        kinds
            .into_iter()
            .filter_map(|(path, mark, render)| Some((OwnFile { path: path.as_ref()?, mark }, render)))
    }
}

/// The sheet that `file` would replace. Fails if someone has edited it.
fn earlier_sheet(file: &OwnFile<'_>) -> Result<Option<(Vec<u8>, SheetState)>> {
    if file.mark != csv::MARK || !file.would_replace() {
        return Ok(None);
    }
    file.check()?;
    let sheet = text::read_at_most(file.path, LARGEST_SHEET)?;
    let state = csv::state(&sheet);
    ensure!(
        state != SheetState::Edited,
        "will not replace {}: it has been edited since wallbreak wrote it; move it away, or choose another name",
        file.path.display()
    );
    Ok(Some((sheet, state)))
}

fn keep_what_would_be_lost(path: &Path, sheet: &[u8], state: SheetState, successor: &[u8]) -> Result<()> {
    let is_old = state == SheetState::Unknown;
    if !is_old && csv::students(sheet).is_subset(&csv::students(successor)) {
        return Ok(());
    }
    let mut names = (1..).map(|number| path.with_extension(format!("old{number}.csv")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    File::create_new(&copy)
        .and_then(|mut file| file.write_all(sheet))
        .with_context(|| format!("cannot write {}", copy.display()))?;
    console::warning(&if is_old {
        warning!("old-sheet-copied", path, copy)
    } else {
        warning!("fuller-sheet-copied", path, copy)
    });
    Ok(())
}

fn tell_github(report: &Report) {
    console::workflow_commands(&github::annotations(report));
    if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty())
        && let Err(error) = File::options()
            .append(true)
            .create(true)
            .open(path)
            .and_then(|mut file| file.write_all(github::summary(report).as_bytes()))
    {
        console::warning(&warning!("no-step-summary", cause = error.to_string()));
    }
}
