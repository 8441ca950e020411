//! The results of `generate` and `validate`, as text.

use std::fmt::Display;

use super::console::{BAD, GOOD, STRONG, plain};
use crate::dataset::export::Export;
use crate::dataset::kills::Kills;
use crate::dataset::summary::Summary;
use crate::dataset::{Validation, groups};
use crate::text::{count, some_of};

fn row(label: &str, text: impl Display) -> String {
    format!("  {label:<13} {text}\n")
}

fn spread(label: &str, spread: Option<[String; 3]>) -> String {
    spread
        .map(|[least, median, greatest]| row(label, format!("{least} to {greatest}, median {median}")))
        .unwrap_or_default()
}

pub fn summary(export: &Export, seed: u64, summary: &Summary) -> String {
    let (total, repeats) = (summary.cases(), summary.repeats());
    let share = |part: usize| format!("{} ({:.0}%)", count(part, "case"), 100.0 * part as f64 / total as f64);
    let path = plain(&export.path.to_string_lossy());
    [
        format!("{GOOD}Wrote{GOOD:#} {} to {STRONG}{path}{STRONG:#} (seed {seed})\n", count(total, "case")),
        spread("sizes", summary.sizes()),
        spread("answers", summary.answers()),
        summary.properties.iter().map(|((_, name), &cases)| row(name, share(cases))).collect(),
        if repeats > 0 {
            row(&format!("repeated {}s", export.problem.spec().noun), share(repeats))
        } else {
            String::new()
        },
    ]
    .concat()
}

/// The row of groups, and what became of them in this format.
pub fn groups(export: &Export) -> String {
    let groups = groups::gather(&export.dataset.cases);
    let each = groups.iter().map(|(group, members)| {
        format!("{} {} ({})", plain(&group.name), group.points, count(members.len(), "case"))
    });
    match export.format.holds(&export.dataset).groups {
        _ if groups.is_empty() => String::new(),
        true => row("points", each.collect::<Vec<_>>().join(", ")),
        false if export.format.is_package() => {
            row("points", "none, as in a contest; --score gives the groups theirs")
        }
        false => row("points", "none: this format has no groups"),
    }
}

/// What the setter must know about limits, which each format carries differently or not at all.
pub fn limits(export: &Export) -> String {
    let (seconds, memory) = (export.dataset.time_limit.as_secs_f64(), export.dataset.memory_limit_mib);
    if !export.format.holds(&export.dataset).limits {
        return "This format holds no limits; set them on the judge.\n".into();
    }
    let whom = if export.format.is_package() {
        "for every language: bonuses do not travel in a package"
    } else {
        "before the judge's own rate for each language"
    };
    format!(
        "The limits are {seconds} s and {memory} MB {whom}.\n\
         Choose others with --time-limit and --memory-limit; CPython usually needs more.\n"
    )
}

fn listed(faults: &[impl Display]) -> String {
    faults.iter().map(|fault| plain(&fault.to_string()) + "\n").collect()
}

pub fn validation(validation: &Validation) -> String {
    let checked =
        format!("{} and {}", count(validation.inputs, "input"), count(validation.answers, "answer"));
    match validation.faults.len() {
        0 => format!("{GOOD}Valid{GOOD:#}: {checked} checked\n"),
        bad => format!(
            "{}{BAD}{}{BAD:#}: {checked} checked\n",
            listed(&validation.faults),
            count(bad, "bad file")
        ),
    }
}

/// The outcome of comparing the recipes with the cases at `place`.
pub fn check(place: &str, mismatches: &[impl Display]) -> String {
    let place = plain(place);
    match mismatches.len() {
        0 => format!("{GOOD}Unchanged{GOOD:#}: the recipes give exactly {place}\n"),
        found => format!("{}{BAD}{}{BAD:#} from {place}\n", listed(mismatches), count(found, "difference")),
    }
}

/// The last rows of the summary. `in_full` names every surviving fault.
pub fn kills(kills: &Kills, in_full: bool) -> String {
    const MOST_NAMED: usize = 6;
    let complete = kills.cases_left == 0;
    let at_least = if complete { "" } else { "at least " };
    let killed = kills.tried - kills.survivors.len();
    if kills.tried == 0 {
        return String::new();
    }
    if killed == 0 && !complete {
        return row("fault models", "not run on inputs this large; add --all-models");
    }
    let mut text = row("fault models", format!("{at_least}{killed} of {} killed", kills.tried));
    let mut faults: Vec<&str> = kills.survivors.iter().map(|model| model.fault).collect();
    faults.dedup();
    if in_full {
        for (place, models) in kills.survivors.chunk_by(|a, b| a.fault == b.fault).enumerate() {
            let label = if place == 0 { "surviving" } else { "" };
            text += &row(label, format!("{} ({})", models[0].fault, count(models.len(), "model")));
        }
    } else if complete && !faults.is_empty() {
        let more = if faults.len() > MOST_NAMED { "; --survivors lists them" } else { "" };
        text += &row("surviving", some_of(&faults, MOST_NAMED) + more);
    }
    if kills.left_out > 0 {
        let cases = if complete {
            String::new()
        } else {
            format!(", and the largest {}", count(kills.cases_left, "case"))
        };
        text += &row(
            "not tried",
            format!("{} models of size and speed{cases}; add --all-models", kills.left_out),
        );
    }
    text
}
