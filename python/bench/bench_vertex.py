"""Vertex buffers of five attributes, beside NumPy with a structured dtype."""

from collections.abc import Mapping
from typing import Any

import harness
import numpy as np
from numpy.testing import assert_allclose
from numpy.typing import NDArray

import dxpack as dx

Array = NDArray[Any]

MESHES = {
    "packed": {
        "POSITION": "FLOAT3",
        "NORMAL": "DEC3N",
        "TEXCOORD": "FLOAT16_2",
        "TANGENT": "DEC3N",
        "BINORMAL": "DEC3N",
    },
    "skinned": {
        "POSITION": "FLOAT3",
        "BLENDWEIGHT": "UBYTE4N",
        "BLENDINDICES": "UBYTE4",
        "NORMAL": "FLOAT3",
        "TEXCOORD": "FLOAT2",
    },
}
FIELDS = {
    "FLOAT2": "(2,)<f4",
    "FLOAT3": "(3,)<f4",
    "FLOAT16_2": "(2,)<f2",
    "DEC3N": "<i4",
    "UBYTE4": "(4,)u1",
    "UBYTE4N": "(4,)u1",
}


def record(mesh: Mapping[str, str]) -> np.dtype[Any]:
    return np.dtype([(name, FIELDS[format]) for name, format in mesh.items()])


def numpy_load(field: Array, format: str) -> Array:
    if format == "DEC3N":
        words, values = np.ascontiguousarray(field), np.empty((len(field), 3), np.float32)
        for channel in range(3):
            values[:, channel] = (words << (22 - 10 * channel)) >> 22
        values /= np.float32(511)
        return np.maximum(values, np.float32(-1), out=values)
    values = field.astype(np.uint8 if format == "UBYTE4" else np.float32)
    if format == "UBYTE4N":
        values /= np.float32(255)
    return values


def numpy_store(values: Array, format: str) -> Array:
    if format not in ("DEC3N", "UBYTE4N"):
        return values
    scaled: Array = np.clip(values, -1 if format == "DEC3N" else 0, 1)
    scaled *= np.float32(511 if format == "DEC3N" else 255)
    np.rint(scaled, out=scaled)
    if format == "UBYTE4N":
        return scaled
    codes = scaled.astype(np.int32)
    codes &= 1023
    return codes[:, 0] | codes[:, 1] << 10 | codes[:, 2] << 20


def mesh_rows(group: str, name: str, mesh: Mapping[str, str], count: int) -> None:
    layout, dtype = dx.Layout([(semantic, 0, f) for semantic, f in mesh.items()]), record(mesh)
    noise = np.random.default_rng(1).random((count, 4), np.float32)
    buffer = layout.encode({e.semantic: noise[:, : e.format.channels] for e in layout.elements})[0]
    arrays = layout.decode(buffer)

    def numpy_decode() -> dict[str, Array]:
        records = np.frombuffer(buffer, dtype)
        return {semantic: numpy_load(records[semantic], f) for semantic, f in mesh.items()}

    def numpy_encode() -> Array:
        records = np.empty(count, dtype)
        for semantic, format in mesh.items():
            records[semantic] = numpy_store(arrays[semantic], format)
        return records

    for semantic, expected in numpy_decode().items():
        assert_allclose(arrays[semantic][::97], expected[::97], rtol=0)
    assert numpy_encode().tobytes() == layout.encode(arrays)[0]
    for job, ours, rival in (
        ("decode", lambda: layout.decode(buffer), numpy_decode),
        ("encode", lambda: layout.encode(arrays), numpy_encode),
    ):
        harness.measure(group, f"{job} {name}", count, ours, harness.Rival("NumPy", 10, rival))


def rows() -> None:
    for size, count in (("11,000", 11_000), ("4 million", 4_000_000)):
        group = f"Python, vertex buffers, {size}"
        for name, mesh in MESHES.items():
            if any(harness.selected(group, f"{job} {name}") for job in ("decode", "encode")):
                mesh_rows(group, name, mesh, count)
