//! What both versions of the ICPC problem package share.

mod submissions;

use super::{CasePaths, Dataset, File};
pub use submissions::{PackageLanguage, Submissions};

pub fn case_paths(dataset: &Dataset, index: usize) -> CasePaths {
    let group = if dataset.cases[index].is_sample { "sample" } else { "secret" };
    CasePaths::new(&format!("data/{group}/{}", dataset.ordered_name(index)), "ans")
}

/// The text of problem.yaml. It ends inside `limits`, so that a version can add its own.
pub fn settings(dataset: &Dataset) -> String {
    include_str!("problem.yaml")
        .replace("{name}", &dataset.package.title)
        .replace("{uuid}", &uuid(&dataset.identity))
        .replace("{memory}", &dataset.memory_limit_mib.to_string())
}

pub fn common_files(dataset: &Dataset, statement_folder: &str) -> Vec<File> {
    let package = &dataset.package;
    let mut files = vec![File::new(format!("{statement_folder}/problem.en.tex"), &*package.statement)];
    files.extend(within("input_validators", &package.input_validator));
    files.extend(package.license.map(|text| File::new("LICENSE", text)));
    files.extend(dataset.submissions.files(dataset.memory_limit_mib));
    files
}

pub fn within(folder: &str, files: &[File]) -> Vec<File> {
    files.iter().map(|file| File::new(format!("{folder}/{}", file.path), &*file.bytes)).collect()
}

/// A version 8 UUID, the kind made from a hash, so that the same cases give the same package.
fn uuid(hash: &str) -> String {
    format!("{}-{}-8{}-8{}-{}", &hash[..8], &hash[8..12], &hash[12..15], &hash[15..18], &hash[18..30])
}
