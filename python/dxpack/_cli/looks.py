"""Changing a texture's format so that its preview stays as it is."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import dxpack as dx


def keeping_look(texture: dx.Texture, format: dx.Format, **options: Any) -> dx.Texture:
    """`Texture.convert`, but one channel is grey, sRGB is a label, and signed ranges are mapped.

    Floats and integers have no look of their own, so with those the values are kept instead.
    """
    source = texture.format
    is_grey = source.channels == 1 and source != dx.Format("A8_UNORM")
    if is_grey and format.channels > 1:
        options["swizzle"] = "rrr1"
    if not (is_normalized(source) and is_normalized(format)):
        return texture.convert(format, **options)
    if is_srgb(source) and not is_srgb(format):
        texture = texture.view(source.name.removesuffix("_SRGB"))

    was_signed = _signed(source)[[0, 0, 0, 3]] if "swizzle" in options else _signed(source)
    scale = (1.0 + _signed(format)) / (1.0 + was_signed)
    bias = was_signed * scale - 1.0 * _signed(format)
    if bias.any():
        channels = 4 if "swizzle" in options else source.channels
        options |= {"scale": scale[:channels], "bias": bias[:channels]}

    if is_srgb(format) and not is_srgb(source):
        # The label changes before mips are made, so that they are made in linear light.
        if format.name != f"{source.name}_SRGB":
            mapping = {key: options.pop(key, None) for key in ("swizzle", "scale", "bias")}
            texture = texture.convert("R8G8B8A8_UNORM", threads=options.get("threads"), **mapping)
        texture = texture.view(f"{texture.format.name}_SRGB")
    return texture.convert(format, **options)


def is_normalized(format: dx.Format) -> bool:
    return bool(format.range) and set(format.range) <= {(0, 1), (-1, 1)}


def is_srgb(format: dx.Format) -> bool:
    return format.name.endswith("_SRGB")


def _signed(format: dx.Format) -> NDArray[np.bool_]:
    return np.array([low < 0 for low, _ in format.range] + [False] * 4)[:4]
