import runpy
import sys

import numpy as np
from numpy.testing import assert_array_equal

import dxpack as dx


def test_dask_on_a_local_cluster(root):
    import dask.array as da
    from dask.distributed import Client

    to_float3pk = runpy.run_path(root / "python/examples/dask_convert.py")["to_float3pk"]
    texels = np.random.default_rng(7).random((64, 48, 4)).astype(np.float16)
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        words = to_float3pk(da.from_array(texels, chunks=(20, 30, 4))).compute()
    assert_array_equal(words, dx.encode(texels[..., :3], "R11G11B10_FLOAT"))


def test_a_mesh_shrinks_to_half(root, corpus, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", str(corpus / "data/sdkmesh/lizardSIG.sdkmesh")])
    names = runpy.run_path(root / "python/examples/shrink_mesh.py", run_name="__main__")
    head, *lines = capsys.readouterr().out.splitlines()
    assert head == "5008 vertices, from 40 bytes each to 20"
    assert len(names["buffers"][0]) == 5008 * 20
    errors = {line.split(":")[0]: float(line.split()[-1]) for line in lines}
    # Half a step of 16 bits and a little rounding, and the chord of 0.64 degrees.
    limits = {key: np.ptp(names["mesh"][key], 0).max() * 0.55 / 65535 for key in names["scale"]}
    limits |= {"NORMAL": 0.0112, "BLENDWEIGHT": 0, "BLENDINDICES": 0}
    assert errors.keys() == limits.keys()
    assert all(errors[key] <= limit for key, limit in limits.items()), errors
