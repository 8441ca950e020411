# Warnings about datasets.

unanswered = other inputs have an answer file, but not { $files }
lost-files = { $folder } has lost files since it was generated: { $files }
package-name = the format's checkers want a package named in lower-case letters and digits alone
checker-unused = { $file } says how to judge an output, but outputs are compared word for word, so a right one may
    get WA; give --checker or --tolerance
not-cases = not recognised as cases, and so left out: { $files }
option-ignored = { $option } has no effect on the { $format } format
left-out = { $part ->
    [checker] this { $format } dataset leaves out the problem's checker, without which right answers can be refused
    [tolerance] this { $format } dataset leaves out the problem's tolerance, without which right answers can be refused
    [validator] this { $format } dataset leaves out the problem's validator
    [input-validator] this { $format } dataset leaves out an input validator, which the format asks for and the
        problem lacks
   *[statement] this { $format } dataset leaves out a statement, which the problem lacks
}
over-hydro-cap = Hydro refuses this dataset unless its cap is raised: { $cap ->
    [time] total_time_limit is { $most } s, which these cases pass
    [jvm-time] total_time_limit is { $most } s, which these cases pass for Java and Kotlin
    [files] limit.problem_files_max is { $most } files
    [cases] testcases_max is { $most }
   *[memory] memoryMax is { $most }m
}
several-sources = these cases are named for several programs ({ $sources }), so some may belong to another problem;
    choose among them with --only, or use `wallbreak test`
packed-samples = { $file } holds samples in competitest's packed form, which wallbreak does not read; run
    `:CompetiTest convert singlefile_to_files`
