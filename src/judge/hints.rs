//! Reads the cause of a failure from the traces that it left. Only runs that already failed come here.

use regex_lite::Regex;

use super::{Run, Verdict};
use crate::messages::message;
use crate::program::{LanguageFamily, Program};
use crate::reason::{LineNumber, Reason, SourceLine};
use crate::sandbox::{Bytes, Ending, Execution};
use crate::text::{pattern, shorten};

/// The reason, if the program failed because it was refused memory.
pub fn out_of_memory(program: &Program, execution: &Execution, stderr: &str) -> Option<Reason> {
    // A program that ends well with an answer may have written anything to stderr.
    if execution.ending.is_success() && !execution.stdout.is_empty() {
        return None;
    }
    let mut patterns = program.out_of_memory.iter().filter_map(|pattern| Regex::new(pattern).ok());
    if !stderr.is_empty()
        && let Some(message) = patterns.find_map(|pattern| pattern.find(stderr))
    {
        return Some(Reason::OutOfMemory { message: message.as_str().into() });
    }
    // The kernel ends a program whose arrays it cannot map with a bare SIGSEGV, before it starts.
    let never_started = execution.ending == Ending::Signal(libc::SIGSEGV) && !execution.read_stdin;
    (never_started && program.static_data > program.limits.memory.max(Bytes::mib(1024)))
        .then_some(Reason::StaticDataRefused { size: program.static_data })
}

/// What the program wanted of its surroundings and did not get. These are no cause where it passes some case.
pub fn obstacles(program: &Program, run: &Run) -> Vec<Reason> {
    let mut obstacles = Vec::from_iter(run.was_refused_a_process.then_some(Reason::ProcessRefused));
    if run.transcript.is_some() || !program.job.files.is_empty() {
        return obstacles;
    }
    let output = run.left_file.clone().filter(|_| run.stdout.is_empty());
    let input = local_file(program, run);
    obstacles.extend(output.clone().map(|name| Reason::WroteFile { name }));
    obstacles.extend(
        input.clone().map(|name| Reason::ReadsLocalFile { name }).or_else(|| never_reads(program, run)),
    );
    if input.is_some() || output.is_some() {
        obstacles.push(message!("name-the-files").into());
    }
    obstacles
}

/// How a program that was given an input or an output file failed to use it.
pub fn named_files(program: &Program, execution: &Execution) -> Vec<Reason> {
    let (files, mut reasons) = (&program.job.files, Vec::new());
    if let Some(name) = &files.input {
        if execution.read_stdin {
            reasons.push(message!("input-is-in-file", name).into());
        }
        let opened = program.files_opened();
        if let Some(other) = opened.iter().find(|&other| Some(other) != files.output.as_ref())
            && !opened.contains(name)
        {
            reasons.push(message!("other-input-file", name, other).into());
        }
    }
    match (&files.output, &execution.left_file) {
        (Some(name), _) if execution.missed_output_file => {
            reasons.push(message!("output-is-in-file", name).into())
        }
        (Some(name), Some(other)) if execution.stdout.is_empty() => {
            reasons.push(message!("other-output-file", name, other).into());
        }
        (None, Some(other)) if files.input.is_some() && execution.stdout.is_empty() => {
            reasons.push(Reason::WroteFile { name: other.clone() });
        }
        _ => {}
    }
    reasons
}

fn never_reads(program: &Program, run: &Run) -> Option<Reason> {
    // These read stdin without moving its offset.
    let text = &program.source.as_ref()?.text;
    let reads_unseen =
        ["dev/stdin", "dev/fd", "self/fd", "mmap", "pread"].iter().any(|way| text.contains(way));
    let ended_quietly = run.verdict == Verdict::WrongAnswer && run.stderr.is_empty();
    (ended_quietly && !run.read_stdin && !reads_unseen).then_some(Reason::NeverReads)
}

/// The exception that ended the program or one of its threads, and the user's line that raised it.
pub fn exception(program: &Program, ending: Ending, stderr: &str) -> Option<Reason> {
    if program.job.sanitized || stderr.is_empty() {
        return None;
    }
    let source = program.source.as_ref()?;
    let is_in_thread = ending.is_success();
    let stderr = if is_in_thread { &stderr[stderr.find("Exception in thread")?..] } else { stderr };
    let names = pattern!(
        r#"(?m)^(?:Exception in thread ".*?" )?((?:[\w.$]*(?:Error|Exception|StopIteration)(?::|$| \[)|panic:|fatal error:).*)$|panicked at .*\n(.*)|(Assertion .* failed)"#
    );
    let (mut errors, mut lines) = (Vec::from_iter(names.captures_iter(stderr)), source.lines_in(stderr));
    // Python alone puts the innermost frame and the last exception last.
    if source.language.family == LanguageFamily::Python {
        errors.reverse();
        lines.reverse();
    }
    let error = errors.first()?.iter().skip(1).flatten().next()?.as_str();
    Some(Reason::Exception {
        error: shorten(error.trim(), 160),
        line: lines.into_iter().next(),
        is_in_thread,
        is_too_deep: ["RecursionError", "StackOverflowError", "call stack size"]
            .iter()
            .any(|name| error.contains(name)),
    })
}

/// Why a program that printed the right answer still ended with an exit code.
pub fn exit_code(program: &Program, ending: Ending) -> Option<Reason> {
    let (Some(source), Ending::Exit(_)) = (&program.source, ending) else { return None };
    let declaration = pattern!(r"\bvoid\s+main\s*\(");
    if source.language.family == LanguageFamily::C
        && let Some(index) = source.text.lines().position(|line| declaration.is_match(line))
    {
        return Some(Reason::VoidMain { line: LineNumber(index + 1) });
    }
    Some(Reason::ExitCode)
}

fn local_file(program: &Program, run: &Run) -> Option<String> {
    // Such a program may read stdin in a way that we cannot see, and keep the file for its author's use.
    let opens_stdin = program.source.as_ref()?.text.contains("dev/stdin");
    // Runtimes quote the failing line too, so only a complaint about the file counts.
    let is_missed = |name: &str| {
        let mut complaints = run
            .stderr
            .lines()
            .filter(|line| line.to_lowercase().contains("no such file") || line.contains("NoSuchFile"));
        complaints.any(|line| line.contains(name.rsplit(['/', '\\']).next().unwrap_or(name)))
    };
    let is_cause = |name: &String| is_missed(name) || !(run.read_stdin || opens_stdin);
    program.files_opened().into_iter().find(is_cause)
}

/// What a sanitizer found, and where.
pub fn sanitizer_report(program: &Program, stderr: &str) -> Option<(String, Option<SourceLine>)> {
    if !program.job.sanitized {
        return None;
    }
    let source = program.source.as_ref()?;
    let kinds = pattern!(r"runtime error: (.*)|(Assertion '.*' failed)|ERROR: AddressSanitizer: (\S+)");
    let report = kinds.captures(stderr)?;
    let kind = report.iter().skip(1).flatten().next()?.as_str();
    // The first mention of the user's file is the innermost frame that is theirs.
    let line = source.lines_in(stderr).into_iter().next();
    // For `scanf("%15s", …)` it checks the whole width, however little was read.
    let has_width = line.as_ref().is_some_and(|line| pattern!(r"%\d+[s\[]").is_match(&line.text));
    (!has_width || !stderr.contains("scanf_common")).then(|| (kind.to_owned(), line))
}
