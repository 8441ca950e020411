//! Verdicts and retries, on a mock.

use std::sync::Mutex;
use std::time::Duration;

use super::case::Input;
use super::mock::{MockExecutor, crashes, prints};
use super::*;
use crate::parallel::lock;
use crate::sandbox::Usage;

fn case() -> CaseData {
    CaseData::new(Input::raw(Vec::new()), b"7\n".into())
}

fn by_tokens(case: &CaseData, actual: &[u8]) -> Result<Check> {
    Ok(Compare::TOKENS.check(&case.expected, actual))
}

fn taking(millis: u64, stop: Option<Stop>) -> Execution {
    let time = Duration::from_millis(millis);
    Execution { usage: Usage { cpu: time, wall: time, ..Usage::default() }, stop, ..prints(7) }
}

/// The run that counts when a program does these things in turn, and how many of them were asked for.
fn judged(executions: &[Execution]) -> (Result<Run>, usize) {
    let script = Mutex::new(Vec::from(executions).into_iter());
    let executor = MockExecutor::new(move |_| Ok(lock(&script).next().expect("no more runs")));
    let run = Judge::new(&executor, &by_tokens).run(&case(), RunMode::Measured, &|| false);
    let modes = lock(&executor.modes);
    assert!(modes[1..].iter().all(|&mode| mode == RunMode::Alone));
    (run, modes.len())
}

fn verdict(executions: &[Execution]) -> (Verdict, usize) {
    let (run, runs) = judged(executions);
    (run.unwrap().verdict, runs)
}

#[test]
fn a_limit_outranks_a_crash_and_a_crash_the_output() {
    assert_eq!(verdict(&[prints(" 7 ")]).0, Verdict::Accepted);
    assert_eq!(verdict(&[prints(8)]).0, Verdict::WrongAnswer);
    assert_eq!(verdict(&[Execution { stdout: b"7".into(), ..crashes() }]).0, Verdict::RuntimeError);
    assert_eq!(verdict(&[Execution { stop: Some(Stop::Memory), ..crashes() }]).0, Verdict::MemoryLimit);
    assert_eq!(verdict(&[Execution { stop: Some(Stop::Stdout), ..prints(7) }]).0, Verdict::OutputLimit);
}

#[test]
fn a_late_run_is_repeated_alone_and_a_hopeless_one_is_not() {
    assert_eq!(verdict(&[taking(2100, None), taking(1900, None)]), (Verdict::Accepted, 2));
    assert_eq!(verdict(&[taking(3000, Some(Stop::Cpu))]), (Verdict::TimeLimit, 1));
    let (late, _) = judged(&[taking(2100, None), taking(2400, None)]);
    assert_eq!(late.unwrap().usage.cpu, Duration::from_millis(2100));
}

#[test]
fn a_starved_run_or_a_failed_checker_is_an_error_and_no_verdict() {
    let starved = taking(10, Some(Stop::Starved));
    assert!(judged(&[starved.clone(), starved]).0.unwrap_err().to_string().contains("too busy"));
    let executor = MockExecutor::new(|_| Ok(prints(7)));
    let judge = Judge::new(&executor, &|_, _| anyhow::bail!("the checker crashed"));
    assert!(judge.run(&case(), RunMode::Measured, &|| false).is_err());
}

#[test]
fn a_worker_that_fails_what_a_fresh_process_passes_is_dropped() {
    let executor = MockExecutor::new(|_| Ok(prints(7))).with_worker(|_| Ok(crashes()));
    let judge = Judge::new(&executor, &by_tokens);
    assert_eq!(judge.screen(&case(), &|| false).unwrap().verdict, Verdict::Accepted);
    assert!(!judge.guess(&case(), &|| false).unwrap().is_warm);
}
