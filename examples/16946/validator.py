import re
import sys

header, *rows = sys.stdin.read().split("\n")
size = re.fullmatch(r"([1-9][0-9]{0,3}) ([1-9][0-9]{0,3})", header)
if size is None or max(int(size[1]), int(size[2])) > 1000:
    sys.exit("the first line must be N and M, from 1 to 1000")
n, m = int(size[1]), int(size[2])
if rows[n:] != [""] or any(len(row) != m or row.strip("01") for row in rows[:n]):
    sys.exit(f"expected {n} lines of {m} digits, each 0 or 1")
