# What each case made from constraints is for.

constraints-case-smallest = The smallest input that the constraints allow
constraints-case-small-extremes = A small input with every value at a bound
constraints-case-small = A small random input
constraints-case-medium = A random input with sizes up to { $size }
constraints-case-large = A large input
constraints-case-random = A large input, with random values
constraints-case-maximum = A large input, with every value at its upper bound
constraints-case-minimum = A large input, with every value at its lower bound
constraints-case-equal = A large input, with all values equal
constraints-case-two-values = A large input, with only two different values
constraints-case-ascending = A large input, with values in ascending order
constraints-case-descending = A large input, with values in descending order
constraints-case-periodic = A large input, with a short run of values repeated
constraints-case-skewed = A large input, with one value far commoner than the rest
constraints-case-extremes = A large input, with every value at or next to a bound
constraints-case-tiny-values = A large input, with tiny values
constraints-case-half = The largest first size, with other numbers at half their bounds
constraints-case-high-numbers = Large random lists, with the other numbers at their bounds
constraints-case-sparse = A large input, blank but for a few values of each other kind
constraints-case-sealed = A large map, blank but for a wall that cuts off its last column
constraints-case-alternating = A large input, in which two values take turns until the last
constraints-case-organ-pipe = A large input, in which the values rise to the middle and then fall
constraints-case-winding = A large input, in which each value or cell leads on to the next
constraints-case-funnel = The largest graph, with ever lighter edges into one vertex and all the others out of it
constraints-case-doubling = The largest input, with values that double from one to the next
constraints-case-plateau = The longest word, with many pairs of brackets side by side at a great depth
constraints-case-nested = The longest first word, in which a short later one is nested again and again
constraints-case-enlarged = An input from the problem's generator, with its sizes raised as far as the validator allows
constraints-case-recalled = A large input, whose later values are drawn from its earlier ones
constraints-case-long-ranges = A large input, with the two ends of each pair far apart
constraints-case-path = The largest graph, shaped as one long path
constraints-case-star = The largest graph, with one vertex joined to all the others
constraints-case-dense = The most edges, among as few vertices as possible
constraints-case-many-small = As many tests or records as allowed, each of them small
constraints-case-many-large = Many tests, each of the largest size
constraints-case-tall = The first size at its bound, and the others as large as is then allowed
constraints-case-wide = The later sizes at their bounds, and the first as large as is then allowed
constraints-case-only = A large input, whose queries are all of kind { $kind } until the last quarter

# Learned and guessed constraints.

constraints-guessed = This is a guess, with only the bounds that the samples show. Put in the statement's bounds, and
    give it to --constraints.
bound-is-a-guess = your program failed on an input of { $size }. The upper bound of { $name } is only a guess, so the
    input gives no verdict
too-many-large-tests = your program went over a limit on an input of { $size }. The validator allows so many large
    tests in one input, but real judges seldom use them, so the input gives no verdict
