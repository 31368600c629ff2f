"""Names for the kinds of argument that the functions take."""

from array import array
from mmap import mmap
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias

from numpy.typing import NDArray

from dxpack._native import Format

AlphaMode: TypeAlias = Literal["unknown", "straight", "premultiplied", "opaque", "custom"]
Array: TypeAlias = NDArray[Any]
if TYPE_CHECKING:
    Buffer: TypeAlias = bytes | bytearray | memoryview | mmap | array[Any] | Array
else:
    Buffer = bytes | bytearray | memoryview | mmap | array | Array
ByteOrder: TypeAlias = Literal["little", "big", "8in16", "8in32"]
FormatLike: TypeAlias = Format | str | SupportsIndex
Overflow: TypeAlias = Literal["error", "clamp"]
Quality: TypeAlias = Literal["fast", "normal", "high"]
Rounding: TypeAlias = Literal["nearest", "directxmath"]
