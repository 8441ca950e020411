# What experiments find on the built-in problems.

## How a number differs from the length of the shortest route.

number-format = The value is right, but it must be printed as a plain whole number.
not-a-number = The output is not a whole number.
no-route = { $breaks ->
    [one] No route exists, even with a wall broken, so the answer is -1.
   *[other] No route exists, even with { $breaks } walls broken, so the answer is -1.
}
missed-route = A missed route: one of length { $cells } exists.
too-long = Too long by { $gap }: a route of length { $cells } exists.
too-short = Too short by { $gap }: no route is shorter than { $cells }.

## Kinds of map. Each is the $condition of only-when and mostly-when.

map-no-route = no route exists
map-route = a route exists
map-no-wall = the map has no wall
map-oblong = N ≠ M
map-tall = N > M
map-wide = N < M
map-row-over-9 = M > 9
map-row-over-10 = M > 10
map-row-over-19 = M > 19
map-one-line = the map is a single row or column
map-one-row = the map is a single row
map-one-column = the map is a single column
map-break-shortens = the shortest route must break a wall
map-no-unbroken-route = no route exists without breaking a wall
map-break-needed = every route must break a wall
map-unbroken-route = a route exists that breaks no wall
map-break-useless = the shortest route needs no break
map-break-optional = a route exists that breaks no wall, but a break gives a shorter one
map-one-more-break = one break more than is allowed would give a better answer
map-several-breaks = the route must break more than one wall
map-all-breaks = the route must use all K breaks
map-night = the night delays the route
map-first-step-breaks = the route must break a wall with its first step
map-last-step-breaks = the route must break a wall beside the goal
map-up-or-left = the route must move up or left
map-up = the route must move up
map-left = the route must move left
map-up-or-left-after = the route must move up or left after the break
map-up-after = the route must move up after the break
map-left-after = the route must move left after the break
map-up-before = the route must move up before the break
map-left-before = the route must move left before the break
map-breaks-up = the route must break a wall while moving up
map-breaks-left = the route must break a wall while moving left
map-breaks-down = the route must break a wall while moving down
map-breaks-right = the route must break a wall while moving right
map-turns-on-wall = the route must turn on the broken wall
map-contested = the route must save its break through a cell that a route which has already broken a wall
    reaches no later

## Parts of a program. Each is the $place of only-when and mostly-when.

place-no-route = what is printed when the goal is never reached
place-search = the order in which cells are visited, and how steps are counted
place-sides = where N and M, or rows and columns, are used
place-long-rows = how a row is read and kept: it must be a string, and no number holds it
place-break = whether every wall gets its turn, the step onto it, and the routes that go on from there
place-ending = how routes with and without a break are compared
place-count = how breaks are counted, and compared with their limit
place-moves = the four moves, and their bounds checks
place-walls = which walls may be broken: any can, from any side, and towards any other
place-wait = how a wait is queued and counted
place-visited = the visited check: a cell must be open to each number of breaks in turn

## Thresholds.

past-columns = It fails only once M passes { $most }. A row's array or buffer is too short.
past-rows = It fails only once N passes { $most }. An array has too few rows.
past-cells = It fails only once the map has more than about { $most } cells. Something that holds the whole map is
    too small.
past-length = It fails only once the answer passes { $most }. Look at the type that holds a distance, at the value
    used for infinity, and at any recursion.
past-windings = It fails only once the answer passes about { $most }×(N+M). A route can wind through most of the map, so
    look at any limit on steps, and at the value used for infinity.
past-waiting = It fails only once more than about { $most } states wait in the queue at once. The queue is too
    small.
past-states = It fails only once the search visits more than about { $most } states. The queue, or whatever else
    grows with each state, is too small.

## What a program computes in place of the answer.

no-walls = { $manner ->
    [cells] It fails even with no wall at all: on { $failures } of { $tried } such maps it printed the number of
        cells, or one less. Give each entry its parent's length plus one, and take the oldest first.
    [unreachable] It fails even with no wall at all: on { $failures } of { $tried } such maps it printed a negative
        or huge number, as for no route. Look at whether a search runs at all, at the four moves, and at the test
        for the goal.
    [more] It fails even with no wall at all: on { $failures } of { $tried } such maps it printed more than N+M-1.
        Look at the four moves, the order in which cells are visited, and how steps are counted.
    [less] It fails even with no wall at all: on { $failures } of { $tried } such maps it printed less than N+M-1.
        Look at the four moves, the test for the goal, and how steps are counted.
   *[other] It fails even with no wall at all: on { $failures } of { $tried } such maps it printed a wrong number.
        Look at the four moves, their bounds checks, and how steps are counted.
}
formula = On { $fitting } of the { $wrong } maps that it got wrong, it printed { $formula ->
    [unbroken] the answer for no break at all
    [straight] N+M-1, as if there were no walls
    [extra-break] the answer for one break more than is allowed
    [glued] the right answer with other digits joined to it
    [more-breaks] the length of a route that breaks more walls than are allowed
   *[right] the right answer
}{ $sign ->
    [less] , less { $amount }.
    [plus] , plus { $amount }.
   *[exact] {"."}
}{ $formula ->
    [unbroken] {" "}Routes that break a wall are lost.
    [straight] {" "}Check that each step onto a wall is tested, and recorded in the entry that is pushed.
    [extra-break] {" "}Check the comparison with the number of breaks.
    [glued] {" "}Look for another print.
    [more-breaks] {" "}Look at how walls are recognised, and whether each step onto one uses up a break for good.
   *[right] {""}
}{ $sign ->
    [exact] {""}
   *[other] {" "}Count each cell of the route once, both ends included.
}

# $mistake and $other are whole descriptions of faults.
also-like = { $mistake } It also behaves like { $name }: { $other }
also-like-either = { $mistake } It also behaves like { $one } or { $other }, which print the same here.
also-another = { $mistake } It has a second fault too.
expects-spaces = { $passes ->
    [yes] It passes when there are spaces between the digits, but the input has none.
   *[no] It stops crashing when there are spaces between the digits, but the input has none.
} Read each row as one string, and take its characters.
other-problem = { $difference ->
    [reads-k] It reads a third number from the header, and passes when there is one: it looks like problem { $id }.
    [no-k] It passes when the header has no K: it looks like problem { $id }.
   *[rules] It passes under other rules: it looks like problem { $id }.
} Judge it with --problem { $id }.

## Time and memory. The last five ids are also the names of faults.

# The $unit of growth.
cells = cells
large-tables = Its tables are too large from the start: it passes the limit on a { $size } map with nothing to
    search. Keep one small number for each state, in flat arrays.
mostly-tables = Its tables take most of that: { $used } on a map of this size with nothing to search. Keep one
    small number for each state, in flat arrays.
memory-piles-up = With nothing to search, a map of this size takes { $used }. The rest piles up during the search,
    in the queue or in what is kept for each state or step.
endless-search = It does not end on a map this small: states are visited again and again, or a loop never stops.
    Check that each step tests the same entry of the visited table that it then marks.
every-route = It follows every route separately, so each cell is visited again and again. Search breadth first,
    mark each state in one shared table when it is pushed, and never unmark it.
search-per-wall = Its time grows with the number of walls times the number of cells, as with one search per wall.
    Search once, with the breaks used so far as part of the state.
repeated-relaxation = It is slow where many routes lead to each cell, and fast in a corridor: it works on cells
    again and again, as a depth-first search that keeps improving distances does. Search breadth first, and visit
    each state once.
work-per-step = It is slow even in a corridor, where there is nothing to choose: each step scans or copies
    something as large as the map or the route. Keep one visited table, and only a position and a count in the
    queue.
