"""Runs the mutant in the file that the environment names."""

# A warm worker has ready the modules that this file names.
import bisect  # noqa: F401
import collections  # noqa: F401
import copy  # noqa: F401
import heapq  # noqa: F401
import itertools  # noqa: F401
import math  # noqa: F401
import os
import signal
import sys
from typing import Callable

MOST_PRINTED = 200
STEPS_PER_SECOND = 1e7


def shown(watch: Callable[[], object]) -> str:
    try:
        value = watch()
    except NameError:
        return "?"
    is_short = (
        isinstance(value, (int, float)) or isinstance(value, str) and " " not in value and len(value) < 9
    )
    return repr(value) if is_short else "?"


def wallbreak_now(test: object, *watches: Callable[[], object]) -> bool:
    """The outcome of a test, switched if it is the turn for that."""
    count, is_true = next(turns), bool(test)
    if turn == 0 and count <= MOST_PRINTED:
        os.write(1, f"\1{is_true:d} {' '.join(map(shown, watches))}\1".encode())
    return is_true != (count == turn)


with open(os.environ["WALLBREAK_MUTANT"], "rb") as file:
    fuel, turn = map(int, file.readline().split())
    code = compile(file.read(), "mutant", "exec")
turns = itertools.count(1)
signal.setitimer(signal.ITIMER_VIRTUAL, fuel / STEPS_PER_SECOND)
names = {"__name__": "__main__", "wallbreak_now": wallbreak_now}
exec(code, names)
sys.stdout.flush()
