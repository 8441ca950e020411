//! A program that says what is right.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, bail};

use super::{InteractorProgram, Occasion};
use crate::custom::helper::{Helper, succeeded};
use crate::judge::sanitizer_report;
use crate::program::{LanguageFamily, Program, Source};
use crate::sandbox::{Cancel, Limits, Runner, Usage};
use crate::text::{self, pattern};

/// The usual ones that fit in 32 bits, and so are low enough to be passed.
const INFINITIES: [&str; 5] = ["987654321", "1000000000", "1000000007", "1061109567", "2000000000"];
const SANITIZED_TIME: Duration = Duration::from_secs(4);

pub struct Reference {
    pub helper: Helper,
    /// What it talks with. Its answer is then what that leaves for a checker, which may be nothing.
    interactor: Option<Arc<InteractorProgram>>,
    /// Whether a warm worker has given the answer that a fresh process does.
    is_trusted_warm: AtomicBool,
    sanitized: OnceLock<Option<Program>>,
}

impl Reference {
    pub fn new(helper: Helper, interactor: Option<Arc<InteractorProgram>>) -> Self {
        Self { helper, interactor, is_trusted_warm: false.into(), sanitized: OnceLock::new() }
    }

    /// In the fastest way that has proved sound.
    pub fn answer(&self, input: &[u8], occasion: Occasion<'_>, cancel: Cancel<'_>) -> Result<Vec<u8>> {
        if self.interactor.is_some() {
            return Ok(self.fresh_answer(input, occasion, cancel)?.0);
        }
        let warm = self.helper.with(|runner| runner.warm(input, cancel))?;
        // Silence is also what a worker gives when it has missed part of a run.
        let warm = warm.filter(|run| run.succeeded && !run.stdout.is_empty()).map(|run| run.stdout);
        if let Some(answer) = warm.as_ref().filter(|_| self.is_trusted_warm.load(Ordering::Relaxed)) {
            return Ok(answer.clone());
        }
        let (answer, _) = self.fresh_answer(input, occasion, cancel)?;
        match warm {
            Some(warm) if warm == answer => self.is_trusted_warm.store(true, Ordering::Relaxed),
            Some(_) => self.helper.stop_warming(),
            None => {}
        }
        Ok(answer)
    }

    /// From a process of its own, with what that took.
    pub fn fresh_answer(
        &self,
        input: &[u8],
        occasion: Occasion<'_>,
        cancel: Cancel<'_>,
    ) -> Result<(Vec<u8>, Usage)> {
        if let Some(interactor) = &self.interactor {
            let ran = interactor.meet(&self.helper, [input, b""], occasion, cancel)?;
            return Ok((ran.stdout, ran.usage));
        }
        let ran = self.helper.with(|runner| runner.fresh(&[], input, cancel))?;
        let is_silent = ran.stdout.trim_ascii().is_empty();
        // One that catches its own exception still ends with 0.
        if !succeeded(&ran) || is_silent && ran.has_thrown() {
            return Err(self.helper.failure(&ran, &occasion()));
        }
        if let Some(file) = ran.left_file.filter(|_| is_silent) {
            bail!(
                "{} wrote the file `{file}` and printed nothing; if the problem uses files, give --input-file and \
                 --output-file",
                self.helper
            );
        }
        Ok((ran.stdout, ran.usage))
    }

    pub fn has_run_warm(&self) -> bool {
        self.is_trusted_warm.load(Ordering::Relaxed)
    }

    /// What a build with sanitizers reports on `input`, with its line. None in a language that has none.
    pub fn undefined_behaviour(&self, input: &[u8]) -> Option<String> {
        if self.interactor.is_some() {
            return None;
        }
        let builder = self.helper.builder();
        let build = || builder.build_sanitized(&self.helper.built().ok()?.program);
        let program = self.sanitized.get_or_init(build).as_ref()?;
        let mut runner = Runner::new(&builder.sandbox, program.job.clone()).ok()?;
        let limits = Limits { cpu: SANITIZED_TIME, ..program.limits };
        let ran = builder.sandbox.shared(|| runner.run(input, limits, &|| false)).ok()?;
        let (report, line) = sanitizer_report(program, &program.with_own_names(&ran.stderr))?;
        // Sanitizers enlarge every frame and every allocation.
        let is_a_limit = pattern!("^(stack-overflow|out-of-memory|alloc|requested)").is_match(&report);
        let line = line.filter(|_| !is_a_limit)?;
        Some(format!("{report}, at {}:{}", self.helper.path.display(), line.number))
    }

    /// What it has printed in `answer` that no judge's answer has, and the cure.
    pub fn stray_text(&self, answer: &[u8]) -> Option<String> {
        let source = self.helper.built().ok()?.program.source.as_ref()?;
        let answer = String::from_utf8_lossy(answer);
        match source.language.family {
            LanguageFamily::Python => {
                let prompts =
                    pattern!(r#"\binput\(\s*["']([^"']*[^"'\s][^"']*)["']"#).captures_iter(&source.text);
                let prompt =
                    prompts.map(|found| found[1].to_owned()).find(|prompt| answer.starts_with(prompt))?;
                Some(format!("the prompt `{prompt}`; call input() with none"))
            }
            LanguageFamily::Node if source.text.contains("BigInt") => {
                let number = pattern!(r"\A-?\d+n(\s|\z)").find(&answer)?.as_str().trim();
                Some(format!("a BigInt as `{}`; print its toString()", text::shorten(number, 30)))
            }
            _ => None,
        }
    }

    /// Whether it loops up to `1 << n` in a language where that silently wraps round.
    pub fn counts_subsets_in_a_word(&self) -> bool {
        let Some(source) = self.source() else { return false };
        let family = source.language.family;
        let subsets = pattern!(r"(?i)(<|\.\.|until)\s*\(?\s*1(l|[ui]\d+|usize)?\s*(<<|shl)\s*\(?n\b");
        family != LanguageFamily::Python && !family.is_c_or_cpp() && subsets.is_match(&source.text)
    }

    /// The value in its `answer` that is most likely an infinity which some true value has passed.
    pub fn printed_infinity(&self, input: &[u8], answer: &[u8]) -> Option<&'static str> {
        let has = |text, value: &str| text::tokens(text).any(|token| token == value.as_bytes());
        let names_one = pattern!(r"(?i)\binf\b").is_match(&self.source()?.text);
        INFINITIES.into_iter().find(|value| names_one && has(answer, value) && !has(input, value))
    }

    fn source(&self) -> Option<&Source> {
        self.helper.built().ok()?.program.source.as_ref()
    }
}
