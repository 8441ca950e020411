//! Takes conditions from the text of a validator's `ensure` calls.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::model::{Amendment, Extent, InputModel};
use super::source::{Meaning, ValidatorSource, plain, split_outside};
use super::trace::{Assertion, CallPath, ReadKind, ReadTrace};
use crate::text::pattern;

/// Stands for the number of records in a loop that the input gives no count for.
const RECORDS: &str = "@";

pub struct Stated {
    pub amendment: Amendment,
    /// The validator asks it of every value, rather than under some `if`.
    pub is_certain: bool,
    pub source_lines: Vec<usize>,
}

/// Each side and the sign between them, with `<` for `>` and the sides swapped.
fn comparison(text: &str) -> Option<(&str, &str, &str)> {
    let found = pattern!(r"^([^<>=!|&]+)(<=|>=|==|<|>)([^<>=!|&]+)$").captures(text)?;
    let [a, sign, b] = [found.get(1)?, found.get(2)?, found.get(3)?].map(|part| part.as_str());
    Some(match sign {
        ">" => (b, "<", a),
        ">=" => (b, "<=", a),
        _ => (a, sign, b),
    })
}

/// The bounds that a comparison puts on `subject`.
pub fn bounds_on(subject: &str, text: &str) -> Option<[Option<String>; 2]> {
    let shifted = |bound: &str, by: i64| {
        bound
            .parse::<i64>()
            .map_or_else(|_| format!("{bound}{by:+}"), |number| number.saturating_add(by).to_string())
    };
    let (a, sign, b) = comparison(text)?;
    let other = if a == subject { b } else { a };
    match (a == subject, sign, b == subject) {
        (false, _, false) | (true, _, true) => None,
        (_, "==", _) => Some([Some(other.to_owned()), Some(other.to_owned())]),
        (true, sign, _) => Some([None, Some(if sign == "<" { shifted(b, -1) } else { b.to_owned() })]),
        (_, sign, _) => Some([Some(if sign == "<" { shifted(a, 1) } else { a.to_owned() }), None]),
    }
}

pub fn stated(model: &InputModel, source: &ValidatorSource, traces: &[ReadTrace]) -> Vec<Stated> {
    let mut assertions: BTreeMap<&CallPath, (&Assertion, usize)> = BTreeMap::new();
    for trace in traces {
        for (path, assertion) in &trace.assertions {
            assertions.entry(path).or_insert((assertion, 0)).1 +=
                if trace.is_complete { assertion.runs } else { 0 };
        }
    }
    let mut all: Vec<Stated> = Vec::new();
    for (path, (assertion, runs)) in assertions {
        let end = model.layout.sites.partition_point(|site| site.path < *path);
        let (condition, line) = (plain(split_outside(&assertion.text, ",")[0]), assertion.source_line);
        for part in split_outside(&condition, "&&") {
            let Some((amendment, is_total)) = translate(model, source, part, line, end) else { continue };
            let Amendment::Condition { site, .. } = amendment else { continue };
            let is_certain = is_total || runs >= model.layout.sites[site].total;
            // A call that takes several lines is traced at its first or its last.
            let source_lines = [vec![line], source.definitions(part, line)].concat();
            if all.iter().all(|known| known.amendment != amendment) {
                all.push(Stated { amendment, is_certain, source_lines });
            }
        }
    }
    all
}

/// `end` is the first site after the assertion. The flag says that it is about a whole list.
fn translate(
    model: &InputModel,
    source: &ValidatorSource,
    code: &str,
    line: usize,
    end: usize,
) -> Option<(Amendment, bool)> {
    let (last, start) = (Cell::new(None), Cell::new(None));
    let use_site = |site: usize| {
        last.set(last.get().max(Some(site)));
        model.fields[site].name.clone()
    };
    let plain_name =
        |name: &str, meaning: Option<&Meaning>| Some(use_site(model.site_named(name, meaning, end)?));
    let line_of =
        |site: usize| model.layout.sites[site].reads.first().map_or(usize::MAX, |read| read.0.source_line);
    let is_word = |site: usize| matches!(model.layout.sites[site].reads.first(), Some((read, ..)) if matches!(read.kind, ReadKind::Word { .. }));
    let name_of = |name: &str, meaning: Option<&Meaning>| match meaning {
        Some(Meaning::Total { term, declared, line }) => {
            start.set(Some(*declared));
            let read = || (0..end).rev().find(|&site| line_of(site) == *line).map(use_site);
            Some(format!("sum({})", source.translate(term, *line, &plain_name).or_else(read)?))
        }
        Some(Meaning::Counter { condition: None, .. }) => {
            use_site(end.checked_sub(1)?);
            Some(RECORDS.to_owned())
        }
        Some(Meaning::Counter { condition: Some(condition), declared, line }) => {
            start.set(Some(*declared));
            if let Some(letter) = pattern!(r"^[\w\[\]]+ == ('.')$").captures(condition) {
                let word =
                    (0..end).rev().filter(|&site| is_word(site)).min_by_key(|&site| line_of(site) > *line)?;
                return Some(format!("count({},{})", use_site(word), &letter[1]));
            }
            let condition = source.translate(condition, *line, &plain_name)?;
            Some(match pattern!(r"^(\w+)==(-?\d+)$").captures(&condition) {
                Some(equal) => format!("count({},{})", &equal[1], &equal[2]),
                None => format!("sum({condition})"),
            })
        }
        _ => plain_name(name, meaning),
    };
    let code = pattern!(r"\blen\((\w+)\)").replace_all(code, |found: &regex_lite::Captures| {
        let site = end.checked_sub(1).filter(|&site| source.is_growing(&found[1]) && !is_word(site));
        site.map(use_site).map_or_else(|| found[0].to_owned(), |_| RECORDS.to_owned())
    });
    let text = source.translate(&code, line, &name_of)?;
    let site = last.get()?;
    let is_outside = |&&index: &&usize| {
        let each = &model.layout.loops[index];
        !each.inline && start.get().is_none_or(|declared| line_of(each.first) < declared)
    };
    let depth = model.layout.sites[site].loops.iter().take_while(is_outside).count();
    let is_total = start.get().is_some() || text.contains(RECORDS);
    Some((Amendment::Condition { site, depth, text }, is_total))
}

/// Puts a condition into a bound, where it is one on a length, on a number of records, or between constants.
pub fn fold(model: &mut InputModel, site: usize, text: &str, is_guess: bool) -> bool {
    let is_constant = |bound: &str| bound.parse::<f64>().is_ok();
    let tighten = |bounds: &mut [String; 2], new: [Option<String>; 2], is_open: bool| {
        for (end, new) in new.into_iter().enumerate() {
            let Some(new) = new else { continue };
            bounds[end] = match (bounds[end].parse::<f64>(), new.parse::<f64>()) {
                (Ok(old), Ok(number)) if (number < old) != (end == 1) && !(is_open && end == 1) => continue,
                (_, Ok(_)) if !is_constant(&bounds[end]) => continue,
                (_, Ok(_)) => new.parse().map_or(new.clone(), super::formula::short_number),
                _ if end == 1 && !is_open && bounds[0] != new => format!("min({},{new})", bounds[1]),
                _ => new,
            };
        }
    };
    if let Some(new) = bounds_on(RECORDS, text) {
        let is_open = |&index: &usize| model.loops[index].count[0] != model.loops[index].count[1];
        let around = model.layout.sites[site].loops.iter().copied().rfind(is_open);
        let before =
            (0..model.loops.len()).filter(is_open).rfind(|&index| model.layout.loops[index].first <= site);
        let Some(each) = around.or(before).map(|index| &mut model.loops[index]) else { return false };
        let is_open = each.is_guess;
        if let Some(most) = &new[1] {
            each.is_guess = is_guess || most == "100000";
        }
        tighten(&mut each.count, new, is_open);
        return true;
    }
    let is_plain_word = model.is_plain_word(site);
    let field = &mut model.fields[site];
    match (&mut field.extent, bounds_on(&format!("len({})", field.name), text), bounds_on(&field.name, text))
    {
        (Extent::Pattern(_, counts), Some(new), _) if is_plain_word => {
            let is_open = field.is_guess;
            field.is_guess = if new[1].is_some() { is_guess } else { is_open };
            tighten(&mut counts[0], new, is_open);
        }
        (Extent::Range(bounds), _, Some(new))
            if new.iter().flatten().chain(&*bounds).all(|bound| is_constant(bound)) =>
        {
            field.is_guess |= is_guess && new[1].is_some();
            tighten(bounds, new, false);
        }
        _ => return false,
    }
    true
}
