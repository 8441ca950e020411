//! Works out which paths a confined program may read.

use std::fs;
use std::path::{Path, PathBuf};

/// What any program needs in order to start. Those that do not exist are dropped.
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/nix/store",
    "/snap",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/sys/devices/system/cpu",
];

/// Only the process that is to read this can grant it, so it is passed on by name. Without it, the C
/// library cannot tell a runtime how large its stack is.
pub const OWN_MAPS: &str = "/proc/self/maps";

/// The parts of an installation prefix that hold software and not its owner's files.
const SOFTWARE: &[&str] = &["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/// The system's folders and `wanted`, less any of `secrets` that lie inside them.
pub fn readable(wanted: &[PathBuf], secrets: &[PathBuf]) -> Vec<PathBuf> {
    let mut grants = Vec::new();
    for path in SYSTEM.iter().map(Path::new).chain(wanted.iter().map(PathBuf::as_path)) {
        let resolved = if path == Path::new(OWN_MAPS) { Ok(path.into()) } else { path.canonicalize() };
        let Ok(path) = resolved else { continue };
        if path.is_dir() {
            grant_around(&path, secrets, &mut grants);
        } else {
            grants.push(path);
        }
    }
    grants.sort();
    grants.dedup();
    grants
}

/// Landlock can only grant, so a folder that holds a secret is replaced by its other entries.
fn grant_around(path: &Path, secrets: &[PathBuf], grants: &mut Vec<PathBuf>) {
    if !secrets.iter().any(|secret| secret.starts_with(path)) {
        return grants.push(path.to_owned());
    }
    let is_secret = secrets.iter().any(|secret| secret == path);
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        // A rule on a link would grant its target, wherever that is.
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        if !is_link && (!is_secret || SOFTWARE.iter().any(|name| entry.file_name() == *name)) {
            grant_around(&entry.path(), secrets, grants);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_inside_a_granted_folder_is_left_out() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        for folder in ["lib", "src/app/answers", "src/app/bin", "src/other"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        std::os::unix::fs::symlink(root.join("src/app"), root.join("shortcut")).unwrap();
        let mut grants = readable(std::slice::from_ref(&root), &[root.join("src/app")]);
        grants.retain(|path| path.starts_with(&root));
        assert_eq!(grants, ["lib", "src/app/bin", "src/other"].map(|name| root.join(name)));
    }
}
