//! Reads the cause of a failure from the traces that it left. Only runs that already failed come here.

use regex_lite::Regex;

use super::Run;
use crate::program::Program;
use crate::reason::{Reason, SourceLine};
use crate::sandbox::{Bytes, Ending, Execution};

/// The reason, if the program failed because it was refused memory.
pub fn out_of_memory(program: &Program, execution: &Execution, stderr: &str) -> Option<Reason> {
    let patterns = program
        .out_of_memory
        .iter()
        .filter(|_| !stderr.is_empty())
        .filter_map(|pattern| Regex::new(pattern).ok());
    if let Some(message) = patterns.into_iter().find_map(|pattern| pattern.find(stderr)) {
        return Some(Reason::OutOfMemory { message: message.as_str().into() });
    }
    // The kernel ends a program whose arrays it cannot map with a bare SIGSEGV, before it starts.
    let never_started = execution.ending == Ending::Signal(libc::SIGSEGV) && !execution.read_stdin;
    (never_started && program.static_data > program.limits.memory.max(Bytes::mib(1024)))
        .then_some(Reason::StaticDataRefused { size: program.static_data })
}

/// What the program wanted of its surroundings and did not get. One that passes some case does without.
pub fn obstacles(program: &Program, run: &Run) -> Vec<Reason> {
    let wrote =
        run.left_file.clone().filter(|_| run.stdout.is_empty()).map(|name| Reason::WroteFile { name });
    let refused = run.was_refused_a_process.then_some(Reason::ProcessRefused);
    [refused, wrote, local_file(program, run)].into_iter().flatten().collect()
}

fn local_file(program: &Program, run: &Run) -> Option<Reason> {
    // Such a program may read stdin in a way that we cannot see, and keep the file for its author's use.
    let opens_stdin = program.source.as_ref()?.text.contains("dev/stdin");
    let is_cause = |name: &String| run.stderr.contains(name.as_str()) || !(run.read_stdin || opens_stdin);
    let name = program.files_opened().into_iter().find(is_cause)?;
    Some(Reason::ReadsLocalFile { name })
}

/// What a sanitizer found, and where.
pub fn sanitizer_report(program: &Program, stderr: &str) -> Option<(String, Option<SourceLine>)> {
    let source = program.source.as_ref().filter(|_| program.job.sanitized)?;
    let kinds =
        Regex::new(r"runtime error: (.*)|(Assertion '.*' failed)|ERROR: AddressSanitizer: (\S+)").ok()?;
    let report = kinds.captures(stderr)?;
    let kind = report.iter().skip(1).flatten().next()?.as_str();
    // The first mention of the user's file is the innermost frame that is theirs.
    let line = stderr
        .split(&format!("{}:", source.own_name))
        .skip(1)
        .find_map(|after| source.line(after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?));
    Some((kind.to_owned(), line))
}
