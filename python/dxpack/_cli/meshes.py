"""Finding the files that make up a mesh."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import dxpack as dx
from dxpack._cli.arguments import kind_of
from dxpack._types import Buffer

_BUFFER = re.compile(r"buf|vb(\d*)")


class Mesh(NamedTuple):
    layout: dx.Layout
    buffers: Mapping[int, Buffer]

    def names(self) -> dict[int, str]:
        """A name of its own for each element that has a buffer, by its position in the layout."""
        names: dict[int, str] = {}
        for position, element in enumerate(self.layout.elements):
            if element.slot in self.buffers:
                name = f"{element.semantic}{element.index}"
                names[position] = f"{name}_{position}" if name in names.values() else name
        return names


def is_mesh(path: Path) -> bool:
    return kind_of(path) in ("fmt", "txt") or bool(_BUFFER.fullmatch(kind_of(path)))


def read_mesh(paths: Sequence[Path]) -> Mesh:
    """The text dumps of one draw call, or a .fmt file or buffer with its namesakes."""
    if all(kind_of(path) == "txt" for path in paths):
        return Mesh(*dx.read_dump(paths))
    if len(paths) > 1:
        raise ValueError("only text dumps can be joined into one mesh")
    (path,) = paths
    path.stat()
    stem = path.stem.casefold()
    beside = {kind_of(one): one for one in path.parent.iterdir() if one.stem.casefold() == stem}
    beside[kind_of(path)] = path
    description = beside.get("fmt") or beside.get("txt")
    if description is None:
        raise ValueError(f"there is no {path.stem}.fmt beside it to describe its vertices")
    layout = dx.Layout.read_fmt(description)
    files: dict[int, Path] = {}
    for kind, file in sorted(beside.items()):
        if (match := _BUFFER.fullmatch(kind)) and (file == path or path == description):
            slot = int(match[1]) if match[1] else layout.main_slot
            if files.setdefault(slot, file) != file:
                raise ValueError(f"its buffer may be {files[slot].name} or {file.name}; name one")
    if not files:
        raise ValueError(f"there is no {path.stem}.vb, .vb0 or .buf beside it")
    start = layout.byte_offset or 0
    return Mesh(layout, {slot: np.fromfile(file, np.uint8)[start:] for slot, file in files.items()})
