//! Reads an input strictly: one space between tokens, and a line feed after each line.

use std::ops::Range;

use super::pattern::compare_huge;
use super::store::{Marker, Store, number_text};
use super::syntax::{Domain, Element, Id, Syntax};
use crate::text::shorten;

/// Where and why an input breaks the constraints.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct Violation {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// Put into words only if no other alternative fits.
#[derive(Clone, Copy)]
enum Breach {
    Missing(Id),
    Form(Id),
    Bounds(Id, i64, i64),
    Rule(Id, usize),
    Requirement(usize),
    Records(Id, i64),
    LineGoesOn,
    InputGoesOn,
    NoAlternative,
    Endless,
}

type Scanned = Result<(), (usize, Breach)>;

/// One graph of an input.
#[derive(Clone, Debug)]
pub struct GraphPlace {
    pub ends: [Id; 2],
    pub vertices: (i64, i64),
    pub edges: Range<usize>,
}

struct InputScanner<'a> {
    syntax: &'a Syntax,
    input: &'a [u8],
    at: usize,
    in_line: bool,
    store: Store,
    graphs: Vec<GraphPlace>,
    /// Bounds the work on records that hold nothing, and on alternatives that fail late.
    steps: usize,
}

pub fn read(syntax: &Syntax, input: &[u8]) -> Result<(Store, Vec<GraphPlace>), Violation> {
    let (store, steps) = (Store::new(syntax), 100_000 + 32 * input.len());
    let mut scanner = InputScanner { syntax, input, at: 0, in_line: false, store, graphs: Vec::new(), steps };
    let (at, breach) = match scanner.elements(&syntax.body) {
        Ok(()) if scanner.at == input.len() => return Ok((scanner.store, scanner.graphs)),
        Ok(()) => (scanner.at, Breach::InputGoesOn),
        Err(failure) => failure,
    };
    let line_start = input[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = 1 + input[..at].iter().filter(|&&byte| byte == b'\n').count();
    Err(Violation { line, column: at - line_start + 1, cause: scanner.describe(at, breach) })
}

impl<'a> InputScanner<'a> {
    fn elements(&mut self, elements: &[Element]) -> Scanned {
        for element in elements {
            match element {
                Element::Value(id) => self.value(*id)?,
                Element::LineEnd => {
                    if self.input.get(self.at) != Some(&b'\n') {
                        return Err((self.at, Breach::LineGoesOn));
                    }
                    (self.at, self.in_line) = (self.at + 1, false);
                    self.store.markers.push(Marker::LineEnd);
                }
                Element::Repeat(repeat) => self.repeat(*repeat)?,
                Element::Either(alternatives) => self.either(alternatives)?,
                Element::Require(index) => {
                    if !self.syntax.requirements[*index].is_met(self.syntax, &self.store) {
                        let line_end = if self.in_line { self.at } else { self.at.saturating_sub(1) };
                        return Err((line_end, Breach::Requirement(*index)));
                    }
                }
            }
        }
        Ok(())
    }

    fn token(&self, start: usize, to_line_end: bool) -> &'a [u8] {
        let mut end = start;
        while end < self.input.len() && self.input[end] != b'\n' && (to_line_end || self.input[end] != b' ') {
            end += 1;
        }
        &self.input[start..end]
    }

    fn value(&mut self, id: Id) -> Scanned {
        let declaration = &self.syntax.declarations[id];
        if let Domain::Term(term) = &declaration.domain {
            self.store.push(id, term.value(&self.store));
            return Ok(());
        }
        if self.in_line && self.input.get(self.at) != Some(&b' ') {
            return Err((self.at, Breach::Missing(id)));
        }
        let start = self.at + usize::from(self.in_line);
        let token = match &declaration.domain {
            Domain::Word(pattern) => self.token(start, pattern.has_space),
            Domain::Keyword(word) if self.stands_at(start, word) => &self.input[start..start + word.len()],
            _ => self.token(start, false),
        };
        let malformed = (start, if token.is_empty() { Breach::Missing(id) } else { Breach::Form(id) });
        if declaration.is_word() {
            let fits = match &declaration.domain {
                Domain::Word(pattern) => pattern.matches(token, &self.store),
                Domain::Huge { low, high } => {
                    is_integer(token)
                        && compare_huge(low.as_bytes(), token).is_le()
                        && compare_huge(token, high.as_bytes()).is_le()
                }
                Domain::Keyword(word) => token == word.as_bytes(),
                _ => false,
            };
            if !fits {
                return Err(malformed);
            }
            self.store.push_word(id, token);
        } else {
            let number = parse_number(token, declaration.decimals()).ok_or(malformed)?;
            let (low, high) = (declaration.low.value(&self.store), declaration.high.value(&self.store));
            if matches!(&declaration.domain, Domain::Set(members) if members.binary_search(&number).is_err())
            {
                return Err(malformed);
            }
            if number < low || number > high {
                return Err((start, Breach::Bounds(id, low, high)));
            }
            self.store.push(id, number);
        }
        (self.at, self.in_line) = (start + token.len(), true);
        self.rules(id, start)
    }

    #[inline]
    fn rules(&self, id: Id, at: usize) -> Scanned {
        match self.syntax.declarations[id].rules.iter().position(|(rule, _)| !rule.holds(&self.store)) {
            Some(rule) => Err((at, Breach::Rule(id, rule))),
            None => Ok(()),
        }
    }

    fn stands_at(&self, at: usize, words: &str) -> bool {
        let rest = self.input.get(at..).and_then(|rest| rest.strip_prefix(words.as_bytes()));
        matches!(rest, Some([] | [b' ' | b'\n', ..]))
    }

    /// Whether a repeat with no count ends here.
    fn is_at_end(&self, inline: bool, sentinel: Option<&str>) -> bool {
        let Some(&next) = self.input.get(self.at) else { return true };
        match sentinel {
            Some(sentinel) if inline => {
                next == b'\n' || self.stands_at(self.at + usize::from(self.in_line), sentinel)
            }
            Some(sentinel) => self.token(self.at, true) == sentinel.as_bytes(),
            None => inline && next == b'\n',
        }
    }

    fn repeat(&mut self, index: usize) -> Scanned {
        let repeat = &self.syntax.repeats[index];
        let count = repeat.count.value(&self.store);
        let first_edge = repeat.graph.as_ref().map(|graph| self.store.series[graph.ends[0]].numbers.len());
        self.store.markers.push(Marker::Open(index as u16));
        let mut records = 0;
        while if repeat.open.is_some() {
            !self.is_at_end(repeat.inline, repeat.sentinel.as_deref())
        } else {
            records < count
        } {
            self.steps = self.steps.checked_sub(1).ok_or((self.at, Breach::Endless))?;
            self.store.begin(self.syntax, index, records);
            self.elements(&repeat.body)?;
            self.store.markers.push(Marker::Next);
            records += 1;
        }
        self.store.markers.push(Marker::Close);
        if let (Some(graph), Some(first_edge)) = (&repeat.graph, first_edge) {
            let (low, high) = self.syntax.vertices(graph.ends);
            let vertices = (low.value(&self.store), high.value(&self.store));
            let edges = first_edge..self.store.series[graph.ends[0]].numbers.len();
            self.graphs.push(GraphPlace { ends: graph.ends, vertices, edges });
        }
        let Some(id) = repeat.open else { return Ok(()) };
        let declaration = &self.syntax.declarations[id];
        if records < declaration.low.value(&self.store) || records > declaration.high.value(&self.store) {
            return Err((self.at, Breach::Records(id, records)));
        }
        self.store.push(id, records);
        self.rules(id, self.at)
    }

    fn either(&mut self, alternatives: &[Vec<Element>]) -> Scanned {
        let (at, in_line, markers, graphs) =
            (self.at, self.in_line, self.store.markers.len(), self.graphs.len());
        let mut furthest = ((at + usize::from(in_line)).min(self.input.len()), Breach::NoAlternative);
        for alternative in alternatives {
            let Err(failure) = self.elements(alternative) else { return Ok(()) };
            if failure.0 > furthest.0 {
                furthest = failure;
            }
            (self.at, self.in_line) = (at, in_line);
            self.store.roll_back(markers);
            self.graphs.truncate(graphs);
        }
        Err(furthest)
    }

    fn describe(&self, at: usize, breach: Breach) -> String {
        let quoted = |text: &[u8]| {
            format!("\"{}\"", shorten(&text[..text.len().min(200)].escape_ascii().to_string(), 40))
        };
        let declared = |id: Id| shorten(&self.syntax.declarations[id].source.text, 60);
        let found = match self.input.get(at) {
            None => "the end of the input".to_owned(),
            Some(b'\n') => "the end of the line".to_owned(),
            Some(b' ') if self.token(at + 1, false).is_empty() || !self.in_line => {
                "a space too many".to_owned()
            }
            Some(b' ') => quoted(self.token(at + 1, false)),
            Some(_) => quoted(self.token(at, false)),
        };
        match breach {
            Breach::Missing(id) if self.input.get(at) == Some(&b' ') => {
                format!("expected {}, but found a space too many", declared(id))
            }
            Breach::Missing(id) | Breach::Form(id) => format!("expected {}, but found {found}", declared(id)),
            Breach::Bounds(id, low, high) => {
                let declaration = &self.syntax.declarations[id];
                let [low, high] = [low, high].map(|bound| number_text(bound, declaration.decimals()));
                format!(
                    "{} is {}, but must be from {low} to {high}",
                    declaration.name,
                    found.trim_matches('"')
                )
            }
            Breach::Rule(id, rule) => {
                format!("{} does not hold", self.syntax.declarations[id].rules[rule].1.text)
            }
            Breach::Requirement(index) => {
                format!("{} does not hold", self.syntax.requirements[index].source.text)
            }
            Breach::Records(id, records) => {
                format!("expected {} repetitions, but found {records}", declared(id))
            }
            Breach::LineGoesOn => format!("expected the end of the line, but found {found}"),
            Breach::InputGoesOn => format!("expected the end of the input, but found {found}"),
            Breach::NoAlternative => format!("no alternative starts with {found}"),
            Breach::Endless => "a count here is far larger than the input".to_owned(),
        }
    }
}

/// With no plus sign, no leading zero and no `-0`.
pub fn is_integer(token: &[u8]) -> bool {
    match token {
        [b'0'] => true,
        [b'-', b'1'..=b'9', rest @ ..] | [b'1'..=b'9', rest @ ..] => rest.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// The number times ten for each of `decimals`. It may be written with fewer places.
pub fn parse_number(token: &[u8], decimals: u32) -> Option<i64> {
    let (is_negative, digits) = if let [b'-', rest @ ..] = token { (true, rest) } else { (false, token) };
    if matches!(digits, [] | [b'.', ..] | [.., b'.'] | [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let (mut magnitude, mut places) = (0_u64, 0);
    for (at, &digit) in digits.iter().enumerate() {
        if digit.is_ascii_digit() {
            magnitude = magnitude.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?;
        } else if digit == b'.' && places == 0 {
            places = digits.len() - at - 1;
        } else {
            return None;
        }
    }
    if decimals > 0 || places > 0 {
        magnitude = magnitude.checked_mul(10_u64.pow(decimals.checked_sub(places.try_into().ok()?)?))?;
    }
    match is_negative {
        true if magnitude == 0 => None,
        true => 0_i64.checked_sub_unsigned(magnitude),
        false => magnitude.try_into().ok(),
    }
}
