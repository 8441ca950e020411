//! Tables of many submissions: a class's verdicts, and the kill matrix.

use std::collections::BTreeMap;

use super::layout::{TableCell, paragraph, table};
use super::{console, wording};
use crate::judge::Verdict;
use crate::messages::{Message, joined, local, message};
use crate::pipeline::Outcome;
use crate::pipeline::matrix::{Row, Standing};
use crate::reason::{LineNumber, Reason};
use crate::style::{BAD, FAINT, GOOD, STRONG, WARN, columns};
use crate::text::{plain, seconds, shorten};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Student,
    Submission,
    Problem,
    Score,
    Verdict,
    Time,
    Memory,
    Remarks,
}

impl Column {
    /// Those that these outcomes need.
    pub fn all(outcomes: &[Outcome]) -> Vec<Self> {
        let mut columns = vec![if is_class(outcomes) { Self::Student } else { Self::Submission }];
        if outcomes.iter().any(|outcome| outcome.problem() != outcomes[0].problem()) {
            columns.push(Self::Problem);
        }
        if outcomes.iter().any(|outcome| outcome.score().is_some()) {
            columns.push(Self::Score);
        }
        [columns, vec![Self::Verdict, Self::Time, Self::Memory, Self::Remarks]].concat()
    }

    pub fn title(self) -> Message {
        match self {
            Self::Student => message!("column-student"),
            Self::Submission => message!("column-submission"),
            Self::Problem => message!("column-problem"),
            Self::Score => message!("column-score"),
            Self::Verdict => message!("column-verdict"),
            Self::Time => message!("column-time"),
            Self::Memory => message!("column-memory"),
            Self::Remarks => message!("column-remarks"),
        }
    }

    pub fn value(self, outcome: &Outcome) -> Message {
        let text = match self {
            Self::Student | Self::Submission => Some(owner(outcome).to_owned()),
            Self::Problem => outcome.problem().map(Into::into),
            Self::Score => score_of(outcome),
            Self::Verdict if outcome.verdict().is_none() => return message!("no-verdict"),
            Self::Verdict => wording::verdict_code(outcome).map(|(code, _)| code.into()),
            Self::Time => outcome.peak().map(|peak| seconds(peak.cpu)),
            Self::Memory => outcome.peak().map(|peak| peak.memory.to_string()),
            Self::Remarks => return remarks(outcome),
        };
        Message::verbatim(text.unwrap_or_default())
    }

    /// The outcome's cell, or else the heading.
    fn cell(self, outcome: Option<&Outcome>) -> TableCell {
        let text = outcome.map_or(self.title(), |outcome| self.value(outcome)).local();
        let is_number = matches!(self, Self::Score | Self::Time | Self::Memory);
        let cell = if is_number { TableCell::number(text) } else { TableCell::new(text) };
        match outcome {
            None => cell.styled(FAINT),
            Some(outcome) if self == Self::Verdict => {
                cell.styled(wording::verdict_code(outcome).map_or(WARN, |(_, style)| style))
            }
            Some(_) => cell,
        }
    }
}

/// A class's table, and a line of totals.
pub fn class(outcomes: &[Outcome]) -> String {
    let columns = Column::all(outcomes);
    let row = |outcome| Vec::from_iter(columns.iter().map(|column| column.cell(outcome)));
    let rows = Vec::from_iter([None].into_iter().chain(outcomes.iter().map(Some)).map(row));
    let total = |(outcome, count): (&Outcome, usize)| {
        message!("verdict-total", count, verdict = wording::verdict_code(outcome).map(|(code, _)| code))
    };
    let totals = joined(totals(outcomes).map(total), ", ");
    let totals = local!("class-totals", count = outcomes.len(), is_class = is_class(outcomes), totals);
    let caveat = unchecked_passes(outcomes).map(|caveat| paragraph(WARN, &caveat.local(), ""));
    format!("{}\n{}{}", table(&rows), paragraph(WARN, "", &totals), caveat.unwrap_or_default())
}

/// Says so if some of the passes are not plain ones.
pub fn unchecked_passes(outcomes: &[Outcome]) -> Option<Message> {
    let count = outcomes.iter().filter(|outcome| wording::is_unchecked(outcome)).count();
    (count > 0).then(|| message!("unchecked-passes", count))
}

/// An outcome for each verdict as it is shown, and how many have it. Those with none come last.
pub fn totals(outcomes: &[Outcome]) -> impl Iterator<Item = (&Outcome, usize)> {
    let mut totals = BTreeMap::new();
    for outcome in outcomes {
        let key = (outcome.verdict().is_none(), outcome.verdict(), wording::verdict_code(outcome));
        totals.entry(key).or_insert((outcome, 0)).1 += 1;
    }
    totals.into_values()
}

pub fn is_class(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.student().is_some())
}

/// The student, or else the file.
pub fn owner(outcome: &Outcome) -> &str {
    outcome.student().unwrap_or(outcome.path())
}

/// The points of one submission, if they were asked for.
pub fn score(outcome: &Outcome) -> String {
    let Some((groups, total)) = outcome.groups().zip(score_of(outcome)) else { return String::new() };
    let each =
        groups.iter().map(|score| format!("{} {}/{}", score.group.name, score.earned, score.group.points));
    paragraph(STRONG, &local!("label-score"), &format!("{total} ({})", each.collect::<Vec<_>>().join(", ")))
}

/// Such as `70/100`.
pub fn score_of(outcome: &Outcome) -> Option<String> {
    let most: u32 = outcome.groups()?.iter().map(|score| score.group.points).sum();
    Some(format!("{}/{most}", outcome.score()?))
}

fn remarks(outcome: &Outcome) -> Message {
    let mut remarks = Vec::new();
    if let Some(error) = outcome.error() {
        remarks.push(Message::verbatim(shorten(error.message.lines().next().unwrap_or_default(), 80)));
    }
    if wording::checked_nothing(outcome) {
        remarks.push(message!("remark-nothing-checked"));
    } else if wording::is_unchecked(outcome) {
        remarks.push(message!("remark-unchecked", count = outcome.unchecked()));
    }
    if wording::misses_bounds(outcome) {
        remarks.push(message!("remark-bounds"));
    }
    remarks.extend(outcome.failed_case().map(|case| message!("remark-case", case = &case.name)));
    let diagnosis = outcome.failure().and_then(|failure| failure.diagnosis.as_ref());
    remarks.extend(diagnosis.map(|diagnosis| Message::verbatim(diagnosis.fault)));
    if let Some(finding) = outcome.findings().next() {
        remarks.push(message!("remark-finding", kind = finding.kind(), line = LineNumber(finding.line)));
    }
    for note in outcome.notes() {
        if let Reason::EntryChosen { others, .. } = note {
            remarks.push(message!("remark-passed-over", files = others));
        }
    }
    if !outcome.notes().is_empty() {
        remarks.push(message!("remark-notes", count = outcome.notes().len()));
    }
    joined(remarks, "; ")
}

/// Each program with the cases that kill it; with `is_full`, the grid as well.
pub fn matrix(rows: &[Row<'_>], is_full: bool) -> String {
    let line = |first: TableCell, outcome, last: TableCell| {
        let figures = [Column::Verdict, Column::Time, Column::Memory].map(|column| column.cell(outcome));
        [&[first], &figures[..], &[last]].concat()
    };
    let title = |text: String| TableCell::new(text).styled(FAINT);
    let mut lines = vec![line(title(local!("column-program")), None, title(local!("column-result")))];
    lines.extend(
        rows.iter().map(|row| line(TableCell::new(row.outcome.path()), Some(row.outcome), result(row))),
    );
    let mut text = table(&lines);
    if is_full {
        text += &grid(rows);
    }
    let number = |standing| rows.iter().filter(|row| row.standing() == standing).count();
    let wrong = rows.iter().filter(|row| !row.expected.is_accepted());
    let killed =
        wrong.clone().filter(|row| row.outcome.verdict().is_some_and(|verdict| !verdict.is_accepted()));
    let style = if number(Standing::AsExpected) == rows.len() { GOOD } else { BAD };
    let expected = local!("matrix-as-expected", count = number(Standing::AsExpected), total = rows.len());
    let totals = local!(
        "matrix-totals",
        killed = killed.count(),
        wrong = wrong.count(),
        survived = number(Standing::Survived),
        failed = number(Standing::WronglyFailed),
        not_judged = number(Standing::NotJudged),
    );
    text + "\n" + &paragraph(style, &expected, &totals)
}

fn result(row: &Row<'_>) -> TableCell {
    let (case, expected) = (row.killers().next().map(|case| &case.name), row.expected.to_string());
    let (text, style) = match row.standing() {
        Standing::NotJudged => (remarks(row.outcome), WARN),
        Standing::Survived => (message!("matrix-survived", expected), BAD),
        Standing::WronglyFailed => (message!("matrix-wrongly-failed", case, expected), BAD),
        Standing::AsExpected if wording::is_unchecked(row.outcome) => (remarks(row.outcome), WARN),
        Standing::AsExpected if row.expected.is_accepted() => (message!("matrix-passes"), Default::default()),
        Standing::AsExpected if row.hangs_on_one_case() => (message!("matrix-killed-once", case), WARN),
        Standing::AsExpected => {
            (message!("matrix-killed", case, more = row.killers().skip(1).count()), Default::default())
        }
    };
    TableCell::new(text.local()).styled(style)
}

/// A line for each case and a column for each wrong program, in as many parts as the width asks for.
fn grid(rows: &[Row<'_>]) -> String {
    let wrong = rows.iter().filter(|row| row.killers().next().is_some()).map(|row| row.outcome);
    let wrong: Vec<(usize, &Outcome)> = (1..).zip(wrong).collect();
    let Some(cases) = wrong.iter().map(|(_, outcome)| outcome.cases()).max_by_key(|cases| cases.len()) else {
        return String::new();
    };
    let names = cases.iter().map(|case| columns(&case.name)).max().unwrap_or(0);
    let mut text = String::new();
    for part in wrong.chunks((console::room().saturating_sub(names + 1) / 2).max(10)) {
        let marks = |mark: &dyn Fn(usize, &Outcome) -> String| {
            TableCell::new(
                Vec::from_iter(part.iter().map(|&(number, outcome)| mark(number, outcome))).join(" "),
            )
        };
        let mut lines = Vec::new();
        for place in [100, 10, 1].into_iter().filter(|&place| place <= wrong.len()) {
            let digits = marks(&|number, _| {
                if number < place { " ".into() } else { (number / place % 10).to_string() }
            });
            lines.push(vec![TableCell::default(), digits.styled(FAINT)]);
        }
        for (index, case) in cases.iter().enumerate() {
            let verdicts = marks(&|_, outcome| match outcome.cases().get(index).map(|case| case.verdict) {
                None => " ".into(),
                Some(Verdict::Accepted) => ".".into(),
                Some(verdict) => verdict.code()[..1].into(),
            });
            lines.push(vec![TableCell::new(&case.name), verdicts]);
        }
        text += &format!("\n{}", table(&lines));
    }
    text += &format!("\n{}", paragraph(FAINT, "", &local!("matrix-legend")));
    text.extend(wrong.iter().map(|(number, outcome)| format!("{number:3}  {}\n", plain(outcome.path()))));
    text
}
