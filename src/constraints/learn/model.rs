//! Constraints in the making: what the traces and the source show, and amendments to that.

use std::collections::BTreeSet;

use super::formula::{self, Term, short_number};
use super::layout::{Block, Context, TracedLayout};
use super::patterns;
use super::source::{Meaning, ValidatorSource};
use super::trace::ReadKind;
use crate::text::pattern;

/// The longest word and the most records, where the validator sets no limit.
pub const OPEN_LENGTH: i64 = 100;
/// The library's rule for a number of tests that the statement does not bound.
const DEFAULT_TESTS: i64 = 100_000;

#[derive(Clone, Debug)]
pub enum Extent {
    Range([String; 2]),
    /// Text, a count, text, and so on.
    Pattern(Vec<String>, Vec<[String; 2]>),
    Fixed(String),
}

#[derive(Clone, Debug)]
pub struct ModelField {
    pub name: String,
    pub extent: Extent,
    pub is_guess: bool,
}

#[derive(Clone, Debug)]
pub struct ModelLoop {
    /// Equal unless the input does not give the count.
    pub count: [String; 2],
    pub counter: String,
    pub is_guess: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    /// Written after the part that holds this site, inside this many loops of lines.
    Condition {
        site: usize,
        depth: usize,
        text: String,
    },
    Letters(usize, String),
    Length(usize, [String; 2]),
    Replace(usize, String),
}

#[derive(Clone)]
pub struct InputModel<'a> {
    pub layout: &'a TracedLayout<'a>,
    pub fields: Vec<ModelField>,
    pub loops: Vec<ModelLoop>,
    pub conditions: Vec<(usize, usize, String)>,
    /// Some size goes only as far as it does in the samples.
    pub is_narrowed: bool,
}

/// The variables that have one value inside these loops and before this site, and the loops' counters.
pub fn terms(layout: &TracedLayout, names: &[String], loops: &[usize], site: usize) -> Vec<Term> {
    let earlier =
        layout.sites[..site].iter().enumerate().filter(|(_, other)| loops.starts_with(&other.loops));
    let values = earlier.filter_map(|(at, other)| match other.reads.first()?.0.kind {
        ReadKind::Integer { .. } => Some((names[at].clone(), at)),
        ReadKind::Word { .. } => Some((format!("len({})", names[at]), at)),
        _ => None,
    });
    let counters = loops.iter().map(|index| layout.sites.len() + index).map(|at| (names[at].clone(), at));
    counters.chain(values).collect()
}

pub fn is_named_as_tests(name: &str) -> bool {
    pattern!(r"(?i)^(t|tc|z|.*test.*|.*cases?|.*(data|scenario).*)$").is_match(name)
}

/// A name for each site and then for each loop's counter, all different.
pub fn names(layout: &TracedLayout, source: &ValidatorSource) -> Vec<String> {
    let mut taken: BTreeSet<String> =
        ["for", "times", "inline", "until", "eof", "_"].map(str::to_owned).into();
    let mut unique = |stem: &str| {
        let numbered = (2..).map(|number| {
            format!("{stem}{}{number}", if stem.ends_with(char::is_numeric) { "_" } else { "" })
        });
        std::iter::once(stem.to_owned())
            .chain(numbered)
            .find(|name| taken.insert(name.clone()))
            .unwrap_or_default()
    };
    let mut names = Vec::new();
    for site in &layout.sites {
        let read = site.reads.first().map(|read| read.0);
        let given = read.map_or("", |read| read.name.as_str());
        let varies = site.reads.iter().any(|other| other.0.name != given);
        let stem = pattern!(r"(?:_\{?[ijkrc](?:,? ?[ijkc])?\}?)*(?:\[.*)?$").replace(given, "");
        let stem = pattern!(r"[^A-Za-z0-9]+").replace_all(&stem, "_");
        let stem = stem
            .trim_start_matches(|c: char| !c.is_alphabetic())
            .trim_end_matches(|c: char| c == '_' || varies && c.is_numeric());
        let target = read.and_then(|read| source.target(read.source_line)).unwrap_or("x".to_owned());
        names.push(unique(if stem.is_empty() { &target } else { stem }));
    }
    names.extend(layout.loops.iter().map(|each| unique(["i", "j", "k"][each.path.len().min(2)])));
    names
}

/// The count of a loop as an expression, if the input gives it or it is fixed.
pub fn count(layout: &TracedLayout, names: &[String], index: usize) -> Option<String> {
    let each = &layout.loops[index];
    let seen: Vec<(&Context, i64)> = each.counts.iter().map(|(context, count)| (context, *count)).collect();
    let terms = terms(layout, names, &each.path, each.first);
    match formula::constant(&seen) {
        Some(count) => {
            let is_count = |term: &&Term| {
                seen.iter().all(|(context, _)| context[term.1] == count) && term.1 < layout.sites.len()
            };
            Some(terms.iter().rev().find(is_count).map_or_else(|| short_number(count), |term| term.0.clone()))
        }
        // A count below zero makes no records, and neither does a loop that a guard skips.
        None => formula::find(&terms, &seen, false).or_else(|| {
            let run: Vec<_> = seen.iter().copied().filter(|(_, count)| *count > 0).collect();
            formula::find(&terms, &run, false).filter(|_| formula::constant(&run).is_none())
        }),
    }
}

impl<'a> InputModel<'a> {
    pub fn new(layout: &'a TracedLayout<'a>, source: &ValidatorSource) -> Self {
        let names = names(layout, source);
        let mut model = Self {
            layout,
            fields: Vec::new(),
            loops: Vec::new(),
            conditions: Vec::new(),
            is_narrowed: false,
        };
        for (index, each) in layout.loops.iter().enumerate() {
            let count = count(layout, &names, index).filter(|_| each.sentinel.is_none());
            let most = each.counts.iter().map(|(_, count)| *count).max().unwrap_or(0).max(OPEN_LENGTH);
            let (is_guess, counter) = (count.is_none(), names[layout.sites.len() + index].clone());
            let count =
                count.map_or_else(|| ["1".to_owned(), most.to_string()], |count| [count.clone(), count]);
            model.loops.push(ModelLoop { count, counter, is_guess });
        }
        for (site, name) in names.iter().enumerate().take(layout.sites.len()) {
            let (extent, is_guess) =
                model.extent(site, &terms(layout, &names, &layout.sites[site].loops, site), source);
            model.fields.push(ModelField { name: name.clone(), extent, is_guess });
        }
        model
    }

    /// The latest field before `end` that a name in the source stands for.
    pub fn site_named(&self, name: &str, meaning: Option<&Meaning>, end: usize) -> Option<usize> {
        let line = |site: usize| self.layout.sites[site].reads.first().map(|read| read.0.source_line);
        let mut earlier = (0..end.min(self.fields.len())).rev().filter(|&site| line(site).is_some());
        match meaning {
            Some(Meaning::Read(lines)) => {
                earlier.find(|&site| line(site).is_some_and(|line| lines.contains(&line)))
            }
            _ => earlier.find(|&site| self.fields[site].name.eq_ignore_ascii_case(name)),
        }
    }

    fn extent(&self, site: usize, terms: &[Term], source: &ValidatorSource) -> (Extent, bool) {
        let reads = &self.layout.sites[site].reads;
        let Some((first, ..)) = reads.first() else { return (Extent::Fixed("0".to_owned()), false) };
        let line = first.source_line;
        let fit = |seen: Vec<(&Context, i64)>, written: Option<&String>, is_high: bool| {
            let name_of = |name: &str, meaning: Option<&Meaning>| {
                Some(self.fields[self.site_named(name, meaning, site)?].name.clone())
            };
            let written = written.and_then(|code| source.translate(code, line, &name_of));
            let written = written.filter(|text| formula::gives(text, terms, &seen));
            let widest = seen.iter().map(|seen| seen.1).reduce(if is_high { i64::max } else { i64::min });
            match (written, formula::constant(&seen)) {
                (Some(text), _) if pattern!(r"\b[A-Za-z]").is_match(&text) => text,
                (_, Some(constant)) => short_number(constant),
                _ => formula::find(terms, &seen, true).unwrap_or_else(|| short_number(widest.unwrap_or(0))),
            }
        };
        let mut is_guess = source.is_guess(line);
        let extent = match &first.kind {
            ReadKind::EmptyLine | ReadKind::EmptyList => Extent::Fixed(String::new()),
            ReadKind::Integer { high, .. } => {
                let written = source.bounds(line);
                let definitions = written.iter().flat_map(|[_, high]| source.definitions(high, line));
                is_guess |= definitions.into_iter().any(|line| source.is_guess(line));
                is_guess |= site == 0 && is_named_as_tests(&first.name) && *high == DEFAULT_TESTS;
                Extent::Range([0, 1].map(|end| {
                    let seen = reads.iter().filter_map(|(read, context, _)| match read.kind {
                        ReadKind::Integer { low, high } => Some((context, [low, high][end])),
                        _ => None,
                    });
                    fit(seen.collect(), written.as_ref().map(|bounds| &bounds[end]), end == 1)
                }))
            }
            ReadKind::Decimal { low, high, places } => {
                let seen = self
                    .samples(site)
                    .into_iter()
                    .map(|text| text.trim_end_matches('0').split('.').nth(1).map_or(0, str::len));
                let room = 17_usize.saturating_sub(format!("{:.0}", high.abs().max(low.abs())).len());
                let places =
                    places.map_or(seen.max().unwrap_or(0).max(1), |places| places as usize).min(room);
                let unit = 10_f64.powi(places as i32);
                Extent::Range(
                    [(low * unit - 1e-6).ceil(), (high * unit + 1e-6).floor()]
                        .map(|bound| format!("{:.places$}", bound / unit + 0.0)),
                )
            }
            ReadKind::Word { pattern, is_line } => {
                let (parts, counts) = patterns::translate(pattern, *is_line);
                let all = reads.iter().filter_map(|(read, context, _)| match &read.kind {
                    ReadKind::Word { pattern: own, .. } if own == pattern => Some((context, counts.clone())),
                    ReadKind::Word { pattern, .. } => {
                        Some((context, patterns::translate(pattern, *is_line).1))
                    }
                    _ => None,
                });
                let all: Vec<_> = all.filter(|(_, own)| own.len() == counts.len()).collect();
                let longest =
                    self.samples(site).iter().map(|word| word.len() as i64).fold(OPEN_LENGTH, i64::max);
                let bound = |nth: usize, end: usize| {
                    fit(
                        all.iter()
                            .map(|(context, own)| (*context, own[nth][end].unwrap_or(longest)))
                            .collect(),
                        None,
                        end == 1,
                    )
                };
                is_guess |= counts.iter().any(|count| count[1].is_none());
                Extent::Pattern(parts, (0..counts.len()).map(|nth| [bound(nth, 0), bound(nth, 1)]).collect())
            }
        };
        (extent, is_guess)
    }

    /// What the samples have at a site.
    pub fn samples(&self, site: usize) -> Vec<&'a str> {
        self.layout.sites[site].reads.iter().filter(|read| read.2).map(|read| read.0.text.as_str()).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.fields
            .iter()
            .map(|field| field.name.clone())
            .chain(self.loops.iter().map(|each| each.counter.clone()))
            .collect()
    }

    /// The loops of lines around a site.
    pub fn depth(&self, site: usize) -> usize {
        self.layout.sites[site].loops.iter().filter(|&&index| !self.layout.loops[index].inline).count()
    }

    pub fn amend(&mut self, amendment: &Amendment) {
        match amendment {
            Amendment::Condition { site, depth, text } => self.conditions.push((*site, *depth, text.clone())),
            Amendment::Replace(site, text) => self.fields[*site].extent = Extent::Fixed(text.clone()),
            Amendment::Letters(site, letters) => {
                if let Extent::Pattern(parts, _) = &mut self.fields[*site].extent {
                    parts[0].clone_from(letters);
                }
            }
            Amendment::Length(site, length) => {
                let field = &mut self.fields[*site];
                field.is_guess &= length[0] != length[1];
                if let Extent::Pattern(_, counts) = &mut field.extent {
                    counts[0] = length.clone();
                }
            }
        }
    }

    /// Whether the word at a site is one class with a count.
    pub fn is_plain_word(&self, site: usize) -> bool {
        matches!(&self.fields[site].extent, Extent::Pattern(parts, _) if parts.len() == 2 && parts[1].is_empty() && pattern!(r"^\[(\\.|[^]\\])*\]$").is_match(&parts[0]))
    }

    pub fn text(&self) -> String {
        // A counter is named only where something uses it.
        let uses = self.lines(&self.layout.body, 0, "", "\n");
        self.lines(&self.layout.body, 0, &uses, "\n") + "\n"
    }

    fn lines(&self, blocks: &[Block], depth: usize, uses: &str, separator: &str) -> String {
        let mut lines = Vec::new();
        for block in blocks {
            match *block {
                Block::Site(first) => {
                    let Some(form) = self.layout.lines.get(&first) else { continue };
                    let Some((_, before)) =
                        form.shared.split_last().filter(|_| !form.alternatives.is_empty())
                    else {
                        lines.push(self.row(&form.shared, uses) + &self.conditions_on(&form.shared, depth));
                        continue;
                    };
                    let alternative = |(kind, rest): &(String, Vec<Block>)| {
                        let kind = if pattern!(r"^-?\w+$").is_match(kind) && kind != "for" {
                            kind.clone()
                        } else {
                            patterns::quoted(kind)
                        };
                        format!("{kind} {}", self.row(rest, uses)).trim_end().to_owned()
                            + &self.conditions_on(rest, depth)
                    };
                    let alternatives =
                        form.alternatives.iter().map(alternative).collect::<Vec<_>>().join(" | ");
                    lines.push(match before {
                        [] if depth > 0 && blocks.len() == 1 => alternatives,
                        [] => format!("({alternatives})"),
                        _ => format!(
                            "{} ({alternatives}){}",
                            self.row(before, uses),
                            self.conditions_on(before, depth)
                        ),
                    });
                }
                Block::Loop(index) => {
                    let each = &self.layout.loops[index];
                    let body = self.lines(&each.body, depth + 1, uses, "; ");
                    let until = match &each.sentinel {
                        Some(sentinel) if pattern!(r"^(-?\d+ )*-?\d+$").is_match(sentinel) => {
                            format!(" until {sentinel}")
                        }
                        Some(sentinel) => format!(" until {}", patterns::quoted(sentinel)),
                        None if self.loops[index].count[0] != self.loops[index].count[1] => {
                            " until eof".to_owned()
                        }
                        None => String::new(),
                    };
                    let (count, has_counter) = self.count_text(index, uses);
                    let head = if has_counter { format!("for {count}") } else { format!("{count} times") };
                    lines.push(format!(
                        "{head} ({body}){until}{}",
                        self.conditions_on(std::slice::from_ref(block), depth)
                    ));
                }
            }
        }
        lines.join(separator)
    }

    fn count_text(&self, index: usize, uses: &str) -> (String, bool) {
        let ModelLoop { count: [least, most], counter, .. } = &self.loops[index];
        if least != most {
            return (format!("{least}..{most}"), false);
        }
        let has_counter =
            pattern!(r"\[(?:\\.|[^]\\])*\]\{|\w+").find_iter(uses).any(|word| word.as_str() == counter);
        (if has_counter { format!("{counter}=1..{most}") } else { most.clone() }, has_counter)
    }

    fn row(&self, blocks: &[Block], uses: &str) -> String {
        let part = |block: &Block| match *block {
            Block::Site(site) => self.field(site, ""),
            Block::Loop(index) => match (&self.layout.loops[index].body[..], self.count_text(index, uses)) {
                (&[Block::Site(site)], (count, _)) => self.field(site, &format!("[{count}]")),
                (body, (count, has_counter)) => format!(
                    "{}{count} inline ({})",
                    if has_counter { "for " } else { "" },
                    self.row(body, uses)
                ),
            },
        };
        blocks.iter().map(part).collect::<Vec<_>>().join(" ")
    }

    fn field(&self, site: usize, count: &str) -> String {
        let extent = match &self.fields[site].extent {
            Extent::Fixed(text) if text.is_empty() => return "\"\"".to_owned(),
            Extent::Fixed(text) => text.clone(),
            Extent::Range([low, high]) => format!("{low}..{high}"),
            Extent::Pattern(parts, counts) => {
                let count = |[least, most]: &[String; 2]| {
                    if least == most { format!("{{{most}}}") } else { format!("{{{least},{most}}}") }
                };
                let counts = counts.iter().map(count).chain([String::new()]);
                let text: String =
                    parts.iter().zip(counts).map(|(part, count)| format!("{part}{count}")).collect();
                // Letters alone would be taken for a name.
                if text.contains(['[', '|', '\\', '{']) { text } else { format!("{text}{{1}}") }
            }
        };
        format!("{}{count}={extent}", self.fields[site].name)
    }

    fn holds(&self, block: &Block, site: usize) -> bool {
        match *block {
            Block::Site(own) => own == site,
            Block::Loop(index) => self.layout.sites[site].loops.contains(&index),
        }
    }

    fn conditions_on(&self, blocks: &[Block], depth: usize) -> String {
        let here = self
            .conditions
            .iter()
            .filter(|(site, own, _)| *own == depth && blocks.iter().any(|block| self.holds(block, *site)));
        here.map(|(_, _, text)| format!(", {text}")).collect()
    }
}
