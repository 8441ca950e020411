//! The files that `judge` writes for others to read: HTML, JUnit and CSV. How the page behaves in a
//! browser is for .ci/check-report.

use std::process::Command;

use crate::support::{Desk, has, repo, right_c};

const HOSTILE_NAME: &str = "=벽 <b a=\"1\">&\x1b[31m.py";
const HOSTILE_PROGRAM: &str = r"
import sys
sys.stdout.buffer.write(b'</pre><script>alert(1)</script>]]> \x00\x1b[2J \xff \xef\xbf\xbe\n')
";

/// Reads the JUnit file with a real XML parser: one line per test that did not simply pass.
const READ_JUNIT: &str = "
import xml.etree.ElementTree as xml
root = xml.parse('report.xml').getroot()
print('failures', root.get('failures'), 'errors', root.get('errors'))
for test in root.iter('testcase'):
    for result in test:
        print(test.get('name'), result.tag, result.get('type'))
";

fn desk_with_cases() -> Desk {
    let desk = Desk::new();
    for (name, input, answer) in [("a", "2 4\n0111\n0010\n", "5\n"), ("b", "1 1\n0\n", "1\n")] {
        desk.write(&format!("cases/{name}.in"), input);
        desk.write(&format!("cases/{name}.out"), answer);
    }
    desk
}

fn judge(desk: &Desk, arguments: &[&str], code: i32) {
    let reports =
        ["--cases", "cases", "--html", "report.html", "--junit", "report.xml", "--csv", "report.csv"];
    desk.run(&[&["judge"], arguments, &reports].concat()).exits(code);
}

fn junit(desk: &Desk) -> Vec<String> {
    let read = Command::new("python3").args(["-c", READ_JUNIT]).current_dir(desk.path()).output().unwrap();
    assert!(read.status.success(), "{}", String::from_utf8_lossy(&read.stderr));
    String::from_utf8(read.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn names_and_output_stay_text_in_every_format() {
    if !has("python3") {
        return;
    }
    let desk = desk_with_cases();
    desk.write(HOSTILE_NAME, HOSTILE_PROGRAM);
    judge(&desk, &[HOSTILE_NAME, "--no-audit"], 1);

    let page = desk.read("report.html");
    assert!(page.contains("=벽 &lt;b a=&quot;1&quot;&gt;&amp;\\u{1b}[31m.py"));
    assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script>alert"));
    assert_eq!(junit(&desk), ["failures 1 errors 0", "a failure WA", "remaining cases skipped None"]);
    let sheet = desk.read("report.csv");
    let row = sheet.lines().nth(1).unwrap();
    assert!(row.starts_with("\"'=벽 <b a=\"\"1\"\">&\\u{1b}[31m.py\",python,WA,false,0,2,a,"), "{row}");
    for file in [page, sheet, desk.read("report.xml")] {
        assert!(!file.contains(['\0', '\x1b', '\u{fffe}']));
    }
}

#[test]
fn a_file_that_cannot_be_judged_is_an_error_and_one_that_does_not_compile_a_failure() {
    if !has("python3") {
        return;
    }
    let desk = desk_with_cases();
    desk.write("broken.py", "def (\n");
    desk.write("huge.py", "#".repeat(5 << 20));
    judge(&desk, &["broken.py", "huge.py"], 2);
    let results = junit(&desk);
    assert_eq!(results[0], "failures 1 errors 1");
    assert!(results.contains(&"build failure CE".into()) && results.contains(&"judging error None".into()));
}

#[test]
fn a_finding_is_shown_everywhere_and_fails_only_when_strict() {
    if !has("python3") {
        return;
    }
    let (desk, program) = (desk_with_cases(), repo("solutions/accepted/requeue_walls.py"));
    judge(&desk, &[&program], 0);
    assert_eq!(junit(&desk), ["failures 0 errors 0", "audit system-out None"]);
    assert!(desk.read("report.html").contains("queue.append((near, 1, length + 1))"));
    assert!(desk.read("report.csv").contains("wall-step at line "));

    judge(&desk, &[&program, "--strict"], 1);
    assert_eq!(junit(&desk), ["failures 1 errors 0", "audit failure duplicate-enqueue"]);
}

#[test]
fn a_fuzzed_failure_is_drawn_and_reported() {
    if !has("python3") {
        return;
    }
    let (desk, program) = (Desk::new(), repo("solutions/wrong_answer/shared_visited.rs"));
    desk.run(&["fuzz", &program, "--seed", "1", "--html", "report.html", "--junit", "report.xml"]).exits(1);
    assert_eq!(junit(&desk), ["failures 1 errors 0", "fuzz failure WA"]);
    let page = desk.read("report.html");
    assert!(page.contains("<polyline class=\"route\"") && page.contains("Behaves like"));
}

#[test]
fn a_failure_in_the_sweep_is_on_the_page() {
    let desk = Desk::new();
    let is = |row: usize, cells: &str| format!("!__builtin_strcmp(map[{row}], \"{cells}\")");
    let slip = format!("if (n == 3 && {} && {} && {}) answer++;", is(0, "001"), is(1, "101"), is(2, "010"));
    desk.write("a.c", right_c(&slip));
    desk.run(&["judge", "a.c", "--no-shrink", "--html", "report.html"]).exits(1);
    let page = desk.read("report.html");
    assert!(page.contains("WA on sweep, after passing ") && page.contains(r#"title="sweep: WA"#));
}

#[test]
#[ignore = "slow"]
fn a_sanitizers_finding_is_reported_as_its_own() {
    let desk = Desk::new();
    desk.write("a.c", right_c("volatile int past = length[n * m * 2];"));
    let reports = ["--html", "report.html", "--junit", "report.xml", "--csv", "report.csv"];
    desk.run(&[&["judge", "a.c", "--strict"], &reports[..]].concat()).exits(1);
    assert!(desk.read("report.csv").contains("Line 17 has undefined behaviour."));
    assert!(desk.read("report.html").contains("Sanitizer: line 17 has undefined behaviour"));
    let report = desk.read("report.xml");
    assert!(report.contains(r#"type="undefined-behaviour""#) && report.contains(r#"line="17""#), "{report}");
}

#[test]
fn a_pass_with_unchecked_outputs_is_no_plain_pass_in_any_report() {
    let desk = Desk::new();
    desk.write("cases/a.in", "5\n");
    desk.write("cases/a.out", "5\n");
    desk.write("cases/b.in", "6\n");
    let judge = |more: &[&str]| {
        let reports = ["judge", "--cases", "cases", "--html", "a.html", "--junit", "a.xml", "--csv", "a.csv"];
        desk.run(&[&reports, more, &["--", "cat"]].concat()).exits(0)
    };
    judge(&[]).prints("AC*").prints("not checked on 1 of 2 inputs");
    for file in ["a.html", "a.xml", "a.csv"] {
        assert!(desk.read(file).contains("not checked on 1 of 2 inputs"), "{file}");
    }
    let solution = judge(&["--json"]).json()["solutions"][0].take();
    assert_eq!((solution["unchecked"].as_u64(), solution["reached_bounds"].is_null()), (Some(1), true));

    let unchecked = judge(&["--only", "b"]).prints("No output was checked");
    assert!(!unchecked.stdout.contains("AC"), "{}", unchecked.stdout);
    assert!(desk.read("a.html").contains(">RAN<") && desk.read("a.xml").contains("<skipped"));
}

#[test]
fn the_page_marks_the_word_that_differs_and_names_the_answers_file() {
    let desk = Desk::new();
    desk.write("cases/a.in", "10 20 30\n");
    desk.write("cases/a.out", "10 20 30\n");
    let ran = desk.run(&["judge", "--cases", "cases", "--html", "a.html", "--", "sed", "s/30/31/"]).exits(1);
    ran.prints("+ 10 20 31  your output\n        ^^\n").prints("from the file cases/a.out");
    let page = desk.read("a.html");
    assert!(page.contains("10 20 <mark>30</mark>") && page.contains("10 20 <mark>31</mark>"));
    assert!(page.contains("from the file cases/a.out"));
}
