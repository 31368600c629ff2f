"""Converts a chunked array of half-float texels to R11G11B10_FLOAT, spread over processes."""

from typing import Any

import dask.array as da
import numpy as np
from dask.distributed import Client

import dxpack as dx


def to_float3pk(texels: Any) -> Any:
    """(height, width, 4) float16, with the channels in one chunk, to (height, width) uint32."""
    formats = dx.Format("R16G16B16A16_FLOAT"), dx.Format("R11G11B10_FLOAT")
    # Dask already keeps every core busy.
    return texels.map_blocks(dx.convert, *formats, threads=1, drop_axis=2, dtype=np.uint32)


if __name__ == "__main__":
    with Client(host="127.0.0.1", dashboard_address=None):  # type: ignore[no-untyped-call]
        image = da.random.random((4096, 4096, 4), chunks=(1024, 1024, 4)).astype(np.float16)
        print(to_float3pk(image).compute())
