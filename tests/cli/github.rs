//! What GitHub Actions is told, and the action's script.

use std::process::Command;

use crate::repository::{SAMPLES_ONLY, git};
use crate::support::{Desk, Ran, has, repo, right_c};

fn on_github(desk: &Desk, mut command: Command) -> Ran {
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", desk.path());
    command.env("GITHUB_STEP_SUMMARY", desk.path().join(".summary")).output().unwrap().into()
}

/// The lines that the runner would obey.
fn commands(ran: &Ran) -> Vec<&str> {
    let lines = ran.stdout.split(['\n', '\r']).chain(ran.stderr.split(['\n', '\r']));
    lines.filter(|line| line.trim_start().starts_with("::") || line.contains("##[")).collect()
}

#[test]
fn failures_are_annotated_with_their_files_and_lines() {
    let desk = Desk::new();
    desk.write("src/a,b.c", "int main() {\n  char *p = 1;\n  return x;\n}");
    desk.write("src/right.sh", "#!/bin/sh\necho 1");
    desk.write(".summary", "earlier\n");
    let ran = on_github(&desk, desk.one_cell_command(&["./src", "--json", "--junit", "j.xml"])).exits(1);
    assert_eq!(ran.json()["solutions"][0]["verdict"], "CE");
    let [annotation] = commands(&ran)[..] else { panic!("{ran:?}") };
    assert!(annotation.starts_with("::error file=src/a%2Cb.c,line=3,title=CE::"), "{annotation}");
    assert!(
        desk.read(".summary").starts_with("earlier\n\n<h3>wallbreak: 1 of 2 solutions passed</h3><table>")
    );
    assert!(desk.read("j.xml").contains(r#"file="src/a,b.c" line="3""#));
}

#[test]
fn a_further_fault_is_told_with_the_first() {
    let desk = Desk::new();
    desk.write(
        "a.c",
        right_c("if (n * m == 1) answer = -1; else if (n > m && m > 1 && answer > 0) answer += 2;"),
    );
    let ran =
        on_github(&desk, desk.command(&["judge", "a.c", "--only", "*cell*", "--junit", "j.xml"])).exits(1);
    for text in [commands(&ran)[0], &desk.read("j.xml"), &desk.read(".summary")] {
        assert!(text.contains("Another failure: WA") && text.contains("only when N "), "{text}");
    }
}

#[test]
fn no_more_are_annotated_than_github_keeps_and_a_line_comes_first() {
    let desk = Desk::new();
    for number in 0..11 {
        desk.write(&format!("src/{number}.sh"), "#!/bin/sh\necho 7");
    }
    desk.write("src/z.c", "int main() {\n  return x;\n}");
    let ran = on_github(&desk, desk.one_cell_command(&["src"])).exits(1);
    let errors = Vec::from_iter(commands(&ran).into_iter().filter(|line| line.starts_with("::error ")));
    assert_eq!(errors.len(), 10, "{errors:#?}");
    assert!(errors[0].contains("file=src/z.c,line=2") && errors[9].contains("3 more errors"), "{errors:#?}");
}

#[test]
fn no_output_or_name_acts_as_a_command() {
    let desk = Desk::new();
    let noise = r"printf '::add-mask::a\n  ::notice::b\r::notice::c ##[error]d %%0A</pre>\n\n[x](y)'";
    let name = "::warning::##[group]\n::debug::.sh";
    desk.write(name, format!("#!/bin/sh\n{noise}; {noise} >&2; exit 1"));
    desk.write("b.sh", format!("#!/bin/sh\n{noise}"));
    for format in [&["--csv", "/dev/stdout"][..], &["--json"]] {
        let ran = on_github(&desk, desk.one_cell_command(&[&[name, "b.sh"], format].concat())).exits(1);
        let found = commands(&ran);
        assert!(
            found.len() == 2
                && found.iter().all(|line| line.starts_with("::error file=") && !line.contains("##[")),
            "{found:#?}"
        );
        assert!(format[0] != "--json" || ran.json()["solutions"][0]["path"] == name);
    }
    let summary = desk.read(".summary");
    assert!(summary.lines().all(|line| line.is_empty() || line.starts_with("<h3>")), "{summary}");
    assert_eq!(summary.matches("</pre>").count(), summary.matches("<pre>").count());
}

fn step(desk: &Desk, runner: &Desk, name: &str, inputs: &[(&str, &str)]) -> Ran {
    let mut script = Command::new("bash");
    script.args([&repo("action/run.sh"), name]).current_dir(desk.path());
    script.envs(desk.command(&[]).get_envs().filter_map(|(name, value)| Some((name, value?))));
    for (variable, path) in [
        ("RUNNER_TEMP", ""),
        ("GITHUB_ACTION_PATH", "action"),
        ("GITHUB_OUTPUT", "out"),
        ("GITHUB_PATH", "path"),
    ] {
        script.env(variable, runner.path().join(path));
    }
    script.envs([
        ("RUNNER_OS", "Linux"),
        ("RUNNER_ARCH", "X64"),
        ("GITHUB_RUN_ID", "7"),
        ("INPUT_SOLUTIONS", "."),
    ]);
    script.envs([
        ("INPUT_PROBLEM", "auto"),
        ("INPUT_CHANGED", ""),
        ("INPUT_FUZZ", ""),
        ("INPUT_ARGUMENTS", ""),
    ]);
    script.envs(inputs.iter().copied());
    on_github(desk, script)
}

#[test]
fn the_actions_cache_key_follows_its_files() {
    if !has("shasum") {
        return;
    }
    let (desk, runner) = (Desk::new(), Desk::new());
    for source in ["first", "first", "second"] {
        runner.write("action/src/a b.rs", source);
        step(&desk, &runner, "key", &[]).exits(0);
    }
    let output = runner.read("out");
    let keys: Vec<&str> = output.lines().collect();
    assert!(keys[0].starts_with("key=wallbreak-") && keys[0] == keys[1] && keys[1] != keys[2], "{keys:?}");
}

#[test]
fn the_action_checks_what_changed_or_else_everything() {
    if !has("git") {
        return;
    }
    let (desk, runner) = (Desk::new(), Desk::new());
    std::fs::create_dir_all(runner.path().join("wallbreak/bin")).unwrap();
    std::os::unix::fs::symlink(
        env!("CARGO_BIN_EXE_wallbreak"),
        runner.path().join("wallbreak/bin/wallbreak"),
    )
    .unwrap();
    desk.write("old/2206.sh", SAMPLES_ONLY);
    desk.write("update.sh", "#!/bin/sh\nexit 1");
    ["init -b main", "add .", "commit -m first"].iter().for_each(|command| git(&desk, command));
    let check = |changed: &str| {
        step(
            &desk,
            &runner,
            "check",
            &[("INPUT_CHANGED", changed), ("INPUT_FUZZ", "1s"), ("INPUT_ARGUMENTS", "--no-shrink\n-j\n1\n")],
        )
    };
    check("main").exits(0).logs("No solution has changed");
    check(&"0".repeat(40))
        .exits(1)
        .prints("every solution is checked")
        .logs("::error file=old/2206.sh,line=1,title=WA on ");
    assert!(desk.read("wallbreak-reports/judge.xml").contains("<failure"));
}
