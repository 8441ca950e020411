//! The options that ask for report files, and the writing of those files.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::dataset::OwnFile;
use crate::pipeline::Report;
use crate::report::{console, csv, html, junit};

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
            file.check()
        })
    }

    /// Writes each file, whether or not another fails.
    pub fn write(&self, report: &Report) -> Vec<Result<()>> {
        let is_cut_short =
            report.error.is_some() || report.solutions.iter().all(|outcome| outcome.verdict().is_none());
        let write = |(file, render): (OwnFile<'_>, Render)| {
            // A person wants the finished report. CI must never read a stale one.
            if is_cut_short && file.mark != junit::MARK && file.would_replace() {
                console::warning(&crate::reason::Reason::EarlierReportKept { path: file.path.into() });
                return Ok(());
            }
            file.write(&render(report)?)
        };
        self.files().map(write).collect()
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
