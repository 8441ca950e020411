//! A broken set-up never becomes a verdict.

use crate::support::{Desk, Judged, Ran, has};

const FUZZ: &str = "fuzz sol.py --reference brute.py --generator gen.py --seed 1 --runs 40";
const TWO_DIGITS: &str = "import random\nprint(random.randint(1, 9), random.randint(1, 9))\n";
const SUM: &str = "print(sum(map(int, input().split())))\n";

const ARRAY: &str =
    "import random\nn = random.randint(2, 30)\nprint(n)\nprint(*[random.randint(1, 12) for _ in range(n)])\n";
const ANY_EQUAL_PAIR: &str = "n = int(input()); a = input().split()\n\
    print(*next(((i + 1, j + 1) for i in range(n) for j in range(i + 1, n) if a[i] == a[j]), (-1,)))\n";
const NEIGHBOURS_ONLY: &str = "n = int(input()); a = input().split()\n\
    print(*next(((i + 1, i + 2) for i in range(n - 1) if a[i] == a[i + 1]), (-1,)))\n";
const IS_GOOD: &str = "import sys\na = open(sys.argv[1]).read().split()[1:]\no = list(map(int, open(sys.argv[2]).read().split()))\n\
    good = len(set(a)) == len(a) if o == [-1] else o[0] != o[1] and a[o[0] - 1] == a[o[1] - 1]\n";

/// None without Python.
fn desk(files: &[(&str, &str)]) -> Option<Desk> {
    if !has("python3") {
        return None;
    }
    let desk = Desk::new();
    for (name, text) in [("gen.py", TWO_DIGITS), ("brute.py", SUM), ("sol.py", SUM)].iter().chain(files) {
        desk.write(name, text);
    }
    Some(desk)
}

fn pairs(checker_ending: &str) -> Option<Desk> {
    let checker = format!("{IS_GOOD}{checker_ending}\n");
    desk(&[
        ("gen.py", ARRAY),
        ("brute.py", ANY_EQUAL_PAIR),
        ("sol.py", NEIGHBOURS_ONLY),
        ("check.py", &checker),
    ])
}

fn again(ran: &Ran) -> &str {
    ran.stdout.lines().find_map(|line| line.strip_prefix("Again: wallbreak ")).unwrap()
}

#[test]
fn a_reference_that_dies_in_a_thread_or_catches_its_own_crash_gives_no_verdict() {
    for brute in [
        "import threading\nthreading.Thread(target=lambda: print(6 // 0)).start()\n",
        "import traceback\ntry: print(6 // 0)\nexcept Exception: traceback.print_exc()\n",
    ] {
        let Some(desk) = desk(&[("brute.py", brute)]) else { return };
        desk.line(FUZZ).exits(2).logs("ZeroDivisionError");
    }
}

#[test]
fn a_reference_that_never_prints_or_that_varies_gives_no_verdict() {
    for (brute, sol, cause) in [
        ("input()\n", "input()\n", "printed nothing on any"),
        ("open('herd.out', 'w').write('1')\n", "input()\n", "herd.out"),
        ("import os\nprint(os.urandom(8).hex())\n", SUM, "disagrees with itself"),
    ] {
        let Some(desk) = desk(&[("brute.py", brute), ("sol.py", sol)]) else { return };
        desk.line(FUZZ).exits(2).logs(cause);
    }
}

#[test]
fn a_reference_that_prints_a_prompt_or_a_bigint_gives_no_verdict() {
    let Some(desk) = desk(&[("brute.py", &SUM.replace("input()", "input('Two numbers: ')"))]) else { return };
    desk.line(FUZZ).exits(2).logs("prints the prompt `Two numbers: `");
    if has("node") {
        let reading = "const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(' ').map(BigInt);";
        desk.write("brute.js", format!("{reading}\nconsole.log(a + b);\n"));
        desk.line(&FUZZ.replace("brute.py", "brute.js")).exits(2).logs("print its toString()");
    }
}

#[test]
fn a_reference_may_be_silent_on_some_inputs() {
    let picky = "a, b = input().split()\nif a == b: print('same')\n";
    let Some(desk) = desk(&[("brute.py", picky), ("sol.py", picky)]) else { return };
    desk.line(FUZZ).exits(0);
}

#[test]
fn an_asynchronous_reference_or_validator_is_heard_to_its_end() {
    let read =
        "require('fs').readFile(0, 'utf8', (_, text) => { const [a, b] = text.split(' ').map(Number); ";
    let (reference, validator) =
        (format!("{read}console.log(a + b); }});"), format!("{read}process.exit(a > 1 ? 0 : 1); }});"));
    let wrong_on_1 = "a, b = map(int, input().split())\nprint(a + b + (a == 1))\n";
    let Some(desk) = desk(&[("ref.js", &reference), ("valid.js", &validator), ("sol.py", wrong_on_1)]) else {
        return;
    };
    if has("node") {
        desk.line(
            "fuzz sol.py --reference ref.js --validator valid.js --generator gen.py --seed 1 --runs 30",
        )
        .exits(0);
    }
}

#[test]
fn a_saved_answer_is_computed_anew() {
    let brute = "from lib import add\nprint(add(*map(int, input().split())))\n";
    let Some(desk) = desk(&[("brute.py", brute), ("lib.py", "def add(a, b): return a + b + (a > 2)\n")])
    else {
        return;
    };
    let ran = desk.line(&format!("{FUZZ} --no-shrink")).exits(1).prints("brute.py");
    desk.write("lib.py", "def add(a, b): return a + b\n");
    desk.line(FUZZ).exits(0);
    desk.line(again(&ran)).exits(0);
}

#[test]
fn a_failure_is_replayed_on_the_very_bytes_that_it_had() {
    for (generator, sol) in [
        ("import sys\nsys.stdout.write('ab')\n", "import sys\nprint(len(sys.stdin.readline()[:-1]))\n"),
        (
            "import sys\nsys.stdout.write('ab\\r\\n')\n",
            "import sys\nprint(len(sys.stdin.buffer.readline()[:-1]))\n",
        ),
    ] {
        let Some(desk) =
            desk(&[("gen.py", generator), ("sol.py", sol), ("brute.py", "print(len(input().strip()))\n")])
        else {
            return;
        };
        let ran = desk.line(&format!("{FUZZ} --no-shrink")).exits(1).logs("line end");
        desk.line(&format!("{} --no-shrink", again(&ran))).exits(1);
    }
}

#[test]
fn a_search_runs_at_least_once_however_slow_its_generator() {
    let Some(desk) =
        desk(&[("gen.py", "import time\ntime.sleep(0.1)\nprint(1, 2)\n"), ("sol.py", "print(0)\n")])
    else {
        return;
    };
    desk.line("fuzz sol.py --reference brute.py --generator gen.py --time 1ms --no-shrink").exits(1);
}

#[test]
fn a_checker_that_cannot_reject_is_no_pass() {
    for (ending, cause) in [("print('AC' if good else 'WA')", "says `WA`"), ("", "spoiled on purpose")] {
        let Some(desk) = pairs(ending) else { return };
        let ran = desk.line(&format!("{FUZZ} --checker check.py")).logs(cause);
        assert!(ending.is_empty() || ran.code == Some(2));
    }
    let Some(desk) = desk(&[("check.py", "")]) else { return };
    desk.line(&format!("{FUZZ} --checker check.py")).exits(2).logs("accepts any output");
    desk.line(&format!("{FUZZ} --tolerance 1e6")).exits(2).logs("1e-6");
}

#[test]
fn a_checkers_failed_assertion_rejects() {
    let Some(desk) = pairs("assert good, 'a pair exists'") else { return };
    desk.line(&format!("{FUZZ} --checker check.py --no-shrink")).exits(1).prints("a pair exists");
    desk.write("check.py", "assert False\n");
    desk.line(&format!("{FUZZ} --checker check.py")).exits(2).logs("rejects the expected answer itself");
}

#[test]
fn a_checker_needs_no_reference_unless_it_reads_the_answer() {
    let Some(desk) = pairs("sys.exit(0 if good else 'bad pair')") else { return };
    let fuzz = "--checker check.py --generator gen.py --seed 1 --runs 20";
    let input =
        Judged::from(desk.line(&format!("fuzz sol.py {fuzz} --json"))).is("WA").0["counterexample"]["input"]
            .take();
    assert_eq!(input, "3\n1 2 1\n");
    assert_eq!(Judged::from(desk.line(&format!("fuzz brute.py {fuzz} --json"))).is("AC").0["unchecked"], 0);
    desk.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    desk.line(&format!("fuzz brute.py {fuzz}")).exits(2).logs("give --reference");
}

#[test]
fn a_validator_that_passes_anything_vouches_for_nothing() {
    let Some(desk) = desk(&[("valid.py", "print('invalid')\n")]) else { return };
    desk.line(&format!("{FUZZ} --validator valid.py")).exits(0).logs("passes even an empty input");
}

#[test]
fn right_programs_that_disagree_give_no_verdict() {
    let files = [
        ("p/correct_a.py", "print(7)\n"),
        ("p/correct_b.py", SUM),
        ("p/testcase_1.in", "1 2\n"),
        ("p/testcase_2.in", "3 4\n"),
    ];
    let Some(desk) = desk(&files) else { return };
    let ran = desk.line("judge sol.py --problem p --json").exits(0).logs("correct_b.py");
    assert_eq!(Judged::from(ran).0["unchecked"], 1);
    desk.write("sol.py", "print(3)\n");
    desk.line("judge sol.py --problem p").exits(1).prints("testcase_2");
    desk.line("matrix --problem p").exits(1);
}

#[test]
fn a_folder_keeps_leading_spaces_as_its_judge_does() {
    let Some(desk) = desk(&[
        ("p/sample_1.in", "2\n"),
        ("p/sample_1.out", " *\n**\n"),
        ("sol.py", "input()\nprint('*\\n** ')\n"),
    ]) else {
        return;
    };
    desk.line("judge sol.py --problem p").exits(1).prints("spac");
    desk.line("judge sol.py --problem p --compare tokens").exits(0);
    desk.write("sol.py", "print(' * \\n**\\n')\n");
    desk.line("judge sol.py --problem p").exits(0);
}

#[test]
fn a_generator_takes_arguments_and_a_recipes_failure_is_shrunk() {
    let sized = "import random, sys\nrandom.seed(sys.argv[1])\nprint(*[random.randint(1, 9) for _ in range(random.randint(1, int(sys.argv[2])))])\n";
    let recipe = "version = 1\n[[recipe]]\nname = 'long'\ngenerator = 'gen.py'\nargs = [300]\n";
    let Some(desk) =
        desk(&[("gen.py", sized), ("sol.py", "print(input().split()[0])\n"), ("r.toml", recipe)])
    else {
        return;
    };
    for how in [&["fuzz", "--generator", "gen.py {seed} 30"][..], &["judge", "--recipes", "r.toml"]] {
        let judged =
            Judged::from(desk.run(&[how, &["sol.py", "--reference", "brute.py", "--json"]].concat()));
        assert_eq!(judged.is("WA").0["counterexample"]["input"], "1 1\n");
    }
}
