//! Writes a guessed layout as constraints, with names and with the bounds that the samples show.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Count, Field, Frame, Layout, Line, Part, Shape, Sizes, integer};
use crate::constraints::read::{is_integer, parse_number};
use crate::constraints::store::number_text;

const MOST_COMMANDS: usize = 10;
/// With this many different letters or digits in a word, the others are taken to be allowed too.
const LEAST_FOR_RANGE: usize = 5;
const LONGEST_LINE: usize = 100;

/// What the samples hold in one field.
#[derive(Default)]
struct Column<'a> {
    tokens: Vec<&'a [u8]>,
    /// The sizes that every token's length equals.
    lengths: Vec<Field>,
    /// The sizes that no value passes, and whether one reaches it.
    ceilings: Vec<(Field, bool)>,
}

/// A field, and the command that it belongs to if its line has one.
type ColumnKey<'a> = (usize, &'a [u8], usize);

struct GuessWriter<'a> {
    columns: BTreeMap<ColumnKey<'a>, Column<'a>>,
    size_names: BTreeMap<Field, String>,
    taken: BTreeSet<String>,
}

/// None if the layout does not read all the samples.
pub fn text(layout: &Layout, texts: &[Vec<Line>]) -> Option<String> {
    let (mut columns, mut tests) = (BTreeMap::<ColumnKey, Column>::new(), 0);
    for text in texts {
        tests = tests.max(layout.read(text, &mut |(part, column), token, first, sizes| {
            let command = if layout.parts[part].shape == Shape::Command { first } else { &[] };
            columns.entry((part, command, column)).or_default().add(token, sizes);
        })?);
    }
    let mut writer =
        GuessWriter { columns, size_names: BTreeMap::new(), taken: BTreeSet::from(["t".to_owned()]) };
    writer.name_sizes(layout);
    let parts = layout.parts.iter().enumerate().map(|(index, part)| writer.part(index, *part));
    let body = parts.collect::<Option<Vec<_>>>()?.join("; ");
    Some(match layout.frame {
        Frame::Once => body,
        Frame::Counted => format!("t=1..{tests}; t times ({body})"),
        Frame::UntilEnd => format!("1..{tests} times ({body}) until eof"),
        Frame::UntilSentinel => {
            let sentinel = layout.split(texts.first()?)?.1.join(&b' ');
            format!("1..{tests} times ({body}) until {}", str::from_utf8(&sentinel).ok()?)
        }
    })
}

impl<'a> Column<'a> {
    fn add(&mut self, token: &'a [u8], sizes: &Sizes) {
        if self.tokens.is_empty() {
            self.lengths = sizes.iter().map(|&(field, _)| field).collect();
            self.ceilings = sizes.iter().map(|&(field, _)| (field, false)).collect();
        }
        self.tokens.push(token);
        self.lengths.retain(|&field| sizes.contains(&(field, token.len() as i64)));
        let value = integer(token).unwrap_or(-1);
        self.ceilings.retain_mut(|(field, is_reached)| {
            *is_reached |= sizes.contains(&(*field, value));
            sizes.iter().any(|(own, size)| own == field && (0..=*size).contains(&value))
        });
    }

    /// The size that gives the length of these words. A square grid is the last choice.
    fn length(&self) -> Option<Field> {
        self.lengths.last().copied().filter(|_| self.tokens.iter().any(|token| token.len() > 1))
    }

    /// The size that these values seem to be positions in.
    fn ceiling(&self) -> Option<Field> {
        let reached = self.ceilings.iter().find(|(_, is_reached)| *is_reached);
        reached.map(|&(field, _)| field).filter(|_| self.tokens.len() > 1)
    }

    /// The least and the greatest value, and their decimal places.
    fn range(&self) -> Option<(i64, i64, u32)> {
        let places =
            |token: &&[u8]| token.iter().position(|&byte| byte == b'.').map_or(0, |at| token.len() - at - 1);
        let places = self.tokens.iter().map(places).max()? as u32;
        let values =
            self.tokens.iter().map(|token| parse_number(token, places)).collect::<Option<Vec<_>>>()?;
        Some((*values.iter().min()?, *values.iter().max()?, places))
    }

    fn class(&self, more: &[u8]) -> Option<String> {
        let mut letters: BTreeSet<u8> =
            self.tokens.concat().into_iter().chain(more.iter().copied()).collect();
        let mut class = String::new();
        for range in [b'A'..=b'Z', b'a'..=b'z', b'0'..=b'9'] {
            if letters.range(range.clone()).count() >= LEAST_FOR_RANGE {
                class += &format!("{}-{}", char::from(*range.start()), char::from(*range.end()));
                letters.retain(|letter| !range.contains(letter));
            }
        }
        for letter in letters {
            if b"\\[]^-".contains(&letter) {
                class.push('\\');
            }
            class.push(letter.into());
        }
        class.is_ascii().then(|| format!("[{class}]"))
    }
}

impl<'a> GuessWriter<'a> {
    fn fresh_name(&mut self, letters: &str) -> String {
        let suffixes = std::iter::once(String::new()).chain((2..).map(|number: usize| number.to_string()));
        let mut names =
            suffixes.flat_map(|suffix| letters.chars().map(move |letter| format!("{letter}{suffix}")));
        names.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }

    fn name_sizes(&mut self, layout: &Layout) {
        let mut sizes = BTreeSet::new();
        for (index, part) in layout.parts.iter().enumerate() {
            let width = if let Shape::List(count) = part.shape { Some(count) } else { None };
            for count in [part.times, width] {
                if let Some(Count::Of(field, ..)) = count {
                    sizes.insert(field);
                }
            }
            for (_, column) in self.columns.iter_mut().filter(|(key, _)| key.0 == index) {
                // In a list or on its own, a small value is more often just small.
                if part.times.is_none() || matches!(part.shape, Shape::List(_) | Shape::Values(1)) {
                    column.ceilings.clear();
                }
                sizes.extend(column.length().or(column.ceiling()));
            }
        }
        for field in sizes {
            let name = self.fresh_name("nmqk");
            self.size_names.insert(field, name);
        }
    }

    fn count(&self, count: Count) -> String {
        match count {
            Count::Fixed(count) => count.to_string(),
            Count::Of(field, 1, 0) => self.size_names[&field].clone(),
            Count::Of(field, 1, plus) => format!("{}{plus:+}", self.size_names[&field]),
            Count::Of(field, times, _) => format!("{times}*{}", self.size_names[&field]),
        }
    }

    /// The letters to name it by, and what follows its `=`.
    fn domain(&self, key: ColumnKey<'a>, is_size: bool) -> Option<(&'static str, String)> {
        let column = self.columns.get(&key)?;
        if let Some(size) = column.length() {
            return Some(("swr", format!("{}{{{}}}", column.class(&[])?, self.size_names[&size])));
        }
        if let Some((low, high, places)) = column.range() {
            return Some(match column.ceiling() {
                Some(size) => ("uv", format!("{}..{}", low.min(1), self.size_names[&size])),
                // One sample says nothing of how small a size may be.
                None if is_size && low == high => ("xyz", format!("{}..{high}", low.min(1))),
                None => ("xyz", format!("{}..{}", number_text(low, places), number_text(high, places))),
            });
        }
        let lengths = || column.tokens.iter().map(|token| token.len());
        let (shortest, longest) = (lengths().min()?, lengths().max()?);
        if column.tokens.iter().all(|token| is_integer(token)) {
            let is_signed = column.tokens.iter().any(|token| token[0] == b'-');
            let low = if is_signed { format!("-10^{longest}") } else { "0".to_owned() };
            return Some(("xyz", format!("{low}..10^{longest}")));
        }
        Some(("swr", format!("{}{{{shortest},{longest}}}", column.class(&[])?)))
    }

    fn value(&mut self, key: ColumnKey<'a>) -> Option<String> {
        let size_name = self.size_names.get(&(key.0, key.2)).cloned();
        let (letters, domain) = self.domain(key, size_name.is_some())?;
        Some(format!("{}={domain}", size_name.unwrap_or_else(|| self.fresh_name(letters))))
    }

    fn list(&mut self, key: ColumnKey<'a>, length: &str) -> Option<String> {
        let (_, domain) = self.domain(key, false)?;
        Some(format!("{}[{length}]={domain}", self.fresh_name("abcd")))
    }

    fn commands(&mut self, part: usize) -> Option<String> {
        let keys: Vec<ColumnKey> = self.columns.keys().copied().filter(|key| key.0 == part).collect();
        let commands = keys.chunk_by(|a, b| a.1 == b.1);
        if commands.clone().count() > MOST_COMMANDS {
            return None;
        }
        let mut alternatives = Vec::new();
        for keys in commands {
            let command = str::from_utf8(keys[0].1).ok()?;
            let mut words =
                vec![if is_integer(keys[0].1) { command.to_owned() } else { format!("{command:?}") }];
            for &key in &keys[1..] {
                words.push(self.value(key)?);
            }
            alternatives.push(words.join(" "));
        }
        Some(alternatives.join(" | "))
    }

    fn part(&mut self, index: usize, part: Part) -> Option<String> {
        let key = |column| (index, &[][..], column);
        let line = match part.shape {
            Shape::Values(count) => {
                (0..count).map(|column| self.value(key(column))).collect::<Option<Vec<_>>>()?.join(" ")
            }
            Shape::List(count) => self.list(key(0), &self.count(count))?,
            Shape::CountedList => {
                let (name, (_, domain)) = (self.fresh_name("k"), self.domain(key(0), true)?);
                format!("{name}={domain} {}", self.list(key(1), &name)?)
            }
            Shape::Command if part.times.is_none() => format!("({})", self.commands(index)?),
            Shape::Command => self.commands(index)?,
            Shape::Text => {
                let class = self.columns.get(&key(0))?.class(b" ")?;
                format!("{}={class}{{1,{LONGEST_LINE}}}", self.fresh_name("swr"))
            }
        };
        Some(match part.times {
            Some(times) => format!("{} times ({line})", self.count(times)),
            None => line,
        })
    }
}
