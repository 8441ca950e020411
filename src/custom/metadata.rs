//! Reads a problem folder's `metadata.yaml`.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::dataset::yaml::Node;
use crate::sandbox::{Bytes, NamedFiles};

#[derive(Clone, Debug, PartialEq)]
pub struct Metadata {
    pub title: Option<String>,
    pub link: Option<String>,
    pub time: Duration,
    /// How to derive the time limit where none is stated, and `time` is only assumed.
    pub timing: Option<Timing>,
    pub memory: Bytes,
    pub output: Option<Bytes>,
    /// The files that solutions read and write, in place of the standard streams.
    pub files: NamedFiles,
    /// Several outputs may be right.
    pub is_special_judge: bool,
    pub is_interactive: bool,
    /// There is one case, with no input.
    pub is_output_only: bool,
    /// Language tags, such as `pypy3`, by file name.
    pub codes: BTreeMap<String, String>,
}

/// How to derive a time limit from the slowest accepted run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// How many times that run the limit is, at least.
    pub multiplier: f64,
    /// The limit is a multiple of this.
    pub resolution: Duration,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            title: None,
            link: None,
            time: Duration::from_secs(2),
            timing: None,
            memory: Bytes::mib(256),
            output: None,
            files: NamedFiles::default(),
            is_special_judge: false,
            is_interactive: false,
            is_output_only: false,
            codes: BTreeMap::new(),
        }
    }
}

impl Metadata {
    pub fn parse(text: &str) -> Result<Self> {
        let (settings, mut metadata) = (Node::parse(text)?, Self::default());
        ensure!(settings.is_map() || settings.is_null(), "expected lines of `key: value`");
        for (key, value) in settings.entries() {
            if let Some(text) = value.text() {
                metadata.set(key, text).with_context(|| format!("line {}: {key}", value.line))?;
            }
        }
        let codes = settings.get("codes").entries();
        metadata.codes =
            codes.filter_map(|(file, tag)| Some((file.to_owned(), tag.text()?.to_owned()))).collect();
        Ok(metadata)
    }

    /// What its judge takes for a system call. docs/limits.md has the method.
    pub fn call_cost(&self) -> Option<Duration> {
        self.link.as_ref()?.contains("acmicpc.net/").then_some(Duration::from_micros(24))
    }

    /// Keys that we have no use for are passed over, since the layout is not ours and may grow.
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let flag = || match &*value.to_lowercase() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => bail!("expected true or false, found `{}`", crate::text::shorten(value, 40)),
        };
        // The library writes 0 for a limit that it does not know.
        let amount = |most: u64| {
            let amount: u64 = value.parse().ok().with_context(|| {
                format!("expected a whole number, found `{}`", crate::text::shorten(value, 40))
            })?;
            ensure!(amount <= most, "{amount} is above the most that can be set, {most}");
            Ok((amount > 0).then_some(amount))
        };
        match key {
            "title" => self.title = Some(value.to_owned()),
            "externalLink" => self.link = Some(value.to_owned()),
            "timeLimitMs" => self.time = amount(3_600_000)?.map_or(self.time, Duration::from_millis),
            "memoryLimitMb" => self.memory = amount(1 << 20)?.map_or(self.memory, Bytes::mib),
            "isSpecialJudge" => self.is_special_judge = flag()?,
            "isInteractive" | "interactive" => self.is_interactive = flag()?,
            "outputOnly" => self.is_output_only = flag()?,
            // A misspelt limit would silently leave the default in force.
            _ if ["time", "memory"].iter().any(|limit| key.to_lowercase().starts_with(limit)) => {
                bail!("the limits are named timeLimitMs and memoryLimitMb")
            }
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_and_languages_are_read_past_other_keys() {
        let text = "title: \"A: B\"\nauthors:\n  timeLimitMs: x\ntags: [a, {b: c}]\ntimeLimitMs: 500 # short\n\
                    memoryLimitMb: 0\nisSpecialJudge:\u{a0}true\ncodes:\n  correct.py: pypy3\n";
        let expected = Metadata {
            title: Some("A: B".into()),
            time: Duration::from_millis(500),
            is_special_judge: true,
            codes: [("correct.py".into(), "pypy3".into())].into(),
            ..Metadata::default()
        };
        assert_eq!(Metadata::parse(text).unwrap(), expected);
        assert_eq!(Metadata::parse("# nothing\n").unwrap(), Metadata::default());
    }

    #[test]
    fn a_bad_value_is_named_with_its_line() {
        let error = Metadata::parse("title: x\ntimeLimitMs: 2s\n").unwrap_err();
        assert_eq!(format!("{error:#}"), "line 2: timeLimitMs: expected a whole number, found `2s`");
        assert!(
            ["timeLimitMs = 2000\n", "time_limit: 1\n"].iter().all(|text| Metadata::parse(text).is_err())
        );
    }
}
