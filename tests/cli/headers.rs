//! Programs as people write them: with headers and modules of their own, and with files for input and output.

use crate::support::{Desk, Judged, Ran, has};

const ONE: &str = "static int one(void) { return 1; }\n";

fn using(header: &str) -> String {
    format!("#include <stdio.h>\n{header}\nint main(void) {{ printf(\"%d\\n\", one()); return 0; }}\n")
}

#[test]
fn headers_are_found_beside_the_source_and_an_edit_of_one_counts() {
    let desk = Desk::new();
    desk.write("a/lib/all", "#include \"string\"\n");
    desk.write("a/lib/string", "#include <lib/one.h>\n");
    desk.write("a/lib/one.h", format!("\u{feff}#pragma once\r\n{ONE}"));
    desk.write("a/sol.c", using("#include <lib/all>\n#include \"lib/one.h\""));
    desk.judge_one_cell(&["a/sol.c"]).is("AC").notes("lib/all").notes("one file");
    desk.write("a/lib/one.h", format!("#pragma once\n{}", ONE.replace('1', "2")));
    desk.judge_one_cell(&["a/sol.c"]).is("WA");
}

#[test]
fn an_include_folder_is_named_by_an_option_the_environment_or_the_settings() {
    let desk = Desk::new();
    desk.write("ext/lib/all.h", "#define NEXT <lib/one.h>\n#include NEXT\n");
    desk.write("ext/lib/one.h", ONE);
    desk.write("a/sol.c", using("#include <lib/all.h>"));
    desk.judge_one_cell(&["a/sol.c"]).is("CE").notes("--include-dir");
    desk.judge_one_cell(&["a/sol.c", "--include-dir", "ext"]).is("AC");
    let mut command = desk.one_cell_command(&["a/sol.c", "--json"]);
    command.env("CPLUS_INCLUDE_PATH", "nowhere:ext");
    Judged::from(command).is("AC");
    desk.run(&["judge", "a/sol.c", "--include-dir", "ext", "--only", "sample-1", "--problem", "2206"])
        .exits(1)
        .prints("--include-dir ext");
    desk.run(&["judge", "a/sol.c", "--include-dir", "nowhere"]).exits(2).logs("nowhere");
    desk.write("wallbreak.toml", "include_dirs = ['ext']");
    desk.judge_one_cell(&["a/sol.c"]).is("AC");
}

#[test]
fn a_header_for_local_use_is_left_out_as_on_a_judge() {
    let desk = Desk::new();
    desk.write("debug.h", ONE.replace('1', "2"));
    desk.write(
        "sol.c",
        using(&format!("#if __has_include(\"debug.h\")\n#include \"debug.h\"\n#else\n{ONE}#endif")),
    );
    let judged = desk.judge_one_cell(&["sol.c"]).is("AC");
    assert_eq!(judged.0["notes"], serde_json::json!([]));
    desk.write("one.h", ONE);
    desk.write("needs.c", using("#ifndef LOCAL\n#include \"one.h\"\n#endif"));
    desk.judge_one_cell(&["needs.c"]).is("AC").notes("one.h");
}

#[test]
fn a_solution_gets_neither_the_answers_nor_anothers_files() {
    let desk = Desk::new();
    desk.write("class/lee/one.h", ONE);
    desk.write("class/lee/sol.c", using("#include \"one.h\""));
    desk.write("class/kim/sol.c", using("#include \"../lee/one.h\""));
    desk.write("class/park.c", using("#include \"lee/one.h\""));
    desk.write("class/choi.c", "#include \"lee/sol.c\"\n");
    desk.write("class/1.out", "1\n");
    desk.write("class/peek.c", using("static int one(void) { return\n#include \"1.out\"\n; }"));
    Ran::from(desk.one_cell_command(&["class"]).output().unwrap()).prints("5 submissions: 1 AC, 4 CE");
    for alone in ["class/kim/sol.c", "class/choi.c"] {
        desk.judge_one_cell(&[alone]).is("CE");
    }
}

#[test]
fn a_missing_boost_header_is_named_with_its_cure() {
    let desk = Desk::new();
    desk.write("sol.c", using("#include <boost/no_such_part.hpp>"));
    desk.judge_one_cell(&["sol.c"]).is("CE").notes("libboost-dev");
}

#[test]
fn python_finds_its_packages_and_keeps_its_own_library() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("heapq.py", "print('a solution of another problem')");
    desk.write("tools/__init__.py", "from .numbers import ONE");
    desk.write("tools/numbers.py", "ONE = 1");
    desk.write("sol.py", "import heapq\nfrom tools import ONE\nprint(ONE)");
    desk.judge_one_cell(&["sol.py"]).is("AC").notes("tools/__init__.py");
    desk.write("gen.py", "import tools, sys\nprint(tools.ONE, sys.argv[1])");
    desk.write("ref.py", "import tools.numbers\nprint(tools.numbers.ONE)");
    desk.run(&["fuzz", "sol.py", "--reference", "ref.py", "--generator", "gen.py", "--runs", "3"]).exits(0);
}

#[test]
#[ignore = "slow"]
fn other_languages_find_their_modules_too() {
    let programs = [
        ("node", "a.js", "console.log(require('./lib/one'))", "lib/one.js", "module.exports = 1"),
        (
            "rustc",
            "a.rs",
            "mod one;\nfn main() { println!(\"{}\", one::ONE) }",
            "one.rs",
            "pub const ONE: u8 = 1;",
        ),
        (
            "javac",
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.println(One.VALUE); } }",
            "One.java",
            "class One { static int VALUE = 1; }",
        ),
    ];
    for (_, name, text, module, module_text) in programs.into_iter().filter(|program| has(program.0)) {
        let desk = Desk::new();
        desk.write(name, text);
        desk.write(module, module_text);
        desk.judge_one_cell(&[name]).is("AC").notes(module);
    }
}

#[test]
#[ignore = "slow"]
fn a_precompiled_header_changes_no_verdict_even_when_it_is_damaged() {
    if !has("g++") || cfg!(target_os = "macos") {
        return;
    }
    let desk = Desk::new();
    let judge = |start: &str, value: &str| {
        desk.write(
            "a.cpp",
            format!("{start}#include <bits/stdc++.h>\nint main() {{ std::cout << ({value}); }}"),
        );
        let mut command = desk.one_cell_command(&["a.cpp", "--json"]);
        command.env("WALLBREAK_CACHE", desk.path().join("cache"));
        Judged::from(command)
    };
    let headers = || {
        let entries = std::fs::read_dir(desk.path().join("cache/headers-1")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.metadata().unwrap().len() > 0).collect::<Vec<_>>()
    };
    judge("", "1").is("AC");
    assert_eq!(headers().len(), 0, "one build alone pays for none");
    judge("", "2 - 1").is("AC");
    let [header] = &headers()[..] else { panic!("the second build makes one") };
    judge("", "3 - 2").is("AC");
    judge("#define NDEBUG\n", "assert(false), 1").is("AC");
    let file = std::fs::File::options().write(true).open(header).unwrap();
    file.set_len(file.metadata().unwrap().len() / 2).unwrap();
    judge("", "4 - 3").is("AC");
}

const FILES: [&str; 4] = ["--input-file", "herd.in", "--output-file", "herd.out"];
const WITH_FILES: &str = "#!/bin/sh\nread a b < herd.in; echo debugging; echo $((a + b)) > herd.out";
const WITH_STREAMS: &str = "#!/bin/sh\nread a b; echo $((a + b))";

#[test]
fn named_files_take_the_place_of_stdin_and_stdout() {
    let desk = Desk::new();
    desk.write("cases/1.in", "2 3\n");
    desk.write("cases/1.out", "5\n");
    let judge = |text: &str, options: &[&str]| {
        desk.write("sol.sh", text);
        Judged::from(desk.run(&[&["judge", "sol.sh", "--cases", "cases", "--json"], options].concat()))
    };
    judge(WITH_FILES, &FILES).is("AC");
    judge(WITH_STREAMS, &FILES).is("WA").notes("must go to the file `herd.out`");
    judge("#!/bin/sh\necho 5 > other.out", &FILES).is("WA").notes("wrote the file `other.out`");
    let link = format!("#!/bin/sh\nln -s {} herd.out", desk.path().join("cases/1.out").display());
    judge(&link, &FILES).is("WA");
    judge("#!/bin/sh\nhead -c 3000 /dev/zero > herd.out", &[&FILES[..], &["--output-limit", "1K"]].concat())
        .is("OLE");
    desk.run(&["judge", "sol.sh", "--input-file", "../herd.in"]).exits(2).logs("no folder");
    desk.write("wallbreak.toml", "input-file = 'herd.in'\noutput_file = 'herd.out'");
    judge(WITH_FILES, &[]).is("AC");
}

#[test]
fn helpers_may_use_the_named_files_or_not() {
    let desk = Desk::new();
    desk.write("sol.sh", WITH_FILES);
    desk.write("wrong.sh", WITH_FILES.replace("a + b", "a * b"));
    desk.write("streams.sh", WITH_STREAMS);
    desk.write("gen.sh", "#!/bin/sh\necho $(($1 % 7 + 3)) 4 > herd.in");
    let fuzz = |solution, reference| {
        let start = [
            "fuzz",
            solution,
            "--reference",
            reference,
            "--generator",
            "gen.sh",
            "--runs",
            "4",
            "--no-shrink",
        ];
        desk.run(&[&start[..], &FILES].concat())
    };
    fuzz("sol.sh", "streams.sh").exits(0);
    fuzz("wrong.sh", "sol.sh").exits(1).prints("--input-file herd.in --output-file herd.out");
}

#[test]
fn limits_in_the_settings_are_for_ones_own_problem() {
    let desk = Desk::new();
    desk.write("wallbreak.toml", "time_limit = 0.5\nmemory-limit = '64M'");
    desk.write("sol.sh", "#!/bin/sh\necho 1");
    desk.write("cases/1.in", "7\n");
    desk.write("cases/1.out", "1\n");
    let time = |options: &[&str]| {
        let ran = desk.run(&[&["judge", "sol.sh", "--cases", "cases", "--json"], options].concat());
        Judged::from(ran).0["limits"]["cpu_ms"].as_f64()
    };
    assert_eq!((time(&[]), time(&["--time-limit", "3"])), (Some(500.0), Some(3000.0)));
    assert_eq!(desk.judge_one_cell(&["sol.sh"]).0["limits"]["cpu_ms"].as_f64(), Some(2000.0));
}

#[test]
fn reading_a_word_for_a_number_is_still_reading() {
    let desk = Desk::new();
    desk.write("c/1.in", "abc\n");
    desk.write("c/1.out", "6\n");
    let notes = |body: &str| {
        desk.write(
            "s.c",
            format!(
                "#include <stdio.h>\nint main(void) {{ int n = 0; {body} printf(\"%d\", n); return 0; }}"
            ),
        );
        Judged::from(desk.run(&["judge", "s.c", "--cases", "c", "--json"])).is("WA").0["notes"].to_string()
    };
    assert!(notes("").contains("never read"));
    assert!(cfg!(target_os = "macos") || !notes("scanf(\"%d\", &n);").contains("never read"));
}
