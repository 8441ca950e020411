//! Toolchains: each language for real, missing and broken ones, shims, the table and the build cache.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::support::{Desk, Judged, Ran, has, repo};

fn script(desk: &Desk, name: &str, body: &str) -> PathBuf {
    let path = desk.write(name, format!("#!/bin/sh\n{body}\n"));
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

/// Judges with the desk's `tools/bin` first on `PATH`, and a cache of its own.
fn judge_with_tools(desk: &Desk, args: &[&str]) -> Ran {
    let path = format!("{}/tools/bin:{}", desk.path().display(), std::env::var("PATH").unwrap());
    let mut command = desk.one_cell_command(&[args, &["--json"]].concat());
    command.env("PATH", path).env("WALLBREAK_CACHE", desk.path().join("cache")).output().unwrap().into()
}

/// A `gcc` that does `first`, then hands over to the real compiler.
fn wrap_gcc(desk: &Desk, first: &str) {
    script(desk, "tools/bin/gcc", &format!("{first}\nexec cc \"$@\""));
}

#[test]
#[ignore = "slow"]
fn every_language_passes_the_samples_and_its_checkup() {
    let languages = [
        ("cc", "bfs.c", "c"),
        ("g++", "bfs.cpp", "cpp"),
        ("python3", "bfs.py", "python"),
        ("pypy3", "levels_pypy.py", "pypy"),
        ("javac", "Bfs.java", "java"),
        ("kotlinc", "bfs.kt", "kotlin"),
        ("node", "bfs.js", "node"),
        ("rustc", "bfs.rs", "rust"),
        ("go", "bfs.go", "go"),
    ];
    let desk = Desk::new();
    for (_, file, language) in languages.into_iter().filter(|(tool, ..)| has(tool)) {
        let ran = desk.run(&[
            "judge",
            &repo(&format!("solutions/accepted/{file}")),
            "--only",
            "sample-*",
            "--no-audit",
            "--json",
        ]);
        assert_eq!(Judged::from(ran.exits(0)).is("AC").0["language"], language);
        desk.run(&["doctor", "--language", language]).exits(0).prints("works");
    }
}

#[test]
fn a_missing_toolchain_says_how_to_get_it_and_is_no_verdict() {
    let desk = Desk::new();
    let missing = |args: &[&str]| Ran::from(desk.command(args).env("PATH", "/nonexistent").output().unwrap());
    let ran =
        missing(&["judge", &repo("solutions/accepted/bfs.go"), "--json"]).exits(2).logs("install golang");
    assert!(Judged::from(ran).0["verdict"].is_null());
    missing(&["doctor"]).exits(0).prints("missing").prints("install golang");
    missing(&["doctor", "--language", "go"]).exits(2);
}

#[test]
fn a_toolchain_that_breaks_later_is_still_not_a_compile_error() {
    let desk = Desk::new();
    wrap_gcc(
        &desk,
        "[ \"$1\" != --version ] && [ -e \"${0%/*}/broken\" ] && echo 'cc1: not found' >&2 && exit 1",
    );
    desk.write("a.c", "int puts(const char *); int main(void) { puts(\"1\"); return 0; }");
    judge_with_tools(&desk, &["a.c"]).exits(0);
    desk.write("tools/bin/broken", "");
    // Its build is cached, so the compiler is not even asked.
    judge_with_tools(&desk, &["a.c"]).exits(0);
    desk.write("a.c", desk.read("a.c") + "\n// changed");
    judge_with_tools(&desk, &["a.c", "--language", "c"]).exits(2).logs("cc1: not found");
}

#[test]
fn static_linking_is_dropped_where_it_does_not_work() {
    let desk = Desk::new();
    wrap_gcc(&desk, "case \" $* \" in *' -static '*) echo 'cannot find -lc' >&2; exit 1;; esac");
    Judged::from(judge_with_tools(&desk, &[&repo("solutions/accepted/bfs.c")])).is("AC");
}

#[test]
fn a_new_compiler_version_or_flag_is_built_anew() {
    let desk = Desk::new();
    desk.write("n.c", "int printf(const char *, ...); int main(void) { printf(\"%d\\n\", N); return 0; }");
    let compiler = |version: u32| {
        wrap_gcc(
            &desk,
            &format!("[ \"$1\" = --version ] && exec echo 'gcc {version}.0'\nset -- -DN={version} \"$@\""),
        );
    };
    compiler(1);
    Judged::from(judge_with_tools(&desk, &["n.c"])).is("AC");
    compiler(2);
    Judged::from(judge_with_tools(&desk, &["n.c"])).is("WA");
    desk.write("wallbreak.toml", "[languages.c]\noptional_flags = [\"-UN\", \"-DN=1\"]");
    Judged::from(judge_with_tools(&desk, &["n.c"])).is("AC");
}

#[test]
fn parallel_runs_share_an_empty_cache_and_an_unusable_one_is_done_without() {
    let (desk, program) = (Desk::new(), repo("solutions/accepted/bfs.c"));
    let mut command = desk.one_cell_command(&[&program]);
    command.env("WALLBREAK_CACHE", desk.path().join("cache")).stdout(std::process::Stdio::null());
    let runs: Vec<_> = (0..6).map(|_| command.spawn().unwrap()).collect();
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert!(command.env("WALLBREAK_CACHE", "/dev/null/cache").status().unwrap().success());
}

#[test]
fn an_interpreter_behind_a_shim_is_found() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    // As pyenv's does, it starts processes and reads the user's files.
    desk.write("chosen-version", "python3");
    script(&desk, "tools/bin/python3", "PATH=${PATH#*:}\nexec \"$(cat chosen-version)\" \"$@\"");
    desk.write("one.py", "print(1)");
    desk.write("one.sh", "#!/bin/sh\npython3 -c 'print(1)'");
    judge_with_tools(&desk, &["one.py", "one.sh"]).exits(0);
}

#[test]
fn a_language_can_be_added_and_a_bonus_changed_in_a_file_saved_on_windows() {
    let desk = Desk::new();
    let table = "\u{feff}version = 1\r\n[languages.shell]\r\nextensions = [\"shell\"]\r\nrun = [\"sh\", \"{dir}/{source}\"]\r\ntime = { times = 2, plus = 3 }\r\n";
    desk.write("wallbreak.toml", table);
    desk.write("one.shell", "echo 1");
    assert_eq!(desk.judge_one_cell(&["one.shell"]).is("AC").0["limits"]["cpu_ms"], 7000);
    desk.write("wallbreak.toml", "[languages.c]\ntiem = 3");
    desk.run(&["judge", "one.shell"]).exits(2).logs("wallbreak.toml:2: unknown field `tiem`");
}

#[test]
fn the_limit_options_set_the_base_that_bonuses_apply_to() {
    let limits = |args: &[&str]| {
        let limits = &Desk::new().judge_one_cell(&[args, &["--", "echo", "1"]].concat()).0["limits"];
        (limits["cpu_ms"].as_u64().unwrap(), limits["memory_kib"].as_u64().unwrap() / 1024)
    };
    assert_eq!(limits(&[]), (2000, 192));
    assert_eq!(
        limits(&["--language", "python", "--time-limit", "1", "--memory-limit", "100MB"]),
        (5000, 232)
    );
    assert_eq!(limits(&["--language", "python", "--no-bonus", "--time-factor", "1.5"]), (3000, 192));
}

#[test]
fn a_language_with_only_a_run_command_is_judged_and_called_untried() {
    let desk = Desk::new();
    desk.write(
        "wallbreak.toml",
        "[languages.shell]\rextensions = [\"dash\"]\rrun = [\"sh\", \"{source}\"]\r",
    );
    desk.write("one.dash", "echo 1");
    desk.judge_one_cell(&["one.dash"]).is("AC");
    desk.run(&["doctor", "--language", "shell"]).exits(0).prints("untried");
}

/// The first case is always run fresh, and the rest by a worker.
#[test]
#[ignore = "slow"]
fn a_warm_reference_waits_for_its_reads_and_shows_a_threads_death() {
    let fuzz = |name: &str, text: &str| {
        let desk = Desk::new();
        desk.write(name, text);
        desk.write("sol.sh", "#!/bin/sh\nread n; echo $n");
        desk.write("gen.sh", "#!/bin/sh\necho $(($1 % 9))");
        desk.run(&[
            "fuzz",
            "sol.sh",
            "--reference",
            name,
            "--generator",
            "gen.sh",
            "--seed",
            "1",
            "--runs",
            "60",
        ])
    };
    let reads = [
        "require('fs').readFile(0, 'utf8', (_, text) => console.log(text))",
        "require('fs').promises.readFile('/dev/stdin', 'utf8').then(console.log)",
        "require('fs').createReadStream(null, { fd: 0 }).on('data', (text) => console.log(`${text}`))",
        "const text = require('fs').readFileSync(0, 'utf8'); try { setImmediate(console.log, text) } catch {}",
    ];
    for text in reads.into_iter().filter(|_| has("node")) {
        let ran = fuzz("ref.js", text).exits(0);
        assert!(!ran.stderr.contains("ref.js"), "{}", ran.stderr);
    }
    let python = "import threading\ndef main():\n n = int(input())\n print(n)\n 1 // n\nthreading.Thread(target=main).start()";
    let java = "class Main { public static void main(String[] a) { new Thread(() -> { \
                int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n); n = 1 / n; }).start(); } }";
    for (tool, name, text) in [("python3", "ref.py", python), ("javac", "Main.java", java)] {
        if has(tool) {
            fuzz(name, text).exits(2).logs("died in a thread");
        }
    }
}
