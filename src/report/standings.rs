//! Tables of many submissions: a class's verdicts, and the kill matrix.

use std::collections::BTreeMap;

use super::console::{BAD, FAINT, GOOD, STRONG, WARN, plain};
use super::layout::{TableCell, paragraph, table};
use super::terminal::verdict_style;

use crate::judge::Verdict;
use crate::pipeline::Outcome;
use crate::pipeline::matrix::{Row, Standing};
use crate::text::seconds;
use crate::text::{count, shorten};

/// A class's table, and a line of totals.
pub fn class(outcomes: &[Outcome]) -> String {
    let mut rows = vec![heading("Submission", &["Remarks"])];
    let mut totals: BTreeMap<_, usize> = BTreeMap::new();
    for outcome in outcomes {
        rows.push([figures(outcome), vec![TableCell::new(remarks(outcome))]].concat());
        *totals.entry((outcome.verdict().is_none(), outcome.verdict())).or_default() += 1;
    }
    let total = |((_, verdict), number): (&(bool, Option<Verdict>), &usize)| {
        format!("{number} {}", verdict.map_or("not judged", Verdict::code))
    };
    let totals: Vec<String> = totals.iter().map(total).collect();
    format!("{}\n{}: {}\n", table(&rows), count(outcomes.len(), "submission"), totals.join(", "))
}

/// The points of one submission, if they were asked for.
pub fn score(outcome: &Outcome) -> String {
    let Some((groups, total)) = outcome.groups().zip(score_of(outcome)) else { return String::new() };
    let each =
        groups.iter().map(|score| format!("{} {}/{}", score.group.name, score.earned, score.group.points));
    paragraph(STRONG, "Score:", &format!("{total} ({})", each.collect::<Vec<_>>().join(", ")))
}

/// Such as `70/100`.
pub fn score_of(outcome: &Outcome) -> Option<String> {
    let most: u32 = outcome.groups()?.iter().map(|score| score.group.points).sum();
    Some(format!("{}/{most}", outcome.score()?))
}

fn heading(first: &str, last: &[&str]) -> Vec<TableCell> {
    let cells = [
        TableCell::new(first),
        TableCell::new("Verdict"),
        TableCell::number("Time"),
        TableCell::number("Memory"),
    ];
    cells.into_iter().chain(last.iter().map(TableCell::new)).map(|cell| cell.styled(FAINT)).collect()
}

fn figures(outcome: &Outcome) -> Vec<TableCell> {
    let verdict = match outcome.verdict() {
        Some(verdict) => TableCell::new(verdict.code()).styled(verdict_style(verdict)),
        None => TableCell::new("none").styled(WARN),
    };
    let peak =
        outcome.peak().map(|peak| [TableCell::number(seconds(peak.cpu)), TableCell::number(peak.memory)]);
    [TableCell::new(outcome.path()), verdict].into_iter().chain(peak.unwrap_or_default()).collect()
}

fn remarks(outcome: &Outcome) -> String {
    let findings = outcome.findings().next().map(|finding| {
        let fault = if finding.repeats.is_some() { "requeues" } else { "undefined behaviour" };
        format!("{fault} at line {}", finding.line)
    });
    let remarks = [
        outcome.error().map(|error| shorten(error.message.lines().next().unwrap_or_default(), 80)),
        outcome.failed_case().map(|case| format!("on {}", case.name)),
        outcome
            .failure()
            .and_then(|failure| failure.diagnosis.as_ref())
            .map(|diagnosis| diagnosis.fault.to_owned()),
        findings,
        (!outcome.notes().is_empty()).then(|| count(outcome.notes().len(), "note")),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Each program with the cases that kill it; with `is_full`, the grid as well.
pub fn matrix(rows: &[Row<'_>], is_full: bool) -> String {
    let mut lines = vec![heading("Program", &["Result"])];
    lines.extend(rows.iter().map(|row| [figures(row.outcome), vec![result(row)]].concat()));
    let mut text = table(&lines);
    if is_full {
        text += &grid(rows);
    }
    let number = |standing| rows.iter().filter(|row| row.standing() == standing).count();
    let wrong = rows.iter().filter(|row| !row.expected.is_accepted());
    let killed = wrong
        .clone()
        .filter(|row| row.outcome.verdict().is_some_and(|verdict| !verdict.is_accepted()))
        .count();
    let style = if number(Standing::AsExpected) == rows.len() { GOOD } else { BAD };
    text + &format!(
        "\n{style}{} of {} as expected{style:#}; {killed} of {} killed, {} survived, {} wrongly failed, {} not judged\n",
        number(Standing::AsExpected),
        count(rows.len(), "program"),
        count(wrong.count(), "wrong one"),
        number(Standing::Survived),
        number(Standing::WronglyFailed),
        number(Standing::NotJudged),
    )
}

fn result(row: &Row<'_>) -> TableCell {
    let first = row.killers().next().map_or("the compiler", |case| &case.name);
    match row.standing() {
        Standing::NotJudged => TableCell::new(remarks(row.outcome)).styled(WARN),
        Standing::Survived => TableCell::new(format!("SURVIVED; it should be {}", row.expected)).styled(BAD),
        Standing::WronglyFailed => {
            TableCell::new(format!("WRONGLY FAILED by {first}; it should be {}", row.expected)).styled(BAD)
        }
        Standing::AsExpected if row.expected.is_accepted() => TableCell::new("passes"),
        Standing::AsExpected if row.hangs_on_one_case() => {
            TableCell::new(format!("killed ONLY by {first}")).styled(WARN)
        }
        Standing::AsExpected => match row.killers().count() {
            0 | 1 => TableCell::new(format!("killed by {first}")),
            kills => TableCell::new(format!("killed by {first} and {} more", kills - 1)),
        },
    }
}

/// A line for each case and a column for each wrong program.
fn grid(rows: &[Row<'_>]) -> String {
    let wrong: Vec<&Outcome> =
        rows.iter().filter(|row| row.killers().next().is_some()).map(|row| row.outcome).collect();
    let Some(longest) = wrong.iter().map(|outcome| outcome.cases()).max_by_key(|cases| cases.len()) else {
        return String::new();
    };
    let digits = |place: usize| {
        (1..=wrong.len())
            .map(move |number| if number < place { " ".into() } else { (number / place % 10).to_string() })
    };
    let places = [100, 10, 1].into_iter().filter(|&place| place <= wrong.len());
    let mut lines: Vec<_> = places
        .map(|place| {
            vec![
                TableCell::default(),
                TableCell::new(digits(place).collect::<Vec<_>>().join(" ")).styled(FAINT),
            ]
        })
        .collect();
    for (index, case) in longest.iter().enumerate() {
        let mark = |outcome: &&Outcome| match outcome.cases().get(index).map(|case| case.verdict) {
            None => " ",
            Some(Verdict::Accepted) => ".",
            Some(verdict) => &verdict.code()[..1],
        };
        lines.push(vec![
            TableCell::new(&case.name),
            TableCell::new(wrong.iter().map(mark).collect::<Vec<_>>().join(" ")),
        ]);
    }
    let legend: String = (1..)
        .zip(&wrong)
        .map(|(number, outcome)| format!("{number:3}  {}\n", plain(outcome.path())))
        .collect();
    format!("\n{}\nA letter is the first of the verdict. The columns are:\n{legend}", table(&lines))
}
