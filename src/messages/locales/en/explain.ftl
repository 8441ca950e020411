# What experiments, samplers and sanitizers find, on any problem.

hot-line = { $percent }% of its time goes to { $line }.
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
        [yes] Your program fails this way only when { $condition }: on { $failed } of { $inside } fresh small
            inputs of that kind, and on none of { $outside } others.
       *[no] Your program fails only when { $condition }: on { $failed } of { $inside } fresh small inputs of that
            kind, and on none of { $outside } others.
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
constant-output = { $noun ->
    [map] It printed { $number } on every one of { $count } different maps.{ $is_minus_one ->
        [yes] {" "}Look at how the map is read, at the test that allows a move, and at the test for the goal.
       *[no] {""}
    }
   *[input] Your program printed { $number } on every one of { $count } different inputs.
}
# The problem words the whole $statement.
threshold = { $statement }
