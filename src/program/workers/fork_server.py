"""Runs the program named by the first argument in a new fork, once for each byte on descriptor 2.

Answers each with b"s" or b"f". Standard input and output are files that the judge resets.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import importlib
import os
import sys
from types import CodeType, ModuleType

CONTROL = 2
# Importing these is most of a small program's time, and none of them reads input or draws a seed.
PRELOADED = frozenset(
    ["array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "io"]
    + ["itertools", "math", "operator", "pprint", "queue", "random", "re", "string", "threading", "time"]
    + ["typing"]
)


def refuse_fork() -> int:
    """Stands in for os.fork, which a fresh process is refused as well."""
    raise PermissionError("a submission may not start processes")


def run_as_main(code: CodeType, main: ModuleType) -> bool:
    """Does what the interpreter does with a script, short of its slow final clean-up."""
    try:
        exec(code, vars(main))
        succeeded = True
    except SystemExit as request:
        succeeded = request.code in (None, 0)
    threading = sys.modules.get("threading")
    if threading is not None:
        threading._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    # Dropping the program's variables flushes the files that it opened itself.
    vars(main).clear()
    return succeeded


def serve(path: str) -> None:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    for name in PRELOADED.intersection(code.co_names):
        importlib.import_module(name)
    main = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    fork = os.fork
    vars(os).update(fork=refuse_fork)
    if hasattr(gc, "freeze"):
        # Otherwise each child's collector copies every page of ours by touching it.
        gc.freeze()
    while os.read(CONTROL, 1):
        child = fork()
        if child == 0:
            succeeded = False
            try:
                os.dup2(nowhere, CONTROL)
                worker = sys.modules["__main__"]
                sys.modules.update(__worker__=worker, __main__=main)
                succeeded = run_as_main(code, main)
            finally:
                os._exit(0 if succeeded else 1)
        os.write(CONTROL, b"f" if os.waitpid(child, 0)[1] else b"s")


serve(sys.argv[1])
