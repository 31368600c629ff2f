"""What each kind of input means to decode and to encode."""

import array
import ctypes
import mmap

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx

WORD, VALUE = 0x702003C0, [1, 2, 0.5]
BYTES = WORD.to_bytes(4, "little")


def anonymous_map(data):
    memory = mmap.mmap(-1, len(data))
    memory[:] = data
    return memory


@pytest.mark.parametrize(
    "wrap",
    [
        bytes,
        bytearray,
        memoryview,
        np.bytes_,
        anonymous_map,
        lambda data: array.array("H", data),
        lambda data: memoryview(data).cast("I", (2, 1)),
        lambda data: (ctypes.c_char * 8).from_buffer_copy(data),
        lambda data: memoryview(bytes(np.repeat(np.frombuffer(data, "u1"), 2)))[::2],
    ],
)
def test_bytes_like_is_a_flat_buffer(wrap):
    assert dx.decode(wrap(BYTES * 2), "XMFLOAT3PK").tolist() == [VALUE] * 2


def test_a_buffer_is_released_after_the_call():
    data, memory = bytearray(BYTES), anonymous_map(BYTES)
    assert dx.convert(data, 26, 26, out=memory) is memory
    data.clear()
    memory.close()
    with pytest.raises(ValueError, match="closed"):
        dx.decode(memory, 26)


@pytest.mark.parametrize("dtype", ["u1", "f4", "u2,u2"])
def test_a_stride_or_an_offset_looks_at_the_bytes_of_an_array(dtype):
    data = np.frombuffer(BYTES * 4, dtype).reshape(2, -1)
    assert dx.decode(data, "XMFLOAT3PK", stride=4).tolist() == [VALUE] * 4
    assert dx.decode(data, "XMFLOAT3PK", offset=4).tolist() == [VALUE] * 3


@pytest.mark.parametrize("option", [{"offset": 0}, {"count": 4}, {"byteorder": "little"}])
@pytest.mark.parametrize(
    ("dtype", "error", "cause"),
    [
        ("u1", ValueError, "cannot be uint8"),
        ("f4", TypeError, "cannot be float32"),
        ("u2,u2", TypeError, "cannot be .*f0"),
        ("i8", ValueError, "does not fit the 32 bits"),
    ],
)
def test_other_options_give_no_reading_to_an_array_without_one(option, dtype, error, cause):
    with pytest.raises(error, match=cause):
        dx.decode(np.frombuffer(BYTES * 8, dtype).reshape(2, -1), "XMFLOAT3PK", **option)


@pytest.mark.parametrize("option", [{"offset": 4}, {"stride": 4}])
@pytest.mark.parametrize("dtype", ["i8", "f8"])
def test_the_bytes_of_values_are_not_packed_data(option, dtype):
    with pytest.raises(TypeError, match="values and not packed bytes"):
        dx.decode(np.full(4, WORD, dtype), 26, **option)


@pytest.mark.parametrize("option", [{"offset": 4}, {"stride": 8}])
def test_bytes_cannot_be_counted_in_other_input(option):
    words = np.full((4, 4), WORD, np.uint32)
    for data in (words[::2], words.T):
        with pytest.raises(ValueError, match="not contiguous"):
            dx.decode(data, 26, **option)
    for data in (WORD, [WORD, WORD]):
        with pytest.raises(ValueError, match="by value"):
            dx.decode(data, 26, **option)


def test_count_takes_the_first_elements():
    words = np.uint32([[WORD, 0], [0, 0]])
    for data in (words, words.tolist(), words.astype(np.int64), words.ravel()[::2]):
        assert dx.decode(data, 26, count=2).tolist() == [VALUE, [0, 0, 0]]
    with pytest.raises(ValueError, match="count needs a contiguous array"):
        dx.decode(words.T, 26, count=2)


def test_a_byte_swapped_array_keeps_its_meaning_as_a_flat_buffer():
    words = np.full(6, WORD, ">u4")
    assert dx.decode(words, 26, count=2).tolist() == [VALUE] * 2
    assert dx.decode(words, 26, offset=4, stride=12).tolist() == [VALUE] * 2
    assert dx.decode(words[::3], 26, byteorder="big").tolist() == [VALUE] * 2
    with pytest.raises(ValueError, match="pass byteorder"):
        dx.decode(words, 26, offset=2, count=2)


def test_leftover_bytes_need_a_count_or_a_stride():
    data = BYTES * 2 + b"\0"
    for given in (data, np.frombuffer(data, np.uint8)):
        with pytest.raises(
            ValueError, match=r"9 bytes are not a whole number|9 items, which leaves 1 over"
        ):
            dx.decode(given, 26)
        with pytest.raises(ValueError, match="over"):
            dx.decode(given, 26, offset=4)
        assert dx.decode(given, 26, count=1).tolist() == [VALUE]
        assert dx.decode(given, 26, stride=4).tolist() == [VALUE] * 2


def test_the_last_record_needs_no_padding():
    data = b"ab" + BYTES + b"cdef" + BYTES
    assert dx.decode(data, 26, offset=2, stride=8).tolist() == [VALUE] * 2


@pytest.mark.parametrize(
    ("shape", "dtype", "name", "result"),
    [
        # The format's own channel type.
        ((5, 4), "f2", "XMHALF4", (5, 4)),
        ((8,), "f2", "XMHALF4", (2, 4)),
        ((4,), "f2", "XMHALF4", (1, 4)),
        ((2, 3, 2), "i2", "XMSHORTN2", (2, 3, 2)),
        ((5, 4), "u1", "B8G8R8X8_UNORM", (5, 3)),
        ((5, 4), "f2", "R16_FLOAT", (5, 4)),
        ((5, 1), "u1", "R8_UNORM", (5, 1)),
        ((), "f4", "R32_FLOAT", ()),
        # uint8.
        ((8,), "u1", "DEC3N", (2, 3)),
        ((2, 5, 4), "u1", "DEC3N", (2, 5, 3)),
        ((5, 8), "u1", "XMHALF4", (5, 4)),
        ((5, 2), "u1", "R16_FLOAT", (5,)),
        ((5, 4), "u1", "XMBYTEN4", (5, 4)),
        ((5, 1), "u1", "R3G3B2", (5, 3)),
        # Integers as wide as an element.
        ((5, 4), "u4", "XMCOLOR", (5, 4, 4)),
        ((5,), "i4", "DEC3N", (5, 3)),
        ((5,), "i8", "XMHALF4", (5, 4)),
        ((5,), "u2", "R16_FLOAT", (5,)),
        ((5, 2), "u1", "R3G3B2", (5, 2, 3)),
        ((), "u4", "DEC3N", (3,)),
        # Wider integers.
        ((5, 4), "i8", "DEC3N", (5, 4, 3)),
        ((5,), "u4", "R8_UNORM", (5,)),
        # Nothing.
        ((0,), "u4", "DEC3N", (0, 3)),
        ((0,), "f2", "XMHALF4", (0, 4)),
        ((3, 0, 4), "u1", "XMCOLOR", (3, 0, 4)),
    ],
)
def test_array_shapes(shape, dtype, name, result):
    assert dx.decode(np.zeros(shape, dtype), name).shape == result


@pytest.mark.parametrize(
    "data",
    [WORD, np.uint32(WORD), np.int32(WORD), np.int64(WORD), np.array(WORD), np.array(WORD, ">u8")],
)
def test_an_integer_is_one_element(data):
    assert dx.decode(data, 26).tolist() == VALUE


def test_an_int_can_be_an_element_of_any_size():
    assert dx.decode(0x030201, "R8G8B8_UINT").tolist() == [1, 2, 3]
    assert dx.decode(2**128 - 2, "XMUINT4").tolist() == [2**32 - 2] + [2**32 - 1] * 3
    with pytest.raises(ValueError, match="data is 65536"):
        dx.decode(65536, "XMUBYTE2")
    assert dx.decode(-2, "XMUBYTE4").tolist() == [254, 255, 255, 255]


@pytest.mark.parametrize("wrap", [list, tuple, np.array, lambda words: np.array(words, ">i8")])
def test_lists_and_wider_integers_are_read_by_value(wrap):
    assert dx.decode(wrap([WORD, 0]), 26).tolist() == [VALUE, [0, 0, 0]]
    assert dx.decode(wrap([[WORD], [0]]), 26).shape == (2, 1, 3)
    assert dx.decode(wrap([-128, 0x80, 127]), "R8_SNORM").tolist() == [-1, -1, 1]
    assert dx.decode(wrap([-1, 2**32 - 1]), "XMUDEC4").tolist() == [[1023, 1023, 1023, 3]] * 2
    for misfit, name in ((2**32, 26), (-(2**31) - 1, 26), (256, "R8_UINT"), (-1, "R8_UINT")):
        with pytest.raises(ValueError, match=rf"data\[1\].* is {misfit}.* not fit"):
            dx.decode(wrap([0, misfit]), name)


def test_lists_of_very_large_ints_stay_exact():
    assert dx.decode([2**63 + 0x3F800000, -1 << 32], 20).tolist() == [[1, 0], [0, 255]]
    assert dx.decode([], 26).shape == (0, 3)
    with pytest.raises(ValueError, match="does not fit"):
        dx.decode([2**200], 26)


@pytest.mark.parametrize(
    ("data", "name", "error"),
    [
        (np.zeros(4, "f4"), "DEC3N", TypeError),
        (np.zeros(4, "u2"), "DEC3N", TypeError),
        (np.zeros((2, 4), "f4"), "XMHALF4", TypeError),
        (np.zeros((2, 4), "u2"), "XMHALF4", TypeError),
        (np.zeros((2, 4), "i8"), "XMUBYTEN4", TypeError),
        (np.zeros((2, 4), "i1"), "XMUBYTEN4", TypeError),
        ([1, 2, 3, 4], "XMUBYTEN4", TypeError),
        ([1, 2, 3, 4], "XMUSHORTN4", TypeError),
        (np.zeros(4, bool), "R8_UNORM", TypeError),
        (np.zeros(4, "c8"), "XMHALF4", TypeError),
        (np.zeros(4, "M8[s]"), "XMHALF4", TypeError),
        (np.array([1, 2], object), "DEC3N", TypeError),
        (np.float32(1), "DEC3N", TypeError),
        (1.0, "R32_FLOAT", TypeError),
        (True, "DEC3N", TypeError),
        ("abcd", "DEC3N", TypeError),
        (None, "DEC3N", TypeError),
        (np.zeros((4, 3), "u1"), "XMUBYTEN4", ValueError),
        (np.zeros((2, 8), "u1"), "DEC3N", ValueError),
        (np.zeros((4, 2), "f2"), "XMHALF4", ValueError),
        (np.zeros((), "f2"), "XMHALF4", ValueError),
    ],
)
def test_anything_else_says_what_is_accepted(data, name, error):
    with pytest.raises(error, match="Accepted: bytes"):
        dx.decode(data, name)


@pytest.mark.parametrize("data", [[1.0], [1, None], [True], ["1"], [[1], [2, 3]]])
def test_a_list_must_hold_ints(data):
    with pytest.raises(TypeError, match="must be an int"):
        dx.decode(data, 26)


@pytest.mark.filterwarnings("ignore:Creating an ndarray from")
def test_ragged_and_endless_lists():
    endless = []
    endless.append(endless)
    for given in ([[1, 2], [3]], endless):
        with pytest.raises(TypeError, match="must be an int"):
            dx.decode(given, "R32_UINT")
        # NumPy refuses these itself from 1.24 on. Before that it makes an array of objects.
        with pytest.raises((TypeError, ValueError), match=r"with a sequence|values must be"):
            dx.encode(given, "R32_UINT")


def test_pointers_of_an_object_array_are_never_read_or_written():
    objects = np.array([1, 2], object)
    with pytest.raises(TypeError, match="objects"):
        dx.decode(objects, 26, stride=4)
    with pytest.raises(TypeError, match="cannot be object"):
        dx.decode(objects, 26, count=1)
    for out in (objects, memoryview(objects)):
        with pytest.raises(TypeError, match="objects"):
            dx.encode([VALUE], 26, out=out, offset=4)


def test_masked_arrays_are_refused():
    words, values = np.ma.array([1, 2], "u4", mask=[0, 1]), np.ma.masked_equal([VALUE], 2)
    for call in (
        lambda: dx.decode(words, 26),
        lambda: dx.decode(words, 26, offset=0),
        lambda: dx.decode([words], 26),
        lambda: dx.decode(BYTES, 26, out=values),
        lambda: dx.encode(values, 26),
        lambda: dx.encode([values, values], 26),
    ):
        with pytest.raises(TypeError, match="masked"):
            call()


@pytest.mark.parametrize(
    ("name", "channels", "shape", "dtype"),
    [
        ("XMXDECN4", (4,), (5,), "u4"),
        ("B5G6R5_UNORM", (3,), (5,), "u2"),
        ("D32_FLOAT_S8X24_UINT", (2,), (5,), "u8"),
        ("XMHALF4", (4,), (5, 4), "f2"),
        ("XMSHORTN2", (2,), (5, 2), "i2"),
        ("B8G8R8X8_UNORM", (3,), (5, 4), "u1"),
        ("R16_UNORM", (), (5,), "u2"),
    ],
)
def test_encode_gives_words_or_channels(name, channels, shape, dtype):
    packed = dx.encode(np.zeros((5, *channels)), name)
    assert (packed.shape, packed.dtype) == (shape, dtype)
    assert dx.encode(np.zeros(channels), name).shape == shape[1:]
    assert dx.encode([], name).shape == (0, *shape[1:])


@pytest.mark.parametrize("wrap", [list, tuple, np.float16, np.float32, np.float64])
def test_encode_takes_floats(wrap):
    assert dx.encode(wrap(VALUE), 26) == WORD


def test_three_channels_into_four_get_w_1():
    assert dx.encode([[0.0, 1, 0]], "XMUBYTEN4").tolist() == [[0, 255, 0, 255]]
    assert dx.encode([[5, 6, 7]], "XMUBYTE4").tolist() == [[5, 6, 7, 1]]


@pytest.mark.parametrize(
    ("shape", "name"),
    [((2, 4), 26), ((2, 2), 26), ((6,), 26), ((), 26), ((2, 2), 28), ((2, 5), 28), ((2, 3), 34)],
)
def test_any_other_channel_count_is_refused(shape, name):
    with pytest.raises(ValueError, match="shape"):
        dx.encode(np.zeros(shape), name)


def test_integers_into_an_integer_format_are_exact():
    assert dx.encode([2**32 - 1, 2**24 + 1], "R32_UINT").tolist() == [2**32 - 1, 2**24 + 1]
    assert dx.encode(np.int16([[-32768, 32767]]), "XMSHORT2").tolist() == [[-32768, 32767]]


@pytest.mark.parametrize("misfit", [256, -1, 2**63, 2**70, -(2**70)])
def test_an_integer_that_does_not_fit_is_named(misfit):
    values = [[0, 1]] * 7 + [[2, misfit]]
    with pytest.raises(ValueError, match=rf"values\[7, 1\].*{misfit}"):
        dx.encode(values, "XMUBYTE2")


def test_integers_into_a_normalized_format():
    assert dx.encode([[-1, 0, 1, 1]], "XMBYTEN4").tolist() == [[-127, 0, 127, 127]]
    for codes in ([[255, 0, 0, 255]], np.full((2, 2, 4), 2, np.uint8)):
        with pytest.raises(ValueError, match=r"is normalized.*raw=True"):
            dx.encode(codes, "XMCOLOR")


def test_integers_into_a_float_format_are_values():
    assert dx.encode([[2, 1000]], "XMHALF2").tolist() == [[2, 1000]]


@pytest.mark.parametrize(
    "values",
    [
        np.ones(2, "c8"),
        np.ones(2, bool),
        np.ones(2, object),
        np.ones(2, "m8[s]"),
        np.ones(2, "f4,f4"),
        [1j],
        ["1"],
        [1.0, None],
        b"abcd",
        "1",
        None,
        {},
    ],
)
def test_encode_refuses_what_is_not_real_numbers(values):
    with pytest.raises(TypeError, match="values must be"):
        dx.encode(values, "R32_FLOAT")


def test_array_likes_and_subclasses_are_arrays(tmp_path):
    class Lazy:
        def __array__(self, dtype=None, copy=None):
            return np.uint32([WORD])

    mapped = np.memmap(tmp_path / "words", np.uint32, "w+", shape=1)
    mapped[:] = WORD
    for data in (Lazy(), mapped):
        assert_array_equal(dx.decode(data, 26), [VALUE])
