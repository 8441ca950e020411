//! A scratch folder with a native solution in it, and the means to time commands there.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

/// Rivals take turns this often, so that a noisy moment falls on all alike.
const ROUNDS: usize = 5;

pub struct Lab(TempDir);

pub fn repo(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

impl Lab {
    /// Holds `./right`, the catalogue's C solution, linked statically.
    pub fn new() -> Self {
        let lab = Self(TempDir::new().expect("a temporary folder"));
        lab.compile(&repo("solutions/accepted/bfs.c"), "right");
        lab
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        path.parent().into_iter().try_for_each(std::fs::create_dir_all).expect("a writable folder");
        std::fs::write(path, text).expect("a writable folder");
    }

    pub fn compile(&self, source: &str, name: &str) {
        seconds(self.command("gcc").args(["-O2", "-static", source, "-o", name]));
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // Cargo's library path would slow every dynamic program that starts from here.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }

    /// The interpreter itself, since a shim such as pyenv's would slow only our rivals.
    pub fn python(&self) -> PathBuf {
        static PYTHON: OnceLock<PathBuf> = OnceLock::new();
        let locate = || {
            let mut command = self.command("python3");
            let found =
                command.args(["-c", "import sys; print(sys.executable)"]).stdout(Stdio::piped()).output();
            String::from_utf8_lossy(&found.expect("python3 starts").stdout).trim().into()
        };
        PYTHON.get_or_init(locate).clone()
    }

    /// `wallbreak` with these words.
    pub fn wallbreak(&self, words: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_wallbreak"));
        command.args(words.split(' '));
        command
    }

    /// Writes a recipe of `count` random maps with this side.
    pub fn recipe(&self, count: usize, side: usize) -> String {
        let name = format!("random-{count}-{side}.toml");
        let sizes = format!("rows = {side}\ncols = {side}\ncount = {count}");
        self.write(
            &name,
            &format!("version = 1\n[[recipe]]\nname = \"r\"\nfamily = \"random\"\ndensity = 0.3\n{sizes}\n"),
        );
        name
    }
}

/// How long a command takes. It must succeed.
pub fn seconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
    started.elapsed().as_secs_f64()
}

/// The first solution of a command's JSON report.
pub fn report(command: &mut Command) -> Value {
    let output = command.arg("--json").stdout(Stdio::piped()).output().expect("wallbreak starts");
    serde_json::from_slice::<Value>(&output.stdout).expect("a JSON report")["solutions"][0].take()
}

/// Takes the measures in turn, round after round, and returns the median of each.
pub fn side_by_side<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| measures.map(|measure| measure())).collect();
    std::array::from_fn(|index| {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    })
}

/// Prints a result beside its target.
pub fn show(what: &str, figures: &str, target: &str, is_met: bool) {
    println!("  {what:<44} {figures:<44} {target:<14} {}", if is_met { "met" } else { "MISSED" });
}
