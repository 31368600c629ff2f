"""Blocks to 8-bit texels beside Pillow, with the result allocated, and block compression."""

from functools import partial
from typing import Any

import numpy as np
from harness import Rival, calling, measure, selected
from PIL import Image

import dxpack as dx

# Each format's mode and decoder arguments in Pillow.
PILLOW = {
    "BC1_UNORM": ("RGBA", (1, "DXT1")),
    "BC2_UNORM": ("RGBA", (2, "DXT3")),
    "BC3_UNORM": ("RGBA", (3, "DXT5")),
    "BC4_UNORM": ("L", (4, "BC4")),
    "BC5_UNORM": ("RGB", (5, "BC5")),
    "BC7_UNORM": ("RGBA", (7, "BC7")),
}


def picture(side: int) -> Any:
    """Smooth opaque colour, with some edges and grain."""
    y, x = np.mgrid[:side, :side]
    shade = np.random.default_rng(0).random((side, side)) / 15
    shade += (np.sin(x / 9 + 3 * np.sin(y / 23)) > 0.6) / 4
    waves = [0.35 + 0.3 * np.sin(wave) + shade for wave in (x / 31, y / 17, (x + y) / 43)]
    return np.dstack([*waves, np.ones_like(shade)]).astype(np.float32)


def decoding(name: str, side: int) -> None:
    group = f"Python, blocks, {side}x{side}"
    if not selected(group, name):
        return
    tile = dx.encode_image(picture(512), name, channels=4, quality="fast").reshape(128, -1)
    blocks = np.tile(tile, (side // 512, side // 512)).tobytes()
    mode, arguments = PILLOW[name]
    pillow = partial(Image.frombytes, mode, (side, side), blocks, "bcn", arguments)
    job = calling("decode_image", blocks, name, side, side, raw=True, threads=1)
    ours = np.atleast_3d(np.asarray(job(dx)())).astype(int)
    assert abs(ours - np.atleast_3d(np.asarray(pillow()))[..., : ours.shape[2]]).max() <= 2
    measure(group, name, side * side, job, Rival("Pillow", 6, pillow), is_new=True)


def encoding(name: str) -> None:
    group = "Python, block compression, 512x512"
    if selected(group, name):
        job = partial(calling, "encode_image", picture(512), name, channels=4, quality="fast")
        rival = Rival("threads=1", 1.1, job(threads=1)(dx))
        measure(group, name, 512 * 512, job(), rival, is_new=True)


def rows() -> None:
    for name in PILLOW:
        decoding(name, 512)
        decoding(name, 4096)
        encoding(name)
