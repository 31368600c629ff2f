import runpy
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import dxpack as dx


@pytest.fixture
def to_png(root, tmp_path, monkeypatch):
    def run(source, *options):
        png = tmp_path / "result.png"
        monkeypatch.setattr(sys, "argv", ["to_png.py", str(source), str(png), *options])
        runpy.run_path(root / "python/examples/to_png.py", run_name="__main__")
        return np.asarray(Image.open(png))

    return run


@pytest.mark.parametrize(
    "name",
    [
        "DX10_B8G8R8A8_UNORM_SRGB",
        "DX10_B5G5R5A1_UNORM",
        "DX9_B5G6R5_UNORM",
        "DX9_R8G8_SNORM",
        "DX9_R10G10B10A2_UNORM",
    ],
)
def test_dds_to_png(corpus, to_png, name):
    expected = Image.open(corpus / f"data/dds/{name}.png").convert("RGBA")
    assert_array_equal(to_png(corpus / f"data/dds/{name}.dds"), expected)


def test_hdr_readback_to_png(to_png, tmp_path):
    source = tmp_path / "frame.bin"
    source.write_bytes(dx.encode_image([[[0, 1, np.inf]]] * 2, 26, row_pitch=256))
    image = to_png(source, "--raw", "R11G11B10_FLOAT", "1", "2", "--row-pitch", "256")
    assert image.tolist() == [[[0, 188, 255, 255]]] * 2
    with pytest.raises(SystemExit, match="1"):
        to_png(source)


def test_dask_on_a_local_cluster(root):
    import dask.array as da
    from dask.distributed import Client

    to_float3pk = runpy.run_path(root / "python/examples/dask_convert.py")["to_float3pk"]
    texels = np.random.default_rng(7).random((64, 48, 4)).astype(np.float16)
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        words = to_float3pk(da.from_array(texels, chunks=(20, 30, 4))).compute()
    assert_array_equal(words, dx.encode(texels[..., :3], "R11G11B10_FLOAT"))
