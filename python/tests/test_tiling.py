"""Tilings, their structures and queries, and footprints."""

import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

import dxpack as dx

RGBA8 = "R8G8B8A8_UNORM"
# What the error says for each reason that the published cases give.
REFUSALS = {
    "1D texture": "1D textures cannot be tiled",
    "3D below tier 3": "need tier 3",
    "96-bit format": "96-bit formats",
    "1-bit format": "1-bit formats",
    "video format": "video and palette formats",
    "pair-packed format": "4:2:2 formats",
    "stencil": "formats with stencil",
    "2 samples": "1 or 4 samples",
    "8 samples": "1 or 4 samples",
    "multisampled 128-bit": "128-bit formats",
    "array with a level that is no tile multiple": "a whole number of tiles",
    "array with a level below one tile": "at least one tile",
    "cube with full chain below tier 4": "needs tier 4",
}


@pytest.fixture
def cases(corpus):
    return json.loads((corpus / "cases/tiling.json").read_text(encoding="utf-8"))


def described(function, desc, **options):
    axes = {"buffer": 1, "1d": 1, "2d": 2, "3d": 3}[desc["dimension"]]
    extent = [desc["width"], desc["height"], desc["depth"]][:axes]
    counts = {key: desc[key] for key in ("array_size", "mip_levels", "samples")}
    return function(desc["format"], *extent, **counts, **options)


def test_published_tilings(cases):
    for row in cases["tile_shapes"]:
        shape = dx.tile_shape(
            row["format"], volume=row["dimension"] == "3d", samples=row["samples"]
        )
        assert list(shape) == row["tile_shape"]
    for row in cases["resources"]:
        t, expected = described(dx.tiling, row["desc"], tier=row["tier"]), row["recommended"]
        keys = ("standard_mips", "packed_mips", "packed_tiles", "packed_start")
        assert list(t.packed_mip_desc) == [expected[key] for key in keys]
        assert [list(entry) for entry in t.subresources] == expected["subresources"]
        assert (list(t.tile_shape), t.total_tiles) == (row["tile_shape"], expected["total_tiles"])
        assert t.exact == (expected["packed_mips"] == 0)
    for row in cases["invalid"]:
        with pytest.raises(ValueError, match=REFUSALS[row["reason"]]):
            described(dx.tiling, row["desc"], tier=row["tier"])
    for row in cases["copy_regions"]:
        start, box = row["start"], row["box"]
        region = (
            dx.TileRegion.box(start, *box) if box else dx.TileRegion.run(start, row["num_tiles"])
        )
        tiles = described(dx.tiling, row["desc"]).region_tiles(region)
        assert [list(tile) for tile in tiles] == row["tiles"]


def test_published_footprints(cases):
    for row in cases["footprints"]:
        if row["desc"]["format"] not in ("NV12", "P010"):
            options = {key: row[key] for key in ("first", "count", "base_offset")}
            layouts, total = described(dx.footprints, row["desc"], **options)
            assert [[f.Offset, *f[2:8]] for f in layouts] == row["layouts"]
            assert total == row["total_bytes"]


def test_a_full_chain():
    t = dx.tiling("BC7_UNORM", 4096, 4096, mip_levels=13, tier=2)
    assert t.packed_mip_desc == (5, 8, 1, 341)
    assert (t.packed_mip_desc.NumPackedMips, t.tile_shape.WidthInTexels) == (8, 256)
    assert t.subresources[1] == (8, 8, 1, 256)
    assert t.subresources[5].StartTileIndexInOverallResource == dx.PACKED_TILE
    assert (t.total_tiles, t.exact, t.basis) == (342, False, "estimated")
    assert t == dx.tiling(98, np.int64(4096), 4096, mip_levels=0)
    assert "   4  256x256         1x1          340\n" in str(t)
    assert "estimate" in str(t)


def test_buffers_volumes_and_samples():
    assert dx.tiling(None, 2**32 + 1).subresources == ((65537, 1, 1, 0),)
    volume = dx.tiling(RGBA8, 64, 64, depth=32)
    assert (volume.tier, volume.depth, volume.total_tiles, volume.basis) == (3, 32, 8, "specified")
    assert dx.tiling(RGBA8, 128, 128, depth=1).tile_shape == (32, 32, 16)
    assert dx.tiling(RGBA8, 128, 128, samples=8, extended_samples=True).tile_shape == (32, 64, 1)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (dx.PackedMipDesc(3, 7, 1, 277), "03 07 0000 01000000 15010000"),
        (dx.TileShape(512, 256, 1), "00020000 00010000 01000000"),
        (dx.SubresourceTiling(4, 3, 2, dx.PACKED_TILE), "04000000 0300 0200 ffffffff"),
        (dx.TileCoordinate(1, 2, 3, 4), "01000000 02000000 03000000 04000000"),
        (dx.TileRegionSize(6, True, 3, 2, 1), "06000000 01000000 03000000 0200 0100"),
    ],
)
def test_structures_convert_to_and_from_bytes(value, text):
    data = bytes.fromhex(text)
    assert bytes(value) == value.to_bytes() == data
    for copy in (type(value).from_bytes(data), pickle.loads(pickle.dumps(value))):
        assert (copy, type(copy)) == (value, type(value))
    with pytest.raises(ValueError, match=f"{len(data)} bytes, not {len(data) + 1}"):
        type(value).from_bytes(data + b"\0")
    with pytest.raises(ValueError, match="does not fit"):
        bytes(value._make([-1] * len(value)))


def test_a_device_replaces_the_estimate():
    estimate = dx.tiling(RGBA8, 512, 512, mip_levels=10, array_size=2)
    device = estimate.with_device(bytes.fromhex("04 06 cdcd 03000000 16000000"), total_tiles=50)
    assert (device.exact, device.basis, device.packed_mip_desc) == (True, "device", (4, 6, 3, 22))
    assert (device.slice_tiles(1), device.tail_tiles(1)) == (range(25, 50), range(47, 50))
    assert estimate.with_device((3, 7, 2, 42)).standard_tiles(1) == range(21, 42)
    assert estimate.with_device(estimate.packed_mip_desc) != estimate
    for t in (estimate, device, dx.tiling(None, 5), dx.tiling(RGBA8, 9, 9, 9)):
        assert {pickle.loads(pickle.dumps(t))} == {t}
    with pytest.raises(ValueError, match="add up to 10"):
        estimate.with_device((3, 6, 1, 21))
    with pytest.raises(TypeError, match="packed_mip_desc must be a sequence"):
        estimate.with_device(None)


def test_queries():
    t = dx.tiling(RGBA8, 512, 512, mip_levels=10, array_size=2)
    assert t.tile_coordinate(40) == dx.TileCoordinate(0, 1, 0, t.subresource_index(1, slice=1))
    assert [t.tile_index(t.tile_coordinate(index)) for index in range(44)] == list(range(44))
    region = t.tiles_touching(0, (255, 100, 257, 129))
    assert (
        region == t.tiles_touching(0, (255, 100, 0, 257, 129, 1)) == dx.TileRegion.box((1, 0), 2, 2)
    )
    assert [t.tile_index(tile) for tile in t.region_tiles(region)] == [1, 2, 5, 6]
    assert t.tiles_touching(17) == dx.TileRegion.run((0, 0, 0, 17))
    assert dx.tiling(None, 2**33).tiles_touching(0, (2**32, 2**32 + 1)).start.X == 65536


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: dx.tiling("R32G32B32_FLOAT", 256, 256), ValueError, "96-bit"),
        (lambda: dx.tiling(RGBA8, 256), ValueError, "1D"),
        (lambda: dx.tiling(RGBA8, 256, depth=4), ValueError, "needs a height"),
        (lambda: dx.tiling(RGBA8, 0, 256), ValueError, "width is 0"),
        (lambda: dx.tiling(RGBA8, -1, 256), ValueError, "width"),
        (lambda: dx.tiling(RGBA8, 256, 2**70), ValueError, "height"),
        (lambda: dx.tiling(RGBA8, 256.0, 256), TypeError, "width"),
        (lambda: dx.tiling(RGBA8, 256, 256, mip_levels=10), ValueError, "too many mips"),
        (lambda: dx.tiling(RGBA8, 64, 64, depth=64, tier=2), ValueError, "tier 3"),
        (lambda: dx.tiling(RGBA8, 64, 64, array_size=6, tier=3), ValueError, "tier 4"),
        (lambda: dx.tiling(RGBA8, 64, 64, tier=0), ValueError, "tier is 0"),
        (lambda: dx.tiling(RGBA8, 64, 64).tile_index((0, 0)), ValueError, "4 items"),
        (lambda: dx.tiling(RGBA8, 64, 64).tile_index(0), TypeError, "sequence"),
        (lambda: dx.tiling(RGBA8, 9, 9, 9).tiles_touching(0, (0, 0, 1, 1)), ValueError, "6 items"),
        (lambda: dx.footprints("420_OPAQUE", 64, 64), ValueError, "video"),
        (lambda: dx.footprints(RGBA8, 64, 64, count=2), ValueError, "subresource 1"),
    ],
)
def test_errors_name_the_rule(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_footprints_feed_decode_image():
    layouts, total = dx.footprints("D24_UNORM_S8_UINT", 3, 2)
    readback = bytearray(total)
    readback[512 + 8 : 512 + 11] = b"\xff\xff\xff"
    readback[1024 + 512 + 1] = 77
    depth, stencil = (
        dx.decode_image(
            readback, f.ViewFormat, f.Width, f.Height, row_pitch=f.RowPitch, offset=f.Offset
        )
        for f in layouts
    )
    assert (depth.tolist(), stencil.tolist()) == ([[0, 0, 0], [0, 0, 1]], [[0, 0, 0], [0, 77, 0]])

    (_, f), total = dx.footprints("R16_UINT", 4, 4, 4, mip_levels=2)
    words = np.arange(total // 2, dtype=np.uint16)
    spacing = {"row_pitch": f.RowPitch, "slice_pitch": f.SlicePitch, "offset": f.Offset}
    mip = dx.decode_image(words, f.Format, f.Width, f.Height, f.Depth, **spacing)
    assert mip[1].tolist() == [[2304, 2305], [2432, 2433]]


@pytest.mark.skipif(sys.platform != "linux", reason="it caps memory with setrlimit")
@pytest.mark.parametrize("tiles", [2**32 - 1, 50_000_000])
def test_too_many_tiles_for_memory(tiles):
    script = f"""
import resource, dxpack as dx
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
t = dx.tiling(None, {tiles} * 65536)
t.region_tiles(t.tiles_touching(0))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stderr.endswith(f"MemoryError: a list of {tiles} tiles does not fit in memory\n")
