"""Meshes in files, and their indices."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dxpack import _native
from dxpack._files import blaming
from dxpack._native import Format, Layout
from dxpack._types import Array, ArrayLike, FormatLike

_Path: TypeAlias = str | os.PathLike[str]
_Indices: TypeAlias = NDArray[np.uint16 | np.uint32]

# Bytes that are read at a time, few enough to stay in the cache.
_PIECE = 256 << 10


@contextmanager
def _reading(path: Path) -> Iterator[tuple[int, Iterator[bytes]]]:
    """A file's size and its pieces."""
    with path.open("rb", 0) as file, blaming(path):
        yield path.stat().st_size, iter(lambda: file.read(_PIECE), b"")


def read_fmt(given: _Path, slot: int | None) -> Layout:
    """`Layout.read_fmt`."""
    path = Path(given)
    slot = _native.slot_in_file_name(path.name) if slot is None else slot
    with path.open("rb") as file, blaming(path):
        return Layout.from_fmt(file.read(_native.MAX_FMT_SIZE + 1), slot=slot)


def read_dump(path: _Path | Iterable[_Path]) -> tuple[Layout, dict[int, bytearray]]:
    """Reads a 3DMigoto text dump of vertices or instances, as (layout, {slot: buffer}).

    `path` is one file, or a list with one for each slot of a draw call. Padding becomes 0. A bad
    row is a ValueError that names its file and line. A file must be smaller than 2 GiB.
    """
    if isinstance(path, str | bytes | os.PathLike) or not isinstance(path, Iterable):
        path = [path]
    paths = [Path(each) for each in path]
    if not paths:
        raise ValueError("the list of paths is empty")
    dumps, buffers = [], defaultdict[int, bytearray](bytearray)
    for each in paths:
        with _reading(each) as file:
            dumps.append(_native.Dump(file, _native.slot_in_file_name(each.name), buffers))
            if len(dumps) > 1:
                dumps[0].merge(dumps.pop())
    with blaming(paths[0]):
        return dumps[0].layout(), dict(sorted(buffers.items()))


def read_indices(path: _Path, format: FormatLike | None = None) -> _Indices:
    """Reads an index buffer from a 3DMigoto text dump or a raw file, as a flat array.

    It is uint16 or uint32. A raw file needs its `format`, "R16_UINT" or "R32_UINT". A file must be
    smaller than 2 GiB.
    """
    data, format = bytearray(), None if format is None else Format(format)
    with _reading(Path(path)) as file:
        return np.frombuffer(data, _native.indices_in(file, format, data))


def triangles(indices: ArrayLike, topology: str = "trianglelist") -> _Indices:
    """The triangles of a "trianglelist", "trianglestrip" or "trianglefan", with shape (n, 3).

    In a strip or a fan, an index of all ones starts another. All triangles are wound like the
    first, and those of no area stay. Other integers than uint16 and uint32 become the narrower
    that fits.
    """
    array = _native.as_array(indices, "indices")
    if array.ndim == 1 or array.shape[1:] == (3,):  # Any other is refused for its shape.
        array = np.asarray(array, _index_type(array), order="C")
    return _native.triangles(array, "trianglelist" if topology is None else topology)


def _index_type(array: Array) -> str:
    """Its own type if that is one for indices, or else the narrower that holds its values."""
    own = f"{array.dtype.kind}{array.itemsize}"
    if own in ("u2", "u4") or array.size == 0:
        return "u4" if own == "u4" else "u2"
    if own == "u1":
        raise TypeError(
            "indices are bytes, which may be a raw buffer; "
            "pass numpy.frombuffer(it, numpy.uint16), or uint32"
        )
    if array.dtype.kind not in "iu":
        raise TypeError(f"indices must be integers, not {array.dtype}")
    lowest, highest = int(array.min()), int(array.max())
    if lowest < -1 or highest >= 2**32:
        raise ValueError(
            "indices must be from 0 to 2**32 - 1, or -1 for a cut, "
            f"and these are from {lowest} to {highest}"
        )
    return "u2" if highest < 2**16 else "u4"
