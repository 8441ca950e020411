//! Progress bars. They are drawn on stderr, and only when that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::console;
use crate::messages::{local, phrase};
use crate::pipeline::{Event, Stage};
use crate::text::plain;

const BAR: &str = "{spinner} {prefix} [{bar:24}] {pos}/{len}  {elapsed}  {wide_msg}";
const SPINNER: &str = "{spinner} {prefix}  {elapsed}  {wide_msg}";

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a fixed template").progress_chars("=> ")
}

/// A bar that clears itself when dropped.
pub fn bar(label: &str, total: usize) -> ProgressBar {
    let bar = ProgressBar::new(total as u64).with_style(style(BAR)).with_prefix(phrase(label).local());
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// Follows the pipeline: through one submission's stages, or through a list of submissions.
pub struct Progress {
    bar: ProgressBar,
    is_single: bool,
}

impl Progress {
    pub fn new(submissions: usize) -> Self {
        Self { bar: bar("judging", submissions), is_single: submissions == 1 }
    }

    pub fn show(&self, event: &Event<'_>) {
        match *event {
            Event::Warning(warning) => self.pause(|| console::warning(warning)),
            _ if self.bar.is_hidden() => {}
            Event::Built { name, .. } if !self.is_single => self.bar.set_message(plain(name)),
            _ if !self.is_single => {}
            Event::Stage(stage) => self.begin(stage),
            Event::Built { .. } | Event::Failed { .. } => {}
            Event::Waiting { name, done } => {
                self.bar.set_position(done as u64);
                self.bar.set_message(plain(name));
            }
            Event::Fuzzed { stats, noun } => {
                let size = stats.largest.as_ref().map(|size| &size.label);
                self.bar.set_message(local!("inputs-up-to", count = stats.runs, noun, size));
            }
        }
    }

    pub fn finish_one(&self) {
        self.bar.inc(1);
    }

    /// For a long job that prints nothing until it ends: where no bar is drawn, the log shows it is alive.
    pub fn log_one(&self, name: &str) {
        self.finish_one();
        if self.bar.is_hidden() {
            console::log(&format!(
                "[{}/{}] {}\n",
                self.bar.position(),
                self.bar.length().unwrap_or(0),
                plain(name)
            ));
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn pause(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    fn begin(&self, stage: Stage) {
        let (label, cases) = match stage {
            Stage::Building => ("building", None),
            Stage::Judging { cases } => ("judging", Some(cases as u64)),
            Stage::Climbing => ("looking for a slower input", None),
            Stage::Sweeping => ("trying the smallest inputs", None),
            Stage::Sanitizing => ("running with sanitizers", None),
            Stage::LookingFurther => ("looking for other faults", None),
            Stage::Fuzzing => ("fuzzing", None),
            Stage::Shrinking => ("shrinking", None),
            Stage::Diagnosing => ("diagnosing", None),
            Stage::Auditing => ("auditing", None),
        };
        self.bar.set_style(style(if cases.is_some() { BAR } else { SPINNER }));
        self.bar.reset();
        self.bar.set_length(cases.unwrap_or(0));
        self.bar.set_prefix(phrase(label).local());
        self.bar.set_message("");
    }
}
