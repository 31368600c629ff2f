"""Textures with mips and layers, and DDS files."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dxpack import _native
from dxpack._files import blaming, replacing
from dxpack._native import Format, TextureShape, Tiling
from dxpack._tiling import tiling
from dxpack._types import AlphaMode, Array, ArrayLike, Buffer, FormatLike, Overflow, Quality

_Index: TypeAlias = SupportsIndex
_Bytes: TypeAlias = NDArray[np.uint8]


class _Description(NamedTuple):
    """What a `TextureShape` is made from. It checks the members, and counts the mips."""

    format: Format
    width: int
    height: int
    depth: int
    mip_levels: int
    array_size: int
    axes: int
    is_cube: bool
    alpha_mode: AlphaMode


class Texture:
    """A 2D texture, an array, a cube or a volume, with its mips.

    `data` is packed as in a DDS file: with no padding, and each layer with all its mips before the
    next. It is not copied. `depth` makes a volume, a cube has six layers, and `mip_levels=0` is
    the full chain. A side has at most 65,536 texels, and there are at most 2,048 layers.
    """

    __slots__ = ("_data", "_description", "_shape")

    def __init__(
        self,
        data: Buffer,
        format: FormatLike,
        width: _Index,
        height: _Index,
        depth: _Index | None = None,
        *,
        mip_levels: _Index = 1,
        array_size: _Index | None = None,
        is_cube: bool = False,
        alpha_mode: AlphaMode = "unknown",
    ) -> None:
        layers = (6 if is_cube else 1) if array_size is None else array_size
        sizes = [width, height, 1 if depth is None else depth, mip_levels, layers]
        self._hold(_shape(format, *sizes, 2 if depth is None else 3, is_cube, alpha_mode), data)

    def _hold(self, shape: TextureShape, data: Buffer) -> "Texture":
        flat, size = _native.flat_bytes(data), shape.size()
        if len(flat) < size:
            raise ValueError(f"data is too short: it has {len(flat)} bytes, and {size} are needed")
        format, sizes, *rest = shape.members()
        self._description = _Description._make([format, *sizes, *rest])
        self._shape: TextureShape = shape
        self._data: _Bytes = flat[:size]
        return self

    @classmethod
    def _of(cls, shape: TextureShape, data: Buffer) -> "Texture":
        return cls.__new__(cls)._hold(shape, data)

    @classmethod
    def from_dds(cls, data: Buffer) -> "Texture":
        """The texture in the bytes of a DDS file, which are not copied."""
        file = _native.flat_bytes(data)
        start = file[: _native.DDS_MAX_HEADER_SIZE].tobytes()
        shape, offset = TextureShape.from_header(start, len(file))
        return cls._of(shape, file[offset:])

    @classmethod
    def read_dds(cls, path: str | os.PathLike[str]) -> "Texture":
        """Reads a DDS file. Its header is checked against its length before the rest is read."""
        with open(path, "rb") as file:
            start, length = file.read(_native.DDS_MAX_HEADER_SIZE), file.seek(0, os.SEEK_END)
            with blaming(path):
                shape, offset = TextureShape.from_header(start, length)
            file.seek(offset)
            return cls._of(shape, np.fromfile(file, np.uint8, shape.size()))

    @classmethod
    def from_image(
        cls, values: ArrayLike, format: FormatLike, *, mip_levels: _Index = 1, **options: Any
    ) -> "Texture":
        """Encodes an image or a volume, and makes `mip_levels` mips, or the full chain for 0.

        The options are those of `from_images`. Pass raw=True if the values are 8-bit codes.
        """
        return cls.from_images([[values]], format, mip_levels=mip_levels, **options)

    @classmethod
    def from_images(
        cls,
        images: Sequence[Any],
        format: FormatLike,
        *,
        mip_levels: _Index | None = None,
        is_cube: bool = False,
        alpha_mode: AlphaMode = "unknown",
        quality: Quality | None = None,
        raw: bool = False,
        threads: _Index | None = None,
        **options: Any,
    ) -> "Texture":
        """Encodes a list of layers, each of which is an array or a list of its mips.

        A plain list of arrays that shrink is the mips of one layer. With `mip_levels`, those that
        are not given are made from the last. The other options are those of `encode_image`, but
        for those that place the result.
        """
        if placing := {"offset", "row_pitch", "slice_pitch", "out", "byteorder"} & options.keys():
            raise TypeError(f"a texture's data is packed, so it takes no {min(placing)}")
        layers = _layers_of(images)
        staged = _native.staging_format(format, raw)
        has_channels = staged.channels > 1 or options.get("channels") not in (None, 1)
        has_channels |= np.shape(layers[0][0])[2:] == (1,)
        top = _extent_of(layers[0][0], has_channels)
        sizes = [*(*top, 1)[:3], len(layers[0]), len(layers)]
        shape = _shape(staged, *sizes, max(len(top), 2), is_cube, alpha_mode)
        texture = cls._of(shape, np.empty(shape.size(), np.uint8))
        for layer, mips in enumerate(layers):
            for mip, image in enumerate(mips):
                found, wanted = _extent_of(image, has_channels), texture.extent(mip)[: len(top)]
                if found != wanted:
                    raise ValueError(
                        f"mip {mip} of layer {layer} has the extent {found}, and needs {wanted}"
                    )
                out = texture.packed(mip, layer)
                _native.encode_image(image, staged, out=out, raw=raw, threads=threads, **options)
        return texture.convert(format, mip_levels=mip_levels, quality=quality, threads=threads)

    @property
    def format(self) -> Format:
        """The format of its texels or blocks."""
        return self._description.format

    @property
    def width(self) -> int:
        """Texels across mip 0."""
        return self._description.width

    @property
    def height(self) -> int:
        """Texels down mip 0."""
        return self._description.height

    @property
    def depth(self) -> int:
        """The slices of mip 0: 1 unless it is a volume."""
        return self._description.depth

    @property
    def mip_levels(self) -> int:
        """The mips of each layer."""
        return self._description.mip_levels

    @property
    def array_size(self) -> int:
        """Its layers, six for each cube: +x, -x, +y, -y, +z and -z."""
        return self._description.array_size

    @property
    def is_volume(self) -> bool:
        """Whether it is 3D, so that its images have a depth axis."""
        return self._description.axes == 3

    @property
    def is_cube(self) -> bool:
        """Whether each six layers are a cube."""
        return self._description.is_cube

    @property
    def alpha_mode(self) -> AlphaMode:
        """What the file says its alpha means. It changes no conversion."""
        return self._description.alpha_mode

    @property
    def is_premultiplied(self) -> bool:
        """Whether its colours are stored multiplied by alpha, as in DXT2 and DXT4."""
        return self.alpha_mode == "premultiplied"

    @property
    def data(self) -> _Bytes:
        """The bytes of all its mips and layers, not copied."""
        return self._data

    def extent(self, mip: _Index = 0) -> tuple[int, int, int]:
        """The width, height and depth of a mip."""
        return self._shape.subresource(mip, 0)[2]

    def packed(self, mip: _Index = 0, layer: _Index = 0) -> _Bytes:
        """The bytes of one mip of one layer, not copied."""
        offset, size, _ = self._shape.subresource(mip, layer)
        return self._data[offset : offset + size]

    def decode(self, mip: _Index = 0, layer: _Index = 0, **options: Any) -> Array:
        """The values of one mip of one layer, with the options of `decode_image`."""
        width, height, depth = self.extent(mip)
        data, slices = self.packed(mip, layer), depth if self.is_volume else None
        values: Array = _native.decode_image(data, self.format, width, height, slices, **options)
        return values

    def preview(
        self, mip: _Index = 0, layer: _Index = 0, *, threads: _Index | None = None
    ) -> _Bytes:
        """A picture to look at: uint8 RGBA of shape (height, width, 4), after a volume's depth.

        sRGB is left encoded, signed values show as x / 2 + 0.5, floats are clamped, integers show
        their codes, and one channel is grey.
        """
        width, height, depth = self._shape.subresource(mip, layer)[2]
        texels = self._shape.preview(self._data, mip, layer, threads)
        return texels.reshape((depth, height, width, 4)[not self.is_volume :])

    def convert(
        self,
        format: FormatLike,
        *,
        mip_levels: _Index | None = None,
        quality: Quality | None = None,
        swizzle: str | None = None,
        scale: ArrayLike | None = None,
        bias: ArrayLike | None = None,
        raw: bool = False,
        overflow: Overflow | None = None,
        threads: _Index | None = None,
    ) -> "Texture":
        """A new texture in another format, with the options of `dxpack.convert`.

        `mip_levels` keeps fewer mips or makes more, and 0 is the full chain. A new mip is the mean
        of the one before, in linear light for sRGB. In its own format, its mips are only copied.
        """
        target = self._reshaped(format, mip_levels)
        options = [swizzle, scale, bias, overflow, quality, threads]
        return self._of(target, self._shape.convert(self._data, target, raw, options))

    def view(self, format: FormatLike) -> "Texture":
        """The same bytes as another format of the same size, such as a typeless one's meaning."""
        own, other = self.format, Format(format)
        target = self._reshaped(other, None)
        if (other.size, other.block, target.size()) != (own.size, own.block, len(self._data)):
            raise ValueError(f"{other.name} does not have the size and block of {own.name}")
        return self._of(target, self._data)

    def _reshaped(self, format: FormatLike, mip_levels: _Index | None) -> TextureShape:
        changes: dict[str, Any] = {} if mip_levels is None else {"mip_levels": mip_levels}
        return TextureShape(self._description._replace(format=Format(format), **changes))

    def tiling(self, tier: _Index | None = None) -> Tiling:
        """Its tiles and packed mips, as `dxpack.tiling` gives them. `cut` takes `packed(mip)`."""
        return tiling(
            self._shape.resource_format(),
            self.width,
            self.height,
            self.depth if self.is_volume else None,
            array_size=self.array_size,
            mip_levels=self.mip_levels,
            tier=tier,
        )

    def to_dds(self, *, dx10: bool = False) -> bytes:
        """A DDS file. It has the legacy header where that can say the same, unless `dx10`."""
        return b"".join([self._shape.header(dx10), self._data.data])

    def write_dds(self, path: str | os.PathLike[str], *, dx10: bool = False) -> None:
        """Writes what `to_dds` gives. If that fails, any file at `path` stays as it was."""
        header = self._shape.header(dx10)
        with replacing(path) as file:
            file.writelines([header, self._data.data])

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (tuple(self._description), self._data)

    def __repr__(self) -> str:
        extent = "x".join(map(str, self.extent()[: 2 + self.is_volume]))
        counts = f"mip_levels={self.mip_levels} array_size={self.array_size}"
        return f"<Texture {self.format.name} {extent} {counts}{' cube' * self.is_cube}>"


def _shape(*members: Any) -> TextureShape:
    return TextureShape(_Description(*members))


def _unpickled(members: tuple[Any, ...], data: _Bytes) -> Texture:
    return Texture._of(_shape(*members), data)


def _layers_of(images: Sequence[Any]) -> list[list[Any]]:
    """Each layer as a list of its mips."""
    layers = [list(layer) if isinstance(layer, list | tuple) else [layer] for layer in images]
    counts = {len(layer) for layer in layers}
    if len(counts) != 1 or 0 in counts:
        raise ValueError("images must have at least one layer, and equally many mips in each")
    is_flat = not any(isinstance(layer, list | tuple) for layer in images)
    shrinks = is_flat and len({_native.as_array(it[0], "an image").shape for it in layers[:2]}) > 1
    return [list(images)] if shrinks else layers


def _extent_of(image: Any, has_channels: bool) -> tuple[int, ...]:
    """Its width and height, and the depth of a volume."""
    shape = _native.as_array(image, "an image").shape
    texels = shape[:-1] if has_channels or len(shape) == 4 else shape
    if len(texels) not in (2, 3):
        wanted = "(height, width, channels)" if has_channels else "(height, width)"
        raise ValueError(f"an image has shape {wanted}, after a volume's depth, not {shape}")
    return tuple(texels[::-1])
