# What watching a program's queue shows.

## Findings, and their cures.

wall-step = The wall step checks the wrong layer of the visited table, or nothing, so a wall is queued once
    per open neighbour.
wall-step-cure = Push a wall only if it is not yet visited in the broken layer, and mark it there.
marked-on-pop = Cells are marked on pop, or not in a way that stops this push, so even on a map without walls
    a cell is queued again while it waits.
marked-on-pop-cure = Mark each state as visited when it is pushed, and push only unmarked ones.
broken-layer = Once a wall is broken, this step checks the wrong layer, or one that is marked too late, so an
    open cell is queued again while it waits.
broken-layer-cure = Push a cell only if it is not yet visited in the broken layer, and mark it there.

## Why a program was not audited. Each follows a colon.

audit-waits = in this problem a right program queues a cell again to wait in it
audit-no-source = only a source file can be watched, not a binary, a script or a command
audit-language = only Python, Java and C++ can be watched, not { $language }
audit-copy-not-built = the watched copy did not build: { $complaint }
audit-copy-differs = the watched copy behaves differently on a { $size } map, as when a program reads out of
    bounds, leaves a variable unset or prints the time
audit-too-many-pushes = your program pushes too much to follow, even on a { $size } map
audit-run-failed = your program gets { $verdict } on a { $size } map
audit-wrong-without-walls = your program answers wrongly even without walls, and no search of the map was seen
audit-own-queue = no search ran through a standard queue; a hand-made one cannot be watched
audit-no-cells = no queue was seen to hold the cells of a search
audit-own-queue-before-break = the search before a break did not run through a standard queue
audit-own-queue-after-break = the search beyond a broken wall did not run through a standard queue
audit-depth-first = the search is depth-first, where a state may rightly be pushed again
audit-wall-again = line { $line } queues the wall { $entry } a second time, but only after the first was popped;
    its visited check may be wrong
audit-richer-entries = line { $line } queues { $entry } while another entry for that cell is waiting; entries that
    carry more than the state cannot be compared
audit-partial-entries = line { $line } queues { $entry } while an equal entry is waiting, but the entries may not
    hold the whole state
