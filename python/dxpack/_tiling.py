"""Tiled resources and copy footprints, without a GPU."""

from typing import SupportsIndex, TypeAlias

from dxpack import _native
from dxpack._native import PACKED_TILE, TILE_BYTES, Tiling, tile_shape
from dxpack._tiling_structs import (
    Footprint,
    Footprints,
    PackedMipDesc,
    SubresourceTiling,
    TileCoordinate,
    TileRegion,
    TileRegionSize,
    TileShape,
)
from dxpack._types import FormatLike

__all__ = [
    "PACKED_TILE",
    "TILE_BYTES",
    "Footprint",
    "Footprints",
    "PackedMipDesc",
    "SubresourceTiling",
    "TileCoordinate",
    "TileRegion",
    "TileRegionSize",
    "TileShape",
    "Tiling",
    "footprints",
    "tile_shape",
    "tiling",
]

_Index: TypeAlias = SupportsIndex


def tiling(
    format: FormatLike | None,
    width: _Index,
    height: _Index | None = None,
    depth: _Index | None = None,
    *,
    array_size: _Index = 1,
    mip_levels: _Index = 1,
    samples: _Index = 1,
    tier: _Index | None = None,
    extended_samples: bool = False,
) -> Tiling:
    """What GetResourceTiling would give for a resource.

    `depth` makes the texture 3D, a cube is an array of six slices, and `mip_levels=0` is the full
    chain. A format of None or "UNKNOWN" makes a buffer of `width` bytes. `tier` is 1 to 4, by
    default the lowest from 2 up that allows the resource. `extended_samples` allows 2, 8 and 16
    samples and multisampled 128-bit formats, which Direct3D does not promise.

    With packed mips the result is an estimate: see `Tiling.exact` and `Tiling.with_device`.

    >>> tuple(tiling("BC7_UNORM", 4096, 4096, mip_levels=13, tier=2).packed_mip_desc)
    (5, 8, 1, 341)
    """
    resource = (format, width, height, depth, array_size, mip_levels, samples)
    return Tiling(resource, tier, extended_samples)


def footprints(
    format: FormatLike | None,
    width: _Index,
    height: _Index | None = None,
    depth: _Index | None = None,
    *,
    array_size: _Index = 1,
    mip_levels: _Index = 1,
    samples: _Index = 1,
    first: _Index = 0,
    count: _Index | None = None,
    base_offset: _Index = 0,
) -> Footprints:
    """What GetCopyableFootprints would give for `count` subresources from `first`, or all.

    The resource is described as for `tiling`; without a height it is 1D. A format with stencil has
    all its depth subresources first, and then the stencil ones. Each footprint's ViewFormat, Width,
    Height, RowPitch and Offset go straight to `decode_image`.
    """
    resource = (format, width, height, depth, array_size, mip_levels, samples)
    return _native.footprints(resource, first, count, base_offset)
