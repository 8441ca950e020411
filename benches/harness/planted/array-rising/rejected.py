"""Lets a rising subsequence repeat a value."""

import bisect

input()
tails: list[int] = []
for value in map(int, input().split()):
    place = bisect.bisect_right(tails, value)
    tails[place : place + 1] = [value]
print(len(tails))
