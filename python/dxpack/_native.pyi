from typing import Any, SupportsIndex, TypeVar, final, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from dxpack._types import Array, Buffer, ByteOrder, FormatLike, Rounding

__version__: str

_Out = TypeVar("_Out", bound=Buffer)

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

def formats() -> list[Format]:
    """Every format that DirectXMath, DXGI or Direct3D 9 lists."""

def decode(
    data: Buffer | ArrayLike,
    format: FormatLike,
    *,
    offset: SupportsIndex | None = None,
    stride: SupportsIndex | None = None,
    count: SupportsIndex | None = None,
    out: Array | None = None,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    threads: SupportsIndex | None = None,
) -> Array:
    """Unpacks elements into an array of shape (..., channels)."""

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
    threads: SupportsIndex | None = None,
) -> _Out: ...
def decode_image(
    data: Buffer | ArrayLike,
    format: FormatLike,
    width: SupportsIndex,
    height: SupportsIndex,
    depth: SupportsIndex | None = None,
    *,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    offset: SupportsIndex | None = None,
    out: Array | None = None,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
    threads: SupportsIndex | None = None,
) -> Array:
    """Unpacks an image or volume into an array of shape ([depth,] height, width, channels)."""

@overload
def encode_image(
    values: ArrayLike,
    format: FormatLike,
    *,
    row_pitch: SupportsIndex | None = None,
    slice_pitch: SupportsIndex | None = None,
    offset: SupportsIndex | None = None,
    out: None = None,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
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
    out: _Out,
    channels: SupportsIndex | None = None,
    dtype: DTypeLike | None = None,
    scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    byteorder: ByteOrder | None = None,
    raw: bool = False,
    rounding: Rounding | None = None,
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
    byteorder: ByteOrder | None = None,
    out: None = None,
    dst_offset: SupportsIndex | None = None,
    dst_stride: SupportsIndex | None = None,
    dst_row_pitch: SupportsIndex | None = None,
    dst_slice_pitch: SupportsIndex | None = None,
    dst_byteorder: ByteOrder | None = None,
    rounding: Rounding | None = None,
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
    byteorder: ByteOrder | None = None,
    out: _Out,
    dst_offset: SupportsIndex | None = None,
    dst_stride: SupportsIndex | None = None,
    dst_row_pitch: SupportsIndex | None = None,
    dst_slice_pitch: SupportsIndex | None = None,
    dst_byteorder: ByteOrder | None = None,
    rounding: Rounding | None = None,
    threads: SupportsIndex | None = None,
) -> _Out: ...
def simd_level() -> str:
    """The instruction set in use, such as "avx2"."""
