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
