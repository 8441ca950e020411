//! The wait for a verdict on a problem folder whose constraints are learned from its validator.

use std::cell::Cell;

use crate::lab::{Lab, seconds, show, side_by_side};
use crate::rival;

const VALIDATOR: &str = r#"#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 200000, "n");
    inf.readEoln();
    inf.readInts(n, 1, 1000000000, "a");
    inf.readEoln();
    inf.readEof();
}
"#;
const SOLUTION: &str = r#"#include <algorithm>
#include <cstdio>
int a[200000];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    std::sort(a, a + n);
    printf("%d\n", a[n / 2]);
}
"#;

pub fn verdicts(lab: &Lab) {
    rival::provide_testlib(lab);
    lab.write("median.cpp", SOLUTION);
    let problems = Cell::new(0);
    let again = || {
        seconds(lab.wallbreak("judge median.cpp --problem median").env("WALLBREAK_CACHE", lab.path("cache")))
    };
    // A changed comment makes each program new to the cache.
    let first = || {
        let mark = problems.replace(problems.get() + 1);
        lab.write("median/validator.cpp", &format!("{VALIDATOR}// {mark}\n"));
        lab.write("median/correct.cpp", &format!("{SOLUTION}// {mark}\n"));
        lab.write("median/sample.in", "3\n5 1 2\n");
        again()
    };
    println!("  with testlib.h not yet seen, the first verdict takes {:.1} s", first());
    let [first, again] = side_by_side([&first, &again]);
    show("the first verdict on a new problem", &format!("{first:.1} s"), "12 s or less", first <= 12.0);
    show("the second", &format!("{again:.1} s"), "5 s or less", again <= 5.0);
}
