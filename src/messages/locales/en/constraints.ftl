# What each case made from constraints is for.

constraints-case-smallest = The smallest input that the constraints allow
constraints-case-small-extremes = A small input with every value at a bound
constraints-case-small = A small random input
constraints-case-medium = A random input with sizes up to { $size }
constraints-case-random = The largest sizes, with random values
constraints-case-maximum = The largest sizes, with every value at its upper bound
constraints-case-minimum = The largest sizes, with every value at its lower bound
constraints-case-equal = The largest sizes, with all values equal
constraints-case-two-values = The largest sizes, with only two different values
constraints-case-ascending = The largest sizes, with values in ascending order
constraints-case-descending = The largest sizes, with values in descending order
constraints-case-periodic = The largest sizes, with a short run of values repeated
constraints-case-skewed = The largest sizes, with one value far commoner than the rest
constraints-case-extremes = The largest sizes, with every value at or next to a bound
constraints-case-tiny-values = The largest sizes, with tiny values
constraints-case-half = The largest first size, with other numbers at half their bounds
constraints-case-long-ranges = The largest sizes, with the two ends of each pair far apart
constraints-case-path = The largest graph, shaped as one long path
constraints-case-star = The largest graph, with one vertex joined to all the others
constraints-case-dense = The most edges, among as few vertices as possible
constraints-case-many-small = As many tests or records as allowed, each of them small
constraints-case-many-large = Many tests, each of the largest size
constraints-case-tall = The first size at its bound, and the others as large as is then allowed
constraints-case-wide = The later sizes at their bounds, and the first as large as is then allowed
constraints-case-only = The largest sizes, with nearly every query of kind { $kind }
