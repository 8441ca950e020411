//! Reads a YAML file of settings into a small tree.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use saphyr_parser::{Event, Parser};

use crate::text;

const MAX_BYTES: u64 = 16 << 20;
const MOST_LEVELS: usize = 64;
/// The most that aliases may repeat, so that a small file cannot unfold into a huge one.
const MOST_REPEATED: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    Text(String),
    List(Vec<Node>),
    /// Keys and values in turn.
    Mapping(Vec<Node>),
}

static ABSENT: Node = Node { line: 0, value: Value::Text(String::new()) };

impl Node {
    /// A file that does not exist sets nothing.
    pub fn read(file: &Path) -> Result<Self> {
        if !file.exists() {
            return Ok(ABSENT.clone());
        }
        Self::parse(&text::decode(&text::read_at_most(file, MAX_BYTES)?))
            .with_context(|| format!("{}: not valid YAML", file.display()))
    }

    /// The first document.
    pub fn parse(text: &str) -> Result<Self> {
        let (mut open, mut anchors) = (Vec::<(usize, Self)>::new(), HashMap::<usize, Self>::new());
        let mut repeated = 0;
        // Text pasted from a web page has spaces that YAML does not count as such.
        for event in Parser::new_from_str(&text.replace('\u{a0}', " ")) {
            let (event, span) = event?;
            let node = |value| Self { line: span.start.line(), value };
            ensure!(open.len() < MOST_LEVELS, "it is nested over {MOST_LEVELS} levels deep");
            let finished = match event {
                Event::Scalar(text, _, anchor, _) => Some((anchor, node(Value::Text(text.into_owned())))),
                Event::SequenceEnd | Event::MappingEnd => open.pop(),
                Event::Alias(anchor) => {
                    let original = anchors.get(&anchor).unwrap_or(&ABSENT);
                    repeated += original.size();
                    ensure!(repeated <= MOST_REPEATED, "its aliases repeat too much");
                    Some((0, original.clone()))
                }
                Event::SequenceStart(anchor, _) => {
                    open.push((anchor, node(Value::List(Vec::new()))));
                    None
                }
                Event::MappingStart(anchor, _) => {
                    open.push((anchor, node(Value::Mapping(Vec::new()))));
                    None
                }
                _ => None,
            };
            let Some((anchor, node)) = finished else { continue };
            if anchor > 0 {
                anchors.insert(anchor, node.clone());
            }
            match open.last_mut().map(|(_, parent)| &mut parent.value) {
                Some(Value::List(children) | Value::Mapping(children)) => children.push(node),
                _ => return Ok(node),
            }
        }
        Ok(ABSENT.clone())
    }

    fn size(&self) -> usize {
        1 + match &self.value {
            Value::Text(text) => text.len(),
            Value::List(children) | Value::Mapping(children) => children.iter().map(Self::size).sum(),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Text(text) if matches!(text.as_str(), "" | "~" | "null"))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Mapping(_))
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) if !self.is_null() => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        let children = if let Value::Mapping(children) = &self.value { &children[..] } else { &[] };
        children.chunks_exact(2).filter_map(|entry| Some((entry[0].text()?, &entry[1])))
    }

    /// Null where there is no such key.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().find(|(name, _)| *name == key).map_or(&ABSENT, |(_, value)| value)
    }

    /// The items of a list, or the words of a text.
    pub fn words(&self) -> Vec<String> {
        let words = self.text().unwrap_or_default().split_whitespace();
        words.chain(self.items().iter().filter_map(Self::text)).map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_repeats_its_anchor_but_cannot_unfold_without_end() {
        let node = Node::parse("a: &flags [x, 1]\nb: {c: *flags}\n").unwrap();
        assert_eq!(node.get("b").get("c").words(), ["x", "1"]);
        let levels = (1..40).map(|level| format!("k{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
        let error = Node::parse(&format!("k: &a0 x\n{}", levels.collect::<String>())).unwrap_err();
        assert_eq!(error.to_string(), "its aliases repeat too much");
    }
}
