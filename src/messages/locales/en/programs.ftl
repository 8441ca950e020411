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
