"""Times a call beside its rivals, and prints the row that `make bench` reads."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

import dxpack

Call = Callable[[], object]
# Makes a row's call from a dxpack package, which is this one or the released one.
Job = Callable[[ModuleType], Call]

TURNS = 7
TURN_SECONDS = 0.002
# Slow rivals get fewer turns, so that the whole run stays short.
ROW_SECONDS = 0.5


class Rival(NamedTuple):
    """Another way to do the job. `wanted` is the target for its time over ours, or 0.

    A row must reach one of its rivals' targets, and every one that is marked `also`.
    """

    name: str
    wanted: float
    call: Call
    also: bool = False

    @property
    def target(self) -> str:
        return f"0&{self.wanted}" if self.also else f"{self.wanted}"


def take_package() -> dict[str, ModuleType]:
    """Removes dxpack's modules from `sys.modules`, and returns them."""
    names = [name for name in sys.modules if name.partition(".")[0] == "dxpack"]
    return {name: sys.modules.pop(name) for name in names}


def import_beside(folder: str) -> ModuleType:
    """The dxpack in `folder`, as a second package in this process."""
    ours = take_package()
    sys.path.insert(0, folder)
    other = import_module("dxpack")
    del sys.path[0]
    take_package()
    sys.modules.update(ours)
    if not str(other.__file__).startswith(folder):
        sys.exit(f"{folder} holds no dxpack package")
    return other


RELEASED_FOLDER = os.environ.get("DXPACK_RELEASED_PYTHON")
RELEASED = import_beside(os.path.abspath(RELEASED_FOLDER)) if RELEASED_FOLDER else None


def calling(function: str, *arguments: object, **options: object) -> Job:
    return lambda package: partial(getattr(package, function), *arguments, **options)


def selected(group: str, name: str) -> bool:
    """Whether the row has every word of the command line, in any letter case."""
    return all(word.lower() in f"{group} {name}".lower() for word in sys.argv[1:])


def seconds_per_call(call: Call, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - start) / repeats


def measure(
    group: str, name: str, count: int, job: Job, *rivals: Rival, is_new: bool = False
) -> None:
    """Takes turns between the calls, and prints each one's best time in ns per element.

    A job that `is_new` is one that the released package cannot do.
    """
    if not selected(group, name):
        return
    if RELEASED and not is_new:
        rivals += (Rival("commit 6094855", 0.95, job(RELEASED), also=True),)
    calls = [job(dxpack), *(rival.call for rival in rivals)]
    best = [seconds_per_call(call, 1) for call in calls]
    for _ in range(max(2, min(TURNS, int(ROW_SECONDS / sum(best))))):
        for index, call in enumerate(calls):
            repeats = 1 + int(TURN_SECONDS / max(best[index], 1e-7))
            best[index] = min(best[index], seconds_per_call(call, repeats))
    own, *others = (f"{seconds * 1e9 / count:.4f}" for seconds in best)
    cells = [f"{r.name}\t{ns}\t{r.target}" for r, ns in zip(rivals, others, strict=True)]
    print(group, name, own, *cells, sep="\t", flush=True)
