"""A text dump of a skinned mesh, beside a regular expression and `float`."""

import re
import tempfile
from functools import partial
from pathlib import Path

import harness
import numpy as np
from harness import Rival
from numpy.testing import assert_array_equal
from numpy.typing import NDArray

import dxpack as dx

COUNT = 50_000
LAYOUT = dx.Layout(
    {
        "POSITION": "FLOAT3",
        "NORMAL": "FLOAT3",
        "TANGENT": "R8G8B8A8_SNORM",
        "BLENDWEIGHT": "FLOAT4",
        "BLENDINDICES": "UBYTE4",
        "TEXCOORD": "FLOAT16_2",
    }
)
ROW = re.compile(r"vb\d+\[\d+\]\+\d+ (\w+): (.*)")


def write_dump(path: Path, count: int) -> None:
    random = np.random.default_rng(1)
    arrays = {
        e.semantic: random.uniform(-1, 1, (count, e.format.channels)) for e in LAYOUT.elements
    }
    arrays["BLENDINDICES"] = np.floor(abs(arrays["BLENDINDICES"]) * 200)
    values = {key: array.tolist() for key, array in LAYOUT.decode(LAYOUT.encode(arrays)).items()}
    labels = {e.semantic: f"+{e.offset:03} {e.semantic}" for e in LAYOUT.elements}
    with path.open("w", newline="\r\n") as file:
        file.write(f"{LAYOUT.to_fmt()}\nvertex-data:\n")
        for vertex in range(count):
            file.write("\n")
            for name, label in labels.items():
                numbers = ", ".join(f"{number:.9g}" for number in values[name][vertex])
                file.write(f"vb0[{vertex}]{label}: {numbers}\n")


def with_a_regular_expression(path: Path) -> dict[str, NDArray[np.float32]]:
    numbers: dict[str, list[float]] = {e.semantic: [] for e in LAYOUT.elements}
    with path.open() as file:
        for line in file:
            if row := ROW.match(line):
                numbers[row[1]].extend(map(float, row[2].split(",")))
    return {name: np.array(values, np.float32) for name, values in numbers.items()}


def rows() -> None:
    group, name = "Python, text dumps, 50,000", "read_dump skinned"
    if not harness.selected(group, name):
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "000001-vb0=0.txt")
        write_dump(path, COUNT)
        layout, buffers = dx.read_dump(path)
        for semantic, expected in with_a_regular_expression(path).items():
            assert_array_equal(layout.decode(buffers)[semantic].ravel(), expected)
        rival = Rival("re and float", 10, partial(with_a_regular_expression, path))
        harness.measure(group, name, COUNT, harness.calling("read_dump", path), rival, is_new=True)
