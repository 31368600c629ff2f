"""Bounding boxes, normals and tangent frames, beside the same arithmetic in NumPy."""

from collections.abc import Callable
from functools import partial
from typing import Any

import harness
import numpy as np
from harness import Rival
from numpy.testing import assert_allclose
from numpy.typing import NDArray

import dxpack as dx

Array = NDArray[Any]


def numpy_fit_range(positions: Array) -> tuple[Array, Array]:
    """A column at a time, which is quicker than `axis=0`."""
    low = np.array([column.min() for column in positions.T])
    return np.array([column.max() for column in positions.T]) - low, low


def numpy_reconstruct_z(xy: Array) -> Array:
    x, y = xy.T
    return np.column_stack((x, y, np.sqrt(np.maximum(1 - x * x - y * y, 0))))


def numpy_best_octahedral(normals: Array) -> Array:
    x, y, z = np.abs(normals[:, 0]), np.abs(normals[:, 1]), normals[:, 2]
    scale = 127 / (x + y + np.abs(z))
    u = np.floor(np.where(z < 0, 127 - y * scale, x * scale))
    v = np.floor(np.where(z < 0, 127 - x * scale, y * scale))
    best, codes = np.full_like(x, -1), np.zeros((2, len(x)), np.float32)
    for i, j in ((u, v), (u + 1, v), (u, v + 1), (u + 1, v + 1)):
        c = 127 - i - j
        a, b = i + np.minimum(c, 0), j + np.minimum(c, 0)
        cosine = (a * x + b * y + c * z) / np.sqrt(a * a + b * b + c * c)
        np.copyto(codes, (i, j), where=cosine > best)
        np.maximum(best, cosine, out=best)
    points: Array = np.copysign(codes.T / 127, normals[:, :2])
    return points


def numpy_encode_frame(normals: Array, tangents: Array) -> Array:
    n, t = np.ascontiguousarray(normals.T), np.ascontiguousarray(tangents.T[:3])
    n /= np.sqrt((n * n).sum(0))
    t -= n * (n * t).sum(0)
    t /= np.sqrt((t * t).sum(0))
    b = np.cross(n, t, axis=0)
    xy, xz, yz = t[1] + b[0], n[0] + t[2], b[2] + n[1]
    wx, wy, wz = b[2] - n[1], n[0] - t[2], t[1] - b[0]
    by_x, by_y = (1 + t[0] - b[1] - n[2], xy, xz, wx), (xy, 1 - t[0] + b[1] - n[2], yz, wy)
    by_z, by_w = (xz, yz, 1 - t[0] - b[1] + n[2], wz), (wx, wy, wz, 1 + t[0] + b[1] + n[2])
    q = np.where(n[2] < 0, np.where(t[0] > b[1], by_x, by_y), np.where(t[0] < -b[1], by_z, by_w))
    q /= np.copysign(np.sqrt((q * q).sum(0)), q[3])
    np.maximum(q[3], 1 / 32767, out=q[3])
    return np.ascontiguousarray((q * np.sign(tangents[:, 3])).T)


def numpy_decode_frame(quaternions: Array) -> tuple[Array, Array]:
    x, y, z, w = np.ascontiguousarray(quaternions.T)
    s = 2 / (x * x + y * y + z * z + w * w)
    normal = s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y)
    tangent = 1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y), np.sign(w)
    return np.column_stack(normal), np.column_stack(tangent)


def bare_pass(arrays: list[Array], result: Array) -> Callable[[], object]:
    """Moves as many bytes as the job reads and writes, with no arithmetic."""
    written = result[0].nbytes * len(arrays[0]) if result.ndim > 1 else 0
    return np.ones((sum(array.nbytes for array in arrays) + written) // 2, np.uint8).copy


def size_rows(group: str, count: int) -> None:
    random = np.random.default_rng(0)
    xy, normals, tangents = (random.random((count, n), np.float32) - 0.5 for n in (2, 3, 4))
    jobs: dict[str, tuple[Callable[..., Any], list[Array], list[object]]] = {
        "fit_range": (numpy_fit_range, [normals], ["R16G16B16A16_UNORM"]),
        "reconstruct_z": (numpy_reconstruct_z, [xy], []),
        "encode_octahedral": (numpy_best_octahedral, [normals], [8]),
        "encode_tangent_frame": (numpy_encode_frame, [normals, tangents], []),
        "decode_tangent_frame": (numpy_decode_frame, [tangents], []),
    }
    for name, (numpy, arrays, options) in jobs.items():
        sample = [array[:1000] for array in arrays]
        results = getattr(dx, name)(*sample, *options), numpy(*sample)
        # In float32, NumPy takes a neighbouring octahedral code at a near tie.
        tolerance = 0.008 if name == "encode_octahedral" else 1e-4
        own, expected = (np.hstack(result) for result in results)
        assert_allclose(own, expected, rtol=0, atol=tolerance)
        job, rival = harness.calling(name, *arrays, *options), partial(numpy, *arrays)
        rivals = Rival("NumPy", 10, rival), Rival("NumPy copy", 0, bare_pass(arrays, own))
        harness.measure(group, name, count, job, *rivals, is_new=True)


def rows() -> None:
    size_rows("Python, packing, 11,000", 11_000)
    size_rows("Python, packing, 1M", 1 << 20)
