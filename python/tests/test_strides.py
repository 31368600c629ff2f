"""Arrays that are not plain give the result of their plain copy, as input and as `out`."""

import re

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


def planar(array):
    return np.moveaxis(np.moveaxis(array, -1, 0).copy(), 0, -1)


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
    "planar": planar,
    "all reversed": lambda array: np.flip(np.flip(array).copy()),
    "unaligned": unaligned,
    "swapped": swapped,
    "swapped and transposed": lambda array: np.asfortranarray(swapped(array)),
}
NAMES = ["DEC3N", "B5G6R5_UNORM", "XMHALF4", "R8G8B8_SNORM", "R16_UNORM", "XMUINT2", "XMFLOAT3"]
LAYOUT = dx.Layout(
    [
        ("POSITION", 0, "FLOAT3"),
        ("NORMAL", 0, "DEC3N"),
        ("TEXCOORD", 0, "FLOAT16_2"),
        ("BLENDWEIGHT", 0, "UBYTE4N"),
        ("BLENDINDICES", 0, "UBYTE4"),
        ("FOG", 0, "R16_UNORM"),
    ]
)

every_arrangement = pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)


def broadcast(array):
    return np.broadcast_to(array[:1], array.shape)


def sample(name, batch):
    channels = dx.Format(name).channels
    shape = batch + (channels,) * (channels > 1)
    return np.random.default_rng(2).uniform(-1, 3, shape).astype(np.float32)


@every_arrangement
@pytest.mark.parametrize("batch", [(2500,), (3, 70), (40, 2, 3), (700, 2), (3, 1, 5, 2, 9)])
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


@every_arrangement
def test_flat_runs_and_wide_integers(arrange):
    packed = dx.encode(sample("XMHALF4", (1500,)), "XMHALF4")
    for run in (packed.ravel(), packed.ravel().view(np.uint8)):
        assert_array_equal(dx.decode(arrange(run), "XMHALF4"), packed)
    words = packed.view(np.uint32)
    assert_array_equal(dx.decode(arrange(words.astype(np.int64)), 24), dx.decode(words, 24))


@every_arrangement
@pytest.mark.parametrize(
    ("name", "batch"),
    [("XMXDECN4", (701, 803)), ("XMHALF4", (61, 83, 79)), ("DEC3N", (200_003, 3))],
)
def test_enough_for_threads_and_strips(arrange, name, batch):
    values = sample(name, batch)
    packed = dx.encode(values, name, threads=1)
    loaded = dx.decode(packed, name, threads=1)
    for function, given, expected in ((dx.encode, values, packed), (dx.decode, packed, loaded)):
        assert np.array_equal(function(arrange(given), name, threads=3), expected)
        out = arrange(np.zeros_like(expected))
        assert np.array_equal(function(given, name, out=out, threads=3), expected)


@pytest.mark.parametrize("seed", range(8))
def test_random_arrangements_of_both_sides(seed):
    rng = np.random.default_rng(seed)

    def scrambled(array):
        order = rng.permutation(array.ndim)
        steps = rng.choice([1, 1, -1, 2, -3], array.ndim)
        dtype = array.dtype.newbyteorder(rng.choice(["<", ">"]))
        room = np.zeros(np.array(array.shape)[order] * abs(steps), dtype)
        view = room[tuple(slice(None, None, step) for step in steps)].transpose(np.argsort(order))
        view[...] = array
        return view

    for _ in range(60):
        name, batch = rng.choice(NAMES), tuple(rng.choice([1, 2, 3, 17, 40], rng.integers(1, 4)))
        values = sample(name, batch).astype(rng.choice(["f2", "f4", "f8"]))
        packed = dx.encode(values, name)
        for function, given, formats in [
            (dx.encode, values, [name]),
            (dx.decode, packed, [name]),
            (dx.convert, packed, [name, "XMFLOAT4"]),
        ]:
            expected = function(given, *formats)
            out = scrambled(np.zeros_like(expected))
            assert_array_equal(function(scrambled(given), *formats, out=out), expected)
            repeated = broadcast(scrambled(given))
            assert_array_equal(function(repeated, *formats), function(repeated.copy(), *formats))


@every_arrangement
@pytest.mark.parametrize("batch", [(9, 11), (901, 1103)])
def test_a_refusal_names_the_first_index_of_the_whole_array(arrange, batch):
    values, (y, x) = np.ones((*batch, 2), np.int32), (batch[0] // 2, batch[1] - 2)
    # A walk in the order of memory would meet one of the others first.
    values[y, x, 1] = values[y + 1, 0, 0] = values[-1, -1, 0] = 256
    out = np.zeros(values.shape, np.uint8)
    for call, place in [
        (lambda v: dx.encode(v, "XMUBYTE2", out=out, threads=3), f"values[{y}, {x}, 1]"),
        (lambda v: dx.convert(v, "XMINT2", "XMUBYTE2", out=out, threads=3), f"data[{y}, {x}]"),
        (lambda v: dx.decode(v, "R8_UINT", out=out, threads=3), f"data[{y}, {x}, 1]"),
    ]:
        with pytest.raises(ValueError, match=re.escape(place)):
            call(arrange(values))
    layout, rows = dx.Layout([("A", 0, "XMUBYTE2")]), {"A": arrange(values.reshape(-1, 2))}
    for call in (lambda: layout.encode(rows), lambda: layout.update(out, rows, threads=3)):
        with pytest.raises(ValueError, match=f"index {y * batch[1] + x}, channel 1"):
            call()
    assert not out.any()
    weights = (values != 256).all(axis=-1, keepdims=True) * np.float32([1, 2])
    with pytest.raises(ValueError, match=f"vertex {y * batch[1] + x} "):
        dx.quantize_weights(arrange(weights))


@pytest.mark.parametrize(
    "arrange", [*ARRANGEMENTS.values(), broadcast], ids=[*ARRANGEMENTS, "broadcast"]
)
@pytest.mark.parametrize(
    ("count", "dtype"), [(1, "f4"), (1001, "f2"), (1001, "f8"), (200_003, "f4")]
)
def test_vertex_calls_and_helpers(arrange, count, dtype):
    rng = np.random.default_rng(count)
    plain = {
        "POSITION": rng.uniform(-9, 9, (count, 3)).astype(dtype),
        "NORMAL": rng.uniform(-1, 1, (count, 3)).astype(dtype),
        "TEXCOORD": rng.random((count, 2)).astype(dtype),
        "BLENDWEIGHT": rng.dirichlet(np.ones(4), count).astype(dtype),
        "BLENDINDICES": rng.integers(0, 256, (count, 4)),
        "FOG": rng.random(count).astype(dtype),
    }
    odd = {key: arrange(array) for key, array in plain.items()}
    plain = {key: np.array(odd[key], array.dtype, order="C") for key, array in plain.items()}
    assert LAYOUT.encode(odd, threads=3) == LAYOUT.encode(plain, threads=1)
    buffers = [bytearray(b"\x5a" * count * LAYOUT.strides[0]) for _ in range(2)]
    LAYOUT.update(buffers[0], odd, threads=3)
    LAYOUT.update(buffers[1], plain, threads=1)
    assert buffers[0] == buffers[1]

    for helper, key in [
        (dx.encode_octahedral, "NORMAL"),
        (dx.decode_octahedral, "TEXCOORD"),
        (dx.quantize_weights, "BLENDWEIGHT"),
        (lambda uv: dx.transform_texcoords(uv, np.arange(16).reshape(4, 4)), "TEXCOORD"),
    ]:
        assert np.array_equal(helper(odd[key]), helper(plain[key]))
        if count == 1001:
            cube = arrange(plain[key].reshape(7, 11, 13, -1))
            assert np.array_equal(helper(cube), helper(np.array(cube, dtype, order="C")))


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
