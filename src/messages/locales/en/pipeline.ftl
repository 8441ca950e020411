# What is said while a submission is judged.

not-saved = the failure was not saved: { $cause }
step-failed = { $step ->
    [audit] the audit
    [obstacles] trying simple inputs
    [shrinking] shrinking
    [diagnosis] the diagnosis
    [drawing] drawing
    [climbing] the search for a slower input
    [calls] counting system calls
    [sanitizers] the sanitizers' pass
   *[other-faults] looking for other faults
} did not finish, but the verdict stands: { $cause }
repeated-inputs = { $repeats } of { $total } { $noun }s repeat an earlier one, and so test nothing new
sweep-purpose = One of many small { $noun }s, tried after the suite
mixture-purpose = An input with each variable in a style of its own
climb-purpose = A large input, changed step by step to make your program work longer
audit-several-files = only a program in one file can be watched
audit-wrong-search = its search has a fault of its own; mend that first
audit-none = this problem has no audit
audit-not-compiled = it does not compile
paste-input = Paste the { $noun }, then press Ctrl-D on an empty line.
nothing-to-shrink = Your program passes on this { $noun }, so there is nothing to shrink. `wallbreak fuzz` looks for one
    that it fails.

## Reports as files.

no-step-summary = the step summary was not written: { $cause }
old-sheet-copied = { $path } is too old to show whether it was edited, so it is kept as { $copy }
fuller-sheet-copied = { $path } has students who were not judged this time, so it is kept as { $copy }
earlier-report-kept = { $path } is still the earlier report, since this run did not finish

## Cases shown one by one.

sample-input = Input
sample-output = Your output
sample-stderr = The end of stderr
sample-note = Note:
samples-passed = { $count ->
    [one] The one sample passed.
   *[other] All { $count } samples passed.
}
samples-failed = { $count ->
    [one] The one sample failed.
   *[other] { $failed } of { $count } samples failed.
}
samples-unchecked = { $count ->
    [one] The input has no answer, so the output was not checked.
   *[other] None of the { $count } inputs has an answer, so no output was checked.
}
samples-partly-checked = { $passed } passed, and { $unchecked } more ran with no answer to compare.
watching = Watching { $source } and its samples. Press Ctrl-C to stop.

## A solution that may be meant for another problem.

named-for-another-problem = This was judged as problem 2206, which is the default, but the file's path names problem
    { $number }. If it solves that one, give --problem { $number }.
samples-of-another-problem = This was judged as problem 2206, which is the default, but other samples lie beside the
    file. `wallbreak test` runs those, and --problem names another problem.
may-solve-another-problem = This was judged as problem 2206, which is the default, and it fails that problem's first
    sample. If it solves another problem, name that with --problem, or run its own samples with `wallbreak test`.
