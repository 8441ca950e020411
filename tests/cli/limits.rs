//! Limits on time, memory and output, on both back ends.

use crate::support::{Desk, Judged, Ran, has, repo};

pub fn unruly(path: &str) -> String {
    repo(&format!("tests/programs/unruly/{path}"))
}

/// Judges on the full back end and on the portable one, and checks both results.
fn on_both_back_ends(path: &str, args: &[&str], check: impl Fn(Judged) -> Judged) {
    for sandbox in ["auto", "off"] {
        let desk = Desk::new();
        check(desk.judge_one_cell(&[&[&*unruly(path), "--sandbox", sandbox], args].concat()));
        desk.assert_nothing_is_left();
    }
}

/// Touching fresh pages is slow on some virtual machines, and these tests are not about time.
const NO_HURRY: &[&str] = &["--time-limit", "20"];

#[test]
#[ignore = "slow"]
fn an_endless_run_is_killed_at_one_and_a_half_times_the_limit() {
    for sandbox in ["auto", "off"] {
        let desk = Desk::new();
        let args = [&*unruly("time_limit_exceeded/spins.c"), "--time-limit", "0.4", "--sandbox", sandbox];
        // A kill is never early. It is late only when the watcher had to wait for a core, so it is tried again.
        crate::support::eventually("it was killed on time", || {
            let cpu = desk.judge_one_cell(&args).is("TLE").notes("still running").figure("cpu_ms");
            assert!(cpu >= 600.0, "{cpu}");
            cpu < 800.0
        });
        desk.assert_nothing_is_left();
    }
}

#[test]
fn a_run_just_past_the_limit_is_run_again_and_shows_its_real_time() {
    let desk = Desk::new();
    // Burns as many milliseconds of CPU as its first argument on its first run, and its second later.
    // Its memory tells the two runs apart, however long the machine takes to end a process.
    desk.write(
        "burn.c",
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(int count, char **words) {
            FILE *log = fopen("runs", "a");
            long until = atol(words[ftell(log) ? 2 : 1]) * (CLOCKS_PER_SEC / 1000);
            static volatile char ballast[16 << 20];
            for (long at = 0; !ftell(log) && at < sizeof ballast; at += 4096) ballast[at] = 1;
            fputc('x', log);
            fclose(log);
            while (clock() < until) {}
            return puts("1") < 0 || count < 3;
        }"#,
    );
    assert!(
        std::process::Command::new("cc")
            .args(["burn.c", "-o", "burn"])
            .current_dir(desk.path())
            .status()
            .unwrap()
            .success()
    );
    let burn = |first, later| {
        desk.write("runs", "");
        desk.judge_one_cell(&["--time-limit", "0.6", "--", "./burn", first, later])
    };
    let slow = burn("800", "610").is("TLE").notes("finished in");
    assert!(slow.figure("cpu_ms") >= 610.0 && slow.figure("memory_kib") < 16_000.0, "{slow:?}");
    assert_eq!(desk.read("runs"), "xx");
    burn("700", "10").is("AC");
    burn("485", "485").is("AC").notes("% of the time limit");
    assert_eq!(desk.read("runs"), "x");
}

#[test]
#[ignore = "slow"]
fn sleepers_and_deadlocks_are_called_idle() {
    for program in ["sleeps.c", "deadlocks.c"] {
        let path = format!("time_limit_exceeded/{program}");
        on_both_back_ends(&path, &["--time-limit", "0.1"], |judged| judged.is("TLE").notes("idle"));
    }
}

#[test]
fn the_time_of_orphans_counts() {
    on_both_back_ends("time_limit_exceeded/child_spins.sh", &["--time-limit", "0.3"], |judged| {
        judged.is("TLE").notes("still running")
    });
}

#[test]
#[ignore = "slow"]
fn only_resident_memory_counts() {
    for program in ["touches_1_gb.c", "touches_200_mb.c", "without_main_thread.c", "hides_in_shared_map.c"] {
        on_both_back_ends(&format!("memory_limit_exceeded/{program}"), NO_HURRY, |judged| {
            assert!(judged.figure("memory_kib") < 600.0 * 1024.0, "it was not stopped early: {judged:?}");
            judged.is("MLE")
        });
    }
    for program in ["uses_150_mb.c", "reserves_400_mb.c", "deep_stack.c", "threads.c", "maps_stdin.c"] {
        on_both_back_ends(&format!("accepted/{program}"), NO_HURRY, |judged| judged.is("AC"));
    }
}

#[test]
fn a_pass_near_the_memory_limit_is_flagged_and_fails_under_strict() {
    let args =
        [&*unruly("accepted/uses_150_mb.c"), "--memory-limit", "170M", "--time-limit", "20", "--strict"];
    let judged = Desk::new().judge_one_cell(&args).is("AC").notes("% of the memory limit");
    assert_eq!(judged.0["passed"], false);
}

#[test]
#[ignore = "slow"]
fn each_runtimes_own_complaint_is_mle() {
    let programs = [
        ("g++", "bad_alloc.cpp"),
        ("python3", "memory_error.py"),
        ("javac", "HugeArray.java"),
        ("node", "fills_heap.js"),
    ];
    for (_, program) in programs.into_iter().filter(|(tool, _)| has(tool)) {
        Desk::new().judge_one_cell(&[&unruly(&format!("memory_limit_exceeded/{program}"))]).is("MLE");
    }
    if has("node") {
        let script = unruly("memory_limit_exceeded/fills_heap.js");
        Desk::new()
            .judge_one_cell(&["--", "node", "--max-old-space-size=20", &script])
            .is("MLE")
            .notes("out of memory");
    }
}

#[test]
fn static_arrays_count_only_when_touched_or_impossible() {
    let desk = Desk::new();
    let program = |size| {
        format!(
            "#include <stdio.h>\nvolatile char a[{size}];\nint main(void) {{ printf(\"%d\\n\", a[0] + 1); }}"
        )
    };
    desk.write("large.c", program("400 << 20"));
    desk.judge_one_cell(&["large.c"]).is("AC").notes("static arrays");
    desk.write("wallbreak.toml", "[languages.c]\noptional_flags = [\"-mcmodel=medium\"]");
    desk.write("impossible.c", program("1LL << 46"));
    if cfg!(target_arch = "x86_64") {
        desk.judge_one_cell(&["impossible.c"]).is("MLE").notes("refused");
    }
}

#[test]
fn the_memory_of_children_adds_up_and_shared_pages_count_once() {
    let desk = Desk::new();
    let program = |before_fork: u32, after_fork: u32| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/wait.h>\n#include <unistd.h>
            static void touch(int mb) {{ volatile char *p = malloc((mb << 20) + 1); for (int i = 0; i < mb << 20; i += 4096) p[i] = 1; }}
            int main(void) {{
                touch({before_fork});
                for (int i = 0; i < 4; i++) if (!fork()) {{ touch({after_fork}); sleep(2); _exit(0); }}
                while (wait(0) > 0) {{}}
                puts(\"1\");
            }}"
        )
    };
    desk.write("own.c", program(0, 100));
    desk.judge_one_cell(&["own.c", "--allow-processes", "--time-limit", "20"]).is("MLE");
    desk.write("shared.c", program(100, 0));
    desk.judge_one_cell(&["shared.c", "--allow-processes", "--time-limit", "20"]).is("AC");
}

/// The peak in KiB that GNU time reports for a command, and what the command printed.
fn gnu_time(desk: &Desk, command: &std::process::Command) -> (f64, Ran) {
    let ran = desk.run_under(&["time", "-f", "%M", "-o", "peak"], command);
    (desk.read("peak").lines().last().unwrap().parse().unwrap(), ran)
}

#[test]
fn the_reported_peak_agrees_with_gnu_time() {
    if !has("time") {
        return;
    }
    let desk = Desk::new();
    for program in ["reserves_400_mb.c", "uses_150_mb.c"] {
        let source = unruly(&format!("accepted/{program}"));
        assert!(
            std::process::Command::new("cc")
                .args([&source, "-o", "main"])
                .current_dir(desk.path())
                .status()
                .unwrap()
                .success()
        );
        let (theirs, _) = gnu_time(&desk, &std::process::Command::new("./main"));
        for sandbox in ["auto", "off"] {
            let ours = desk
                .judge_one_cell(&["main", "--time-limit", "20", "--sandbox", sandbox])
                .is("AC")
                .figure("memory_kib");
            assert!(
                (ours - theirs).abs() <= (theirs * 0.05).max(2048.0),
                "{program}: {ours} against {theirs}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn floods_are_ole() {
    on_both_back_ends("output_limit_exceeded/floods.c", &[], |judged| {
        judged.is("OLE").notes("8 MB to stdout")
    });
    on_both_back_ends("output_limit_exceeded/floods_stderr.c", &[], |judged| {
        judged.is("OLE").notes("to stderr")
    });
    on_both_back_ends("output_limit_exceeded/fills_scratch.c", NO_HURRY, |judged| {
        judged.is("OLE").notes("to files")
    });
    on_both_back_ends("accepted/talkative.c", &[], |judged| judged.is("AC"));
    if has("node") {
        on_both_back_ends("output_limit_exceeded/ignores_errors.js", &[], |judged| judged.is("OLE"));
    }
}

#[test]
fn a_flood_leaves_the_harness_small() {
    if !has("time") {
        return;
    }
    let desk = Desk::new();
    let (peak, ran) =
        gnu_time(&desk, &desk.one_cell_command(&["--", "head", "-c", "1000000000", "/dev/zero"]));
    ran.exits(1).prints("OLE");
    assert!(peak < 100.0 * 1024.0, "{peak} KiB");
}

#[test]
fn a_crash_names_its_signal_or_code_and_shows_stderr() {
    on_both_back_ends("run_time_error/segfaults.c", &[], |judged| judged.is("RE").notes("SIGSEGV"));
    let shown =
        |path: &str| Ran::from(Desk::new().one_cell_command(&[&unruly(path)]).output().unwrap()).exits(1);
    shown("run_time_error/exits_with_3.c").prints("RE ").prints("exit code 3").prints("the last words");
    shown("run_time_error/aborts.c").prints("SIGABRT").prints("aborts.c:5");
    shown("compile_error/undeclared.c").prints("CE ").prints("undeclared.c:2").prints("missing_name");
}

#[test]
#[ignore = "slow"]
fn crowds_of_processes_and_threads_are_stopped() {
    on_both_back_ends("run_time_error/many_children.sh", NO_HURRY, |judged| {
        judged.is("RE").notes("64 processes")
    });
    on_both_back_ends("run_time_error/many_threads.c", NO_HURRY, |judged| {
        judged.is("RE").notes("512 threads")
    });
}

#[test]
#[ignore = "slow"]
fn sanitizers_name_the_line_of_an_access_that_otherwise_passes() {
    let desk = Desk::new();
    desk.write("edge.c", "#include <stdio.h>\nstruct { int a[4], b[4]; } s;\nint main(void) {\n int n; scanf(\"%d\", &n);\n return printf(\"%d\\n\", 1 + s.a[n + 3]) < 0;\n}");
    desk.judge_one_cell(&["edge.c"]).is("AC");
    desk.judge_one_cell(&["edge.c", "--sanitize"]).is("RE").notes("at line 5, `return printf");
    if has("g++") {
        desk.write(
            "edge.cpp",
            "#include <vector>\nint main() {\n std::vector<int> v(2); v.reserve(9);\n return v[2];\n}",
        );
        desk.judge_one_cell(&["edge.cpp", "--sanitize"]).is("RE").notes("at line 4, `return v[2]");
    }
    desk.judge_one_cell(&[&repo("solutions/accepted/bfs.c"), "--sanitize"]).is("AC");
}
