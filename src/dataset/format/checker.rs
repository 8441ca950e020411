//! The checker that makes another judge accept what the problem accepts.

use super::File;
use crate::interface::Package;
use crate::judge::{Compare, Spacing};

const COMPARISON: &str = "compare.cpp";

/// The problem's own, or else one that compares as it does. Empty where any judge's default will do.
pub fn sources(package: &Package) -> Vec<File> {
    match package.compare {
        Some(compare) if !package.has_checker() => vec![comparison(compare)],
        _ => package.testlib_checker.clone(),
    }
}

/// Whether it words its verdict as testlib does.
pub fn speaks_as_testlib(sources: &[File]) -> bool {
    super::is_native(sources) && String::from_utf8_lossy(&sources[0].bytes).contains("testlib")
}

fn comparison(compare: Compare) -> File {
    let spacing = if compare.tolerance.is_some() { Spacing::Tokens } else { compare.spacing };
    let source = include_str!("compare.cpp")
        .replace("SPACING", &format!("{spacing:?}"))
        .replace("IGNORES_CASE", &compare.ignores_case.to_string())
        .replace("TOLERANCE", &format!("{:e}", compare.tolerance.map_or(-1.0, |tolerance| tolerance.0)));
    File::new(COMPARISON, source)
}
