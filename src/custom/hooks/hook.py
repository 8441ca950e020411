"""Runs the generator beside this file, deciding every seed and recording or replaying every draw.

choices.rs describes what arrives on stdin and what is added to stdout.
"""

from __future__ import annotations

import atexit
import os
import random
import sys
from array import array

TYPE_CHECKING = False  # Importing `typing` would double the time of a fresh run.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

GENERATOR = os.path.join(os.path.dirname(__file__), "wallbreak_generator.py")
FRACTION = 2**53 - 1
LIMB = 2**62
FRAMES = 10
FORCED = 6
IS_GENERATOR = 0x20

seed = most_draws = cap = capped_draws = 0
queues: dict[int, list[int]] = {}
draws: dict[int, int] = {}
choices = array("Q")
seedings = 0
plain_seed, plain_random, plain_bits = random.Random.seed, random.Random.random, random.Random.getrandbits


def call_site() -> int:
    frame: FrameType | None = sys._getframe(2)
    site = depth = flags = 0
    while frame is not None and frame.f_code is not run.__code__ and depth < FRAMES:
        # The offset of a call to a built-in, such as `join`, moves once the interpreter specialises it.
        offset = frame.f_lineno if flags & IS_GENERATOR else frame.f_lasti
        code = frame.f_code
        site = (site * 8191 + offset * 127 + code.co_firstlineno) % 65521
        frame, depth, flags = frame.f_back, depth + 1, code.co_flags
    return site


def choose(top: int, natural: int) -> int:
    """A value from 0 to `top`, where the generator's own engine drew `natural`."""
    if top >= LIMB:
        high = choose(top // LIMB, natural // LIMB)
        return min(top, high * LIMB + choose(LIMB - 1, natural % LIMB))
    if len(choices) == 3 * most_draws:
        os._exit(1)
    site = call_site()
    earlier, queue = draws.get(site, 0), queues.get(site, ())
    draws[site] = earlier + 1
    if earlier < len(queue):
        natural = min(top, queue[earlier])
    elif earlier < capped_draws and top != FRACTION:
        natural %= cap
    choices.extend((site, top, natural))
    return natural


def own_seed(self: random.Random, a: object = None, version: int = 2) -> None:
    """Keeps the seed that the generator was given, and replaces any other, which may be the time."""
    global seedings
    given = a if isinstance(a, (int, str)) and a in (seed, str(seed)) else seed + (seedings << 32)
    seedings += 1
    plain_seed(self, given, version)


def below(self: random.Random, bound: int) -> int:
    natural = bound
    while natural >= bound > 0:
        natural = plain_bits(self, bound.bit_length())
    return choose(bound - 1, natural) if bound else 0


def fraction(self: random.Random) -> float:
    return choose(FRACTION, int(plain_random(self) * (FRACTION + 1))) / (FRACTION + 1)


def bits(self: random.Random, count: int) -> int:
    return choose((1 << count) - 1, plain_bits(self, count))


def replace(name: str, method: Callable[..., object]) -> None:
    setattr(random.Random, name, method)
    if hasattr(random, name):
        setattr(random, name, getattr(vars(random)["_inst"], name))


def report(output: int) -> None:
    os.write(output, b"\0choices" + array("Q", [len(choices) // 3]).tobytes() + choices.tobytes())


def run() -> None:
    global seed, most_draws, cap, capped_draws
    request = array("Q", sys.stdin.buffer.read())
    seed, most_draws, cap, capped_draws = request[:4]
    random.seed(seed)
    if most_draws:
        for site, value in zip(request[5 + FORCED :: 2], request[6 + FORCED :: 2]):
            queues.setdefault(site, []).append(value)
        replace("_randbelow", below)
        replace("random", fraction)
        replace("getrandbits", bits)
        atexit.register(report, os.dup(1))
    elif any(request[4 : 4 + FORCED]):
        forced, plain_below = iter(request[4 : 4 + FORCED]), vars(random.Random)["_randbelow"]
        replace("_randbelow", lambda self, bound: next(forced, 0) or plain_below(self, bound))
    # A warm worker has no arguments to give.
    sys.argv = [GENERATOR, *(sys.argv[1:] or [str(seed)])]
    exec(generator, vars(sys.modules["__main__"]))


# A warm worker does this once for all its runs.
replace("seed", own_seed)
vars(random)["SystemRandom"] = random.Random
with open(GENERATOR, "rb") as file:
    generator = compile(file.read(), GENERATOR, "exec", dont_inherit=True)
