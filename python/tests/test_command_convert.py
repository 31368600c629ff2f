"""`dxpack convert` on textures, pictures and raw images."""

import struct
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import dxpack as dx

RGBA = np.random.default_rng(0).integers(0, 256, (8, 12, 4), np.uint8)


def pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture)


def write_texture(path, name="BC7_UNORM", **shape):
    texture = dx.Texture(np.resize(RGBA, 1 << 14), name, 8, 8, **shape)
    texture.write_dds(path)
    return texture


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_a_texture_gives_its_preview_or_its_values(command):
    texture = write_texture("é 猫.DDS", mip_levels=0)
    for target in ("é 猫.PNG", "new/a.tga", "a.tif"):
        command("convert", "é 猫.DDS", "-o", target)
        assert_array_equal(pixels(target), texture.preview())
    command("convert", "é 猫.DDS", "-o", "a.NPY")
    assert_array_equal(np.load("a.NPY"), texture.decode())


@pytest.mark.parametrize("shape", [{"array_size": 12, "is_cube": True}, {"depth": 12}])
def test_every_layer_is_given(command, shape):
    texture = write_texture("a.dds", **shape)
    command("convert", "a.dds", "-o", "a.png")
    command("convert", "a.dds", "-o", "a.npy")
    assert files() == ["a.dds", "a.npy", *(f"a_{n:02}.png" for n in range(12))]
    last = texture.preview()[11] if texture.is_volume else texture.preview(layer=11)
    assert_array_equal(pixels("a_11.png"), last)
    assert np.load("a.npy").shape == (12, 8, 8, 4)


@pytest.mark.parametrize(
    "name", ["B8G8R8A8_UNORM_SRGB", "R16G16B16A16_FLOAT", "R16G16B16A16_SNORM", "R8G8B8A8_UINT"]
)
def test_a_picture_comes_back(command, name):
    Image.fromarray(RGBA).save("a.png")
    command("convert", "a.png", "-o", "a.dds", "--format", name)
    texture = dx.Texture.read_dds("a.dds")
    assert (texture.format.name, texture.mip_levels) == (name, 1)
    assert_array_equal(texture.preview(), RGBA)


def test_blocks_and_mips(command):
    Image.new("RGB", (16, 8), (128, 255, 0)).save("a.png")
    command("convert", "a.png", "-o", "a.dds", "--format", "BC5_SNORM", "--mips")
    normals = dx.Texture.read_dds("a.dds")
    assert normals.mip_levels == 5
    assert_allclose(normals.decode(4), [[[0, 1]]], atol=0.005)
    command("convert", "a.dds", "-o", "b.dds", "--format", "R16G16_SNORM", "--mips", "2")
    assert_allclose(dx.Texture.read_dds("b.dds").decode(1), normals.decode(1), atol=1e-4)


def test_pictures_of_other_kinds(command):
    heights = np.uint16([[1, 258, 65535]])
    Image.fromarray(heights).save("deep.png")
    Image.fromarray(np.float32([[-2.5, 1e9]])).save("float.tif")
    Image.fromarray(RGBA).quantize(5).save("palette.png")
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.fromarray(RGBA[..., :3]).save("photo.jpg", exif=turned)
    command("convert", ".", "--to", "dds")
    assert dx.Texture.read_dds("deep.dds").data.tobytes() == heights.tobytes()
    assert dx.Texture.read_dds("float.dds").decode().ravel().tolist() == [-2.5, 1e9]
    assert_array_equal(
        dx.Texture.read_dds("palette.dds").preview(), Image.open("palette.png").convert("RGBA")
    )
    assert dx.Texture.read_dds("photo.dds").extent() == (8, 12, 1)


@pytest.mark.parametrize("name", ["A8_UNORM", "R8_UNORM", "R16G16B16A16_UNORM", "L8"])
@pytest.mark.parametrize("grey", [np.uint8([[0, 51]]), np.uint16([[0, 13107]])])
def test_grey_reaches_every_colour(command, name, grey):
    Image.fromarray(grey).save("a.png")
    command("convert", "a.png", "-o", "a.dds", "--format", name)
    values = dx.Texture.read_dds("a.dds").decode().reshape(2, -1)[:, :3]
    assert (values == np.float32([[0], [0.2]])).all()


def test_sixteen_bits_of_colour_are_not_cut_silently(command):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    head = b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 16, 2, 0, 0, 0)
    chunks = map(chunk, [head, b"IDAT" + zlib.compress(bytes(range(7))), b"IEND"])
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    for format in ([], ["--format", "R10G10B10A2_UNORM"], ["--format", "XMHALF4"]):
        said = command("convert", "a.png", "-o", "a.dds", *format, status=1)
        assert "8 of its 16 bits" in said.err
    command("convert", "a.png", "-o", "a.dds", "--format", "BC7_UNORM")


def test_a_raw_readback(command):
    frame = dx.encode_image(RGBA, "B8G8R8A8_UNORM", raw=True, row_pitch=256)
    Path("frame.buf").write_bytes(bytes(16) + frame.tobytes())
    raw = ["convert", "frame.buf", "--size", "12x8", "--from", "B8G8R8A8_UNORM"]
    assert "give --row-pitch" in command(*raw, "-o", "a.png", "--offset", "16", status=1).err
    command(*raw, "-o", "a.png", "--row-pitch", "256", "--offset", "0x10")
    assert_array_equal(pixels("a.png"), RGBA)
    command(*raw, "-o", "a.dds", "--pitch", "256", "--offset", "16", "--format", "R8G8B8A8_UNORM")
    assert dx.Texture.read_dds("a.dds").data.tobytes() == RGBA.tobytes()


def test_nothing_is_overwritten_unless_forced(command):
    texture = write_texture("a.dds", is_cube=True)
    Path("a_3.png").write_text("mine")
    assert "a_3.png exists" in command("convert", "a.dds", "-o", "a.png", status=1).err
    assert (files(), Path("a_3.png").read_text()) == (["a.dds", "a_3.png"], "mine")
    command("convert", "a.dds", "-o", "a.png", "--force")
    assert_array_equal(pixels("a_3.png"), texture.preview(layer=3))
    write_texture("a_3.dds")
    assert "another source" in command("convert", ".", "--to", "png", "--force", status=1).err


def test_no_half_of_a_file_is_left(command, monkeypatch):
    def fill_the_disk(self, file, *arguments, **options):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    write_texture("a.dds")
    monkeypatch.setattr(Image.Image, "save", fill_the_disk)
    assert "No space left" in command("convert", "a.dds", "-o", "a.png", status=1).err
    assert [path.name for path in Path().iterdir()] == ["a.dds"]


def test_a_folder_goes_on_after_a_bad_file(command):
    Path("in/[deep] er").mkdir(parents=True)
    write_texture("in/a.b.dds")
    write_texture("in/[deep] er/C.DDS")
    Path("in/bad.dds").write_bytes(Path("in/a.b.dds").read_bytes()[:-1])
    said = command("convert", "in", "--to", "PNG", "-o", "out", status=1)
    assert said.err.startswith(f"dxpack: {Path('in/bad.dds')}: ")
    assert said.err.count("\n") == 1
    assert files()[3:] == ["out/[deep] er/C.png", "out/a.b.png"]


@pytest.mark.parametrize(("module", "name"), [("PIL", "Pillow"), ("tqdm", "tqdm")])
def test_a_missing_extra_is_named(command, monkeypatch, module, name):
    write_texture("a.dds")
    write_texture("b.dds")
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "dxpack._cli.pictures", raising=False)
    said = command("convert", ".", "--to", "png", status=1)
    assert said.err == f'dxpack: this needs {name}: pip install "dxpack[cli]"\n'
    command("convert", "a.dds", "-o", "a.npy")


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("R8G8B8A8_UNORM", "B8G8R8A8_UNORM_SRGB"),
        ("BC7_UNORM", "BC7_UNORM_SRGB"),
        ("BC7_UNORM_SRGB", "A16B16G16R16"),
        ("R8G8B8A8_UNORM", "R16G16B16A16_SNORM"),
        ("R8G8B8A8_SNORM", "R8G8B8A8_UNORM_SRGB"),
        ("BC4_UNORM", "R8G8B8A8_UNORM_SRGB"),
        ("R16_SNORM", "R8G8B8A8_UNORM"),
        ("R8_UNORM", "R16G16B16A16_FLOAT"),
    ],
)
def test_another_format_keeps_the_look(command, source, target):
    texture = write_texture("a.dds", source)
    command("convert", "a.dds", "-o", "b.dds", "--format", target)
    assert_array_equal(dx.Texture.read_dds("b.dds").preview(), texture.preview())


def test_floats_keep_their_values_or_are_refused(command):
    dx.Texture.from_image([[[0.5, 3.5, 0]]], "R11G11B10_FLOAT").write_dds("a.dds")
    line = ["convert", "a.dds", "-o", "b.dds", "--format", "R8G8B8A8_UNORM_SRGB"]
    assert command(*line, status=1).err.endswith("or pass --clamp\n")
    command(*line, "--clamp")
    assert dx.Texture.read_dds("b.dds").preview().tolist() == [[[188, 255, 0, 255]]]


def test_results_within_the_source_folder_are_left_alone(command):
    write_texture("a.dds")
    for _ in range(2):
        command("convert", ".", "--to", "dds", "-o", "out", "--force")
    assert files() == ["a.dds", "out/a.dds"]


def test_only_an_opaque_picture_goes_into_a_premultiplied_format(command):
    Image.fromarray(RGBA[..., :3]).save("opaque.png")
    Image.fromarray(RGBA).save("clear.png")
    for name, mode in [("DXT4", "premultiplied"), ("BC7_UNORM", "unknown")]:
        command("convert", "opaque.png", "-o", f"{name}.dds", "--format", name)
        assert dx.Texture.read_dds(f"{name}.dds").alpha_mode == mode
    refusal = command("convert", "clear.png", "-o", "a.dds", "--format", "DXT4", status=1)
    assert "multiplied by alpha" in refusal.err
