"""Block-compressed and video images, through decode_image, encode_image and convert."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dxpack as dx

RED_THEN_BLUE = bytes([0, 0xF8, 0x1F, 0, 0xE4, 0, 0, 0])
ENCODED = [f"BC{n}_UNORM" for n in "123457"] + ["BC4_SNORM", "BC5_SNORM", "BC3_UNORM_SRGB", "RXGB"]


def noise(size):
    return np.random.default_rng(0).integers(0, 256, size, np.uint8)


def gradient(height, width):
    y, x = np.mgrid[:height, :width] / 90
    return np.dstack([x, y, (x + y) / 2, 1 - y / 4]).astype(np.float32)


def test_hand_typed_block():
    row = [[255, 0, 0, 255], [0, 0, 255, 255], [170, 0, 85, 255], [85, 0, 170, 255]]
    assert dx.convert(RED_THEN_BLUE, "DXT1", "UBYTE4N", width=4, height=1).tolist() == [row]
    assert dx.decode_image(RED_THEN_BLUE, "BC1_UNORM_SRGB", 4, 1, raw=True).tolist() == [row]
    doubles = dx.decode_image(RED_THEN_BLUE, "DXT1", 3, 1, dtype=float, swizzle="b1", scale=3)
    assert doubles.tolist() == [[[0, 1], [3, 1], [1, 1]]]
    swapped = bytes([0xF8, 0, 0, 0x1F, 0, 0xE4, 0, 0])
    assert dx.decode_image(swapped, "DXT1", 4, 1, byteorder="8in16", raw=True).tolist() == [row]


@pytest.mark.parametrize(
    ("name", "channels"),
    [("DXT3", (4,)), ("ATI1", ()), ("BC5S", (2,)), ("BC6H_SF16", (3,)), ("NV12", (3,))],
)
def test_shapes_and_placement(name, channels):
    data = noise(40_000)
    whole = dx.decode_image(data, name, 70, 10, 2)
    assert (whole.shape, whole.dtype) == ((2, 10, 70, *channels), np.float32)
    assert_array_equal(dx.decode_image(data, name, 70, 10, 2, flip=True), whole[:, ::-1])
    assert_array_equal(dx.decode_image(data, name, 70, 10, 2, dtype="f2"), whole.astype("f2"))
    out = np.zeros((70, 10, *channels), ">f4").swapaxes(0, 1)
    assert_array_equal(dx.decode_image(data, name, 70, 10, out=out), whole[0])
    rows, length = (15, 70) if name == "NV12" else (3, 18 * dx.Format(name).size)
    padded = np.pad(data[: rows * length].reshape(rows, -1), ((0, 0), (3, 2))).tobytes()
    pitched = dx.decode_image(padded, name, 70, 10, offset=3, row_pitch=length + 5)
    assert_array_equal(pitched, whole[0])


def test_equal_formats_are_copied_to_another_pitch():
    blocks, size = noise(2 * 32), {"width": 5, "height": 6}
    for name in ("BC7_UNORM", "BC6H_UF16", "BC7_TYPELESS"):
        wide = dx.convert(blocks, name, name, dst_row_pitch=256, **size).reshape(2, 256)
        assert_array_equal(wide[:, :32].ravel(), blocks)
    assert_array_equal(dx.convert(blocks, "DXT5", "BC3_UNORM_SRGB", raw=True, **size), blocks)
    assert_array_equal(dx.convert(blocks, "DXT4", "DXT5", **size), blocks)


def test_a_lost_value_is_named_and_nothing_is_written():
    blocks, out = np.full((2, 3, 8), 5, np.uint8), np.full((8, 12), 9, np.uint8)
    blocks[1, 2] = [0x90, 0x90, 0, 0, 0, 0, 0, 0]
    blocks[0, :, 2:] = blocks[1, :2, 2:] = 0
    with pytest.raises(ValueError, match=r"data\[4, 8\]: the value -0.88"):
        dx.convert(blocks, "BC4_SNORM", "R8_UNORM", width=12, height=8, out=out)
    assert (out == 9).all()
    dx.convert(blocks, "BC4_SNORM", "R8_UNORM", width=12, height=8, out=out, overflow="clamp")
    assert (out[0, 0], out[7, 11]) == (10, 0)
    with pytest.raises(ValueError, match=r"values\[0, 0, 0\].*raw"):
        dx.encode_image(np.full((4, 4, 4), 200, np.uint8), "BC7_UNORM")


@pytest.mark.parametrize("name", ENCODED)
def test_encoding_comes_close(name):
    image = gradient(37, 70)[..., : dx.Format(name).channels].squeeze()
    image = 2 * image - 0.9 if "SNORM" in name else image
    if name == "BC1_UNORM":
        image[..., 3] = 1
    blocks = dx.encode_image(image, name, quality="fast")
    assert (blocks.shape, blocks.dtype) == ((10 * 18 * dx.Format(name).size,), np.uint8)
    # Near white, the sRGB curve makes an error in the codes 2.3 times as large.
    tolerance = 0.05 * (2.3 if "SRGB" in name else 1)
    assert_allclose(dx.decode_image(blocks, name, 70, 37), image, atol=tolerance)
    assert_array_equal(dx.encode_image(image, name, quality="fast", threads=1), blocks)
    assert_array_equal(dx.encode_image(image[::-1], name, quality="fast", flip=True), blocks)
    swapped = dx.encode_image(image, name, quality="fast", byteorder="8in16")
    assert_array_equal(swapped.view("u2").byteswap().view("u1"), blocks)


def test_quality_and_transcoding():
    image = gradient(32, 32) + noise((32, 32, 1)) / 1000

    def error(quality):
        blocks = dx.encode_image(image, "BC7_UNORM", quality=quality)
        return np.square(dx.decode_image(blocks, "BC7_UNORM", 32, 32) - image.clip(0, 1)).sum()

    assert error("high") < error("fast")
    blocks = dx.encode_image(image, "DXT5")
    texels = dx.convert(blocks, "DXT5", "R8G8B8A8_UNORM", width=32, height=30, flip=True)
    direct = dx.convert(blocks, "DXT5", "BC7_UNORM", width=32, height=30, flip=True)
    assert_array_equal(direct, dx.convert(texels, "R8G8B8A8_UNORM", "BC7_UNORM"))


def test_video_pairs_and_bits():
    black_and_white = [[[0, 0, 0], [255, 255, 255]]]
    assert dx.decode_image(bytes([16, 128, 235, 128]), "YUY2", 2, 1, raw=True).tolist() == (
        black_and_white
    )
    assert_allclose(dx.decode(bytes([240, 90, 81, 255]), "AYUV"), [[1, 0, 0, 1]], atol=0.01)
    pairs = dx.decode_image(bytes([1, 2, 3, 4]), "R8G8_B8G8_UNORM", 2, 1, raw=True)
    assert pairs.tolist() == [[[1, 2, 3], [1, 4, 3]]]
    assert dx.decode_image(b"\xa0", "R1_UNORM", 3, 1).tolist() == [[1, 0, 1]]
    # A row of 5,001 texels is decoded in pieces, and an odd height ends on half a pair of rows.
    planes = noise((5, 5002))
    whole = dx.decode_image(planes, "NV12", 5001, 3)
    assert_array_equal(dx.decode_image(planes[:, 4000:].copy(), "NV12", 1001, 3), whole[:, 4000:])
    assert_array_equal(dx.decode_image(planes[[2, 4]], "NV12", 5001, 1), whole[2:])


def test_cxv8u8_gains_its_z():
    normals = dx.decode(bytes([0, 0, 127, 0, 127, 0x81, 76, 0]), "CxV8U8")
    assert normals[:3].tolist() == [[0, 0, 1], [1, 0, 0], [1, -1, 0]]
    assert_allclose(normals[3], [0.598, 0, 0.801], atol=0.001)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: dx.decode(bytes(8), "DXT1"), "block-compressed.*width and height"),
        (lambda: dx.encode([[0, 0, 0, 0]], "DXT1"), "block-compressed.*width and height"),
        (lambda: dx.decode_image(bytes(31), "DXT1", 5, 5), "has 31 bytes, and 32 are needed"),
        (lambda: dx.decode_image(bytes(99), "DXT1", 8, 8, row_pitch=8), "row pitch of 8"),
        (lambda: dx.decode_image(bytes(8), "DXT1", 4, 4, byteorder="big"), "8in16"),
        (lambda: dx.decode_image(bytes(8), "BC1_TYPELESS", 4, 4), "use BC1_UNORM or"),
        (lambda: dx.decode_image(bytes(8), "DXT1", 4, 4, dtype="u1"), "BC1_UNORM are not integers"),
        (lambda: dx.encode_image(np.zeros((4, 4, 3)), "BC6H_UF16"), "no encoder"),
        (lambda: dx.encode_image(np.zeros((4, 4, 3)), "NV12"), "no encoder"),
        (lambda: dx.encode_image(np.zeros((4, 4)), "ATI1", quality="best"), "'fast' or"),
        (lambda: dx.convert(bytes(8), 71, 71, width=4, height=4, flip=True), "flipped"),
        (lambda: dx.convert(b := bytearray(64), 71, 28, width=4, height=4, out=b), "overlap"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize(
    "format", [f for f in dx.formats() if f.channels and not f.convertible], ids=lambda f: f.name
)
def test_a_long_row_goes_to_every_type_and_format(format):
    data, size = noise(1 << 16), {"width": 600, "height": 4, "row_pitch": 8192}
    for options in ({}, {"channels": 4}, {"swizzle": "r1rr"}, {"channels": 4, "scale": 2}):
        singles = dx.decode_image(data, format, **size, **options)
        for dtype, rtol in (("f8", 1e-6), ("f2", 1e-3)):
            with np.errstate(over="ignore"):
                expected = singles.astype(dtype)
            found = dx.decode_image(data, format, **size, **options, dtype=dtype)
            assert_allclose(found, expected, rtol=rtol, atol=1e-7)
    values = dx.decode_image(data, format, **size, channels=4)
    for target in ("R8G8B8A8_UNORM_SRGB", "XMFLOAT3SE", "B5G5R5A1_UNORM", "XMHALF4"):
        found = dx.convert(data, format, target, **size, overflow="clamp", dst_byteorder="big")
        expected = dx.decode(dx.encode(values, target, channels=4), target)
        assert_allclose(dx.decode(found, target, byteorder="big"), expected, rtol=0.01, atol=0.04)
