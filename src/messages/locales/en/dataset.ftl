# Warnings about datasets.

unanswered = other inputs have an answer file, but not { $files }
lost-files = { $folder } has lost files since it was generated: { $files }
package-name = the format's checkers want a package named in lower-case letters and digits alone
checker-unused = { $file } says how to judge an output, but outputs are compared word for word, so a right one may
    get WA; give --checker or --tolerance, or name a whole package with --problem
not-cases = not recognised as cases, and so left out: { $files }
option-ignored = { $option } has no effect on the { $format } format
left-out = { $part ->
    [checker] this { $format } dataset leaves out the problem's checker, without which right answers can be refused
    [tolerance] this { $format } dataset leaves out the problem's tolerance, without which right answers can be refused
    [files] this { $format } dataset leaves out the names of the files that solutions read and write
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
left-unanswered = { $count ->
    [one] the case { $cases } has no answer, and is left out
   *[other] { $count } cases have no answer, and are left out: { $cases }
}
wrong-programs-pass = these wrong programs pass every case that was kept: { $programs }
wrong-programs-killed = The cases reject { $killed } of the problem's { $tried } wrong programs.
wrong-program-unbuilt = { $program } cannot be built here, so no case was chosen to reject it

# What a problem package asks for, and wallbreak does not do.

package-testsets = only the package's main set of tests is run, and not { $names }
package-validator = the package's validator { $file } is missing or in a language that wallbreak cannot run, so
    inputs are not held to it
package-static-validator = the package's static validator is not run, so a solution's source is not checked
package-solutions = these solutions of the package are missing or in a language that wallbreak cannot run, and are left
    out: { $files }
package-finer-promises = submissions.yaml promises scores, messages or verdicts on single groups for { $files };
    only each program's overall verdict is checked
package-scoring = the package has partial scores, or groups that depend on others; --score gives a group its points
    only when all of its tests pass, and so may differ from the package's judge
package-only-samples = { $is_ungenerated ->
    [yes] the package has only its samples, since its other tests have not been made; run `bt generate` in it
   *[no] the package has only its samples, and no tests in data/secret
}
package-misnamed = the format has a judge pass over names with characters other than letters, digits, `_`, `.` and
    `-`, so these tests are left out: { $files }
package-time-measured = the package states no time limit, so it is { $limit }, derived from its slowest accepted
    solution, which takes { $slowest } here; --time-limit sets another
package-time-assumed = the package states no time limit, and its accepted solutions cannot be timed here, so
    { $limit } is assumed; --time-limit sets another
package-unread = the package's own way to judge an output is not used: { $cause }

# What a solution and an interactor wrote to each other.

label-exchange-end = The end of the exchange:
exhibit-exchange = End of the exchange
speaker-solution = solution:
speaker-interactor = interactor:
earlier-lines = { $count ->
    [one] … 1 earlier line
   *[other] … { $count } earlier lines
}
