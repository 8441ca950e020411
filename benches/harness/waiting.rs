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

/// With nothing cached. A slow program's wait is set against its limit, as this machine stretches that.
pub fn reports(lab: &Lab) {
    for (path, verdict) in
        PROGRAMS.into_iter().flat_map(|programs| programs.into_iter().zip(["AC", "WA", "TLE"]))
    {
        let (started, mut command) = (Instant::now(), lab.wallbreak("judge -j 2"));
        let found = report(command.arg(repo(path)).env("WALLBREAK_CACHE", lab.path(&path.replace('/', "-"))));
        let time = started.elapsed().as_secs_f64();
        assert_eq!(found["verdict"], verdict, "{found}");
        println!(
            "  {path:<44} {verdict} in {time:.1} s  {}",
            found["diagnosis"]["fault"].as_str().unwrap_or_default()
        );
        if verdict == "TLE" {
            let [limit, factor] =
                ["cpu_ms", "time_factor"].map(|name| found["limits"][name].as_f64().unwrap_or(1.0));
            let bound = 2.0 * factor * limit / 1000.0 + 10.0;
            let figures = format!("{time:.1} s, at a factor of {factor}");
            show(
                "  against twice its limit and 10 s",
                &figures,
                &format!("{bound:.0} s or less"),
                time <= bound,
            );
        }
    }
}
