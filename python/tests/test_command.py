"""The `dxpack` command: format, info and tiles, and what it says to a mistake."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import dxpack as dx

SKINNED = {"POSITION": "FLOAT3", "NORMAL": "R8G8B8A8_UNORM", "BLENDWEIGHT": "FLOAT2"}
DUMP = """stride: 8
first vertex: 0
vertex count: 2
topology: trianglelist
element[0]:
  SemanticName: TEXCOORD
  SemanticIndex: 0
  Format: R32G32_FLOAT
  InputSlot: 0
  AlignedByteOffset: 0

vertex-data:

vb0[0]+000 TEXCOORD: 0.25, 1

vb0[1]+000 TEXCOORD: 0.5, -2
"""


def write_mesh(fmt="mesh.fmt", buffer="mesh.vb"):
    layout = dx.Layout(SKINNED)
    arrays = {
        "POSITION": [[1, np.nan, -3], [4, 5, np.inf]],
        "NORMAL": [[1, 1, 1, 0], [0, 1, 0, 0]],
        "BLENDWEIGHT": [[0.5, 0.5], [0.25, 0.5]],
    }
    Path(fmt).write_text(layout.to_fmt())
    Path(buffer).write_bytes(layout.encode(arrays)[0])


def test_it_runs_as_a_module_and_as_a_script():
    for program in ([sys.executable, "-m", "dxpack"], [Path(sys.executable).with_name("dxpack")]):
        line = [*program, "format", "xmfloat3pk", "0x702003C0"]
        assert "0x702003C0 = (1.0, 2.0, 0.5)" in subprocess.check_output(line, text=True)
        assert subprocess.run([*program, "info", "absent.dds"]).returncode == 1


def test_format(command):
    shown = command("format", "26").out
    assert shown.startswith(str(dx.Format(26)))
    assert "VK_FORMAT_B10G11R11_UFLOAT_PACK32" in shown
    assert "range: 0 to 65024, 0 to 65024, 0 to 64512" in shown
    words = command("format", "R16_SINT", "65535", "0x7fff").out
    assert words.endswith("range: -32768 to 32767\n0xFFFF = (-1)\n0x7FFF = (32767)\n")
    assert command("format", "BC4_UNORM", "0xFF").out.count("(1.0)") == 16


def test_every_format_can_be_shown(command):
    for format in dx.formats():
        assert format.name in command("format", format.name).out


def test_info_of_a_texture(command):
    dx.Texture(bytes(336), "DXT1", 8, 8, mip_levels=0, is_cube=True).write_dds("sky box.DDS")
    shown = "sky box.DDS: 8x8 BC1_UNORM cube, 4 mips, 6 layers, 336 bytes\n"
    assert command("info", "sky box.DDS").out == command("info", "sky*").out == shown
    (facts,) = json.loads(command("info", "--json", "sky box.DDS").out)
    assert (facts["format"], facts["width"], facts["is_cube"]) == ("BC1_UNORM", 8, True)


@pytest.mark.parametrize("given", ["体 1.FMT", "体 1.vb"])
def test_info_of_a_mesh(command, given):
    write_mesh("体 1.FMT", "体 1.vb")
    (facts,) = json.loads(command("info", given, "--json").out)
    position, normal, weights = facts["attributes"]
    assert (position["min"], position["max"]) == ([1, 5, -3], [4, 5, -3])
    assert (position["count"], position["nan"], position["infinite"]) == (2, 1, 1)
    assert normal["length"] == [3**0.5, 3**0.5]
    assert weights["sum"] == [0.75, 1]
    shown = command("info", given).out
    assert "length of 2x-1 1.73205 to 1.73205" in shown
    assert "sum 0.75 to 1" in shown


def test_info_goes_on_after_a_bad_file(command):
    Path("1-vb0=a.txt").write_text(DUMP)
    Path("1-ib=b.txt").write_text("format: DXGI_FORMAT_R16_UINT\n\n0 1 2\n2 1 7\n")
    said = command("info", "--json", "1-vb0=a.txt", "absent.dds", "1-ib=b.txt", status=1)
    vertices, indices = json.loads(said.out)
    assert vertices["attributes"][0]["min"] == [0.25, -2]
    assert (indices["count"], indices["max"]) == (6, 7)
    assert said.err == "dxpack: absent.dds: No such file or directory\n"


def test_every_real_file_is_described(command, corpus):
    files = [path for kind in ("dds", "vb") for path in corpus.glob(f"data/**/*.{kind}")]
    assert len(json.loads(command("info", "--json", *files).out)) == len(files) > 80


def test_vertices_go_to_npz(command):
    write_mesh()
    command("convert", "mesh.fmt", "-o", "mesh.NPZ")
    with np.load("mesh.NPZ") as arrays:
        assert list(arrays) == ["POSITION0", "NORMAL0", "BLENDWEIGHT0"]
        assert arrays["BLENDWEIGHT0"].tolist() == [[0.5, 0.5], [0.25, 0.5]]
    Path("1-vb0=a.txt").write_text(DUMP)
    command("convert", ".", "--to", "npz", "-o", "all")
    with np.load("all/1-vb0=a.npz") as arrays:
        assert arrays["TEXCOORD0"].tolist() == [[0.25, 1], [0.5, -2]]


def test_tiles(command):
    table = f"{dx.tiling('BC7_UNORM', 1024, 512, mip_levels=0, tier=2)}\n"
    assert command("tiles", "BC7_UNORM", "1024X512", "--tier", "2").out == table
    dx.Texture(bytes(700_000), "BC7_UNORM", 1024, 512, mip_levels=0).write_dds("a.dds")
    assert command("tiles", "a.dds", "--tier", "2").out == table


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("", 2, "give a command"),
        ("inof", 2, "invalid choice: 'inof'"),
        ("format R8G8B8A8_UNROM", 2, "R8G8B8A8_UNORM"),
        ("format 26 702003C0", 2, "'702003C0' is not a whole number"),
        ("format R8_UNORM 256", 1, "0x100 does not fit the 8 bits"),
        ("format R8_TYPELESS 1", 1, "cannot be decoded"),
        ("info mesh.fmt", 1, "there is no mesh.vb"),
        ("info lone.buf", 1, "there is no lone.fmt"),
        ("info fake.dds", 1, "fake.dds: "),
        ("tiles BC7_UNORM", 1, "give a size"),
        ("tiles BC7_UNORM 64", 2, "WIDTHxHEIGHT"),
        ("tiles fake.dds --mips 2", 1, "its own size"),
        ("convert fake.dds", 1, "give -o FILE"),
        ("convert fake.dds -o a.gif", 1, "dds, png"),
        ("convert fake.dds -o a.png --mips 2", 1, "--mips needs a DDS target"),
        ("convert lone.buf -o a.png", 1, "needs --size and --from"),
        ("convert lone.buf -o a.png --size 2x2", 1, "needs --from"),
        ("convert lone.buf -o a.png --pitch 8", 1, "--row-pitch needs --size"),
        ("convert fake.dds -o a.npz", 1, "goes to .npz"),
        ("convert absent.png -o a.dds", 1, "absent.png: No such file"),
        ("convert fake.dds lone.buf -o a.png", 1, "several sources need --to png"),
    ],
)
def test_a_mistake_gets_one_line(command, line, status, cause):
    write_mesh(buffer="lone.buf")
    Path("fake.dds").write_text("not a texture")
    said = command(*line.split(), status=status)
    assert cause in said.err
    assert (said.out, said.err.count("\n")) == ("", 1)
    assert len(list(Path().iterdir())) == 3
