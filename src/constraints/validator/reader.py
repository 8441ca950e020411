"""Exits with 0 if standard input meets the constraints below, and else with 1. Written by wallbreak."""

from __future__ import annotations

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    # A variable's number, and the slot that says where its values in the present record start.
    Stretch = tuple[int, int]

text = sys.stdin.buffer.read()
at = 0
in_line = False
# The latest value of each variable, or the length of its latest word; and all its values.
now: defaultdict[int, int] = defaultdict(int)
seen: defaultdict[int, list[Any]] = defaultdict(list)
starts: defaultdict[int, int] = defaultdict(int)
folded: dict[int, tuple[tuple[int, int], int]] = {}
TOKEN = re.compile(rb"[^ \n]*")
REST_OF_LINE = re.compile(rb"[^\n]*")
NUMBER = re.compile(rb"(?!-0(?:\.0*)?$)(-?(?:0|[1-9][0-9]*))(?:\.([0-9]+))?")


class Invalid(Exception):
    pass


def require(holds: object, what: str) -> None:
    if not holds:
        raise Invalid(what)


def take(form: re.Pattern[bytes], what: str) -> bytes:
    global at, in_line
    require(not in_line or text[at : at + 1] == b" ", what)
    found = form.match(text, at + in_line)
    if found is None:
        raise Invalid(what)
    at, in_line = found.end(), True
    return found[0]


def line_end() -> None:
    global at, in_line
    require(text[at : at + 1] == b"\n", "the end of the line")
    at, in_line = at + 1, False


def keep(variable: int, value: int | bytes) -> None:
    now[variable] = len(value) if isinstance(value, bytes) else value
    seen[variable].append(value)


def number(variable: int, low: int, high: int, places: int, what: str) -> None:
    parts = NUMBER.fullmatch(take(TOKEN, what))
    if parts is None or len(parts[1]) > 20 or len(parts[2] or b"") > places:
        raise Invalid(what)
    value = int(parts[1] + (parts[2] or b"").ljust(places, b"0"))
    require(low <= value <= high, what)
    keep(variable, value)


def huge(variable: int, low: bytes, high: bytes, what: str) -> None:
    def at_most(a: bytes, b: bytes) -> bool:
        if a.startswith(b"-") and b.startswith(b"-"):
            return at_most(b[1:], a[1:])
        return a.startswith(b"-") or (not b.startswith(b"-") and (len(a), a) <= (len(b), b))

    token = take(TOKEN, what)
    require(
        b"." not in token and NUMBER.fullmatch(token) and at_most(low, token) and at_most(token, high), what
    )
    keep(variable, token)


def word(variable: int, pattern: bytes, counts: list[int], form: re.Pattern[bytes], what: str) -> None:
    token = take(form, what)
    require(all(least <= most for least, most in zip(counts[::2], counts[1::2])), what)
    require(
        re.fullmatch(pattern % tuple(min(max(count, 0), len(token) + 1) for count in counts), token), what
    )
    keep(variable, token)


def standing(words: bytes) -> re.Pattern[bytes]:
    return re.compile(re.escape(words) + rb"(?![^ \n])")


def until(sentinel: bytes | None, inline: bool) -> Iterator[int]:
    record = 0
    while at < len(text) and not (inline and text[at] == 10):
        if sentinel and (
            standing(sentinel).match(text, at + in_line) if inline else text.startswith(sentinel + b"\n", at)
        ):
            break
        yield record
        record += 1


def either(*alternatives: Callable[[], None]) -> None:
    global at, in_line
    before, lengths = (at, in_line), {variable: len(values) for variable, values in seen.items()}
    for alternative in alternatives:
        try:
            return alternative()
        except Invalid:
            at, in_line = before
            for variable, values in seen.items():
                del values[lengths.get(variable, 0) :]
            folded.clear()
    raise Invalid("one of the alternatives")


def values(stretch: Stretch) -> list[Any]:
    return seen[stretch[0]][starts[stretch[1]] :]


def code(value: int | bytes) -> int:
    if isinstance(value, int):
        return value
    result = 0
    for byte in value:
        result = (result * 1_000_003 + byte + 2**63) % 2**64 - 2**63
    return result


def cells(stretch: Stretch) -> list[int]:
    return [cell for value in values(stretch) for cell in (value if isinstance(value, bytes) else [value])]


def fold(stretch: Stretch, aggregate: Callable[[list[Any]], int]) -> int:
    span = (starts[stretch[1]], len(seen[stretch[0]]))
    if stretch[1] not in folded or folded[stretch[1]][0] != span:
        folded[stretch[1]] = (span, aggregate(values(stretch)))
    return folded[stretch[1]][1]


def element(stretch: Stretch, row: int, column: int | None = None) -> int:
    series, place = seen[stretch[0]], starts[stretch[1]] + row - 1
    if row < 1 or place >= len(series):
        return 0
    if column is None:
        return code(series[place])
    return code(series[place][column - 1 : column]) if column > 0 else 0


def remainder(a: int, b: int) -> int:
    return a % abs(b) if b else 0


def quotient(a: int, b: int) -> int:
    return (a - remainder(a, b)) // b if b else 0


def power(a: int, b: int) -> int:
    return int(a ** min(b, 200 + b % 2)) if b >= 0 else 0


def gcd(a: int, b: int) -> int:
    return math.gcd(a, b)


def prime(n: int) -> bool:
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(pow(b, odd, n) == 1 or any(pow(b, odd << k, n) == n - 1 for k in range(twos)) for b in bases)


def rows(*stretches: Stretch) -> list[Any]:
    return list(zip(*map(values, stretches)))


def distinct(records: list[Any]) -> bool:
    return len(set(records)) == len(records)


def ordered(records: list[Any], strict: bool, descending: bool) -> bool:
    return records == sorted(records, reverse=descending) and (not strict or distinct(records))


def simple(edges: list[Any]) -> bool:
    return all(a != b for a, b in edges) and distinct([frozenset(edge) for edge in edges])


def joins(edges: list[Any]) -> int:
    """How many of the edges join two components."""
    parents: dict[int, int] = {}

    def root(vertex: int) -> int:
        while parents.setdefault(vertex, vertex) != vertex:
            parents[vertex] = parents[parents[vertex]]
            vertex = parents[vertex]
        return vertex

    count = 0
    for a, b in edges:
        count += root(a) != root(b)
        parents[root(a)] = root(b)
    return count


def acyclic(edges: list[Any]) -> bool:
    entering = Counter(b for _, b in edges)
    leaving = defaultdict(list)
    for a, b in edges:
        leaving[a].append(b)
    free = [vertex for vertex in leaving if not entering[vertex]]
    while free:
        for vertex in leaving[free.pop()]:
            entering[vertex] -= 1
            if not entering[vertex]:
                free.append(vertex)
    return not any(entering.values())


def grid(stretch: Stretch, width: int) -> list[list[int]]:
    flat, width = cells(stretch), max(width, 1)
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def symmetric(lines: list[list[int]]) -> bool:
    return lines == [list(column) for column in zip(*lines)]


def diagonal(lines: list[list[int]]) -> set[int]:
    return {line[index] for index, line in enumerate(lines) if index < len(line)}


def border(lines: list[list[int]]) -> set[int]:
    return {
        cell for line in lines[:1] + lines[-1:] + [[line[0], line[-1]] for line in lines] for cell in line
    }


def balanced(letters: bytes) -> bool:
    awaited = []
    for letter in letters:
        if letter in b"([{<":
            awaited.append(b")]}>"[b"([{<".index(letter)])
        elif letter in b")]}>" and (not awaited or awaited.pop() != letter):
            return False
    return not awaited


def validate(read: Callable[[], None]) -> None:
    try:
        read()
        require(at == len(text), "the end of the input")
    except Invalid as expected:
        line = text.count(b"\n", 0, at) + 1
        sys.exit(f"near line {line}: expected {expected}")
