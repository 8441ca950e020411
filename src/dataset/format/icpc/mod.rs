//! What both versions of the ICPC problem package share.

pub(super) mod statement;
mod submissions;
pub(super) mod wrapper;

use super::{CasePaths, Dataset, File, Holds, quoted};
use crate::dataset::groups;
use crate::judge::case::Group;
pub use submissions::{PackageLanguage, Submissions};

pub fn case_paths(dataset: &Dataset, index: usize) -> CasePaths {
    let case = &dataset.cases[index];
    let group = scored_groups(dataset).into_iter().find(|(_, group)| Some(group) == case.group.as_ref());
    let folder = match group {
        _ if case.is_sample => "data/sample".into(),
        Some((folder, _)) => folder,
        None => "data/secret".into(),
    };
    CasePaths::new(&format!("{folder}/{}", dataset.ordered_name(index).replace('/', "-")), "ans")
}

/// Each group that has a secret case, with its folder. None unless the package is scored.
pub fn scored_groups(dataset: &Dataset) -> Vec<(String, Group)> {
    let all = if dataset.is_scored { groups::gather(&dataset.cases) } else { Vec::new() };
    let secret =
        all.into_iter().filter(|(_, members)| members.iter().any(|&index| !dataset.cases[index].is_sample));
    (1..)
        .zip(secret)
        .map(|(number, (group, _))| (format!("data/secret/{number:02}-{}", group.name), group))
        .collect()
}

/// The text of problem.yaml. It ends inside `limits`, so that a version can add its own.
pub fn settings(dataset: &Dataset) -> String {
    let kind = if dataset.is_scored { "type: scoring\n" } else { "" };
    let license = dataset.package.license.map_or("", |_| {
        "# The permission is the MIT licence in the file LICENSE.\nlicense: permission\nrights_owner: The wallbreak authors\n"
    });
    let (name, uuid) = (quoted(&dataset.package.title), uuid(&dataset.identity));
    format!("{kind}name: {name}\nuuid: {uuid}\n{license}limits:\n  memory: {}\n", dataset.memory_limit_mib)
}

pub fn common_files(dataset: &Dataset) -> Vec<File> {
    let package = &dataset.package;
    let mut files = within("input_validators", &package.input_validator);
    files.extend(within("input_validators/testlib", &wrapper::validator(&package.testlib_validator)));
    files.extend(package.license.map(|text| File::new("LICENSE", text)));
    files
}

pub fn holds(dataset: &Dataset) -> Holds {
    Holds {
        limits: true,
        groups: dataset.is_scored,
        tolerance: true,
        checker: !wrapper::checker(&dataset.package.testlib_checker).is_empty(),
        validator: !wrapper::validator(&dataset.package.testlib_validator).is_empty(),
    }
}

pub fn within(folder: &str, files: &[File]) -> Vec<File> {
    files.iter().map(|file| File::new(format!("{folder}/{}", file.path), &*file.bytes)).collect()
}

/// A version 8 UUID, the kind made from a hash, so that the same cases give the same package.
fn uuid(hash: &str) -> String {
    format!("{}-{}-8{}-8{}-{}", &hash[..8], &hash[8..12], &hash[12..15], &hash[15..18], &hash[18..30])
}
