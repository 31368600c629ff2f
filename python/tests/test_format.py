import copy
import pickle

import numpy as np
import pytest

import dxpack as dx


@pytest.mark.parametrize(
    "name",
    ["d3dcolor", "XMCOLOR", "Color", "D3DFMT_A8R8G8B8", " b8g8r8a8_unorm\n", 87, np.uint8(87)],
)
def test_a_format_equals_itself_under_any_name(name):
    found = dx.Format(name)
    assert {found, dx.Format(found)} == {dx.Format.from_decltype(4), dx.Format.from_d3dformat(21)}
    assert (found.name, found.size, found.channels) == ("B8G8R8A8_UNORM", 4, 4)
    assert (found.dxgi, found.decltype, found.d3dformat) == (87, 4, 21)
    assert found.directxmath == "XMCOLOR"


def test_missing_equivalents_are_none():
    normal = dx.Format.from_decltype(14)
    assert (normal.name, normal.dxgi, normal.d3dformat) == ("DEC3N", None, None)
    assert dx.Format("XMU565") != dx.Format("B5G6R5_UNORM")


def test_the_names_of_other_apis():
    colour = dx.Format("UBYTE4N")
    assert (colour.vulkan, colour.opengl) == (37, "GL_RGBA8")
    assert (colour.webgpu, colour.webgpu_vertex) == ("rgba8unorm", "unorm8x4")
    assert colour.metal == "MTLPixelFormatRGBA8Unorm"
    assert colour == dx.Format.from_vulkan(51) == dx.Format.from_opengl(0x8058)
    assert dx.Format("FLOAT3").webgpu == "float32x3"
    normal = dx.Format("DEC3N")
    assert {normal.vulkan, normal.webgpu, normal.metal, normal.opengl} == {None}
    assert dx.Format("BC4_UNORM").names == (
        "DXGI_FORMAT_BC4_UNORM",
        "ATI1",
        "BC4U",
        "VK_FORMAT_BC4_UNORM_BLOCK",
        "bc4-r-unorm",
        "MTLPixelFormatBC4_RUnorm",
        "GL_COMPRESSED_RED_RGTC1",
    )


def test_pack_names_run_from_the_top_bit():
    assert dx.decode(0xC00003FF, "VK_FORMAT_A2B10G10R10_UNORM_PACK32").tolist() == [1, 0, 0, 1]
    assert dx.Format("VK_FORMAT_R5G6B5_UNORM_PACK16") == dx.Format("B5G6R5_UNORM")
    assert dx.decode(0xF0, "VK_FORMAT_R4G4_UNORM_PACK8").tolist() == [1, 0]
    assert dx.decode(0xF0, 190).tolist() == [0, 1]
    with pytest.raises(ValueError, match="ambiguous"):
        dx.Format("A2B10G10R10_UNORM")


def test_common_short_spellings():
    assert dx.Format("R8G8B8A8_SRGB") == dx.Format("R8G8B8A8_UNORM_SRGB")
    assert dx.decode(0xF800, "RGB565").tolist() == [1, 0, 0]


@pytest.mark.parametrize(
    ("name", "channels", "dtype", "convertible", "plain"),
    [
        ("BC5_SNORM", 2, np.float32, False, "R8G8_SNORM"),
        ("BC7_UNORM_SRGB", 4, np.float32, False, "R8G8B8A8_UNORM_SRGB"),
        ("UDEC3", 3, np.uint16, True, "UDEC3"),
        ("BC7_TYPELESS", 0, None, False, None),
    ],
)
def test_what_decoding_gives(name, channels, dtype, convertible, plain):
    found = dx.Format(name)
    assert (found.channels, found.dtype, found.convertible) == (channels, dtype, convertible)
    assert found.plain == (plain and dx.Format(plain))


def test_every_format_pickles_and_parses_back():
    formats = [*dx.formats(), dx.Format("R11G11B10_SNORM")]
    assert len(set(formats)) == len(formats)
    assert pickle.loads(pickle.dumps(formats)) == copy.deepcopy(formats) == formats
    for format in formats:
        assert eval(repr(format), vars(dx)) == format
        assert all(dx.Format(name) == format for name in format.names)


def test_printing_shows_the_bits():
    assert "| BBBBBBBBBB | GGGGGGGGGGG | RRRRRRRRRRR |" in str(dx.Format(26))


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(ValueError, match="XMFLOAT3PK"):
        dx.decode(0, "XMFLOAT3KP")


@pytest.mark.parametrize(
    ("bad", "refusal"),
    [
        (-1, "a DXGI_FORMAT must be from 0 to .*, not -1"),
        (999, "999 is not a known DXGI_FORMAT"),
        (2**70, f"a DXGI_FORMAT must be from 0 to .*, not {2**70}"),
        ("", 'unknown format ""'),
        ("x" * 10**6, "a format name has at most 128 bytes"),
        ("\ud800", "surrogates not allowed"),
    ],
    ids=range(6),
)
def test_bad_values(bad, refusal):
    with pytest.raises(ValueError, match=refusal):
        dx.Format(bad)


@pytest.mark.parametrize("bad", [True, 26.0, None, b"DEC3N", ["DEC3N"]])
def test_wrong_types_even_when_an_equal_key_is_known(bad):
    dx.Format(1), dx.Format(26)
    with pytest.raises(TypeError, match=f"must be .*, not {type(bad).__name__}"):
        dx.Format(bad)


def test_a_format_that_cannot_be_converted_says_why():
    bc7 = dx.Format("BC7_UNORM")
    assert (bc7.size, bc7.block, bc7.convertible, bc7.dtype) == (16, (4, 4), False, "f4")
    for call in (
        lambda: dx.decode(bytes(16), bc7),
        lambda: dx.encode([0.0] * 4, bc7),
        lambda: dx.convert(bytes(16), 28, bc7),
    ):
        with pytest.raises(ValueError, match="block-compressed"):
            call()


def test_ranges():
    assert dx.Format("XMFLOAT3PK").range == ((0, 65024), (0, 65024), (0, 64512))
    assert dx.Format("XMXDECN4").range == ((-1, 1),) * 3 + ((0, 1),)
    assert dx.Format("R32_UINT").range == ((0, 2**32 - 1),)
    assert dx.Format("D24_UNORM_S8_UINT").range == ((0, 1), (0, 255))
    assert dx.Format("BC4_SNORM").range == ((-1, 1),)
    assert dx.Format("R8_TYPELESS").range == ()


def test_simd_level():
    assert dx.simd_level() in {"sse2", "sse4.2", "avx2", "avx512", "neon", "scalar"}
