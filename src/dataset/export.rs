//! Generates a suite's cases in parallel and writes them out in order, a few at a time in memory.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};

use super::format::{Dataset, Format};
use super::output::{Packing, Sink, Staging};
use super::summary::Summary;
use crate::interface::Problem;
use crate::judge::case::Case;
use crate::messages::{Warning, warning};
use crate::parallel::{first_in_order, lock};

pub struct Export {
    pub problem: Arc<dyn Problem>,
    pub dataset: Dataset,
    pub format: &'static dyn Format,
    pub path: PathBuf,
    pub packing: Packing,
    pub jobs: usize,
}

/// Takes out the cases that have no answer, which no judge could use, and says which they were.
pub fn drop_unanswered(
    cases: &mut Vec<Case>,
    jobs: usize,
    after_each: &(dyn Fn() -> Result<()> + Sync),
) -> Result<Option<Warning>> {
    let unanswered = Mutex::new(BTreeSet::new());
    first_in_order(cases.len() as u64, jobs, |turn| {
        let case = &cases[turn.index as usize];
        if !case.load()?.is_answered() {
            lock(&unanswered).insert(case.name.clone());
        }
        after_each().map(|()| None::<()>)
    })?;
    let names: Vec<String> =
        cases.extract_if(.., |case| lock(&unanswered).contains(&case.name)).map(|case| case.name).collect();
    ensure!(
        !cases.is_empty(),
        "no case has an answer to write; give a program that finds them with --reference"
    );
    Ok((!names.is_empty()).then(|| warning!("left-unanswered", count = names.len(), cases = names)))
}

impl Export {
    /// Writes the dataset. `after_each` is called once a case; its error stops the work, leaving nothing.
    pub fn write(&self, after_each: &(dyn Fn() -> Result<()> + Sync)) -> Result<Summary> {
        let has_secret = self.dataset.cases.iter().any(|case| !case.is_sample);
        ensure!(has_secret || !self.format.is_package(), "a package needs a case that is not a sample");
        let staging = Staging::begin(&self.path, self.packing)?;
        let mut sink = self.writing(Sink::create(&staging.output(), self.packing))?;
        let summary = match self.format.archive() {
            None => self.write_cases(&mut sink, after_each)?,
            Some(name) => {
                let path = staging.scratch(name);
                let mut archive = self.writing(Sink::create(&path, Packing::Zip))?;
                let summary = self.write_cases(&mut archive, after_each)?;
                self.writing(archive.finish().and_then(|()| sink.add_archive(name, &path)))?;
                summary
            }
        };
        for file in self.format.other_files(&self.dataset, &summary) {
            self.writing(sink.add(self.packing.pack(file.path, file.bytes)?))?;
        }
        self.writing(sink.finish())?;
        staging.commit()?;
        Ok(summary)
    }

    /// Fails now, if [`Self::write`] would for what is in its way.
    pub fn check_destination(&self) -> Result<()> {
        Staging::begin(&self.path, self.packing).map(drop)
    }

    /// What the format, called `name`, has no place for, and why its judge may refuse it.
    pub fn warnings(&self, name: &str) -> Vec<Warning> {
        let (holds, package) = (self.format.holds(&self.dataset), &self.dataset.package);
        let has_checker = package.has_checker();
        let has_validator = !package.testlib_validator.is_empty();
        let is_package = self.format.is_package();
        let parts = [
            (has_checker && !holds.checker, "checker"),
            (
                !has_checker
                    && package.compare.is_some_and(|compare| compare.tolerance.is_some())
                    && !holds.tolerance,
                "tolerance",
            ),
            (!self.problem.spec().files.is_empty(), "files"),
            (has_validator && !holds.validator, "validator"),
            (is_package && !has_validator && package.input_validator.is_empty(), "input-validator"),
            (is_package && package.statement.is_empty() && package.markdown.is_empty(), "statement"),
        ];
        let left_out = parts.into_iter().filter(|(is_left_out, _)| *is_left_out);
        let left_out = left_out.map(|(_, part)| warning!("left-out", part, format = name));
        left_out.chain(self.format.warnings(&self.dataset)).collect()
    }

    fn writing<T>(&self, result: Result<T>) -> Result<T> {
        result.with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write_cases(&self, sink: &mut Sink, after_each: &(dyn Fn() -> Result<()> + Sync)) -> Result<Summary> {
        let (packing, output) = (sink.packing(), Mutex::new((sink, Summary::default())));
        first_in_order(self.dataset.cases.len() as u64, self.jobs, |turn| {
            let case = self.dataset.cases[turn.index as usize].load()?;
            let paths = self.format.case_paths(&self.dataset, turn.index as usize);
            let input = packing.pack(paths.input, case.input.bytes.clone())?;
            let answer = packing.pack(paths.answer, case.expected.clone())?;
            let written = turn.in_order(|| {
                let (sink, summary) = &mut *lock(&output);
                summary.add(
                    &case,
                    self.problem.recognition().map(|known| known.properties(&case)).unwrap_or_default(),
                );
                self.writing(sink.add(input).and_then(|()| sink.add(answer))).and_then(|()| after_each())
            });
            written.transpose().map(|_| None::<()>)
        })?;
        Ok(std::mem::take(&mut lock(&output).1))
    }
}
