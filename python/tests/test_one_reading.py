"""An array has one reading: every call that takes it finds the same elements, or refuses it."""

import math

import numpy as np
import pytest
from test_strides import ARRANGEMENTS

import dxpack as dx

NAMES = [
    "R8_UINT",
    "R16_SINT",
    "R32_UINT",
    "R32_FLOAT",
    "R8G8_UINT",
    "R8G8B8_UINT",
    "R8G8B8A8_UINT",
    "B8G8R8A8_UNORM",
    "R16G16_UINT",
    "XMU565",
    "XMUDEC4",
    "XMHALF4",
    "XMFLOAT3",
]
DTYPES = ["u1", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8"]
NO_CHANGE = [{}, {"byteorder": "little"}, {"offset": 0}]
CAUSES = (
    "cannot be",
    "does not fit",
    "over: an element",
    "are needed",
    "not contiguous",
    "not packed bytes",
    "are not vertices",
    "pass byteorder",
    "does not suit",
    "whole number of",
)


def random_arrays(name):
    rng, format = np.random.default_rng(NAMES.index(name)), dx.Format(name)
    arrangements = [np.array] * len(ARRANGEMENTS) + list(ARRANGEMENTS.values())
    for _ in range(600):
        last = rng.choice([1, 2, 3, 12, format.size, format.channels])
        shape = (*rng.integers(1, 5, rng.integers(3)), last)
        array = rng.integers(1, 128, shape).astype(rng.choice(DTYPES))
        yield arrangements[rng.integers(len(arrangements))](array)


def attempt(function, *arguments, **options):
    """The result, or None after a refusal with one of the expected causes."""
    try:
        return function(*arguments, **options)
    except (TypeError, ValueError) as error:
        if not any(cause in str(error) for cause in CAUSES):
            raise
        return None


def described(array):
    return f"{array.dtype} of shape {array.shape} and strides {array.strides}"


@pytest.mark.parametrize("name", NAMES)
def test_the_codec(name):
    accepted, channel_axes = 0, dx.Format(name).channels > 1
    for array in random_arrays(name):
        codes = attempt(dx.decode, array, name, raw=True)
        # One run of bytes may go on past the elements that a count or an extent asks for.
        if codes is None and array.ndim == 1:
            continue
        for options in NO_CHANGE:
            found = attempt(dx.decode, array, name, raw=True, **options)
            copy = attempt(dx.convert, array, name, name, **options)
            first = attempt(dx.decode, array, name, raw=True, count=array.size, **options)
            if codes is None:
                assert (found, copy, first) == (None, None, None), described(array)
                continue
            accepted += 1
            assert np.array_equal(found, codes), described(array)
            assert np.array_equal(dx.decode(copy, name, raw=True), codes), described(array)

            batch = codes.shape[: codes.ndim - channel_axes]
            rows = codes.reshape(math.prod(batch), -1)
            for count in {1, len(rows)}:
                first = attempt(dx.decode, array, name, raw=True, count=count, **options)
                if first is None:
                    assert len(batch) > 1 and not array.flags.c_contiguous, described(array)
                else:
                    assert np.array_equal(first.ravel(), rows[:count].ravel()), described(array)

            extent = (1, *batch) if len(batch) == 1 else batch
            image = dx.decode_image(array, name, *extent[::-1], raw=True, **options)
            assert np.array_equal(image.ravel(), codes.ravel()), described(array)
            if len(batch) == 2 and batch[0] != batch[1]:
                assert attempt(dx.decode_image, array, name, *batch, **options) is None
    assert accepted > 100


@pytest.mark.parametrize("name", NAMES)
def test_vertex_buffers(name):
    layout, accepted = dx.Layout([("A", 0, name)], stride=dx.Format(name).size), 0
    for array in random_arrays(name):
        codes = attempt(dx.decode, array, name, raw=True)
        if codes is None:
            # A vertex has several types, so its bytes may be in items that no one format takes.
            if array.dtype.itemsize == 8 and array.dtype.kind != "u":
                assert attempt(layout.decode, array) is None, described(array)
            continue
        packed = dx.convert(array, name, name).tobytes()
        count = len(packed) // layout.strides[0]
        for options in [*NO_CHANGE, {"count": count}]:
            arrays = attempt(layout.decode, array, raw=True, **options)
            copy = attempt(layout.transcode, array, layout, **options)
            assert (arrays is None) == (copy is None), described(array)
            if arrays is None:
                continue
            accepted += 1
            assert np.array_equal(arrays["A"].ravel(), codes.ravel()), described(array)
            assert copy == {0: packed}, described(array)
            buffer = np.zeros_like(array)
            layout.update(buffer, arrays, raw=True, **options)
            assert np.array_equal(buffer, array), described(array)
    assert accepted > 50


def outcome(function, given, name, **options):
    try:
        result = function(given, name, **options)
    except (TypeError, ValueError) as error:
        return type(error), str(error)
    return result.dtype, result.shape, result.tobytes()


@pytest.mark.parametrize("name", ["DEC3N", "R8_UNORM", "R3G3B2", "XMHALF2", "UBYTE4", "FLOAT3"])
@pytest.mark.parametrize("function", [dx.decode, dx.encode])
def test_a_repeated_call_is_read_as_a_first_one(function, name):
    """Any option, even one that changes nothing, makes the rules decide afresh."""
    random = np.random.default_rng(0)
    for dtype in ("u1", "u2", "u4", "i8", "f2", "f4", "f8", ">u4"):
        for row in ((), (1,), (2,), (3,), (4,)):
            for rows, most in ((24, 2), (12, 2), (1, 2), (0, 2), (3, 2), (7, 300), (24, 2**40)):
                array = random.integers(0, most, (rows, *row)).astype(np.float32).clip(0, 6e4)
                for given in (array.astype(int).astype(dtype), array.tobytes()[:rows]):
                    fresh = outcome(function, given, name, threads=1)
                    assert outcome(function, given, name) == fresh, (dtype, rows, row)
