"""Runs the program named by the first argument, and dumps its stack to stderr every 10 ms of CPU time."""

import faulthandler
import os
import runpy
import signal
import sys

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
# A handler written in Python would run only at the next call or loop, and so miss `x in some_list`.
faulthandler.register(signal.SIGPROF, all_threads=False)
signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
signal.setitimer(signal.ITIMER_REAL, int(os.environ["WALLBREAK_SAMPLE_MS"]) / 1000)
runpy.run_path(sys.argv[0], run_name="__main__")
