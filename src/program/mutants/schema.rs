//! Writes one copy of a source that can run as any of its mutants, since a build for each would take seconds.

use std::collections::BTreeMap;
use std::ops::Range;

use super::outline::UnitKind;
use super::variables::Variable;
use super::{Change, Edit, Mutants, Reading, edited};
use crate::program::brackets::outside_brackets;
use crate::program::{LanguageFamily, Variant};
use crate::text::pattern;

/// Java has room for only so much in one method, and C++ takes its time.
const MOST_BYTES: usize = 70_000;
const SELECTOR_FILE: &str = "wallbreak-selector.c";

/// Where a place starts, whether it is a compound statement, and where it ends. Such a statement stays as it is
/// written, with the places inside it, and its other forms go before it.
type Position = (usize, bool, usize);

/// The forms that one place can take, beside its own.
#[derive(Default)]
struct Place {
    kind: Option<UnitKind>,
    /// Each with the mutants that use it.
    forms: Vec<(String, Vec<usize>)>,
}

#[derive(Default)]
pub struct Schema {
    pub variant: Variant,
    /// By mutant: the number of each place that it changes, and of the form there.
    pub choices: BTreeMap<usize, Vec<(usize, usize)>>,
    /// The mutants that an error on a line of the copy rules out.
    lines: BTreeMap<usize, Vec<usize>>,
}

impl Schema {
    /// With the first of these mutants that there is room for.
    pub fn of(Mutants { reading, mutations }: &Mutants<'_>, wanted: &[usize]) -> Self {
        let script = |text: &str| Self {
            variant: Variant { text: Some(text.into()), ..Variant::default() },
            choices: wanted.iter().map(|&index| (index, Vec::new())).collect(),
            lines: BTreeMap::new(),
        };
        match reading.family {
            LanguageFamily::Python => return script(include_str!("selector.py")),
            LanguageFamily::Node => return script(include_str!("selector.js")),
            _ => {}
        }
        let (mut places, mut bytes) = (BTreeMap::<Position, Place>::new(), 0);
        for &index in wanted {
            let mut parts = BTreeMap::<_, (_, Vec<_>)>::new();
            for edit @ (range, _) in &mutations[index].edits {
                let unit = reading.unit_at(range.start).filter(|_| !range.is_empty());
                let (position, kind) = match (&mutations[index].change, unit) {
                    (Change::Reshaped { statement }, _) => ((statement.start, true, statement.end), None),
                    (_, Some(unit)) => ((unit.range.start, false, unit.range.end), Some(unit.kind)),
                    _ => ((range.start, false, range.end), None),
                };
                parts.entry(position).or_insert((kind, Vec::new())).1.push(edit.clone());
            }
            for (position @ (start, _, end), (kind, edits)) in parts {
                let (place, form) =
                    (places.entry(position).or_default(), edited(reading.text, start..end, &edits));
                place.kind = kind;
                match place.forms.iter_mut().find(|(known, _)| *known == form) {
                    Some((_, users)) => users.push(index),
                    None => {
                        bytes += form.len() + 10;
                        place.forms.push((form, vec![index]));
                    }
                }
            }
            if bytes > MOST_BYTES {
                break;
            }
        }
        Self::written(reading, &places)
    }

    fn written(
        reading @ Reading { text, code, family, .. }: &Reading<'_>,
        places: &BTreeMap<Position, Place>,
    ) -> Self {
        let (mut schema, mut copy, mut copied) = (Self::default(), Lines::default(), 0);
        let [pick, form_number] = if *family == LanguageFamily::Java {
            ["WallbreakMutant.pick", "WallbreakMutant.form"]
        } else {
            // Anything before the headers would keep a precompiled one from being used.
            copied = pattern!(r"^(?:\s|#(?:.*\\\n)*.*)*").find(code).map_or(0, |found| found.end());
            copy.push(&text[..copied]);
            copy.push("\n#pragma GCC optimize(\"O0\")\nextern signed wallbreak_form, wallbreak_pick(signed), wallbreak_now(signed, signed, ...);\n");
            ["wallbreak_pick", "wallbreak_form"]
        };
        let first_values = reading.first_values();
        let between = |part: Range<usize>| {
            let within = first_values.iter().filter(|(at, _)| part.contains(&at.start));
            edited(text, part.clone(), &Vec::from_iter(within.cloned()))
        };
        for (number, (&(start, is_compound, end), Place { kind, forms })) in places.iter().enumerate() {
            let end = if is_compound { start } else { end };
            copy.push(&between(copied..start));
            copied = end;
            let (own, is_statement) = (&text[start..end], kind.is_none_or(|it| it == UnitKind::Statement));
            let alone = |part: &str| match kind {
                None | Some(UnitKind::Statement) => format!("{{ {part} }}"),
                Some(UnitKind::Value | UnitKind::Entry) => format!("({part})"),
                _ => format!("!!({part})"),
            };
            let all = Vec::from_iter(forms.iter().flat_map(|(_, users)| users).copied());
            let own_choice = (format!("{pick}({number}) == 0"), own, &all);
            let others = (1..)
                .zip(forms)
                .map(|(at, (form, users))| (format!("{form_number} == {at}"), &**form, users));
            copy.push(if is_statement { "" } else { "(" });
            copy.push(&if is_compound { format!("if ({pick}({number}) != 0) {{") } else { String::new() });
            for (at, (test, form, users)) in [own_choice].into_iter().chain(others).enumerate() {
                let first = copy.count + 1;
                copy.push(&match (is_statement, at == forms.len()) {
                    (true, true) => format!("\nelse {}", alone(form)),
                    (true, false) => {
                        format!("\n{}if ({test}) {}", if at > 0 { "else " } else { "" }, alone(form))
                    }
                    (false, _) if at == 0 => format!("\n{test} ? {} :", alone(form)),
                    (false, _) => {
                        let (before, after) = bisection(form_number, 1..forms.len() + 1, at);
                        format!("\n{before}{}{after}", alone(form))
                    }
                });
                schema.lines.extend((first..=copy.count).map(|line| (line + 1, users.clone())));
                for &user in users.iter().filter(|_| at > 0) {
                    schema.choices.entry(user).or_default().push((number, at));
                }
            }
            copy.push(if is_statement { "\n" } else { ")\n" });
            copy.push(if is_compound { "} else " } else { "" });
        }
        copy.push(&between(copied..text.len()));
        let variant = &mut schema.variant;
        if *family == LanguageFamily::Java {
            copy.push(include_str!("Selector.java"));
            variant.build_arguments = ["-Xmaxerrs", "1000"].map(String::from).into();
        } else {
            variant.files.push((SELECTOR_FILE.into(), include_str!("selector.c").into()));
            variant.build_arguments.push(SELECTOR_FILE.into());
        }
        variant.text = Some(copy.text);
        schema
    }

    /// The mutants to try with next, after the compiler has refused the copy with this message.
    pub fn rolled_back(&self, mutants: &Mutants<'_>, message: &str) -> Vec<usize> {
        let errors =
            pattern!(r"(?m)^[^\n:]*:(\d+):(?:\d+:)? +(?:error|required from here|warning: implicit decl)")
                .captures_iter(message);
        let lines = errors.filter_map(|found| self.lines.get(&found[1].parse().ok()?));
        let blamed = Vec::from_iter(lines.flatten());
        let mut left = Vec::from_iter(self.choices.keys().filter(|it| !blamed.contains(it)).copied());
        if blamed.is_empty() {
            // A statement more or less shows as an error elsewhere, and so does a method that is too long.
            left.truncate(2 * left.len() / 3);
            left.retain(|&index| {
                matches!(
                    mutants.mutations[index].change,
                    Change::Replaced | Change::Omitted | Change::Switched { .. }
                )
            });
        }
        left
    }
}

/// What stands before and after the form `at`, in an expression that chooses among `forms` by halves. The time that
/// javac takes over a chain of conditionals grows with the square of its length.
fn bisection(number: &str, mut forms: Range<usize>, at: usize) -> (String, String) {
    let (mut before, mut after) = (String::new(), String::new());
    while forms.len() > 1 {
        let middle = forms.start.midpoint(forms.end);
        if at == forms.start {
            before += &format!("({number} < {middle} ? ");
        }
        before += if at == middle { ": " } else { "" };
        after += if at + 1 == forms.end { ")" } else { "" };
        forms = if at < middle { forms.start..middle } else { middle..forms.end };
    }
    (before, after)
}

impl Reading<'_> {
    /// Java refuses the whole copy if one mutant may leave a local variable unset.
    fn first_values(&self) -> Vec<Edit> {
        let value = |variable: &Variable<'_>| {
            let end = variable.scopes[0].start;
            let is_unset = self.code[variable.start..end].trim_end_matches(['[', ']', ' ']).trim()
                == variable.name
                && outside_brackets(self.code, end, |rest| rest.starts_with(';')).is_some();
            let is_local = self.outline.blocks_around(end).next().is_some();
            let value = match &*variable.kind {
                "" | "char" => "= 0",
                "boolean" => "= false",
                _ => "= null",
            };
            (self.family == LanguageFamily::Java && is_unset && is_local).then(|| (end..end, value.into()))
        };
        let mut values = Vec::from_iter(self.variables.iter().filter_map(value));
        values.sort_by_key(|(at, _)| at.start);
        values
    }
}

/// A text, and the number of its line ends.
#[derive(Default)]
struct Lines {
    text: String,
    count: usize,
}

impl Lines {
    fn push(&mut self, more: &str) {
        self.text += more;
        self.count += more.matches('\n').count();
    }
}
