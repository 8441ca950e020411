# Warnings about the machine, and about the files that were given as solutions.

inherited-limit = this shell limits { $limit }, which may end wallbreak or a program early
unused-tool = [tools.{ $name }] has no effect: no language uses a tool of that name
no-sandbox = this machine cannot sandbox: { $missing }. Limits still hold, but run only programs that you trust
unknown-language = not judged, being in no known language: { $files }
no-problem = skipped { $count ->
    [one] 1 file
   *[other] { $count } files
} whose path names no Baekjoon problem that is built in or in the --library: { $files }
generator-as-solution = every file is taken for a solution of problem 2206, { $file } too; for a problem of your
    own, name the others with --reference and --generator
config-beside = the [languages] and [tools] of { $file } are not used, since it is not in the working folder; to use
    them, give it with --config

## Headers and files.

missing-header = { $library ->
    [boost] Boost was not found, and `{ $header }` is part of it. Install it (apt install libboost-dev, or brew
        install boost), or give its folder with --include-dir.
    [atcoder] The AtCoder Library was not found, and `{ $header }` is part of it. Put its `atcoder` folder beside
        the source, or give the folder above that with --include-dir.
    [windows] `{ $header }` exists only on Windows, and a judge does not have it either. Remove that line.
   *[other] `{ $header }` was not found. A header may lie in or below the source's own folder, or in a folder that
        you give with --include-dir. Cases and other solutions cannot be included.
}
name-the-files = If the problem does use files, give their names with --input-file and --output-file.
input-is-in-file = Your program read stdin, but the input is in the file `{ $name }`.
other-input-file = Your program opens `{ $other }`, but the input is in the file `{ $name }`.
output-is-in-file = Your program printed to stdout, but the answer must go to the file `{ $name }`.
other-output-file = Your program wrote the file `{ $other }`, but the answer must go to the file `{ $name }`.

## Interactive problems.

interactor = { $said ->
    [none] The interactor rejected your program, and did not say why.
   *[other] The interactor says: { $said }
}
deadlock = Your program and the interactor were each waiting for the other to write.
unflushed = Your program waited with its output still in a buffer: a copy that buffers nothing got past this point.
    Flush the output after each line that you print.

## Classes and repositories.

backups-left-out = not judged, being backups: { $files }
nothing-changed = { $any_changed ->
    [yes] No solution of a known problem has changed since { $reference }.
   *[no] No solution has changed since { $reference }.
}
