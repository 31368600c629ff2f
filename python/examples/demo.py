"""Packs and unpacks an HDR image and mesh normals, and prints sizes, errors and throughput."""

import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import dxpack as dx

Floats = NDArray[np.float32]


def sunset(width: int, height: int) -> Floats:
    """A sky from 0.02 up to a sun of 20,000."""
    y, x = np.mgrid[0 : 1 : height * 1j, 0 : 1 : width * 1j][..., None]
    sky = (1 - y) * [0.02, 0.05, 0.3] + y * [1.5, 0.6, 0.2]
    sun = 1 / (1 + 4000 * ((x - 0.7) ** 2 + (y - 0.6) ** 2)) ** 2 * [20000, 15000, 9000]
    return np.asarray(sky + sun, np.float32)


def sphere_normals(count: int) -> Floats:
    points = np.random.default_rng(0).standard_normal((count, 3))
    return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True), np.float32)


def colour_error(original: Floats, loaded: Floats) -> str:
    return f"{(abs(loaded - original) / original.max(axis=-1, keepdims=True)).max():.2%}"


def normal_error(original: Floats, loaded: Floats) -> str:
    sine = np.linalg.norm(np.cross(original, loaded), axis=1) / np.linalg.norm(loaded, axis=1)
    return f"{np.degrees(np.arcsin(sine.max())):.3f} deg"


def report(values: Floats, name: str, error: Callable[[Floats, Floats], str]) -> None:
    packed = dx.encode(values, name)
    loaded = dx.decode(packed, name)
    pack = min(timeit.repeat(lambda: dx.encode(values, name), number=1, repeat=9))
    unpack = min(timeit.repeat(lambda: dx.decode(packed, name), number=1, repeat=9))
    millions = values.size / 3e6
    print(
        f"  {name:<20}{packed.nbytes / 1e6:>6.1f} MB{error(values, loaded[..., :3]):>14}"
        f"{millions / pack:>10,.0f} M/s{millions / unpack:>10,.0f} M/s"
    )


def main() -> None:
    print(f"dxpack {dx.__version__} on {dx.simd_level()}; throughput is in millions of elements")
    image, normals = sunset(1920, 1080), sphere_normals(1_000_000)
    for title, values, names, error in (
        ("A 1920x1080 HDR image", image, ["XMFLOAT3PK", "XMFLOAT3SE", "XMHALF4"], colour_error),
        ("1,000,000 normals", normals, ["XMXDECN4", "DEC3N", "XMBYTEN4"], normal_error),
    ):
        print(f"\n{title}, {values.nbytes / 1e6:.1f} MB as float32")
        print(f"  {'format':<20}{'size':>9}{'worst error':>14}{'pack':>14}{'unpack':>14}")
        for name in names:
            report(values, name, error)


if __name__ == "__main__":
    main()
