//! Writes constraints as a Python validator, for packages that are checked on machines without wallbreak.

use super::expr::{Aggregate, Expr, Op};
use super::pattern::{Atom, WordPattern};
use super::syntax::{Demand, Domain, Element, Id, Requirement, Stretch, Syntax};

struct ValidatorWriter<'a> {
    syntax: &'a Syntax,
    code: String,
    depth: usize,
}

pub fn source(syntax: &Syntax, text: &str) -> String {
    // Escaped, since Python ends a comment at a carriage return too.
    let comment: String =
        text.lines().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect();
    let code = format!("{}\n\n{comment}", include_str!("reader.py"));
    let mut writer = ValidatorWriter { syntax, code, depth: 0 };
    writer.block("def read_input() -> None:", &[], &syntax.body);
    writer.code + "\n\nvalidate(read_input)\n"
}

fn bytes(text: &[u8]) -> String {
    format!("b\"{}\"", text.escape_ascii())
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn stretch(Stretch { id, slot }: Stretch) -> String {
    format!("({id}, {slot})")
}

fn boolean(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// A regular expression with a `%d` for each of the `counts` that it adds.
fn regex(pattern: &WordPattern, counts: &mut Vec<Expr>) -> String {
    let mut options = Vec::new();
    for pieces in &pattern.options {
        let mut option = String::new();
        for piece in pieces {
            option += &match &piece.atom {
                Atom::Letters(alphabet) => {
                    let escaped = |&letter: &u8| match letter.is_ascii_alphanumeric() {
                        true => char::from(letter).to_string(),
                        false => format!("\\x{letter:02x}"),
                    };
                    format!("[{}]", String::from_iter(alphabet.letters.iter().map(escaped)))
                }
                Atom::Group(group) => format!("(?:{})", regex(group, counts)),
            };
            if [&piece.least, &piece.most] != [&Expr::Const(1); 2] {
                option += "{%d,%d}";
                counts.extend([piece.least.clone(), piece.most.clone()]);
            }
        }
        options.push(option);
    }
    options.join("|")
}

impl ValidatorWriter<'_> {
    fn line(&mut self, line: &str) {
        self.code += &format!("{}{line}\n", "    ".repeat(self.depth));
    }

    fn block(&mut self, head: &str, first: &[String], body: &[Element]) {
        self.line(head);
        self.depth += 1;
        for line in first {
            self.line(line);
        }
        for element in body {
            self.element(element);
        }
        self.depth -= 1;
    }

    fn require(&mut self, condition: &str, what: &str) {
        self.line(&format!("require({condition}, {})", string(what)));
    }

    fn element(&mut self, element: &Element) {
        match element {
            Element::Value(id) => self.value(*id),
            Element::LineEnd => self.line("line_end()"),
            Element::Repeat(index) => self.repeat(*index),
            Element::Either(alternatives) => {
                let names = Vec::from_iter((1..=alternatives.len()).map(|number| format!("form_{number}")));
                for (name, alternative) in names.iter().zip(alternatives) {
                    self.block(&format!("def {name}() -> None:"), &[], alternative);
                }
                self.line(&format!("either({})", names.join(", ")));
            }
            Element::Require(index) => {
                let requirement = &self.syntax.requirements[*index];
                self.require(&self.condition(requirement), &requirement.source.text);
            }
        }
    }

    fn value(&mut self, id: Id) {
        let declaration = &self.syntax.declarations[id];
        let what = string(&declaration.source.text);
        self.line(&match &declaration.domain {
            Domain::Term(term) => format!("keep({id}, {})", self.expression(term)),
            Domain::Huge { low, high } => format!("huge({id}, b\"{low}\", b\"{high}\", {what})"),
            Domain::Keyword(word) => {
                format!("keep({id}, take(standing({}), {what}))", bytes(word.as_bytes()))
            }
            Domain::Word(pattern) => {
                let mut counts = Vec::new();
                let regex = regex(pattern, &mut counts);
                let form = if pattern.has_space { "REST_OF_LINE" } else { "TOKEN" };
                format!("word({id}, rb\"{regex}\", [{}], {form}, {what})", self.list(&counts))
            }
            Domain::Number { .. } | Domain::Set(_) | Domain::Index => {
                let (low, high) = (self.expression(&declaration.low), self.expression(&declaration.high));
                format!("number({id}, {low}, {high}, {}, {what})", declaration.decimals())
            }
        });
        if let Domain::Set(members) = &declaration.domain {
            self.require(&format!("now[{id}] in {members:?}"), &declaration.source.text);
        }
        self.rules(id);
    }

    fn rules(&mut self, id: Id) {
        for (rule, source) in &self.syntax.declarations[id].rules {
            self.require(&self.expression(rule), &source.text);
        }
    }

    fn repeat(&mut self, index: usize) {
        let (repeat, record) = (&self.syntax.repeats[index], format!("record_{index}"));
        let counter =
            |id: Id| format!("now[{id}] = {} + {record}", self.expression(&self.syntax.declarations[id].low));
        let start = |&slot: &usize| format!("starts[{slot}] = len(seen[{}])", self.syntax.stretches[slot]);
        let first =
            Vec::from_iter(repeat.index.map(counter).into_iter().chain(repeat.stretches.iter().map(start)));
        let Some(id) = repeat.open else {
            let head = format!("for {record} in range({}):", self.expression(&repeat.count));
            return self.block(&head, &first, &repeat.body);
        };
        let sentinel = repeat.sentinel.as_ref().map_or("None".to_owned(), |words| bytes(words.as_bytes()));
        self.line(&format!("{record} = -1"));
        self.block(
            &format!("for {record} in until({sentinel}, {}):", boolean(repeat.inline)),
            &first,
            &repeat.body,
        );
        self.line(&format!("keep({id}, {record} + 1)"));
        let count = &self.syntax.declarations[id];
        let (low, high) = (self.expression(&count.low), self.expression(&count.high));
        self.require(&format!("{low} <= now[{id}] <= {high}"), &format!("{} repetitions", count.source.text));
        self.rules(id);
    }

    fn condition(&self, Requirement { demand, of, .. }: &Requirement) -> String {
        let rows = format!("rows({})", Vec::from_iter(of.iter().copied().map(stretch)).join(", "));
        let vertices = || {
            let (low, high) = self.syntax.vertices([of[0].id, of[of.len() - 1].id]);
            self.expression(&high.with(Op::Sub, low).plus(1))
        };
        let grid = || {
            let declaration = &self.syntax.declarations[of[0].id];
            let width = match declaration.path.last() {
                Some(&row) if !declaration.is_word() => &self.syntax.repeats[row].count,
                _ => &Expr::Var(of[0].id),
            };
            format!("grid({}, {})", stretch(of[0]), self.expression(width))
        };
        match demand {
            Demand::Holds(condition) => self.expression(condition),
            Demand::Distinct => format!("distinct({rows})"),
            Demand::Permutation => format!("distinct({rows}) and len({rows}) == {}", vertices()),
            Demand::Sorted { strict, descending } => {
                format!("ordered({rows}, {}, {})", boolean(*strict), boolean(*descending))
            }
            Demand::Simple => format!("simple({rows})"),
            Demand::Connected => format!("joins({rows}) >= {} - 1", vertices()),
            Demand::Tree => format!("len({rows}) == joins({rows}) >= {} - 1", vertices()),
            Demand::Forest => format!("len({rows}) == joins({rows})"),
            Demand::Dag => format!("acyclic({rows})"),
            Demand::Symmetric => format!("symmetric({})", grid()),
            Demand::Diagonal(value) => format!("diagonal({}) <= {{{value}}}", grid()),
            Demand::Border(value) => format!("border({}) <= {{{value}}}", grid()),
            Demand::Balanced => format!("all(map(balanced, values({})))", stretch(of[0])),
        }
    }

    fn list(&self, expressions: &[Expr]) -> String {
        Vec::from_iter(expressions.iter().map(|each| self.expression(each))).join(", ")
    }

    fn expression(&self, expression: &Expr) -> String {
        match expression {
            Expr::Const(value) => value.to_string(),
            Expr::Var(id) => format!("now[{id}]"),
            Expr::Text(id) => format!("code((seen[{id}] or [0])[-1])"),
            Expr::Prime(number) => format!("prime({})", self.expression(number)),
            Expr::At(of, places) => format!("element({}, {})", stretch(*of), self.list(places)),
            Expr::Fold(aggregate, of) => {
                let result = match aggregate {
                    Aggregate::Sum if self.syntax.declarations[of.id].is_word() => {
                        "sum(map(len, each))".to_owned()
                    }
                    Aggregate::Sum => "sum(each)".to_owned(),
                    Aggregate::Min => "min(each, default=0)".to_owned(),
                    Aggregate::Max => "max(each, default=0)".to_owned(),
                    Aggregate::Values => "len(each)".to_owned(),
                    Aggregate::Matches(code) => format!("list(map(code, each)).count({code})"),
                    Aggregate::Characters(letter) => format!("b\"\".join(each).count({letter})"),
                };
                format!("fold({}, lambda each: {result})", stretch(*of))
            }
            Expr::Binary(op, sides) => {
                let [a, b] = sides.each_ref().map(|side| self.expression(side));
                match op {
                    Op::Add => format!("({a} + {b})"),
                    Op::Sub => format!("({a} - {b})"),
                    Op::Mul => format!("({a} * {b})"),
                    Op::Less => format!("({a} < {b})"),
                    Op::AtMost => format!("({a} <= {b})"),
                    Op::Equal => format!("({a} == {b})"),
                    Op::Unequal => format!("({a} != {b})"),
                    Op::And => format!("bool({a} and {b})"),
                    Op::Or => format!("bool({a} or {b})"),
                    Op::Div => format!("quotient({a}, {b})"),
                    Op::Rem => format!("remainder({a}, {b})"),
                    Op::Pow => format!("power({a}, {b})"),
                    Op::Min => format!("min({a}, {b})"),
                    Op::Max => format!("max({a}, {b})"),
                    Op::Gcd => format!("gcd({a}, {b})"),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use rand::{RngExt, SeedableRng};

    use crate::constraints::Constraints;
    use crate::constraints::tests::EXAMPLES;

    /// Prints a 1 for each input that passes. One process serves them all.
    const DRIVER: &str = r#"
import io, json, sys
for source, inputs in json.load(open(sys.argv[1])):
    program = compile(source, "validator.py", "exec")
    for text in inputs:
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        try:
            exec(program, {})
            print(end="1")
        except SystemExit:
            print(end="0")
    print()
"#;

    #[test]
    fn the_validator_passes_just_what_the_constraints_do() {
        if which::which("python3").is_err() {
            return eprintln!("skipped: python3 is not installed");
        }
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let (mut jobs, mut expected) = (Vec::new(), Vec::new());
        for text in EXAMPLES {
            let (constraints, mut inputs) = (Constraints::parse(text).unwrap(), Vec::new());
            for index in 0..60 {
                let valid = constraints.candidate(3, index).unwrap();
                let mut damaged = valid.clone();
                let letters = [&valid[..], b"0-. "].concat();
                damaged[rng.random_range(0..valid.len())] = letters[rng.random_range(0..letters.len())];
                inputs.extend([valid, damaged].map(|bytes| String::from_utf8(bytes).unwrap()));
            }
            expected
                .push(Vec::from_iter(inputs.iter().map(|input| constraints.read(input.as_bytes()).is_ok())));
            jobs.push((constraints.validator(), inputs));
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, serde_json::to_string(&jobs).unwrap()).unwrap();
        let ran = Command::new("python3").args(["-c", DRIVER]).arg(file.path()).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        for (example, verdicts) in String::from_utf8(ran.stdout).unwrap().lines().enumerate() {
            for (index, verdict) in verdicts.chars().enumerate() {
                assert_eq!(
                    verdict == '1',
                    expected[example][index],
                    "{}\n{}",
                    EXAMPLES[example],
                    jobs[example].1[index]
                );
            }
        }
    }
}
