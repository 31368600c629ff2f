"""Textures and DDS files: real ones, our own, and what other readers make of ours."""

import ctypes
import io
import os
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import dxpack as dx

# The values in which a picture is one code away, at a tie. Any other must be met exactly.
TIES = {"dxt1-alpha": 29}
# Where each face of a cube lies in its picture, in faces down and across.
CROSS = [(1, 2), (1, 0), (0, 1), (2, 1), (1, 1), (1, 3)]


def noise(size):
    return np.random.default_rng(0).integers(0, 256, size, np.uint8)


def random_texture(name, **shape):
    return dx.Texture(noise(1 << 18), name, 20, 20, **shape)


def test_every_real_file_shows_its_picture(corpus):
    paths = sorted(corpus.glob("data/*/*.dds"))
    assert len(paths) > 80
    for path in paths:
        texture = dx.Texture.read_dds(path)
        assert dx.Texture.from_dds(texture.to_dds()).data.tobytes() == texture.data.tobytes()
        assert path.read_bytes().endswith(texture.data.tobytes())
        ours = [texture.preview(layer=layer) for layer in range(texture.array_size)]
        if not path.with_suffix(".png").exists():
            continue
        picture = Image.open(path.with_suffix(".png"))
        theirs = np.asarray(picture.convert("RGBA")).astype(int)
        if texture.is_cube:
            theirs = theirs.reshape(3, texture.height, 4, texture.width, 4)
            theirs = np.array([theirs[down, :, across] for down, across in CROSS])
        errors = abs((ours[0][0] if texture.is_volume else np.array(ours)) - theirs)
        assert errors.max() <= 1, path.name
        if not texture.format.name.startswith(("BC6H", "Y", "AYUV", "NV", "P0")):
            assert errors.sum() == TIES.get(path.stem, 0), path.name


def test_where_mips_and_layers_lie(corpus):
    file = (corpus / "data/textures/testcube8888mip.dds").read_bytes()
    cube = dx.Texture.from_dds(file)
    assert (cube.width, cube.depth, cube.mip_levels, cube.array_size) == (32, 1, 6, 6)
    assert cube.is_cube
    assert cube.packed(2, 1).tobytes() == file[128 + 5460 + 5120 :][:256]
    assert np.shares_memory(cube.packed(2, 1), np.frombuffer(file, np.uint8))
    file = (corpus / "data/textures/testvol8888mip.dds").read_bytes()
    volume = dx.Texture.from_dds(file)
    assert volume.packed(2).tobytes() == file[128 + 18432 :][:256]
    assert volume.decode(1).shape == volume.preview(1).shape == (2, 16, 16, 4)
    assert dx.Texture.read_dds(corpus / "data/textures/DX9_DXT2.dds").is_premultiplied


def test_a_real_file_is_cut_into_tiles(corpus):
    armor = dx.Texture.read_dds(corpus / "data/textures/Armor.dds")
    tiling = armor.tiling(tier=2)
    assert tiling == dx.tiling("DXT1", armor.width, armor.height, mip_levels=10, tier=2)
    first_tile = np.asarray(tiling.cut(armor.packed())).ravel()[: dx.TILE_BYTES]
    assert_array_equal(dx.decode_image(first_tile, "DXT1", 512, 256), armor.decode()[:256, :512])


def test_mips_are_means_in_linear_light():
    checks = np.zeros((4, 4, 4), np.uint8)
    checks[::2] = 255
    for name, grey in (("R8G8B8A8_UNORM_SRGB", 188), ("R8G8B8A8_UNORM", 128), (99, 188)):
        texture = dx.Texture.from_image(checks, name, mip_levels=0, raw=True)
        assert texture.mip_levels == 3
        assert_allclose(texture.preview(2), [[[grey, grey, grey, 128]]], atol=name == 99)
    volume = np.arange(64.0).reshape(2, 4, 8)
    texture = dx.Texture.from_image(volume, "R32_FLOAT", mip_levels=2)
    assert_array_equal(texture.decode(1), volume.reshape(1, 2, 2, 2, 4, 2).mean((1, 3, 5)))
    odd = dx.Texture.from_image([[1, np.inf, 1, 1, np.nan, 1, 1, 1]], "R32_FLOAT", mip_levels=2)
    assert_array_equal(odd.decode(1), [[np.inf, 1, np.nan, 1]])
    five = dx.Texture.from_image([[5.0, 0, 10, 0, 20]] * 3, "R32_FLOAT", mip_levels=2)
    assert_allclose(five.decode(1), [[4, 10]], rtol=1e-6)


@pytest.mark.parametrize("source", ["R8G8B8A8_UNORM", "R8G8B8A8_UINT"])
def test_the_mips_of_raw_codes_have_the_meaning_of_the_target(source):
    texture = dx.Texture(bytes([0] * 4 + [255] * 4), source, 2, 1)
    relabelled = texture.convert("R8G8B8A8_UNORM_SRGB", raw=True, mip_levels=0)
    assert relabelled.preview(1).tolist() == [[[188, 188, 188, 128]]]


def test_an_image_of_one_channel_may_have_a_channel_axis():
    image = noise((8, 16, 1))
    assert dx.Texture.from_image(image, "BC4_UNORM", raw=True).extent() == (16, 8, 1)
    with pytest.raises(ValueError, match="with no channel axis"):
        dx.encode_image(image, "BC4_UNORM", raw=True)


def test_straight_colours_are_not_called_premultiplied():
    with pytest.raises(ValueError, match="multiplied by alpha"):
        random_texture("DXT5").convert("DXT4")
    assert random_texture("DXT5", alpha_mode="premultiplied").convert("DXT4").is_premultiplied


@pytest.mark.parametrize(("dx10", "at", "flags"), [(True, 136, 0), (False, 113, 0xFC)])
def test_a_cube_that_lacks_a_flag(dx10, at, flags):
    file = bytearray(random_texture("DXT1", is_cube=True).to_dds(dx10=dx10))
    file[at] = flags
    assert dx.Texture.from_dds(file).is_cube


def test_given_mips_and_layers():
    mips = [np.full((side, side), side / 8) for side in (8, 4)]
    assert dx.Texture.from_images(mips, "R16_FLOAT").decode(1)[0, 0] == 0.5
    cube = dx.Texture.from_images([mips] * 6, "BC4_UNORM", is_cube=True, mip_levels=0)
    assert (cube.array_size, cube.mip_levels) == (6, 4)
    assert_allclose(cube.decode(3, 5), [[0.5]], atol=0.002)
    assert dx.Texture.from_images([mips[0]] * 3, "L8").array_size == 3
    assert_array_equal(cube.packed(), dx.encode_image(mips[0], "BC4_UNORM"))


def test_converting_and_viewing():
    texture = random_texture("BC5_UNORM", mip_levels=3, array_size=2)
    plain = texture.convert("R8G8B8A8_UNORM", swizzle="gr01")
    assert_array_equal(plain.decode(2, 1, raw=True, swizzle="gr"), texture.decode(2, 1, raw=True))
    longer = texture.convert("BC5_UNORM", mip_levels=0)
    assert_array_equal(longer.packed(2, 1), texture.packed(2, 1))
    typeless = random_texture("BC7_TYPELESS")
    assert_array_equal(typeless.preview(), typeless.view("BC7_UNORM").decode(raw=True))
    assert pickle.loads(pickle.dumps(texture)).to_dds() == texture.to_dds()


@pytest.mark.parametrize(
    ("name", "texel", "shown"),
    [
        ("R16_UINT", [0, 2], [255, 255, 255, 255]),
        ("R8G8_UINT", [7, 9], [7, 9, 0, 255]),
        ("V8U8", [127, 0x81], [255, 0, 128, 255]),
        ("A8L8", [5, 6], [5, 5, 5, 6]),
        ("X24_TYPELESS_G8_UINT", [0, 0, 0, 3], [3, 3, 3, 255]),
    ],
)
def test_hand_typed_previews(name, texel, shown):
    assert dx.Texture(bytes(texel), name, 1, 1).preview().tolist() == [[shown]]


def test_writing_never_leaves_half_a_file(tmp_path, monkeypatch):
    path, texture = tmp_path / "stone wall é.DDS", random_texture("DXT5", mip_levels=0)
    texture.write_dds(path)
    dx.Texture.read_dds(path).write_dds(path)
    assert path.read_bytes() == texture.to_dds()

    def full_disk(_):
        raise OSError("no space")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        random_texture("DXT1").write_dds(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], texture.to_dds())


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: dx.Texture.from_dds(random_texture("DXT1").to_dds()[:-1]), "327 bytes.*328"),
        (lambda: dx.Texture.from_dds(b""), "not a DDS file"),
        (lambda: dx.Texture(b"", "DXT1", 65537, 4), "65536"),
        (lambda: dx.Texture(bytes(7), "DXT1", 4, 4), "7 bytes, and 8"),
        (lambda: random_texture("DXT1").packed(1), "no mip 1"),
        (lambda: random_texture("DXT1", is_cube=True, array_size=5), "six"),
        (lambda: random_texture("DXT1").view("DXT5"), "size and block"),
        (lambda: random_texture("L8", array_size=2).to_dds(), "no DXGI_FORMAT"),
        (lambda: random_texture("R8_UINT").convert("R8_UINT", mip_levels=0), "integers"),
        (lambda: random_texture("BC4_SNORM").convert("R8_UNORM"), "mip 0 of layer 0.*clamp"),
        (lambda: dx.Texture.from_images([np.zeros((8, 8)), np.zeros((3, 4))], "L8"), "needs"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize(
    "name",
    ["DXT1", "DXT3", "DXT5", "ATI1", "ATI2", "BC7_UNORM", "D3DCOLOR", "R8G8B8", "L8", "A8L8", 28],
)
def test_pillow_reads_what_we_write(name):
    texture = random_texture(name, mip_levels=0)
    theirs = np.asarray(Image.open(io.BytesIO(texture.to_dds())).convert("RGBA"))
    # Pillow widens the endpoints of BC1 to BC5 before it interpolates, and then truncates.
    assert_allclose(texture.preview(), theirs, atol=2 if str(name)[:3] in ("DXT", "ATI") else 0)


class Surface(ctypes.Structure):
    _fields_ = (("texels", ctypes.c_void_p), ("size", ctypes.c_size_t), ("format", ctypes.c_uint32))

    def __init__(self, array, name=0):
        super().__init__(array.ctypes.data, array.nbytes, dx.Format(name).dxgi)


@pytest.fixture(scope="module")
def peers(root, missing):
    path = root / "build/lint/debug/libdxpack_peers.so"
    if not path.exists():
        missing("DirectXTex is not built; run make peers")
    library = ctypes.CDLL(path)
    library.directxtex_blocks.restype = library.directxtex_read_dds.restype = ctypes.c_bool
    return library


@pytest.mark.parametrize("name", ["BC6H_UF16", "BC6H_SF16", "BC7_UNORM"])
def test_directxtex_decodes_the_same_bits(peers, name):
    blocks = noise((4096, 16))
    if name == "BC7_UNORM":
        blocks[:, 0] = (blocks[:, 0] | 1).astype(int) << noise(4096) % 9 & 0xFF
    plain = "R8G8B8A8_UNORM" if name == "BC7_UNORM" else "R16G16B16A16_FLOAT"
    ours = dx.convert(blocks.ravel(), name, plain, width=256, height=256)
    theirs = np.zeros_like(ours)
    assert peers.directxtex_blocks(Surface(theirs, plain), Surface(blocks, name), 256, 256)
    assert_array_equal(ours.view(np.uint8), theirs.view(np.uint8))


@pytest.mark.parametrize("dx10", [False, True])
@pytest.mark.parametrize(
    "shape",
    [{}, {"mip_levels": 0, "is_cube": True}, {"depth": 5, "mip_levels": 3}, {"array_size": 2}],
)
def test_directxtex_reads_what_we_write(peers, shape, dx10):
    # Its reader leaves out palettes, and has no volumes or mips of the video formats.
    for format in dx.formats():
        if not format.dxgi or not format.size or format.dxgi in range(100, 115):
            continue
        # It knows this one only by Xbox's number, and not by Direct3D 9's masks.
        if format == dx.Format("A2W10V10U10") and not dx10:
            continue
        texture = random_texture(format, **shape)
        file, data = np.frombuffer(texture.to_dds(dx10=dx10), "u1"), np.zeros_like(texture.data)
        facts = (ctypes.c_size_t * 7)()
        assert peers.directxtex_read_dds(Surface(data), Surface(file), facts), format.name
        sizes = [20, 20, texture.depth, texture.mip_levels, texture.array_size, texture.is_cube]
        assert list(facts) == [format.dxgi, *sizes], format.name
        assert_array_equal(data, texture.data, format.name)
