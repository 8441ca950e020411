//! What a traced validator prints, as lines of reads.

use std::collections::BTreeMap;

/// The return addresses of a call, outermost first. Their order is that of the source.
pub type CallPath = Vec<u64>;

#[derive(Clone, Debug, PartialEq)]
pub enum ReadKind {
    Integer {
        low: i64,
        high: i64,
    },
    /// `places` is None where the validator takes any number of them.
    Decimal {
        low: f64,
        high: f64,
        places: Option<u32>,
    },
    Word {
        pattern: String,
        is_line: bool,
    },
    EmptyLine,
    /// Stands at the site of a list, alone on its line.
    EmptyList,
}

#[derive(Clone, Debug)]
pub struct TracedRead {
    pub path: CallPath,
    pub source_line: usize,
    pub name: String,
    pub text: String,
    pub kind: ReadKind,
}

/// One `ensure` in the source.
#[derive(Clone, Debug, Default)]
pub struct Assertion {
    pub source_line: usize,
    /// Its arguments as written.
    pub text: String,
    pub runs: usize,
    pub has_failed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct ReadTrace {
    pub lines: Vec<Vec<TracedRead>>,
    pub assertions: BTreeMap<CallPath, Assertion>,
    /// For each call that ended a line with something on it, the first read of that line.
    pub line_starts: BTreeMap<CallPath, CallPath>,
    /// The validator came to the end of the input.
    pub is_complete: bool,
    pub asks_for_end: bool,
    /// It reads in some way that constraints cannot describe.
    pub is_opaque: bool,
    /// Of an input that the validator passed, rather than of values made up.
    pub is_sample: bool,
}

impl TracedRead {
    /// Its value in an expression: a word stands for its length.
    pub fn number(&self) -> i64 {
        match self.kind {
            ReadKind::Word { .. } => self.text.len() as i64,
            _ => self.text.parse().unwrap_or(0),
        }
    }
}

impl ReadTrace {
    pub fn parse(output: &[u8]) -> Self {
        let (mut trace, mut line, mut awaits_value) = (Self::default(), Vec::<TracedRead>::new(), true);
        for event in String::from_utf8_lossy(output).split('\n') {
            let fields: Vec<&str> = event.split('\t').collect();
            let [letter, path, source_line, rest @ ..] = &fields[..] else { continue };
            let path: CallPath = path.split(',').filter_map(|address| address.parse().ok()).collect();
            let source_line = source_line.parse().unwrap_or(0);
            let integer = |text: &str| text.parse().unwrap_or(0);
            let decimal = |text: &str| text.parse().unwrap_or(0.0);
            let kind = match (*letter, rest) {
                ("I", [_, _, low, high]) => ReadKind::Integer { low: integer(low), high: integer(high) },
                ("D", [_, _, low, high, places]) => {
                    ReadKind::Decimal { low: decimal(low), high: decimal(high), places: places.parse().ok() }
                }
                ("W" | "L", [_, _, pattern]) => {
                    ReadKind::Word { pattern: (*pattern).to_owned(), is_line: *letter == "L" }
                }
                ("$", _) if line.is_empty() => ReadKind::EmptyLine,
                ("E", [holds, text]) => {
                    let assertion = trace.assertions.entry(path).or_insert_with(|| Assertion {
                        source_line,
                        text: (*text).to_owned(),
                        ..Assertion::default()
                    });
                    assertion.runs += 1;
                    assertion.has_failed |= *holds == "0";
                    continue;
                }
                _ => {
                    trace.is_complete |= *letter == "Z";
                    trace.asks_for_end |= *letter == "?";
                    trace.is_opaque |= *letter == "X";
                    awaits_value |= *letter == "_";
                    if matches!(*letter, "$" | "Z") && !line.is_empty() {
                        trace.line_starts.insert(path, line[0].path.clone());
                        trace.lines.push(std::mem::take(&mut line));
                    }
                    continue;
                }
            };
            // A validator that skips white space by itself gets a line for each such value.
            if !awaits_value && !line.is_empty() {
                trace.lines.push(std::mem::take(&mut line));
            }
            let ends_line = matches!(kind, ReadKind::EmptyLine | ReadKind::Word { is_line: true, .. });
            let [name, text] =
                [0, 1].map(|field| rest.get(field).map_or_else(String::new, |text| (*text).to_owned()));
            line.push(TracedRead { path, source_line, name, text, kind });
            awaits_value = false;
            if ends_line {
                trace.lines.push(std::mem::take(&mut line));
            }
        }
        trace
    }

    pub fn reads(&self) -> impl Iterator<Item = &TracedRead> {
        self.lines.iter().flatten()
    }
}

/// A list of no values leaves its line empty. That is still the list's line, and not one of another kind.
pub fn mark_empty_lists(traces: &mut [ReadTrace]) {
    let starts = BTreeMap::from_iter(traces.iter().flat_map(|trace| trace.line_starts.clone()));
    for read in traces.iter_mut().flat_map(|trace| &mut trace.lines).flatten() {
        if let (ReadKind::EmptyLine, Some(start)) = (&read.kind, starts.get(&read.path)) {
            (read.kind, read.path) = (ReadKind::EmptyList, start.clone());
        }
    }
}
