//! The report as a spreadsheet: one row per submission.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use super::console::plain;
use crate::pipeline::{Outcome, Report};
use crate::program::complaint_in;
use crate::reason::sentences;
use crate::seam::Audit;

/// The heading. A sheet to which someone has added a column of marks no longer has it.
pub const MARK: &str = "\u{feff}path,language,verdict,passed,cases_passed,cases,failed_case,cpu_ms,cpu_limit_ms,\
    memory_kib,memory_limit_kib,reason,diagnosis,audit,notes,error\r\n";
/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Far below the 32,767 characters at which Excel spills a cell into the next row.
const LONGEST_CELL: usize = 4000;

type Column = (&'static str, fn(&Outcome) -> Option<String>);

const COLUMNS: [Column; 16] = [
    ("path", |row| Some(row.path().to_owned())),
    ("language", |row| row.environment()?.language.clone()),
    ("verdict", |row| Some(row.verdict()?.to_string())),
    ("passed", |row| Some(row.passed().to_string())),
    ("cases_passed", |row| {
        Some(row.cases().iter().filter(|case| case.verdict.is_accepted()).count().to_string())
    }),
    ("cases", |row| Some(row.planned().to_string())),
    ("failed_case", |row| Some(row.failed_case()?.name.clone())),
    ("cpu_ms", |row| Some(format!("{:.1}", row.peak()?.cpu.as_secs_f64() * 1000.0))),
    ("cpu_limit_ms", |row| Some(row.environment()?.limits.cpu.as_millis().to_string())),
    ("memory_kib", |row| Some(row.peak()?.memory.whole_kib().to_string())),
    ("memory_limit_kib", |row| Some(row.environment()?.limits.memory.whole_kib().to_string())),
    ("reason", reason),
    ("diagnosis", |row| Some(row.failure()?.diagnosis.as_ref()?.fault.to_owned())),
    ("audit", |row| row.audit().map(audit)),
    ("notes", |row| Some(sentences(row.notes(), " "))),
    ("error", |row| Some(row.error()?.message.clone())),
];

pub fn render(report: &Report) -> Result<Vec<u8>> {
    let mut sheet = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(COLUMNS.map(|(name, _)| name))?;
    for outcome in &report.solutions {
        sheet.write_record(COLUMNS.map(|(_, value)| cell(&value(outcome).unwrap_or_default())))?;
    }
    Ok(sheet.into_inner()?)
}

/// Why it failed the case that the row names, or the compiler's first complaint.
fn reason(outcome: &Outcome) -> Option<String> {
    match outcome.compile_message() {
        Some(message) => Some(complaint_in(message).to_owned()),
        None => Some(sentences(outcome.failure()?.reasons_on_case(), " ")),
    }
}

fn audit(audit: &Audit) -> String {
    match audit {
        Audit::Clean => "clean".to_owned(),
        Audit::NotAudited(_) => "not audited".to_owned(),
        Audit::Findings(findings) => {
            let places = findings.iter().map(|finding| format!("{} at line {}", finding.cause, finding.line));
            places.collect::<Vec<_>>().join(", ")
        }
    }
}

/// One line, with an apostrophe wherever a spreadsheet could see a formula begin. That includes after
/// a semicolon, where many locales split a row.
fn cell(text: &str) -> String {
    let mut cell = String::new();
    let mut at_start = true;
    for c in plain(text).chars().take(LONGEST_CELL) {
        if at_start && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        at_start = c == ';' || at_start && (c.is_whitespace() || c == '"');
        cell.push(c);
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_begins_a_formula() {
        let cells = ["=1+1", " @SUM(A1)", "-2.py", "a;+1", "＝1", "\t=1", "a-b=c.py"].map(cell);
        assert_eq!(cells, ["'=1+1", " '@SUM(A1)", "'-2.py", "a;'+1", "'＝1", "\\t=1", "a-b=c.py"]);
    }

    #[test]
    fn a_submission_without_a_verdict_keeps_its_row() {
        use crate::pipeline::{Entry, Task};
        let file = crate::program::Submission::File("김, \"철수\".py".into());
        let entry = Entry::new(file, &crate::walls::default(), Default::default(), Task::Audit);
        let outcome = Outcome::not_built(&entry, &anyhow::anyhow!("gone"));
        let sheet = render(&Report { solutions: vec![outcome], ..Report::default() }).unwrap();
        let sheet = String::from_utf8(sheet).unwrap();
        assert!(sheet.starts_with(MARK));
        assert!(sheet.ends_with("error\r\n\"김, \"\"철수\"\".py\",,,false,0,0,,,,,,,,,,gone\r\n"));
    }
}
