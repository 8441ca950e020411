//! What a custom problem hands to `matrix` and to datasets.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::helper::Helper;
use super::programs::Programs;
use crate::interface::{File, KnownProgram, Package};
use crate::text::{self, pattern};

const LARGEST_FILE: u64 = 4 << 20;

pub fn catalogue(programs: &Programs) -> Result<Vec<KnownProgram>> {
    let mut correct: Vec<&PathBuf> = programs.folder.correct.iter().collect();
    correct.extend(
        programs
            .reference
            .iter()
            .map(|reference| &reference.helper.path)
            .filter(|_| programs.folder.correct.is_empty()),
    );
    let rejected = programs.folder.rejected.iter().map(|file| ("rejected", file));
    let known = correct.into_iter().map(|file| ("accepted", file)).chain(rejected).map(|(folder, file)| {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(KnownProgram {
            folder,
            file_name,
            source: text::read_at_most(file, LARGEST_FILE)?,
            language: programs.folder.pinned_language(file),
        })
    });
    known.collect()
}

pub fn package(programs: &Programs) -> Result<Package> {
    let folder = &programs.folder;
    let description =
        folder.description.as_ref().map(|file| text::read_at_most(file, LARGEST_FILE)).transpose()?;
    let link = || folder.metadata.link.as_ref().map(|link| format!("The statement is at <{link}>.\n"));
    let validator =
        programs.validator.as_ref().map(|validator| files(programs, &validator.helper, |text| text));
    let checker = programs.checker.as_ref().map(|checker| {
        files(programs, &checker.helper, |text| {
            if checker.wants_trimmed { for_untrimmed_output(&text) } else { text }
        })
    });
    Ok(Package {
        title: folder.metadata.title.clone().or(programs.spec.id.clone()).unwrap_or_default(),
        markdown: description
            .map(|bytes| text::decode(&bytes).into_owned())
            .or_else(link)
            .unwrap_or_default(),
        testlib_validator: validator.transpose()?.unwrap_or_default(),
        testlib_checker: checker.transpose()?.unwrap_or_default(),
        tolerance: programs.spec.compare.tolerance.map(|tolerance| tolerance.0),
        ..Package::default()
    })
}

/// The helper's own file, after `edit`, and then those that it needs.
fn files(programs: &Programs, helper: &Helper, edit: impl Fn(String) -> String) -> Result<Vec<File>> {
    let name = helper.path.file_name().unwrap_or_default().to_string_lossy();
    let Some((source, variant)) =
        programs.helper_builder.sources(&helper.path).with_context(|| helper.to_string())?
    else {
        return Ok(vec![File::new(name, text::read_at_most(&helper.path, programs.spec.max_input_bytes)?)]);
    };
    let own = File::new(name, edit(variant.text.unwrap_or(source.text)));
    Ok([own].into_iter().chain(variant.files.into_iter().map(|(name, text)| File::new(name, text))).collect())
}

/// Other judges keep an output's last line end, at which testlib's `readEof` would reject it.
fn for_untrimmed_output(checker: &str) -> String {
    let end = pattern!(r"([^\w.>])(\w+(?:\.|->))readEof\(\)");
    end.replace_all(checker, "${1}(${2}skipBlanks(), ${2}readEof())").into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_exported_checker_looks_past_the_last_line_end() {
        let edited = super::for_untrimmed_output("if (a) ouf.readEof();");
        assert_eq!(edited, "if (a) (ouf.skipBlanks(), ouf.readEof());");
    }
}
