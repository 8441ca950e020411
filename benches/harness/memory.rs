//! The harness's own peak memory, apart from that of the programs it runs.

use std::time::{Duration, Instant};

use crate::lab::{Lab, repo, show};

/// In MB. Read from `/proc` until the process ends, since `wait4` would count its children too.
fn peak(lab: &Lab, words: &str) -> f64 {
    let mut process = lab.wallbreak(words).spawn().expect("wallbreak starts");
    let status = format!("/proc/{}/status", process.id());
    let read = || {
        let status = std::fs::read_to_string(&status).ok()?;
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()
    };
    let mut kib = 0.0;
    while process.try_wait().expect("our own child").is_none() {
        kib = read().unwrap_or(kib);
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(
        process.wait().is_ok_and(|status| status.code() == Some(words.starts_with("shrink").into())),
        "wallbreak {words} failed"
    );
    kib / 1024.0
}

fn compare(lab: &Lab, what: &str, few: &str, many: &str) {
    let [(few, short), (many, long)] = [few, many].map(|words| {
        let started = Instant::now();
        (peak(lab, words), started.elapsed().as_secs_f64())
    });
    show(
        what,
        &format!("{few:.1} MB and {many:.1} MB; {short:.2} s and {long:.2} s"),
        "under 100 MB",
        many < 100.0,
    );
}

/// A class, a library and a shrink, at a usual size and at ten times that.
pub fn scale(lab: &Lab) {
    let source = std::fs::read_to_string(repo("solutions/accepted/bfs.c")).expect("the catalogue");
    let [few, many] = [30, 300].map(|count| {
        for student in 0..count {
            lab.write(&format!("class-{count}/{student}/a.c"), &format!("// {count} {student}\n{source}"));
        }
        format!(
            "judge class-{count} --students -j 2 --group samples,small --csv {count}.csv --html {count}.html"
        )
    });
    compare(lab, "a class of 30 and of 300", &few, &many);

    let [few, many] = [8000, 80_000].map(|count| {
        for number in 0..count {
            lab.write(&format!("library-{count}/testcase/boj/{number}/correct.py"), "print(input())\n");
        }
        format!("solve --library library-{count} --problem 7999 one.txt")
    });
    lab.write("one.txt", "1\n");
    compare(lab, "a library of 8,000 folders and of 80,000", &few, &many);

    let folder = repo("benches/harness/planted/array-rising");
    let [few, many] = [2000, 20_000].map(|count| {
        lab.write(&format!("{count}.txt"), &format!("{count}\n{}\n", vec!["7"; count].join(" ")));
        format!("shrink {folder}/rejected.py --reference {folder}/correct.py --validator counted.py --input {count}.txt")
    });
    lab.write("counted.py", "n = int(input())\nassert len(input().split()) == n > 0\n");
    compare(lab, "shrinking 2,000 numbers and 20,000", &few, &many);
}

/// Constraints, a package and an interactive exchange, at a usual size and at ten times that.
pub fn tenfold(lab: &Lab) {
    const ECHO: &str = "#include <stdio.h>\nint main(void) {\nint x;\n\
        while (scanf(\"%d\", &x) == 1) printf(\"%d\\n\", x), fflush(stdout);\n}\n";
    const COUNTER: &str = "#include <stdio.h>\nint main(int argc, char **argv) {\nint n, x;\n\
        fscanf(fopen(argv[1], \"r\"), \"%d\", &n);\n\
        while (n--) if (printf(\"%d\\n\", n), fflush(stdout), scanf(\"%d\", &x) != 1 || x != n) return 1;\n}\n";
    lab.write("echo.c", ECHO);
    lab.write("counter.c", COUNTER);
    lab.compile("echo.c", "echo");

    let [few, many] = [100_000, 1_000_000].map(|most| {
        lab.write(&format!("{most}.constraints"), &format!("n=1..{most}; a[n]=1..1e6"));
        format!("judge echo -j 2 --reference echo --time-limit 10 --constraints {most}.constraints")
    });
    compare(lab, "constraints with n up to 1e5 and 1e6", &few, &many);

    let [few, many] = [200, 2000].map(|count| {
        lab.write(&format!("package-{count}/problem.yaml"), "name: Echo\nlimits:\n  time_limit: 1\n");
        for (test, extension) in (0..count).flat_map(|test| [(test, "in"), (test, "ans")]) {
            lab.write(&format!("package-{count}/data/secret/{test}.{extension}"), &format!("{test}\n"));
        }
        format!("judge echo -j 2 --problem package-{count}")
    });
    compare(lab, "a package of 200 tests and of 2,000", &few, &many);

    let [few, many] = [20_000, 200_000].map(|turns| {
        lab.write(&format!("{turns}.turns"), &format!("{turns}\n"));
        format!("judge echo --interactor counter.c --time-limit 30 --input {turns}.turns")
    });
    compare(lab, "an exchange of 20,000 turns and of 200,000", &few, &many);
}

pub fn growth(lab: &Lab) {
    let suite = peak(lab, "judge right -j 2");
    show("judge, the default suite", &format!("{suite:.1} MB"), "under 100 MB", suite < 100.0);
    for (kind, count, side) in [("small", 1000, 8), ("maximal", 24, 1000)] {
        let recipes = [count, 10 * count].map(|count| lab.recipe(count, side));
        let [few, many] = recipes.each_ref().map(|recipe| format!("judge right -j 2 --recipes {recipe}"));
        compare(lab, &format!("judge, {count} and {} {kind} cases", 10 * count), &few, &many);
        let [few, many] =
            recipes.each_ref().map(|recipe| format!("generate -j 2 --recipes {recipe} --out {recipe}.out"));
        compare(lab, &format!("generate, {count} and {} {kind} cases", 10 * count), &few, &many);
    }
}

pub fn million(lab: &Lab) {
    let [few, many] =
        [100_000, 1_000_000].map(|runs| format!("fuzz right -j 2 --seed 1 --max-size 30 --runs {runs}"));
    compare(lab, "fuzz, 100,000 and 1,000,000 runs", &few, &many);
}
