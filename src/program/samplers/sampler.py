"""Runs the program named by the first argument, and dumps its stack to stderr every 10 ms, busy or not."""

import faulthandler
import os
import runpy
import signal
import sys

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
# A handler written in Python would run only at the next call or loop, and so miss `x in some_list`.
faulthandler.register(signal.SIGALRM, all_threads=False)
signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
with open(os.devnull, "w") as nowhere:
    faulthandler.dump_traceback_later(int(os.environ["WALLBREAK_SAMPLE_MS"]) / 1000, file=nowhere, exit=True)
    runpy.run_path(sys.argv[0], run_name="__main__")
