//! Finds the real programs behind a language's commands, and the folders that they need.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::Languages;
use super::language::Tool;
use crate::sandbox::{Access, Bytes, Job, Limits, Runner, Sandbox, Support};

const PROBE_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(20), memory: Bytes::mib(2048), output: Bytes::mib(1) };

/// Why a tool that is installed cannot work here.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unusable(pub String);

/// A tool as installed here.
#[derive(Clone, Debug)]
struct Installed {
    name: String,
    path: PathBuf,
    version: Option<String>,
    read: Vec<PathBuf>,
    /// Changes when the tool does.
    fingerprint: String,
}

#[derive(Clone, Debug, Default)]
pub struct Toolchain(Vec<Installed>);

impl Toolchain {
    pub fn locate(sandbox: &Arc<Sandbox>, languages: &Languages, tools: &[String]) -> Result<Self> {
        tools.iter().map(|name| locate(sandbox, name, &languages.tool(name))).collect::<Result<_>>().map(Self)
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The path of a command's first word: one of the tools, or a program beside one.
    pub fn command(&self, word: &str) -> Result<PathBuf> {
        if let Some(tool) = self.0.iter().find(|tool| tool.name == word) {
            return Ok(tool.path.clone());
        }
        which(word.as_ref(), &self.search_path()).with_context(|| format!("`{word}` was not found"))
    }

    /// `PATH`, with the real tools ahead of their shims.
    pub fn search_path(&self) -> OsString {
        let own = self.0.iter().filter_map(|tool| tool.path.parent().map(Path::to_owned));
        let users = search_path();
        let folders = own.chain(std::env::split_paths(&users)).chain(["/usr/bin".into(), "/bin".into()]);
        std::env::join_paths(folders).unwrap_or(users)
    }

    /// The conda environment that the first tool is from. Its wrappers find the real tools by it.
    pub fn conda_prefix(&self) -> Option<PathBuf> {
        installation(&self.0.first()?.path).into_iter().find(|prefix| prefix.join("conda-meta").is_dir())
    }

    pub fn readable(&self) -> Vec<PathBuf> {
        self.0.iter().flat_map(|tool| tool.read.clone()).collect()
    }

    pub fn fingerprint(&self) -> String {
        self.0.iter().map(|tool| tool.fingerprint.as_str()).collect()
    }

    pub fn is_gcc(&self) -> bool {
        self.0.first().is_some_and(|tool| tool.fingerprint.contains("Free Software Foundation"))
    }

    /// Such as `Python 3.11.7` or `C++ (g++ 12.2.0)`.
    pub fn label(&self, language: &str) -> String {
        match self.0.first() {
            Some(Installed { name, version: Some(version), .. })
                if name.starts_with(&language.to_lowercase()) =>
            {
                format!("{language} {version}")
            }
            Some(Installed { path, version: Some(version), .. }) => {
                format!("{language} ({} {version})", path.file_name().unwrap_or_default().display())
            }
            _ => language.to_owned(),
        }
    }
}

/// The first of the tool's commands that is on `PATH`.
pub fn find(name: &str, tool: &Tool) -> Result<PathBuf> {
    let own_name = [name.to_owned()];
    let commands = if tool.commands.is_empty() { &own_name[..] } else { &tool.commands };
    let found = commands.iter().find_map(|command| which(command.as_ref(), &search_path()));
    found.with_context(|| format!("`{}` was not found on PATH", commands[0]))
}

fn locate(sandbox: &Arc<Sandbox>, name: &str, tool: &Tool) -> Result<Installed> {
    let mut path = find(name, tool)?;

    let is_snap = path.canonicalize().is_ok_and(|real| real.ends_with("snap"));
    if is_snap && sandbox.support() != Support::Portable {
        bail!(Unusable(format!(
            "{} is a snap, which needs privileges that the sandbox withholds. Put the real tool on PATH, from \
             /snap/NAME/current/bin, or use --sandbox off",
            path.display()
        )));
    }

    let mut read: Vec<PathBuf> = tool.read.iter().flat_map(|pattern| expand(pattern)).collect();
    if !tool.locate.is_empty() {
        let output = ask(sandbox, &path, &tool.locate)?;
        let pattern = Regex::new(tool.location.as_deref().unwrap_or("(?m)^(/.*)"))?;
        let mut places = pattern
            .captures_iter(&output)
            .filter_map(|found| Some(PathBuf::from(found.get(1)?.as_str().trim())));
        let place =
            places.next().with_context(|| format!("{} did not say where it is installed", path.display()))?;
        let real = if place.is_dir() { place.join("bin").join(name) } else { place };
        read.extend(places);
        path = if is_executable(&real) { real } else { path };
    }
    read.extend(installation(&path));

    let banner = if tool.version.is_empty() { String::new() } else { ask(sandbox, &path, &tool.version)? };
    // Packagers put their own version in brackets before the real one.
    let version = crate::text::pattern!(r"\([^)]*\)|(\d+(?:\.\d+)+)")
        .captures_iter(&banner)
        .find_map(|found| Some(found.get(1)?.as_str().to_owned()));
    let file = path.metadata()?;
    let fingerprint = format!("{} {} {} {banner}\n", path.display(), file.len(), file.mtime());
    tracing::debug!(name, ?path, ?version, "tool found");
    Ok(Installed { name: name.to_owned(), path, version, read, fingerprint })
}

/// Everything that a tool prints when run as the user would run it.
pub fn ask(
    sandbox: &Arc<Sandbox>,
    tool: &Path,
    arguments: impl IntoIterator<Item: Into<OsString>>,
) -> Result<String> {
    let command = std::iter::once(tool.into()).chain(arguments.into_iter().map(Into::into)).collect();
    let job = Job::new(command, Access::Own, Vec::new()).with_processes();
    let ran = Runner::new(sandbox, job)?.run(b"", PROBE_LIMITS, &|| false)?;
    let output = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    let start: Vec<&str> = output.lines().take(5).collect();
    ensure!(
        ran.ending.is_success(),
        "{} does not work ({}): {}",
        tool.display(),
        ran.ending,
        start.join("\n")
    );
    Ok(output)
}

/// What a program needs to read: itself and, if it lies in a `bin` folder, the folder above.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let mut read = Vec::new();
    for path in [program.to_owned()].into_iter().chain(program.canonicalize()) {
        let folder = path.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"));
        let prefix = folder.and_then(Path::parent).filter(|prefix| prefix.parent().is_some());
        read.push(prefix.unwrap_or(&path).to_owned());
    }
    read
}

pub fn search_path() -> OsString {
    std::env::var_os("PATH").unwrap_or_default()
}

/// Looks a command up as a shell does.
pub fn which(command: &OsStr, search_path: &OsStr) -> Option<PathBuf> {
    which::which_in(command, Some(search_path), std::env::current_dir().unwrap_or_default()).ok()
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
}

fn expand(pattern: &str) -> Vec<PathBuf> {
    let Some((folder, start)) = pattern.strip_suffix('*').and_then(|start| start.rsplit_once('/')) else {
        return vec![pattern.into()];
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(start))
        .map(|entry| entry.path())
        .collect()
}
