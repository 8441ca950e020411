//! Derives the time limit of an ICPC package that states none, from its slowest accepted solution.

use std::fs;
use std::time::Duration;

use anyhow::Result;

use super::definition::contents;
use super::description::read_test;
use super::helper::{Helper, Role, succeeded};
use super::metadata::Timing;
use super::programs::Programs;
use crate::messages::warning;
use crate::program::Cache;
use crate::sandbox::Error;

const FILE: &str = "microseconds";

pub fn time_limit(programs: &Programs) -> Result<Duration> {
    let (folder, fallback) = (&programs.folder, programs.spec.limits.cpu);
    let Some(Timing { multiplier, resolution }) = folder.metadata.timing else { return Ok(fallback) };
    let Some(slowest) = remembered(programs)? else {
        programs.warn("", warning!("package-time-assumed", limit = fallback));
        return Ok(fallback);
    };
    let limit = resolution.mul_f64((slowest.div_duration_f64(resolution) * multiplier).ceil().max(1.0));
    programs.warn("", warning!("package-time-measured", limit, slowest));
    Ok(limit)
}

/// Measured once for a package, so that its limit does not move from one command to the next.
fn remembered(programs: &Programs) -> Result<Option<Duration>> {
    let (folder, builder) = (&programs.folder, &programs.helper_builder.builder);
    let mut parts = folder.correct.iter().map(|file| contents(file)).collect::<Result<Vec<_>>>()?;
    let size = |file: &std::path::Path| file.metadata().map_or(0, |data| data.len());
    parts.extend(folder.tests.iter().map(|test| format!("{} {}", test.name, size(&test.input))));
    let key = Cache::key(parts.iter().map(String::as_str).chain(["slowest accepted run"]));
    let kept = builder.sandbox.folder()?;
    let file = kept.path().join(FILE);
    if builder.cache.restore(&key, kept.path())
        && let Some(time) = fs::read_to_string(&file).ok().and_then(|text| text.parse().ok())
    {
        return Ok(Some(Duration::from_micros(time)));
    }
    let slowest = measure(programs)?;
    if slowest.is_some_and(|time| fs::write(&file, time.as_micros().to_string()).is_ok()) {
        builder.cache.store(&key, kept.path(), &[]);
    }
    Ok(slowest)
}

/// None if no accepted solution runs here. One that fails is for `matrix` to report.
fn measure(programs: &Programs) -> Result<Option<Duration>> {
    let mut slowest = None;
    for file in &programs.folder.correct {
        let solution = Helper::of(&programs.helper_builder, Role::Reference, file, &programs.folder);
        for test in &programs.folder.cases {
            let input = read_test(&test.path)?;
            let ran = match &programs.interactor {
                Some(interactor) => {
                    let answer = test.answer.as_deref().map(read_test).transpose()?.unwrap_or_default();
                    interactor.meet(&solution, [&input, &answer], &String::new, &|| false)
                }
                None => solution.with(|runner| runner.fresh(&[], &input, &|| false)),
            };
            match ran {
                Ok(ran) if succeeded(&ran) => slowest = slowest.max(Some(ran.usage.cpu)),
                Err(error) if Error::is_interruption(&error) => return Err(error),
                _ => break,
            }
        }
    }
    Ok(slowest)
}
