# Warnings about a problem's own programs.

unrepeatable-generator = the generator { $generator } makes different inputs from one seed, so --seed cannot repeat
    this run
invalid-input = { $fault }{"\u000A"}Such inputs are skipped
repeating-generator = the generator { $generator } repeats itself: { $seeds } seeds gave only { $different ->
    [one] 1 different input
   *[other] { $different } different inputs
}
silent-reference = the reference { $reference } printed nothing, so the expected answer is empty
validator-passes-anything = the validator { $validator } passes even an empty input and nonsense, so it is not used.
    A validator must exit with a code other than 0 to reject an input
checker-never-rejects = the checker { $checker } accepted answers that were spoiled on purpose, and never rejected
    one, so this pass may prove nothing. A checker must exit with 1 to reject an output
odd-line-ends = the failing input has carriage returns or lacks its last line end, unlike most judges' inputs. If your
    program relies on the usual line ends, mend the generator and not the program
file-disputed = the answer file { $first } and the program { $second } disagree: the file says { $expected }, and the
    program prints { $answer }. The file is taken to be right
answer-disputed = the right programs { $first } and { $second } disagree, so one of them is wrong, and such inputs give
    no verdict. On { $input }, the first prints { $expected } and the second prints { $answer }
reference-differs-warm = the reference { $reference } gave another answer when it was kept running between inputs. That
    input gave no verdict, and the reference is now started afresh each time

## Inputs that are made from constraints.

constraints-too-wide = the constraints allow inputs that the validator does not, and those are skipped: { $cause }
reference-too-slow = the reference { $reference } is too slow at { $size }, so on inputs of that size or more only
    time, memory and crashes are checked. --helper-time gives it longer
reference-fails-on-large = the reference fails at { $size }, so on inputs of that size or more only time, memory and
    crashes are checked: { $cause }
own-reference-fails = your program did not pass an input of { $size }. The problem's own right program { $reference }
    is slow there, fails, or has another answer, so the input gives no verdict
reference-has-undefined-behaviour = your output differs from that of the reference { $reference } on an input of
    { $size }. The reference cannot be trusted there, so that input gives no verdict. A build with sanitizers reports { $report }
reference-prints-infinity = your output differs from that of the reference { $reference } on an input of { $size }. The
    reference prints { $value } there, which looks like its own value for infinity, so that input gives no verdict
input-from-validator = the program fails an input that was made from what the validator allows, which may be more than
    the statement does. Check the input against the statement
reference-skips-empty-word = your output differs from that of the reference { $reference } on an input with an empty
    line. The reference prints the same without that line, and may have read past it, so the input gives no verdict
reference-mask-too-narrow = your output differs from that of the reference { $reference } at { $size }. The reference
    counts up to 1 << n, which wraps round at that size, so the input gives no verdict
