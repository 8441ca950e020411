//! Finds the loops of a validator. Call sites are numbered in the order of the source, so a read at or before the
//! last one's site has gone round a loop.

use std::collections::{BTreeMap, BTreeSet};

use super::trace::{CallPath, ReadKind, ReadTrace, TracedRead};

/// The most values of a kind of query that get an alternative each.
const MOST_KINDS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A call site. Among lines it stands for the kind of line that starts there.
    Site(usize),
    Loop(usize),
}

#[derive(Clone, Debug, Default)]
pub struct TracedLoop {
    pub first: usize,
    pub last: usize,
    pub inline: bool,
    pub body: Vec<Block>,
    /// The loops around it, outermost first.
    pub path: Vec<usize>,
    pub sentinel: Option<String>,
    /// The values before each finished run, and its count.
    pub counts: Vec<(Context, i64)>,
}

/// The latest value at each site, and then the counter of each loop, from 1.
pub type Context = Vec<i64>;

#[derive(Clone, Debug, Default)]
pub struct LineForm {
    pub shared: Vec<Block>,
    /// The last of `shared` says which of these follows.
    pub alternatives: Vec<(String, Vec<Block>)>,
}

#[derive(Clone, Debug, Default)]
pub struct CallSite<'a> {
    pub path: CallPath,
    pub loops: Vec<usize>,
    /// Each read, the values before it, and whether it is from a sample.
    pub reads: Vec<(&'a TracedRead, Context, bool)>,
    /// How often finished traces read here.
    pub total: usize,
}

#[derive(Default)]
pub struct TracedLayout<'a> {
    pub sites: Vec<CallSite<'a>>,
    pub loops: Vec<TracedLoop>,
    pub body: Vec<Block>,
    /// By the first site of the line.
    pub lines: BTreeMap<usize, LineForm>,
    /// Each line's blocks, before alternatives are told apart.
    whole_lines: BTreeMap<usize, Vec<Block>>,
    /// A site that stands in for another, as when a diagonal is read by a call of its own.
    site_of: BTreeMap<CallPath, usize>,
}

type NumberedLine<'a> = Vec<(usize, &'a TracedRead)>;

/// Goes through one trace beside the layout.
struct LayoutWalk<'a, 't> {
    lines: &'t [NumberedLine<'a>],
    trace: &'a ReadTrace,
    at: usize,
    context: Context,
    /// For each run of a loop of lines in a sample: the loop, and the first line of each record.
    runs: Vec<(usize, Vec<usize>, usize)>,
    /// Lines that are sentinels.
    skipped: BTreeSet<usize>,
    /// For each line, the blocks that it had.
    shapes: Vec<(usize, Vec<Block>)>,
}

pub fn text_of(line: &[TracedRead]) -> String {
    line.iter().map(|read| read.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// The first and last site of each loop, outer loops first.
fn intervals(rows: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let steps = rows.iter().flat_map(|row| row.windows(2));
    let mut all: BTreeSet<(usize, usize)> =
        steps.filter(|step| step[1] <= step[0]).map(|step| (step[1], step[0])).collect();
    while let Some((a, b)) =
        all.iter().find_map(|&a| Some((a, *all.iter().find(|b| a.0 < b.0 && b.0 <= a.1 && a.1 < b.1)?)))
    {
        all.retain(|other| *other != b);
        all.insert((a.0, b.1));
    }
    let sites: BTreeSet<usize> = rows.iter().flatten().copied().collect();
    // A jump back from part of the way through a loop is a loop of its own only if the rest always follows.
    let is_own_loop = |&(first, last): &(usize, usize)| {
        let Some(&(_, end)) = all.range((first, last + 1)..(first + 1, 0)).next_back() else { return true };
        let is_plain =
            |&&site: &&usize| !all.iter().any(|other| other.0 > first && (other.0..=other.1).contains(&site));
        let is_always = |&site: &usize| {
            rows.iter().all(|row| {
                row.windows(2).all(|step| !(step[0] <= last && step[0] >= first && step[1] > site))
            })
        };
        let mut rest = sites.range(last + 1..=end);
        rest.clone().count() == 1 && rest.find(is_plain).is_some_and(is_always) && first == last
    };
    let mut kept: Vec<(usize, usize)> = all.iter().copied().filter(is_own_loop).collect();
    kept.sort_by_key(|&(first, last)| (first, std::cmp::Reverse(last)));
    kept
}

impl<'a> TracedLayout<'a> {
    pub fn new(traces: &'a [ReadTrace], counts_fit: &dyn Fn(&Self, usize) -> bool) -> Self {
        let mut layout = Self::default();
        let paths: BTreeSet<&CallPath> =
            traces.iter().flat_map(ReadTrace::reads).map(|read| &read.path).collect();
        for (site, path) in paths.into_iter().enumerate() {
            layout.site_of.insert(path.clone(), site);
            layout.sites.push(CallSite { path: path.clone(), ..CallSite::default() });
        }
        layout.merge_sites(traces);
        let numbered: Vec<Vec<NumberedLine>> = traces.iter().map(|trace| layout.numbered(trace)).collect();
        let rows: Vec<Vec<usize>> =
            numbered.iter().map(|lines| lines.iter().map(|line| line[0].0).collect()).collect();
        layout.body = layout.blocks(&rows, false, &[]);
        for first in rows.iter().flatten().copied().collect::<BTreeSet<usize>>() {
            let lines = numbered.iter().flatten().filter(|line| line[0].0 == first);
            let rows: Vec<Vec<usize>> =
                lines.map(|line| line.iter().map(|(site, _)| *site).collect()).collect();
            let blocks = layout.blocks(&rows, true, &layout.sites[first].loops.clone());
            layout.whole_lines.insert(first, blocks);
        }
        let mut walks = layout.walk_all(traces, &numbered, vec![BTreeSet::new(); traces.len()]);
        let mut skipped = vec![BTreeSet::new(); traces.len()];
        for index in (0..layout.loops.len()).rev() {
            if !layout.loops[index].inline && !counts_fit(&layout, index) {
                layout.loops[index].sentinel = sentinel(&walks, index, &mut skipped);
            }
        }
        walks = layout.walk_all(traces, &numbered, skipped);
        for first in layout.whole_lines.keys().copied().collect::<Vec<_>>() {
            let form = layout.line_form(first, &walks);
            layout.lines.extend(form.map(|form| (first, form)));
        }
        layout
    }

    fn numbered(&self, trace: &'a ReadTrace) -> Vec<NumberedLine<'a>> {
        trace
            .lines
            .iter()
            .map(|line| line.iter().map(|read| (self.site_of[&read.path], read)).collect())
            .collect()
    }

    /// Neighbouring sites with the same name that take turns in no fixed order are one variable.
    fn merge_sites(&mut self, traces: &'a [ReadTrace]) {
        let reads: Vec<Vec<(usize, &TracedRead)>> =
            traces.iter().map(|trace| self.numbered(trace).concat()).collect();
        for site in (1..self.sites.len()).rev() {
            let example = |site| reads.iter().flatten().find(|read| read.0 == site).map(|read| read.1);
            let (Some(a), Some(b)) = (example(site - 1), example(site)) else { continue };
            let steps = || reads.iter().flat_map(|reads| reads.windows(2)).map(|step| (step[0].0, step[1].0));
            let is_alike = std::mem::discriminant(&a.kind) == std::mem::discriminant(&b.kind)
                && b.source_line.abs_diff(a.source_line) <= 6;
            let stem =
                |read: &TracedRead| read.name.chars().take_while(|c| c.is_alphabetic()).collect::<String>();
            let take_turns =
                steps().any(|step| step == (site, site - 1)) && steps().any(|step| step == (site - 1, site));
            let either_repeats = steps().any(|step| step.0 == step.1 && (site - 1..=site).contains(&step.0));
            let entries = |to: usize| steps().filter(|step| step.1 == to && step.0 < site - 1).count();
            let is_entered_once = entries(site) == 0 || entries(site - 1) == 0;
            let shares_lines = traces.iter().flat_map(|trace| &trace.lines).any(|line| {
                line.len() > 2
                    && line.iter().any(|read| read.path == a.path)
                    && line.iter().any(|read| read.path == b.path)
            });
            let starts_lines = |read: &TracedRead| {
                traces.iter().flat_map(|trace| &trace.lines).any(|line| line[0].path == read.path)
            };
            let is_cell = shares_lines && starts_lines(a) && starts_lines(b);
            if is_alike
                && take_turns
                && either_repeats
                && (is_cell || is_entered_once && stem(a) == stem(b) && a.name == b.name && !shares_lines)
            {
                for merged in self.site_of.values_mut().filter(|merged| **merged == site) {
                    *merged = site - 1;
                }
            }
        }
    }

    /// Nests the sites of these rows in their loops.
    fn blocks(&mut self, rows: &[Vec<usize>], inline: bool, outer: &[usize]) -> Vec<Block> {
        let (mut top, mut open) = (Vec::new(), Vec::<usize>::new());
        let mut intervals = intervals(rows).into_iter().peekable();
        for site in rows.iter().flatten().copied().collect::<BTreeSet<usize>>() {
            open.retain(|&index| self.loops[index].last >= site);
            loop {
                let path = [outer, &open[..]].concat();
                let starting = intervals.next_if(|interval| interval.0 <= site);
                let block =
                    if starting.is_some() { Block::Loop(self.loops.len()) } else { Block::Site(site) };
                open.last().map_or(&mut top, |&index| &mut self.loops[index].body).push(block);
                let Some((first, last)) = starting else {
                    self.sites[site].loops = path;
                    break;
                };
                open.push(self.loops.len());
                self.loops.push(TracedLoop { first, last, inline, path, ..TracedLoop::default() });
            }
        }
        top
    }

    fn walk_all<'t>(
        &mut self,
        traces: &'a [ReadTrace],
        numbered: &'t [Vec<NumberedLine<'a>>],
        skipped: Vec<BTreeSet<usize>>,
    ) -> Vec<LayoutWalk<'a, 't>> {
        for site in &mut self.sites {
            (site.reads, site.total) = (Vec::new(), 0);
        }
        for each in &mut self.loops {
            each.counts.clear();
        }
        let mut walks = Vec::new();
        for ((trace, lines), skipped) in traces.iter().zip(numbered).zip(skipped) {
            let context = vec![0; self.sites.len() + self.loops.len()];
            let mut walk =
                LayoutWalk { lines, trace, at: 0, context, runs: Vec::new(), skipped, shapes: Vec::new() };
            walk.lines_of(self, &self.body.clone());
            walks.push(walk);
        }
        walks
    }

    /// None if the line is only ever a sentinel.
    fn line_form(&self, first: usize, walks: &[LayoutWalk]) -> Option<LineForm> {
        let whole = &self.whole_lines[&first];
        let lines = walks.iter().flat_map(|walk| {
            walk.shapes.iter().map(move |(at, shape)| (&walk.lines[*at], shape, walk.trace.is_sample))
        });
        let lines: Vec<_> = lines.filter(|(line, ..)| line[0].0 == first).collect();
        let is_site = |block: &&Block| matches!(block, Block::Site(_));
        let sites = |shape: &[Block]| shape.iter().filter(is_site).cloned().collect::<Vec<_>>();
        let usual = lines.iter().max_by_key(|(_, shape, is_sample)| (*is_sample, shape.len()))?.1;
        if lines.iter().all(|(_, shape, _)| sites(shape) == sites(whole)) {
            return Some(LineForm { shared: whole.clone(), alternatives: Vec::new() });
        }
        for (at, block) in whole.iter().enumerate() {
            if !matches!(block, Block::Site(_))
                || lines.iter().any(|(_, shape, _)| shape.get(at) != Some(block))
            {
                break;
            }
            let mut kinds: BTreeMap<&str, &[Block]> = BTreeMap::new();
            let decides = lines.iter().all(|(line, shape, _)| {
                let known = kinds.entry(&line[at].1.text).or_insert(&shape[at + 1..]);
                let agrees = sites(known) == sites(&shape[at + 1..]);
                *known = std::cmp::max_by_key(*known, &shape[at + 1..], |shape| shape.len());
                agrees
            });
            if decides && kinds.len() <= MOST_KINDS {
                let alternatives =
                    kinds.into_iter().map(|(kind, rest)| (kind.to_owned(), rest.to_vec())).collect();
                return Some(LineForm { shared: whole[..=at].to_vec(), alternatives });
            }
        }
        Some(LineForm { shared: usual.clone(), alternatives: Vec::new() })
    }
}

/// The line that ends every run of this loop in the samples, if there is one. Notes where it stands.
fn sentinel(walks: &[LayoutWalk], index: usize, skipped: &mut [BTreeSet<usize>]) -> Option<String> {
    let runs = || {
        walks.iter().enumerate().flat_map(|(at, walk)| {
            walk.runs.iter().filter(|run| run.0 == index).map(move |run| (at, walk, run))
        })
    };
    let mut endings =
        runs().filter(|(_, walk, _)| walk.trace.is_sample).map(|(_, walk, (_, starts, end))| {
            let (&last, earlier) = starts.split_last()?;
            let text = text_of(&walk.trace.lines[last]);
            let is_unique = earlier.iter().all(|&start| text_of(&walk.trace.lines[start]) != text);
            (last + 1 == *end && is_unique).then_some(text)
        });
    let text = endings.next()??;
    if !endings.all(|other| other.as_ref() == Some(&text)) {
        return None;
    }
    for (at, _, (_, starts, end)) in runs() {
        skipped[at].extend(starts.last().filter(|&&last| last + 1 == *end));
    }
    Some(text)
}

impl<'a> LayoutWalk<'a, '_> {
    fn next_line(&self) -> Option<usize> {
        self.lines.get(self.at).map(|line| line[0].0).filter(|_| !self.skipped.contains(&self.at))
    }

    fn lines_of(&mut self, layout: &mut TracedLayout<'a>, blocks: &[Block]) {
        for block in blocks {
            match *block {
                Block::Site(first) if self.next_line() == Some(first) => {
                    if self.lines[self.at][0].1.kind != ReadKind::EmptyList {
                        let shape = self.line(layout, &layout.whole_lines[&first].clone(), &mut 0);
                        self.shapes.push((self.at, shape));
                    }
                    self.at += 1;
                }
                Block::Site(_) => {}
                Block::Loop(index) => {
                    let (first, last, body) = (
                        layout.loops[index].first,
                        layout.loops[index].last,
                        layout.loops[index].body.clone(),
                    );
                    let (before, mut starts) = (self.context.clone(), Vec::new());
                    while self.next_line().is_some_and(|site| (first..=last).contains(&site))
                        && starts.last() != Some(&self.at)
                    {
                        starts.push(self.at);
                        self.context[layout.sites.len() + index] = starts.len() as i64;
                        self.lines_of(layout, &body);
                    }
                    if self.at < self.lines.len() || self.trace.is_complete {
                        layout.loops[index].counts.push((before, starts.len() as i64));
                        self.runs.push((index, starts, self.at));
                    }
                    self.at += usize::from(
                        layout.loops[index].sentinel.is_some() && self.skipped.contains(&self.at),
                    );
                }
            }
        }
    }

    /// Gives the blocks that the line had.
    fn line(&mut self, layout: &mut TracedLayout<'a>, blocks: &[Block], at: &mut usize) -> Vec<Block> {
        let (line, mut shape) = (&self.lines[self.at], Vec::new());
        for block in blocks {
            let start = *at;
            match *block {
                Block::Site(site) => {
                    if let Some(&(_, read)) = line.get(*at).filter(|read| read.0 == site) {
                        layout.sites[site].reads.push((read, self.context.clone(), self.trace.is_sample));
                        layout.sites[site].total += usize::from(self.trace.is_complete);
                        self.context[site] = read.number();
                        *at += 1;
                    }
                }
                Block::Loop(index) => {
                    let (first, last, body) = (
                        layout.loops[index].first,
                        layout.loops[index].last,
                        layout.loops[index].body.clone(),
                    );
                    let (before, mut count) = (self.context.clone(), 0);
                    while line.get(*at).is_some_and(|read| (first..=last).contains(&read.0)) {
                        count += 1;
                        self.context[layout.sites.len() + index] = count;
                        if self.line(layout, &body, at).is_empty() {
                            break;
                        }
                    }
                    // An empty run may only be another kind of query.
                    if count > 0 {
                        layout.loops[index].counts.push((before, count));
                    }
                }
            }
            if *at > start {
                shape.push(block.clone());
            }
        }
        shape
    }
}
