//! Whatever a problem's settings hold, reading them gives a problem or an error.

use std::fs;

use crate::custom::description::ProblemFolder;
use crate::random::Rng;

const POLYGON: &str = r#"<problem><names><name language="english" value="A"/></names>
<judging input-file="a.in" run-count="1"><testset name="tests"><time-limit>1000</time-limit>
<memory-limit>67108864</memory-limit><test-count>2</test-count><input-path-pattern>tests/%02d</input-path-pattern>
<tests><test group="a" points="30"/><test cmd="gen 7 'a b'" group="b" points="0.5"/></tests>
<groups><group name="a" points="30" points-policy="complete-group"/></groups></testset></judging>
<files><executables><executable><source path="gen.c"/></executable></executables></files>
<assets><solutions><solution tag="main"><source path="gen.c"/></solution></solutions></assets></problem>"#;
const ICPC: &str = "problem_format_version: 2025-09\ntype: scoring\nname: {en: A}\nconstants: {n: 7}\nlimits:\n  \
                    time_limit: 1.5\n  time_resolution: 0.5\n  memory: 256\n  time_multipliers: {ac_to_time_limit: 2}\n";
const GROUP: &str =
    "max_score: 30\noutput_validator_args: [float_tolerance, 1e-6]\ninput_validator_args: {a: [1]}\n";
const PROMISES: &str = "accepted/*.{c,py}:\n  permitted: [AC, TLE]\n  required: [TLE]\n  entrypoint: a.c\n";
const LIBRARY: &str =
    "title: \"A\"\ntimeLimitMs: 1000\nmemoryLimitMb: 256\nisInteractive: false\ncodes:\n  a.py: pypy3\n";
const PIECES: [&str; 22] = [
    "",
    "0",
    "-1",
    "nan",
    "inf",
    "1e999",
    "99999999999999999999",
    "0.0000001",
    "\n",
    "\n  ",
    ": ",
    "[",
    "{",
    "&a ",
    "*a",
    "\"",
    "<",
    "../",
    "%9d",
    "\0",
    "가",
    "{{n}}",
];

/// `text`, with a word or a few characters replaced.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut pieces: Vec<&str> = text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '.').collect();
    let at = rng.below(pieces.len());
    let mark = pieces[at].trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
    let new = if rng.one_in(4) { *rng.pick(&pieces) } else { *rng.pick(&PIECES) };
    let end = if rng.one_in(4) { "" } else { mark };
    pieces.splice(at..=at, [new, end]);
    pieces.concat()
}

#[test]
fn mutated_settings_never_panic() {
    let icpc = [
        ("problem.yaml", ICPC),
        ("data/secret/a/test_group.yaml", GROUP),
        ("submissions/submissions.yaml", PROMISES),
    ];
    let others =
        ["tests/01", "gen.c", "data/secret/a/1.in", "submissions/accepted/a.c"].map(|name| (name, ""));
    for (stream, settings) in
        (0..).zip([&[("problem.xml", POLYGON)][..], &icpc, &[("metadata.yaml", LIBRARY)]])
    {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1, stream));
        let write = |name: &str, text: &str| {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
        };
        let read = || ProblemFolder::read(folder.path(), &|_| true);
        settings.iter().chain(&others).for_each(|(name, text)| write(name, text));
        read().unwrap();
        let mut refused = 0;
        for (name, text) in settings.iter().cycle().take(300) {
            write(name, &mutated(&mutated(text, &mut rng), &mut rng));
            match read() {
                Ok(problem) => assert!(!problem.metadata.time.is_zero()),
                Err(_) => refused += 1,
            }
            write(name, text);
        }
        assert!((1..300).contains(&refused), "{refused} refused");
    }
}
