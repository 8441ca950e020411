import re
import sys

text = sys.stdin.read()
if not re.fullmatch(r"[1-9][0-9]* [1-9][0-9]*\n[1-9][0-9]*( [1-9][0-9]*)*\n", text):
    sys.exit("expected two lines of positive numbers")
n, total, *numbers = map(int, text.split())
if not (2 <= n <= 100_000 and len(numbers) == n and 2 <= total <= 2 * 10**9 and max(numbers) <= 10**9):
    sys.exit("a number is out of range, or there are not N of them")
