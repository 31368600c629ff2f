"""Bounding boxes, normals and tangent frames, against hand-typed values and NumPy in doubles."""

import itertools
import math
import os
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dxpack as dx


def directions(count, seed=0):
    vectors = np.random.default_rng(seed).normal(size=(count, 3)).astype(np.float32)
    special = np.float32([v for v in itertools.product((-1, 0, 1), repeat=3) if any(v)])
    return np.concatenate([special, vectors])


def unit(vectors):
    vectors = np.asarray(vectors, np.float64)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def degrees(a, b):
    return np.degrees(2 * np.arcsin(np.linalg.norm(unit(a) - unit(b), axis=-1) / 2))


@pytest.mark.parametrize(
    ("format", "scale", "bias", "codes"),
    [
        ("R16G16B16A16_UNORM", [4, 1, 8], [-1, 5, 2], [[0, 0, 0], [65535, 0, 65535]]),
        ("DEC3N", [2, 1, 4], [1, 5, 6], [[-511, 0, -511], [511, 0, 511]]),
        ("UBYTE4", [4 / 255, 1, 8 / 255], [-1, 5, 2], [[0, 0, 0], [255, 0, 255]]),
        ("SHORT4", [2 / 32767, 1, 4 / 32767], [1, 5, 6], [[-32767, 0, -32767], [32767, 0, 32767]]),
        ("FLOAT16_4", [2, 1, 4], [1, 5, 6], [[0xBC00, 0, 0xBC00], [0x3C00, 0, 0x3C00]]),
    ],
)
@pytest.mark.parametrize("dtype", ["f2", "f4", ">f4", "f8", ">f8", "i1", ">i4", "i8"])
def test_a_box_fills_the_range_and_a_flat_axis_stores_0(format, scale, bias, codes, dtype):
    box = np.array([[-1, 5, 2], [3, 5, 10]], dtype)
    fitted = dx.fit_range(box, format)
    assert_allclose(fitted, [scale, bias], rtol=2e-7)
    packed = dx.encode(box, format, scale=fitted[0], bias=fitted[1], overflow="error")
    assert dx.decode(packed, format, raw=True)[:, :3].tolist() == codes


def test_a_box_of_three_numbers_works_everywhere_on_four_channels():
    values, format = np.float32([[-1, 5, 2], [3, 5, 10]]), "R16G16B16A16_UNORM"
    scale, bias = dx.fit_range(values, format)
    box, whole = {"scale": scale, "bias": bias}, [[-1, 5, 2, 1], [3, 5, 10, 1]]
    packed = dx.encode(values, format, **box)
    assert dx.decode(packed, format, **box).tolist() == whole
    assert dx.decode_image(packed.tobytes(), format, 2, 1, **box).tolist() == [whole]
    assert dx.convert(packed, format, "FLOAT4", **box).tolist() == whole
    small, large = (dx.Layout([("POSITION", 0, f)]) for f in (format, "FLOAT3"))
    buffer = small.encode({"POSITION": values}, **box)[0]
    assert buffer == packed.tobytes()
    assert small.decode(buffer, **box)["POSITION"].tolist() == whole
    assert small.transcode(buffer, large, **box)[0] == values.tobytes()
    assert large.transcode(values, small, target_scale=scale, target_bias=bias)[0] == buffer
    small.update(buffer, {"POSITION": values[::-1]}, **box)
    assert buffer == packed[::-1].tobytes()


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    "format", ["USHORT4N", "SHORT4N", "UDEC3", "SHORT4", "XMUINT3", "XMINT3", "R11G11B10_FLOAT"]
)
def test_every_value_fits_however_far_or_small_the_box(format, dtype):
    random = np.random.default_rng(1)
    for centre, size in itertools.product((0, -3, 1e6, 1e30), (0, 1e-42, 1e-3, 0.3, 1e30)):
        values = (centre + size * random.uniform(-1, 1, (101, 3))).astype(dtype)
        scale, bias = dx.fit_range(values, format)
        assert scale.dtype == bias.dtype == dtype
        packed = dx.encode(values, format, scale=scale, bias=bias, overflow="error")
        back = dx.decode(packed, format, scale=scale, bias=bias, channels=3, dtype=dtype)
        steps = 60 if "FLOAT" in format else 2000
        allowed = np.ptp(values, axis=0) / steps + 2 * np.spacing(abs(values).max(0)) + 1.2e-38
        assert (abs(back - values) <= allowed).all(), (centre, size)


@pytest.mark.parametrize("count", [1, 11, 12, 13, 16, 49, 5000, 1_500_000])
def test_the_box_is_that_of_numpy(count):
    wide = np.random.default_rng(count).random((count, 4), np.float32)
    for values in (wide, wide[:, :3], wide[::-1, :2], np.ascontiguousarray(wide[:, :3])):
        scale, bias = dx.fit_range(values, "USHORT4N")
        assert_array_equal(bias, values.min(0))
        assert_allclose(scale, np.ptp(values, axis=0) + (count == 1), rtol=2e-7)
    assert dx.fit_range(wide, "R8_UNORM")[1].tolist() == [wide.min()]
    for bad in (np.nan, np.inf, -np.inf):
        wide[count * 2 // 3, 1] = bad
        with pytest.raises(ValueError, match=f"vertex {count * 2 // 3} has an infinity or a NaN"):
            dx.fit_range(wide, "USHORT4N")


def test_an_empty_box_changes_nothing():
    assert np.array(dx.fit_range(np.zeros((0, 2)), "SHORT2N")).tolist() == [[1, 1], [0, 0]]


def test_z_from_two_channels():
    normals = dx.reconstruct_z([[0.6, 0], [1, 1], [0, 0], [np.nan, 0], [0, -np.inf]])
    assert_allclose(normals[:3], [[0.6, 0, 0.8], [1, 1, 0], [0, 0, 1]], rtol=1e-7)
    assert normals[3:, 2].tolist() == [0, 0]
    xy = np.random.default_rng(2).uniform(-1, 1, (40, 101, 2)).astype(np.float32)
    assert_array_equal(dx.reconstruct_z(xy)[..., :2], xy)


def test_z_is_within_two_ulps_however_much_cancels():
    random = np.random.default_rng(2)
    x = np.float32([*random.random(5000), *0.5 ** random.uniform(0, 14, 5000), 0.5**0.5, 0])
    rim = np.sqrt(1 - x.astype(float) ** 2).astype(np.float32).view(np.int32)
    near = [(rim - ulps).clip(0).view(np.float32) for ulps in (-1, 0, 1, 2, 1000)]
    pairs = [np.column_stack([x, -y]) for y in (*near, random.random(len(x), np.float32))]
    pairs.append(np.float32([*itertools.product((0, 1e-45, 1e-20, 1, 2e19, 3e38), repeat=2)]))
    xy = np.concatenate([*pairs, np.concatenate(pairs)[:, ::-1]])
    exact = np.sqrt([max(math.fsum([1, -x * x, -y * y]), 0) for x, y in xy.tolist()])
    error = abs(dx.reconstruct_z(xy)[:, 2] - exact)
    assert (error <= 2 * np.spacing(exact.astype(np.float32)) * (exact > 0)).all()


@pytest.mark.parametrize("bits", [2, 3, 8, 10, 16])
def test_the_best_octahedral_code_beats_its_neighbours(bits):
    normals, one = directions(20_000), 2 ** (bits - 1) - 1

    def error(codes):
        u, v = np.clip(codes / one, -1, 1).T
        z = 1 - abs(u) - abs(v)
        below = np.minimum(z, 0)
        vectors = np.column_stack([u + np.copysign(1, u) * below, v + np.copysign(1, v) * below, z])
        return degrees(vectors, normals)

    points = dx.encode_octahedral(normals, bits=bits)
    codes = np.rint(points.astype(float) * one)
    assert_array_equal(points, (codes / one).astype(np.float32))
    low = np.floor(dx.encode_octahedral(normals).astype(float) * one)
    least = np.min([error(low + corner) for corner in itertools.product((0, 1), repeat=2)], axis=0)
    assert (error(codes) <= least + 1e-8).all()


def test_8_bit_octahedral_normals_are_within_064_degrees():
    normals = directions(200_000)

    def worst(points):
        stored = dx.decode(dx.encode(points, "R8G8_SNORM"), "R8G8_SNORM")
        return degrees(dx.decode_octahedral(stored), normals).max()

    assert worst(dx.encode_octahedral(normals, bits=8)) < 0.64
    assert worst(dx.encode_octahedral(normals)) > 0.9
    for bits in (2, 8):
        nowhere = [[0, 0, 0], [np.nan, 1, 1], [1, 1, -np.inf]]
        assert dx.encode_octahedral(nowhere, bits=bits).tolist() == [[0, 0]] * 3


def test_a_quarter_turn_about_x():
    normal, tangent = dx.decode_tangent_frame([0.7071, 0, 0, 0.7071])
    assert_allclose([*normal, *tangent], [0, -1, 0, 1, 0, 0, 1], atol=1e-7)
    half = 0.5**0.5
    assert_allclose(dx.encode_tangent_frame([0, -1, 0], [1, 0, 0, 1]), [half, 0, 0, half])
    assert_allclose(dx.encode_tangent_frame([0, -3, 0], [2, 5, 0, -1]), [-half, 0, 0, -half])


@pytest.mark.parametrize(
    ("bits", "format", "limit"), [(None, "SHORT4N", 0.006), (8, "BYTEN4", 1.5)]
)
def test_frames_keep_their_handedness_when_stored(bits, format, limit):
    axes = directions(0)
    normals = np.concatenate([np.repeat(axes, len(axes), 0), directions(20_000)[26:]])
    across = np.concatenate([np.tile(axes, (len(axes), 1)), directions(20_000, 1)[26:]])
    usable = np.cross(normals, across).any(1)
    normals, across = normals[usable], across[usable]
    expected = np.cross(np.cross(unit(normals), across), normals)
    for sign in (1, -1):
        tangents = np.column_stack([across, np.full(len(across), sign)])
        q = dx.encode_tangent_frame(normals, tangents, bits=bits)
        assert_allclose(np.linalg.norm(q, axis=1), 1, rtol=3e-7)
        assert (sign * q[:, 3]).min() == np.float32(1 / (2 ** ((bits or 16) - 1) - 1))
        q = dx.decode(dx.encode(q, format), format)
        normal, tangent = dx.decode_tangent_frame(q)
        assert (tangent[:, 3] == sign).all()
        assert degrees(normal, normals).max() < limit
        assert degrees(tangent[:, :3], expected).max() < limit


def turned(vector, quaternions):
    axis, w = unit(quaternions)[:, :3], unit(quaternions)[:, 3:]
    return vector + 2 * np.cross(axis, np.cross(axis, vector) + w * vector)


def of_any_size(vectors, seed):
    """The same directions, from among the denormals up to the largest floats."""
    exponents = np.random.default_rng(seed).integers(-145, 129, (len(vectors), 1))
    return np.ldexp(unit(vectors) * 0.99, exponents).astype(np.float32)


def test_quaternions_of_any_size_decode_to_4e_7():
    random = np.random.default_rng(4)
    lopsided = random.normal(size=(50_000, 4)) * 0.01 ** random.integers(0, 20, (50_000, 4))
    q = of_any_size(np.concatenate([random.normal(size=(200_000, 4)), lopsided]), 5)
    normals, tangents = dx.decode_tangent_frame(q)
    assert_allclose(normals, turned([0, 0, 1], q), rtol=0, atol=4e-7)
    assert_allclose(tangents[:, :3], turned([1, 0, 0], q), rtol=0, atol=4e-7)
    assert_array_equal(tangents[:, 3], np.where(q[:, 3] < 0, -1, 1))


@pytest.mark.parametrize("sine", [1, 1e-3, 2e-6])
def test_frames_of_any_size_are_rounded_once(sine):
    q = unit(np.random.default_rng(6).normal(size=(20_000, 4)))
    normals = of_any_size(turned([0, 0, 1], q), 7)
    across = of_any_size(turned([sine, 0, 1], q), 8)
    # These are the axes of the rounded vectors, whose products are exact in doubles.
    bitangents = np.cross(normals.astype(float), across.astype(float))
    usable = np.linalg.norm(np.cross(unit(normals), unit(across)), axis=1) > 1e-6
    normals, across, bitangents = normals[usable], across[usable], bitangents[usable]
    q = dx.encode_tangent_frame(normals, np.insert(across, 3, 1, axis=1))
    free = q[:, 3] > 1e-4
    assert free.sum() > 19_000
    # Half an ulp in each of four components turns an axis by up to twice their length.
    assert_allclose(turned([0, 0, 1], q)[free], unit(normals)[free], rtol=0, atol=1.2e-7)
    assert_allclose(turned([0, 1, 0], q)[free], unit(bitangents)[free], rtol=0, atol=1.2e-7)
    assert_allclose(np.linalg.norm(q.astype(float), axis=1), 1, rtol=6e-8)


EVERY_HELPER = """
import hashlib
import numpy as np
import dxpack as dx

random, digest = np.random.default_rng(9), hashlib.sha256()
anything = random.integers(0, 1 << 32, (3000, 7), np.uint32).view(np.float32)
special = random.choice(np.float32([0, -0.0, 1, -1, 1e-45, 3e38, np.inf, np.nan]), (3000, 7))
rows = np.concatenate([random.random((6000, 7), np.float32) * 2 - 1, anything, special])
finite = np.nan_to_num(rows, posinf=2, neginf=-2).clip(-1e38, 1e38)
weights = np.insert(finite, 0, 1e-9, axis=1)
for result in (
    dx.reconstruct_z(rows[:, :2]),
    dx.decode_octahedral(rows[:, :2]),
    *(dx.encode_octahedral(rows[:, :3], bits) for bits in (None, 2, 16)),
    dx.encode_tangent_frame(rows[:, :3], rows[:, 3:]),
    *dx.decode_tangent_frame(rows[:, :4]),
    *dx.fit_range(finite[:, :3], "SHORT4N"),
    *(dx.quantize_weights(weights[:, :n], total) for n in (3, 4) for total in (255, 999)),
    *(dx.transform_texcoords(rows[:, :n], rows[:4, :4], 4, n > 2) for n in (1, 2, 3, 4)),
):
    digest.update(np.where(result == result, result, 0).tobytes())
print(digest.hexdigest())
"""


def test_every_simd_level_gives_the_same_bits():
    def digest(level):
        environment = {**os.environ, "DXPACK_SIMD": level}
        return subprocess.check_output([sys.executable, "-c", EVERY_HELPER], env=environment)

    assert len({digest(level) for level in ("sse2", "sse4.2", "avx2", "avx512")}) == 1


def test_a_frame_without_a_tangent_keeps_its_normal():
    normals = directions(100)
    for across in (normals * 3, normals * 0, normals * np.nan, normals + np.inf):
        q = dx.encode_tangent_frame(normals, np.column_stack([across, -np.ones(len(across))]))
        normal, tangent = dx.decode_tangent_frame(q)
        assert degrees(normal, normals).max() < 0.004
        assert (tangent[:, 3] == -1).all()
    assert dx.encode_tangent_frame([0, 0, 0], [0, 0, 0, 0]).tolist() == [0, 0, 0, 1]
    normal, tangent = dx.decode_tangent_frame([[0, 0, 0, 0], [np.nan, 0, 0, -1]])
    assert np.hstack([normal, tangent]).tolist() == [[0, 0, 1, 1, 0, 0, 1]] * 2


def test_large_frames_of_any_layout_match_small_ones():
    wide = np.random.default_rng(3).normal(size=(600, 500, 8))
    normals, tangents = wide[..., :3].transpose(1, 0, 2), wide[..., 4:].reshape(500, 600, 4)
    q = dx.encode_tangent_frame(normals, tangents.astype(">f4"))
    assert_array_equal(q[-7], dx.encode_tangent_frame(normals[-7].copy(), tangents[-7]))
    for whole, row in zip(dx.decode_tangent_frame(q), dx.decode_tangent_frame(q[-7]), strict=True):
        assert_array_equal(whole[-7], row)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dx.fit_range(np.zeros((2, 3)), "SHORT2N"), "holds 1 to 2 numbers"),
        (lambda: dx.fit_range(np.zeros((2, 0)), "SHORT2N"), "and not 0"),
        (lambda: dx.fit_range(np.zeros((2, 3)), "R8G8B8A8_UNORM_SRGB"), "is UNORM_SRGB"),
        (lambda: dx.fit_range(np.float32([-3e38, 3e38]), "R8_UNORM"), "beyond float32"),
        (lambda: dx.fit_range([1e300], "R8_SNORM"), "beyond float32"),
        (lambda: dx.encode_octahedral(np.zeros((0, 3)), bits=1), "2 to 16, and not 1"),
        (lambda: dx.encode_tangent_frame([0, 0, 1], [1, 0, 0, 1], bits=32), "2 to 16"),
        (lambda: dx.encode_tangent_frame([0, 0, 1], [1, 0, 0]), r"tangents must .* 4\)"),
        (lambda: dx.encode_tangent_frame(np.ones((2, 3)), np.ones((3, 4))), "must be the same"),
        (lambda: dx.reconstruct_z(np.uint8([128, 128])), "codes"),
        (lambda: dx.decode_tangent_frame(np.uint8([128, 128, 128, 255])), "codes"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
