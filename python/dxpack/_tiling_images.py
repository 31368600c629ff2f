"""Buffers and arrays as the image or the tiles of a copy."""

import operator
from math import prod
from typing import Any, SupportsIndex, cast

import numpy as np

from dxpack._native_tiling import TileCopy
from dxpack._tiling_structs import TileCoordinate
from dxpack._types import Array, Buffer

TILE_BYTES = 65536


def size_of(data: Buffer, name: str) -> int:
    """The bytes in a buffer or array."""
    if isinstance(data, np.ndarray):
        if type(data) is not np.ndarray and isinstance(data, np.ma.MaskedArray):
            raise TypeError(f"{name} is a masked array, and tiles have no mask; pass .data")
        if data.dtype.hasobject:
            raise TypeError(f"{name} holds Python objects, and must hold bytes or numbers")
        return data.nbytes
    try:
        return memoryview(cast(Any, data)).nbytes
    except TypeError:
        found = type(data).__name__
        raise TypeError(f"{name} must be bytes-like, an mmap or an array, not {found}") from None


def is_plain(data: Array) -> bool:
    """Whether an array's memory is its values in order."""
    return data.flags.c_contiguous and data.dtype.isnative


def plain(data: Buffer) -> Buffer:
    """`data`, or the plain copy of a sliced or byte-swapped array."""
    if not isinstance(data, np.ndarray) or is_plain(data):
        return data
    return np.ascontiguousarray(data, data.dtype.newbyteorder("="))


def byte_view(out: Buffer) -> Array:
    """The bytes of a buffer that is to be written, as a flat array."""
    size_of(out, "out")
    if not isinstance(out, np.ndarray):
        out = np.asarray(memoryview(cast(Any, out)))
    if not is_plain(out):
        raise ValueError("out must be contiguous, and in the machine's byte order")
    return np.asarray(out).reshape(-1).view(np.uint8)


def tile_array(copy: TileCopy, out: Buffer | None) -> Array:
    """A new array for the tiles of a copy, or a view of the start of `out`."""
    if out is None:
        return np.empty((copy.tiles_len // TILE_BYTES, TILE_BYTES), np.uint8)
    flat = byte_view(out)
    if len(flat) < copy.tiles_len:
        raise ValueError(f"out has {len(flat)} bytes, but {copy.tiles_len} are needed")
    return flat[: copy.tiles_len].reshape(-1, TILE_BYTES)


def end_of(copy: TileCopy, offset: SupportsIndex | None) -> int:
    """The bytes that a buffer needs to hold the image at `offset`."""
    start = 0 if offset is None else operator.index(offset)
    if start < 0:
        raise ValueError(f"offset must not be negative, and is {start}")
    return start + copy.image_len


def check_image(
    copy: TileCopy, image: Buffer, name: str, is_tight: bool, offset: SupportsIndex | None
) -> None:
    """Refuses what cannot be the subresource, such as another mip or a transposed shape."""
    size = size_of(image, name)
    if not is_tight:
        if size < (needed := end_of(copy, offset)):
            raise ValueError(f"{name} has {size} bytes, but {needed} are needed")
    elif size != copy.image_len:
        raise ValueError(
            f"{name} has {size} bytes, but the subresource has {copy.image_len}, of shape "
            f"{tuple(copy.shape)}; give row_pitch or offset for padded data, and pack values with "
            "encode_image first"
        )
    elif isinstance(image, np.ndarray) and image.ndim > 1:
        shape, axes = copy.shape, copy.row_axes
        is_run_of_elements = len(image) == prod(shape[: axes + 1])
        if list(image.shape[:axes]) != shape[:axes] and not is_run_of_elements:
            raise ValueError(
                f"{name} has shape {image.shape}, but the bytes of the subresource have shape "
                f"{tuple(shape)}"
            )


def is_strided(copy: TileCopy, image: Buffer) -> bool:
    """Whether it is an array that is not plain, with the subresource's rows and columns as axes."""
    if not isinstance(image, np.ndarray) or is_plain(image):
        return False
    axes = copy.row_axes + 1
    return list(image.shape[:axes]) == copy.shape[:axes]


def cut_strided(
    one_tile: TileCopy, image: Array, places: list[TileCoordinate], tiles: Array
) -> None:
    """Cuts a strided array by way of one tile, so that it is never copied whole."""
    if np.may_share_memory(image, tiles):
        raise ValueError("the tiles and the image overlap")
    axes = one_tile.row_axes + 1
    shape = one_tile.shape[:axes]
    stage = np.empty((*shape, *image.shape[axes:]), image.dtype.newbyteorder("="))
    for (x, y, z, _), tile in zip(places, tiles, strict=True):
        spans = zip((z, y, x)[-axes:], shape, strict=True)
        block = image[tuple(slice(at * size, (at + 1) * size) for at, size in spans)]
        if block.shape != stage.shape:
            byte_view(stage).fill(0)
        stage[tuple(map(slice, block.shape))] = block
        one_tile.cut(tile, stage, None, None)
