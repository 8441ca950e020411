# The faults that a program for the built-in problems can be seen to have: each mistake, and its cure.

## Faults in what the search remembers: visited tables, their keys, and distances.

fault-shared-visited = One visited table for both states: a route that has already broken a wall claims a
    cell, and shuts out a later route that still has its break. Index the table by row, column and whether a
    wall was broken.
fault-shared-visited-walls = A route that has already broken a wall marks walls as visited, and shuts out a
    later route that still has its break. Keep one visited table per state, and mark a cell only when it is
    really pushed.
fault-shared-distance = One distance table for all layers: a route that still has a break carries on from the
    shorter distance of one that has used it. Keep a distance per cell and layer, or carry it in the queue
    entry.
fault-wrong-layer-distance = After the break, the next distance is computed from the unbroken layer. Read it
    from the layer of the entry that was popped.
fault-counts-pops = The length goes up with every cell taken from the queue, so it counts the cells searched.
    Give each entry its parent's length plus one.
fault-aliased-table = Whole rows or columns of the visited table are one object, as `[[0] * m] * n` makes
    them, so marking one cell marks others. Build each row, and each cell's list, separately.
fault-colliding-keys = Different cells share one key in the visited table. Use row × M + column, with M the
    number of columns, or the pair itself.

## Faults in the rule that one wall may be broken.

fault-never-breaks = No route that breaks a wall ever counts. Let a route step on a wall while it has a break
    left, and take the goal's distance from every layer.
fault-two-breaks = A route may break two walls. Step on a wall only while the number broken is 0: look for
    `<=` where `<` was meant.
fault-ignores-walls = Walls never stop a route. Check that the break is recorded in the entry that is pushed,
    and that cells are compared as what they are: the character '1' is not the number 1.
fault-all-walls = Open cells are taken for walls. Compare cells as what they are: the character '0' is not the
    number 0.
fault-thick-break = One break goes through a wall of any thickness. A route that stands on a wall has used its
    break, and must step to an open cell.
fault-must-break = Only routes that break a wall count, so a map without walls gets no answer. Breaking is
    optional: also count the route that breaks nothing.
fault-first-useful-wall = The first wall whose removal gives a route is taken, though a later one may give a
    shorter route. Keep the minimum; better, search once over (row, column, broken).
fault-break-miscounted = The broken wall is not counted as exactly one cell of the route. Add 1 for it, as for
    any other step.
fault-break-forgotten = A step on an open cell gives the break back, so every thin wall can be crossed. Carry
    the popped entry's count of breaks into the entry that is pushed.
fault-global-break-flag = One flag serves the whole search, so only the first walls met are ever broken. Each
    queue entry needs its own flag.
fault-break-flag-leaks = Breaking a wall changes the popped entry's own count of breaks, so the neighbours
    tried after it count as broken too. Change it only in the entry that is pushed.
fault-break-flag-per-cell = The count of broken walls is stored per cell, where one route overwrites
    another's. Carry it in the queue entry.
fault-wall-erased = A broken wall is erased from the map, so other routes cross it without using their break.
    Leave the map as it is, and record the break in the queue entry.
fault-straight-breaks-only = A wall is broken only where open cells face each other across it, but a route may
    also turn on the wall. Treat the wall as a cell of its own, with four neighbours.
fault-some-walls-skipped = Some walls are never tried, because of where they stand or what is around them. Any
    wall next to a route can be the one to break.

## Faults in reaching the goal, and in turning a search into the number that is printed.

fault-single-cell = On a 1×1 map the start is the goal, and the answer is 1. The usual cause is a test for the
    goal only after a move: test when an entry is popped.
fault-goal-row-or-column = The search ends on reaching the last row or the last column. The goal is the cell
    in both.
fault-no-stop-at-goal = The search prints on reaching the goal and then carries on, so more than one number
    comes out. Return at the first arrival, and print once.
fault-longer-of-two = When the goal can be reached without a break, that route is printed even if breaking a
    wall is shorter. Stop at the first arrival in either state, or take the smaller length.
fault-unreached-wins-minimum = The minimum of the two states' distances is taken though one of them, never
    reached, still holds 0 or -1. Leave an unreached state out of the minimum.
fault-last-popped-layer = After the search, the goal's length is read from one layer alone: that of whichever
    entry was popped last. Stop at the first arrival in either state, or take the smaller length.
fault-tie-is-unreachable = Equal distances with and without a break are taken to mean that there is no route.
    Print -1 only when neither state reached the goal.
fault-off-by-one = Every length is off by one. The answer counts cells, the start and the goal included, so
    the start has length 1.
fault-no-minus-one = When there is no route, the program must print -1, and it does not.
fault-error-without-route = The program ends in an error exactly when there is no route: it pops an empty
    queue, takes the minimum of nothing, leaves a function without the value that it must return, or exits
    with a status other than 0. Print -1, return, and exit with 0.
fault-narrow-distance = Distances overflow an 8-bit or 16-bit type. A route can be hundreds of thousands of
    cells long: use 32 bits.
fault-small-infinity = Long routes are taken for no route, as when the value that stands for infinity is too
    small. A route can wind through most of the map: use more than N × M.

## Faults in the table of moves, and in the loop over it.

fault-missing-move = Some direction is never taken, at least in one state. A shortest route may have to go up
    and left as well: check all four entries of the table of moves, and the loop over it.
fault-missing-break-direction = Walls are broken in some directions only. A shortest route may break a wall
    going up, down, left or right.
fault-diagonal-moves = Routes move diagonally. Only up, down, left and right are allowed: in each move,
    exactly one of the two offsets is 0.
fault-neighbour-loop-ends-early = The loop over the four neighbours stops at an edge or a wall, and skips the
    directions that remain. Use `continue` there, not `break` or `return`.

## Faults in the queue: the order in which it gives entries back, and the room that it has.

fault-depth-first = The search goes depth first, by recursion or by popping the end that it pushes to, so the
    first route found need not be the shortest. Use a first-in, first-out queue.
fault-memoised-dfs = A recursive search remembers each cell's distance to the goal, but finds it with the
    cells of the current route shut off, so the memo depends on the route that came first. Use breadth-first
    search.
fault-not-by-distance = Entries do not leave the queue in order of distance, so a longer route can reach a
    cell first. Every move costs 1: use a plain first-in, first-out queue.
fault-a-star-marks-on-push = A* marks a cell when it is pushed, but a shorter route to it can be found later.
    Mark on pop, or let a shorter route in again; plain breadth-first search is fast enough here.
fault-a-star-overestimates = A* guesses more than the distance that is left, so it settles for a longer route.
    Use the Manhattan distance as it is; plain breadth-first search is fast enough here.
fault-short-queue = The queue has room for about one entry per cell, but a cell can be queued in both states.
    Make room for 2 × N × M entries.
fault-bounded-queue = The queue holds N × M entries at once, as a Go channel of that size does, but on a tiny
    map more are waiting, because cells are queued twice. Check and mark every cell as it is pushed, walls and
    the start included, or let the queue grow.
fault-ring-queue-overflow = A circular queue overwrites entries that are still waiting. Some maps keep a tenth
    of their cells waiting: make room for every cell in every layer, or let the queue grow.

## Faults in reading the map, and in staying on it.

fault-rows-columns-swapped = Rows and columns are mixed up, which only square maps forgive. N comes first and
    counts rows, M counts columns: check the reading, the bounds and the goal.
fault-steps-off-the-map = The bounds check lets a route step off the map. Require 0 ≤ row < N and 0 ≤ column <
    M before reading a cell (1 to N and 1 to M, if you count from 1).
fault-wraps-around = A step off one edge comes back at the other, as a negative index does in Python, or a
    step past the end of a row in a flat array. Check the row and the column, each against both of its bounds.
fault-first-line-excluded = The bounds check keeps routes out of the first row or column. Index 0 is on the
    map: look for `> 0` where `>= 0` was meant.
fault-expects-spaces = Your program survives only maps of one column, as when a row is split at spaces. A
    row's digits have nothing between them: read the row as text, and take its characters one by one.
fault-row-read-as-number = A row is read as one number, which overflows once the row is long. Read it as text,
    and take its characters one by one.
fault-small-arrays = The arrays are too small for the largest maps. Both sides go up to 1000; add one for
    counting from 1, and one for the end of a C string.

## Faults that leave the answer right, but take too much time or memory.

fault-search-per-wall = The map is searched once for each wall, which is quadratic. Search once, over (row,
    column, broken).
fault-marks-on-pop = A cell is marked only when it is popped, so it is queued once for every shortest route to
    it. Mark it when it is pushed.
fault-backtracking = Every route is tried, which takes exponential time. Breadth-first search visits each cell
    once per state.
fault-repeated-relaxation = Depth-first search enters a cell again whenever it finds a shorter route, up to
    thousands of times. Breadth-first search finds the shortest route first.
fault-slow-containers = Each step takes time in proportion to the queue, the visited list or the route. Use a
    deque and a table of cells, and copy neither routes nor tables.
fault-deep-recursion = The recursion goes as deep as the route is long, which can be hundreds of thousands of
    cells. Use a loop and a queue.

## Faults in counting up to K breaks, and in keeping a layer for each count.

fault-one-break-too-many = A route may break K + 1 walls. Step on a wall only while fewer than K are broken:
    look for `<=` where `<` was meant.
fault-one-break-too-few = Only routes with at most K - 1 breaks count. The counts run from 0 to K, both
    included: check the test before a break, and any loop over the layers.
fault-k-ignored = The same number of walls may be broken whatever K is. Compare the count of broken walls with
    the third number of the input, and check that nothing overwrites it.
fault-count-is-a-flag = The count of broken walls is set to 1 and never raised, so with K above 1 no wall
    stops a route. Add 1 to the popped entry's count.
fault-layer-missing = The table has one layer too few, so the last break goes out of range. The counts run
    from 0 to K: it needs K + 1 layers, which is 11 at most.
fault-two-layers = The visited table only says whether any wall was broken, so a route with many breaks shuts
    out one with few. Index it by the number of walls broken.
fault-shared-visited-k = A route that has broken more walls claims a cell, and shuts out a later one that has
    more breaks left. Index the visited table by the number of walls broken too. If it keeps one count a cell,
    turn the comparison round: the route with fewer walls broken must be let in.
fault-walls-unchecked = A step on a wall has no visited check, so each further wall in a row multiplies the
    entries. Check and mark the layer that the step leads to.
fault-exactly-k = Only routes that break exactly K walls count. K is a limit: stop at the first arrival in any
    layer, or take the smallest length of all the layers.
fault-must-break-k = Only routes that break a wall count. Breaking is optional: also count the layer in which
    none is broken.
fault-fewest-breaks-first = The route with the fewest breaks is preferred to the one with the fewest steps.
    Take entries in order of length, and the smallest length of all the layers.
fault-wrong-layer-chosen = Of the layers that reach the goal, the last or the longest is printed. Take the
    smallest length, or stop at the first arrival.
fault-unreached-wins-minimum-k = The minimum over the layers is taken though some of them, never reached,
    still hold 0 or -1. Leave those out of the minimum.

## Faults in telling day from night, and in waiting for the day.

fault-night-ignored = Night costs no time: the answers are those of problem 14442. A wall can be broken only
    by day, and a wait for the day counts as a cell of the route.
fault-night-inverted = Day and night are swapped. The first move is by day, so a wall can be broken from a
    cell whose distance, counting the start as 1, is odd.
fault-shared-clock = Day and night change with every entry taken from the queue. They change with every move
    of one route: carry the time in the entry, or take it from the distance.
fault-clock-skips-a-move = Some moves leave the time of day as it was. Every move changes it: a step, a break
    and a wait.
fault-no-waiting = A route that meets a wall at night never gets to break it. Queue the same cell again, one
    move later, and check that neither the visited table nor an early mark on the wall stops it.
fault-no-waiting-in-wall = A route waits only on open cells. It may also wait in a wall that it has broken, as
    it must between two walls in a row.
fault-wait-not-counted = A wait for the day adds nothing to the length. Staying in place is a move: add 1 for
    it.
fault-wait-out-of-order = A wait and the break after it are queued as one entry, two moves ahead, so a longer
    route can claim a cell first. Queue the wait by itself, one move ahead.
fault-wait-uses-a-break = Waiting for the day uses up a break. Queue the wait with the count of broken walls
    unchanged.
