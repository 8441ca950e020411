# Names and phrases that many messages take as arguments.

list = { $more ->
    [0] { $named }
   *[other] { $named } and { $more } more
}
roughly = { $count } { $unit }{ $count ->
    [one] {""}
   *[other] s
}
tokens = { $count ->
    [one] 1 token
   *[other] { $count } tokens
}
tokens-and-bytes = { tokens }, { $bytes ->
    [one] 1 byte
   *[other] { $bytes } bytes
}
tokens-and-size = { tokens }, { $size }
source-line = line { $number }, `{ $text }`
joined = { $first }{ $separator }{ $second }
ending-exit = exit code { $code }
ending-signal = { $name ->
    [SIGSEGV] signal SIGSEGV (invalid memory access)
    [SIGFPE] signal SIGFPE (division by zero)
    [SIGABRT] signal SIGABRT (aborted)
   *[other] signal { $name }
}
noun = { $noun }
inputs = { $count } { $noun }{ $count ->
    [one] {""}
   *[other] s
}
cases = { $count ->
    [one] 1 case
   *[other] { $count } cases
}
