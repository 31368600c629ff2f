"""Each keyword option, and its errors."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx


def test_encode_into_records_leaves_other_bytes():
    blob = bytearray(b"." * 13)
    assert dx.encode([[1.0, 0], [0, 1]], "XMUBYTEN2", out=blob, offset=3, stride=7) is blob
    assert blob == b"...\xff\0.....\0\xff."


def test_offset_and_stride_without_out_make_a_flat_buffer():
    assert dx.encode([1, 2], "R8_UINT", offset=1, stride=3).tolist() == [0, 1, 0, 0, 2, 0, 0]


def test_count_must_match_the_values():
    assert dx.encode([1, 2], "R8_UINT", count=2).tolist() == [1, 2]
    with pytest.raises(ValueError, match=r"3.*2"):
        dx.encode([1, 2], "R8_UINT", count=3)


def test_a_short_buffer_gives_both_sizes_and_is_left_alone():
    blob = bytearray(31)
    with pytest.raises(ValueError, match=r"31.*32"):
        dx.encode(np.ones((2, 3)), "DEC3N", out=blob, stride=28)
    assert not any(blob)
    with pytest.raises(ValueError, match=r"31.*32"):
        dx.decode(blob, "DEC3N", stride=28, count=2)


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"count": 2**40}, "data is too short"),
        ({"count": 2**63}, "the size overflows"),
        ({"count": 2**64}, "count must be from 0"),
        ({"count": -1}, "count must be from 0"),
        ({"offset": -4}, "offset must be from 0"),
        ({"offset": 20}, "has 16 bytes, but 20 are needed"),
        ({"offset": 2**64 - 1, "count": 1}, "the size overflows"),
        ({"stride": 0}, "a stride of 0 bytes, less than"),
        ({"stride": 3}, "a stride of 3 bytes, less than"),
        ({"stride": -4}, "stride must be from 0"),
        ({"stride": 2**63, "count": 3}, "the size overflows"),
        ({"channels": 0}, "channels must be .*, not 0"),
        ({"swizzle": "xyz"}, "a swizzle is one to four of"),
        ({"swizzle": "bgr", "channels": 4}, "does not give 4 channels"),
        ({"overflow": "wrap"}, "overflow must be .*, not 'wrap'"),
        ({"channels": 5}, "channels must be .*, not 5"),
        ({"byteorder": "middle"}, "byteorder must be .*, not 'middle'"),
        ({"rounding": "up"}, "rounding must be .*, not 'up'"),
        ({"threads": 0}, "threads must be at least 1"),
        ({"scale": [1, 2]}, "scale must be one number or 3"),
        ({"scale": [[1, 2, 3]]}, "scale must be one number or 3"),
        ({"bias": np.nan}, "bias must be finite"),
        ({"dtype": np.int32}, "int32 cannot hold them"),
        ({"out": np.empty((4, 4), np.float32)}, r"out has shape \(4, 4\)"),
        ({"out": np.empty(12, np.float32)}, r"out has shape \(12,\)"),
    ],
)
def test_bad_values(options, refusal):
    with pytest.raises(ValueError, match=refusal):
        dx.decode(bytes(16), "DEC3N", **options)


@pytest.mark.parametrize(
    "options",
    [
        {"count": 1.0},
        {"offset": "4"},
        {"stride": True},
        {"byteorder": 1},
        {"scale": "2"},
        {"swizzle": [2, 1, 0]},
        {"overflow": True},
        {"dtype": complex},
        {"dtype": ">f4"},
        {"out": bytearray(48)},
        {"out": np.empty((4, 3), object)},
        {"out": np.empty((4, 3), np.float64), "dtype": np.float32},
    ],
    ids=str,
)
def test_wrong_types(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        dx.decode(bytes(16), "DEC3N", **options)


@pytest.mark.parametrize(
    ("out", "error"),
    [
        (np.zeros(5, np.uint32), ValueError),
        (np.zeros(7, np.uint32), ValueError),
        (np.zeros((3, 2), np.uint32), ValueError),
        (np.zeros((2, 3), np.float32), TypeError),
        (np.zeros((2, 3), np.int64), TypeError),
        ([0] * 6, TypeError),
    ],
)
def test_encode_refuses_an_out_that_is_not_its_result(out, error):
    with pytest.raises(error, match="out"):
        dx.encode(np.ones((2, 3, 3)), "DEC3N", out=out)
    assert not np.any(out)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [("XMUBYTE4", "u1"), ("XMU565", "u1"), ("UDEC3", "u2"), ("XMXDEC4", "i2"), ("R32_UINT", "u4")],
)
def test_integer_formats_decode_to_the_narrowest_type(name, dtype):
    assert dx.decode(0, name).dtype == dtype


@pytest.mark.parametrize("dtype", [np.float16, "float32", float, np.int16, np.uint64, int])
def test_dtype_and_the_type_of_out(dtype):
    result = dx.decode(0xFF030201, "XMUBYTE4", dtype=dtype)
    assert (result.dtype, result.tolist()) == (dtype, [1, 2, 3, 255])
    assert_array_equal(dx.decode(0xFF030201, "XMUBYTE4", out=np.empty(4, dtype)), result)


def test_dtype_never_loses_an_integer():
    assert dx.decode(2**32 - 1, "R32_UINT", dtype=np.float64) == 2**32 - 1
    with pytest.raises(ValueError, match="int8"):
        dx.decode(0, "XMUBYTE4", dtype=np.int8)


def test_dtype_of_encode_is_the_type_of_the_values():
    assert dx.encode([2, 0], "XMUBYTEN2", dtype=np.float32).tolist() == [255, 0]
    with pytest.raises(TypeError, match="dtype"):
        dx.encode([0.5, 0], "XMUBYTEN2", dtype=np.uint8)


def test_scale_and_bias():
    data = np.uint8([[0, 255, 51, 255]])
    expected = np.float32([[0, 1, 0.2, 1]]) * np.float32(2) - np.float32(1)
    assert_array_equal(dx.decode(data, 28, scale=2, bias=-1), expected)
    assert_array_equal(dx.encode(expected, 28, scale=2, bias=-1), data)
    assert dx.decode(data, 28, scale=(1, 2, 0, 4), bias=np.arange(4)).tolist() == [[0, 3, 2, 7]]


def test_filled_channels_are_not_scaled():
    assert dx.decode(0xFFFF, "XMUBYTEN2", channels=4, scale=[2, 3]).tolist() == [2, 3, 0, 1]
    assert dx.decode(0xFFFF, "A8L8", channels=4, scale=[2, 3]).tolist() == [2, 2, 2, 3]
    assert dx.encode([1.0, -1, 1], 28, scale=2, bias=-1).tolist() == [255, 0, 255, 255]


def test_raw_codes_need_every_channel():
    with pytest.raises(ValueError, match=r"takes values of shape \(\.\.\., 4\)"):
        dx.encode([1, 2, 3], "XMFLOAT3SE", raw=True)


def test_directxmath_rounding():
    values = [0.25, 0.25, 0.25, 0.5]
    for rounding, codes in (("nearest", [128, 128, 128, 2]), ("directxmath", [128, 127, 127, 1])):
        word = dx.encode(values, "XMXDECN4", rounding=rounding)
        assert dx.decode(word, "XMXDECN4", raw=True).tolist() == codes
        assert dx.convert(np.float32(values), "XMFLOAT4", "XMXDECN4", rounding=rounding) == word
    with pytest.raises(ValueError, match="B5G6R5_UNORM"):
        dx.encode([0.0] * 3, "B5G6R5_UNORM", rounding="directxmath")


def test_convert_places_both_sides():
    options = {"offset": 1, "stride": 3, "byteorder": "big", "dst_offset": 2, "dst_stride": 5}
    result = dx.convert(b".\1\2.\3\4", "R16_UINT", "R32_UINT", **options, dst_byteorder="big")
    assert result.tobytes() == b"\0\0" + b"\0\0\1\2\0" + b"\0\0\3\4\0"


def test_fewer_channels_and_swizzles():
    texel, name = b"\1\2\3\4", "R8G8B8A8_UINT"
    assert dx.decode(texel, name, channels=3).tolist() == [[1, 2, 3]]
    assert dx.decode(texel, name, channels=1).tolist() == [1]
    assert dx.decode(texel, name, swizzle="ag").tolist() == [[4, 2]]
    assert dx.decode(texel, name, swizzle="b01", scale=[10, 1, 1]).tolist() == [[30, 0, 1]]
    assert dx.convert(texel, 28, 28, swizzle="bgr1").tolist() == [[3, 2, 1, 255]]


@pytest.mark.parametrize(("order", "stored"), [("8in16", b"\2\1\4\3"), ("8in32", b"\4\3\2\1")])
def test_the_xbox_byte_orders_swap_whatever_the_format(order, stored):
    for name, values in (("R8G8B8A8_UINT", [[1, 2, 3, 4]]), ("R16_UINT", [0x0201, 0x0403])):
        assert dx.decode(stored, name, byteorder=order).tolist() == values
        assert dx.encode(values, name, byteorder=order).tobytes() == stored
        assert dx.convert(b"\1\2\3\4", name, name, dst_byteorder=order).tobytes() == stored


def test_overflow_chooses_either_way():
    assert dx.encode([300, -1], "R8_UINT", overflow="clamp").tolist() == [255, 0]
    for call, cause in [
        (lambda **o: dx.encode([1.5], "R8_UNORM", **o), "does not fit"),
        (lambda **o: dx.encode_image([[np.nan]], "R8_UNORM", **o), "NaN"),
        (lambda **o: dx.convert(np.float32([1e5]), "R32_FLOAT", "R16_FLOAT", **o), "infinite"),
        (lambda **o: dx.decode(2**24 + 1, "R32_UINT", dtype="f4", **o), "would round"),
    ]:
        assert_array_equal(call(), call(overflow="clamp"))
        with pytest.raises(ValueError, match=cause):
            call(overflow="error")
