//! The daily loop: from a saved file to the verdicts of its samples.

use std::cell::Cell;

use crate::lab::{Lab, seconds, show, side_by_side};

const PROGRAM: &str = "#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> values(n);
    for (auto &value : values) cin >> value;
    sort(values.begin(), values.end());
    map<long long, int> counts;
    for (auto value : values) counts[value]++;
    cout << counts.size() << '\\n';
}
";

/// Each measure follows a save of its own, so that no build comes from the cache.
pub fn edits(lab: &Lab) {
    for (name, start) in [("plain", ""), ("pragma", "#pragma GCC optimize(\"O3\")\n")] {
        for (number, (input, answer)) in [("3\n5 5 7\n", "2\n"), ("1\n9\n", "1\n")].into_iter().enumerate() {
            lab.write(&format!("{name}/test/sample-{number}.in"), input);
            lab.write(&format!("{name}/test/sample-{number}.out"), answer);
        }
        let (source, saves) = (format!("{name}/a.cpp"), Cell::new(0));
        let save = || lab.write(&source, &format!("{start}{PROGRAM}// {}\n", saves.replace(saves.get() + 1)));
        let test = || {
            save();
            seconds(lab.wallbreak(&format!("test {source}")).env("WALLBREAK_CACHE", lab.path("daily-cache")))
        };
        let compile = || {
            save();
            seconds(lab.command("g++").args(["-O2", &source, "-o", "a.out"]))
        };
        println!("  {name}: the first run, which also precompiles the header, takes {:.1} s", test());
        let [ours, theirs] = side_by_side([&test, &compile]);
        let figures = format!("{ours:.2} s against {theirs:.2} s: {:.2} times", ours / theirs);
        show(&format!("{name}: test, against g++ -O2 alone"), &figures, "0.5 or less", 2.0 * ours <= theirs);
    }
}
