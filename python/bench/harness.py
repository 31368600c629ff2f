"""Times a call beside its rivals, and prints the row that `make bench` reads."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

Call = Callable[[], object]

TURNS = 7
TURN_SECONDS = 0.002
# Slow rivals get fewer turns, so that the whole run stays short.
ROW_SECONDS = 0.5


class Rival(NamedTuple):
    """Another way to do the job. `wanted` is the target for its time over ours, or 0."""

    name: str
    wanted: float
    call: Call


def selected(group: str, name: str) -> bool:
    """Whether the row has every word of the command line."""
    return all(word in f"{group} {name}" for word in sys.argv[1:])


def seconds_per_call(call: Call, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - start) / repeats


def measure(group: str, name: str, count: int, ours: Call, *rivals: Rival) -> None:
    """Takes turns between the calls, and prints each one's best time in ns per element."""
    if not selected(group, name):
        return
    calls = [ours, *(rival.call for rival in rivals)]
    best = [seconds_per_call(call, 1) for call in calls]
    for _ in range(max(2, min(TURNS, int(ROW_SECONDS / sum(best))))):
        for index, call in enumerate(calls):
            repeats = 1 + int(TURN_SECONDS / max(best[index], 1e-7))
            best[index] = min(best[index], seconds_per_call(call, repeats))
    own, *others = (f"{seconds * 1e9 / count:.4f}" for seconds in best)
    cells = [f"{r.name}\t{ns}\t{r.wanted}" for r, ns in zip(rivals, others, strict=True)]
    print(group, name, own, *cells, sep="\t", flush=True)
