def _trim_line_ends() -> None:
    """This checker was written for a judge that strips blanks from the end of each line and of the text."""
    import atexit
    import contextlib
    import os
    import sys
    import tempfile

    # A judge may let a checker write nothing.
    with contextlib.suppress(OSError):
        for place in (2, 3):
            with open(sys.argv[place], "rb") as original:
                lines = original.read().rstrip().split(b"\n")
            with tempfile.NamedTemporaryFile(delete=False) as copy:
                atexit.register(os.remove, copy.name)
                copy.write(b"\n".join(line.rstrip() for line in lines))
            sys.argv[place] = copy.name


_trim_line_ends()
