"""Arrays that are not contiguous, beside copying them first and making the same call."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np
from bench_vertex import MESHES, Array, layout_of, random_arrays
from harness import Job, Rival, measure, selected

import dxpack as dx

# Gives a package's function of the arrays that a row lays out.
Use = Callable[[ModuleType], Callable[..., Any]]


def short_inner_axis(array: Array) -> Array:
    padded = np.concatenate([array, array[:, :1]], axis=1)
    return padded[:, :-1]


# Each gives the same values, laid out in another way.
VIEWS: dict[str, Callable[[Array], Array]] = {
    "transposed": lambda array: array.swapaxes(0, 1).copy().swapaxes(0, 1),
    "planar": lambda array: np.moveaxis(np.moveaxis(array, -1, 0).copy(), 0, -1),
    "reversed rows": lambda array: array[::-1].copy()[::-1],
    "reversed columns": lambda array: array[:, ::-1].copy()[:, ::-1],
    "every other row": lambda array: array.repeat(2, axis=0)[::2],
    "every other column": lambda array: array.repeat(2, axis=1)[:, ::2],
    "short inner axis": short_inner_axis,
    "byte-swapped": lambda array: array.astype(array.dtype.newbyteorder()),
}


def plain_copy(view: Array) -> Array:
    return np.ascontiguousarray(view, view.dtype.newbyteorder("="))


def given(use: Use, arrays: list[Array]) -> Job:
    return lambda package: partial(use(package), *arrays)


def row(group: str, name: str, count: int, use: Use, views: list[Array]) -> None:
    function = use(dx)

    def copy_first() -> Any:
        return function(*map(plain_copy, views))

    assert np.array_equal(function(*views), copy_first()), name
    # No layout can be quicker than a contiguous one, so this is the most that can be gained.
    limit = Rival("contiguous", 0, partial(function, *map(plain_copy, views)))
    measure(group, name, count, given(use, views), Rival("copying first", 1.5, copy_first), limit)


def function(name: str, *arguments: object) -> Use:
    return lambda package: lambda array: getattr(package, name)(array, *arguments)


def vertex_encode(package: ModuleType) -> Callable[..., Any]:
    layout = layout_of(package, MESHES["building"])
    return lambda *arrays: layout.encode(dict(zip(MESHES["building"], arrays, strict=True)))[0]


def helpers(count: int) -> dict[str, tuple[Use, list[Array]]]:
    arrays = random_arrays(MESHES["skinned"], count, 1)
    matrix = np.diag([2.0, 3.0, 1.0, 1.0])
    return {
        name: (function(name, *arguments), [arrays[semantic]])
        for name, semantic, *arguments in (
            ("encode_octahedral", "NORMAL"),
            ("decode_octahedral", "TEXCOORD"),
            ("quantize_weights", "BLENDWEIGHT"),
            ("transform_texcoords", "TEXCOORD", matrix),
        )
    }


def images(side: int) -> dict[str, tuple[Use, list[Array]]]:
    uses = {}
    for name in ("R11G11B10_FLOAT", "R8G8B8A8_UNORM", "R16G16B16A16_UNORM"):
        values = np.random.default_rng(0).random((side, side, dx.Format(name).channels), np.float32)
        uses[f"decode {name}"] = function("decode", name), [dx.encode(values, name)]
        uses[f"encode {name}"] = function("encode", name), [values]
    return uses


def size_rows(group: str, side: int) -> None:
    count, pictures = side * side, images(side)
    vertices = list(random_arrays(MESHES["building"], count, 1).values())
    uses = {**pictures, "vertex encode": (vertex_encode, vertices), **helpers(count)}
    for call, (use, arrays) in uses.items():
        for kind, view in VIEWS.items():
            name, first = f"{call}, {kind}", arrays[0]
            # With two axes, planar is transposed; and single bytes have no order.
            is_repeat = kind == "planar" and first.ndim == 2
            if is_repeat or (kind == "byte-swapped" and first.itemsize == 1):
                continue
            if selected(group, name):
                is_strip = view is short_inner_axis and call in pictures
                shaped = [first.reshape(-1, 4, *first.shape[2:])] if is_strip else arrays
                row(group, name, count, use, list(map(view, shaped)))


def rows() -> None:
    size_rows("Python, not contiguous, 16,384", 128)
    size_rows("Python, not contiguous, 1M", 1024)
