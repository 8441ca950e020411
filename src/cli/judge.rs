//! `wallbreak judge`: runs solutions on the suite, a folder of cases or one map.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::exit::Exit;
use super::failure_options::FailureArgs;
use super::input::single_case;
use super::output::Output;
use super::problem::ProblemArgs;
use super::reports::ReportArgs;
use super::running::RunArgs;
use super::subject::students::{StudentArgs, write_pages};
use super::subject::{SolutionArgs, is_auto};
use super::suite::{CaseArgs, Repetition};
use crate::dataset::groups;
use crate::interface::{CaseSet, Problem};
use crate::judge::Shard;
use crate::pipeline::{self, Entry, OnFailure, Options, Report, Task};
use crate::program::Builder;
use crate::report::console;

/// Judge solutions, and show the smallest map that each one fails on
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wallbreak judge Main.java
  wallbreak judge export.zip --students --csv marks.csv --html class.html --feedback pages
  wallbreak judge . --problem auto --changed main
  wallbreak judge my.py --input map.txt
  wallbreak judge my.cpp --cases data/ --time-limit 1s --sanitize
  wallbreak judge --language python -- uv run solve.py")]
pub struct Args {
    #[command(flatten)]
    subject: SolutionArgs,
    #[command(flatten)]
    class: StudentArgs,
    /// Do not watch the queue for wrong visited checks
    #[arg(long)]
    no_audit: bool,
    /// Fail on audit findings and notes too
    #[arg(long)]
    strict: bool,
    /// Run each group of cases to its first failure, and give points
    #[arg(long, conflicts_with = "shard")]
    score: bool,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    cases: CaseArgs,
    /// Run one map instead of the suite; - reads it from stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "recipes", "only", "group"], help_heading = "Cases")]
    input: Option<PathBuf>,
    /// Run only share I of N of the cases, counting from 1
    #[arg(long, value_name = "I/N", help_heading = "Cases")]
    shard: Option<Shard>,
    #[command(flatten)]
    running: RunArgs,
    #[command(flatten)]
    failing: FailureArgs,
    #[command(flatten)]
    reports: ReportArgs,
}

pub fn run(args: Args) -> Exit {
    Output::deliver(&args.reports, args.running.json, |output| {
        let has_own_cases = args.input.is_some() || args.cases.cases.is_some() || args.cases.has_recipes();
        ensure!(
            !is_auto(&args.problem) || !has_own_cases && !args.class.is_class(),
            "--problem auto cannot go with --cases, --recipes, --input or --students, which are for one problem"
        );
        let private = args.subject.solutions.iter().chain(&args.cases.cases).chain([&args.failing.failures]);
        let private = private.chain(&args.class.feedback).cloned().chain(args.problem.private());
        let builder = args.running.builder(private)?;
        let repetition = Repetition::default();
        let entries = args.entries(&builder, &mut output.report, &repetition)?;
        if entries.is_empty() {
            return Ok(());
        }
        let pages = args.class.pages(&entries)?;
        let is_by_group = args.is_scored() && !args.cases.keep_going;
        let options = Options {
            on_failure: if is_by_group { OnFailure::SkipGroup } else { args.cases.on_failure() },
            score: args.is_scored(),
            audit: !args.no_audit,
            strict: args.strict,
            ..args.failing.options(&args.running, FailureArgs::USUAL_SHRINK_TIME)
        };
        output.run(&builder, options, &entries);
        repetition.warning(entries[0].problem.spec().noun).iter().for_each(console::warning);
        if output.report.problem.is_none() && is_auto(&args.problem) {
            output.report.suite = None;
        }
        write_pages(&pages, &entries, &output.report.solutions)
    })
}

impl Args {
    fn is_scored(&self) -> bool {
        self.score || self.class.is_class()
    }

    fn entries(
        &self,
        builder: &Arc<Builder>,
        report: &mut Report,
        repetition: &Repetition,
    ) -> Result<Vec<Entry>> {
        let mut assign = |problem, solutions: usize| {
            let (problem, mut set) = self.case_set(problem, report)?;
            if self.cases.has_recipes() {
                repetition.watch(&mut set.cases);
            }
            // Among many problems, only a built-in one's cases are sure to be worth the memory.
            if solutions > 1 && (!is_auto(&self.problem) || problem.recognition().is_some()) {
                pipeline::keep_in_memory(&mut set.cases);
            }
            Ok((problem, Task::Judge(set.into())))
        };
        if !self.class.is_class() {
            return self.subject.entries(builder, &self.problem, &self.running, &mut assign);
        }
        let problem = self.problem.open(&|| Ok(builder.clone()))?;
        let own =
            self.reports.paths().chain(&self.class.feedback).chain(&self.cases.cases).chain(&self.input);
        let own: Vec<PathBuf> =
            own.chain([&self.failing.failures]).cloned().chain(self.problem.private()).collect();
        let students = self.class.read(builder, &self.subject, problem.spec().id.as_deref(), &own)?;
        let (problem, task) = assign(problem, students.len())?;
        let (names, submissions): (Vec<_>, _) =
            students.into_iter().map(|one| (one.name, one.submission)).unzip();
        let entries = self.running.entries(builder, submissions, &problem, task)?;
        Ok(entries
            .into_iter()
            .zip(names)
            .map(|(entry, name)| Entry { student: Some(name), ..entry })
            .collect())
    }

    fn case_set(
        &self,
        problem: Arc<dyn Problem>,
        report: &mut Report,
    ) -> Result<(Arc<dyn Problem>, CaseSet)> {
        let (problem, mut set) = match &self.input {
            Some(path) => (problem.clone(), single_case(&problem, path)?),
            None => self.cases.load(problem, self.problem.is_declared(), report)?,
        };
        if self.is_scored() {
            groups::fill_in(&mut set.cases);
        }
        if let Some(shard) = self.shard.filter(|&shard| shard != Shard::WHOLE) {
            set.cases =
                (0..).zip(set.cases).filter(|(index, _)| shard.owns(*index)).map(|(_, case)| case).collect();
            set.is_whole_suite = false;
        }
        Ok((problem, set))
    }
}
