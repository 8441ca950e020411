//! Finds an expression in earlier names for a number that a trace shows.

use super::layout::Context;
use crate::constraints::Constraints;
use crate::constraints::store::Store;

/// The most names that are tried in pairs.
const MOST_PAIRED: usize = 8;
const MOST_FACTOR: i128 = 20;

/// A name, and its place in a [`Context`].
pub type Term = (String, usize);

/// Such as `2e5` for 200000.
pub fn short_number(number: i64) -> String {
    let text = number.to_string();
    let digits = text.trim_end_matches('0');
    if text.len() - digits.len() >= 5 { format!("{digits}e{}", text.len() - digits.len()) } else { text }
}

/// Whether `formula` gives each of these numbers.
pub fn gives(formula: &str, terms: &[Term], seen: &[(&Context, i64)]) -> bool {
    let declare = |(name, _): &Term| match name.strip_prefix("len(") {
        Some(word) => format!("{}=[a] ", word.trim_end_matches(')')),
        None => format!("{name}=0 "),
    };
    let text = format!("{}_=-2^63..{formula}", terms.iter().map(declare).collect::<String>());
    let Ok(Constraints { syntax, .. }) = Constraints::parse_only(&text) else { return false };
    let Some(result) = syntax
        .declarations
        .get(terms.len())
        .filter(|result| result.is_integer() && syntax.stretches.is_empty())
    else {
        return false;
    };
    let mut store = Store::new(&syntax);
    seen.iter().all(|(context, number)| {
        for (id, (_, place)) in terms.iter().enumerate() {
            store.current[id] = context[*place];
        }
        result.high.value(&store) == *number
    })
}

pub fn constant(seen: &[(&Context, i64)]) -> Option<i64> {
    let first = seen.first()?.1;
    seen.iter().all(|(_, number)| *number == first).then_some(first)
}

/// The simplest of some common forms that gives each number. Later terms are preferred.
pub fn find(terms: &[Term], seen: &[(&Context, i64)], may_be_clamped: bool) -> Option<String> {
    type Unary = fn(i128) -> i128;
    type Binary = fn(i128, i128) -> i128;
    type Form<'f> = (String, Box<dyn Fn(&Context) -> i128 + 'f>);
    let (least, most) = (seen.iter().map(|seen| seen.1).min()?, seen.iter().map(|seen| seen.1).max()?);
    let singles: [(&str, Unary); 12] = [
        ("@", |x| x),
        ("2*@", |x| 2 * x),
        ("-@", |x| -x),
        ("3*@", |x| 3 * x),
        ("4*@", |x| 4 * x),
        ("@*@", |x| x * x),
        ("@/2", |x| x / 2),
        ("(@+1)/2", |x| (x + 1) / 2),
        ("@*(@-1)/2", |x| x * (x - 1) / 2),
        ("@*(@+1)/2", |x| x * (x + 1) / 2),
        ("@*(@-1)", |x| x * (x - 1)),
        ("2^@", |x| 1 << x.clamp(0, 100)),
    ];
    let pairs: [(&str, Binary); 7] = [
        ("@+$", |x, y| x + y),
        ("@-$", |x, y| x - y),
        ("@*$", |x, y| x * y),
        ("min(@,$)", i128::min),
        ("max(@,$)", i128::max),
        ("2*@-$", |x, y| 2 * x - y),
        ("@^$", |x, y| x.saturating_pow(y.clamp(0, 100) as u32).clamp(-1 << 100, 1 << 100)),
    ];
    let mut forms: Vec<Form> = Vec::new();
    for (text, apply) in singles {
        for (name, at) in terms.iter().rev() {
            forms.push((text.replace('@', name), Box::new(move |context| apply(context[*at].into()))));
        }
    }
    let near = &terms[terms.len().saturating_sub(MOST_PAIRED)..];
    for (text, apply) in pairs {
        for ((a, first), (b, second)) in
            near.iter().flat_map(|a| near.iter().filter(move |b| a != *b).map(move |b| (a, b)))
        {
            let form = move |context: &Context| apply(context[*first].into(), context[*second].into());
            forms.push((text.replace('@', a).replace('$', b), Box::new(form)));
        }
    }
    // Records of a fixed number of lines.
    for factor in 5..=MOST_FACTOR {
        for (name, at) in terms.iter().rev() {
            forms.push((
                format!("{factor}*{name}"),
                Box::new(move |context| factor * i128::from(context[*at])),
            ));
        }
    }
    let clamps =
        [("", i128::MIN, i128::MAX), ("min", i128::MIN, most.into()), ("max", least.into(), i128::MAX)];
    for (clamp, low, high) in clamps.into_iter().take(if may_be_clamped { 3 } else { 1 }) {
        let Some(free) = seen.iter().find(|seen| low < seen.1.into() && i128::from(seen.1) < high) else {
            continue;
        };
        let fitting = forms.iter().filter_map(|(text, form)| {
            let offset = i128::from(free.1) - form(free.0);
            let fits = seen
                .iter()
                .all(|(context, number)| (form(context) + offset).clamp(low, high) == i128::from(*number));
            fits.then_some((text, offset))
        });
        let Some((text, offset)) = fitting.min_by_key(|(_, offset)| *offset != 0 && least == most) else {
            continue;
        };
        let sum = if offset == 0 { text.clone() } else { format!("{text}{offset:+}") };
        let limit = short_number(if clamp == "min" { most } else { least });
        return Some(if clamp.is_empty() { sum } else { format!("{clamp}({limit},{sum})") });
    }
    None
}
