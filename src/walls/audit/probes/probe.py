"""Runs watched.py, writing each push and pop of its queues to stderr in the form trace.rs reads."""

from __future__ import annotations

import ast
import collections
import heapq
import itertools
import os
import queue
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing import Self

SOURCE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "watched.py")
TRACE_BYTES = 800_000
MOST_FIELDS = 12
LONGEST_LIST = 200
Deque = collections.deque

# Each queue's number, by its id. Holding on to a queue keeps that id from passing to another.
queues: dict[int, tuple[int, object]] = {}
# How many entries of a list a running `for` loop has taken.
walked: dict[int, int] = {}
written = 0
searching = False


def emit(*fields: object) -> None:
    global written
    event = "\n@queue\t" + "\t".join(map(str, fields)) + "\n"
    written += os.write(2, event.encode(errors="replace"))
    if written > TRACE_BYTES:
        os.write(2, b"@queue\tfull\n")
        os._exit(0)


def describe(value: object, outer: tuple[type, ...] = ()) -> str:
    if value is None or isinstance(value, (int, float, str, bytes)):
        return repr(value)[:40]
    if isinstance(value, complex):
        return f"({value.real}, {value.imag})"
    kind = type(value)
    inner = (*outer, kind)
    if len(outer) > 3:
        return "?"
    if isinstance(value, (tuple, list, dict)):
        items = value.values() if isinstance(value, dict) else value
        shown = ", ".join(describe(item, inner) for item in itertools.islice(items, MOST_FIELDS))
        return f"({shown})" if isinstance(value, tuple) else f"[{shown}]"
    slots = [name for base in kind.__mro__ for name in getattr(base, "__slots__", ())]
    names = [*getattr(value, "__dict__", ()), *slots][:MOST_FIELDS]
    # A link to the entry before is no part of the state.
    if kind in outer or not names:
        return "?"
    shown = ", ".join(f"{name}={describe(getattr(value, name, None), inner)}" for name in names)
    return f"{kind.__name__}({shown})"


def pushing(target: Any, end: str, entry: object) -> None:
    frame: types.FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != SOURCE:
        frame = frame.f_back
    number, _ = queues.setdefault(id(target), (len(queues), target))
    waiting = itertools.islice(target, walked.get(id(target), 0), None)
    line = frame.f_lineno if frame else 0
    emit("push", number, end, line, describe(entry), *map(describe, waiting))


def popping(target: object, end: str) -> None:
    global searching
    searching = True
    if id(target) in queues:
        emit("pop", queues[id(target)][0], end)


class WatchedDeque(Deque[Any]):
    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        super().__init__((), maxlen)
        self.extend(iterable)

    def append(self, entry: Any) -> None:
        pushing(self, "back", entry)
        super().append(entry)

    def appendleft(self, entry: Any) -> None:
        pushing(self, "front", entry)
        super().appendleft(entry)

    def extend(self, entries: Iterable[Any]) -> None:
        for entry in list(entries) if entries is self else entries:
            self.append(entry)

    def extendleft(self, entries: Iterable[Any]) -> None:
        for entry in list(entries):
            self.appendleft(entry)

    def __iadd__(self, entries: Iterable[Any]) -> Self:
        self.extend(entries)
        return self

    def popleft(self) -> Any:
        popping(self, "front")
        return super().popleft()

    def pop(self) -> Any:  # type: ignore[override]
        popping(self, "back")
        return super().pop()


class WatchedList:
    """Stands between a plain list and one call of its methods."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items

    def note(self, end: str, entry: object) -> None:
        # Most lists are tables, which must not fill the trace before the search begins.
        if not searching and written > TRACE_BYTES // 8:
            return
        is_row = isinstance(entry, list) and len(entry) >= MOST_FIELDS
        if not is_row and len(self.items) - walked.get(id(self.items), 0) < LONGEST_LIST:
            pushing(self.items, end, entry)

    def append(self, entry: object) -> None:
        self.note("back", entry)
        self.items.append(entry)

    def extend(self, entries: Iterable[object]) -> None:
        for entry in list(entries) if entries is self.items else entries:
            self.append(entry)

    def insert(self, index: int, entry: object) -> None:
        self.note("front" if index == 0 else "heap", entry)
        self.items.insert(index, entry)

    def pop(self, index: int = -1) -> object:
        popping(self.items, {0: "front", -1: "back"}.get(index, "heap"))
        return self.items.pop(index)


def watch(value: object) -> object:
    return WatchedList(value) if type(value) is list else value


def add(target: Any, more: Any) -> Any:
    if type(target) is list and isinstance(more, (list, tuple)):
        WatchedList(target).extend(more)
    else:
        target += more
    return target


def walk(value: Iterable[object]) -> Iterable[object]:
    """A `for` loop over a queue takes its entries as popping them would."""

    def entries() -> Iterator[object]:
        try:
            for taken, entry in enumerate(value, 1):
                walked[id(value)] = taken
                popping(value, "front")
                yield entry
        finally:
            walked.pop(id(value), None)

    is_queue = id(value) in queues
    # A list that starts out holding the first entry has had no push yet.
    may_grow = type(value) is list and len(value) <= 2
    return entries() if is_queue or may_grow else value


def call(hook: str, *arguments: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(f"__{hook}__", ast.Load()), arguments[0])
    return ast.copy_location(ast.Call(name, list(arguments), []), arguments[0])


class HookLists(ast.NodeTransformer):
    """The methods of `list` cannot be replaced, so their callers are."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in ("append", "extend", "insert", "pop") and isinstance(node.ctx, ast.Load):
            node.value = call("watch", node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not (isinstance(node.op, ast.Add) and isinstance(node.target, ast.Name)):
            return node
        before = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        return ast.copy_location(ast.Assign([node.target], call("add", before, node.value)), node)

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.iter = call("walk", node.iter)
        return node


def hook_heap(name: str) -> None:
    real: Callable[..., object] = getattr(heapq, name)

    def hooked(heap: list[object], *entry: object) -> object:
        if entry:
            pushing(heap, "heap", entry[0])
        if name != "heappush":
            popping(heap, "heap")
        return real(heap, *entry)

    for module in (heapq, queue):
        setattr(module, name, hooked)


def main() -> None:
    with open(SOURCE, encoding="utf-8") as source:
        tree = HookLists().visit(ast.parse(source.read(), SOURCE))
    code = compile(ast.fix_missing_locations(tree), SOURCE, "exec", dont_inherit=True)
    for name in ("heappush", "heappop", "heappushpop", "heapreplace"):
        hook_heap(name)
    vars(collections).update(deque=WatchedDeque)
    vars(queue).update(deque=WatchedDeque, SimpleQueue=queue.Queue)
    program = types.ModuleType("__main__")
    vars(program).update(__file__=SOURCE, __watch__=watch, __add__=add, __walk__=walk)
    sys.modules["__probe__"], sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, vars(program))  # noqa: S102 (running it is the point)


main()
