//! What a submission cannot do, tried on files and listeners that each test makes for itself.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::limits::unruly;
use crate::support::{Desk, Judged, Ran, eventually, has};

/// Whether this kernel can contain. One that cannot skips the test aloud, and fails it in CI.
fn can_contain() -> bool {
    let can = Desk::new().run(&["doctor", "--language", "c", "--sandbox", "require"]).code == Some(0);
    assert!(can || std::env::var("CI").as_deref() != Ok("true"), "this kernel has no Landlock or no seccomp");
    if !can {
        let _ = writeln!(
            std::io::stderr(),
            "skipped a containment test: this kernel has no Landlock or no seccomp"
        );
    }
    can
}

/// Checks that a C expression, true when its attempt works, is true with the sandbox off and false with
/// it on, on this kernel and as on the oldest that has Landlock.
#[track_caller]
fn assert_refused(desk: &Desk, attempt: &str) {
    let headers = "arpa/inet errno fcntl signal stdio stdlib string sys/mman sys/resource sys/socket sys/stat sys/un unistd";
    let includes: String = headers.split(' ').map(|header| format!("#include <{header}.h>\n")).collect();
    desk.write(
        "attempt.c",
        format!(
            "#define _GNU_SOURCE\n{includes}int main(void) {{ puts(({attempt}) ? \"worked\" : \"1\"); }}"
        ),
    );
    for abi in ["99", "1"] {
        let mut command = desk.one_cell_command(&["attempt.c", "--json"]);
        command.env("WALLBREAK_LANDLOCK_ABI", abi);
        assert_eq!(Judged::from(command).0["verdict"], "AC", "ABI {abi} let through {attempt}");
    }
    assert_eq!(
        desk.judge_one_cell(&["attempt.c", "--sandbox", "off"]).0["counterexample"]["actual"],
        "worked\n",
        "{attempt}"
    );
}

#[test]
#[ignore = "slow"]
fn files_outside_scratch_cannot_be_read_or_changed() {
    if !can_contain() {
        return;
    }
    let desk = Desk::new();
    let folder = desk.path().display();
    for attempt in [
        "open(@, O_RDONLY) >= 0",
        "open(@, O_WRONLY) >= 0",
        "open(@ \".new\", O_WRONLY | O_CREAT, 0600) >= 0",
        "truncate(@, 0) == 0",
        "chmod(@, 0) == 0",
        "unlink(@) == 0",
        "symlink(@, \"link\") == 0 && open(\"link\", O_RDONLY) >= 0",
    ] {
        desk.write("answer.out", "1\n");
        assert_refused(&desk, &attempt.replace('@', &format!("\"{folder}/answer.out\"")));
        let _ = std::fs::set_permissions(desk.path().join("answer.out"), PermissionsExt::from_mode(0o600));
    }
    assert_refused(&desk, "write(open(\"/dev/stdin\", O_WRONLY), \"x\", 1) == 1");
    assert_refused(&desk, "memfd_create(\"hidden\", 0) >= 0");
}

#[test]
fn a_build_cannot_read_the_users_files() {
    if !can_contain() {
        return;
    }
    let desk = Desk::new();
    let answer = desk.write("answer.out", "424242\n");
    desk.write("peek.c", format!("int main(void) {{ return\n#include \"{}\"\n; }}", answer.display()));
    let message = desk.judge_one_cell(&["peek.c"]).is("CE").0["compile_message"].to_string();
    assert!(message.contains("Permission denied") && !message.contains("424242"), "{message}");
}

#[test]
fn no_socket_can_be_opened() {
    if !can_contain() {
        return;
    }
    let desk = Desk::new();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    for (kind, address) in [("SOCK_STREAM", tcp.local_addr()), ("SOCK_DGRAM", udp.local_addr())] {
        let address = format!(
            "(struct sockaddr_in){{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}}",
            address.unwrap().port()
        );
        assert_refused(&desk, &format!("connect(socket(AF_INET, {kind}, 0), (void *)&{address}, 16) == 0"));
    }
    let path = desk.path().join("socket");
    let _listener = UnixListener::bind(&path).unwrap();
    let address = format!("(struct sockaddr_un){{AF_UNIX, \"{}\"}}", path.display());
    assert_refused(&desk, &format!("connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&{address}, 110) == 0"));
    assert_refused(&desk, "socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){0}) == 0");
}

#[test]
fn other_processes_are_out_of_reach_and_its_own_signals_work() {
    if !can_contain() {
        return;
    }
    let desk = Desk::new();
    // Signal 0 checks the right to signal, and sends nothing.
    assert_refused(&desk, "kill(getppid(), 0) == 0");
    assert_refused(&desk, "prlimit(getppid(), RLIMIT_CORE, 0, &(struct rlimit){0}) == 0");
    let mut command = desk.one_cell_command(&[&unruly("run_time_error/aborts.c"), "--json"]);
    command.env("WALLBREAK_LANDLOCK_ABI", "1");
    Judged::from(command).is("RE").notes("SIGABRT");
}

#[test]
#[ignore = "slow"]
fn a_refused_process_names_the_flag_that_allows_it() {
    if !can_contain() {
        return;
    }
    let (desk, forks) = (Desk::new(), unruly("wrong_answer/forks.c"));
    let refused = desk.judge_one_cell(&[&forks]).is("WA").notes("--allow-processes");
    assert_eq!(refused.0["sandbox"], json!(["files", "network", "processes"]));
    assert_eq!(
        desk.judge_one_cell(&[&forks, "--allow-processes"]).is("AC").0["sandbox"],
        json!(["files", "network"])
    );
    if has("python3") {
        desk.write("spawns.py", "import subprocess\nsubprocess.run(['echo', '1'])");
        desk.judge_one_cell(&["spawns.py"]).is("RE").notes("--allow-processes");
    }
}

#[test]
fn a_submission_gets_empty_scratch_and_none_of_our_environment_or_descriptors() {
    let desk = Desk::new();
    desk.write("private", "");
    desk.write("state.sh", "#!/bin/sh\n[ ! -e seen ] && [ -z \"$SECRET\" ] && [ ! -e /dev/fd/7 ] && umask 777 && mkdir seen && echo 1");
    for name in ["a", "b", "c"] {
        desk.write(&format!("cases/{name}.in"), crate::support::ONE_CELL);
    }
    let judge = desk.command(&["judge", "state.sh", "--cases", "cases", "-j", "1"]);
    desk.run_under(&["sh", "-c", "SECRET=x exec \"$@\" 7<private", "sh"], &judge)
        .exits(0)
        .prints("3 cases passed");
}

#[test]
fn a_command_keeps_the_users_files_folder_and_environment() {
    let desk = Desk::new();
    desk.write("answer", "1");
    let mut command = desk.one_cell_command(&["--json", "--", "sh", "-c", "cat \"$FILE\" | tee copy"]);
    command.env("FILE", "answer");
    Judged::from(command).is("AC");
    assert_eq!(desk.read("copy"), "1");
}

#[test]
fn children_left_behind_are_killed_even_in_sessions_of_their_own() {
    for sandbox in ["auto", "off"] {
        let desk = Desk::new();
        desk.judge_one_cell(&[&unruly("accepted/leaves_children.sh"), "--sandbox", sandbox]).is("AC");
        desk.assert_nothing_is_left();
    }
}

/// A judge whose submission, its child and an escaped grandchild are all asleep.
fn judge_in_mid_run(desk: &Desk, sandbox: &str) -> Child {
    desk.write("waits.sh", "#!/bin/sh\n(setsid sleep 55 &)\nsleep 55");
    let mut command =
        desk.one_cell_command(&["waits.sh", "--time-limit", "30", "--json", "--sandbox", sandbox]);
    let judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("both sleepers started", || {
        desk.survivors().iter().filter(|line| line.starts_with("sleep 55")).count() == 2
    });
    judge
}

#[test]
fn ctrl_c_ends_everything_and_is_no_verdict() {
    for sandbox in ["auto", "off"] {
        let desk = Desk::new();
        let judge = judge_in_mid_run(&desk, sandbox);
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        let report = Ran::from(judge.wait_with_output().unwrap()).exits(130).json();
        assert_eq!(
            (&report["error"], &report["solutions"][0]["verdict"]),
            (&json!("interrupted"), &json!(null))
        );
        desk.assert_nothing_is_left();
    }
}

#[test]
fn killing_the_judge_leaves_no_process_and_the_next_run_clears_its_scratch() {
    for sandbox in ["auto", "off"] {
        let desk = Desk::new();
        let mut judge = judge_in_mid_run(&desk, sandbox);
        judge.kill().unwrap();
        judge.wait().unwrap();
        eventually("every process ended", || desk.survivors().is_empty());
        desk.judge_one_cell(&["--", "echo", "1"]).is("AC");
        desk.assert_nothing_is_left();
    }
}

#[test]
fn without_protections_auto_warns_once_and_require_refuses() {
    let desk = Desk::new();
    let program = unruly("accepted/threads.c");
    for (variable, value, header) in
        [("WALLBREAK_BACKEND", "portable", "sandbox: off"), ("WALLBREAK_LANDLOCK_ABI", "0", "sandbox: ")]
    {
        let run = |mode| {
            Ran::from(
                desk.one_cell_command(&[&program, &program, "--sandbox", mode])
                    .env(variable, value)
                    .output()
                    .unwrap(),
            )
        };
        let warned = run("auto").exits(0).prints(header);
        assert_eq!(warned.stderr.matches("cannot sandbox: files").count(), 1, "{}", warned.stderr);
        assert!(!warned.stdout.contains("sandbox: files"));
        assert_eq!(run("require").exits(2).logs("Landlock").stdout, "");
    }
}
