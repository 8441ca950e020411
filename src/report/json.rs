//! The `--json` document. These types are the contract: fields may be added, never changed.

use std::borrow::Cow;
use std::time::Duration;

use serde::Serialize;

use crate::interface::{Audit, Finding};
use crate::judge::case::AnswerSource;
use crate::pipeline::matrix::{Row, Standing};
use crate::pipeline::{CaseResult, Counterexample, Failure, Outcome, Report};
use crate::reason::Reason;

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    problem: Option<&'a str>,
    seed: Option<u64>,
    suite: Option<SuiteJson<'a>>,
    error: Option<&'a str>,
    solutions: Vec<SolutionJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matrix: Option<Vec<MatrixRow<'a>>>,
}

#[derive(Serialize)]
struct SuiteJson<'a> {
    version: u32,
    sha256: &'a str,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    path: &'a str,
    student: Option<&'a str>,
    problem: Option<&'a str>,
    language: Option<&'a str>,
    verdict: Option<&'static str>,
    passed: bool,
    error: Option<&'a str>,
    runs: u64,
    whole_suite: bool,
    reached_bounds: Option<bool>,
    unchecked: u64,
    swept: usize,
    score: Option<u32>,
    groups: Vec<GroupJson<'a>>,
    limits: Option<LimitsJson>,
    sandbox: Vec<&'static str>,
    /// The sentences of `reasons`.
    notes: Vec<String>,
    /// The reasons for a failure, then any notes.
    reasons: Vec<ReasonJson>,
    cases: Vec<CaseJson<'a>>,
    search: Option<FuzzingJson>,
    compile_message: Option<&'a str>,
    counterexample: Option<CounterexampleJson<'a>>,
    diagnosis: Option<DiagnosisJson<'a>>,
    further: Vec<FurtherJson<'a>>,
    audit: &'static str,
    audit_reason: Option<&'a str>,
    findings: Vec<FindingJson<'a>>,
}

#[derive(Serialize)]
struct FurtherJson<'a> {
    verdict: &'static str,
    counterexample: CounterexampleJson<'a>,
    diagnosis: Option<DiagnosisJson<'a>>,
    reasons: Vec<ReasonJson>,
}

#[derive(Serialize)]
struct GroupJson<'a> {
    name: &'a str,
    points: u32,
    earned: u32,
}

#[derive(Serialize)]
struct ReasonJson {
    kind: &'static str,
    message: String,
    line: Option<usize>,
}

#[derive(Serialize)]
struct LimitsJson {
    cpu_ms: u128,
    time_factor: f64,
    wall_ms: u128,
    memory_kib: u64,
    output_kib: u64,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kib: u64,
    checked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    purpose: Option<&'a str>,
}

#[derive(Serialize)]
struct FuzzingJson {
    elapsed_ms: f64,
    replayed: usize,
    largest_cells: u64,
    warm_runs: u64,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    input: Cow<'a, str>,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
    /// `built_in`, `file`, `reference` or `none`, and the name of that file or program.
    expected_from: &'static str,
    expected_from_name: Option<&'a str>,
    stderr: &'a str,
    exchange: Option<ExchangeJson>,
    path: Option<Cow<'a, str>>,
    picture: Option<Cow<'a, str>>,
    truncated: bool,
    minimal: bool,
    again: Option<&'a str>,
}

#[derive(Serialize)]
struct ExchangeJson {
    earlier_lines: u64,
    lines: Vec<SaidJson>,
}

#[derive(Serialize)]
struct SaidJson {
    from: &'static str,
    text: String,
}

#[derive(Serialize)]
struct DiagnosisJson<'a> {
    fault: &'a str,
    message: &'a str,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    kind: &'static str,
    cause: &'a str,
    line: usize,
    line_text: &'a str,
    message: &'a str,
    cure: &'a str,
    input: &'a str,
    entry: &'a str,
    pushes: usize,
    needed: usize,
}

#[derive(Serialize)]
struct MatrixRow<'a> {
    path: &'a str,
    expected: &'static str,
    standing: &'static str,
    killed_by: Vec<&'a str>,
    single_kill: bool,
}

pub fn render(report: &Report, matrix: Option<&[Row<'_>]>) -> String {
    let document = Document {
        schema: SCHEMA,
        problem: report.problem.as_deref(),
        seed: report.seed,
        suite: report.suite.as_ref().map(|suite| SuiteJson { version: suite.version, sha256: &suite.sha256 }),
        error: report.error.as_ref().map(|error| &*error.message),
        solutions: report.solutions.iter().map(solution).collect(),
        matrix: matrix.map(|rows| rows.iter().map(matrix_row).collect()),
    };
    to_text(&document)
}

/// JSON in which even the control characters that it allows are escaped, as it may go to a terminal.
pub fn to_text(document: &impl Serialize) -> String {
    let json = serde_json::to_string(document).expect("the documents hold only texts, numbers and lists");
    let mut text = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if c.is_control() { text += &format!("\\u{:04x}", c as u32) } else { text.push(c) }
    }
    text + "\n"
}

fn solution(outcome: &Outcome) -> SolutionJson<'_> {
    let (environment, failure) = (outcome.environment(), outcome.failure());
    let reasons = || failure.into_iter().flat_map(Failure::reasons).chain(outcome.notes());
    let (audit, audit_reason) = match outcome.audit() {
        None => ("skipped", None),
        Some(Audit::Clean) => ("clean", None),
        Some(Audit::NotAudited(reason)) => ("not_audited", Some(&**reason)),
        Some(Audit::Findings(_)) => ("findings", None),
    };
    let groups = outcome.groups().unwrap_or_default().iter();
    SolutionJson {
        path: outcome.path(),
        student: outcome.student(),
        problem: outcome.problem(),
        whole_suite: outcome.is_whole_suite(),
        reached_bounds: outcome.reached_bounds(),
        unchecked: outcome.unchecked(),
        swept: outcome.swept(),
        further: outcome.further().iter().map(further).collect(),
        score: outcome.score(),
        groups: groups
            .map(|score| GroupJson {
                name: &score.group.name,
                points: score.group.points,
                earned: score.earned,
            })
            .collect(),
        language: environment.and_then(|environment| environment.language.as_deref()),
        verdict: outcome.verdict().map(|verdict| verdict.code()),
        passed: outcome.passed(),
        error: outcome.error().map(|error| &*error.message),
        runs: outcome.runs(),
        limits: environment.map(|environment| environment.limits).map(|limits| LimitsJson {
            cpu_ms: limits.cpu.as_millis(),
            time_factor: outcome.time_factor().unwrap_or(1.0),
            wall_ms: limits.wall().as_millis(),
            memory_kib: limits.memory.whole_kib(),
            output_kib: limits.output.whole_kib(),
        }),
        sandbox: environment
            .iter()
            .flat_map(|environment| &environment.protections)
            .map(|protection| protection.name())
            .collect(),
        notes: reasons().map(Reason::to_string).collect(),
        reasons: reasons().map(reason).collect(),
        cases: outcome.cases().iter().map(case).collect(),
        search: outcome.fuzzing().map(|stats| FuzzingJson {
            elapsed_ms: millis(stats.elapsed),
            replayed: stats.replayed,
            largest_cells: stats.largest.as_ref().map_or(0, |size| size.weight),
            warm_runs: stats.warm_runs,
        }),
        compile_message: outcome.compile_message(),
        counterexample: failure.map(|failure| counterexample(&failure.counterexample)),
        diagnosis: failure.and_then(diagnosis),
        audit,
        audit_reason,
        findings: outcome.findings().map(finding).collect(),
    }
}

fn further(failure: &Failure) -> FurtherJson<'_> {
    FurtherJson {
        verdict: failure.verdict.code(),
        counterexample: counterexample(&failure.counterexample),
        diagnosis: diagnosis(failure),
        reasons: failure.reasons().map(reason).collect(),
    }
}

fn reason(reason: &Reason) -> ReasonJson {
    ReasonJson { kind: reason.kind(), message: reason.to_string(), line: reason.line() }
}

fn diagnosis(failure: &Failure) -> Option<DiagnosisJson<'_>> {
    failure
        .diagnosis
        .as_ref()
        .map(|diagnosis| DiagnosisJson { fault: diagnosis.fault, message: &diagnosis.message })
}

fn case(result: &CaseResult) -> CaseJson<'_> {
    CaseJson {
        name: &result.name,
        verdict: result.verdict.code(),
        cpu_ms: millis(result.usage.cpu),
        wall_ms: millis(result.usage.wall),
        memory_kib: result.usage.memory.whole_kib(),
        checked: result.is_checked,
        purpose: result.purpose.as_deref(),
    }
}

fn counterexample(found: &Counterexample) -> CounterexampleJson<'_> {
    let (expected_from, expected_from_name) = match &found.answer_source {
        AnswerSource::BuiltIn => ("built_in", None),
        AnswerSource::File(name) => ("file", Some(&**name)),
        AnswerSource::Reference(name) => ("reference", Some(&**name)),
        AnswerSource::None => ("none", None),
    };
    CounterexampleJson {
        expected_from,
        expected_from_name,
        input: String::from_utf8_lossy(&found.input),
        expected: String::from_utf8_lossy(&found.expected),
        actual: String::from_utf8_lossy(&found.actual),
        stderr: &found.stderr,
        exchange: found.transcript.as_ref().map(|transcript| ExchangeJson {
            earlier_lines: transcript.earlier,
            lines: Vec::from_iter(
                transcript.lines.iter().map(|line| SaidJson { from: line.speaker.name(), text: line.text() }),
            ),
        }),
        path: found.path.as_ref().map(|path| path.to_string_lossy()),
        picture: found.picture.as_ref().map(|path| path.to_string_lossy()),
        truncated: found.is_cut,
        minimal: found.is_minimal(),
        again: found.again.as_deref(),
    }
}

fn finding(finding: &Finding) -> FindingJson<'_> {
    let repeats = finding.repeats.as_ref();
    FindingJson {
        kind: finding.kind(),
        cause: &finding.cause,
        line: finding.line,
        line_text: &finding.line_text,
        message: &finding.message,
        cure: &finding.cure,
        input: &finding.input,
        entry: repeats.map_or("", |repeats| &repeats.entry),
        pushes: repeats.map_or(0, |repeats| repeats.pushes),
        needed: repeats.map_or(0, |repeats| repeats.needed),
    }
}

fn matrix_row<'a>(row: &'a Row<'_>) -> MatrixRow<'a> {
    MatrixRow {
        path: row.outcome.path(),
        expected: row.expected.code(),
        standing: match row.standing() {
            Standing::AsExpected => "as_expected",
            Standing::Survived => "survived",
            Standing::WronglyFailed => "wrongly_failed",
            Standing::NotJudged => "not_judged",
        },
        killed_by: row.killers().map(|case| &*case.name).collect(),
        single_kill: row.hangs_on_one_case(),
    }
}

fn millis(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
