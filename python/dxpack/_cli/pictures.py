"""Picture files, through Pillow. Reading one is the reverse of `Texture.preview`."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile, ImageOps

import dxpack as dx
from dxpack._cli.looks import keeping_look
from dxpack._types import AlphaMode

# Pillow's own limit is below Direct3D's largest texture.
Image.MAX_IMAGE_PIXELS = 16384 * 16384

# Writing the PNG is most of the work. Level 2 takes a third less time, for nearly the same size.
_SAVE_OPTIONS: dict[str, dict[str, Any]] = {"PNG": {"compress_level": 2}}

# Room for a block of any format.
_ONE_BLOCK = bytes(64)


def write_picture(file: BinaryIO, kind: str, rgba: NDArray[np.uint8]) -> None:
    format = Image.registered_extensions()[f".{kind}"]
    Image.fromarray(rgba).save(file, format, **_SAVE_OPTIONS.get(format, {}))


def read_picture(path: Path, format: dx.Format | None, **options: Any) -> dx.Texture:
    """A texture whose preview is the picture. The options are those of `Texture.convert`."""
    with Image.open(path) as picture:
        _refuse_loss(picture, format)
        ImageOps.exif_transpose(picture, in_place=True)
        is_opaque = not picture.has_transparency_data
        is_grey = Image.getmodebase(picture.mode) == "L"
        if picture.mode.startswith("I;16"):
            texels, stored = np.asarray(picture, np.uint16), "R16_{}"
        elif picture.mode == "F":
            texels, stored = np.asarray(picture), "R32_FLOAT"
        elif is_opaque and is_grey and format and format.channels == 1:
            texels, stored = np.asarray(picture.convert("L")), "R8_{}"
        else:
            texels, stored = np.asarray(picture.convert("RGBA")), "R8G8B8A8_{}"
    format = format or dx.Format(stored.format("UNORM"))
    holds_integers = format.dtype is not None and format.dtype.kind in "iu"
    stored = stored.format("UINT" if holds_integers else "UNORM")
    # Only an opaque picture may go into a format whose colours are multiplied by alpha.
    is_premultiplied = dx.Texture(_ONE_BLOCK, format, 1, 1).is_premultiplied
    alpha_mode: AlphaMode = "opaque" if is_premultiplied and is_opaque else "unknown"
    texture = dx.Texture(texels, stored, *texels.shape[1::-1], alpha_mode=alpha_mode)
    return keeping_look(texture, format, **options)


def _refuse_loss(picture: ImageFile.ImageFile, format: dx.Format | None) -> None:
    if getattr(picture, "n_frames", 1) > 1 and picture.format not in ("MPO", "PSD"):
        raise ValueError("it has several frames; save the one that you want")
    if picture.mode == "I":
        raise ValueError("it holds 32-bit integers; save it with 8 or 16 bits a channel")
    is_cut = not picture.mode.startswith("I;16") and any(";16" in str(t[3]) for t in picture.tile)
    if is_cut and picture.format != "BMP" and (not format or _exceeds_8_bits(format)):
        raise ValueError("Pillow reads only 8 of its 16 bits a channel; give an 8-bit --format")


def _exceeds_8_bits(format: dx.Format) -> bool:
    plain = format.plain or format
    highest = dx.encode([high for _, high in plain.range], plain)
    return bool(dx.decode(highest, plain, raw=True).max() > 255)
