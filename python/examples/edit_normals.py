"""Flips the normals of a 3DMigoto vertex buffer, and leaves every other bit as it was.

Usage: edit_normals.py mesh.fmt mesh.vb result.vb [FORMAT]

FORMAT is what the normals really are, such as DEC3N, if the .fmt file has a stand-in.
"""

import sys
from pathlib import Path

import dxpack as dx


def flip_normals(fmt: str, source: str, result: str, format: str | None = None) -> None:
    layout = dx.Layout.read_fmt(fmt)
    if format:
        layout = layout.with_format("NORMAL", format)
    print(layout)

    buffer = bytearray(Path(source).read_bytes())
    normals = layout.decode(buffer, "NORMAL")["NORMAL"]
    if normals.ndim == 1 or normals.dtype.kind != "f":
        raise ValueError("the normals' format is a stand-in; name the real one, such as DEC3N")
    layout.update(buffer, {"NORMAL": -normals[:, :3]})
    Path(result).write_bytes(buffer)


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    try:
        flip_normals(*sys.argv[1:])
    except (OSError, ValueError) as error:
        sys.exit(str(error))
