import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict, TypeVar, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import Unpack

from dxpack._texture import _Description
from dxpack._tiling_structs import (
    Footprints,
    PackedMipDesc,
    SubresourceTiling,
    TileCoordinate,
    TileRegion,
    TileShape,
)
from dxpack._types import (
    AlphaMode,
    Array,
    ArrayLike,
    Buffer,
    ByteOrder,
    DLPack,
    FormatLike,
    Overflow,
    Quality,
    Rounding,
)
from dxpack._vertex_attributes import Attributes, Key
from dxpack._vertex_elements import Element, Finding, InputElement, VertexElement9
from dxpack._vertex_fvf import FVF

__version__: str
DDS_MAX_HEADER_SIZE: int
MAX_FMT_SIZE: int
PACKED_TILE: int
TILE_BYTES: int
MAX_F11: float
"""The largest finite 11-bit float: x and y of XMFLOAT3PK."""
MAX_F10: float
"""The largest finite 10-bit float: z of XMFLOAT3PK."""
MAX_HALF: float
"""The largest finite half."""
MAX_SHARED_EXPONENT: float
"""The largest channel of XMFLOAT3SE."""
MIN_NORMAL_SMALL_FLOAT: float
"""2^-14, the smallest normal float of 10, 11 or 16 bits."""

_Out = TypeVar("_Out", bound=Buffer)
_OutArray = TypeVar("_OutArray", bound=Array | DLPack)
_Number = TypeVar("_Number", bound=np.number[Any])

class _Decoding(TypedDict, total=False):
    """The keywords that do not decide the type of a decoded result."""

    offset: SupportsIndex | None
    channels: SupportsIndex | None
    swizzle: str | None
    scale: ArrayLike | None
    bias: ArrayLike | None
    byteorder: ByteOrder | None
    rounding: Rounding | None
    overflow: Overflow | None
    threads: SupportsIndex | None

class _DecodingRun(_Decoding, total=False):
    stride: SupportsIndex | None
    count: SupportsIndex | None

class _DecodingImage(_Decoding, total=False):
    row_pitch: SupportsIndex | None
    slice_pitch: SupportsIndex | None
    flip: bool

@final
class Format:
    """A format, by any of its names or by its DXGI number. Printing it shows its bits."""

    def __new__(cls, format: FormatLike) -> Format: ...
    @staticmethod
    def from_dxgi(number: SupportsIndex) -> Format: ...
    @staticmethod
    def from_decltype(number: SupportsIndex) -> Format: ...
    @staticmethod
    def from_d3dformat(number: SupportsIndex) -> Format: ...
    @staticmethod
    def from_vulkan(number: SupportsIndex) -> Format: ...
    @staticmethod
    def from_opengl(number: SupportsIndex) -> Format: ...
    @property
    def name(self) -> str: ...
    @property
    def names(self) -> tuple[str, ...]: ...
    @property
    def size(self) -> int: ...
    @property
    def channels(self) -> int: ...
    @property
    def block(self) -> tuple[int, int] | None: ...
    @property
    def convertible(self) -> bool: ...
    @property
    def dtype(self) -> np.dtype[Any] | None: ...
    @property
    def dxgi(self) -> int | None: ...
    @property
    def decltype(self) -> int | None: ...
    @property
    def d3dformat(self) -> int | None: ...
    @property
    def directxmath(self) -> str | None: ...
    @property
    def vulkan(self) -> int | None: ...
    @property
    def webgpu(self) -> str | None: ...
    @property
    def webgpu_vertex(self) -> str | None: ...
    @property
    def metal(self) -> str | None: ...
    @property
    def opengl(self) -> str | None: ...
    @property
    def plain(self) -> Format | None: ...
    @property
    def range(self) -> tuple[tuple[float, float], ...]: ...

def formats() -> list[Format]:
    """Every format that an SDK lists."""

@overload
def decode(
    data: Buffer | ArrayLike,
    format: FormatLike,
    *,
    out: _OutArray,
    dtype: DTypeLike | None = None,
    raw: bool = False,
    **options: Unpack[_DecodingRun],
) -> _OutArray:
    """Unpacks elements into an array of shape (..., channels)."""

@overload
def decode(
    data: Buffer | ArrayLike,
    format: FormatLike,
    *,
    out: None = None,
    dtype: type[_Number] | np.dtype[_Number],
    raw: bool = False,
    **options: Unpack[_DecodingRun],
) -> NDArray[_Number]: ...
@overload
def decode(
    data: Buffer | ArrayLike,
    format: FormatLike,
    *,
    out: None = None,
    dtype: None = None,
    raw: Literal[True],
    **options: Unpack[_DecodingRun],
) -> NDArray[np.integer[Any]]: ...
@overload
def decode(
    data: Buffer | ArrayLike,
    format: FormatLike,
    *,
    out: None = None,
    dtype: DTypeLike | None = None,
    raw: bool = False,
    **options: Unpack[_DecodingRun],
) -> Array: ...
@overload
def encode(
    values: ArrayLike,
    format: FormatLike,
    *,
    offset: SupportsIndex | None = None,
    stride: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    out: None = None,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    threads: SupportsIndex | None = None,
) -> Array:
    """Packs values of shape (..., channels)."""

@overload
def encode(
    values: ArrayLike,
    format: FormatLike,
    *,
    offset: SupportsIndex | None = None,
    stride: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    out: _Out,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    threads: SupportsIndex | None = None,
) -> _Out: ...
@overload
def decode_image(
    data: Buffer | ArrayLike,
    format: FormatLike,
    width: SupportsIndex,
    height: SupportsIndex,
    depth: SupportsIndex | None = None,
    *,
    out: _OutArray,
    dtype: DTypeLike | None = None,
    raw: bool = False,
    **options: Unpack[_DecodingImage],
) -> _OutArray:
    """Unpacks an image or volume into an array of shape ([depth,] height, width, channels)."""

@overload
def decode_image(
    data: Buffer | ArrayLike,
    format: FormatLike,
    width: SupportsIndex,
    height: SupportsIndex,
    depth: SupportsIndex | None = None,
    *,
    out: None = None,
    dtype: type[_Number] | np.dtype[_Number],
    raw: bool = False,
    **options: Unpack[_DecodingImage],
) -> NDArray[_Number]: ...
@overload
def decode_image(
    data: Buffer | ArrayLike,
    format: FormatLike,
    width: SupportsIndex,
    height: SupportsIndex,
    depth: SupportsIndex | None = None,
    *,
    out: None = None,
    dtype: None = None,
    raw: Literal[True],
    **options: Unpack[_DecodingImage],
) -> NDArray[np.integer[Any]]: ...
@overload
def decode_image(
    data: Buffer | ArrayLike,
    format: FormatLike,
    width: SupportsIndex,
    height: SupportsIndex,
    depth: SupportsIndex | None = None,
    *,
    out: None = None,
    dtype: DTypeLike | None = None,
    raw: bool = False,
    **options: Unpack[_DecodingImage],
) -> Array: ...
@overload
def encode_image(
    values: ArrayLike,
    format: FormatLike,
    *,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    offset: SupportsIndex | None = None,
    flip: bool = False,
    out: None = None,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    quality: Quality | None = None,
    threads: SupportsIndex | None = None,
) -> Array:
    """Packs an image or volume of shape ([depth,] height, width, channels) into flat bytes."""

@overload
def encode_image(
    values: ArrayLike,
    format: FormatLike,
    *,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    offset: SupportsIndex | None = None,
    flip: bool = False,
    out: _Out,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    quality: Quality | None = None,
    threads: SupportsIndex | None = None,
) -> _Out: ...
@overload
def convert(
    data: Buffer | ArrayLike,
    src_format: FormatLike,
    dst_format: FormatLike,
    *,
    offset: SupportsIndex | None = None,
    stride: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    depth: SupportsIndex | None = None,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    flip: bool = False,
    byteorder: ByteOrder | None = None,
    out: None = None,
    dst_offset: SupportsIndex | None = None,
    dst_stride: SupportsIndex | None = None,
    dst_row_pitch: SupportsIndex | None = None,
    dst_slice_pitch: SupportsIndex | None = None,
    dst_byteorder: ByteOrder | None = None,
    swizzle: str | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    quality: Quality | None = None,
    threads: SupportsIndex | None = None,
) -> Array:
    """Converts elements from one format to another, in one pass."""

@overload
def convert(
    data: Buffer | ArrayLike,
    src_format: FormatLike,
    dst_format: FormatLike,
    *,
    offset: SupportsIndex | None = None,
    stride: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    depth: SupportsIndex | None = None,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    flip: bool = False,
    byteorder: ByteOrder | None = None,
    out: _Out,
    dst_offset: SupportsIndex | None = None,
    dst_stride: SupportsIndex | None = None,
    dst_row_pitch: SupportsIndex | None = None,
    dst_slice_pitch: SupportsIndex | None = None,
    dst_byteorder: ByteOrder | None = None,
    swizzle: str | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    overflow: Overflow | None = None,
    quality: Quality | None = None,
    threads: SupportsIndex | None = None,
) -> _Out: ...
def simd_level() -> str:
    """The instruction set in use, such as "avx2"."""

_T = TypeVar("_T")
_ByAttribute: TypeAlias = _T | Mapping[Any, _T] | None
_BySlot: TypeAlias = _T | Mapping[int, _T] | None
_Buffers: TypeAlias = Buffer | Mapping[int, Buffer]
_Rows: TypeAlias = Iterable[Iterable[object]]

@final
class Layout:
    """The elements of a vertex and the stride of each slot. Printing it shows its bytes."""

    def __new__(
        cls, elements: _Rows | Mapping[Any, FormatLike], *, stride: _BySlot[int] = None
    ) -> Layout: ...
    def __contains__(self, key: object, /) -> bool: ...
    @staticmethod
    def from_fvf(code: SupportsIndex | str) -> Layout:
        """The layout of an FVF code, or of its spelling: "XYZ | NORMAL | TEX1"."""
    @staticmethod
    def from_declaration(
        declaration: Buffer | _Rows, *, byteorder: ByteOrder | None = None
    ) -> Layout:
        """The layout of a Direct3D 9 declaration, as bytes or rows."""
    @staticmethod
    def from_input_elements(elements: _Rows) -> Layout:
        """The layout of Direct3D 11 or 12 input elements. It refuses what a device would."""
    @staticmethod
    def from_fmt(text: str | bytes, *, slot: int | None = None) -> Layout:
        """The layout in the text of a 3DMigoto .fmt file or frame dump."""
    @staticmethod
    def read_fmt(path: str | os.PathLike[str], *, slot: int | None = None) -> Layout:
        """`from_fmt` for a file. A name such as 000004-vb1=8d2f6a1c.txt gives the slot."""
    @property
    def elements(self) -> list[Element]: ...
    @property
    def strides(self) -> dict[int, int]: ...
    @property
    def stride(self) -> int: ...
    @property
    def dtype(self) -> np.dtype[np.void]: ...
    @property
    def main_slot(self) -> int: ...
    @property
    def notes(self) -> Mapping[str, str]: ...
    @property
    def byte_offset(self) -> int | None: ...
    @property
    def first_vertex(self) -> int | None: ...
    @property
    def vertex_count(self) -> int | None: ...
    def element(self, key: Key) -> Element:
        """The one element that a key means."""
    def with_format(self, key: Key, format: FormatLike, repeat: int = 1) -> Layout:
        """A copy in which one element holds `repeat` of another format. No offset changes."""
    def with_stride(self, stride: int | Mapping[int, int]) -> Layout:
        """A copy with another stride for the main slot, or with {slot: stride}."""
    def renamed(self, names: Mapping[Any, str | tuple[str, int]]) -> Layout:
        """A copy with other names, from {key: name}."""
    def without(self, *keys: Key) -> Layout:
        """A copy that lacks these elements. No offset or stride changes."""
    def with_element(
        self,
        name: str | tuple[str, int],
        format: FormatLike,
        repeat: int = 1,
        *,
        slot: int | None = None,
        offset: int | None = None,
    ) -> Layout:
        """A copy with one more element, by default after the whole vertex of the main slot."""
    def with_notes(self, notes: Mapping[str, str | int | None]) -> Layout:
        """A copy with these lines in the head of its .fmt file. None removes one."""
    def packed(self) -> Layout:
        """A copy with no gap or overlap between its elements, to transcode into."""
    def for_d3d12(self) -> Layout:
        """A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into."""
    def to_fvf(self) -> FVF: ...
    def to_declaration(self) -> list[VertexElement9]: ...
    def to_declaration_bytes(self) -> bytes: ...
    def to_input_elements(self) -> list[InputElement]: ...
    def to_fmt(self) -> str: ...
    def findings(self, device: Literal["d3d9", "d3d11", "d3d12"]) -> list[Finding]:
        """Every rule of a device that the layout breaks."""
    def decode(
        self,
        buffers: _Buffers,
        keys: Key | Iterable[Key] | None = None,
        *,
        offset: _BySlot[int] = None,
        count: _BySlot[int] = None,
        byteorder: _BySlot[ByteOrder] = None,
        channels: _ByAttribute[int] = None,
        swizzle: _ByAttribute[str] = None,
        dtype: _ByAttribute[DTypeLike] = None,
        scale: _ByAttribute[ArrayLike] = None,
        bias: _ByAttribute[ArrayLike] = None,
        raw: _ByAttribute[bool] = None,
        rounding: _ByAttribute[Rounding] = None,
        overflow: _ByAttribute[Overflow] = None,
        threads: int | None = None,
    ) -> Attributes:
        """Decodes one buffer, or {slot: buffer}, into an array for each attribute, in one pass."""
    def encode(
        self,
        arrays: Mapping[Any, ArrayLike],
        *,
        byteorder: _BySlot[ByteOrder] = None,
        channels: _ByAttribute[int] = None,
        scale: _ByAttribute[ArrayLike] = None,
        bias: _ByAttribute[ArrayLike] = None,
        raw: _ByAttribute[bool] = None,
        rounding: _ByAttribute[Rounding] = None,
        overflow: _ByAttribute[Overflow] = None,
        threads: int | None = None,
    ) -> dict[int, bytearray]:
        """Encodes arrays by key into new buffers, as {slot: buffer}."""
    def update(
        self,
        buffers: _Buffers,
        arrays: Mapping[Any, ArrayLike],
        *,
        offset: _BySlot[int] = None,
        count: _BySlot[int] = None,
        byteorder: _BySlot[ByteOrder] = None,
        channels: _ByAttribute[int] = None,
        scale: _ByAttribute[ArrayLike] = None,
        bias: _ByAttribute[ArrayLike] = None,
        raw: _ByAttribute[bool] = None,
        rounding: _ByAttribute[Rounding] = None,
        overflow: _ByAttribute[Overflow] = None,
        threads: int | None = None,
    ) -> None:
        """Writes the values that differ from those in the buffers, and changes no other bit."""
    def transcode(
        self,
        buffers: _Buffers,
        target: Layout,
        *,
        offset: _BySlot[int] = None,
        count: _BySlot[int] = None,
        byteorder: _BySlot[ByteOrder] = None,
        scale: _ByAttribute[ArrayLike] = None,
        bias: _ByAttribute[ArrayLike] = None,
        raw: _ByAttribute[bool] = None,
        target_byteorder: _BySlot[ByteOrder] = None,
        target_scale: _ByAttribute[ArrayLike] = None,
        target_bias: _ByAttribute[ArrayLike] = None,
        overflow: _ByAttribute[Overflow] = None,
        allow_missing: bool = False,
        threads: int | None = None,
    ) -> dict[int, bytearray]:
        """Converts buffers of this layout into new ones of `target`, by semantic."""
    def _usual_key(self, key: object) -> Key: ...
    def _usable_slot(self, key: object) -> int: ...

_File: TypeAlias = tuple[int, Iterable[bytes]]

@final
class Dump:
    def __new__(cls, file: _File, slot: int | None, buffers: Mapping[int, bytearray]) -> Dump: ...
    def merge(self, other: Dump) -> None: ...
    def layout(self) -> Layout: ...

def slot_in_file_name(name: str) -> int | None: ...
def indices_in(file: _File, format: Format | None, bytes: bytearray) -> np.dtype[Any]: ...
def triangles(indices: Array, topology: str) -> Array: ...
def fvf_code(code: SupportsIndex | str) -> int: ...
def fvf_constants() -> list[tuple[str, int]]: ...
def fvf_spelling(code: int) -> str: ...
def fvf_texcoord_size(floats: int, index: int) -> int: ...
def fvf_vertex_size(code: int) -> int: ...
def transform_texcoords(
    coordinates: ArrayLike, matrix: ArrayLike, count: int | None = None, projected: bool = False
) -> NDArray[np.float32]: ...
def fit_range(
    values: ArrayLike, format: FormatLike
) -> tuple[NDArray[np.floating[Any]], NDArray[np.floating[Any]]]: ...
def reconstruct_z(xy: ArrayLike) -> NDArray[np.float32]: ...
def encode_tangent_frame(
    normals: ArrayLike, tangents: ArrayLike, bits: int | None = None
) -> NDArray[np.float32]: ...
def decode_tangent_frame(
    quaternions: ArrayLike,
) -> tuple[NDArray[np.float32], NDArray[np.float32]]: ...
def encode_octahedral(normals: ArrayLike, bits: int | None = None) -> NDArray[np.float32]: ...
def decode_octahedral(points: ArrayLike) -> NDArray[np.float32]: ...
def quantize_weights(
    weights: ArrayLike, total: int | None = None
) -> NDArray[np.unsignedinteger[Any]]: ...

@final
class Tiling:
    """How a resource falls into 64 KB tiles. `tiling` makes one, and printing it shows a table."""

    def __new__(
        cls,
        resource: tuple[object, ...],
        tier: SupportsIndex | None,
        extended_samples: bool,
        device: Sequence[int] | bytes | None = None,
        total_tiles: SupportsIndex | None = None,
    ) -> Tiling: ...
    @property
    def format(self) -> Format: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def depth(self) -> int | None: ...
    @property
    def array_size(self) -> int: ...
    @property
    def mip_levels(self) -> int: ...
    @property
    def samples(self) -> int: ...
    @property
    def tier(self) -> int: ...
    @property
    def packed_mip_desc(self) -> PackedMipDesc:
        """Which mips are packed, and the tail of slice 0. Each slice of an array repeats it."""
    @property
    def tile_shape(self) -> TileShape:
        """The shape of a tile in texels, even when every mip is packed."""
    @property
    def subresources(self) -> tuple[SubresourceTiling, ...]:
        """The size in tiles and the first tile of each subresource."""
    @property
    def total_tiles(self) -> int:
        """Tiles in the whole resource."""
    @property
    def exact(self) -> bool:
        """False if the packed mips are an estimate: a device may pack fewer, or need more tiles."""
    @property
    def basis(self) -> Literal["specified", "estimated", "device"]:
        """Whether every device gives this answer, it is an estimate, or a device described it."""
    def with_device(
        self, packed_mip_desc: Sequence[int] | bytes, total_tiles: SupportsIndex | None = None
    ) -> Tiling:
        """The tiling with a device's own description, or its 12 bytes, in place of the estimate.

        It is checked against the resource, and against the device's `total_tiles` if given. An
        array's tails may follow each slice, or all come last as in DXVK and vkd3d-proton.
        """
    def subresource_index(self, mip: SupportsIndex, slice: SupportsIndex = 0) -> int:
        """The subresource of a mip and an array slice."""
    def tile_index(self, tile: Sequence[SupportsIndex]) -> int:
        """The index in the whole resource of the tile at (X, Y, Z, Subresource)."""
    def tile_coordinate(self, index: SupportsIndex) -> TileCoordinate:
        """The tile at an index. One in a tail is named by the first packed mip of its slice."""
    def slice_tiles(self, slice: SupportsIndex = 0) -> range:
        """The indices of all tiles of a slice. An error if a device has put the tails last."""
    def standard_tiles(self, slice: SupportsIndex = 0) -> range:
        """The indices of the tiles of a slice's standard mips."""
    def tail_tiles(self, slice: SupportsIndex = 0) -> range:
        """The indices of a slice's tail, which is empty without packed mips."""
    def tiles_touching(
        self, subresource: SupportsIndex, box: Sequence[SupportsIndex] | None = None
    ) -> TileRegion:
        """The tiles that a box of texels touches, or all those of the subresource.

        `box` is (left, top, front, right, bottom, back) with the ends excluded; in 2D also (left,
        top, right, bottom), and in a buffer (left, right). A packed mip gives the whole tail of its
        slice, which is mapped entirely or not at all.
        """
    def region_tiles(self, region: TileRegion) -> list[TileCoordinate]:
        """The tiles of a region, in the order that `cut` and CopyTiles give them."""
    def cut(
        self,
        image: Buffer,
        region: TileRegion | SupportsIndex = 0,
        *,
        swizzle: bool = False,
        row_pitch: SupportsIndex | None = None,
        slice_pitch: SupportsIndex | None = None,
        offset: SupportsIndex | None = None,
        out: Buffer | None = None,
        threads: SupportsIndex | None = None,
    ) -> Array:
        """Cuts the packed bytes of one whole subresource into a uint8 array of (tiles, 65536).

        `region` is that subresource's index, or a region within it. Each tile holds its rows in
        order, as CopyTiles and UpdateTiles take them, or with `swizzle` the 64 KB standard swizzle.
        What edge tiles have beyond the image is zero. Packed mips are an error.

        `image` is a buffer or an array of exactly the subresource's size. With `row_pitch`,
        `slice_pitch` or `offset` it is a flat buffer, and may be longer. With `out`, a contiguous
        buffer, the tiles go to its start and the result is a view of them.
        """
    def join(
        self,
        tiles: Buffer,
        region: TileRegion | SupportsIndex = 0,
        *,
        swizzle: bool = False,
        row_pitch: SupportsIndex | None = None,
        slice_pitch: SupportsIndex | None = None,
        offset: SupportsIndex | None = None,
        out: Buffer | None = None,
        threads: SupportsIndex | None = None,
    ) -> Array:
        """The reverse of `cut`: puts tiles back into the image of their whole subresource.

        The result is uint8, of shape ([depth,] rows, columns[, samples][, bytes]) in texels or
        blocks, as `decode` takes it; with a pitch or `offset` it is flat. Whatever the tiles do not
        cover is zero. With `out`, a contiguous buffer, that stays as it was, and the result is a
        view of `out`.
        """

def tile_shape(
    format: FormatLike, *, volume: bool = False, samples: SupportsIndex = 1
) -> TileShape:
    """The shape in texels of a format's tiles: 2D with 1, 2, 4, 8 or 16 samples, or 3D."""

def footprints(
    resource: tuple[object, ...],
    first: SupportsIndex,
    count: SupportsIndex | None,
    base_offset: SupportsIndex,
) -> Footprints: ...

@final
class TextureShape:
    def __new__(cls, given: _Description) -> TextureShape: ...
    def members(self) -> tuple[Format, list[int], int, bool, AlphaMode]: ...
    @staticmethod
    def from_header(start: bytes, length: int) -> tuple[TextureShape, int]: ...
    def header(self, dx10: bool) -> bytes: ...
    def resource_format(self) -> Format: ...
    def size(self) -> int: ...
    def subresource(
        self, mip: SupportsIndex, layer: SupportsIndex
    ) -> tuple[int, int, tuple[int, int, int]]: ...
    def preview(
        self, data: Buffer, mip: SupportsIndex, layer: SupportsIndex, threads: SupportsIndex | None
    ) -> NDArray[np.uint8]: ...
    def convert(
        self, data: Buffer, target: TextureShape, raw: bool, options: Sequence[object]
    ) -> NDArray[np.uint8]: ...

def flat_bytes(data: Buffer) -> NDArray[np.uint8]: ...
def as_array(object: ArrayLike, name: str) -> Array: ...
def staging_format(format: FormatLike, raw: bool) -> Format: ...
