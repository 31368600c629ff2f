"""Vertex buffers of five attributes, beside NumPy with a structured dtype."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle
from types import ModuleType
from typing import Any

import harness
import numpy as np
from harness import Call, Job, Rival
from numpy.testing import assert_allclose
from numpy.typing import NDArray

import dxpack as dx

Array = NDArray[Any]
Mesh = Mapping[str, str]

MESHES = {
    "building": {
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
    "FLOAT4": "(4,)<f4",
    "FLOAT16_2": "(2,)<f2",
    "DEC3N": "<i4",
    "UBYTE4": "(4,)u1",
    "UBYTE4N": "(4,)u1",
}
# The formats of the layout that `transcode` starts from. Bone indices stay integers.
UNPACKED = {"DEC3N": "FLOAT3", "FLOAT16_2": "FLOAT2", "UBYTE4N": "FLOAT4"}
OPERATIONS = ("decode", "encode", "update", "transcode")


def record(mesh: Mesh) -> np.dtype[Any]:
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


def numpy_update(field: Array, values: Array, format: str) -> None:
    """Writes only the channels that differ, as `Layout.update` does."""
    changed, stored = numpy_load(field, format) != values, numpy_store(values, format)
    if format == "DEC3N":
        masks = changed * np.array([1023, 1023 << 10, 1023 << 20], np.int32)
        field ^= (field ^ stored) & (masks[:, 0] | masks[:, 1] | masks[:, 2])
    else:
        np.copyto(field, stored, "unsafe", changed)


def numpy_decode(records: Array, mesh: Mesh) -> dict[str, Array]:
    return {semantic: numpy_load(records[semantic], f) for semantic, f in mesh.items()}


def numpy_encode(arrays: Mapping[str, Array] | Array, mesh: Mesh, count: int) -> Array:
    """From an array for each semantic, or from records with a field for each."""
    records = np.empty(count, record(mesh))
    for semantic, format in mesh.items():
        records[semantic] = numpy_store(arrays[semantic], format)
    return records


def layout_of(package: ModuleType, mesh: Mesh) -> Any:
    return package.Layout([(semantic, 0, format) for semantic, format in mesh.items()])


def random_arrays(mesh: Mesh, count: int, seed: int) -> dict[str, Array]:
    """Values that fit their formats, with weights that sum to 1."""
    random, arrays = np.random.default_rng(seed), {}
    for semantic, format in mesh.items():
        values: Array = random.random((min(count, 16_384), dx.Format(format).channels), np.float32)
        if semantic == "BLENDINDICES":
            values = (values * 200).astype(np.uint8)
        elif semantic == "BLENDWEIGHT":
            values /= values.sum(axis=1, keepdims=True)
        else:
            # Far from ties, where NumPy's two roundings can give another DEC3N code.
            values = np.rint(1022 * values - 511) / np.float32(511)
        arrays[semantic] = np.resize(values, (count, values.shape[1]))
    return arrays


def assert_same_codes(buffer: Any, expected: Array, mesh: Mesh) -> None:
    """Weights may be one code from plain rounding, which keeps their sum."""
    records = np.frombuffer(buffer, expected.dtype)[::97]
    for semantic in mesh:
        codes = records[semantic].astype(float)
        assert_allclose(codes, expected[semantic][::97], rtol=0, atol=semantic == "BLENDWEIGHT")


def jobs(mesh: Mesh, count: int) -> dict[str, tuple[Job, Call]]:
    """Each operation as dxpack and as NumPy do it, checked against each other."""
    arrays, others = random_arrays(mesh, count, 1), random_arrays(mesh, count, 2)
    unpacked = {semantic: UNPACKED.get(format, format) for semantic, format in mesh.items()}
    records, floats = numpy_encode(arrays, mesh, count), numpy_encode(arrays, unpacked, count)
    edited = numpy_encode(others, mesh, count)
    # Two sets of values take turns, so that each update finds the other's in the buffer.
    turns = cycle((arrays, others))

    def decode(package: ModuleType) -> Any:
        return partial(layout_of(package, mesh).decode, records.view(np.uint8))

    def encode(package: ModuleType) -> Any:
        return partial(layout_of(package, mesh).encode, arrays)

    def transcode(package: ModuleType) -> Any:
        source, target = layout_of(package, unpacked), layout_of(package, mesh)
        return partial(source.transcode, floats.view(np.uint8), target)

    def update(package: ModuleType) -> Call:
        layout, buffer = layout_of(package, mesh), edited.view(np.uint8)
        return lambda: layout.update(buffer, next(turns))

    def update_with_numpy() -> None:
        for semantic, values in next(turns).items():
            numpy_update(edited[semantic], values, mesh[semantic])

    decoded = decode(dx)()
    for semantic, expected in numpy_decode(records[::97], mesh).items():
        assert_allclose(decoded[semantic][::97], expected, rtol=0)
    for job in (encode, transcode):
        assert_same_codes(job(dx)()[0], records, mesh)
    for call in (update(dx), update_with_numpy):
        call()
        assert_same_codes(edited, records, mesh)
        call()
    return {
        "decode": (decode, partial(numpy_decode, records, mesh)),
        "encode": (encode, partial(numpy_encode, arrays, mesh, count)),
        "update": (update, update_with_numpy),
        "transcode": (transcode, partial(numpy_encode, floats, mesh, count)),
    }


def rows() -> None:
    for size, count in (("11,000", 11_000), ("4 million", 4_000_000)):
        group = f"Python, vertex buffers, {size}"
        for name, mesh in MESHES.items():
            if any(harness.selected(group, f"{operation} {name}") for operation in OPERATIONS):
                for operation, (job, numpy) in jobs(mesh, count).items():
                    rival = Rival("NumPy", 10, numpy)
                    harness.measure(group, f"{operation} {name}", count, job, rival)
