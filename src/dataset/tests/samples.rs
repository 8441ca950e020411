//! Samples as editors store them beside a source.

use std::time::Duration;

use super::{case, folder, loaded, names, unanswered};
use crate::dataset::samples::beside;
use crate::sandbox::Bytes;
use crate::walls;

const HASH: &str = "0123456789abcdef0123456789abcdef";

/// The names of the samples of the first file.
fn found(files: &str) -> String {
    let files: Vec<_> = files.split_whitespace().map(|name| (name, "1\n")).collect();
    let samples = beside(&folder(&files).path().join(files[0].0)).unwrap();
    samples.cases.iter().map(|case| case.name.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_editors_layout_is_found() {
    assert_eq!(found("a.c test/sample-1.in test/sample-1.out test/random-000.in"), "random-000 sample-1");
    assert_eq!(found("a.c a_1.in a_1.ans a_2.in"), "a_1 a_2");
    assert_eq!(found("a.c a_input0.txt a_output0.txt a_input1.txt"), "a_input0 a_input1");
    assert_eq!(found("a.c 1.in 1.out input2.txt output2.txt notes/3.in"), "1 input2");
    assert_eq!(found("src/main.rs tests/1.in"), "1");
    assert_eq!(found("main.c herd.in herd.out"), "herd");
    assert_eq!(found("a.c notes.txt"), "");
}

#[test]
fn another_sources_samples_are_left_to_it() {
    assert_eq!(found("a.c a1.c b.c A_1.in a1_1.in b_1.in c_1.in 1.in"), "A_1");
    assert_eq!(found("b.c a.c a_1.in"), "");
    assert_eq!(found("b.c a_1.in"), "");
    assert_eq!(found("1000.c 10001.c 1000_1.in 10001_1.in"), "1000_1");
    assert_eq!(found("a.c b.c test/a/1.in test/b/1.in"), "a/1");
    assert_eq!(found("sol.c brute.c test.c test1.in test/overflow.in"), "test1 overflow");
}

#[test]
fn cph_gives_its_tests_and_limits_to_the_source_that_it_names() {
    let problem = |input: &str| {
        format!(
            r#"{{"url":"https://example.test","timeLimit":1500,"memoryLimit":64,
                "tests":[{{"input":"{input}","output":"2"}},{{"input":"3\r\n","output":""}}]}}"#
        )
    };
    let (own, other) = (format!(".cph/.A.c_{HASH}.prob"), format!(".cph/B.c_{HASH}.prob"));
    let empty = String::new;
    let folder =
        folder(&[(&*own, problem("1")), (&*other, problem("9")), ("A.c", empty()), ("B.c", empty())]);
    let source = folder.path().join("A.c");
    let samples = beside(&source).unwrap();
    assert_eq!(loaded(&samples.cases).unwrap(), [case("1\n", "2\n"), unanswered("3\n")]);
    assert_eq!(samples.time_limit, Some(Duration::from_millis(1500)));
    assert_eq!(samples.memory_limit, Some(Bytes::mib(64)));

    assert_eq!(names(&folder.path().join(other)), ["B.c/1", "B.c/2"]);
    let stored = |source| crate::dataset::cases_for(source, folder.path(), &walls::default(), false).unwrap();
    assert_eq!(stored(None).warnings[0].0.id(), Some("several-sources"));
    assert_eq!(loaded(&stored(Some(&source)).cases).unwrap(), loaded(&samples.cases).unwrap());
}
