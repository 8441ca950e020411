"""Prints the smallest failing input that Hypothesis finds for a planted bug, through the same generator.

Usage: with_hypothesis.py FOLDER SEED SECONDS. Everything runs in this process, which only helps it.
"""

from __future__ import annotations

import contextlib
import io
import random
import signal
import sys
from pathlib import Path

import hypothesis
from hypothesis import strategies

folder, seed, seconds = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
programs = {path.stem: compile(path.read_text(), path, "exec") for path in folder.glob("*.py")}
failures: list[str] = []


def run(name: str, given: str = "") -> str:
    sys.stdin = io.StringIO(given)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(programs[name], {"__name__": "__main__"})
    return output.getvalue()


@hypothesis.seed(seed)
@hypothesis.settings(
    max_examples=10**6, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
@hypothesis.given(strategies.randoms(use_true_random=False))
def agree(source: random.Random) -> None:
    sys.modules["random"] = source  # type: ignore[assignment]
    try:
        given = run("generator")
    finally:
        sys.modules["random"] = random
    if run("correct", given) != run("rejected", given):
        failures.append(given)
        raise AssertionError


signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.alarm(seconds)
with contextlib.suppress(AssertionError, KeyboardInterrupt):
    sys.argv = ["generator.py", str(seed)]
    agree()
signal.alarm(0)
print(min(failures, key=lambda text: (len(text.split()), len(text)), default=""), end="")
