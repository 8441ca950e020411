"""Run as `checker.py INPUT OUTPUT ANSWER`. Exit code 0 accepts, 1 rejects, and 3 blames the answer."""

import sys


def words(path: str) -> list[str]:
    with open(path, errors="replace") as file:
        return file.read().split()


given, output, answer = map(words, sys.argv[1:4])
n, total, *numbers = map(int, given)
if output == ["-1"]:
    sys.exit(0 if answer == ["-1"] else f"positions {answer[0]} and {answer[1]} add up to {total}")
if len(output) != 2 or not all(
    word.isdecimal() and len(word) < 10 and 1 <= int(word) <= n for word in output
):
    sys.exit(f"expected two positions from 1 to {n}, or -1")
first, second = map(int, output)
if first == second:
    sys.exit(f"position {first} is used twice")
if numbers[first - 1] + numbers[second - 1] != total:
    sys.exit(f"positions {first} and {second} do not add up to {total}")
if answer == ["-1"]:
    print("the output has a pair, and the answer says that there is none", file=sys.stderr)
    sys.exit(3)
