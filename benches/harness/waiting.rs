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

/// With nothing cached. A slow program's wait is counted again from the start of its failing case, which
/// `--only` makes the first, and set against the limit as this machine stretches it.
pub fn reports(lab: &Lab) {
    let judge = |path: &str, options: &str| {
        let (started, mut command) = (Instant::now(), lab.wallbreak(&format!("judge {options}")));
        let found = report(command.arg(repo(path)).env("WALLBREAK_CACHE", lab.path(&path.replace('/', "-"))));
        (started.elapsed().as_secs_f64(), found)
    };
    for (path, verdict) in
        PROGRAMS.into_iter().flat_map(|programs| programs.into_iter().zip(["AC", "WA", "TLE"]))
    {
        let (time, found) = judge(path, "-j 2");
        assert_eq!(found["verdict"], verdict, "{found}");
        println!(
            "  {path:<44} {verdict} in {time:.1} s  {}",
            found["diagnosis"]["fault"].as_str().unwrap_or_default()
        );
        if let Some(case) = found["cases"]
            .as_array()
            .and_then(|cases| cases.last()?["name"].as_str())
            .filter(|_| verdict == "TLE")
        {
            let (time, found) = judge(path, &format!("-j 2 --only {case}"));
            let [limit, factor] =
                ["cpu_ms", "time_factor"].map(|name| found["limits"][name].as_f64().unwrap_or(0.0));
            let bound = 1.5 * factor * limit / 1000.0 + 8.0;
            show(
                "  from its failing case",
                &format!("{time:.1} s, at a factor of {factor}"),
                &format!("{bound:.0} s or less"),
                time <= bound,
            );
        }
    }
}
