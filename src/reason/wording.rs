//! The sentence for each reason. A warning, which follows `warning:`, has no capital or full stop.

use std::fmt;

use super::{End, Reason, SourceLine};
use crate::sandbox::Limits;
use crate::text::{count, seconds, some_of};

/// Ordinary machines differ by this much in speed.
const CLOSE: f64 = 1.25;

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.number, self.text)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self))
    }
}

fn sentence(reason: &Reason) -> String {
    use Reason::*;
    match reason {
        FinishedLate { used, limit } => {
            let doubt = " A faster machine may pass it; --time-factor allows for a slow one.";
            let doubt = if *used < limit.mul_f64(CLOSE) { doubt } else { "" };
            format!("It finished in {}; the limit is {}.{doubt}", seconds(*used), seconds(*limit))
        }
        StillRunning { used, limit } => {
            format!(
                "It was still running after {} and was killed; the limit is {}.",
                seconds(*used),
                seconds(*limit)
            )
        }
        Idle { wall, cpu } => format!(
            "It was idle, asleep or deadlocked: killed after {} of wall time, with {} of CPU time.",
            seconds(*wall),
            seconds(*cpu)
        ),
        MemoryLimit { used, limit } => format!("It reached {used}; the limit is {limit}."),
        OutOfMemory { message } => format!("It ran out of memory ({message})."),
        StaticDataRefused { size } => format!("Its static arrays take {size}, which the system refused."),
        OutputLimit { stream, limit } => format!("It wrote more than {limit} to {stream}."),
        FileLimit => "It wrote too much to files.".into(),
        ProcessLimit => format!("It had more than {} processes at once.", Limits::PROCESSES),
        ThreadLimit => format!("It had more than {} threads at once.", Limits::THREADS),
        Crash { ending } => format!("It ended with {ending}."),

        NoOutput => "The program printed nothing.".into(),
        Spacing => "The answer is right, but its spacing is not the expected one.".into(),
        ExtraOutput { answer_is } => match answer_is {
            Some(End::First) => "Extra output: the right answer comes first, and more follows it.",
            Some(End::Last) => "Extra output: the right answer comes last, after other text.",
            None => "Extra output: one number was expected, and more was printed.",
        }
        .into(),
        Checker { message } => format!("The checker says: {message}"),
        Specific { message, .. } => message.clone(),

        ProcessRefused => {
            "It tried to start a process, which is refused unless you pass --allow-processes.".into()
        }
        WroteFile { name } => {
            format!("It printed nothing, and wrote the file `{name}`. The answer must go to stdout.")
        }
        ReadsLocalFile { name } => {
            format!("It reads the local file `{name}`, which a judge does not have. Read from stdin instead.")
        }
        Sanitizer { report, line, is_second_build } => {
            let who = if *is_second_build {
                "On this input, a build with sanitizers reports:"
            } else {
                "The sanitizer found"
            };
            format!("{who} {report}{}", line.as_ref().map_or(".".into(), |line| format!(" at {line}")))
        }
        Varies { noun } => format!(
            "Its output varies between runs on the same {noun}. Look for uninitialised memory, an access out of \
             range, a race or randomness."
        ),

        NearLimit { limit, share, used, case } => format!(
            "It used {:.0}% of the {limit} limit ({used}, on {case}), and might fail elsewhere.",
            share * 100.0
        ),
        LargeStaticData { size } => format!(
            "Its static arrays reserve {size}. Only the pages that it touches count here, but some judges count \
             them all."
        ),
        OtherLanguage { actual, named } => {
            format!("The file is {actual}, though its name says {named}. It was judged as {actual}.")
        }
        LenientBuild { flags } => {
            format!("It relies on an older compiler's leniency, and builds here only with `{flags}`.")
        }
        NoMain => "It has no `main` method. A solution must be whole in one file.".into(),
        SeveralFiles { others } => format!(
            "It was built with {}. Contest judges take one file, so join them before you submit.",
            some_of(others, 5)
        ),
        EntryChosen { entry, others } => format!("{entry} was judged, and not {}.", some_of(others, 5)),
        PackageLine { package } => {
            format!("Contest judges refuse the line `package {package};`. Remove it before you submit.")
        }
        MainClassName { name } => {
            format!("Contest judges refuse a main class named `{name}`. Name it `Main` before you submit.")
        }
        MalformedCase { case, noun, cause } => format!(
            "Case {case} may be at fault, and not the program. Other inputs are {noun}s, but this one is not \
             ({cause})."
        ),
        WrongAnswerFile { case, noun, problem, reference } => format!(
            "Case {case} may be at fault, and not the program. If this is a {noun} of problem {problem}, its \
             answer file is wrong: the reference says {reference}."
        ),

        NotSaved { cause } => format!("the failure was not saved: {cause}"),
        StepFailed { step, cause } => format!("{step} did not finish, but the verdict stands: {cause}"),
        NoSandbox { missing } => format!(
            "this machine cannot sandbox: {missing}. Limits still hold, but run only programs that you trust"
        ),
        UnknownLanguage { files } => format!("not judged, being in no known language: {}", some_of(files, 5)),
        HalfCase { fault } => fault.clone(),
        Unanswered { files } => format!("other inputs have an answer file, but not {}", some_of(files, 3)),
        LostFiles { folder, files } => {
            format!("{} has lost files since it was generated: {}", folder.display(), some_of(files, 3))
        }
        RepeatedInputs { repeats, total, noun } => {
            format!("{repeats} of {} repeat an earlier one, and so test nothing new", count(*total, noun))
        }
        PackageName => {
            "the format's checkers want a package named in lower-case letters and digits alone".into()
        }
        NoProblem { files } => format!(
            "skipped {} with no known problem's number in the path: {}",
            count(files.len(), "file"),
            some_of(files, 3)
        ),
        NotCases { files } => format!("not recognised as cases, and so left out: {}", some_of(files, 5)),
        OptionIgnored { option, format } => format!("{option} has no effect on the {format} format"),
        LeftOut { part, format } => format!("this {format} dataset leaves out {part}"),
        OverCap { judge, cap } => format!("{judge} refuses this dataset unless its cap is raised: {cap}"),
        NoStepSummary { cause } => format!("the step summary was not written: {cause}"),
        SheetCopied { path, copy } => format!(
            "{} is too old to show whether it was edited, so it is kept as {}",
            path.display(),
            copy.display()
        ),
        EarlierReportKept { path } => {
            format!("{} is still the earlier report, since this run did not finish", path.display())
        }
    }
}
