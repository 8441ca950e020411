//! How long a user waits, from the command to the finished report.

use std::time::Instant;

use crate::lab::{Lab, repo, report, show};

/// A right, a wrong and a slow program.
const PROGRAMS: [[&str; 3]; 3] = [
    [
        "solutions/accepted/bfs.cpp",
        "solutions/wrong_answer/shared_visited.cpp",
        "tests/programs/reasons/search_per_wall.cpp",
    ],
    [
        "solutions/accepted/Bfs.java",
        "solutions/wrong_answer/SharedVisited.java",
        "benches/harness/slow/EachWall.java",
    ],
    [
        "solutions/accepted/bfs.py",
        "solutions/wrong_answer/shared_visited.py",
        "benches/harness/slow/each_wall.py",
    ],
];

const ROUNDS: usize = 3;

/// With nothing cached. A slow program's wait is set against its limit, as this machine stretches that.
pub fn reports(lab: &Lab) {
    for (path, verdict) in
        PROGRAMS.into_iter().flat_map(|programs| programs.into_iter().zip(["AC", "WA", "TLE"]))
    {
        let mut rounds: [_; ROUNDS] = std::array::from_fn(|round| {
            let cache = lab.path(&format!("{}-{round}", path.replace('/', "-")));
            let (started, mut command) = (Instant::now(), lab.wallbreak("judge -j 2"));
            let found = report(command.arg(repo(path)).env("WALLBREAK_CACHE", cache));
            let time = started.elapsed().as_secs_f64();
            assert_eq!(found["verdict"], verdict, "{found}");
            let [limit, factor] =
                ["cpu_ms", "time_factor"].map(|name| found["limits"][name].as_f64().unwrap_or(1.0));
            (time, 2.0 * factor * limit / 1000.0 + 10.0, found)
        });
        // The limit is stretched anew in each round.
        let measure = |time: f64, bound: f64| if verdict == "TLE" { time / bound } else { time };
        rounds.sort_by(|a, b| measure(a.0, a.1).total_cmp(&measure(b.0, b.1)));
        let (time, bound, found) = &rounds[ROUNDS / 2];
        let fault = found["diagnosis"]["fault"].as_str().unwrap_or_default();
        println!("  {path:<44} {verdict} in {time:.1} s  {fault}");
        if verdict == "TLE" {
            let (figure, target) = (format!("{time:.1} s"), format!("{bound:.1} s or less"));
            show("  against twice its limit and 10 s", &figure, &target, time <= bound);
        }
    }
}
