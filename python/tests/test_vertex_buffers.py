import json
import pickle
import runpy
import struct

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx
from dxpack import Layout

LAYOUT = Layout(
    [
        ("POSITION", 0, "FLOAT3"),
        ("NORMAL", 0, "DEC3N"),
        ("TEXCOORD", 1, "FLOAT16_2"),
        ("BLENDINDICES", 0, "UBYTE4", 1),
        ("FOG", 0, "R16_UNORM", 1),
    ]
)
SLOT0 = struct.pack("<3fI2e", 1, 2, 3, 0xDFF00200, 0.5, -2) * 2
SLOT1 = struct.pack("<4BH2s", 1, 2, 3, 4, 65535, b"!!") * 2


def test_keys_shapes_and_types():
    arrays = LAYOUT.decode({0: SLOT0, 1: SLOT1})
    assert {key: (array.dtype.name, array[1].tolist()) for key, array in arrays.items()} == {
        "POSITION": ("float32", [1, 2, 3]),
        "NORMAL": ("float32", [-1, 0, 1]),
        "TEXCOORD1": ("float32", [0.5, -2]),
        "BLENDINDICES": ("uint8", [1, 2, 3, 4]),
        "FOG": ("float32", 1),
    }
    assert arrays["NORMAL"] is arrays["normal0"] is arrays["NORMAL", 0] is arrays.get("Normal")
    arrays["normal0"] = None
    assert (len(arrays), arrays["NORMAL"], "TEXCOORD" in arrays) == (5, None, False)
    assert pickle.loads(pickle.dumps(arrays))["fog"].tolist() == [1, 1]
    assert list(LAYOUT.decode(SLOT0, ("TEXCOORD", 1))) == ["TEXCOORD1"]
    assert list(LAYOUT.decode(SLOT0, ("normal", "POSITION0"))) == ["NORMAL", "POSITION"]
    assert LAYOUT.decode(b"")["NORMAL"].shape == (0, 3)


def test_keys_that_could_mean_two_elements():
    layout = Layout([("A5", 0, 62), ("A", 5, 62), ("B", 0, 62), ("b", 0, 62)])
    arrays = layout.decode(b"\1\2\3\4")
    assert list(arrays) == [("A5", 0), ("A", 5), 2, 3]
    assert layout.encode(arrays) == {0: b"\1\2\3\4"}
    with pytest.raises(ValueError, match="ambiguous"):
        arrays["A5"]


def test_options_for_all_or_by_key():
    arrays = LAYOUT.decode(
        b"header" + SLOT0,
        offset=6,
        count=1,
        channels=4,
        raw={"NORMAL": True},
        scale={"TEXCOORD1": (2, 3)},
        bias={("texcoord", 1): 1},
        dtype={"POSITION": np.float64},
    )
    assert arrays["POSITION"].dtype == np.float64
    assert arrays["POSITION"].tolist() == [[1, 2, 3, 1]]
    assert arrays["NORMAL"].tolist() == [[-512, 0, 511, 1]]
    assert arrays["TEXCOORD1"].tolist() == [[2, -5, 0, 1]]
    assert LAYOUT.encode({"FOG": [1 / 65535]}, byteorder="big") == {1: b"\0\0\0\0\0\1\0\0"}


def test_count_leaves_instances_alone():
    layout = Layout([("A", 0, 62), ("B", 0, 62, 1, 0, "per-instance", 1)])
    arrays = layout.decode({0: b"\1\2\3", 1: b"\4"}, count=2)
    assert (arrays["A"].tolist(), arrays["B"].tolist()) == ([1, 2], [4])
    assert layout.encode(arrays) == {0: b"\1\2", 1: b"\4"}


@pytest.mark.parametrize("options", [{}, {"channels": 4}, {"raw": True}, {"scale": 0.3, "bias": 9}])
def test_decode_and_update_changes_no_byte(options):
    noise = np.random.default_rng(1).choice(np.uint8([0, 2, 0x7D, 0x80, 0xFF]), 28 * 3000)
    buffers = {0: noise[:60000].copy(), 1: bytearray(noise[60000:])}
    LAYOUT.update(buffers, LAYOUT.decode(buffers, **options), **options)
    assert b"".join(buffers.values()) == noise.tobytes()


def test_update_takes_any_array_and_keeps_the_rest():
    wanted = np.array([[-1.0, 1.0], [0.0, 0.0]])
    for normals in (wanted.tolist(), wanted.astype(">f4"), np.asfortranarray(wanted, "f2")):
        buffer = bytearray(SLOT0)
        LAYOUT.update(buffer, {"NORMAL": normals})
        assert np.frombuffer(buffer, "<u4")[3::5].tolist() == [0xDFF7FE00, 0xDFF00000]
    LAYOUT.update(buffer, {"POSITION": np.frombuffer(buffer, "f4", 2, 4)[None]}, count=1)
    assert struct.unpack_from("3f", buffer) == (2, 3, 3)


@pytest.mark.parametrize(
    ("arrays", "error", "words"),
    [
        ({"TANGENT": np.zeros((2, 3))}, ValueError, "TANGENT"),
        ({"NORMAL": np.zeros((3, 3))}, ValueError, "POSITION0 has 2 .* NORMAL0 has 3"),
        ({"NORMAL": np.zeros((2, 4))}, ValueError, "NORMAL0 .* channels=4"),
        ({"NORMAL": np.zeros(6)}, ValueError, "NORMAL0 .* shape"),
        ({"NORMAL": [[0, 0, 511]] * 2}, ValueError, "NORMAL0.*raw=True"),
        ({"NORMAL": np.zeros((2, 3), complex)}, TypeError, "NORMAL0"),
        ({"NORMAL": np.ma.zeros((2, 3))}, TypeError, "masked"),
        ({"BLENDINDICES": [[0], [256]]}, ValueError, "BLENDINDICES0.*256 at index 1"),
        ({"position0": np.ones((2, 3)) * 7}, ValueError, "conflict"),
        ({1.5: []}, TypeError, "key"),
    ],
)
def test_after_an_error_nothing_is_written(arrays, error, words):
    buffers = {0: bytearray(SLOT0), 1: bytearray(SLOT1)}
    arrays = {"POSITION": np.zeros((2, 3)), **arrays}
    with pytest.raises(error, match=words):
        LAYOUT.update(buffers, arrays)
    assert buffers == {0: SLOT0, 1: SLOT1}
    with pytest.raises(error, match=words):
        LAYOUT.encode(arrays)


def test_bad_buffers():
    shared = bytearray(SLOT0)
    for call, words in [
        (lambda: LAYOUT.decode(SLOT0, "FOG"), "FOG0 is in slot 1"),
        (lambda: LAYOUT.decode(SLOT0)["FOG"], "FOG.* slot 1"),
        (lambda: LAYOUT.decode(SLOT0[:-1]), "39 bytes"),
        (lambda: LAYOUT.decode(SLOT0, count=2**62), "too short"),
        (lambda: LAYOUT.decode(SLOT0, offset=41), "offset is 41"),
        (lambda: LAYOUT.decode({0: SLOT0, 1: SLOT1[:8]}), "slot 1 has 1"),
        (lambda: LAYOUT.decode({5: SLOT0}), "slot 5"),
        (lambda: LAYOUT.decode(SLOT0, scale={"COLOR": 2}), "COLOR"),
        (lambda: LAYOUT.with_stride(16).decode(SLOT0[:32])["TEXCOORD1"], "past the stride"),
        (lambda: LAYOUT.update(SLOT0, {"NORMAL": np.zeros((2, 3))}), "read-only"),
        (lambda: LAYOUT.update(shared, {"NORMAL": np.zeros((1, 3))}), "slot 0 has 2"),
        (lambda: LAYOUT.update({0: shared, 1: shared}, {}), "overlap"),
    ]:
        with pytest.raises(ValueError, match=words):
            call()


def test_large_jobs_are_split_without_a_seam():
    layout, count = Layout([("A", 0, "R32_UINT"), ("B", 0, "R8_UINT")]), 2_000_003
    arrays = {"A": np.arange(count), "B": np.arange(count) % 251}
    decoded = layout.decode(layout.encode(arrays, threads=2), threads=2)
    for key, array in arrays.items():
        assert_array_equal(decoded[key], array)
    arrays["B"][-1] = 256
    with pytest.raises(ValueError, match="index 2000002"):
        layout.encode(arrays)


def test_transcode():
    target = Layout([("NORMAL", 0, "R8G8B8A8_UNORM"), ("BLENDINDICES", 0, "R16G16_UINT")])
    scaling = {"target_scale": {"NORMAL": 2}, "target_bias": {"NORMAL": -1}}
    with pytest.raises(ValueError, match="no POSITION0, so it would be dropped"):
        LAYOUT.transcode({0: SLOT0, 1: SLOT1}, target, **scaling)
    both = LAYOUT.transcode({0: SLOT0, 1: SLOT1}, target, allow_missing=True, **scaling)
    assert both == {0: bytes([0, 128, 255, 255, 1, 0, 2, 0]) * 2}
    with pytest.raises(ValueError, match="BLENDINDICES0 is in slot 1"):
        LAYOUT.transcode(SLOT0, target)
    clamped = LAYOUT.transcode(SLOT0, target, allow_missing=True, overflow="clamp")
    assert clamped[0][:8] == b"\0\0\xff\xff\0\0\0\0"
    modern = LAYOUT.for_d3d12()
    normals = modern.decode(LAYOUT.transcode({0: SLOT0, 1: SLOT1}, modern))["NORMAL"]
    assert (modern.findings("d3d12"), normals[0].tolist()) == ([], [-1, 0, 1, 1])


def test_transcode_carries_codes_over_with_raw():
    source, target = Layout([("COLOR", 0, "UBYTE4")]), Layout([("COLOR", 0, "UBYTE4N")])
    with pytest.raises(ValueError, match=r"is normalized.*raw=True"):
        source.transcode(b"\1\2\3\4", target)
    assert source.transcode(b"\1\2\3\4", target, raw=True) == {0: b"\1\2\3\4"}


def test_overlapping_elements_are_written_only_within_2048_bytes():
    def twins(far):
        rows = [(name, 0, "R8_UINT", 0, far * (name > "B")) for name in "ABCD"]
        return Layout(rows).encode(dict.fromkeys("ABCD", (7,)))[0]

    assert twins(2047) == b"\7" + bytes(2046) + b"\7"
    with pytest.raises(ValueError, match="overlap is 2049, and the limit is 2048"):
        twins(2048)


def test_helpers():
    assert dx.decode_octahedral(dx.encode_octahedral([[[0, 0, -1]]])).tolist() == [[[0, 0, -1]]]
    assert dx.quantize_weights([0.5, 0.5, 0, 0]).tolist() == [128, 127, 0, 0]
    assert dx.quantize_weights(np.ones((3, 2))[::-1], 65535).tolist() == [[32768, 32767]] * 3
    matrix = [[2, 0, 0, 0], [0, 3, 0, 0], [10, 20, 4, 0], [0, 0, 0, 0]]
    assert dx.transform_texcoords([[1, 2]], matrix).tolist() == [[12, 26]]
    assert dx.transform_texcoords([[1, 2]], matrix, count=3, projected=True).tolist() == [[3, 6.5]]
    for call, words in [
        (lambda: dx.encode_octahedral(np.zeros((2, 4))), r"\(\.\.\., 3\)"),
        (lambda: dx.quantize_weights(1.0), "shape"),
        (lambda: dx.transform_texcoords(np.zeros((2, 5)), matrix), "1 to 4"),
        (lambda: dx.transform_texcoords([1, 2], np.eye(3)), "matrix"),
        (lambda: dx.transform_texcoords([1, 2], matrix, count=5), "not 5"),
    ]:
        with pytest.raises(ValueError, match=words):
            call()


def test_real_meshes_encode_to_the_same_bytes(corpus):
    folder = corpus / "data/sdkmesh"
    for name, mesh in json.loads((folder / "index.json").read_text()).items():
        file = (folder / name).read_bytes()
        for vb in mesh["vbs"]:
            layout = Layout.from_declaration(memoryview(file)[vb["decl_offset"] :])
            arrays = layout.decode(file, offset=vb["offset"], count=vb["count"])
            assert layout.encode(arrays) == {0: file[vb["offset"] :][: vb["size"]]}
            assert np.abs(np.linalg.norm(arrays["NORMAL"], axis=1) - 1).max() < 0.004


def test_the_example_flips_only_the_normals(corpus, root, tmp_path):
    flip = runpy.run_path(root / "python/examples/edit_normals.py")["flip_normals"]
    fmt, source = (corpus / f"data/migoto/squid0.{suffix}" for suffix in ("fmt", "vb"))
    flip(fmt, source, tmp_path / "flipped.vb", "DEC3N")
    before, after = (
        np.fromfile(p, "<u4").reshape(-1, 7) for p in (source, tmp_path / "flipped.vb")
    )
    assert_array_equal(np.delete(after, 3, axis=1), np.delete(before, 3, axis=1))
    assert dx.decode(after[0, 3], "DEC3N", raw=True).tolist() == [-3, -112, 498]
