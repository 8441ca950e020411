//! Reports in Korean, and the width of a report in any language.

use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

use crate::judge::{RIGHT, SHARED_VISITED};
use crate::support::{Desk, Ran, repo};

/// Three English words in a row, outside a path, an option or a name.
fn english_in(text: &str) -> Option<String> {
    let words = Regex::new(r"(^|\s)[A-Za-z][a-z]* [a-z]+ [a-z]+[\s.,;:]").unwrap();
    words.find(text).map(|found| found.as_str().to_owned())
}

/// A right program and a wrong one, by short names.
fn class() -> Desk {
    let desk = Desk::new();
    for (name, program) in [("김철수.c", RIGHT), ("lee.c", "solutions/wrong_answer/tunnels.c")] {
        desk.write(&format!("class/{name}"), std::fs::read(repo(program)).unwrap());
    }
    desk
}

#[test]
fn a_reason_is_in_korean_by_option_or_by_environment() {
    let desk = Desk::new();
    desk.write("a.rs", std::fs::read(repo(SHARED_VISITED)).unwrap());
    let judge = |variables: &[(&str, &str)], more: &[&str]| {
        let mut command = desk.command(&[&["judge", "a.rs", "--only", "break-down-left"], more].concat());
        Ran::from(command.envs(variables.iter().copied()).output().unwrap()).exits(1)
    };
    let korean =
        judge(&[], &["--locale", "ko"]).prints("틀렸습니다").prints("반례").prints("방문 배열").stdout;
    assert_eq!(english_in(&korean.replace("wallbreak judge", "")), None, "{korean}");
    assert_eq!(judge(&[("LANG", "ko_KR.UTF-8")], &[]).stdout, korean);
    judge(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")], &[]).prints("Smallest failing map");
    judge(&[("LANG", "ko_KR.UTF-8")], &["--locale", "en"]).prints("Smallest failing map");
}

#[test]
fn what_machines_read_stays_in_english() {
    let desk = Desk::new();
    let files = ["--csv", "a.csv", "--junit", "a.xml", "--html", "a.html", "--json", "--locale", "ko"];
    let mut command = desk.one_cell_command(&[&files[..], &["--", "seq", "40"]].concat());
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", desk.path().join("summary"));
    let ran = Ran::from(command.output().unwrap()).exits(1).logs("::error ");
    for text in [ran.stdout, ran.stderr, desk.read("a.csv"), desk.read("a.xml"), desk.read("summary")] {
        assert!(!text.contains(|c| ('가'..='힣').contains(&c)), "{text}");
    }
    assert!(desk.read("a.xml").contains("your output") && desk.read("a.xml").contains("28 more lines"));
    assert!(desk.read("a.html").contains(r#"<html lang="ko">"#));
}

#[test]
fn the_table_of_a_class_lines_up_and_its_page_is_in_korean() {
    let desk = class();
    let args = ["judge", "class", "--students", "--group", "samples", "--html", "a.html", "--locale", "ko"];
    let report = desk.run(&args).exits(1).prints("학생 2명").stdout;
    let column = |start: &str, cell: &str| {
        let line = report.lines().find(|line| line.starts_with(start)).unwrap();
        line[..line.find(cell).unwrap()].width()
    };
    assert_eq!([column("김철수", "AC"), column("lee", "WA")], [column("학생 ", "결과"); 2], "{report}");
    let markup = Regex::new(r"(?s)<style>.*</style>|<script>.*</script>|<code.*?</code>|<[^>]*>").unwrap();
    assert_eq!(english_in(&markup.replace_all(&desk.read("a.html"), "\n")), None);
}

#[test]
fn reports_fit_eighty_columns_in_each_language() {
    let desk = class();
    let long = format!("{}\n", "12345 ".repeat(200));
    desk.write("cases/long.in", &long);
    desk.write("cases/long.out", &long);
    for locale in ["en", "ko"] {
        for args in [
            &["judge", "class", "--group", "samples", "--score"][..],
            &["judge", "--cases", "cases", "--", "sed", "s/12345/0/150"],
            &["judge", "--cases", "cases", "--", "sh", "-c", "tee /dev/stderr; exit 1"],
            &["generate", "--out", "data", "--group", "samples", "--format", "hydro"],
            &["doctor", "--language", "c"],
        ] {
            let report = desk.run(&[&["--locale", locale], args].concat()).stdout;
            assert!(report.lines().count() > 3, "{args:?}: {report}");
            let is_to_copy = |line: &str| line.contains("wallbreak-");
            assert!(report.lines().all(|line| line.width() <= 80 || is_to_copy(line)), "{report}");
        }
    }
}
