import ctypes
import json
import pickle

import numpy as np
import pytest

import dxpack as dx
from dxpack import FVF, Layout

FMT = """\
stride: 16
byte offset: 32
first vertex: 2
vertex count: 3
topology: trianglelist
element[0]:
  SemanticName: POSITION
  SemanticIndex: 0
  Format: R32G32B32_FLOAT
  InputSlot: 0
  AlignedByteOffset: 0
  InputSlotClass: per-vertex
  InstanceDataStepRate: 0
  ByteWidth: 12
element[1]:
  SemanticName: NORMAL
  SemanticIndex: 0
  Format: R32_UINT
  InputSlot: 0
  AlignedByteOffset: 12
  InputSlotClass: per-vertex
  InstanceDataStepRate: 0
"""


@pytest.fixture(scope="module")
def cases(corpus):
    files = [corpus / "cases" / name for name in ("fvf.json", "input_layouts.json")]
    arrays = {k: v for file in files for k, v in json.loads(file.read_text("utf-8")).items()}
    return lambda name, *profiles: [row for row in arrays[name] if row.get("profile") in profiles]


def test_fvf_cases(cases):
    for row in cases("fvf_to_decl", "d3dx", "directxmesh"):
        if row["elements"] is not None:
            assert [list(e) for e in Layout.from_fvf(row["fvf"]).to_declaration()] == row[
                "elements"
            ]
            assert Layout.from_declaration(row["elements"]) == Layout.from_fvf(row["flags"])
        elif "XYZW" not in row["flags"]:
            with pytest.raises(ValueError, match="FVF code"):
                Layout.from_fvf(row["fvf"])
    for row in cases("decl_to_fvf", "d3dx"):
        assert row["fvf"] is None or Layout.from_declaration(row["elements"]).to_fvf() == row["fvf"]
    for row in cases("decl_valid", "runtime"):
        assert (not Layout.from_declaration(row["elements"]).findings("d3d9")) == row["valid"]
    for row in cases("texture_transform", None):
        projected, count = divmod(row["flags"], 256)
        result = dx.transform_texcoords(row["input"], row["matrix"], count, bool(projected))
        assert result.tolist() == np.float32(row["output"]).tolist()


def test_input_layout_cases(cases):
    for row in cases("layouts", "d3d", "both"):
        if not row["valid"]:
            with pytest.raises(ValueError, match="input layout"):
                Layout.from_input_elements(row["elements"])
            continue
        layout = Layout.from_input_elements(row["elements"])
        assert [element.offset for element in layout.elements] == row["offsets"]
        assert {str(slot): stride for slot, stride in layout.strides.items()} == row["strides"]
        assert Layout.from_input_elements(layout.to_input_elements()) == layout
        assert Layout.from_input_elements(layout.elements) == layout


def test_fvf_flags():
    code = FVF.XYZ | FVF.NORMAL | FVF.DIFFUSE | FVF.TEX2 | FVF.TEXCOORDSIZE2(0)
    code |= FVF.TEXTUREFORMAT1 << 18
    assert (code, code.vertex_size) == (0xC0252, 40)
    assert str(code) == "XYZ | NORMAL | DIFFUSE | TEX2 | TEXCOORDSIZE2(0) | TEXCOORDSIZE1(1)"
    assert FVF(str(code)) == pickle.loads(pickle.dumps(code)) == Layout.from_fvf(code).to_fvf()
    assert f"{code:#x}" == "0xc0252"
    assert [e.offset for e in Layout.from_fvf(np.uint32(code)).elements[-2:]] == [28, 36]


def test_a_declaration_in_any_form():
    data = bytes.fromhex("0000000002000000 01000c000e000301 ff00000011000000")
    rows = [[0, 0, 2, 0, 0, 0], [1, 12, 14, 0, 3, 1]]
    named = [
        (0, 0, "d3ddecltype_float3", "DEFAULT", "D3DDECLUSAGE_POSITION", 0),
        (1, 12, dx.Format("DEC3N"), 0, "normal", 1),
        (0xFF, 0, "UNUSED", 0, 0, 0),
    ]
    buffers = [data, np.frombuffer(data, np.uint8), (ctypes.c_uint64 * 3).from_buffer_copy(data)]
    for form in [*buffers, rows, np.array(rows), named]:
        layout = Layout.from_declaration(form)
        assert (layout.to_declaration_bytes(), layout.strides) == (data, {0: 12, 1: 16})
    assert layout.to_declaration()[1] == (1, 12, "DEC3N", 0, "NORMAL", 1)
    assert [str(finding) for finding in layout.findings("d3d12")] == [
        "error: NORMAL1: DEC3N has no DXGI format"
    ]


@pytest.mark.parametrize(
    ("make", "argument", "error", "words"),
    [
        (Layout.from_fvf, -1, ValueError, "FVF code"),
        (Layout.from_fvf, 2.0, TypeError, "float"),
        (Layout.from_fvf, "XYZ | NROMAL", ValueError, "NROMAL"),
        (Layout.from_declaration, "FLOAT3", TypeError, "str"),
        (Layout.from_declaration, [[0, 0, 2]], ValueError, "element 0: a row is"),
        (Layout.from_declaration, [[0, 70000, 2, 0, 0, 0]], ValueError, "offset"),
        (Layout.from_declaration, [[0, 0, 2, 0, "BONES", 0]], ValueError, "BONES"),
        (Layout.from_input_elements, [["A", 0, 6, 0, "next", 0, 0]], ValueError, "append"),
        (Layout.from_input_elements, [["A", 0, 6, 0, 0, 2, 0]], ValueError, "class"),
        (Layout.from_input_elements, [[7, 0, 6, 0, 0, 0, 0]], TypeError, "semantic"),
        (Layout, iter(lambda: ("A", 0, 6), None), ValueError, "limit is 1024"),
        (Layout.from_fmt, None, TypeError, "NoneType"),
        (Layout.from_fmt, FMT + " " * 2**20, ValueError, "limit"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else "",
)
def test_bad_descriptions(make, argument, error, words):
    with pytest.raises(error, match=words):
        make(argument)


def test_fmt_head_and_overrides():
    layout = Layout.from_fmt(FMT)
    assert (layout.byte_offset, layout.first_vertex, layout.vertex_count) == (32, 2, 3)
    assert (layout.notes["topology"], layout.to_fmt()) == ("trianglelist", FMT)
    changed = layout.with_format("normal", "R8_UINT", 8).with_stride(24)
    assert (changed.element("NORMAL").repeat, changed.strides) == (8, {0: 24})
    assert layout.element("NORMAL").format == dx.Format(42)
    assert "      20      4  (unused)" in str(changed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_fmt_files(tmp_path, encoding):
    path = tmp_path / "法線.fmt"
    path.write_text(FMT, encoding, newline="\r\n")
    assert Layout.read_fmt(path).to_fmt() == FMT
    path.write_text(FMT.replace("Offset: 12", "Offset: twelve"), encoding)
    with pytest.raises(ValueError, match=r"法線\.fmt: line 20: .*twelve"):
        Layout.read_fmt(str(path))


def test_a_dump_pickles_with_all_that_it_said(tmp_path):
    path = tmp_path / "000004-vb1=8d2f6a1c.txt"
    text = FMT.replace("R32_UINT\n  InputSlot: 0", "R99\n  InputSlot: 1")
    path.write_text(text + "\nvertex-data:\n\n" + "vb1[0]+012 NORMAL: 7\n" * 100_000)
    layout = Layout.read_fmt(path)
    copy = pickle.loads(pickle.dumps(layout))
    assert (copy, hash(copy), copy.to_fmt()) == (layout, hash(layout), layout.to_fmt())
    assert (copy.main_slot, copy.strides) == (1, {0: 12, 1: 16})


def test_eight_bones_survive_a_round_trip():
    text = FMT.replace("POSITION", "BLENDINDICES").replace("R32G32B32_FLOAT", "R8_UINT")
    text = text.replace("NORMAL", "BLENDWEIGHT").replace("R32_UINT", "R8_UNORM")
    text = text.replace("Offset: 12", "Offset: 8")
    layout = Layout.from_fmt(text.replace("R8_UINT", "R8_UINT  # checked"))
    data = bytes([*range(8), 100, 50, 40, 30, 20, 10, 4, 1])
    arrays = layout.decode(data)
    assert [array.shape for array in arrays.values()] == [(1, 8), (1, 8)]
    assert (layout.encode(arrays)[0], layout.to_fmt()) == (data, text)


@pytest.mark.parametrize(
    "value", ["Körper".encode("cp1252"), "身体聽".encode("gbk"), "\U0010fff6".encode()]
)
def test_values_keep_their_bytes(tmp_path, value):
    data = FMT.encode().replace(b"trianglelist", b"trianglelist\nprefix: " + value)
    data = data.replace(b"ByteWidth: 12", b"Name: " + value).replace(b"NORMAL", value)
    text, name = (it.decode(errors="surrogateescape") for it in (data, value))
    path = tmp_path / "body-vb1.fmt"
    path.write_bytes(data)
    for layout in Layout.read_fmt(path), Layout.from_fmt(text), Layout.from_fmt(data):
        for derived in layout, pickle.loads(pickle.dumps(layout)), layout.for_d3d12():
            assert derived.to_fmt().encode(errors="surrogateescape") == data
        assert (layout.notes["prefix"], layout.elements[0].notes) == (name, [("Name", name)])
        assert list(layout.decode(bytes(16), name)) == [name]


def test_the_slot_of_a_file(tmp_path):
    path = tmp_path / "body-vb1.fmt"
    path.write_text(FMT.replace("stride: 16", "stride: 20"))
    assert (Layout.read_fmt(path).strides, Layout.read_fmt(path).main_slot) == ({0: 20}, 0)
    dump = Layout.from_fmt(
        FMT.replace("R32_UINT\n  InputSlot: 0", "R32_UINT\n  InputSlot: 1"), slot=1
    )
    for derived in dump.for_d3d12(), Layout.from_fmt(dump.to_fmt()), dump.with_stride(20):
        assert (derived.main_slot, derived.notes) == (1, dump.notes)


def test_descriptions_that_mislead():
    big = bytes.fromhex("0000000002000000 0000000c04000a00 00ff000011000000")
    assert Layout.from_declaration(big, byteorder="big") == Layout.from_fvf("XYZ | DIFFUSE")
    assert Layout.from_declaration([(0, 3072, 4, 0, 10, 0)]).strides == {0: 3076}
    for call, words in [
        (lambda: Layout.from_declaration(big), "byteorder"),
        (lambda: Layout.from_input_elements([("TEXCOORD", 0, "FLOAT2")] * 2), "same semantic"),
        (lambda: Layout.from_input_elements([("NORMAL", 0, "XMXDECN4")]), "Xbox"),
        (lambda: Layout.from_fmt(FMT.replace("R32_UINT", "ODD")).for_d3d12(), "NORMAL0.*ODD"),
        (lambda: Layout.from_fmt(FMT).decode(FMT.encode()[:160]), "text"),
        (lambda: dx.Format("R5G6B5_UNORM"), "write R5G6B5 .* DXGI_FORMAT_R5G6B5_UNORM"),
    ]:
        with pytest.raises(ValueError, match=words):
            call()
    spelled = dx.Format("DXGI_FORMAT_R5G6B5_UNORM")
    assert pickle.loads(pickle.dumps(spelled)) == eval(repr(spelled), vars(dx)) == spelled
    assert dx.transform_texcoords([[1, 2, 4]], 2 * np.eye(4), 0, True).tolist() == [[0.25, 0.5]]


def test_every_dict_operation_takes_any_key():
    def decoded():
        return Layout.from_fmt(FMT).decode(bytes(16))

    new, merged, updated = np.ones(1), decoded(), decoded()
    merged |= {"normal0": new}
    updated.update([("normal0", None), ("NORMAL", None), ("normal0", new)])
    for arrays in merged, updated, decoded() | {("normal", 0): new}, {1: None} | merged:
        assert sorted(arrays) == ["NORMAL", "POSITION"]
        assert arrays["Normal"] is new
    keys = merged.keys()
    assert "normal0" in keys
    assert list(reversed(keys)) == ["NORMAL", "POSITION"]
    assert merged.fromkeys(merged, 2) == {"POSITION": 2, "NORMAL": 2}
