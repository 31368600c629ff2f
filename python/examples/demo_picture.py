"""Compresses a texture and packs a mesh, and draws each beside its error. It needs Pillow.

Usage: demo_picture.py PICTURE
"""

import sys

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

import dxpack as dx

Floats = NDArray[np.floating]
Panel = tuple[str, Floats]

SIDE, CAPTION = 384, 28


def texture_panels() -> list[Panel]:
    fractal = Image.effect_mandelbrot((SIDE, SIDE), (-0.76, 0.09, -0.72, 0.13), 255)
    phase = np.asarray(fractal)[..., None] / 25 + [0, 0.7, 1.6]
    picture = np.rint(127.5 - 127.5 * np.cos(phase)).astype(np.uint8)

    texture = dx.Texture.from_image(picture, "BC7_UNORM_SRGB", raw=True)
    decoded = texture.preview()[..., :3]

    error = abs(decoded.astype(int) - picture)
    return [
        (f"A texture: {4 * SIDE * SIDE:,} bytes as RGBA", picture / 255),
        (f"In BC7: {len(texture.data):,} bytes", decoded / 255),
        (f"Error, 8 times as bright: {error.mean():.2f} codes on average", error * 8 / 255),
    ]


def mesh_panels() -> list[Panel]:
    mesh = ribbed_ring()
    full = dx.Layout({"POSITION": "FLOAT3", "NORMAL": "FLOAT3"})
    small = dx.Layout({"POSITION": "R16G16B16A16_UNORM", "NORMAL": "DEC3N"})

    scale, bias = dx.fit_range(mesh["POSITION"], "R16G16B16A16_UNORM")
    vertices = small.encode(mesh, scale={"POSITION": scale}, bias={"POSITION": bias})
    loaded = small.decode(vertices, scale={"POSITION": scale}, bias={"POSITION": bias})

    points, normals = loaded["POSITION"][:, :3], loaded["NORMAL"]
    degrees = np.degrees(np.linalg.norm(np.cross(normals, mesh["NORMAL"]), axis=1, keepdims=True))
    heat = degrees / degrees.max() * [1.5, 0.8, 0.2]
    return [
        (f"A mesh: {full.stride} bytes a vertex", drawn(mesh["POSITION"], lit(mesh["NORMAL"]))),
        (f"Packed: {small.stride} bytes a vertex", drawn(points, lit(normals))),
        (f"Error of the normals: at most {degrees.max():.3f} degrees", drawn(points, heat)),
    ]


def ribbed_ring() -> dict[str, Floats]:
    around, across = np.mgrid[0 : 2 * np.pi : 1800j, 0 : 2 * np.pi : 700j]
    tube = 0.27 + 0.025 * np.cos(9 * around + 3 * across)
    radius = 0.62 + tube * np.cos(across)
    x, y, z = radius * np.cos(around), radius * np.sin(around), tube * np.sin(across)
    points = np.stack([x, 0.6 * y - 0.8 * z, 0.8 * y + 0.6 * z], axis=-1)
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    return {"POSITION": points.reshape(-1, 3), "NORMAL": normals.reshape(-1, 3)}


def lit(normals: Floats) -> Floats:
    light = (normals @ [-0.4, -0.6, 0.69]).clip(0)[:, None]
    return np.asarray((0.15 + 0.85 * light) * [0.5, 0.75, 1.0])


def drawn(points: Floats, colours: Floats) -> Floats:
    """The mesh is dense enough to draw each vertex as one pixel, the nearest last."""
    order = np.argsort(points[:, 2])
    x, y = ((points[order, :2] + 1) * SIDE / 2).astype(int).T
    image = np.zeros((SIDE, SIDE, 3))
    image[y, x] = colours[order]
    return image


def main(path: str) -> None:
    rows = [texture_panels(), mesh_panels()]
    sheet = Image.new("RGB", (3 * SIDE, len(rows) * (SIDE + CAPTION)))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for row, panels in enumerate(rows):
        print()
        for column, (caption, image) in enumerate(panels):
            left, top = column * SIDE, row * (SIDE + CAPTION)
            pen.text((left + 8, top + 6), caption, font=font)
            sheet.paste(Image.fromarray(dx.encode(image, "R8G8B8_UNORM")), (left, top + CAPTION))
            print("  " * (column > 0) + caption)
    sheet.save(path)
    print(f"\n{path} shows each beside its error.")


if __name__ == "__main__":
    main(sys.argv[1])
