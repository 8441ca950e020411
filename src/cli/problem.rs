//! The options that declare the problem.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::program::Builder;
use crate::seam::Problem;
use crate::walls;

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
pub struct ProblemArgs {
    /// The number of a built-in problem [default: 2206]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
}

impl ProblemArgs {
    /// Whether the user named a problem. If not, stored cases may be anyone's.
    pub fn is_declared(&self) -> bool {
        self.problem.is_some()
    }

    /// Paths that no submission may read.
    pub fn private(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// `builder` is asked for only by a problem that runs programs of its own.
    pub fn open(&self, builder: &dyn Fn() -> Result<Arc<Builder>>) -> Result<Arc<dyn Problem>> {
        let Some(id) = &self.problem else { return Ok(walls::default()) };
        self.find(id, builder)?.with_context(|| {
            let known: Vec<String> =
                walls::all().iter().filter_map(|problem| problem.spec().id.clone()).collect();
            format!("there is no problem {id}; the built-in ones are {}", known.join(", "))
        })
    }

    /// The problem of this number, if there is one.
    pub fn find(
        &self,
        id: &str,
        _builder: &dyn Fn() -> Result<Arc<Builder>>,
    ) -> Result<Option<Arc<dyn Problem>>> {
        Ok(walls::all().into_iter().find(|problem| problem.spec().id.as_deref() == Some(id)))
    }
}
