//! Conditions that a validator might be checking, the weakest first.

use std::collections::BTreeSet;

use super::formula;
use super::layout::{Block, Context};
use super::model::{Amendment, Extent, InputModel, terms};
use super::patterns;
use super::source::ValidatorSource;
use super::trace::ReadKind;

/// How many earlier values each value is compared with.
const MOST_COMPARED: usize = 6;
const MOST_COUNTED: usize = 12;

/// An amendment, and how much more it is likely to forbid than the validator does: 0 to 3.
pub type Hypothesis = (Amendment, u32);
/// The excess of one that allows only what the samples have.
pub const SAMPLES_ONLY: u32 = 3;

struct HypothesisList<'a, 'm> {
    model: &'m InputModel<'a>,
    all: Vec<Hypothesis>,
}

pub fn hypotheses(model: &InputModel, source: &ValidatorSource) -> Vec<Hypothesis> {
    let mut list = HypothesisList { model, all: Vec::new() };
    for site in 0..model.fields.len() {
        match model.layout.sites[site].reads.first().map(|read| &read.0.kind) {
            Some(ReadKind::Integer { .. }) => list.integer(site),
            Some(ReadKind::Word { .. }) => list.word(site, source),
            Some(ReadKind::Decimal { .. }) => {}
            _ => continue,
        }
        list.list(site);
        list.query(site);
    }
    list.all
}

impl HypothesisList<'_, '_> {
    fn name(&self, site: usize) -> &str {
        &self.model.fields[site].name
    }

    /// A condition on each value of a site.
    fn rule(&mut self, site: usize, excess: u32, text: String) {
        self.all.push((Amendment::Condition { site, depth: self.model.depth(site), text }, excess));
    }

    /// A condition on all values of a site in this many of the loops around it.
    fn over(&mut self, site: usize, loops: usize, excess: u32, text: String) {
        if let Some(outer) = self.model.layout.sites[site].loops.len().checked_sub(loops) {
            self.all.push((
                Amendment::Condition { site, depth: outer.min(self.model.depth(site)), text },
                excess,
            ));
        }
    }

    /// The integers before a site that have one value there, nearest first.
    fn earlier(&self, site: usize) -> Vec<usize> {
        let terms = terms(self.model.layout, &self.model.names(), &self.model.layout.sites[site].loops, site);
        let integers = terms.into_iter().rev().filter(|(name, at)| *at < site && !name.starts_with("len("));
        integers.map(|(_, at)| at).take(MOST_COMPARED).collect()
    }

    fn counters(&self, site: usize) -> Vec<String> {
        self.model.layout.sites[site]
            .loops
            .iter()
            .map(|&index| self.model.loops[index].counter.clone())
            .collect()
    }

    fn integer(&mut self, site: usize) {
        let (x, earlier) = (self.name(site).to_owned(), self.earlier(site));
        let seen: BTreeSet<i64> =
            self.model.samples(site).iter().filter_map(|text| text.parse().ok()).collect();
        let Extent::Range([low, high]) = self.model.fields[site].extent.clone() else { return };
        for (excess, test) in [
            (0, "!=0"),
            (0, "!=1"),
            (1, "%2==0"),
            (1, "%2==1"),
            (1, ">0"),
            (1, ">=0"),
            (1, "%3==0"),
            (1, "%5==0"),
            (2, "%10==0"),
        ] {
            self.rule(site, excess, format!("{x}{test}"));
        }
        self.rule(site, 2, format!("prime({x})"));
        if let (Ok(low), Ok(high)) = (low.parse::<f64>(), high.parse::<f64>()) {
            for base in [2_i64, 3] {
                let powers = (0..).map_while(|exponent| base.checked_pow(exponent));
                let within = powers.filter(|&power| (low..=high).contains(&(power as f64)));
                let set = Vec::from_iter(within.map(|power| power.to_string())).join(",");
                self.all.push((Amendment::Replace(site, format!("{{{set}}}")), 1));
            }
        }
        for &other in &earlier {
            let y = self.name(other).to_owned();
            for (excess, sign) in [(0, "!="), (1, "<="), (1, ">="), (1, "<"), (1, ">"), (2, "==")] {
                self.rule(site, excess, format!("{x}{sign}{y}"));
            }
            self.rule(site, 2, format!("gcd({x},{y})==1"));
            self.over(site, 1, 1, format!("{x}[{y}]==0"));
            self.over(site, 1, 1, format!("sum({x})=={y}"));
            self.over(site, 1, 2, format!("sum({x})<={y}"));
            self.over(site, 1, 2, format!("sum({x})>={y}"));
        }
        if let [a, b, c, ..] = earlier[..] {
            self.rule(site, 0, format!("{}!={} || {x}!={}", self.name(a), self.name(c), self.name(b)));
        }
        let counters = self.counters(site);
        // A list of neighbours is compared with the number of its line.
        for i in counters.iter().rev().take(2) {
            for (excess, test) in [
                (0, "!=@"),
                (0, "!=@+1"),
                (0, "!=@-1"),
                (1, "==@"),
                (2, "<=@"),
                (2, "<@"),
                (2, ">=@"),
                (2, ">@"),
            ] {
                self.rule(site, excess, format!("{x}{}", test.replace('@', i)));
            }
        }
        self.over(site, 1, 1, format!("{x}[1]=={low}"));
        self.over(site, 1, 2, format!("sum({x})==0"));
        if let [.., i, j] = &counters[..] {
            self.rule(site, 0, format!("{i}=={j} || {x}>0"));
        }
        let few = seen.iter().filter(|_| seen.len() <= MOST_COUNTED).chain(seen.first()).chain(seen.last());
        self.counts(site, few.map(i64::to_string).collect());
        if let (Some(least), Some(most)) = (seen.first(), seen.last()) {
            self.all.push((Amendment::Replace(site, format!("{least}..{high}")), 2));
            if seen.len() <= MOST_COUNTED {
                self.all.push((
                    Amendment::Replace(
                        site,
                        format!("{{{}}}", Vec::from_iter(seen.iter().map(i64::to_string)).join(",")),
                    ),
                    SAMPLES_ONLY,
                ));
            }
            self.all.push((Amendment::Replace(site, format!("{least}..{most}")), SAMPLES_ONLY));
        }
    }

    /// How often each of these values occurs, and where in a grid.
    fn counts(&mut self, site: usize, values: BTreeSet<String>) {
        let x = self.name(site).to_owned();
        let is_word = matches!(self.model.fields[site].extent, Extent::Pattern(..));
        let grid = 2 - usize::from(is_word);
        let loops = &self.model.layout.sites[site].loops;
        let count = |index: Option<&usize>| {
            index.map_or("1".to_owned(), |&index| self.model.loops[index].count[1].clone())
        };
        let (rows, columns) = match &self.model.fields[site].extent {
            Extent::Pattern(_, counts) => {
                (count(loops.last()), counts.first().map_or("1".to_owned(), |count| count[1].clone()))
            }
            _ => (count(loops.iter().nth_back(1)), count(loops.last())),
        };
        let earlier: Vec<String> =
            self.earlier(site).into_iter().map(|other| self.name(other).to_owned()).collect();
        for value in values {
            for loops in [grid, grid - 1] {
                for (excess, test) in [(0, ">=1"), (0, "==1"), (1, ">=2"), (1, "==2"), (1, "<=1"), (2, "<=5")]
                {
                    self.over(site, loops, excess, format!("count({x},{value}){test}"));
                }
                for y in &earlier {
                    self.over(site, loops, 1, format!("count({x},{value})=={y}"));
                }
            }
            for place in [
                format!("diagonal({x})"),
                format!("{x}[1][1]"),
                format!("{x}[{rows}][{columns}]"),
                format!("border({x})"),
            ] {
                self.over(site, grid, u32::from(place.starts_with("border")), format!("{place}=={value}"));
            }
        }
        self.over(site, grid, 0, format!("symmetric({x})"));
    }

    fn word(&mut self, site: usize, source: &ValidatorSource) {
        let (x, words) = (self.name(site).to_owned(), self.model.samples(site));
        let seen: BTreeSet<u8> = words
            .iter()
            .flat_map(|word| word.bytes())
            .filter(|letter| (b' '..=b'~').contains(letter))
            .collect();
        let named: BTreeSet<u8> = source.letters().into_iter().collect();
        if self.model.is_plain_word(site) && !seen.is_empty() {
            for (excess, letters) in [
                (0, patterns::widened(&(&seen | &named))),
                (0, patterns::widened(&seen)),
                (0, &seen | &named),
                (1, seen.clone()),
            ] {
                self.all.push((Amendment::Letters(site, patterns::class(&letters)), excess));
            }
            let reads = self.model.layout.sites[site].reads.iter().filter(|read| read.2);
            let lengths: Vec<(&Context, i64)> =
                reads.map(|(read, context, _)| (context, read.number())).collect();
            let terms =
                terms(self.model.layout, &self.model.names(), &self.model.layout.sites[site].loops, site);
            let each = terms
                .iter()
                .filter(|term| lengths.iter().all(|(context, length)| context[term.1] == *length));
            let fixed = formula::constant(&lengths).map(|length| length.to_string());
            let found = formula::find(&terms, &lengths, false).filter(|_| fixed.is_none());
            for length in each.map(|term| term.0.clone()).chain(found).chain(fixed) {
                self.all.push((Amendment::Length(site, [length.clone(), length]), 0));
            }
            let [least, most] = [i64::min, i64::max]
                .map(|pick| lengths.iter().map(|seen| seen.1).reduce(pick).unwrap_or(1).to_string());
            self.all.push((Amendment::Length(site, [least, most]), SAMPLES_ONLY));
        }
        for (excess, text) in [(0, "@[1]!='0'"), (1, "len(@)%2==0"), (1, "len(@)%2==1"), (0, "len(@)>0")] {
            self.rule(site, excess, text.replace('@', &x));
        }
        self.rule(site, 1, format!("len({x})%2==0, balanced({x})"));
        let before =
            (0..site).rev().find(|&other| matches!(self.model.fields[other].extent, Extent::Pattern(..)));
        if let Some(y) = before.map(|other| self.name(other).to_owned()) {
            self.rule(site, 0, format!("{x}!={y}"));
        }
        let counted = seen.iter().filter(|&letter| {
            (seen.len() <= MOST_COUNTED || named.contains(letter)) && !b"'\\".contains(letter)
        });
        self.counts(site, counted.map(|&letter| format!("'{}'", char::from(letter))).collect());
        let different: BTreeSet<&str> = words.iter().copied().collect();
        for (excess, exact) in [(2, false), (SAMPLES_ONLY, true)] {
            self.all.extend(
                patterns::shape(&Vec::from_iter(different.iter().copied()), exact)
                    .map(|shape| (Amendment::Replace(site, shape), excess)),
            );
        }
        let set = Vec::from_iter(different.iter().map(|word| patterns::quoted(word))).join(",");
        if !set.is_empty() && set.len() < 2000 {
            self.all.push((Amendment::Replace(site, format!("{{{set}}}")), SAMPLES_ONLY));
        }
    }

    /// The input may say how many queries there are of each kind.
    fn query(&mut self, site: usize) {
        let mut kinds = self.model.layout.lines.values().flat_map(|line| &line.alternatives);
        if kinds.any(|(_, rest)| rest.first() == Some(&Block::Site(site))) {
            for other in self.earlier(site) {
                self.over(site, 1, 0, format!("count({})=={}", self.name(site), self.name(other)));
            }
        }
    }

    /// Conditions on a list, alone and with the lists just before it.
    fn list(&mut self, site: usize) {
        let (x, sites) = (self.name(site).to_owned(), &self.model.layout.sites);
        let beside = (0..site).rev().take_while(|&other| sites[other].loops == sites[site].loops).take(3);
        let beside: Vec<String> = beside.map(|other| self.name(other).to_owned()).collect();
        for loops in [1, 2] {
            for (excess, name) in
                [(0, "distinct"), (1, "sorted"), (1, "increasing"), (1, "nonincreasing"), (1, "decreasing")]
            {
                self.over(site, loops, excess, format!("{name}({x})"));
            }
        }
        for count in 1..=beside.len() {
            let all = Vec::from_iter(beside[..count].iter().rev().map(String::as_str)).join(",");
            self.over(site, 1, 0, format!("distinct({all},{x})"));
        }
        let Some(u) = beside.first() else { return };
        for (excess, name) in
            [(0, "simple"), (0, "connected"), (0, "forest"), (0, "tree"), (1, "dag"), (2, "sorted")]
        {
            self.over(site, 1, excess, format!("{name}({u},{x})"));
        }
        self.over(site, 1, 2, format!("tree({u},{x}), distinct({x})"));
        self.over(site, 1, 2, format!("tree({u},{x}), distinct({u})"));
    }
}
