"""Edited layouts, remapped names, a stride of 0, implied weights and bounding boxes."""

import pickle
import re
import struct

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dxpack as dx
from dxpack import Layout

MESH = Layout({"POSITION": "FLOAT3", "NORMAL": "DEC3N", "TEXCOORD1": "FLOAT2"})


def places(layout):
    return [(e.semantic, e.index, e.offset) for e in layout.elements], layout.strides


def test_a_layout_from_a_dict_and_its_structured_view():
    assert places(MESH) == ([("POSITION", 0, 0), ("NORMAL", 0, 12), ("TEXCOORD", 1, 16)], {0: 24})
    assert all(key in MESH for key in ("normal", "NORMAL0", ("TEXCOORD", 1), 2))
    assert not any(key in MESH for key in ("TEXCOORD", 3, -1, None))
    layout = MESH.with_element("COLOR", "D3DCOLOR").with_stride(32)
    buffer = bytearray(struct.pack("<3fI2f4B4x", 1, 2, 3, 511, 4, 5, 6, 7, 8, 9))
    records = np.frombuffer(buffer, layout.dtype)
    assert {name: records[name].tolist() for name in layout.dtype.names} == {
        "POSITION": [[1, 2, 3]],
        "NORMAL": [511],
        "TEXCOORD1": [[4, 5]],
        "COLOR": [[6, 7, 8, 9]],
    }
    assert (layout.stride, layout.decode(records)["NORMAL"].tolist()) == (32, [[1, 0, 0]])
    odd = Layout([("A", 0, "R8_UINT"), ("A", 0, "R8_UINT"), ("B", 0, "FLOAT1")], stride=4)
    assert odd.dtype.names == ("A#0", "A#1")


def test_renaming_adding_and_packing():
    swapped = MESH.renamed({"NORMAL": "TEXCOORD1", 2: ("NORMAL", 0)})
    assert places(swapped)[0][1:] == [("TEXCOORD", 1, 12), ("NORMAL", 0, 16)]
    small = MESH.with_format("POSITION", "FLOAT16_4").without("NORMAL")
    assert places(small) == ([("POSITION", 0, 0), ("TEXCOORD", 1, 16)], {0: 24})
    assert places(small.packed()) == ([("POSITION", 0, 0), ("TEXCOORD", 1, 8)], {0: 16})
    assert MESH.with_format("TEXCOORD1", "FLOAT4").packed().stride == 32
    assert small.with_element("FOG", "FLOAT1", offset=8).stride == 24
    more = (
        MESH.with_stride(26)
        .with_element("TANGENT", "DEC3N")
        .with_element("A", "R8_UINT", 8, slot=2)
    )
    assert (more.element("TANGENT").offset, more.strides) == (28, {0: 32, 2: 8})
    assert more.without("A").strides == {0: 32}
    for call in (
        lambda: MESH.renamed({"NORMAL": "position"}),
        lambda: MESH.with_element("normal", 2),
    ):
        with pytest.raises(ValueError, match="has this name already"):
            call()


def test_an_unused_input_over_the_position_can_be_dropped():
    unity = Layout([("POSITION", 0, "FLOAT3", 0, 0), ("BLENDWEIGHT", 0, "FLOAT2", 0, 0)])
    arrays = {"POSITION": [[1, 2, 3]], "BLENDWEIGHT": [[0.5, 0.5]]}
    with pytest.raises(ValueError, match=r"overlap.*without"):
        unity.encode(arrays)
    assert unity.without("BLENDWEIGHT") == Layout({"POSITION": "FLOAT3"})


def test_notes_are_set_by_a_copy():
    layout = MESH.with_notes({"format": "DXGI_FORMAT_R16_UINT", "Vertex Count": 3, "prefix": "a"})
    with pytest.raises(TypeError, match="does not support item assignment"):
        layout.notes["format"] = "DXGI_FORMAT_R32_UINT"
    wide = layout.with_notes({"Format": "DXGI_FORMAT_R32_UINT", "prefix": None})
    for copy in (
        wide,
        wide.packed(),
        Layout.from_fmt(wide.to_fmt()),
        pickle.loads(pickle.dumps(wide)),
    ):
        assert copy.notes == {"format": "DXGI_FORMAT_R32_UINT", "vertex count": "3"}
    for notes in ({"stride": 4}, {"a": "b\nstride: 4"}, {"vertex count": "many"}, {"": "a"}):
        with pytest.raises(ValueError, match="cannot hold its head"):
            layout.with_notes(notes)


ENGINE = """stride: 20
element[0]:
  SemanticName: ATTRIBUTE
  Format: R32G32B32_FLOAT
  AlignedByteOffset: 0
  RemappedSemanticIndex: 0
  remappedsemanticname: POSITION
element[1]:
  SemanticName: ATTRIBUTE
  SemanticIndex: 3
  RemappedSemanticName: BLENDINDICES
  RemappedSemanticIndex: 0
  Format: B8G8R8A8_UNORM
  AlignedByteOffset: 12
element[2]:
  SemanticName: ATTRIBUTE
  SemanticIndex: 4
  RemappedSemanticName: BLENDWEIGHT
  RemappedSemanticIndex: 0
  Format: R8G8B8A8_UNORM
  AlignedByteOffset: 16
"""


def test_a_remapped_element_answers_to_both_names():
    layout = Layout.from_fmt(ENGINE)
    arrays = {
        "POSITION": [[1, 2, 3]],
        "ATTRIBUTE3": [[4, 5, 6, 7]],
        "BLENDWEIGHT": [[0.5, 0.5, 0, 0]],
    }
    buffer = layout.encode(arrays)[0]
    assert list(buffer[12:]) == [4, 5, 6, 7, 128, 127, 0, 0]
    decoded = layout.decode(buffer)
    assert decoded["POSITION"] is decoded["ATTRIBUTE0"]
    assert decoded["BLENDINDICES"].tolist() == [[4, 5, 6, 7]]
    plain = Layout({"POSITION": "FLOAT3", "BLENDINDICES": "UBYTE4", "BLENDWEIGHT": "UBYTE4N"})
    assert layout.transcode(buffer, plain) == plain.transcode(buffer, layout) == {0: buffer}
    renamed = layout.renamed({"POSITION": "NORMAL"})
    assert ("POSITION" in renamed, "ATTRIBUTE" in renamed) == (False, False)


# The lines that Blender's add-ons require after each "element[n]:", and the formats that they know.
BY_POSITION = re.compile(
    r"element\[\d+\]:\n  SemanticName: .+\n  SemanticIndex: \d+\n"
    r"(  RemappedSemanticName: .+\n  RemappedSemanticIndex: \d+\n)?"
    r"  Format: ([RGBAD](8|16|32))+_(FLOAT|[US]INT|[US]NORM)\n  InputSlot: \d+\n"
    r"  AlignedByteOffset: \d+\n  InputSlotClass: per-vertex\n  InstanceDataStepRate: \d+\n"
)


def test_what_is_written_opens_by_position():
    layout = Layout.from_fmt(ENGINE).with_element("NORMAL", "DEC3N", 2)
    text = layout.with_element("A", "R16G16B16_FLOAT").with_element("B", "XMXDECN4").to_fmt()
    assert len(BY_POSITION.findall(text)) == 6
    assert "Format: R32_UINT\n" in text
    assert "RealFormat: R10G10B10X2_SNORM\n" in text
    with pytest.raises(ValueError, match=r"line \d+: RealFormat .* size of R8_UINT"):
        Layout.from_fmt(text.replace("R32_UINT", "R8_UINT"))


def test_every_format_is_read_back_through_a_stand_in_of_its_size():
    for format in filter(lambda format: format.convertible, dx.formats()):
        layout = Layout({"A": format})
        text = layout.to_fmt()
        seen = Layout.from_fmt(re.sub("  RealFormat.*\n", "", text)).element(0).format
        assert (Layout.from_fmt(text), seen.size) == (layout, format.size)
        assert seen.dxgi is not None or format.size in (3, 6)


CONSTANT = Layout([("POSITION", 0, "FLOAT1"), ("COLOR", 0, "R8G8B8A8_UNORM", 1, 4)], stride={1: 0})
RED = b"\0\0\0\0\xff\0\0\xff"


@pytest.mark.parametrize("count", [1, 3, 100_000])
def test_a_stride_of_0_gives_every_vertex_the_same_element(count):
    layout, buffers = Layout.from_fmt(CONSTANT.to_fmt()), {0: bytes(4 * count), 1: RED}
    reds = np.tile([1, 0, 0, 1], (count, 1))
    for keys, given, options in [
        (None, buffers, {}),
        ("COLOR", buffers | {1: RED + bytes(9)}, {}),
        ("COLOR", {1: RED}, {"count": count}),
    ]:
        assert_array_equal(layout.decode(given, keys, **options)["COLOR"], reds)
    flat = Layout({"POSITION": "FLOAT1", "COLOR": "R8G8B8A8_UNORM"})
    assert layout.transcode(buffers, flat) == {0: RED * count}
    assert flat.transcode(RED * count, layout) == buffers
    assert layout.transcode(buffers, layout) == layout.encode(layout.decode(buffers)) == buffers
    assert layout.encode({"POSITION": np.zeros(count), "COLOR": reds[:1]}) == buffers
    edited = {0: bytearray(4 * count), 1: bytearray(RED)}
    layout.update(edited, {"COLOR": np.asfortranarray(1.0 - reds)})
    assert edited[1] == b"\0\0\0\0\0\xff\xff\0"
    assert layout.packed().strides == layout.for_d3d12().strides == {0: 4, 1: 0}


def test_a_stride_of_0_cannot_hold_values_that_differ():
    colours, buffer = np.ones((700, 4), np.float32), bytearray(RED)
    colours[600, 3] = 0
    flat = Layout({"COLOR": "FLOAT4"})
    for call in (
        lambda: CONSTANT.encode({"COLOR": colours}),
        lambda: CONSTANT.update({1: buffer}, {"COLOR": np.asfortranarray(colours)}),
        lambda: flat.transcode(colours, CONSTANT.without("POSITION")),
    ):
        with pytest.raises(ValueError, match=r"COLOR0 is in a slot of stride 0.* vertex 600"):
            call()
    assert buffer == RED
    with pytest.raises(ValueError, match="too short"):
        CONSTANT.decode({0: bytes(8), 1: RED[:7]})
    assert not CONSTANT.findings("d3d11")


@pytest.mark.parametrize(
    ("code", "stored", "weights"),
    [
        ("XYZB1", [0.75], [0.75, 0.25, 0, 0]),
        ("XYZB2", [0.5, 0.25], [0.5, 0.25, 0.25, 0]),
        ("XYZB2", [0.7, 0.3], [0.7, 0.3, 0, 0]),
        ("XYZB3", [0.5, 0.25, 0.125], [0.5, 0.25, 0.125, 0.125]),
        ("XYZB4", [0.5, 0.25, 0, 0], [0.5, 0.25, 0, 0]),
    ],
)
def test_the_last_weight_of_an_fvf_is_implied(code, stored, weights):
    layout, count = Layout.from_fvf(code), 1000
    data, expected = np.float32([0, 0, 0, *stored]).tobytes() * count, np.float32([weights] * count)
    for dtype in (np.float32, np.float64):
        decoded = layout.decode(data, "BLENDWEIGHT", channels=4, dtype=dtype)
        assert_array_equal(decoded["BLENDWEIGHT"], expected)
        buffer = bytearray(data)
        layout.update(buffer, decoded, channels=4)
        assert buffer == data
    assert layout.decode(data)["BLENDWEIGHT"].size == count * len(stored)
    for format, error in (("FLOAT4", 0), ("UBYTE4N", 1 / 255)):
        target = layout.with_format("BLENDWEIGHT", format).packed()
        moved = target.decode(layout.transcode(data, target))["BLENDWEIGHT"]
        assert_allclose(moved, expected, rtol=0, atol=error)
        assert code == "XYZB4" or abs(moved.sum(1) - 1).max() < 1e-6


def test_other_weights_widen_with_zeros():
    decoded = Layout({"BLENDWEIGHT": "FLOAT2"}).decode(struct.pack("<2f", 0.5, 0.25), channels=4)
    assert decoded["BLENDWEIGHT"].tolist() == [[0.5, 0.25, 0, 0]]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("fitted", [False, True])
def test_a_flat_box_of_three_numbers_works_in_every_call(dtype, fitted):
    points = np.array([[1, 7.5, -2], [5, 7.5, 2]], dtype)
    floats, small = Layout({"POSITION": "FLOAT3"}), Layout({"POSITION": "R16G16B16A16_UNORM"})
    scale, bias = dx.fit_range(points, 11) if fitted else (np.ptp(points, 0), points.min(0))
    box, codes = (
        {"scale": scale, "bias": bias},
        struct.pack("<8H", 0, 0, 0, 65535, 65535, 0, 65535, 65535),
    )
    wide = floats.encode({"POSITION": points})
    assert small.encode({"POSITION": points}, **box) == {0: codes}
    assert floats.transcode(wide, small, target_scale=scale, target_bias=bias) == {0: codes}
    assert small.transcode(codes, floats, **box) == wide
    assert_array_equal(small.decode(codes, **box)["POSITION"], np.c_[points, [1, 1]])
    assert_array_equal(small.decode(codes, channels=3, **box)["POSITION"], points)
    buffer = bytearray(codes)
    small.update(buffer, {"POSITION": points[::-1]}, **box)
    assert buffer == codes[8:] + codes[:8]


def test_a_scale_of_0_refuses_any_value_but_the_bias():
    layout, arrays = Layout({"A": "R8G8_SNORM"}), {"A": [[1, 2.0], [1, 2.001]]}
    with pytest.raises(ValueError, match=r"2\.001 at index 1"):
        layout.encode(arrays, scale=[1, 0], bias=[0, 2])
    assert layout.encode(arrays, scale=[1, 0], bias=[0, 2], overflow="clamp") == {
        0: b"\x7f\0\x7f\0"
    }
