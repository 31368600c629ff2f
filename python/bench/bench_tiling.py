"""Cutting, joining and swizzling, beside a plain copy of the tiles' bytes."""

from functools import partial

import harness
import numpy as np
from harness import Job, Rival

import dxpack as dx

# The targets are stated for the largest size.
SIZES = [(4096, 4096, True), (3001, 2203, False), (512, 512, False)]


def size_rows(width: int, height: int, has_target: bool) -> None:
    group = f"Python, tiles, {width}x{height}"
    resource = ("R8G8B8A8_UNORM", width, height)
    tiling = dx.tiling(*resource)

    def job(method: str, given: object, **options: object) -> Job:
        return lambda dx: partial(getattr(dx.tiling(*resource), method), given, **options)

    image = np.random.default_rng(1).integers(0, 256, (height, width, 4), np.uint8)
    for forth, back, swizzle, target in [
        ("cut", "join", False, 0.8),
        ("swizzle", "unswizzle", True, 0.6),
    ]:
        tiles = tiling.cut(image, swizzle=swizzle)
        assert np.array_equal(tiling.join(tiles, swizzle=swizzle), image)
        wanted, spare = target if has_target else 0, np.ones_like(tiles)
        fresh = Rival("NumPy copy", wanted, tiles.copy)
        reused = Rival("NumPy copy", wanted, partial(np.copyto, spare, tiles))
        measure = partial(harness.measure, group)
        for row, method, given, out in (
            (forth, "cut", image, spare),
            (back, "join", tiles, image.copy()),
        ):
            measure(row, width * height, job(method, given, swizzle=swizzle), fresh)
            measure(
                f"{row}, out=", width * height, job(method, given, swizzle=swizzle, out=out), reused
            )


def rows() -> None:
    for width, height, has_target in SIZES:
        if harness.selected(f"Python, tiles, {width}x{height}", "cut join unswizzle, out="):
            size_rows(width, height, has_target)
