# Why a program failed. Each id is also the reason's kind in the JSON report.

## How a run ended.

finished-late = Your program finished in { $used }; the limit is { $limit }.
still-running = Your program was still running after { $used } and was killed; the limit is { $limit }.
idle = Your program was idle, asleep or deadlocked: killed after { $wall } of wall time, with { $cpu } of CPU time.
memory-limit = Your program reached { $used } of memory; the limit is { $limit }.
out-of-memory = Your program ran out of memory ({ $message }).
static-data-refused = Your program's static arrays take { $size }, which the system refused.
output-limit = Your program wrote more than { $limit } to { $stream }.
file-limit = Your program wrote too much to files.
process-limit = Your program had more than { $most } processes at once.
thread-limit = Your program had more than { $most } threads at once.
crash = Your program ended with { $ending }.
exception = { $is_in_thread ->
    [yes] { $line ->
        [none] A thread died of `{ $error }`.
       *[other] A thread died of `{ $error }` at { $line }.
    }
   *[no] { $line ->
        [none] Your program raised `{ $error }`.
       *[other] Your program raised `{ $error }` at { $line }.
    }
}{ $is_too_deep ->
    [yes] {" "}The recursion passed its limit: it either never ends, or goes as deep as the input is large. Write
        that part as a loop.
   *[no] {""}
}
exit-code = Your program's answer is right, but a judge takes any exit code other than 0 for an error.
void-main = Your program's answer is right, but `void main` on line { $line } leaves the exit code to chance. Write
    `int main`, and return 0.

## What is wrong with an output.

invisible-output = Your program's output holds the invisible character { $character }, and is right apart from that.
no-output = Your program printed nothing.
spacing = The answer is right, but its spacing is not the expected one. If the judge ignores spacing, pass
    --compare tokens.
past-extra-output = Your extra output is left out here, so that only the answer is shown and compared.
extra-output = { $answer_is ->
    [first] Extra output: your output starts with the expected one, and more follows.
    [last] Extra output: your output ends with the expected one, after other text.
   *[none] Extra output: one number was expected, and more was printed.
}
checker = The checker says: { $message }

## What kept a program from its input or its output.

never-reads = Your program never read stdin. A judge gives the input on stdin, and calls no function of yours:
    read the input, and print the answer.
lookalike = Line { $line } holds { $character }, which only looks like a space or a quote. Type the line again.
process-refused = Your program tried to start a process, which is refused unless you pass --allow-processes.
wrote-file = Your program wrote the file `{ $name }`. The answer must go to stdout.
reads-local-file = Your program reads the local file `{ $name }`, which a judge does not have. Read from stdin instead.

## Notes beside a verdict.

varies = Your program's output varies between runs on the same { $noun }. Look for uninitialised memory, an access
    out of range, a race or randomness.
near-limit = Your program used { $percent }% of the { $limit } limit ({ $used }, on { $case }), and might fail
    elsewhere.
too-many-calls = On { $case } your program makes { $calls } system calls to read or print. They are quick here, but on
    Baekjoon they would add about { $added }, and take it past its limit of { $limit }. { $language ->
    [cpp] Use `'\n'` in place of `endl`, and call `cin.tie(nullptr)` first.
    [python] Use `sys.stdin.readline` in place of `input`, and do not flush the output.
   *[c] Let the output be buffered, and do not flush it.
}
large-static-data = Your program's static arrays reserve { $size }. Only the parts that it uses count here, but some
    judges count them all.
other-language = The file is { $actual }, though its name says { $named }. It was judged as { $actual }.
lenient-build = Your program relies on an older compiler's leniency, and builds here only with `{ $flags }`.
no-main = Your program has no `main` method. A solution must be whole in one file.
several-files = Your program was built with { $others }. Contest judges take one file, so join them before you submit.
entry-chosen = { $entry } was judged, and not { $others }.
package-line = Contest judges refuse the line `package { $package };`. Remove it before you submit.
main-class-name = Contest judges refuse a main class named `{ $name }`. Name it `Main` before you submit.
malformed-case = Case { $case } may be at fault, and not the program. Other inputs are { $noun }s, but this one
    is not ({ $cause }).
wrong-answer-file = Case { $case } may be at fault, and not the program. If this is a { $noun } of problem
    { $problem }, its answer file is wrong: the reference says { $reference }.
