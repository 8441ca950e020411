//! Source files as people really have them.

use encoding_rs::EUC_KR;

use crate::support::{Desk, has};

const PRINTS_ONE: &str = "#include <stdio.h>\n// 벽 부수기\nint main(void) { puts(\"1\"); return 0; }\n";

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// Judges `text` in each encoding, with CRLF, and checks that the file is left as it was.
fn assert_accepted_however_saved(name: &str, text: &str) {
    let text = text.replace('\n', "\r\n");
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16(&text), EUC_KR.encode(&text).0.into_owned()] {
        let desk = Desk::new();
        let path = desk.write(name, &bytes);
        desk.judge_one_cell(&[name]).is("AC");
        assert_eq!(std::fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn any_encoding_and_any_file_name_will_do() {
    assert_accepted_however_saved("[2206] 벽\u{2005}부수고 이동하기 (1).C", PRINTS_ONE);
    assert_accepted_however_saved("$(x);'y.sh", "#!/bin/sh\n# 벽\necho 1\n");
    if has("python3") {
        assert_accepted_however_saved(
            "queue.PY",
            "# -*- coding: cp949 -*-\nimport queue\nqueue.Queue()\nprint(len('벽'))\n",
        );
    }
    if has("javac") {
        let text = "public class Main { public static void main(String[] a) { System.out.println(\"벽\".length()); } }\n";
        assert_accepted_however_saved("풀이.JAVA", text);
    }
}

#[test]
fn java_packages_and_class_names_are_judged_with_a_note() {
    if !has("javac") {
        return;
    }
    let desk = Desk::new();
    let body = "{ public static void main(String[] a) throws Exception {
        System.out.println((char) java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"/dev/stdin\"))[0]); } }";
    desk.write(
        "Other.java",
        format!("package 백준.bfs;\nclass Node {{}}\npublic class 벽부수고_2206 {body}"),
    );
    desk.judge_one_cell(&["Other.java"]).is("AC").notes("package 백준.bfs").notes("벽부수고_2206");
    desk.write("Reserved.java", format!("package java.bfs;\npublic class Main {body}"));
    desk.judge_one_cell(&["Reserved.java"]).is("AC").notes("package java.bfs;");
    desk.write("Plain.java", format!("public class Main {body}"));
    assert_eq!(desk.judge_one_cell(&["Plain.java"]).is("AC").0["notes"], serde_json::json!([]));
}

#[test]
fn cpp_builds_under_any_extension_and_standard() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("named.c", "#include <cstdio>\nint main() { std::puts(\"1\"); }");
    assert_eq!(desk.judge_one_cell(&["named.c"]).is("AC").notes("judged as C++").0["language"], "cpp");
    desk.write("old.cc", "#include <cstdio>\n#include <vector>\nusing namespace std;\nint data = 1;\nint main() { printf(\"%d\", data); }");
    desk.judge_one_cell(&["old.cc"]).is("AC");
    desk.write(
        "new.cxx",
        "#include <cstdio>\nconsteval int one() { return 1; }\nint main() { printf(\"%d\", one()); }",
    );
    desk.judge_one_cell(&["new.cxx"]).is("AC");
    desk.write(
        "leaning.cpp",
        "#include <cstdio>\nint main() { printf(\"%d\", std::get<0>(std::tuple<int>(1))); }",
    );
    desk.judge_one_cell(&["leaning.cpp"]).is("AC").notes("-include functional");
}

#[test]
fn node_reads_stdin_in_each_usual_way() {
    if !has("node") {
        return;
    }
    let desk = Desk::new();
    for (name, text) in [
        ("a.js", "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0])"),
        ("b.js", "console.log(require('fs').readFileSync('./dev/stdin', 'utf8')[0])"),
        (
            "c.js",
            "require('readline').createInterface({input: process.stdin}).on('line', l => { console.log(l[0]); process.exit() })",
        ),
        ("d.mjs", "import fs from 'fs'; console.log(fs.readFileSync(0, 'utf8')[0])"),
        ("e.js", "const down = n => n ? down(n - 1) * 1 : 1; console.log(down(400000))"),
    ] {
        desk.write(name, text);
        desk.judge_one_cell(&[name]).is("AC");
    }
}

#[test]
fn deep_recursion_has_room_in_python_and_java() {
    let desk = Desk::new();
    if has("python3") {
        let text =
            "import resource, sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(512 << 20)
resource.setrlimit(resource.RLIMIT_STACK, (resource.getrlimit(resource.RLIMIT_STACK)[1],) * 2)
def down(n): return down(n - 1) if n else 1\nthreading.Thread(target=lambda: print(down(200000))).start()";
        desk.write("deep.py", text);
        desk.judge_one_cell(&["deep.py"]).is("AC");
    }
    if has("javac") {
        let text = "class Main { static int down(int n) { return n == 0 ? 1 : down(n - 1); }
            public static void main(String[] a) { System.out.println(down(1000000)); } }";
        desk.write("Main.java", text);
        desk.judge_one_cell(&["Main.java"]).is("AC");
    }
}

#[test]
#[ignore = "slow"]
fn reading_a_local_file_keeps_its_verdict_and_is_named() {
    let desk = Desk::new();
    desk.write("input.txt", crate::support::ONE_CELL);
    let reads = |open: &str, answer: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n = 0;\n{open}\nscanf(\"%d\", &n); printf(\"%d\\n\", {answer}); return 0; }}"
        )
    };
    let freopen = "freopen(\"input.txt\", \"r\", stdin);";
    desk.write("local.c", reads(freopen, "n"));
    desk.judge_one_cell(&["local.c"]).is("WA").notes("local file `input.txt`");
    desk.write("writes.c", reads("freopen(\"output.txt\", \"w\", stdout);", "n"));
    desk.judge_one_cell(&["writes.c"]).is("WA").notes("`output.txt`");
    for innocent in [
        format!("#ifndef ONLINE_JUDGE\n{freopen}\n#endif"),
        format!("if (fopen(\"input.txt\", \"r\")) {freopen}"),
    ] {
        desk.write("guarded.c", reads(&innocent, "n + 1"));
        assert!(
            !desk.judge_one_cell(&["guarded.c"]).is("WA").0["notes"].to_string().contains("input.txt"),
            "{innocent}"
        );
    }
    if has("python3") {
        desk.write("local.py", "import sys\nsys.stdin = open('input.txt')\nprint(input()[0])");
        desk.judge_one_cell(&["local.py"]).is("RE").notes("local file `input.txt`");
    }
    if has("javac") {
        let text = "class Main { public static void main(String[] a) throws Exception {
            System.setIn(new java.io.FileInputStream(\"res/input.txt\")); } }";
        desk.write("Main.java", text);
        desk.judge_one_cell(&["Main.java"]).is("RE").notes("local file `res/input.txt`");
    }
}

#[test]
fn what_is_no_program_is_an_error_that_says_why() {
    let desk = Desk::new();
    desk.write("notes.doc", "hello");
    desk.write("a.exe", "MZ\0\0");
    desk.write("broken", "\x7fELF and nothing more");
    desk.write("huge.c", vec![b' '; 5 << 20]);
    desk.write("odd.xyz", "#!/nowhere/interpreter\n");
    assert!(std::process::Command::new("mkfifo").arg(desk.path().join("pipe.c")).status().unwrap().success());
    for (name, cause) in [
        ("absent.c", "No such file"),
        ("notes.doc", "--language"),
        ("a.exe", "Windows"),
        ("broken", "cannot start"),
        ("huge.c", "larger than 4 MiB"),
        ("odd.xyz", "/nowhere/interpreter"),
        ("pipe.c", "not a regular file"),
    ] {
        desk.run(&["judge", name]).exits(2).logs(cause);
    }
    desk.run(&["judge", "--", "no-such-command"]).exits(2).logs("no-such-command");
}
