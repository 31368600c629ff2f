"""Large vertex calls and helpers, beside the same call confined to one core."""

import os
from functools import partial

from bench_vertex import MESHES, OPERATIONS, jobs
from bench_views import given, helpers
from harness import Call, Job, Rival, measure, selected

import dxpack as dx

GROUP = "Python, vertex threads, 1M"
COUNT = 1 << 20
# Enough to tell a call that uses threads from one that does not.
WANTED = 1.1


def on_one_core(call: Call) -> None:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    call()
    os.sched_setaffinity(0, cores)


def row(name: str, job: Job) -> None:
    measure(GROUP, name, COUNT, job, Rival("one core", WANTED, partial(on_one_core, job(dx))))


def rows() -> None:
    if any(selected(GROUP, operation) for operation in OPERATIONS):
        for operation, (job, _) in jobs(MESHES["building"], COUNT).items():
            row(operation, job)
    for name, (use, arrays) in helpers(COUNT).items():
        row(name, given(use, arrays))
