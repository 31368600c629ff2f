"""Names for the kinds of argument that the functions take."""

from array import array
from collections.abc import Callable
from mmap import mmap
from typing import TYPE_CHECKING, Any, Literal, Protocol, SupportsIndex, TypeAlias

import numpy.typing
from numpy.typing import NDArray

from dxpack._native import Format


class DLPack(Protocol):
    """Another library's array, such as a PyTorch tensor."""

    @property
    def __dlpack__(self) -> Callable[..., Any]: ...


AlphaMode: TypeAlias = Literal["unknown", "straight", "premultiplied", "opaque", "custom"]
Array: TypeAlias = NDArray[Any]
ArrayLike: TypeAlias = numpy.typing.ArrayLike | DLPack
if TYPE_CHECKING:
    Buffer: TypeAlias = bytes | bytearray | memoryview | mmap | array[Any] | Array | DLPack
else:
    Buffer = bytes | bytearray | memoryview | mmap | array | Array | DLPack
ByteOrder: TypeAlias = Literal["little", "big", "8in16", "8in32"]
FormatLike: TypeAlias = Format | str | SupportsIndex
Overflow: TypeAlias = Literal["error", "clamp"]
Quality: TypeAlias = Literal["fast", "normal", "high"]
Rounding: TypeAlias = Literal["nearest", "directxmath"]
