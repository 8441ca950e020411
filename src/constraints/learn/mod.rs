//! Learns constraints from a testlib validator.
//!
//! [`with_tracing`] lets the validator print its reads. Traces of samples and of made-up values give the layout and
//! the bounds; the source and a list of common conditions give hypotheses; and the validator's verdicts on small
//! inputs decide which of those stay.

mod assertions;
mod cases;
mod formula;
mod hypotheses;
mod layout;
mod learned;
mod model;
mod patterns;
mod refine;
mod source;
mod trace;

use std::collections::BTreeSet;
use std::time::Instant;

use anyhow::Result;
pub use learned::Learned;

use super::{Constraints, tidied};
use crate::text::pattern;
use layout::TracedLayout;
use model::{Amendment, InputModel};
use refine::{Refinement, amended, parsed};
use source::ValidatorSource;
use trace::{ReadKind, ReadTrace};

const MOST_SAMPLES: usize = 12;
const LARGEST_SAMPLE: usize = 20_000;
const MOST_SITES: usize = 150;
/// Runs that make up small values, each of which reads at most so many.
const SMALL_INVENTIONS: (u64, usize) = (12, 1500);
/// Runs that make up large values, to show bounds such as `min(n*n,1e5)`.
const LARGE_INVENTIONS: (u64, usize) = (4, 30);

/// How a run of the validator ended.
pub struct ValidatorRun {
    pub passed: bool,
    pub stdout: Vec<u8>,
}

/// Runs the validator with these arguments on this input. A crash or a timeout is a run that did not pass.
pub type RunValidator<'f> = dyn FnMut(&[String], &[u8]) -> Result<ValidatorRun> + 'f;

struct ValidatorRuns<'f> {
    run: &'f mut RunValidator<'f>,
    deadline: Instant,
}

/// The text to build a validator with in place of testlib.h. Given no argument of ours, that validator passes and
/// refuses what it always did. None for one that uses `inf` in a way that would not build.
pub fn with_tracing(testlib: &str, source: &str) -> Option<String> {
    const TRACING: &str = include_str!("trace.h");
    let known = Vec::from_iter(pattern!(r"\w+").find_iter(TRACING).map(|word| word.as_str()));
    let mut members = pattern!(r"\binf *\. *(\w+)").captures_iter(source);
    let can_trace = source.contains("registerValidation")
        && members.all(|member| known.contains(&&member[1]))
        && !pattern!(r"\b(int|long|ll|double) +inf\b").is_match(source);
    can_trace.then(|| format!("{testlib}\n{TRACING}"))
}

/// Whether a validator's author says that some bound is made up.
pub fn has_guessed_bound(source: &str) -> bool {
    let lines = ValidatorSource::new(source);
    (1..=source.lines().count()).any(|line| lines.is_guess(line))
}

/// Whether the inputs of a validator may hold several tests.
pub fn may_count_tests(source: &str) -> bool {
    let first = pattern!(r"(\w+) *= *inf *\. *readInt").captures(source);
    source.contains("setTestCase") || first.is_some_and(|found| model::is_named_as_tests(&found[1]))
}

/// `source` is the validator's own text, and `run` runs it as built [`with_tracing`]. Of the samples, only the smallest
/// dozen that the validator passes are used. None if nothing could be made that it passes. Until the deadline cuts it
/// short, the result depends on nothing but the arguments.
pub fn learn<'f>(
    source: &str,
    samples: &[Vec<u8>],
    run: &'f mut RunValidator<'f>,
    deadline: Instant,
) -> Result<Option<Learned>> {
    let (source, mut runs) = (ValidatorSource::new(source), ValidatorRuns { run, deadline });
    let (samples, mut traces) = runs.trace_samples(samples)?;
    traces.extend(runs.invent(&traces, &source)?);
    trace::mark_empty_lists(&mut traces);
    let sites: BTreeSet<_> = traces.iter().flat_map(ReadTrace::reads).map(|read| &read.path).collect();
    if sites.is_empty()
        || sites.len() > MOST_SITES
        || traces.iter().any(|trace| trace.is_opaque && trace.is_sample)
    {
        return Ok(None);
    }
    let has_count = |layout: &TracedLayout, index: usize| {
        let count = model::count(layout, &model::names(layout, &source), index);
        // Samples alone may all be of one length.
        count.is_some_and(|count| {
            count.parse::<f64>().is_err() || layout.loops[index].counts.len() > samples.len() + 8
        })
    };
    let layout = TracedLayout::new(&traces, &has_count);
    let mut model = InputModel::new(&layout, &source);
    let reading = |model: &InputModel| {
        let constraints = parsed(model)?;
        Some(Vec::from_iter(samples.iter().filter(|sample| constraints.read(sample).is_ok()).cloned()))
    };
    tracing::debug!(layout = ?model.text());
    let Some(mut readable) = reading(&model) else { return Ok(None) };
    let mut hypotheses = Vec::new();
    for stated in assertions::stated(&model, &source, &traces) {
        let Amendment::Condition { site, text, .. } = &stated.amendment else { continue };
        let is_guess = stated.source_lines.iter().any(|&line| source.is_guess(line));
        let mut changed = model.clone();
        if !assertions::fold(&mut changed, *site, text, is_guess) {
            changed = amended(&model, [&stated.amendment]);
        }
        match reading(&changed) {
            Some(read) if stated.is_certain && read.len() >= readable.len() => {
                (model, readable) = (changed, read)
            }
            _ => hypotheses.push((stated.amendment, 0)),
        }
    }
    hypotheses.extend(hypotheses::hypotheses(&model, &source));
    let Some(model) = Refinement::new(model, hypotheses, &readable, &mut runs).finish()? else {
        return Ok(None);
    };
    Ok(Constraints::parse(&model.text()).ok().map(|constraints| Learned::new(constraints, &model)))
}

impl ValidatorRuns<'_> {
    fn is_late(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Also whether the validator passes the input.
    fn trace(&mut self, input: &[u8]) -> Result<(ReadTrace, bool)> {
        let run = (self.run)(&["--wallbreak-trace".to_owned()], input)?;
        let trace = ReadTrace::parse(&run.stdout);
        let has_passed = run.passed && trace.assertions.values().all(|assertion| !assertion.has_failed);
        Ok((trace, has_passed))
    }

    /// Those that pass, and their traces.
    fn trace_samples(&mut self, samples: &[Vec<u8>]) -> Result<(Vec<Vec<u8>>, Vec<ReadTrace>)> {
        let mut samples: Vec<&Vec<u8>> =
            samples.iter().filter(|sample| sample.len() <= LARGEST_SAMPLE).collect();
        samples.sort_by_key(|sample| (sample.len(), *sample));
        samples.dedup();
        let (mut passed, mut traces) = (Vec::new(), Vec::new());
        for sample in samples.into_iter().take(MOST_SAMPLES) {
            for form in [sample.clone(), tidied(sample)] {
                if let (trace, true) = self.trace(&form)? {
                    passed.push(form);
                    traces.push(ReadTrace { is_sample: true, ..trace });
                    break;
                }
            }
        }
        Ok((passed, traces))
    }

    fn invent(&mut self, samples: &[ReadTrace], source: &ValidatorSource) -> Result<Vec<ReadTrace>> {
        let (mut pool, words) = (BTreeSet::new(), source.words());
        for read in samples.iter().flat_map(ReadTrace::reads) {
            let site: String = read.path.iter().map(|address| format!("{address},")).collect();
            // A keyword that no sample has may lead to reads that no sample makes.
            let is_keyword = matches!(&read.kind, ReadKind::Word { pattern, .. } if !pattern.contains('|'))
                && words.contains(&read.text);
            let others = words.iter().filter(|_| is_keyword);
            pool.extend(others.chain([&read.text]).map(|value| format!("{site}\t{value}\n")));
        }
        let (pool, mut traces) = (pool.into_iter().collect::<String>(), Vec::new());
        for (runs, values) in [SMALL_INVENTIONS, LARGE_INVENTIONS] {
            for seed in 1..=runs {
                if self.is_late() {
                    break;
                }
                let arguments = ["--wallbreak-invent".to_owned(), seed.to_string(), values.to_string()];
                traces.push(ReadTrace::parse(&(self.run)(&arguments, pool.as_bytes())?.stdout));
            }
        }
        Ok(traces)
    }
}
