"""Real meshes and textures."""

import json

import numpy as np
from numpy.testing import assert_array_equal
from PIL import Image

import dxpack as dx


def test_squid_normals(corpus):
    folder = corpus / "data/sdkmesh"
    blob = (folder / "Squid.sdkmesh").read_bytes()
    total = 0
    for buffer in json.loads((folder / "index.json").read_text())["Squid.sdkmesh"]["vbs"]:
        place = {"offset": buffer["offset"] + 12, "stride": buffer["stride"]}
        normals = dx.decode(blob, "XMXDECN4", count=buffer["count"], **place)
        assert abs(np.linalg.norm(normals[:, :3], axis=1) - 1).max() < 0.004
        rewritten = bytearray(blob)
        dx.encode(np.ones_like(normals), "XMXDECN4", out=rewritten, **place)
        assert rewritten != blob
        assert dx.encode(normals, "XMXDECN4", out=rewritten, **place) == blob
        total += len(normals)
    assert total == 17_721


def test_textures_decode_to_their_pngs(corpus):
    folder = corpus / "data/dds"
    index = json.loads((folder / "index.json").read_text())
    checked = [entry for entry in index if entry["check"].startswith("exact")]
    assert len(checked) == 37
    for entry in checked:
        path = folder / entry["file"]
        # The PNGs leave sRGB encoded, and show SNORM as x / 2 + 0.5.
        name = entry["format"].removesuffix("_SRGB")
        place = {"offset": entry["offset"], "row_pitch": entry["row_pitch"]}
        image = dx.decode_image(path.read_bytes(), name, 129, 66, channels=4, **place)
        shown = image.astype(float) / 2 + 0.5 if "SNORM" in name else image.astype(float)
        png = np.atleast_3d(Image.open(path.with_suffix(".png")))
        ours = np.floor(shown.clip(0, 1) * 255 + 0.5)[..., : png.shape[2]]
        assert_array_equal(ours, png, entry["file"])
