"""3DMigoto's text dumps, index files and triangles."""

import codecs
import struct
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx


def head(stride, *elements, extra=""):
    """Each element is (semantic, format, offset), and then perhaps its slot and step rate."""
    text = f"stride: {stride}\n{extra}"
    for at, (name, format, offset, slot, rate) in enumerate((*e, 0, 0)[:5] for e in elements):
        text += (
            f"element[{at}]:\n  SemanticName: {name}\n  SemanticIndex: 0\n  Format: {format}\n"
            f"  InputSlot: {slot}\n  AlignedByteOffset: {offset}\n"
            f"  InputSlotClass: per-{'instance' if rate else 'vertex'}\n"
            f"  InstanceDataStepRate: {rate}\n"
        )
    return text


@pytest.fixture
def save(tmp_path):
    def save(content, name="000001-vb0=1234.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


TWO = head(
    20, ("POSITION", "FLOAT3", 0), ("COLOR", "R8G8B8A8_UNORM", 12), extra="vertex count: 2\n"
)
TWO += """
vertex-data:

vb0[0]+000 POSITION: 1, 2.5, -3
vb0[0]+012 COLOR: 1, 0.501960814, 0, 1

vb0[1]+000 POSITION: 4, 5, 6e-1
vb0[1]+012 COLOR: 0, 0, 1, 0
"""
TWO_BYTES = struct.pack("<3f4B4x3f4B4x", 1, 2.5, -3, 255, 128, 0, 255, 4, 5, 0.6, 0, 0, 255, 0)


@pytest.mark.parametrize(
    "file",
    [
        TWO,
        TWO.rstrip(),
        TWO.replace("\n", "\r\n"),
        TWO.replace("\n", "\r"),
        TWO.replace("\n", " \t\n\n"),
        TWO.replace("\n\n", "\n"),
        TWO.replace(", ", ","),
        TWO.replace(", ", " ,\u00a0"),
        TWO.replace("\nvb", "\n# WARNING: a\n  vb"),
        TWO.upper(),
        TWO.lower(),
        TWO + "\x1a",
        codecs.BOM_UTF8 + TWO.encode(),
        TWO.encode("utf-16"),
        codecs.BOM_UTF16_BE + TWO.encode("utf-16-be"),
    ],
    ids=lambda file: "",
)
def test_a_dump_gives_its_vertices_however_it_was_saved(save, file):
    layout, buffers = dx.read_dump(save(file))
    assert (buffers, layout.stride, layout.vertex_count) == ({0: TWO_BYTES}, 20, 2)


@pytest.mark.parametrize(
    ("format", "row", "expected"),
    [
        ("R32G32B32A32_FLOAT", "nan, -nan(ind), inf, -0", "0000c07f 0000c0ff 0000807f 00000080"),
        ("R32G32B32_FLOAT", "1.#QNAN, -1.#IND00, -1.#INF", "0000c07f 0000c0ff 000080ff"),
        ("R32_FLOAT", "1.40129846e-045", "01000000"),
        ("R16G16B16A16_FLOAT", "65504, 5.96046448e-08, -1.1479437e-41, inf", "ff7b 0100 0180 007c"),
        ("R8G8_SNORM", "-1.00787401, -1", "80 81"),
        ("B8G8R8A8_UNORM", "1, 0, 0, 0.2", "ff 00 00 33"),
        ("B8G8R8X8_UNORM_SRGB", "0.501960814, 0, 0, 0", "80 00 00 00"),
        ("R32G32_UINT", "4294967295, 16777217", "ffffffff 01000001"),
        ("R16G16_SINT", "-32768, 7.0", "0080 0700"),
        ("R16G16_TYPELESS", "1234, ABCD", "3412 cdab"),
        ("R32_TYPELESS", "12345678", "78563412"),
        ("R10G10B10A2_UNORM", "12345678", "12345678"),
        ("R11G11B10_FLOAT", "c0032070", "c0032070"),
    ],
)
def test_each_notation(save, format, row, expected):
    data = bytes.fromhex(expected)
    text = head(len(data), ("A", format, 0)) + f"vertex-data:\nvb0[0]+000 A: {row}\n"
    assert dx.read_dump(save(text))[1] == {0: data}


@pytest.mark.parametrize(
    ("format", "dtype", "divisor"),
    [
        ("R16_UNORM", "u2", 65535),
        ("R16_SNORM", "i2", 32767),
        ("R16_FLOAT", "f2", 1),
        ("R8_UNORM", "u1", 255),
        ("R8_SNORM", "i1", 127),
        ("R32_FLOAT", "f4", 1),
    ],
)
def test_nine_digits_restore_every_code(save, format, dtype, divisor):
    size = int(dtype[1])
    words = (
        np.arange(256**size) if size < 4 else np.random.default_rng(1).integers(2**32, size=10**5)
    )
    codes = words.astype(f"u{size}").view(dtype)
    codes = codes[~np.isnan(codes)]
    values = (codes.astype(np.float32) / np.float32(divisor)).tolist()
    rows = "".join(f"\r\nvb0[{at}]+000 A: {value:.9g}\r\n" for at, value in enumerate(values))
    text = head(size, ("A", format, 0)) + "vertex-data:\n" + rows
    assert dx.read_dump(save(text))[1][0] == codes.tobytes()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2.5", "2.5x", 'line 22: POSITION0 has "2.5x"'),
        ("2.5", "2,5", 'line 22: POSITION0 has "-3" after the 3 values'),
        ("2.5", "1e39", "line 22: .*1e39"),
        (", -3", "", "line 22: POSITION0 has 2 of the 3 values"),
        ("0.501960814", "128", "line 23: .*from 0 to 1"),
        ("0.501960814", "nan", "line 23: .*from 0 to 1"),
        ("[1]+012 COLOR", "[1]+012 COLOUR", 'line 26: .*no element "COLOUR"'),
        ("[1]+012 COLOR: 0, 0,", "[1]+000 POSITION: 0,", "line 26: .*second row for POSITION0"),
        ("vb0[0]+012", "#", "line 25: vertex 0 has ended with no row for COLOR0"),
        ("vb0[1]+012", "#", "line 26: vertex 1 has ended with no row for COLOR0"),
        ("vb0[1]", "vb0[2]", "line 25: .*vertex 1 should follow"),
        ("vb0[1]+012", "vb3[1]+012", "line 26: .*no element in slot 3"),
        ("vb0[1]+012", "COLOR", "line 26: expected a row"),
        ("[0]+012", "[0]+000", 'line 23: .*"append"'),
        ("count: 2", "count: 3", 'line 26: the dump ends after 2, and its "vertex count" is 3'),
        ("vertex-data:", "", 'line 22: .*before any "vertex-data:"'),
        ("stride: 20", "stride: 4096", "limit is 2048"),
        ("stride: 20", "stride: x", "line 1: stride"),
        (TWO[TWO.index("vertex-data") :], "", "has no rows"),
        (TWO, "", "is empty"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_bad_row_names_its_file_and_line(save, old, new, message, end):
    with pytest.raises(ValueError, match=f"vb0=1234.txt: .*{message}"):
        dx.read_dump(save(TWO.replace(old, new).replace("\n", end)))


def test_one_dump_for_each_slot(save):
    elements = [("A", "R16_UINT", 0, 0), ("B", "R32_FLOAT", 0, 1), ("C", "R8_UINT", 0, 2, 2)]
    elements += [("D", "R8_UINT", 0, 3)]
    instances = "".join(f"\nvb2[{at}]+000 C: {at + 8}\n" for at in (0, 0, 1, 1, 2))
    paths = [
        save(head(64, *elements), "1-vb5=0.txt"),
        save(head(8, *elements) + "vertex-data:\nvb1[0]+000 B: 1\n", "renamed.txt"),
        save(head(4, *elements) + "vertex-data:\nvb0[0]+000 A: 7\n", "1-vb0=0.txt"),
        save(head(2, *elements) + "instance-data:\n" + instances, "1-vb2=0.txt"),
        save(head(0, *elements), "1-vb3=0.txt"),
    ]
    for order in (paths, paths[::-1]):
        layout, buffers = dx.read_dump(order)
        assert (layout.strides, layout.main_slot) == ({0: 4, 1: 8, 2: 2, 3: 0}, 0)
        assert buffers == {0: b"\7\0\0\0", 1: b"\0\0\x80\x3f\0\0\0\0", 2: b"\x08\0\x09\0\x0a\0"}
        assert layout.decode(buffers)["C"].tolist() == [8, 9, 10]
    with pytest.raises(ValueError, match="slot 1, as an earlier one"):
        dx.read_dump([paths[1], paths[1]])
    with pytest.raises(ValueError, match="another draw call"):
        dx.read_dump([paths[1], save(TWO)])
    with pytest.raises(ValueError, match="no rows"):
        dx.read_dump(paths[4])


def test_elements_that_overlap_or_lie_past_the_stride(save):
    elements = [
        ("A", "R32_FLOAT", 0),
        ("B", "R32_UINT", 0),
        ("C", "R32_FLOAT", 4),
        ("D", "UNKNOWN", 0),
    ]
    rows = "vb0[0]+000 A: nan\nvb0[0]+000 B: 2143289345\nvb0[0]+004 C: 9\nvb0[0]+000 D: \n"
    text = head(4, *elements) + "vertex-data:\n" + rows
    assert dx.read_dump(save(text))[1] == {0: bytes.fromhex("0100c07f")}
    with pytest.raises(ValueError, match="B0 and A0 share byte 0"):
        dx.read_dump(save(text.replace("nan", "1")))


@pytest.mark.parametrize(("row", "bones"), [("1", [1]), ("1, 2, 3, 4, 5, 6", [[1, 2, 3, 4, 5, 6]])])
def test_a_lone_blend_channel_has_as_many_bones_as_its_rows(save, row, bones):
    text = head(6, ("BLENDINDICES", "R8_UINT", 0)) + f"vertex-data:\nvb0[0]+000 BLENDINDICES: {row}"
    layout, buffers = dx.read_dump(save(text))
    assert layout.decode(buffers)["BLENDINDICES"].tolist() == bones


@pytest.mark.parametrize("read", [dx.read_dump, dx.read_indices])
def test_the_limits(save, read):
    with pytest.raises(ValueError, match=r"line 2: .*limit of 1048576 bytes"):
        read(save("byte offset: 0\n" + "x" * (3 << 20)))
    path = save("")
    with path.open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(ValueError, match="limit is 2147483647"):
        read(path)
    with pytest.raises(FileNotFoundError):
        read(path.with_name("absent"))


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_dump_needs_little_more_memory_than_its_result(save):
    rows = "".join(f"vb0[{at}]+000 A: 1\n" for at in range(400_000))
    path = save(head(100, ("A", "R32_FLOAT", 0)) + "vertex-data:\n" + rows)
    script = """import sys, dxpack
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
before = peak()
dxpack.read_dump(sys.argv[1])
print(peak() - before)"""
    assert int(subprocess.check_output([sys.executable, "-c", script, path])) < 1.2 * 40_000_000


INDICES = "byte offset: 0\nindex count: 6\ntopology: trianglelist\nformat: DXGI_FORMAT_R16_UINT\n"
INDICES += "\n0 1 2\n2 1 65535\n"


def test_index_files(save):
    for file, format, dtype in [
        (INDICES, None, "u2"),
        (INDICES.replace("\n", "\r\n").encode("utf-16"), "INDEX16", "u2"),
        (INDICES[INDICES.index("format") :].rstrip(), None, "u2"),
        (INDICES.replace("R16", "R32"), None, "u4"),
        ("0, 1, 2\n2, 1, 65535", "R32_UINT", "u4"),
        (struct.pack("<6H", 0, 1, 2, 2, 1, 65535), "DXGI_FORMAT_R16_UINT", "u2"),
        (struct.pack("<6I", 0, 1, 2, 2, 1, 65535), "R32_UINT", "u4"),
    ]:
        indices = dx.read_indices(save(file), format=format)
        assert (indices.tolist(), indices.dtype) == ([0, 1, 2, 2, 1, 65535], dtype)
        assert indices.flags.writeable
    many = np.arange(300_000, dtype=np.uint32)
    assert_array_equal(dx.read_indices(save(many.tobytes()), "R32_UINT"), many)
    assert_array_equal(
        dx.read_indices(save("format: R32_UINT\n" + "\n".join(map(str, many)))), many
    )
    assert dx.read_indices(save("format: R16_UINT\n")).shape == (0,)


@pytest.mark.parametrize(
    ("file", "format", "message"),
    [
        (INDICES.replace("65535", "65536"), None, "line 7: .*0 to 65535"),
        (INDICES.replace("0 1 2", "0 1.5 2"), None, "line 6: expected an index"),
        (INDICES.replace("0 1 2", "-1 1 2"), None, "line 6: expected indices"),
        (INDICES.replace("0 1 2", "0 1"), None, "line 6: .*three indices to a line"),
        (INDICES.replace("count: 6", "count: 9"), None, "ends after 6"),
        (INDICES.replace("R16_UINT", "R8_UINT"), None, "line 4: .*R16_UINT or R32_UINT"),
        (INDICES, "R32_UINT", "line 4: .*uint32 indices, as was given"),
        (TWO, None, "line 1: .*describes vertices"),
        ("0 1 2", None, "format must be given"),
        (bytes(6), None, "format must be given"),
        (bytes(6), "R32_UINT", "6 bytes"),
        (bytes(8), "R32_FLOAT", "not R32_FLOAT"),
    ],
)
def test_bad_index_files(save, file, format, message):
    with pytest.raises(ValueError, match=message):
        dx.read_indices(save(file), format)


@pytest.mark.parametrize(
    ("dtype", "cut"), [("u2", 0xFFFF), (">u4", 0xFFFFFFFF), ("i4", -1), (int, 0xFFFF)]
)
def test_strips_and_fans_start_again_at_a_cut(dtype, cut):
    indices = np.array([0, 1, 2, 3, 4, cut, cut, 9, 9, cut, 5, 6, 7, 7], dtype)
    strip = [[0, 1, 2], [1, 3, 2], [2, 3, 4], [5, 6, 7], [6, 7, 7]]
    assert dx.triangles(indices, "trianglestrip").tolist() == strip
    fan = [[0, 1, 2], [0, 2, 3], [0, 3, 4], [5, 6, 7], [5, 7, 7]]
    assert dx.triangles(indices.repeat(2)[::2], "D3DPT_TRIANGLEFAN").tolist() == fan


def test_triangle_lists_and_refusals():
    assert dx.triangles([0, 1, 65535, 3, 4, 5]).tolist() == [[0, 1, 65535], [3, 4, 5]]
    wide = dx.triangles(np.array([0, 1, 65535], np.uint32), "trianglestrip")
    assert (wide.tolist(), wide.dtype) == ([[0, 1, 65535]], np.uint32)
    assert dx.triangles([], "trianglestrip").shape == (0, 3)
    for arguments, message in [
        (([0, 1, 2, 3],), "this one has 4"),
        (([0, 1, 2], "trianglestrip_adj"), "topology must be"),
        (([0, 1, -2],), "from -2 to 1"),
        (([[0, 1, 2]], "trianglestrip"), "one axis"),
        (([0.0, 1, 2],), "must be integers"),
        ((bytearray(6),), "frombuffer"),
    ]:
        with pytest.raises((ValueError, TypeError), match=message):
            dx.triangles(*arguments)
