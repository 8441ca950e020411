//! Parses the text of constraints: lines, repeats and alternatives.

mod conditions;
mod cursor;
mod derive;
mod domains;
mod expressions;

pub use cursor::ConstraintsError;
use cursor::{Parsing, TextCursor};

use super::expr::{Expr, Op};
use super::syntax::{Declaration, Derived, Domain, Element, Excerpt, Id, Repeat, Syntax};

const MOST_TEXT: usize = 64 << 10;
/// Of variables, of repeats and of conditions.
const MOST_PARTS: usize = 1000;
const MOST_DEPTH: usize = 12;

struct ConstraintsParser<'a> {
    text: TextCursor<'a>,
    syntax: Syntax,
    /// The repeats around the cursor.
    path: Vec<usize>,
    /// The alternatives around the cursor, and how many there have been.
    branches: Vec<usize>,
    branch_count: usize,
    /// The first variable of the innermost brackets.
    first_inside: Id,
    depth: usize,
    /// How many more operands the expression at the cursor may have.
    operands: usize,
    /// Elements to put straight after a variable, and after a repeat, once the tree is whole.
    after_value: Vec<(Id, Element)>,
    after_repeat: Vec<(usize, Element)>,
}

/// Elements, and whether their last line still lacks its end.
type Passage = (Vec<Element>, bool);

pub fn parse(text: &str) -> Parsing<Syntax> {
    let mut parser = ConstraintsParser {
        text: TextCursor { text, at: 0 },
        syntax: Syntax::default(),
        path: Vec::new(),
        branches: vec![0],
        branch_count: 0,
        first_inside: 0,
        depth: 0,
        operands: 0,
        after_value: Vec::new(),
        after_repeat: Vec::new(),
    };
    if text.len() > MOST_TEXT {
        return parser.text.fail(format!("the constraints are longer than {} KiB", MOST_TEXT >> 10));
    }
    let mut body = closed(parser.lines()?);
    match parser.text.peek() {
        Some('|') => {
            return parser.text.fail("alternatives need brackets around them, as in `(1 x=1..9 | 2)`");
        }
        Some(_) => return parser.text.fail("this `)` closes nothing; remove it"),
        None if body.is_empty() => {
            return parser.text.fail("there are no constraints; write some such as `n=1..100; a[n]=1..9`");
        }
        None => {}
    }
    parser.insert_late(&mut body);
    parser.syntax.body = body;
    for index in 0..parser.syntax.repeats.len() {
        let mut body = std::mem::take(&mut parser.syntax.repeats[index].body);
        parser.insert_late(&mut body);
        parser.syntax.repeats[index].body = body;
    }
    derive::derive(&mut parser.syntax);
    Ok(parser.syntax)
}

fn closed((mut elements, is_open): Passage) -> Vec<Element> {
    if is_open {
        elements.push(Element::LineEnd);
    }
    elements
}

fn one_of(mut alternatives: Vec<Vec<Element>>) -> Vec<Element> {
    if alternatives.len() == 1 { alternatives.remove(0) } else { vec![Element::Either(alternatives)] }
}

impl ConstraintsParser<'_> {
    fn lines(&mut self) -> Parsing<Passage> {
        let mut passage = (Vec::new(), false);
        loop {
            self.text.skip_lines();
            if self.text.eat(";") {
                continue;
            }
            if matches!(self.text.peek(), None | Some('|' | ')')) {
                return Ok(passage);
            }
            let (line, is_open) = self.line()?;
            passage = ([closed(passage), line].concat(), is_open);
        }
    }

    fn line(&mut self) -> Parsing<Passage> {
        let (mut elements, mut is_open) = (Vec::new(), false);
        while !self.text.is_at_stop() {
            if !is_open && !elements.is_empty() {
                return self
                    .text
                    .fail("repeated lines end their line; put `;` before this, or `,` if it is a condition");
            }
            let (part, stays_open) = self.part(is_open)?;
            elements.extend(part);
            is_open = stays_open;
            self.text.skip_spaces();
        }
        while self.text.eat(",") {
            self.text.skip_lines();
            elements.extend(self.condition()?);
            self.text.skip_spaces();
            if !self.text.is_at_stop() {
                return self.text.fail(
                    "conditions come last on a line; put `,` before another, or `;` before more input",
                );
            }
        }
        Ok((elements, is_open))
    }

    fn part(&mut self, in_line: bool) -> Parsing<Passage> {
        let start = self.text.at;
        if self.text.eat_word("for") {
            let repeat = self.counter(true)?;
            let inline = self.text.eat_word("inline");
            return self.repeat(Repeat { inline, ..repeat }, start, in_line);
        }
        if let Some(name) = self.text.name()
            && matches!(self.text.peek(), Some('=' | '['))
        {
            return self.variable(name, start, in_line);
        }
        self.text.at = start;
        self.text.at += self.text.chunk().0.len();
        let is_count = self.text.at > start && (self.text.eat_word("times") || self.text.eat_word("inline"));
        self.text.at = start;
        if is_count {
            let repeat = self.counter(false)?;
            let inline = self.text.eat_word("inline");
            if !inline && !self.text.eat_word("times") {
                return self
                    .text
                    .fail(format!("expected `times` after the count, but found {}", self.text.found()));
            }
            return self.repeat(Repeat { inline, ..repeat }, start, in_line);
        }
        if self.text.peek() != Some('(') {
            let word = self.keyword(self.branches.len() > 1)?;
            return Ok((vec![self.declare_keyword(word, start)?], true));
        }
        let alternatives = self.brackets()?;
        self.text.skip_spaces();
        if self.text.is_at_stop()
            && !self.path.last().is_some_and(|&repeat| self.syntax.repeats[repeat].inline)
        {
            // With the line end inside, `(1 | 1 x=0..9)` can tell its alternatives apart.
            return Ok((one_of(alternatives.into_iter().map(closed).collect()), false));
        }
        if alternatives.iter().any(|(_, is_open)| !is_open) {
            return self.text.fail("repeated lines end their line; put `;` before this");
        }
        Ok((one_of(alternatives.into_iter().map(|(elements, _)| elements).collect()), true))
    }

    fn brackets(&mut self) -> Parsing<Vec<Passage>> {
        let start = self.text.at;
        self.text.skip_lines();
        self.text.expect("(", "n times (x=1..9)")?;
        self.descend()?;
        let (outer_first, mut alternatives) = (self.first_inside, Vec::new());
        let has_alternatives = self.has_alternatives();
        loop {
            self.first_inside = self.syntax.declarations.len();
            if has_alternatives {
                self.branch_count += 1;
                self.branches.push(self.branch_count);
            }
            let passage = self.lines()?;
            if has_alternatives {
                self.branches.pop();
            }
            if passage.0.is_empty() && self.text.peek().is_some() {
                return self.text.fail("there is nothing before this; write a value such as `x=1..9`");
            }
            alternatives.push(passage);
            if !(has_alternatives && self.text.eat("|")) {
                break;
            }
        }
        if self.text.peek() == Some('|') {
            return self.text.fail("put a space on each side of the `|` between alternatives");
        }
        if !self.text.eat(")") {
            return self.text.fail_at(start, "this `(` is never closed; add `)`");
        }
        (self.first_inside, self.depth) = (outer_first, self.depth - 1);
        Ok(alternatives)
    }

    /// Looks ahead for a `|` in the brackets that have just opened.
    fn has_alternatives(&self) -> bool {
        let (mut ahead, mut depth) = (TextCursor { text: self.text.text, at: self.text.at }, 0);
        while let Some(next) = ahead.next() {
            match next {
                '=' if !ahead.chunk().1 && !ahead.rest().starts_with(['=', '\'']) => {
                    ahead.at += ahead.chunk().0.len()
                }
                '"' | '\'' => _ = ahead.quoted(next),
                '#' => _ = ahead.take_while(|c| c != '\n'),
                '(' => depth += 1,
                ')' if depth == 0 => return false,
                ')' => depth -= 1,
                '|' if !ahead.eat("|") && depth == 0 => return true,
                _ => {}
            }
        }
        false
    }

    fn branch(&self) -> usize {
        self.branches.last().copied().unwrap_or(0)
    }

    fn descend(&mut self) -> Parsing<()> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return self.text.fail(format!("brackets may nest at most {MOST_DEPTH} deep"));
        }
        Ok(())
    }

    /// `n`, `1..9` or `i=2..n`.
    fn counter(&mut self, needs_name: bool) -> Parsing<Repeat> {
        let start = self.text.at;
        let name = self.text.name().filter(|_| self.text.eat("="));
        if name.is_none() {
            self.text.at = start;
            if needs_name {
                return self.text.fail("expected a counter, as in `for i=2..n (p=1..i-1)`");
            }
        }
        let low = self.integer()?;
        if name.is_none() && !self.text.rest().starts_with("..") {
            return Ok(Repeat { count: low, ..Repeat::default() });
        }
        self.text.expect("..", "i=2..n")?;
        let high = self.integer()?;
        let (bounds, source) = ([low.clone(), high.clone()], self.text.since(start));
        let Some(name) = name else {
            let id = self.declare("", Domain::Number { decimals: 0 }, bounds, source)?;
            self.syntax.declarations[id].written = false;
            return Ok(Repeat { count: Expr::Var(id), open: Some(id), ..Repeat::default() });
        };
        let id = self.declare(name, Domain::Index, bounds, source)?;
        let count = if low == Expr::Const(1) { high } else { high.with(Op::Sub, low.plus(-1)) };
        Ok(Repeat { count, index: Some(id), ..Repeat::default() })
    }

    fn enter(&mut self, repeat: Repeat, start: usize, in_line: bool) -> Parsing<usize> {
        let is_in_inline = self.path.last().is_some_and(|&outer| self.syntax.repeats[outer].inline);
        if !repeat.inline && (in_line || is_in_inline) {
            return self.text.fail_at(
                start,
                "repeated lines start a line; put `;` before this, or write `inline` for `times`",
            );
        }
        let index = self.syntax.repeats.len();
        if index >= MOST_PARTS || self.path.len() >= MOST_DEPTH {
            return self
                .text
                .fail_at(start, format!("there may be at most {MOST_PARTS} repeats, {MOST_DEPTH} deep"));
        }
        self.path.push(index);
        if let Some(counter) = repeat.index {
            self.syntax.declarations[counter].path = self.path.clone();
        }
        self.syntax.repeats.push(Repeat { branch: self.branch(), ..repeat });
        Ok(index)
    }

    /// Ends the innermost repeat, and reads its `until`.
    fn leave(&mut self, index: usize, body: Vec<Element>) -> Parsing<Passage> {
        self.path.pop();
        self.syntax.repeats[index].body = body;
        let (mut elements, inline, start) =
            (vec![Element::Repeat(index)], self.syntax.repeats[index].inline, self.text.at);
        let Some(count) = self.syntax.repeats[index].open else {
            if self.text.eat_word("until") {
                return self.text.fail_at(
                    start,
                    "`until` needs a range for a count, as in `1..100 times (x=1..9) until 0`",
                );
            }
            return Ok((elements, inline));
        };
        let first =
            self.syntax.inside(index).find(|(_, declaration)| declaration.is_named() && declaration.written);
        self.syntax.declarations[count].name =
            format!("count({})", first.map_or("lines", |(_, first)| &first.name));
        if !self.text.eat_word("until") || self.text.eat_word("eof") || self.text.eat_word("EOF") {
            return Ok((elements, inline));
        }
        let mut words = vec![self.keyword(true)?];
        self.text.skip_spaces();
        while !self.text.is_at_stop() && !self.text.chunk().0.contains('=') {
            words.push(self.keyword(true)?);
            self.text.skip_spaces();
        }
        self.syntax.repeats[index].sentinel = Some(words.join(" "));
        elements.push(self.declare_keyword(words.join(" "), start)?);
        Ok((closed((elements, !inline)), inline))
    }

    fn repeat(&mut self, repeat: Repeat, start: usize, in_line: bool) -> Parsing<Passage> {
        let inline = repeat.inline;
        let index = self.enter(repeat, start, in_line)?;
        let alternatives = self.brackets()?;
        let ends_a_line =
            |(elements, _): &Passage| elements.iter().any(|element| matches!(element, Element::LineEnd));
        if inline && alternatives.iter().any(ends_a_line) {
            return self
                .text
                .fail_at(start, "an `inline` repeat stays on one line; write `times` to repeat lines");
        }
        let bodies =
            alternatives.into_iter().map(|(elements, is_open)| closed((elements, is_open && !inline)));
        self.leave(index, one_of(bodies.collect()))
    }

    /// `x=…`, `a[n]=…` or `a[n][m]=…`, after the name.
    fn variable(&mut self, name: &str, start: usize, in_line: bool) -> Parsing<Passage> {
        let mut repeats = Vec::new();
        while self.text.eat("[") {
            let repeat = self.counter(false)?;
            self.text.expect("]", "a[n]=1..9")?;
            let inline = self.text.peek() != Some('[');
            repeats.push(self.enter(Repeat { inline, ..repeat }, start, in_line)?);
        }
        self.text.expect("=", "a[n]=1..9")?;
        let (domain, bounds) = self.domain()?;
        let id = self.declare(name, domain, bounds, self.text.since(start))?;
        let mut passage = (vec![Element::Value(id)], true);
        for repeat in repeats.into_iter().rev() {
            let body = if self.syntax.repeats[repeat].inline { passage.0 } else { closed(passage) };
            passage = self.leave(repeat, body)?;
        }
        Ok(passage)
    }

    /// A word that the input holds as it stands. Only where `may_be_bare` can a name be one without quotes.
    fn keyword(&mut self, may_be_bare: bool) -> Parsing<String> {
        let start = self.text.at;
        if self.text.eat("\"") {
            return self.text.quoted('"');
        }
        let word = self.text.take_while(|c| !c.is_whitespace() && !c.is_control() && !",;|()\"".contains(c));
        let after = self.text.rest().trim_start_matches(' ');
        let is_number = word.parse::<f64>().is_ok_and(f64::is_finite);
        let problem = match word {
            "" => format!("expected a value such as `n=1..100`, but found {}", self.text.found()),
            _ if word.contains("<=")
                || after.starts_with(['<', '≤'])
                || word.contains(['≤', '<']) && word.len() > 2 =>
            {
                "write bounds as `n=1..100`, and put `,` before a condition".to_owned()
            }
            _ if after.starts_with('=') || word.starts_with('=') => {
                "write a value without spaces, as in `n=1..100`".to_owned()
            }
            _ if word.contains("..") => "a range needs a name and no spaces, as in `n=1..100`".to_owned(),
            "times" | "inline" => "write the count without spaces, as in `n-1 times (x=1..9)`".to_owned(),
            _ if after.starts_with('(') && !may_be_bare => {
                "put `,` before a condition, or `times` after a count".to_owned()
            }
            _ if word.len() > 1 && word.contains('=') => "put `,` before a condition".to_owned(),
            _ if may_be_bare || is_number => return Ok(word.to_owned()),
            "+" | "-" | "*" | "/" => {
                format!("write a bound without spaces, or `\"{word}\"` if the input holds this sign")
            }
            _ => format!(
                "give `{word}` its bounds, as in `{word}=1..100`, or write `\"{word}\"` if the input holds this word"
            ),
        };
        self.text.fail_at(start, problem)
    }

    fn declare_keyword(&mut self, word: String, start: usize) -> Parsing<Element> {
        let source = Excerpt { offset: start, text: format!("\"{}\"", word.escape_debug()) };
        let length = Expr::Const(word.len() as i128);
        Ok(Element::Value(self.declare("", Domain::Keyword(word), [length.clone(), length], source)?))
    }

    fn declare(
        &mut self,
        name: &str,
        domain: Domain,
        [low, high]: [Expr; 2],
        source: Excerpt,
    ) -> Parsing<Id> {
        if self.syntax.declarations.len() >= MOST_PARTS {
            return self.text.fail_at(source.offset, format!("there may be at most {MOST_PARTS} variables"));
        }
        self.syntax.declarations.push(Declaration {
            name: name.to_owned(),
            source,
            written: !matches!(domain, Domain::Index | Domain::Term(_)),
            domain,
            path: self.path.clone(),
            branch: self.branch(),
            low,
            high,
            rules: Vec::new(),
            derived: Derived::default(),
        });
        Ok(self.syntax.declarations.len() - 1)
    }

    fn insert_late(&self, elements: &mut Vec<Element>) {
        for mut element in std::mem::take(elements) {
            let (late, key) = match &mut element {
                Element::Value(id) => (&self.after_value[..], *id),
                Element::Repeat(index) => (&self.after_repeat[..], *index),
                Element::Either(alternatives) => {
                    for alternative in alternatives {
                        self.insert_late(alternative);
                    }
                    (&[][..], 0)
                }
                _ => (&[][..], 0),
            };
            elements.push(element);
            elements.extend(late.iter().filter(|(after, _)| *after == key).map(|(_, late)| late.clone()));
        }
    }
}
