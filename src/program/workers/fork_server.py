"""Runs the program named by the first argument in a new fork, once for each byte on descriptor 2.

Answers each with b"s" or b"f", or b"?" where only a fresh process can tell. Standard input and output are
files that the judge resets.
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
# Importing these is most of a small program's time. None reads input, and a fork reseeds `random`.
PRELOADED = frozenset(
    ["array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "io"]
    + ["itertools", "math", "operator", "pprint", "queue", "random", "re", "string", "threading", "time"]
    + ["signal", "typing", "wallbreak_hook"]
)


STARTS_A_PROCESS = frozenset(["os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"])
DOUBTFUL = 2


def watch(event: str, _arguments: object) -> None:
    """A worker may start processes, and a fresh run may not."""
    if event in STARTS_A_PROCESS:
        os._exit(DOUBTFUL)
    if event.startswith("_thread.start"):
        watch_threads()


def watch_threads() -> None:
    """A thread's death leaves the exit code at 0, and shows only on stderr, which a worker does not have."""
    threading = sys.modules.get("threading")
    if threading is not None:
        vars(threading)["excepthook"] = lambda death: death.exc_type is SystemExit or os._exit(DOUBTFUL)
    sys.unraisablehook = lambda _death: os._exit(DOUBTFUL)


def run_as_main(code: CodeType, main: ModuleType) -> bool:
    """Does what the interpreter does with a script, short of its slow final clean-up."""
    try:
        exec(code, vars(main))
        succeeded = True
    except SystemExit as request:
        succeeded = request.code is None or (isinstance(request.code, int) and request.code % 256 == 0)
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
    sys.path[0] = os.path.dirname(path)
    for name in PRELOADED.intersection(code.co_names):
        importlib.import_module(name)
    watch_threads()
    main = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    del sys.argv[0]
    nowhere = os.open(os.devnull, os.O_WRONLY)
    unit = 1024 if sys.platform == "darwin" else 1
    trusted = unit * int(os.environ.pop("WALLBREAK_TRUSTED_KIB", 1 << 30))
    if hasattr(gc, "freeze"):
        # Otherwise each child's collector copies every page of ours by touching it.
        gc.freeze()
    while os.read(CONTROL, 1):
        child = os.fork()
        if child == 0:
            succeeded = False
            try:
                os.dup2(nowhere, CONTROL)
                sys.addaudithook(watch)
                worker = sys.modules["__main__"]
                sys.modules.update(__worker__=worker, __main__=main)
                succeeded = run_as_main(code, main)
            finally:
                os._exit(0 if succeeded else 1)
        _, status, usage = os.wait4(child, 0)
        is_doubtful = usage.ru_maxrss > trusted or status == DOUBTFUL << 8
        os.write(CONTROL, b"?" if is_doubtful else b"f" if status else b"s")


serve(sys.argv[1])
