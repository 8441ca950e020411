//! Runs a built program inside one of ours, in the same runtime: a warm worker, or a sampler.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Builder, Built, LanguageFamily, Program, Source, Variant};
use crate::sandbox::Access;

/// Sources that take a script's path; or on the JVM a folder or a jar, and a class.
pub struct Wrappers {
    pub python: &'static str,
    pub node: &'static str,
    pub java: &'static str,
}

impl Builder {
    /// None for other languages. Kotlin needs no Java compiler, so there may be none for it either.
    pub(super) fn build_wrapper(&self, program: &Program, wrappers: Wrappers) -> Option<Program> {
        let (source, folder) = (program.source.as_ref()?, program.folder.as_ref()?.path());
        let script = vec![folder.join(&source.file_name).into()];
        let on_jvm = |classes: PathBuf| vec![classes.into(), source.main_class.clone().into()];
        let (language, text, arguments): (_, _, Vec<OsString>) = match source.language.family {
            LanguageFamily::Python => (&source.language, wrappers.python, script),
            LanguageFamily::Node => (&source.language, wrappers.node, script),
            LanguageFamily::Java => (&source.language, wrappers.java, on_jvm(folder.into())),
            LanguageFamily::Kotlin => {
                (self.languages.by_name("java").ok()?, wrappers.java, on_jvm(folder.join("main.jar")))
            }
            _ => return None,
        };
        let wrapper = Source::new(language.clone(), "wrapper", text);
        let built = self.build_variant(&wrapper, &Variant::default(), &program.options);
        let Some(mut wrapper) = built.ok().and_then(Built::ready) else {
            tracing::debug!("a wrapper does not build");
            return None;
        };
        wrapper.job.command.extend(arguments);
        let is_ours = |(name, _): &&(OsString, OsString)| name.as_encoded_bytes().starts_with(b"WALLBREAK_");
        wrapper.job.env.extend(program.job.env.iter().filter(is_ours).cloned());
        if let Access::Submission { read } = &mut wrapper.job.access {
            read.push(folder.to_owned());
        }
        Some(wrapper)
    }
}
