# Warnings about a problem's own programs.

unrepeatable-generator = the generator { $generator } makes different inputs from one seed, so --seed cannot repeat
    this run
invalid-input = { $fault }{"\u000A"}Such inputs are skipped
no-reference = only cases with an answer file were run: { $cause }
repeating-generator = the generator { $generator } repeats itself: { $seeds } seeds gave only { $different ->
    [one] 1 different input
   *[other] { $different } different inputs
}
