# What experiments, samplers and sanitizers find, on any problem.

hot-line = { $is_under_cpython ->
    [yes] PyPy cannot be sampled. Under CPython, { $percent }% of its time goes to { $line }.
   *[no] { $percent }% of its time goes to { $line }.
}
costly-operation = { $cost ->
    [shift] { $noun ->
        [map] `{ $call }` moves the whole queue each time. Use a deque, or keep the index of the front.
       *[input] `{ $call }` moves the whole list each time. Use a deque, or keep the index of the front.
    }
   *[copy] `{ $call }` copies a whole table each time. Change one table in place, or do without the copies.
}
deep-recursion = The memory goes to a deep recursion, at { $line }. Write that part as a loop.
growth = { $size }× the { $unit } took { $time }× the time; at that rate, { $largest } would take about
    { $estimate } (an estimate).
explodes = { $from } took { $took } at most, and { $to } had not finished after { $given }.
merely-slow = The algorithm's growth is right, and it is merely slow. { $is_top_level ->
    [yes] Its loop is outside any function, where every variable is looked up by name; move it into one.
   *[no] Do less in each step: flat tables and plain numbers cost far less than nested lists and objects.
}
close = It is close, so a faster machine may pass it.
passes-on-alternative = Under { $name } this case passes, in { $used }; judge it all there with --language { $id }.
fails-on-alternative = Under { $name } this case fails too, with { $verdict }.
slow-on-alternative = Under { $name } this case had not finished after { $given } either.
undefined-behaviour = On an input of { $label }, a build with sanitizers reports: { $report }. It did no harm
    here, but may with another compiler.
undefined-behaviour-cure = Keep every index within its array, checking it before the access, and every value
    within its type.
sanitizer = { $is_second_build ->
    [yes] { $line ->
        [none] On this input, a build with sanitizers reports: { $report }.
       *[other] On this input, a build with sanitizers reports: { $report } at { $line }.
    }
   *[no] { $line ->
        [none] The sanitizer found { $report }.
       *[other] The sanitizer found { $report } at { $line }.
    }
}

## When a program fails. A $condition is a clause such as "N > M", and a $place is a part of a program.

only-when = { $noun ->
    [map] { $has_others ->
        [yes] It fails this way only when { $condition }: on { $failed } of { $inside } fresh maps of that kind, and
            on none of { $outside } others.
       *[no] It fails only when { $condition }: on { $failed } of { $inside } fresh maps of that kind, and on none
            of { $outside } others.
    }
   *[input] { $has_others ->
        [yes] Among the small inputs that were tried, your program fails this way only when { $condition }: on
            { $failed } of { $inside } fresh ones of that kind, and on none of { $outside } others.
       *[no] Among the small inputs that were tried, your program fails only when { $condition }: on { $failed } of
            { $inside } fresh ones of that kind, and on none of { $outside } others.
    }
}{ $second ->
    [none] {""}
   *[other] {" "}Of that kind, it fails only when { $second }.
}{ $always ->
    [none] {""}
   *[other] {" "}It then always prints { $always }.
}{ $place ->
    [none] {""}
   *[other] { $first_place ->
        [none] {" "}Look at { $place }.
       *[other] {" "}Look at { $first_place }; then at { $place }.
    }
}
mostly-when = { $noun ->
    [map] It fails this way mostly when { $condition }: on { $failed } of { $inside } fresh maps of that kind, and
        on { $others } of { $outside } others.
   *[input] Your program fails this way mostly when { $condition }: on { $failed } of { $inside } fresh small
        inputs of that kind, and on { $others } of { $outside } others.
}{ $place ->
    [none] {""}
   *[other] {" "}Look at { $place }.
}
always-when = Your program failed on all { $count } fresh small inputs where { $condition }. It failed this way on
    { $others } of { $count } others.
constant-output = { $noun ->
    [map] It printed { $number } on every one of { $count } different maps.{ $is_minus_one ->
        [yes] {" "}Look at how the map is read, at the test that allows a move, and at the test for the goal.
       *[no] {""}
    }
   *[input] Your program printed { $number } on every one of { $count } different inputs.
}
# The problem words the whole $statement.
threshold = { $statement }

## Near misses.

letter-case = Your output is right except for upper and lower case. If the judge ignores case, pass --ignore-case.
separators = { $is_missing ->
    [yes] Your output has the right characters, but some values run together. Print a space or a line end
        between them.
   *[no] Your output has the right characters, but with spaces or line ends where the answer has none.
}
other-order = { $is_lines ->
    [yes] Your output has the right lines in another order.
   *[no] Your output has the right values in another order.
} The order counts here. Only if the statement allows any order, give a checker with --checker.
negative-zero = Your output is right except that zero has a minus sign, as when a negative number is rounded to zero
    or multiplied by it. If the judge compares numbers by value, pass --tolerance { $tolerance }.
trailing-zeros = Your numbers have the right values, but not the right number of digits after the point:
    { $printed } in place of { $wanted }. If the judge compares numbers by value, pass --tolerance { $tolerance }.
scientific-notation = { $is_whole ->
    [yes] Your program printed a whole number with an exponent, as floating-point types do. Keep it in an integer
        type.
   *[no] Your program printed a number with an exponent. Print a fixed number of digits after the point; or, if the
        judge compares numbers by value, pass --tolerance { $tolerance }.
}
precision = { $has_same_digits ->
    [yes] Your numbers differ from the right ones only in their last digits.
   *[no] Your numbers are close to the right ones, but the number of digits after the point is { $printed } in place
        of { $wanted }.
} If the statement allows such an error, pass --tolerance { $tolerance }.
too-few-digits = Your numbers are the expected ones as far as they go, but with only { $printed } digits after the
    point. Print more.
missing-output = Your output is right as far as it goes, but it stops after { $printed } of the { $wanted } values.

## What the wrong numbers show.

overflow = { $is_unsigned ->
    [yes] Your program printed { $printed }, which is how the right answer, { $right }, looks in an unsigned
        { $bits }-bit type. Use a signed type.
   *[no] A value overflows: your program printed { $printed }, which is what remains of the right answer,
        { $right }, in { $bits } bits. Use a wider type for it and for the steps that lead to it.
}
missing-modulus = { $is_negative ->
    [yes] Your number is right modulo { $modulus }, but it is negative. After a subtraction, add the modulus before
        you take the remainder.
   *[no] Your number is right modulo { $modulus }, but it is not reduced. Take the remainder after every step, the
        last one included.
}
lost-digits = The right answer passes 2^53, and your number is wrong only in its last digits, as happens in floating
    point. { $language ->
    [javascript] A JavaScript number is exact only up to 2^53; use BigInt.
    [python] In Python, `/`, `math.pow` and `math.sqrt` give floats; use `//`, `**` and `math.isqrt`.
   *[other] Keep it in an integer type throughout, without `pow` or `double`.
}
placeholder = { $kind ->
    [infinite] Your program printed `{ $printed }`, which looks like a starting value that stands for infinity. Look
        at what is printed when nothing replaces it.
    [nan] Your program printed `{ $printed }` in place of a number. Look for 0/0, the root of a negative number, or
        arithmetic on a value that is missing.
   *[other] Your program printed `{ $printed }` in place of a number. Look at where the printed value comes from: it
        may never have been set or returned.
}
steady-error = { $error ->
    [more] On all { $count } small inputs that it got wrong, the first wrong number was exactly
        { $amount } more than the right one.
    [less] On all { $count } small inputs that it got wrong, the first wrong number was exactly
        { $amount } less than the right one.
    [constant] On all { $count } small inputs that it got wrong, the first wrong value that it printed was `{ $amount }`.
    [missed] On all { $count } small inputs that it got wrong, the first wrong value should have been `{ $amount }`.
    [swapped] On all { $count } small inputs that it got wrong, the first wrong value was `{ $amount }` in place of
        `{ $right }`.
    [double] On all { $count } small inputs that it got wrong, the first wrong number was exactly twice the right one.
    [negated] On all { $count } small inputs that it got wrong, the first wrong number had the wrong sign.
    [larger] On all { $count } small inputs that it got wrong, the first wrong number was
        too large, and never too small.
    [smaller] On all { $count } small inputs that it got wrong, the first wrong number was
        too small, and never too large.
    [longer] On all { $count } small inputs that it got wrong, it printed more values than the answer has.
   *[shorter] On all { $count } small inputs that it got wrong, it printed fewer values than the answer has.
}
wrong-part = { $position ->
    [none] The first line of the output was right on all { $count } small inputs that it got wrong.
   *[other] Of the { $values } values in the output, only the one in place { $position } was ever wrong, on { $count } small inputs.
}
never-right = Your program was wrong on every one of { $count } different small inputs. First check how it
    reads the input, and what the problem asks it to print.

## What a changed input shows.

last-line-end = Your program passes this input once the line end after its last line is taken away. Inputs end with
    one, so strip it before you split the text or take its length.
answers-other-input = On all { $count } small inputs that were compared, your program printed the right answer to a
    different input: the same one { $change }.
order-matters = On all { $count } small inputs that were tried, the right answer stays the same { $change }. But your
    program then passes { $mended } of the { $failed } that it failed. { $advice }
input-change = { $kind ->
   *[without-last] without the last of the items that { $name } counts
    [without-first] without the first of the items that { $name } counts
    [one-less] with { $name } one less
    [one-more] with { $name } one more
    [least] with { $name } = { $other }
    [swapped] with { $name } and { $other } swapped
    [renumbered] with the { $name } items numbered from the other end
    [backwards] with each { $name } spelled backwards
    [ascending] { $moves_lines ->
        [yes] with the lines of { $name } in ascending order
       *[no] with the values of { $name } on each line in ascending order
    }
    [descending] { $moves_lines ->
        [yes] with the lines of { $name } in descending order
       *[no] with the values of { $name } on each line in descending order
    }
    [reversed] { $moves_lines ->
        [yes] with the lines of { $name } in reverse order
       *[no] with the values of { $name } on each line in reverse order
    }
}
order-advice = { $kind ->
    [swapped] Look for a step that treats { $name } and { $other } differently.
    [ascending] Look for a step that takes the order of the input for granted, or for a sort that ignores ties.
    [descending] Look for a step that takes the order of the input for granted, or for a sort that ignores ties.
   *[other] Look for a step whose result depends on what comes first, or that treats one end or direction differently.
}

## What a mended copy shows.

wider-copy = { $change ->
    [float] A copy of your program with `double` in place of `float` passes this input. A `float` holds only about 7
        digits.
    [division] A copy of your program with `//` in place of `/` passes this input. In Python, `/` gives a float, which
        keeps the fraction and holds only about 16 digits.
    [rounding] A copy of your program in which `round` takes a half upwards passes this input. Python's `round` takes a
        half to the even neighbour: `round(2.5)` is 2.
    [sorting] A copy of your program with `sort((a, b) => a - b)` in place of `sort()` passes this input. A bare `sort()`
        orders numbers as text, with 10 before 2.
    [line-end] A copy of your program that strips the line end from what `readline` returns passes this input. Unlike
        `input`, `readline` keeps it.
    [mixed-streams] A copy of your program without `sync_with_stdio(false)` passes this input. After that call, `cin`
        and `cout` must not be mixed with `scanf`, `printf` or the like, since each keeps a buffer of its own.
    [multiset] A copy of your program with `multiset` in place of `set` passes this input. A `set` keeps only one of
        any equal values.
    [long] A copy of your program with `long` in place of `int` passes this input, so some value needs more than 32
        bits.
    [i64] A copy of your program with 64-bit integers in place of 32-bit ones passes this input, so some value needs
        more than 32 bits.
   *[long-long] A copy of your program with `long long` in place of `int` passes this input, so some value needs more
        than 32 bits.
}
slow-streams = The time goes to reading and printing, and not to the algorithm. { $language ->
    [cpp] With `ios::sync_with_stdio(false)`, `cin.tie(nullptr)`, and `'\n'` in place of `endl`, a copy of your program
        passes this case in { $used }.
    [java] With buffered input and output, a copy of your program passes this case in { $used }. Use `BufferedReader`
        and `StringBuilder` in place of `Scanner` and `System.out.println`.
    [python] With `sys.stdin.readline` in place of `input`, a copy of your program passes this case in { $used }.
   *[javascript] With its lines collected and printed once, in place of a `console.log` for each, a copy of your program
        passes this case in { $used }.
}

## In the problem's own names.

grows-like = Your program's time grows like { $formula }: it took { $took } with { $at }, and would take about
    { $estimate } with { $largest } (an estimate).
grows-with = { $is_explosive ->
    [yes] Your program's time grows exponentially with { $name }, or nearly so: it took { $took } with { $from }, and
        { $then } with { $to }. No faster language or machine makes up for that when { $name } grows further.
   *[no] Your program's time grows with { $name }: it took { $took } with { $from }, and { $then } with { $to }.
}
past-size = { $is_list ->
    [yes] Your program fails only once a value of { $name } passes { $most }:
   *[no] Your program fails only once { $name } passes { $most }:
} it passed all { $below } inputs that were tried up to there, and failed { $failed } of { $above } beyond.
passes-alone = Each of these { $count } tests passes when it is alone in the input. { $is_first_only ->
    [yes] Together, only the first is answered. Look for a loop over the tests that is missing, or is left early.
   *[no] So one test leaves something behind for the next. Look for a variable or a container that is not reset, for
        input that is left unread, and for a return from the loop over the tests.
}
fails-at-values = Of the values of { $name } that were tried, your program fails this way on { $failed }. It passes on
    { $passed }.{ $outputs ->
    [none] {""}
   *[other] {" "}It prints { $outputs }.
}
wrong-at-value = `{ $printed }` in place of `{ $right }` for { $value }
only-at = Among the small inputs that were tried, your program fails only when { $condition }: it passed
    { $passed } others.
guessed-names = These names come from reading the inputs as `{ $layout }`.

contrast = { $edit } { $is_overlooked ->
    [yes] That changes the right answer, but not your output, which is then right. So your program treats the two
        inputs alike, and should not.
   *[no] That leaves the right answer as it is, but your program then passes. Compare what it does on the two inputs.
}
# $size is the count that must fall with what is taken out.
input-edit = { $kind ->
    [exchanged] Try the input with lines { $line } and { $next }, `{ $old }` and `{ $new }`, exchanged.
    [removed] { $size ->
        [none] Try the input without line { $line }, `{ $old }`.
       *[other] Try the input without line { $line }, `{ $old }`, and with { $size } one less.
    }
   *[replaced] { $size ->
        [none] Try the input with `{ $new }` in place of `{ $old }` on line { $line }.
       *[other] Try the input with `{ $new }` in place of `{ $old }` on line { $line }, and { $size } one less.
    }
}
extra-prints = Your program prints more than the answer at { $lines }. { $right ->
    [0] Without that, its output here has the right length, but still differs from the expected one.
   *[other] Without that, its output is the expected one on { $right } of { $count } inputs that were tried.
}
one-change = Look at { $line }. A copy of your program { $change } { $passes_this ->
    [no] still fails this input, but passes most others that yours fails.
   *[yes] passes this input.
} { $left ->
    [0] It { $passes_this ->
        [no] passes
       *[yes] also passes
    } all { $count } other inputs that were tried, { $failed ->
        [0] as yours does.
       *[other] of which yours fails { $failed }.
    }
   *[other] { $is_wrong ->
        [yes] Of { $count } other inputs, yours fails { $failed }, and the copy only { $left }. So that change is not
            enough.
       *[no] Of { $count } other inputs, yours fails { $failed }. The copy was stopped for time on { $left }, and passes
            the rest.
    }
}
two-changes = Look at two places. The first is { $line }: take a copy of your program { $change }. The second is
    { $second_line }: make it also a copy { $second_change }. With both changes it passes this input, and all { $count }
    others that were tried, of which yours fails { $failed }.
no-small-change = Each of { $count } small changes to your source was tried, such as another comparison, name or number,
    and none mends it. So look first for a case that it does not handle, or for a flaw in its method. It may also have
    several slips.
failing-branch = Look at what your program does when the test at { $line }, comes out { $is_true ->
    [yes] true
   *[no] false
}. That happens on this input, and on { $count } of { $failed } others that it fails. It happens on none of the
    { $passed } that it passes.
like-changed-reference = { $is_exact ->
    [no] Your program fails on the inputs that need one step of a right program.
   *[yes] { $is_partial ->
        [yes] On some inputs, your
       *[no] Your
    } program acts like a right one with one mistake.
} In { $name }, see { $line }{ $head ->
    [none] {""}
   *[other] , under { $head }
}. A copy of that program { $change } prints { $is_exact ->
    [no] a wrong output too
   *[yes] the same wrong output as yours
} on this input{ $failed ->
    [0] {""}
   *[other] , and on { $alike } of { $failed } others that yours gets wrong
}. { $passed ->
    [0] {""}
   *[other] It passes { $kept } of the { $passed } that yours passes.{" "}
}Check how your program handles that step.
# Each is the $change of one-change, or of like-changed-reference.
source-replaced = with `{ $changed }` there{ $count ->
    [0] {""}
    [1] , and the same change at line { $lines },
   *[other] , and the same change at lines { $lines },
}
source-removed = that never runs `{ $statement }` there
source-exchanged = that runs { $next }, before it
source-nested = with that loop and the one at { $inner }, nested the other way round
source-added = with `{ $statement }` added at the { $is_last ->
    [yes] end
   *[no] start
} of that block
source-moved = with that statement moved { $is_out ->
    [yes] down, out of the block
   *[no] up, into the block
} of { $head },
one-step = At { $line }, one test decides the output. { $moment } { $is_true ->
    [yes] it comes out true. A copy of your program that takes it as false just then
   *[no] it comes out false. A copy of your program that takes it as true just then
} passes this input{ $has_others ->
    [yes] , and there are later moments that serve as well
   *[no] {""}
}. One such step there also mends { $mended } of { $count } other inputs that yours fails. The test itself may be right,
    and the fault in what leads up to it.
step-moment = { $is_only ->
    [yes] The one time that your program gets there
   *[no] On visit { $turn } to that line
}{ $values ->
    [none] {""}
   *[other] , with { $values }
},
printed-at = The first wrong value here is printed at { $line }.

# The $condition of only-when, mostly-when and only-at. $name is a variable, and $other a second one or a value.
input-fact = { $kind ->
   *[is] { $name } = { $other }
    [is-edge] { $name } = { $other }
    [all-least] { $name } are all at their least
    [differs] { $name } ≠ { $other }
    [exceeds] { $name } > { $other }
    [at-most] { $name } ≤ { $other }
    [negative] { $name } is negative
    [even] { $name } is even
    [odd] { $name } is odd
    [multiple-of] { $name } is a multiple of { $other }
    [no-multiple-of] { $name } is not a multiple of { $other }
    [prime] { $name } is prime
    [square] { $name } is a perfect square
    [power-of-two] { $name } is a power of two
    [disconnected] the graph with the edges ({ $name }, { $other }) is not connected
    [loop] some edge has { $name } = { $other }
    [parallel-edges] the same pair ({ $name }, { $other }) comes twice, in either order
    [cycle] the edges ({ $name }, { $other }), taken without direction, form a cycle
    [isolated] some vertex is in no pair ({ $name }, { $other })
    [all-negative] all values of { $name } are negative
    [none-positive] no value of { $name } is positive
    [all-equal] all values of { $name } are equal
    [two-equal] two values of { $name } are equal
    [neighbours-equal] two values of { $name } in a row are equal
    [tied-largest] the largest value of { $name } comes more than once
    [some-negative] some value of { $name } is negative
    [contains] some value of { $name } is { $other }
    [lacks] no value of { $name } is { $other }
    [first-is] the first value of { $name } is { $other }
    [last-is] the last value of { $name } is { $other }
    [some-exceeds] some value of { $name } is greater than { $other }
    [all-exceed] every value of { $name } is greater than { $other }
    [sum-at-most] the values of { $name } add up to at most { $other }
    [some-short] some value of { $name } has only one character
    [some-long] some value of { $name } has two digits or more
    [shared-value] some value of { $name } is also a value of { $other }
    [below-all] some value of { $name } is less than every value of { $other }
    [above-all] some value of { $name } is greater than every value of { $other }
    [several-cells] more than one cell of { $name } is `{ $other }`
    [cells-touch] two cells of { $name } that are `{ $other }` lie side by side or one above the other
    [several-regions] the cells of { $name } that are `{ $other }` form more than one region
    [on-border] a cell on the border of { $name } is `{ $other }`
    [enclosed] a region of `{ $other }` in { $name } does not reach the border
    [ascending] the values of { $name } never decrease
    [descending] the values of { $name } never increase
    [largest-last] the last value of { $name } is the largest
    [largest-first] the first value of { $name } is the largest
    [smallest-last] the last value of { $name } is the smallest
    [smallest-first] the first value of { $name } is the smallest
    [some-pair-equal] some record has { $name } = { $other }
    [some-pair-exceeds] some record has { $name } > { $other }
    [one-letter] all characters of { $name } are the same
    [repeated-letter] some character comes twice in { $name }
    [doubled-letter] { $name } has the same character twice in a row
    [palindrome] { $name } is a palindrome
    [odd-length] the length of { $name } is odd
    [even-length] the length of { $name } is even
    [starts-with] { $name } starts with `{ $other }`
    [ends-with] { $name } ends with `{ $other }`
    [has-letter] { $name } holds the character `{ $other }`
    [lacks-letter] { $name } never holds the character `{ $other }`
    [has-line] some line starts with `{ $other }`
    [has-upper-case] { $name } holds a capital letter
    [answer-is] the right answer is `{ $other }`
    [answer-equals] the right answer equals { $name }
    [answer-negative] the right answer is negative
    [answer-wide] the right answer passes 2^31
}
