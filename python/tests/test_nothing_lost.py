"""Inputs that are easy to lose or misread, each with its hand-typed result or its refusal."""

import array
import struct

import numpy as np
import pytest

import dxpack as dx
from dxpack import Layout

u8 = np.uint8


def lone(semantic, format):
    return Layout([(semantic, 0, format)])


def transcoded(semantic, data, source, target, **options):
    return bytes(lone(semantic, source).transcode(data, lone(semantic, target), **options)[0])


def test_codes_are_not_normalized_values():
    codes = u8([[10, 128, 200, 255]])
    for src, dst, cause in [
        ("R8G8B8A8_UINT", "R8G8B8A8_UNORM", r"integer 10 at index 0.*is normalized.*raw=True"),
        ("R8G8B8A8_UNORM", "R8G8B8A8_UINT", r"holds integers.*raw=True, or scale"),
    ]:
        with pytest.raises(ValueError, match=cause):
            dx.convert(codes, src, dst)
        assert dx.convert(codes, src, dst, raw=True).tolist() == [[10, 128, 200, 255]]
    scaled = dx.convert(codes, "R8G8B8A8_UNORM", "R8G8B8A8_UINT", scale=255)
    assert scaled.tolist() == [[10, 128, 200, 255]]


def test_an_index_never_becomes_the_strip_cut():
    indices, out = np.uint32([1, 70000]), np.zeros(2, np.uint16)
    with pytest.raises(ValueError, match=r"data\[1\].*70000.*does not fit"):
        dx.convert(indices, "INDEX32", "INDEX16", out=out)
    assert out.tolist() == [0, 0]
    assert dx.convert(indices, "INDEX32", "INDEX16", overflow="clamp").tolist() == [1, 65535]


def test_negatives_need_a_scale_and_bias():
    with pytest.raises(ValueError, match=r"-0\.50.*does not fit"):
        dx.convert(b"\xc0\x40", "V8U8", "R8G8B8A8_UNORM")
    shown = dx.convert(b"\xc0\x40", "V8U8", "R8G8B8A8_UNORM", scale=0.5, bias=0.5)
    assert shown.tolist() == [[63, 192, 0, 255]]


def test_a_mesh_is_not_clamped_into_the_unit_cube():
    position = struct.pack("<3f", 5, -300, 0.5)
    with pytest.raises(ValueError, match=r"POSITION0: the value 5.*does not fit"):
        transcoded("POSITION", position, "FLOAT3", "SHORT4N")
    clamped = transcoded("POSITION", position, "FLOAT3", "SHORT4N", overflow="clamp")
    assert struct.unpack("<4h", clamped) == (32767, -32767, 16384, 32767)


@pytest.mark.parametrize(
    ("semantic", "format", "value", "cause", "clamped"),
    [
        ("BLENDINDICES", "UBYTE4", 300.0, r"300.*does not fit", b"\xff\0\0\0"),
        ("POSITION", "SHORT4N", np.nan, "NaN at index 0", bytes(8)),
        ("TEXCOORD", "FLOAT16_4", 1e5, "would become infinite", b"\0\x7c" + bytes(6)),
    ],
)
def test_vertex_values_that_would_be_lost(semantic, format, value, cause, clamped):
    layout, arrays = lone(semantic, format), {semantic: [[value, 0, 0, 0]]}
    buffer = bytearray(b"\1" * len(clamped))
    for call in (lambda: layout.encode(arrays), lambda: layout.update(buffer, arrays)):
        with pytest.raises(ValueError, match=cause):
            call()
    assert buffer == b"\1" * len(clamped)
    layout.update(buffer, arrays, overflow="clamp")
    assert buffer == layout.encode(arrays, overflow="clamp")[0] == clamped


def test_a_bias_does_not_hide_an_integer_that_does_not_fit():
    pair = "TEXCOORD", struct.pack("<2H", 300, 1), "R16G16_UINT", "R8G8_UINT"
    with pytest.raises(ValueError, match=r"300.*does not fit"):
        transcoded(*pair, target_bias=1)
    assert transcoded(*pair, target_bias=(100, 1)) == bytes([200, 0])


@pytest.mark.parametrize(
    ("semantic", "rows", "formats", "kept"),
    [
        ("NORMAL", [[1, 0, 0], [0, 0, 1]], ("FLOAT3", "R8G8_SNORM"), b"\x7f\0\0\0"),
        (
            "BLENDWEIGHT",
            [[1, 0, 0, 0], [0.5, 0, 0, 0.5]],
            ("FLOAT4", "FLOAT3"),
            struct.pack("<6f", 1, 0, 0, 0.5, 0, 0),
        ),
    ],
)
def test_only_a_constant_channel_is_dropped_unasked(semantic, rows, formats, kept):
    with pytest.raises(ValueError, match=rf"{semantic}0.*allow_missing=True"):
        transcoded(semantic, np.float32(rows), *formats)
    assert transcoded(semantic, np.float32(rows), *formats, allow_missing=True) == kept
    assert transcoded(semantic, np.float32([rows[0]] * 2), *formats) == kept[: len(kept) // 2] * 2


def test_an_element_is_not_dropped_unasked():
    source, target = Layout([("A", 0, "R8_UINT"), ("B", 0, "R8_UINT")]), lone("B", "R8_UINT")
    with pytest.raises(ValueError, match=r"no A0.*allow_missing=True"):
        source.transcode(b"\1\2", target)
    assert source.transcode(b"\1\2", target, allow_missing=True) == {0: b"\2"}


def test_weights_that_sum_to_1_sum_to_255():
    weights, expected = np.float32([[0.5, 0.5, 0, 0]]), bytes([128, 127, 0, 0])
    assert transcoded("BLENDWEIGHT", weights, "FLOAT4", "UBYTE4N") == expected
    layout = lone("BLENDWEIGHT", "UBYTE4N")
    for given in (weights, weights.tolist(), weights.astype(np.float16)):
        buffer = bytearray(4)
        layout.update(buffer, {"BLENDWEIGHT": given})
        assert buffer == layout.encode({"BLENDWEIGHT": given})[0] == expected


def test_one_channel_goes_to_one_channel():
    for src, dst in (("A8_UNORM", "R8_UNORM"), ("S8_UINT", "R8_UINT")):
        assert dx.convert(u8([7, 200]), src, dst).tolist() == [7, 200]
        assert dx.convert(u8([7, 200]), dst, src).tolist() == [7, 200]
    with pytest.raises(ValueError, match="no channel of A8_UNORM arrives"):
        dx.convert(u8([7, 200]), "A8_UNORM", "R8G8_UNORM")


def test_luminance_weighs_every_colour():
    assert dx.convert(u8([[0, 255, 0, 255]]), "R8G8B8A8_UNORM", "L8").tolist() == [182]
    assert dx.encode([[0.0, 1, 0, 1]], "L8", channels=4).tolist() == [182]
    greys = np.arange(256, dtype=u8).repeat(4)
    assert dx.convert(greys, "R8G8B8A8_UNORM", "L8").tolist() == list(range(256))


@pytest.mark.parametrize("options", [{}, {"scale": 2, "target_scale": 2}], ids=str)
@pytest.mark.parametrize(
    ("semantic", "format", "data", "expected"),
    [
        ("COLOR", "A8_UNORM", [200], [200]),
        ("COLOR", "A8L8", [7, 200], [7, 200]),
        ("BLENDINDICES", "B8G8R8_UNORM", [1, 2, 3], [1, 2, 3, 255]),  # B8G8R8X8
    ],
)
def test_every_channel_arrives_in_direct3d_12(semantic, format, data, expected, options):
    layout = lone(semantic, format)
    assert list(layout.transcode(bytes(data), layout.for_d3d12(), **options)[0]) == expected


def test_doubles_round_once():
    assert dx.encode([0.3, 0.9], "R8_UNORM").tolist() == [76, 230]
    assert lone("FOG", "R8_UNORM").encode({"FOG": [0.3, 0.9]}) == {0: bytes([76, 230])}
    assert dx.decode(u8([51]), "R8_UNORM", dtype="f8").tolist() == [0.2]
    assert lone("FOG", "R8_UNORM").decode(u8([51]), dtype="f8")["FOG"].tolist() == [0.2]
    assert dx.decode(dx.encode([[1e39, 0, 0]], "R11G11B10_FLOAT"), 26).tolist() == [[65024, 0, 0]]


def test_three_raw_codes_get_the_code_of_1():
    colour = lone("COLOR", "R8G8B8A8_UNORM").encode({"COLOR": [[1, 2, 3]]}, raw=True)
    assert list(colour[0]) == dx.encode([1, 2, 3], 28, raw=True).tolist() == [1, 2, 3, 255]


def test_widening_adds_no_bone():
    layout = Layout([("BLENDWEIGHT", 0, "R8G8_UNORM"), ("BLENDINDICES", 0, "R8G8_UINT")])
    arrays = layout.decode(b"\xff\0\5\6", channels=4)
    assert arrays["BLENDWEIGHT"].tolist() == [[1, 0, 0, 0]]
    assert arrays["BLENDINDICES"].tolist() == [[5, 6, 0, 0]]


def test_a_big_endian_d3dcolor_swaps_whole():
    data, expected = b"\x80\xff\0\0", np.float32([[1, 0, 0, 128 / 255]])
    assert np.array_equal(dx.decode(data, "D3DCOLOR", byteorder="big"), expected)
    assert dx.decode(data, "B8G8R8X8_UNORM", byteorder="big").tolist() == [[1, 0, 0]]
    assert dx.encode(expected, "D3DCOLOR", byteorder="big").tobytes() == data
    colours = lone("COLOR", "D3DCOLOR").decode(data, byteorder="big")["COLOR"]
    assert np.array_equal(colours, expected)


def test_a_count_keeps_wide_integers_by_value():
    words = np.array([0x702003C0] * 2, np.int64)
    assert dx.decode(words, "XMFLOAT3PK", count=2).tolist() == [[1, 2, 0.5]] * 2


def test_wide_integers_are_no_buffer():
    with pytest.raises(TypeError, match="64-bit integers, which are values"):
        dx.decode(array.array("q", [0x702003C0]), "XMFLOAT3PK")
    with pytest.raises(TypeError, match="values and not packed bytes"):
        dx.decode(np.array([[1, 2, 3, 4]], np.int64), "R8G8B8A8_UINT", stride=32)


def test_raw_floats_keep_their_width():
    halves = np.float16([[1, 2]])
    with pytest.raises(ValueError, match="without raw"):
        dx.convert(halves, "R16G16_FLOAT", "R32G32_FLOAT", raw=True)
    with pytest.raises(ValueError, match="without raw"):
        lone("TEXCOORD", "FLOAT16_2").transcode(halves, lone("TEXCOORD", "FLOAT2"), raw=True)
    bits = dx.convert(halves, "R16G16_FLOAT", "R32G32_UINT", raw=True)
    assert bits.tolist() == [[0x3C00, 0x4000]]


def test_doubles_are_no_buffer():
    layout, doubles = lone("POSITION", "FLOAT3"), np.array([[1.0, 2, 3]])
    for buffer in (doubles, memoryview(doubles), array.array("d", [1, 2, 3])):
        for call, *arguments in [
            (layout.decode,),
            (layout.update, {"POSITION": np.zeros((2, 3))}),
            (layout.transcode, layout),
            (lambda data: dx.decode(data, "FLOAT3", stride=12),),
        ]:
            with pytest.raises(TypeError, match="values and not packed bytes"):
                call(buffer, *arguments)
    assert doubles.tolist() == [[1, 2, 3]]


def test_a_big_endian_result_is_a_buffer_of_its_values():
    layout, buffer = lone("POSITION", "FLOAT3"), dx.encode([[1.0, 2, 3]], "FLOAT3", byteorder="big")
    for options in ({}, {"byteorder": "big"}):
        assert layout.decode(buffer, **options)["POSITION"].tolist() == [[1, 2, 3]]
        assert layout.transcode(buffer, layout, **options) == {0: struct.pack("<3f", 1, 2, 3)}
    layout.update(buffer, {"POSITION": [[4.0, 5, 6]]})
    assert buffer.tolist() == [[4, 5, 6]]


def test_the_rows_of_a_buffer_are_its_vertices():
    layout = lone("POSITION", "FLOAT4")
    for buffer in (np.ones((4, 3), "f4"), np.ones(4, "f4,f4,f4"), np.ones((2, 24), u8)):
        with pytest.raises(ValueError, match="rows are not vertices of 16 bytes"):
            layout.decode(buffer)
        assert len(layout.decode(buffer.ravel().view(u8))["POSITION"]) == 3
    for buffer in (np.ones((3, 4), "f4"), np.ones(3, "f4,3f4"), np.ones((3, 2, 2), "f4")):
        assert layout.decode(buffer)["POSITION"].tolist() == [[1] * 4] * 3


def test_an_option_for_a_slot_that_is_not_there():
    layout, option = lone("FOG", "FLOAT1"), {1: "big"}
    for call in (
        lambda: layout.decode(bytes(4), byteorder=option),
        lambda: layout.decode(bytes(8), offset={1: 4}),
        lambda: layout.encode({"FOG": [1.0]}, byteorder=option),
        lambda: layout.update(bytearray(4), {"FOG": [1.0]}, byteorder=option),
        lambda: layout.transcode(bytes(4), layout, target_byteorder=option),
    ):
        with pytest.raises(ValueError, match="slot 1, which the layout does not have"):
            call()


def test_codes_are_not_octahedral_points():
    with pytest.raises(ValueError, match="these integers are codes"):
        dx.decode_octahedral(np.int16([[14043, 0]]))
    assert dx.decode_octahedral([[-1, 0], [0, 0]]).tolist() == [[-1, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize(("dtype", "name"), [("u1", "R8G8B8A8_UINT"), ("u2", "R16G16B16A16_UINT")])
def test_width_and_height_must_be_those_of_the_array(dtype, name):
    image = np.zeros((2, 3, 4), dtype)
    for call in (
        lambda: dx.decode_image(image, name, 2, 3),
        lambda: dx.decode_image(image, name, 2, 3, offset=0),
        lambda: dx.convert(image, name, name, width=2, height=3),
        lambda: dx.encode_image(np.zeros((3, 2, 4)), name, out=image),
    ):
        with pytest.raises(ValueError, match=r"holds \(2, 3\) elements.*\(3, 2\) are needed"):
            call()


@pytest.mark.parametrize("width", [3, 4])
def test_a_colour_image_is_not_a_narrow_volume(width):
    with pytest.raises(ValueError, match="pick one channel"):
        dx.encode_image(np.zeros((4, 6, width)), "R8_UNORM")
    assert dx.encode_image(np.ones((4, 6, width, 1)), "R8_UNORM").tolist() == [255] * 24 * width


def test_a_channel_axis_is_not_a_row_of_one_texel():
    image = u8([[[1], [2]], [[3], [4]]])
    for options in ({"flip": True}, {"dst_row_pitch": 4}):
        with pytest.raises(ValueError, match="could be a volume"):
            dx.convert(image, "R8_UINT", "R8_UINT", **options)
    assert dx.convert(image[..., 0], "R8_UINT", "R8_UINT", flip=True).tolist() == [[3, 4], [1, 2]]
