# What is said while a submission is judged.

not-saved = the failure was not saved: { $cause }
step-failed = { $step ->
    [audit] the audit
    [obstacles] trying simple inputs
    [shrinking] shrinking
    [diagnosis] the diagnosis
    [drawing] drawing
    [sanitizers] the sanitizers' pass
   *[other-faults] looking for other faults
} did not finish, but the verdict stands: { $cause }
repeated-inputs = { $repeats } of { $total } { $noun }s repeat an earlier one, and so test nothing new
sweep-purpose = One of many small { $noun }s, tried after the suite
audit-several-files = only a program in one file can be watched
audit-wrong-search = its search has a fault of its own; mend that first
audit-none = this problem has no audit
audit-not-compiled = it does not compile

## Reports as files.

no-step-summary = the step summary was not written: { $cause }
old-sheet-copied = { $path } is too old to show whether it was edited, so it is kept as { $copy }
fuller-sheet-copied = { $path } has students who were not judged this time, so it is kept as { $copy }
earlier-report-kept = { $path } is still the earlier report, since this run did not finish
