"""Picture files, through Pillow. Reading one is the reverse of `Texture.preview`."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile, ImageOps

import dxpack as dx

# Pillow's own limit is below Direct3D's largest texture.
Image.MAX_IMAGE_PIXELS = 16384 * 16384

# Level 1 writes a PNG about three times as fast as the default, and a sixth larger.
_SAVE_OPTIONS: dict[str, dict[str, Any]] = {"PNG": {"compress_level": 1}}


def is_picture(kind: str) -> bool:
    return Image.registered_extensions().get(f".{kind}") in Image.SAVE


def write_picture(file: BinaryIO, kind: str, rgba: NDArray[np.uint8]) -> None:
    format = Image.registered_extensions()[f".{kind}"]
    Image.fromarray(rgba).save(file, format, **_SAVE_OPTIONS.get(format, {}))


def read_picture(path: Path, format: dx.Format | None, **options: Any) -> dx.Texture:
    """A texture whose preview is the picture. The options are those of `Texture.convert`."""
    with Image.open(path) as picture:
        _refuse_loss(picture, format)
        ImageOps.exif_transpose(picture, in_place=True)
        is_opaque_grey = (
            Image.getmodebase(picture.mode) == "L" and not picture.has_transparency_data
        )
        if picture.mode.startswith("I;16"):
            texels, stored = np.asarray(picture, np.uint16), "R16_{}"
        elif picture.mode == "F":
            texels, stored = np.asarray(picture), "R32_FLOAT"
        elif is_opaque_grey and format and format.channels == 1:
            texels, stored = np.asarray(picture.convert("L")), "R8_{}"
        else:
            texels, stored = np.asarray(picture.convert("RGBA")), "R8G8B8A8_{}"
    format = format or dx.Format(stored.format("UNORM"))
    if format.dtype is not None and format.dtype.kind in "iu":
        stored = stored.format("UINT")
    elif "SRGB" in format.name and texels.dtype == np.uint8:
        stored = stored.format("UNORM_SRGB")
    elif "SRGB" in format.name:
        raise ValueError(f"it has more than 8 bits a channel, which {format.name} cannot hold")
    else:
        stored = stored.format("UNORM")
    is_signed = np.array([low == -1 for low, _ in format.range] + [False] * 4)[:4]
    if is_signed.any() and texels.dtype.kind != "f":
        options |= {"scale": 1.0 + is_signed, "bias": 0.0 - is_signed}
    if texels.ndim == 2 and format.channels > 1:
        options["swizzle"] = "rrr1"
    return dx.Texture(texels, stored, *texels.shape[1::-1]).convert(format, **options)


def _refuse_loss(picture: ImageFile.ImageFile, format: dx.Format | None) -> None:
    if getattr(picture, "n_frames", 1) > 1 and picture.format not in ("MPO", "PSD"):
        raise ValueError("it has several frames; save the one that you want")
    if picture.mode == "I":
        raise ValueError("it holds 32-bit integers; save it with 8 or 16 bits a channel")
    is_cut = not picture.mode.startswith("I;16") and any(";16" in str(t[3]) for t in picture.tile)
    plain = format and format.plain
    if is_cut and picture.format != "BMP" and (not plain or plain.size > max(plain.channels, 1)):
        raise ValueError("Pillow reads only 8 of its 16 bits a channel; give an 8-bit --format")
