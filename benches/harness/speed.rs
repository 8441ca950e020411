//! Rates and times.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::lab::{Lab, repo, report, seconds, show, side_by_side};
use crate::rival;

/// Maps a second, from the first run to the last.
fn fuzzing_rate(lab: &Lab, program: &str, options: &str) -> f64 {
    let found = report(
        lab.wallbreak(&format!("fuzz --seed 1 --max-size 8 --sandbox require {options}")).arg(program),
    );
    assert_eq!(found["verdict"], "AC", "{found}");
    1000.0 * found["runs"].as_f64().unwrap_or(0.0) / found["search"]["elapsed_ms"].as_f64().unwrap_or(0.0)
}

/// Runs a second of `./right` on one small map, with no sandbox and its output thrown away.
fn bare_rate(lab: &Lab) -> f64 {
    const RUNS: usize = 5000;
    let (program, input, started) = (lab.path("right"), repo("cases/sample-1.in"), Instant::now());
    for _ in 0..RUNS {
        seconds(Command::new(&program).stdin(File::open(&input).expect("a sample")).stdout(Stdio::null()));
    }
    RUNS as f64 / started.elapsed().as_secs_f64()
}

pub fn fuzzing(lab: &Lab) {
    let [one, bare, two, oj, two_bare] = side_by_side([
        &|| fuzzing_rate(lab, "right", "-j 1 --runs 5000"),
        &|| bare_rate(lab),
        &|| fuzzing_rate(lab, "right", "-j 2 --runs 10000"),
        &|| rival::fuzzing_rate(lab),
        &|| {
            std::thread::scope(|scope| {
                let other = scope.spawn(|| bare_rate(lab));
                bare_rate(lab) + other.join().expect("a bare loop")
            })
        },
    ]);
    let share = 100.0 * one / bare;
    show(
        "-j 1 against a bare spawn loop",
        &format!("{one:.0}/s and {bare:.0}/s: {share:.0}%"),
        "70% or more",
        share >= 70.0,
    );
    show(
        "-j 2 against online-judge-tools",
        &format!("{two:.0}/s and {oj:.0}/s: {:.1}×", two / oj),
        "5× or more",
        two / oj >= 5.0,
    );
    println!("  {:<44} {two_bare:.0}/s: {:.1}×", "two bare loops against it, the ceiling", two_bare / oj);
}

pub fn overhead(lab: &Lab) {
    const FEW: usize = 10;
    const MANY: usize = 1010;
    for count in [FEW, MANY] {
        seconds(
            &mut lab.wallbreak(&format!("generate --recipes {} --out small-{count}", lab.recipe(count, 6))),
        );
    }
    // The difference between two sizes leaves out each tool's start-up.
    let per_case = |command: &dyn Fn(usize) -> Command| {
        1000.0 * (seconds(&mut command(MANY)) - seconds(&mut command(FEW))) / (MANY - FEW) as f64
    };
    let [ours, oj, bare] = side_by_side([
        &|| per_case(&|count| lab.wallbreak(&format!("judge right -j 1 --cases small-{count}"))),
        &|| per_case(&|count| rival::oj(lab, &format!("test -c ./right -d small-{count}"))),
        &|| 1000.0 / bare_rate(lab),
    ]);
    let (ours, oj) = (ours - bare, oj - bare);
    let figures = format!("{ours:.2} ms and {oj:.2} ms: {:.0}× lower", oj / ours);
    show(
        &format!("beyond a bare run's {bare:.2} ms, against oj"),
        &figures,
        "10× or more",
        oj >= 10.0 * ours,
    );
}

pub fn workers(lab: &Lab) {
    for (language, file, target) in [("Python", "bfs.py", 5.0), ("Java", "Bfs.java", 10.0)] {
        let program = repo(&format!("solutions/accepted/{file}"));
        let [warm, cold] = side_by_side([&|| fuzzing_rate(lab, &program, "-j 1 --time 2"), &|| {
            fuzzing_rate(lab, &program, "-j 1 --time 2 --cold")
        }]);
        let figures = format!("{warm:.0}/s and {cold:.0}/s: {:.1}×", warm / cold);
        show(
            &format!("{language}, warm against cold"),
            &figures,
            &format!("{target}× or more"),
            warm / cold >= target,
        );
    }
}

pub fn suite(lab: &Lab) {
    const LOOP: &str = r#"for case in suite/*.in; do ./right < "$case" > out && cmp -s out "${case%.in}.out" || exit 1; done"#;
    seconds(&mut lab.wallbreak("generate --out suite"));
    let [ours, shell] =
        side_by_side([&|| seconds(&mut lab.wallbreak("judge right -j 1 --suite-only")), &|| {
            seconds(lab.command("sh").args(["-c", LOOP]))
        }]);
    let figures = format!("{ours:.2} s and {shell:.2} s: {:.2}×", ours / shell);
    show("judge -j 1 against a shell loop", &figures, "1.3× or less", ours / shell <= 1.3);
}

/// From the command to the shrunk and diagnosed counterexample, with the build cached: the worst of
/// three seeds, for each wrong answer of the catalogue that some map of 64 cells exposes.
pub fn counterexamples(lab: &Lab) {
    let mut programs: Vec<_> =
        std::fs::read_dir(repo("solutions/wrong_answer")).expect("the catalogue").flatten().collect();
    programs.sort_by_key(|program| program.file_name());
    for program in programs {
        let name = program.file_name().to_string_lossy().into_owned();
        let fuzz = |options: &str| {
            let _ = std::fs::remove_dir_all(lab.path("wallbreak-failures"));
            let started = Instant::now();
            let found = report(lab.wallbreak(&format!("fuzz {options}")).arg(program.path()));
            let cells = found["counterexample"]["input"]
                .as_str()
                .map(|map| map.lines().skip(1).map(str::len).sum::<usize>());
            (started.elapsed().as_secs_f64(), cells)
        };
        if fuzz("--seed 0 --max-size 16 --time 5 --shrink-time 5").1.is_none_or(|cells| cells > 64) {
            println!("  {name:<44} needs a larger map");
            continue;
        }
        let runs = [1, 2, 3].map(|seed| fuzz(&format!("--seed {seed}")));
        let time = runs.iter().map(|run| run.0).fold(0.0, f64::max);
        let cells = runs.iter().map(|run| run.1.unwrap_or(usize::MAX)).max().unwrap_or_default();
        let figures = format!("{time:.2} s, {cells} cells");
        match name.rsplit('.').next() {
            Some("c" | "cpp" | "rs") => show(&name, &figures, "1 s or less", time <= 1.0),
            Some("py" | "java") => show(&name, &figures, "5 s or less", time <= 5.0),
            _ => println!("  {name:<44} {figures}"),
        }
    }
}
