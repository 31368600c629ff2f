"""Doubles round once, in and out. The expected values are worked out in fractions."""

import math
from fractions import Fraction

import numpy as np
import pytest

import dxpack as dx

# The largest code of each format's first channel.
TOPS = {
    "R3G3B2": 7,
    "B5G6R5_UNORM": 31,
    "R8_UNORM": 255,
    "R8_SNORM": 127,
    "DEC3N": 511,
    "R10G10B10A2_UNORM": 1023,
    "R16_UNORM": 65535,
    "R16_SNORM": 32767,
    "D24X8": 2**24 - 1,
}


def codes_below(top):
    return sorted({0, top - 1, *np.random.default_rng(top).integers(0, top, 1000).tolist()})


def around(exact):
    """The double nearest to a fraction, and its neighbours."""
    nearest = float(exact)
    return [math.nextafter(nearest, -math.inf), nearest, math.nextafter(nearest, math.inf)]


def in_every_channel(numbers, name):
    channels = dx.Format(name).channels
    return np.repeat(numbers, channels).reshape(-1, channels).squeeze()


def first_channel(array):
    return array.reshape(len(array), -1)[:, 0].tolist()


def stored(doubles, name):
    """The codes of the first channel, which the codec and a vertex buffer must agree on."""
    values = in_every_channel(doubles, name)
    packed, layout = dx.encode(values, name), dx.Layout([("A", 0, name)])
    assert layout.encode({"A": values}, overflow="clamp")[0] == packed.tobytes()
    return first_channel(dx.decode(packed, name, raw=True))


def loaded(codes, name, dtype):
    columns = np.zeros((len(codes), dx.Format(name).channels), np.int64)
    columns[:, 0] = codes
    return first_channel(dx.decode(dx.encode(columns.squeeze(), name, raw=True), name, dtype=dtype))


def step_at(exact, mantissa_bits):
    """The distance between neighbours in a float whose exponent has five bits."""
    return Fraction(2) ** (max(math.frexp(exact)[1] - 1, -14) - mantissa_bits)


@pytest.mark.parametrize(("name", "top"), TOPS.items())
def test_normalized_stores_around_midpoints(name, top):
    doubles = [x for code in codes_below(top) for x in around(Fraction(2 * code + 1, 2 * top))]
    if name.endswith(("SNORM", "DEC3N")):
        doubles += [-x for x in doubles]
    assert stored(doubles, name) == [round(Fraction(x) * top) for x in doubles]


@pytest.mark.parametrize(("name", "top"), TOPS.items())
def test_normalized_loads(name, top):
    codes = codes_below(top)[1:]
    values = [Fraction(code, top) for code in codes]
    assert loaded(codes, name, "f8") == [float(x) for x in values]
    assert loaded(codes, name, "f2") == [round(x / step_at(x, 10)) * step_at(x, 10) for x in values]


def test_xr_bias():
    name, codes = "XMUDECN4_XR", range(1023)
    doubles = [x for code in codes for x in around(Fraction(2 * (code - 384) + 1, 1020))]
    assert stored(doubles, name) == [round(Fraction(x) * 510 + 384) for x in doubles]
    assert loaded(codes, name, "f8") == [float(Fraction(code - 384, 510)) for code in codes]


@pytest.mark.parametrize(("name", "top"), [("R8_UINT", 255), ("R32_SINT", 2**31 - 1)])
def test_integer_stores_around_midpoints(name, top):
    doubles = [x for code in codes_below(top) for x in around(code + Fraction(1, 2))]
    assert stored(doubles, name) == [round(Fraction(x)) for x in doubles]


@pytest.mark.parametrize(
    ("name", "channel", "bits"),
    [("XMHALF2", 0, 10), ("XMFLOAT3PK", 0, 6), ("XMFLOAT3PK", 2, 5), ("XMFLOAT3SE", 0, 8)],
)
def test_small_float_stores_around_midpoints(name, channel, bits):
    lowest = -16 if name == "XMFLOAT3SE" else -14
    doubles, expected = [], []
    for exponent in range(lowest, 15):
        step = Fraction(2) ** (exponent - bits)
        for mantissa in range(0 if exponent == lowest else 2**bits, 2 ** (bits + 1), 3):
            doubles += around((mantissa + Fraction(1, 2)) * step)
            expected += [round(Fraction(x) / step) * step for x in doubles[-3:]]
    packed = dx.encode(in_every_channel(doubles, name), name)
    assert dx.decode(packed, name, dtype="f8")[:, channel].tolist() == expected


def compared_with_srgb(linear, encoded):
    """The sign of `linear` less the value of `encoded`. Fifth powers keep the curve rational."""
    if encoded <= Fraction("0.04045"):
        difference = linear - encoded / Fraction("12.92")
    else:
        difference = linear**5 - ((encoded + Fraction("0.055")) / Fraction("1.055")) ** 12
    return (difference > 0) - (difference < 0)


def test_srgb_stores_around_midpoints():
    doubles, expected = [], []
    for code in range(255):
        midpoint, below, above = Fraction(2 * code + 1, 510), 0.0, 1.0
        while (middle := (below + above) / 2) not in (below, above):
            if compared_with_srgb(Fraction(middle), midpoint) < 0:
                below = middle
            else:
                above = middle
        doubles += [below, above]
        expected += [code, code + 1]
    assert stored(doubles, "R8G8B8A8_UNORM_SRGB") == expected


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.float16])
def test_srgb_loads_are_the_nearest_numbers(dtype):
    codes = range(1, 256)
    for code, value in zip(codes, loaded(codes, "R8G8B8A8_UNORM_SRGB", dtype), strict=True):
        for towards, sign in ((0, -1), (2, 1)):
            neighbour = float(np.nextafter(dtype(value), dtype(towards)))
            halfway = (Fraction(value) + Fraction(neighbour)) / 2
            assert compared_with_srgb(halfway, Fraction(code, 255)) == sign, code
