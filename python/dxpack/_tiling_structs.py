"""Direct3D's structures for tiled resources, as named tuples in the SDK's member order."""

import struct
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from dxpack import _native
from dxpack._types import Buffer

_Self = TypeVar("_Self", bound="_SdkStruct")


class _SdkStruct:
    __slots__ = ()
    _layout: ClassVar[struct.Struct]

    @classmethod
    def from_bytes(cls: type[_Self], data: Buffer) -> _Self:
        """Reads the SDK's structure from exactly its bytes. Padding is ignored."""
        view = memoryview(cast(Any, data))
        if view.nbytes != cls._layout.size:
            raise ValueError(f"a {cls.__name__} has {cls._layout.size} bytes, not {view.nbytes}")
        return cls(*cls._layout.unpack(view.tobytes()))

    def to_bytes(self) -> bytes:
        """The SDK's structure, with zeros for padding. `bytes(self)` gives the same."""
        try:
            return self._layout.pack(*cast(Any, self))
        except struct.error as error:
            raise ValueError(f"{self!r} does not fit the SDK's structure: {error}") from None

    __bytes__ = to_bytes


class _PackedMipDesc(NamedTuple):
    NumStandardMips: int
    NumPackedMips: int
    NumTilesForPackedMips: int
    StartTileIndexInOverallResource: int


class PackedMipDesc(_PackedMipDesc, _SdkStruct):
    """D3D11_PACKED_MIP_DESC and D3D12_PACKED_MIP_INFO. For an array it covers one slice.

    Without packed mips, the tile count and the start are 0. With them, a start of 0 means that
    every mip is packed.
    """

    __slots__ = ()
    _layout = struct.Struct("<BB2xII")


class _TileShape(NamedTuple):
    WidthInTexels: int
    HeightInTexels: int
    DepthInTexels: int


class TileShape(_TileShape, _SdkStruct):
    """D3D11_TILE_SHAPE and D3D12_TILE_SHAPE."""

    __slots__ = ()
    _layout = struct.Struct("<III")


class _SubresourceTiling(NamedTuple):
    WidthInTiles: int
    HeightInTiles: int
    DepthInTiles: int
    StartTileIndexInOverallResource: int


class SubresourceTiling(_SubresourceTiling, _SdkStruct):
    """D3D11_SUBRESOURCE_TILING and its D3D12 twin. A packed mip has (0, 0, 0, PACKED_TILE)."""

    __slots__ = ()
    _layout = struct.Struct("<IHHI")


class _TileCoordinate(NamedTuple):
    X: int = 0
    Y: int = 0
    Z: int = 0
    Subresource: int = 0


class TileCoordinate(_TileCoordinate, _SdkStruct):
    """D3D11_TILED_RESOURCE_COORDINATE and its Direct3D 12 twin, in tiles.

    With a packed subresource, X counts through the tail of its slice, and Y and Z are 0.
    """

    __slots__ = ()
    _layout = struct.Struct("<IIII")


class _TileRegionSize(NamedTuple):
    NumTiles: int
    UseBox: bool = False
    Width: int = 0
    Height: int = 0
    Depth: int = 0


class TileRegionSize(_TileRegionSize, _SdkStruct):
    """D3D11_TILE_REGION_SIZE and D3D12_TILE_REGION_SIZE."""

    __slots__ = ()
    _layout = struct.Struct("<IiIHH")


class TileRegion(NamedTuple):
    """Some tiles, as CopyTiles and the mapping calls take them."""

    start: TileCoordinate
    size: TileRegionSize

    @classmethod
    def run(cls, start: Sequence[int], num_tiles: int = 1) -> "TileRegion":
        """Consecutive tiles from (X, Y, Z, Subresource), on into later rows and subresources."""
        return cls(TileCoordinate(*start), TileRegionSize(num_tiles))

    @classmethod
    def box(cls, start: Sequence[int], width: int, height: int, depth: int = 1) -> "TileRegion":
        """A box of tiles from (X, Y, Z, Subresource). In an array, depth steps through slices."""
        size = TileRegionSize(width * height * depth, True, width, height, depth)
        return cls(TileCoordinate(*start), size)


class Footprint(NamedTuple):
    """Where a subresource lies in an upload or readback buffer.

    The members of D3D12_PLACED_SUBRESOURCE_FOOTPRINT come first. Width and Height are rounded up to
    whole blocks. ViewFormat reads a depth or stencil plane, whose Format is typeless; for other
    subresources it is Format.
    """

    Offset: int
    Format: _native.Format
    Width: int
    Height: int
    Depth: int
    RowPitch: int
    NumRows: int
    RowSizeInBytes: int
    ViewFormat: _native.Format

    @property
    def SlicePitch(self) -> int:
        """Bytes from one depth slice to the next."""
        return self.RowPitch * self.NumRows


class Footprints(NamedTuple):
    """What GetCopyableFootprints gives. The total omits the base offset and the last padding."""

    layouts: tuple[Footprint, ...]
    total_bytes: int
