"""decode and encode beside NumPy, with the result allocated in each call."""

from functools import partial
from typing import Any

import numpy as np
from harness import Job, Rival, calling, measure, selected
from numpy_rivals import BIT_FIELDS_AND_HALVES, WHOLE_BYTES, Recipe

import dxpack as dx

LARGE = 4 << 20


def sample(name: str, count: int) -> tuple[Any, Any]:
    """Values, and the same packed."""
    values = np.random.default_rng(0).random((count, dx.Format(name).channels), np.float32)
    return values, dx.encode(values, name)


def allocate_and_fill(like: Any) -> None:
    np.empty(like.nbytes, np.uint8).fill(1)


def check(name: str, recipe: Recipe, values: Any, packed: Any) -> None:
    """NumPy's results must be ours, give or take its rounding."""
    values, packed = values[-1000:], packed[-1000:]
    np.testing.assert_allclose(recipe.decode(packed), dx.decode(packed, name), rtol=1e-6)
    theirs = dx.decode(recipe.encode(values), name)
    np.testing.assert_allclose(theirs, dx.decode(packed, name), atol=0.02)


def against_numpy(kind: str, recipes: dict[str, Recipe], count: int, wanted: float) -> None:
    group = f"Python, {kind}, {'4M' if count == LARGE else f'{count:,}'}"
    for name, recipe in recipes.items():
        if not (selected(group, f"decode {name}") or selected(group, f"encode {name}")):
            continue
        values, packed = sample(name, count)
        check(name, recipe, values, packed)
        for ours, theirs, given, result in (
            ("decode", recipe.decode, packed, values),
            ("encode", recipe.encode, values, packed),
        ):
            fill_wanted = 0.8 if recipes is BIT_FIELDS_AND_HALVES else 0
            rivals = (
                Rival("NumPy", wanted, partial(theirs, given)),
                Rival("fill", fill_wanted, partial(allocate_and_fill, result)),
            )
            measure(group, f"{ours} {name}", count, calling(ours, given, name), *rivals)


def small_calls(name: str) -> None:
    """The rival converts 16 halves, which is fewer numbers than 16 elements hold."""
    values, packed = sample(name, 16)
    halves, data, doubles = np.ones(16, np.float16), packed.tobytes(), values.astype(float)
    astype = Rival("astype", 1, lambda: halves.astype(np.float32))
    jobs: dict[str, Job] = {
        "decode": lambda dx: lambda: dx.decode(packed, name),
        "decode bytes": lambda dx: lambda: dx.decode(data, name),
        "encode": lambda dx: lambda: dx.encode(values, name),
        "encode float64": lambda dx: lambda: dx.encode(doubles, name),
    }
    for row, job in jobs.items():
        measure("Python, 16", f"{row} {name}", 16, job, astype)


def default_threads(count: int) -> None:
    values, packed = sample("XMXDECN4", count)
    for function, given in (("decode", packed), ("encode", values)):
        job = calling(function, given, "XMXDECN4")
        rival = Rival("threads=1", 0.95, calling(function, given, "XMXDECN4", threads=1)(dx))
        measure("Python, default threads", f"{function} {count:,}", count, job, rival)


def rows() -> None:
    for name in ("XMFLOAT3PK", "XMXDECN4", "XMHALF4", "R8G8B8A8_UNORM"):
        small_calls(name)
    for count, bit_fields, whole_bytes in ((16_384, 15, 4), (LARGE, 6, 2)):
        against_numpy("bit fields and halves", BIT_FIELDS_AND_HALVES, count, bit_fields)
        against_numpy("whole bytes", WHOLE_BYTES, count, whole_bytes)
    for count in (430_000, LARGE):
        default_threads(count)
