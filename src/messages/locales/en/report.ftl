# Reports in a terminal. The pages share some of these.

## The header.

problem-id = { $id ->
    [custom] Your own problem
   *[other] Problem { $id }
}
problem-with-title = { problem-id } ({ $title })
problem-none = Unnamed problem
limits = limits: { $time }, { $memory }
limits-with-bonus = { limits } ({ $base_time }, { $base_memory } + bonus)
sandbox-on = sandbox: on
sandbox-off = sandbox: off
sandbox-partial = sandbox: { $protections } only
protection = { $name }

## What follows a verdict's code.

# The code abbreviates English words, which another language may want to spell out.
with-verdict = { $verdict ->
   *[any] { $details }
}
does-not-compile = your program does not compile
empty-shard = no cases in this shard
passed-cases = { cases } passed, up to { $size }
passed-cases-and-sweep = { cases } and { $swept } small { $noun }{ $swept ->
    [one] {""}
   *[other] s
} passed, up to { $size }
ran-cases = { cases } ran, up to { $size }; { $unchecked } unchecked
peak-usage = At most { $time } ({ $slowest }) and { $memory } ({ $largest })
interrupted-after = after passing { $passed } of { $planned } { $planned ->
    [one] case
   *[other] cases
}
failed-on-case = on { $case }, case { $number } of { $planned }
failed-after-suite = on { $case }, after passing { $planned } { $planned ->
    [one] case
   *[other] cases
}
failed-on-saved = on a saved failure
failed-after-inputs = after { inputs } in { $time }, with --seed { $seed }
inputs-up-to = { $size ->
    [none] { inputs }
   *[other] { inputs } up to { $size }
}
no-failure = no failure on { $replayed ->
    [0] { inputs-up-to }
    [one] { inputs-up-to } and 1 saved failure
   *[other] { inputs-up-to } and { $replayed } saved failures
} in { $time }, with --seed { $seed }
for-another-fault = { $is_named ->
    [yes] for another fault
   *[no] also, perhaps for another fault
}

## Labels that begin a line.

label-warning = warning
label-interrupted = Interrupted
label-not-tested = Not tested:
label-time-limit = Time limit:
label-partial = Partial:
label-sanitized = Sanitized:
label-note = Note:
label-audit = Audit:
label-sanitizer = Sanitizer:
label-cure = Cure:
label-failed = Failed:
label-score = Score:
label-again = Again:
label-saved = Saved to
label-picture = Picture:
label-behaves-like = Behaves like { $fault }:
label-output-start = The start of your output:
label-stderr-end = The end of stderr:

## What a verdict does not say.

nothing-checked = No output was checked, because there was no reliable answer to compare it with. Your program
    kept within the limits and did not crash, but its answers may be wrong.
some-unchecked = The output was not checked on { $count } of { $total } inputs, because there was no reliable
    answer to compare it with. Only time, memory and crashes were checked there, except where a warning says that an
    input gives no verdict.
bounds-not-reached = Large inputs were not tested up to the bounds. No input here is known to be as large as the
    problem allows, so your program may still be too slow or overflow on the real judge.
time-stretched = { $is_one_case ->
    [yes] { $limit }
   *[no] up to { $limit }
}, because this machine took { $factor }× the standard { $is_most ->
    [yes] time or more. The limit is never stretched further.
   *[no] time.
}
partial-suite = only these cases were run, and not the whole suite.
sanitized-build = this build has looser limits, and can hide a fault of the ordinary build. Judge both builds.
strict-failure = under --strict, findings and notes count as failures too.

## A failure.

failing-input = Failing { $noun }
shrunk-failing-input = { $from ->
    [none] Failing { $noun }
   *[other] Failing { $noun } (shrunk from { $from })
}
smallest-failing-input = { $from ->
    [none] Smallest failing { $noun } found
   *[other] Smallest failing { $noun } found (shrunk from { $from })
}
failing-input-out-of-time = { $from ->
    [none] Failing { $noun } (a longer --shrink-time may make it smaller)
   *[other] Failing { $noun } (shrunk from { $from }; a longer --shrink-time may make it smaller)
}
too-large-to-show = { $summary }, too large to show here
more-lines = … { $count } more { $count ->
    [one] line
   *[other] lines
}
diff-heading = { $line ->
    [1] Difference in the output
   *[other] Difference in the output, from line { $line }
}
diff-expected = expected
diff-actual = your output
diff-word = word { $number }
diff-ends-in-space = (ends in a space)
diff-no-line-end = (no line end)
diff-empty = your output is empty
answer-from-file = The expected output comes from the file { $file }.
answer-from-reference = The expected output comes from the reference solution { $reference }.

## Drawings of maps.

legend-start = start
legend-start-and-goal = start and goal
legend-goal = goal
legend-wall = wall
legend-route = shortest route
legend-broken = broken wall
legend-wait = wait
legend-broken-wait = broken wall and wait
legend-no-route = no route
map-label = A { $size } map
map-summary = { $size } with { $walls } { $walls ->
    [one] wall
   *[other] walls
}
caption-no-route = { $size }, no route
caption-route = { $size }, a shortest route{ $broken ->
    [0] {""}
    [one] ; the broken wall is orange
   *[other] ; the broken walls are orange
}{ $has_waits ->
    [yes] , and the waits are yellow
   *[no] {""}
}

## Findings.

audit-clean = clean. No entry was pushed while an equal one was waiting.
not-audited = not audited: { $reason }
queues-twice-at = { $place } queues an entry that is already waiting
undefined-at = { $place } has undefined behaviour
repeats-entry = On this { $noun } your program queues { $entry } again, and makes { $pushes } pushes where
    { $needed } are needed.

## The table of a class.

column-student = Student
column-submission = Submission
column-problem = Problem
column-score = Score
column-verdict = Verdict
column-time = Time
column-memory = Memory
column-remarks = Remarks
no-verdict = none
remark-case = on { $case }
remark-finding = { $kind ->
    [duplicate-enqueue] requeues at line { $line }
   *[undefined-behaviour] undefined behaviour at line { $line }
}
remark-notes = { $count } { $count ->
    [one] note
   *[other] notes
}
remark-unchecked = { $count } unchecked
remark-nothing-checked = no output was checked
remark-passed-over = not judged: { $files }
remark-bounds = no large inputs
head-count = { $count } { $is_class ->
    [yes] student
   *[no] submission
}{ $count ->
    [one] {""}
   *[other] s
}
class-totals = { head-count }: { $totals }
verdict-total = { $verdict ->
    [none] { $count } not judged
   *[other] { $count } { $verdict }
}
unchecked-passes = { $count ->
    [one] 1 of the passes was not fully checked.
   *[other] { $count } of the passes were not fully checked.
} AC* means that only some outputs were checked, and RAN that none was.
solutions-passed = { $passed } of { $count } { $count ->
    [one] solution
   *[other] solutions
} passed

## The matrix of programs and cases.

column-program = Program
column-result = Result
matrix-passes = passes
matrix-survived = SURVIVED; it should be { $expected }
matrix-wrongly-failed = { $case ->
    [none] WRONGLY FAILED by the compiler; it should be { $expected }
   *[other] WRONGLY FAILED by { $case }; it should be { $expected }
}
matrix-killed-once = killed ONLY by { $case }
matrix-killed = { $case ->
    [none] killed by the compiler
   *[other] { $more ->
        [0] killed by { $case }
       *[other] killed by { $case } and { $more } more
    }
}
matrix-as-expected = { $count } of { $total } { $total ->
    [one] program
   *[other] programs
} as expected;
matrix-totals = { $killed } of { $wrong } wrong { $wrong ->
    [one] one
   *[other] ones
} killed, { $survived } survived, { $failed } wrongly failed, { $not_judged } not judged
matrix-legend = A letter is the first letter of the verdict, and a dot is a pass. The columns are:

## Datasets.

wrote-cases = Wrote { cases } to { $path } (seed { $seed })
row-sizes = sizes
row-answers = answers
row-repeats = repeated { $noun }s
row-points = points
row-models = fault models
row-surviving = surviving
row-not-tried = not tried
spread = { $least } to { $most }, median { $median }
share-of-cases = { cases } ({ $percent }%)
group-points = { $name } { $points } ({ cases })
points-not-asked-for = none, as in a contest; --score gives the groups theirs
points-not-held = none: this format has no groups
limits-not-held = This format holds no limits; set them on the judge.
limits-of-package = The limits are { $seconds } s and { $memory } MB for every language: bonuses do not travel in a
    package. { choose-limits }
limits-of-judge = The limits are { $seconds } s and { $memory } MB before the judge's own rate for each language.
    { choose-limits }
choose-limits = Choose others with --time-limit and --memory-limit; CPython usually needs more.
models-not-run = not run on inputs this large; add --all-models
models-killed = { $is_complete ->
    [yes] { $killed } of { $tried } killed
   *[no] at least { $killed } of { $tried } killed
}
surviving-models = { $fault } ({ $count } { $count ->
    [one] model
   *[other] models
})
surviving-faults = { $is_cut ->
    [yes] { $faults }; --survivors lists them
   *[no] { $faults }
}
models-left-out = { $cases ->
    [0] { $models } models of size and speed; add --all-models
    [one] { $models } models of size and speed, and the largest case; add --all-models
   *[other] { $models } models of size and speed, and the largest { $cases } cases; add --all-models
}
label-valid = Valid:
label-bad-files = { $count } bad { $count ->
    [one] file
   *[other] files
}:
files-checked = { $inputs } { $inputs ->
    [one] input
   *[other] inputs
} and { $answers } { $answers ->
    [one] answer
   *[other] answers
} checked
checked-cases = { $folder ->
    [none] the built-in cases
   *[other] the cases in { $folder }
}
cases-unchanged = Unchanged: the recipes give exactly { checked-cases }
cases-changed = { $count } { $count ->
    [one] difference
   *[other] differences
} from { checked-cases }

## The check of this machine.

doctor-languages = Languages
doctor-sandbox = Sandbox
doctor-problems = Other problems
doctor-state = { $state }
doctor-no-example = Give this language an `example`, or a broken toolchain can cause a verdict.
doctor-needs-landlock = needs Landlock (Linux 5.13 or later)
doctor-needs-seccomp = needs Linux with seccomp; limits still hold
doctor-no-library = optional: clone github.com/testcase-ac/testcase-ac, and set WALLBREAK_LIBRARY to it
doctor-cache = { $folder ->
    [none] Build cache: none, since its folder cannot be made
   *[other] Build cache: { $folder }
}
doctor-language-table = { $files ->
    [none] Language table: built in
   *[other] Language table: { $files }
}
