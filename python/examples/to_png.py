"""Turns a DDS file, or a raw readback of an HDR render target, into a PNG.

python to_png.py texture.dds texture.png
python to_png.py frame.bin frame.png --raw R11G11B10_FLOAT 1920 1080 --row-pitch 7680
"""

import argparse
import struct
from pathlib import Path

import numpy as np
from PIL import Image

import dxpack as dx


def read_dds(data: bytes) -> tuple[dx.Format, int, int, int]:
    """The format, width, height and offset of the top mip."""
    if len(data) < 128 or data[:4] != b"DDS ":
        raise ValueError("this is not a DDS file; describe a readback with --raw")
    height, width = struct.unpack_from("<2I", data, 12)
    flags, four_cc, bits, *masks = struct.unpack_from("<7I", data, 80)
    if data[84:88] == b"DX10":
        return dx.Format(int.from_bytes(data[128:132], "little")), width, height, 148
    if flags & 0x4:
        return dx.Format.from_d3dformat(four_cc), width, height, 128
    if masks[1] == 0xFFC00:  # D3DX wrote this format with its red and blue masks exchanged.
        masks[0], masks[2] = masks[2], masks[0]
    # An old header has a mask for each channel, which spells a name in DXGI's style.
    letters = "LGBA" if flags & 0x20000 else "RGBA"
    owners = [
        next((c for c, mask in zip(letters, masks, strict=True) if mask >> bit & 1), "X")
        for bit in range(min(bits, 32))
    ]
    fields = "".join(f"{letter}{owners.count(letter)}" for letter in dict.fromkeys(owners))
    return dx.Format(fields + ("_SNORM" if flags & 0x80000 else "_UNORM")), width, height, 128


def to_image(
    data: bytes, format: dx.Format, width: int, height: int, offset: int, row_pitch: int | None
) -> Image.Image:
    rgba = dx.decode_image(
        data, format, width, height, offset=offset, row_pitch=row_pitch, channels=4, dtype="f4"
    )
    # These hold linear light, and a PNG holds sRGB. Other formats are shown as they are stored.
    is_linear = any(word in format.name for word in ("FLOAT", "SHAREDEXP", "SRGB"))
    if "SNORM" in format.name:
        rgba = rgba / 2 + 0.5
    if is_linear and np.any(rgba[..., :3] > 1):
        rgba[..., :3] = 1 - 1 / (1 + rgba[..., :3].clip(0))  # Reinhard's tone curve.
    return Image.fromarray(dx.encode(rgba, "R8G8B8A8_UNORM" + "_SRGB" * is_linear))


def main() -> None:
    parser = argparse.ArgumentParser(description="Turns a DDS file or a raw readback into a PNG.")
    parser.add_argument("source", type=Path)
    parser.add_argument("png", type=Path)
    parser.add_argument("--raw", nargs=3, metavar=("FORMAT", "WIDTH", "HEIGHT"))
    parser.add_argument("--row-pitch", type=int)
    arguments = parser.parse_args()
    try:
        data = arguments.source.read_bytes()
        if arguments.raw:
            name, width, height = arguments.raw
            layout = dx.Format(int(name) if name.isdigit() else name), int(width), int(height), 0
        else:
            layout = read_dds(data)
        to_image(data, *layout, arguments.row_pitch).save(arguments.png)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{arguments.source}: {error}\n")


if __name__ == "__main__":
    main()
