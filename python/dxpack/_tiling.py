"""Tiled resources and copy footprints, without a GPU."""

import struct
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np

from dxpack import _native_tiling as native
from dxpack import _tiling_images as images
from dxpack._tiling_images import TILE_BYTES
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
from dxpack._types import Array, Buffer, FormatLike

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

PACKED_TILE = 0xFFFFFFFF

_Index: TypeAlias = SupportsIndex


class Tiling:
    """How a resource falls into 64 KB tiles. `tiling` makes one, and printing it shows a table.

    Subresource `mip + slice * mip_levels` follows its predecessor, and its tiles are numbered along
    x, then y, then z. The attributes `format`, `width`, `height`, `depth` (None unless 3D),
    `array_size`, `mip_levels`, `samples` and `tier` describe the resource.
    """

    def __init__(
        self,
        resource: tuple[object, ...],
        tier: _Index | None,
        extended_samples: bool,
        device: object = None,
        total_tiles: _Index | None = None,
    ) -> None:
        self._native = native.Tiling(resource, tier, extended_samples, device, total_tiles)
        self._resource = self._native.resource()
        self._extended_samples = extended_samples
        self.format, self.width, self.height, self.depth = self._resource[:4]
        self.array_size, self.mip_levels, self.samples = self._resource[4:]
        self.tier = self._native.tier()

    def _arguments(self) -> tuple[object, ...]:
        device = (self.packed_mip_desc, self.total_tiles) if self.basis == "device" else ()
        return (self._resource, self.tier, self._extended_samples, *device)

    def __reduce__(self) -> tuple[Any, ...]:
        return Tiling, self._arguments()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __repr__(self) -> str:
        return str(self._native)

    @property
    def packed_mip_desc(self) -> PackedMipDesc:
        """Which mips are packed, and the tail of slice 0. Each slice of an array repeats it."""
        return PackedMipDesc(*self._native.packed_mip_desc())

    @property
    def tile_shape(self) -> TileShape:
        """The shape of a tile in texels, even when every mip is packed."""
        return TileShape(*self._native.tile_shape())

    @cached_property
    def subresources(self) -> tuple[SubresourceTiling, ...]:
        """The size in tiles and the first tile of each subresource."""
        return tuple(map(SubresourceTiling._make, self._native.subresources()))

    @property
    def total_tiles(self) -> int:
        """Tiles in the whole resource."""
        return self._native.total_tiles()

    @property
    def exact(self) -> bool:
        """False if the packed mips are an estimate: a device may pack fewer, or need more tiles."""
        return self._native.exact()

    @property
    def basis(self) -> Literal["specified", "estimated", "device"]:
        """Whether every device gives this answer, it is an estimate, or a device described it."""
        return self._native.basis()

    def with_device(
        self, packed_mip_desc: Sequence[int] | bytes, total_tiles: _Index | None = None
    ) -> "Tiling":
        """The tiling with a device's own description, or its 12 bytes, in place of the estimate.

        It is checked against the resource, and against the device's `total_tiles` if given. An
        array's tails may follow each slice, or all come last as in DXVK and vkd3d-proton.
        """
        if isinstance(packed_mip_desc, bytes | bytearray | memoryview):
            packed_mip_desc = PackedMipDesc.from_bytes(packed_mip_desc)
        elif packed_mip_desc is None:
            raise TypeError("packed_mip_desc must be a PackedMipDesc or its bytes, not None")
        return Tiling(
            self._resource, self.tier, self._extended_samples, packed_mip_desc, total_tiles
        )

    def subresource_index(self, mip: _Index, slice: _Index = 0) -> int:
        """The subresource of a mip and an array slice."""
        return self._native.subresource_index(mip, slice)

    def tile_index(self, tile: Sequence[_Index]) -> int:
        """The index in the whole resource of the tile at (X, Y, Z, Subresource)."""
        return self._native.tile_index(tile)

    def tile_coordinate(self, index: _Index) -> TileCoordinate:
        """The tile at an index. One in a tail is named by the first packed mip of its slice."""
        return TileCoordinate(*self._native.tile_coordinate(index))

    def slice_tiles(self, slice: _Index = 0) -> range:
        """The indices of all tiles of a slice. An error if a device has put the tails last."""
        return range(*self._native.slice_tiles(slice))

    def standard_tiles(self, slice: _Index = 0) -> range:
        """The indices of the tiles of a slice's standard mips."""
        return range(*self._native.standard_tiles(slice))

    def tail_tiles(self, slice: _Index = 0) -> range:
        """The indices of a slice's tail, which is empty without packed mips."""
        return range(*self._native.tail_tiles(slice))

    def tiles_touching(
        self, subresource: _Index, box: Sequence[_Index] | None = None
    ) -> TileRegion:
        """The tiles that a box of texels touches, or all those of the subresource.

        `box` is (left, top, front, right, bottom, back) with the ends excluded; in 2D also (left,
        top, right, bottom), and in a buffer (left, right). A packed mip gives the whole tail of its
        slice, which is mapped entirely or not at all.
        """
        start, size = self._native.tiles_touching(subresource, box)
        return TileRegion(TileCoordinate(*start), TileRegionSize(*size))

    def region_tiles(self, region: TileRegion) -> list[TileCoordinate]:
        """The tiles of a region, in the order that `cut` and CopyTiles give them."""
        members = struct.iter_unpack("=4I", self._native.region_tiles(region))
        return list(map(TileCoordinate._make, members))

    def cut(
        self,
        image: Buffer,
        region: TileRegion | _Index = 0,
        *,
        swizzle: bool = False,
        row_pitch: _Index | None = None,
        slice_pitch: _Index | None = None,
        offset: _Index | None = None,
        out: Buffer | None = None,
        threads: _Index | None = None,
    ) -> Array:
        """Cuts the packed bytes of one whole subresource into a uint8 array of (tiles, 65536).

        `region` is that subresource's index, or a region within it. Each tile holds its rows in
        order, as CopyTiles and UpdateTiles take them, or with `swizzle` the 64 KB standard swizzle.
        What edge tiles have beyond the image is zero. Packed mips are an error.

        `image` is a buffer or an array of exactly the subresource's size. With `row_pitch`,
        `slice_pitch` or `offset` it is a flat buffer, and may be longer. With `out`, a contiguous
        buffer, the tiles go to its start and the result is a view of them.
        """
        copy = self._native.copy(region, swizzle, row_pitch, slice_pitch)
        is_tight = row_pitch is None and slice_pitch is None and offset is None
        images.check_image(copy, image, "image", is_tight, offset)
        tiles = images.tile_array(copy, out)
        if is_tight and images.is_strided(copy, image):
            if not isinstance(region, tuple | list):
                region = self.tiles_touching(region)
            width, height, depth = self.tile_shape
            resource = (self.format, width, height, self.depth and depth, 1, 1, self.samples)
            one_tile = native.Tiling(resource, None, True, None, None).copy(0, swizzle, None, None)
            images.cut_strided(one_tile, np.asarray(image), self.region_tiles(region), tiles)
        else:
            copy.cut(tiles, images.plain(image) if is_tight else image, offset, threads)
        return tiles

    def join(
        self,
        tiles: Buffer,
        region: TileRegion | _Index = 0,
        *,
        swizzle: bool = False,
        row_pitch: _Index | None = None,
        slice_pitch: _Index | None = None,
        offset: _Index | None = None,
        out: Buffer | None = None,
        threads: _Index | None = None,
    ) -> Array:
        """The reverse of `cut`: puts tiles back into the image of their whole subresource.

        The result is uint8, of shape ([depth,] rows, columns[, samples][, bytes]) in texels or
        blocks, as `decode` takes it; with a pitch or `offset` it is flat. Whatever the tiles do not
        cover is zero. With `out`, a contiguous buffer, that stays as it was, and the result is a
        view of `out`.
        """
        copy = self._native.copy(region, swizzle, row_pitch, slice_pitch)
        is_tight = row_pitch is None and slice_pitch is None and offset is None
        if (size := images.size_of(tiles, "tiles")) != copy.tiles_len:
            raise ValueError(
                f"tiles has {size} bytes, but the region's tiles have {copy.tiles_len}"
            )
        if out is not None:
            images.check_image(copy, out, "out", is_tight, offset)
        elif is_tight and not isinstance(region, tuple | list):
            out = np.empty(copy.image_len, np.uint8)
        else:
            out = np.zeros(images.end_of(copy, offset), np.uint8)
        image = images.byte_view(out)
        copy.join(image, images.plain(tiles), offset, threads)
        return image.reshape(copy.shape) if is_tight else image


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


def tile_shape(format: FormatLike, *, volume: bool = False, samples: _Index = 1) -> TileShape:
    """The shape in texels of a format's tiles: 2D with 1, 2, 4, 8 or 16 samples, or 3D."""
    return TileShape(*native.tile_shape(format, volume, samples))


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
    layouts, total_bytes = native.footprints(resource, first, count, base_offset)
    return Footprints(tuple(map(Footprint._make, layouts)), total_bytes)
