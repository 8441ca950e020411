n, heavy = map(int, input().split())
assert 1 <= heavy <= n <= 2187, "expected 1 <= heavy <= n <= 2187"
