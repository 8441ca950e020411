//! `wallbreak judge`: runs solutions on the suite, a folder of cases or one map.

use std::ffi::OsString;
use std::path::PathBuf;

use super::exit::Exit;
use super::failing::FailureArgs;
use super::input::single_case;
use super::output::Output;
use super::problem::ProblemArgs;
use super::reports::ReportArgs;
use super::running::RunArgs;
use super::subject::submissions;
use super::suite::CaseArgs;
use crate::judge::Shard;
use crate::pipeline::{self, OnFailure, Options, Task};

/// Judge solutions, and show the smallest map that each one fails on
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wallbreak judge Main.java
  wallbreak judge class/ --csv marks.csv --html report.html
  wallbreak judge my.py --input map.txt
  wallbreak judge my.cpp --cases data/ --time-limit 1s --sanitize
  wallbreak judge --language python -- uv run solve.py")]
pub struct Args {
    /// Source files, executables, or folders to search for them
    #[arg(value_name = "SOLUTION", required_unless_present = "command", conflicts_with = "command")]
    solutions: Vec<PathBuf>,
    /// A command of your own to run instead, with your files and environment
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Do not watch the queue for wrong visited checks
    #[arg(long)]
    no_audit: bool,
    /// Fail on audit findings and notes too
    #[arg(long)]
    strict: bool,
    /// Run each group of cases to its first failure, and give points
    #[arg(long)]
    score: bool,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    cases: CaseArgs,
    /// Run one map instead of the suite; - reads it from stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "recipes", "only"], help_heading = "Cases")]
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
        let private = args.solutions.iter().chain(&args.cases.cases).chain([&args.failing.failures]);
        let builder = args.running.builder(private.cloned().chain(args.problem.private()))?;
        let problem = args.problem.open(&|| Ok(builder.clone()))?;
        let (problem, mut set) = match &args.input {
            Some(path) => (problem.clone(), single_case(&problem, path)?),
            None => args.cases.load(problem, args.problem.is_declared(), &mut output.report)?,
        };
        if let Some(shard) = args.shard.filter(|&shard| shard != Shard::WHOLE) {
            set.cases =
                (0..).zip(set.cases).filter(|(index, _)| shard.owns(*index)).map(|(_, case)| case).collect();
            set.is_whole_suite = false;
        }
        let submissions = submissions(&builder, &args.solutions, &args.command)?;
        if submissions.len() > 1 {
            pipeline::keep_in_memory(&mut set.cases);
        }
        let options = Options {
            on_failure: if args.score && !args.cases.keep_going {
                OnFailure::SkipGroup
            } else {
                args.cases.on_failure()
            },
            score: args.score,
            audit: !args.no_audit,
            strict: args.strict,
            ..args.failing.options(&args.running, FailureArgs::USUAL_SHRINK_TIME)
        };
        output.run(
            &builder,
            options,
            &args.running.entries(&builder, submissions, &problem, Task::Judge(set.into()))?,
        );
        Ok(())
    })
}
