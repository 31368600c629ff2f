"""Real meshes."""

import json

import numpy as np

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
