"""Every format against the oracle, and hand-typed values."""

from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from oracle import NAMES, POSITIONS, Oracle

import dxpack as dx

every_format = pytest.mark.parametrize("name", NAMES)
COUNT = 1500
NORMALIZED = ("UNORM", "SNORM", "SRGB", "XR")


def columns(array):
    return array.reshape(len(array), -1)


def positions(field):
    return [0, 1, 2] if field.letter == "L" else [POSITIONS[field.letter]]


@cache
def values_for(name):
    """Values near codes and near the midpoints between them, and values of every size."""
    oracle, rng = Oracle(name), np.random.default_rng(1)
    loaded = np.nan_to_num(oracle.decode(oracle.random_bytes(COUNT)).astype(np.float32), nan=0)
    midpoints = loaded / 2 + loaded[::-1] / 2
    wide = rng.standard_normal(loaded.shape) * 2.0 ** rng.integers(-30, 34, loaded.shape)
    specials = rng.choice([0, 1, -1, 0.5, np.inf, -np.inf], (50, loaded.shape[1]))
    return np.vstack([loaded, midpoints, wide, specials]).astype(np.float32)


def squeezed(values):
    return values[:, 0] if values.shape[1] == 1 else values


@every_format
def test_decode(name):
    oracle = Oracle(name)
    data = oracle.random_bytes(COUNT)
    result = dx.decode(data.tobytes(), name)
    assert result.flags.c_contiguous
    assert result.dtype == dx.Format(name).dtype
    assert_array_equal(result, squeezed(oracle.decode(data)))


@every_format
def test_encode(name):
    oracle = Oracle(name)
    values = values_for(name)
    for given in (values, values.astype(np.float64)):
        packed = dx.encode(squeezed(given), name)
        assert_array_equal(columns(packed).view(np.uint8), oracle.encode(values))


@every_format
@pytest.mark.parametrize("count", [0, 1, 16])
def test_small_plain_calls_equal_those_with_an_option(name, count):
    values = squeezed(values_for(name))[:count]
    packed = dx.encode(values, name, threads=1)
    for function, given in (
        (dx.encode, values),
        (dx.encode, values.astype(np.float64)),
        (dx.decode, packed),
        (dx.decode, packed.tobytes()),
        (dx.decode, int.from_bytes(packed[-1:].tobytes(), "little")),
    ):
        plain, general = function(given, name), function(given, name, threads=1)
        assert (plain.shape, plain.dtype) == (general.shape, general.dtype)
        assert plain.tobytes() == general.tobytes()


@every_format
def test_raw_codes_round_trip(name):
    oracle = Oracle(name)
    data = oracle.random_bytes(COUNT)
    codes = dx.decode(data.tobytes(), name, raw=True)
    assert codes.dtype.kind in "iu"
    assert_array_equal(columns(codes), oracle.codes(data))
    assert dx.encode(codes, name, raw=True).tobytes() == oracle.pack(oracle.codes(data)).tobytes()


@every_format
def test_four_channels(name):
    oracle = Oracle(name)
    data = oracle.random_bytes(50)
    expected = np.tile([0.0, 0, 0, 1], (50, 1))
    for field, column in zip(oracle.channels, oracle.decode(data).T, strict=True):
        with np.errstate(invalid="ignore"):
            expected[:, positions(field)] = column[:, None]
    wide = dx.decode(data.tobytes(), name, channels=4)
    assert_array_equal(wide, expected)
    narrow = dx.decode(data.tobytes(), name)
    assert dx.encode(wide, name, channels=4).tobytes() == dx.encode(narrow, name).tobytes()


@every_format
@pytest.mark.parametrize("batch", [(5,), (2, 3), (0,), (2, 0, 3), (1,)])
def test_round_trip_keeps_the_shape(name, batch):
    channels = dx.Format(name).channels
    values = np.zeros(batch + (channels,) * (channels > 1), np.float32)
    assert_array_equal(dx.decode(dx.encode(values, name), name).shape, values.shape)


@every_format
def test_big_endian_swaps_each_item_of_the_result(name):
    values = squeezed(values_for(name)[:100])
    little, big = dx.encode(values, name), dx.encode(values, name, byteorder="big")
    is_dword = name.startswith(("B8G8R8A8", "B8G8R8X8"))
    assert big.tobytes() == (little[:, ::-1] if is_dword else little.byteswap()).tobytes()
    expected = dx.decode(little, name)
    assert_array_equal(dx.decode(big.tobytes(), name, byteorder="big"), expected)
    assert_array_equal(dx.decode(big, name, byteorder="big"), expected)
    if not is_dword:  # Only a type wider than a byte can record its order.
        assert_array_equal(dx.decode(big, name), expected)


def refusal_of_pair(src, dst):
    """Why no values can go from one format to another of several channels, or the reverse."""
    routes = [
        (own.kind, other.kind)
        for own in src.channels
        for other in dst.channels
        if set(positions(own)) & set(positions(other))
    ]
    if any(own in NORMALIZED and other in ("UINT", "SINT") for own, other in routes):
        return "holds integers"
    return None if routes else "no channel"


@every_format
@pytest.mark.parametrize("other", ["R16G16B16A16_FLOAT", "B5G6R5_UNORM", "R32G32_SINT"])
def test_convert_is_a_decode_and_an_encode(name, other):
    for src, dst in ((name, other), (other, name)):
        data = Oracle(src).random_bytes(200).tobytes()
        if cause := refusal_of_pair(Oracle(src), Oracle(dst)):
            with pytest.raises(ValueError, match=cause):
                dx.convert(data, src, dst, overflow="clamp")
            continue
        dtype = np.float64 if Oracle(src).integer and Oracle(dst).integer else np.float32
        expected = dx.encode(dx.decode(data, src, channels=4, dtype=dtype), dst, channels=4)
        result = dx.convert(data, src, dst, overflow="clamp")
        assert (result.shape, result.dtype) == (expected.shape, expected.dtype)
        assert result.tobytes() == (data if src == dst else expected.tobytes())


@pytest.mark.parametrize(
    ("data", "name", "expected"),
    [
        (0x702003C0, "XMFLOAT3PK", [1, 2, 0.5]),
        (0x1FF00201, "DEC3N", [-1, 0, 1]),
        (0x20E1C003, "DEC3N", [3 / 511, 112 / 511, -498 / 511]),
        (b"\x80\x81\x7f", "R8_SNORM", [-1, -1, 1]),
        (0xC00DF980, "XMUDECN4_XR", [0, 1, -384 / 510, 1]),
        (b"\x0f\xf0", "XMUNIBBLE4", [[15, 0, 0, 15]]),
        (0xF800, "XMU565", [0, 0, 31]),
        (0xF800, "B5G6R5_UNORM", [1, 0, 0]),
        (0x80FF0000, "D3DCOLOR", [1, 0, 0, 128 / 255]),
    ],
)
def test_known_loads(data, name, expected):
    assert dx.decode(data, name).tolist() == np.float32(expected).tolist()


@pytest.mark.parametrize(
    ("values", "name", "word"),
    [
        ([-1.0] * 4, "R8G8B8A8_SNORM", 0x81818181),
        ([1.5 * 2**-46] * 3, "R11G11B10_FLOAT", 0),
        ([3, 1.5, 0.75], "XMFLOAT3SE", 0x89818180),
        ([2, -1, 0.5, 1], "R8G8B8A8_UNORM", 0xFF8000FF),
        ([0.25, 0.25, 0.25, 0.9], "XMXDECN4", 128 | 128 << 10 | 128 << 20 | 3 << 30),
        ([np.nan, 1, 0, 0], "R8G8B8A8_UNORM", 0xFF00),
        (65519.999, "R16_FLOAT", 0x7BFF),
        (65520.0, "R16_FLOAT", 0x7C00),
    ],
)
def test_known_stores(values, name, word):
    assert int.from_bytes(dx.encode(values, name).tobytes(), "little") == word


def test_big_endian_console_data():
    result = dx.decode(bytes.fromhex("00200BFF"), "R11G11B10_SNORM", byteorder="big")
    assert result.tolist() == [[1, -1, 0]]
