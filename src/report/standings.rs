//! Tables of many submissions: a class's verdicts, and the kill matrix.

use std::collections::BTreeMap;

use super::console::{BAD, FAINT, GOOD, STRONG, WARN, plain};
use super::layout::{TableCell, paragraph, table};
use super::terminal::verdict_style;
use crate::judge::Verdict;
use crate::pipeline::Outcome;
use crate::pipeline::matrix::{Row, Standing};
use crate::text::{count, seconds, shorten};

/// A class's table, and a line of totals.
pub fn class(outcomes: &[Outcome]) -> String {
    let texts = rows(&outcomes.iter().collect::<Vec<_>>());
    let styled = |(place, row): (usize, &Vec<String>)| {
        let cell = |(text, title): (&String, &String)| {
            let is_number = ["Score", "Time", "Memory"].contains(&&**title);
            let cell = if is_number { TableCell::number(text) } else { TableCell::new(text) };
            match place.checked_sub(1) {
                None => cell.styled(FAINT),
                Some(index) if title == "Verdict" => {
                    cell.styled(outcomes[index].verdict().map_or(WARN, verdict_style))
                }
                Some(_) => cell,
            }
        };
        row.iter().zip(&texts[0]).map(cell).collect()
    };
    let rows: Vec<Vec<TableCell>> = texts.iter().enumerate().map(styled).collect();
    let total = |(verdict, number): (Option<Verdict>, usize)| {
        format!("{number} {}", verdict.map_or("not judged", Verdict::code))
    };
    let totals: Vec<String> = totals(outcomes).map(total).collect();
    format!("{}\n{}: {}\n", table(&rows), head_count(outcomes), totals.join(", "))
}

/// How many got each verdict, and then how many got none.
pub fn totals(outcomes: &[Outcome]) -> impl Iterator<Item = (Option<Verdict>, usize)> {
    let mut totals: BTreeMap<_, usize> = BTreeMap::new();
    for outcome in outcomes {
        *totals.entry((outcome.verdict().is_none(), outcome.verdict())).or_default() += 1;
    }
    totals.into_iter().map(|((_, verdict), number)| (verdict, number))
}

/// Such as `15 students`.
pub fn head_count(outcomes: &[Outcome]) -> String {
    let is_class = outcomes.iter().any(|outcome| outcome.student().is_some());
    count(outcomes.len(), if is_class { "student" } else { "submission" })
}

/// The student, or else the file.
pub fn owner(outcome: &Outcome) -> &str {
    outcome.student().unwrap_or(outcome.path())
}

/// The titles of the columns that these outcomes need, and then a row for each.
pub fn rows(outcomes: &[&Outcome]) -> Vec<Vec<String>> {
    type TableColumn = (&'static str, bool, fn(&Outcome) -> Option<String>);
    let is_class = outcomes.iter().any(|outcome| outcome.student().is_some());
    let is_mixed = outcomes.iter().any(|outcome| outcome.problem() != outcomes[0].problem());
    let columns: [TableColumn; 7] = [
        (if is_class { "Student" } else { "Submission" }, true, |row| Some(owner(row).into())),
        ("Problem", is_mixed, |row| row.problem().map(Into::into)),
        ("Score", outcomes.iter().any(|outcome| outcome.score().is_some()), score_of),
        ("Verdict", true, |row| Some(row.verdict().map_or("none", Verdict::code).into())),
        ("Time", true, |row| Some(seconds(row.peak()?.cpu))),
        ("Memory", true, |row| Some(row.peak()?.memory.to_string())),
        ("Remarks", true, |row| Some(remarks(row))),
    ];
    let shown = || columns.iter().filter(|(_, is_shown, _)| *is_shown);
    let row = |outcome: &&Outcome| shown().map(|(.., value)| value(outcome).unwrap_or_default()).collect();
    [shown().map(|&(title, ..)| title.into()).collect()].into_iter().chain(outcomes.iter().map(row)).collect()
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
    let heading = [
        TableCell::new("Program"),
        TableCell::new("Verdict"),
        TableCell::number("Time"),
        TableCell::number("Memory"),
        TableCell::new("Result"),
    ];
    let mut lines = vec![heading.map(|cell| cell.styled(FAINT)).to_vec()];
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
