"""Arrays that are not plain give the result of their plain copy, as input and as `out`."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal

import dxpack as dx


def sliced(axis, step):
    def arrange(array):
        big = np.repeat(array, abs(step), axis)
        big = np.flip(big, axis).copy() if step < 0 else big
        return big.swapaxes(0, axis)[::step].swapaxes(0, axis)

    return arrange


def padded(array):
    big = np.zeros([length + 1 for length in array.shape], array.dtype)
    view = big[tuple(slice(1, None) for _ in array.shape)]
    view[...] = array
    return view


def unaligned(array):
    return np.frombuffer(bytearray(b"\0" + array.tobytes()), array.dtype, offset=1).reshape(
        array.shape
    )


def exchanged(array):
    return array.swapaxes(0, min(1, array.ndim - 1))


def swapped(array):
    return array.astype(array.dtype.newbyteorder())


ARRANGEMENTS = {
    "every other row": sliced(0, 2),
    "every other item": sliced(-1, 2),
    "rows reversed": sliced(0, -1),
    "items reversed": sliced(-1, -3),
    "padded": padded,
    "transposed": np.asfortranarray,
    "rows and columns exchanged": lambda array: exchanged(exchanged(array).copy()),
    "unaligned": unaligned,
    "swapped": swapped,
    "swapped and transposed": lambda array: np.asfortranarray(swapped(array)),
}
NAMES = ["DEC3N", "B5G6R5_UNORM", "XMHALF4", "R8G8B8_SNORM", "R16_UNORM", "XMUINT2", "XMFLOAT3"]


def sample(name, batch):
    channels = dx.Format(name).channels
    shape = batch + (channels,) * (channels > 1)
    return np.random.default_rng(2).uniform(-1, 3, shape).astype(np.float32)


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
@pytest.mark.parametrize("batch", [(2500,), (3, 70), (40, 2, 3)])
def test_input_and_out(arrange, batch):
    for name in NAMES:
        values = sample(name, batch)
        packed = dx.encode(values, name)
        loaded = dx.decode(packed, name)
        assert_array_equal(arrange(packed), packed)

        assert_array_equal(dx.encode(arrange(values), name), packed)
        assert_array_equal(dx.encode(arrange(values.astype(np.float64)), name), packed)
        result = dx.decode(arrange(packed), name)
        assert result.flags.c_contiguous
        assert_array_equal(result, loaded)
        assert_array_equal(dx.convert(arrange(packed), name, 10), dx.convert(packed, name, 10))

        for function, given, expected in ((dx.encode, values, packed), (dx.decode, packed, loaded)):
            out = arrange(np.zeros_like(expected))
            assert function(arrange(given), name, out=out) is out
            assert_array_equal(out, expected)


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_flat_runs_and_wide_integers(arrange):
    packed = dx.encode(sample("XMHALF4", (1500,)), "XMHALF4")
    for run in (packed.ravel(), packed.ravel().view(np.uint8)):
        assert_array_equal(dx.decode(arrange(run), "XMHALF4"), packed)
    words = packed.view(np.uint32)
    assert_array_equal(dx.decode(arrange(words.astype(np.int64)), 24), dx.decode(words, 24))


def test_broadcast_and_read_only_input():
    values = np.broadcast_to(np.float32(1), (3, 2000, 4))
    assert_array_equal(dx.encode(values, 24), np.full((3, 2000), 0xFFFFFFFF))
    assert_array_equal(dx.decode(np.broadcast_to(np.uint32(0xFFFFFFFF), (3, 2000)), 24), values)


def test_a_strided_out_keeps_the_bytes_between():
    records = np.full((2000, 7), 9, np.float32)
    dx.decode(np.zeros(2000, np.uint32), 26, out=records[::-1, 1::2])
    assert (records == [9, 0, 9, 0, 9, 0, 9]).all()


def test_a_read_only_out_is_refused():
    values, words = np.ones((2, 3), np.float32), np.ones(2, np.uint32)
    values.flags.writeable = words.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        dx.decode(bytes(8), 26, out=values)
    for out in (words, bytes(8), memoryview(bytearray(8)).toreadonly()):
        with pytest.raises(ValueError, match="read-only"):
            dx.encode(values, 26, out=out)


@pytest.mark.parametrize("step", [1, -1, 2])
def test_exactly_in_place(step):
    colours = np.random.default_rng(3).integers(0, 256, (5000, 4), np.uint8)[::step]
    expected = colours[:, [2, 1, 0, 3]]
    dx.convert(colours, "B8G8R8A8_UNORM", "R8G8B8A8_UNORM", out=colours)
    assert_array_equal(colours, expected)


@pytest.mark.parametrize("count", [3, 3_000_001])
def test_narrowing_forward_in_place(count):
    floats = (np.arange(count) % 2048).astype(np.float32)
    halves = floats.view(np.float16)[:count]
    dx.encode(floats, "R16_FLOAT", out=halves, threads=4)
    assert np.array_equal(halves, np.arange(count) % 2048)


def test_separate_fields_of_the_same_records():
    records = np.zeros(3000, [("packed", "u4"), ("normal", "f4", 3)])
    records["packed"] = 0x1FF00201
    dx.decode(records["packed"], "DEC3N", out=records["normal"])
    assert (records["normal"] == [-1, 0, 1]).all()
    dx.encode(records["normal"], "R10G10B10X2_UNORM", out=records, stride=16)
    assert (records["packed"] == 0xFFF00000).all()


def test_one_half_of_an_image_into_the_other():
    image = np.arange(6 * 80, dtype=np.uint16).reshape(6, 80)
    dx.convert(image[:, :40], "R16_UINT", "R16_SINT", out=image[:, 40:])
    assert_array_equal(image[:, 40:], np.arange(6 * 80).reshape(6, 80)[:, :40])


def test_any_other_overlap_is_refused_with_nothing_written():
    words = np.arange(64, dtype=np.uint32)
    floats = words.view(np.float32)
    for call in (
        lambda: dx.convert(words[:-1], 24, 26, out=words[1:]),
        lambda: dx.convert(words, 24, 26, out=words[::-1]),
        lambda: dx.convert(words[:32], 24, 26, out=words[::2]),
        lambda: dx.convert(words.reshape(8, 8), 24, 26, out=words.reshape(8, 8).T),
        lambda: dx.decode(words[:16], 24, out=floats.reshape(16, 4)),
        lambda: dx.decode(words[3::4], 24, out=floats.reshape(16, 4)),
        lambda: dx.encode(floats.reshape(16, 4), 24, out=words[1:17]),
        lambda: dx.encode(floats.reshape(16, 4), 24, out=words, offset=4, stride=16),
        lambda: dx.decode(bytes(16), 24, out=as_strided(floats, (4, 4), (8, 4))),
        lambda: dx.encode(np.ones((4, 4)), 24, out=as_strided(words, (4,), (0,))),
    ):
        with pytest.raises(ValueError, match="overlaps"):
            call()
        assert_array_equal(words, np.arange(64))
