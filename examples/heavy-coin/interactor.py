"""Is given the case's path, and talks on stdin and stdout. Exits with 0 to accept and 1 to reject."""

import sys

MOST_WEIGHINGS = 7

with open(sys.argv[1]) as case:
    n, heavy = map(int, case.read().split())
print(n, flush=True)

for weighings, line in enumerate(sys.stdin):
    kind, *words = line.split() or [""]
    if (kind, len(words)) not in [("?", 3), ("!", 1)] or not all(word.isdecimal() for word in words):
        sys.exit(f"expected `? A B K` or `! X`, and got {line.strip()!r}")
    if kind == "!":
        sys.exit(0 if int(words[0]) == heavy else f"the heavy coin is {heavy}, not {words[0]}")
    if weighings == MOST_WEIGHINGS:
        sys.exit(f"more than {MOST_WEIGHINGS} weighings")
    a, b, k = map(int, words)
    if min(a, b, k) < 1 or max(a, b) + k - 1 > n or abs(a - b) < k:
        sys.exit(f"`{line.strip()}` does not name two separate ranges of coins")
    print("left" if a <= heavy < a + k else "right" if b <= heavy < b + k else "equal", flush=True)
sys.exit("the output ended with no answer")
