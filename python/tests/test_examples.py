import runpy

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
