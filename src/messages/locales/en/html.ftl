# The page of a class, and each student's feedback page.

class-passed = { $passed } of { head-count } passed
seed = seed { $seed }
suite-version = suite { $version }
filter = Filter by name
no-match = No submission matches.
and-more = And { $count } more.
badge-finding = finding
badge-note = note
badge-error = error
verdict-meaning = { $verdict ->
    [AC] Accepted
    [WA] Wrong answer
    [TLE] Time limit exceeded
    [MLE] Memory limit exceeded
    [OLE] Output limit exceeded
    [RE] Runtime error
    [CE] Compile error
   *[none] Not judged
}
verdict-unchecked = No failure, but some or all of the output was not checked

## What a class has in common.

scores = Scores
score-spread = { $not_judged ->
    [0] Mean { $mean }, from { $least } to { $most }.
   *[other] Mean { $mean }, from { $least } to { $most }; { $not_judged } not judged.
}
column-group = Group
column-earned-by = Earned by
commonest-faults = Commonest faults
column-fault = Fault
column-seen-in = Seen in
column-who = Who
heatmap-title = { $cases ->
    [0] {""}
    [one] 1 case
   *[other] { $each ->
        [one] { $cases } cases in order; a tall mark is a failure
       *[other] { $cases } cases in order, the worst of each { $each }; a tall mark is a failure
    }
}
inputs-in-time = { inputs } in { $time }
failed-cases = Cases that submissions failed
column-case = Case
column-failures = Failures
column-purpose = What the case is for

## One submission.

time-multiplied = The time limit was multiplied by { $factor }, because this machine is that much slower than the
    standard.
heading-not-compiled = The program does not compile
heading-failure = { $verdict } on this input
heading-another-fault = Another fault: { $verdict }
shrunk-from = { $is_unfinished ->
    [yes] The input was shrunk from { $from } until time ran out.
   *[no] The input was shrunk from { $from }.
}
case-too-large = This case is too large to show in full.
not-drawn = The input is not drawn, to keep this page small. `wallbreak solve --png` draws it.
exhibit-input = Input
exhibit-expected = { $line ->
    [1] Expected
   *[other] Expected, from line { $line }
}
exhibit-actual = { $line ->
    [1] The program's output
   *[other] The program's output, from line { $line }
}
exhibit-stderr = End of stderr
exhibit-empty = (nothing)
exhibit-empty-line = (empty line)
first-differing-word = The first difference is at word { $number } of its line.
finding-title = { $kind ->
    [duplicate-enqueue] Audit: line { $line } queues an entry twice
   *[undefined-behaviour] Sanitizer: line { $line } has undefined behaviour
}
finding-on-this-line = { $kind ->
    [duplicate-enqueue] This line queues an entry twice. { $cure }
   *[undefined-behaviour] This line has undefined behaviour. { $cure }
}
slowest-cases = Slowest cases
first-lines-only = Only the first { $count } lines of this file are shown.
