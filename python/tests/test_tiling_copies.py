"""Cutting, joining and swizzling, against NumPy."""

import tracemalloc

import numpy as np
import pytest

import dxpack as dx

RGBA8 = "R8G8B8A8_UNORM"


def noise(*shape):
    return np.random.default_rng(5).integers(0, 256, shape, np.uint8)


def cut_by_numpy(image, tile):
    """`tile` has the size of a tile along each of the first axes of `image`."""
    axes = len(tile)
    padding = [(0, -length % size) for length, size in zip(image.shape, tile, strict=False)]
    padded = np.pad(image, padding + [(0, 0)] * (image.ndim - axes))
    pairs = [(length // size, size) for length, size in zip(padded.shape, tile, strict=False)]
    blocks = padded.reshape(*np.ravel(pairs), -1)
    order = [*range(0, 2 * axes, 2), *range(1, 2 * axes, 2), 2 * axes]
    return blocks.transpose(order).reshape(-1, 65536)


@pytest.mark.parametrize(
    ("t", "shape", "tile"),
    [
        (dx.tiling(RGBA8, 301, 130), (130, 301, 4), (128, 128)),
        (dx.tiling("R8_UNORM", 257, 300), (300, 257), (256, 256)),
        (dx.tiling("BC1_UNORM", 1030, 260), (65, 258, 8), (64, 128)),
        (dx.tiling(RGBA8, 65, 70, samples=4), (70, 65, 4, 4), (64, 64)),
        (dx.tiling("R16_FLOAT", 33, 40, 35), (35, 40, 33, 2), (32, 32, 32)),
        (dx.tiling(None, 70000), (70000,), (65536,)),
    ],
    ids=["rgba", "bytes", "blocks", "samples", "volume", "buffer"],
)
def test_every_kind_of_resource(t, shape, tile):
    image = noise(*shape)
    expected = cut_by_numpy(image, tile)
    flipped_twice = np.ascontiguousarray(image[::-1])[::-1]
    for given in (image, image.tobytes(), np.asfortranarray(image), flipped_twice):
        assert np.array_equal(t.cut(given), expected)
    assert np.array_equal(t.join(expected), image)


@pytest.mark.parametrize("swizzle", [False, True])
@pytest.mark.parametrize("threads", [1, 3])
def test_a_large_image(swizzle, threads):
    t, image = dx.tiling(RGBA8, 2501, 1700), noise(1700, 2501, 4)
    expected = cut_by_numpy(image, (128, 128))
    if swizzle:
        # XYXYXYXYXYYYXX--, from the axes y6 y5 y4 y3 y2..0 x6 x5 x4 x3 x2 and 16 bytes.
        bits = expected.reshape(-1, 2, 2, 2, 2, 8, 2, 2, 2, 2, 2, 16)
        expected = bits.transpose(0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5, 11).reshape(-1, 65536)
    options = {"swizzle": swizzle, "threads": threads}
    for out in (None, bytearray(expected.nbytes)):
        assert np.array_equal(t.cut(image, out=out, **options), expected)
    for out in (None, np.empty_like(image)):
        assert np.array_equal(t.join(expected, out=out, **options), image)


def test_regions_pitches_and_out():
    t, image = dx.tiling(RGBA8, 600, 400, mip_levels=2), noise(200, 300, 4)
    every = cut_by_numpy(image, (128, 128))
    padded = b"xyz" + np.pad(image, [(0, 0), (0, 5), (0, 0)]).tobytes()[:-20]
    region = t.tiles_touching(1, (130, 0, 300, 200))
    upload = bytearray(b"\xee" * (4 * 65536 + 1))
    tiles = t.cut(padded, region, row_pitch=1220, offset=3, out=upload)
    assert upload == every[[1, 2, 4, 5]].tobytes() + b"\xee"
    assert np.array_equal(t.cut(image, dx.TileRegion.run((2, 0, 0, 1), 2)), every[2:4])

    canvas = np.full_like(image, 9)
    t.join(tiles, region, out=canvas)
    assert np.array_equal(canvas[:, 128:], image[:, 128:])
    assert (canvas[:, :128] == 9).all()
    assert not t.join(tiles, region)[:, :128].any()
    assert t.join(every, 1, row_pitch=1220, offset=3).tobytes() == bytes(3) + padded[3:]


def test_sliced_and_swapped_arrays_are_not_copied_whole():
    t, atlas = dx.tiling("R16G16_UINT", 1000, 1000), noise(1100, 1100, 4).view(np.uint16)
    crop = atlas[50:1050, 1049:49:-1]
    expected = t.cut(crop.copy(), swizzle=True)
    for image in (crop, crop.astype(">u2")):
        out = np.empty_like(expected)
        tracemalloc.start()
        t.cut(image, swizzle=True, out=out)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert np.array_equal(out, expected)
        assert peak < 2**20


@pytest.mark.parametrize("threads", [1, 3])
def test_an_array_of_any_layout_gives_the_tiles_of_its_values(threads):
    t, image = dx.tiling("R16G16_UINT", 1500, 1100), noise(1100, 1500, 4)
    expected, words = cut_by_numpy(image, (128, 128)), image.view(np.uint16)
    fields = words.view([("r", "u2"), ("g", "u2")])
    for given in [
        words.transpose(1, 0, 2).copy().transpose(1, 0, 2),
        words[..., ::-1].copy()[..., ::-1],
        words.reshape(-1, 2)[::-1].copy()[::-1],
        words.ravel().repeat(2)[::2],
        np.asfortranarray(image.view(np.uint32)[..., 0].astype(">u4")),
        # The core takes neither swapped fields, nor columns that straddle tiles.
        fields.astype(fields.dtype.newbyteorder()),
        np.asfortranarray(words.reshape(1100, 1000, 3)),
    ]:
        assert np.array_equal(t.cut(given, threads=threads), expected)
        region = dx.TileRegion.run((11, 7), 3)
        assert np.array_equal(t.cut(given, region, threads=threads), expected[95:98])
    assert np.array_equal(t.join(np.asfortranarray(expected)), image)


def test_bad_input_is_refused_and_nothing_is_written():
    t, image = dx.tiling(RGBA8, 512, 256, mip_levels=0), noise(256, 512, 4)
    out = np.zeros(8 * 65536, np.uint8)
    for arguments, options, error, words in [
        ((image, 2), {}, ValueError, "is packed"),
        ((image, 1), {}, ValueError, "524288 bytes, but the subresource has 131072"),
        ((image.astype(np.float32),), {}, ValueError, "encode_image"),
        ((image.reshape(512, 256, 4),), {}, ValueError, r"shape \(512, 256, 4\)"),
        ((image,), {"row_pitch": 2047}, ValueError, "at least 2048"),
        ((image,), {"row_pitch": 2**62}, ValueError, "row_pitch|holds at most"),
        ((image,), {"offset": 1}, ValueError, "524289 are needed"),
        ((image,), {"offset": -1}, ValueError, "offset must be from 0 .* not -1"),
        ((image[::-1],), {"offset": 0}, ValueError, "contiguous"),
        ((image, dx.TileRegion.run((3, 1), 2)), {}, ValueError, "leaves the subresource"),
        ((image, "0"), {}, TypeError, "region"),
        ((image.tolist(),), {}, TypeError, "bytes-like"),
        ((np.ma.array(image),), {}, TypeError, "masked"),
        ((np.zeros(65536, object),), {}, TypeError, "objects"),
        ((out,), {}, ValueError, "overlap"),
        ((out.reshape(image.shape)[::-1],), {}, ValueError, "overlap"),
    ]:
        with pytest.raises(error, match=words):
            t.cut(*arguments, out=out, **options)
    with pytest.raises(ValueError, match="region's tiles have 524288"):
        t.join(image[1:], out=out)
    assert not out.any()
    for bad, words in [(bytes(out), "read-only"), (out[1:], "524287"), (out[::-1], "contiguous")]:
        for copy in (t.cut, t.join):
            with pytest.raises(ValueError, match=words):
                copy(image, out=bad)
