//! What a report says of the way in which a program was run.

use super::Entry;
use crate::program::Built;
use crate::sandbox::{Access, Limits, Protection, Support};

#[derive(Clone)]
pub struct Environment {
    /// The id and the title of the problem that it was judged on, where there is one.
    pub problem: Option<(String, Option<String>)>,
    /// The id in the language table.
    pub language: Option<String>,
    /// Such as `C++ (g++ 12.2.0)`.
    pub label: String,
    pub limits: Limits,
    /// The limits before any bonus or factor.
    pub base_limits: Limits,
    pub protections: Vec<Protection>,
    pub is_sanitized: bool,
}

impl Environment {
    pub(super) fn new(built: &Built, entry: &Entry, support: Support) -> Self {
        let (options, spec) = (&entry.build, entry.problem.spec());
        let problem = spec.id.clone().map(|id| (id, spec.title.clone()));
        let base_limits = options.allowance.base;
        match built {
            Built::Ready(program) => Self {
                problem,
                language: program.language.as_ref().map(|language| language.id.clone()),
                label: program.label.clone(),
                limits: program.limits,
                base_limits,
                protections: support
                    .around(!matches!(program.job.access, Access::Own), program.job.may_start_processes),
                is_sanitized: program.job.sanitized,
            },
            Built::Refused { language, label, .. } => Self {
                problem,
                language: Some(language.id.clone()),
                label: label.clone(),
                limits: options.allowance.limits(Some(language), false),
                base_limits,
                protections: support.around(true, options.allow_processes),
                is_sanitized: false,
            },
        }
    }
}
