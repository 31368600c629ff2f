"""One conversion, from its source to the files that it writes."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import dxpack as dx
from dxpack._cli.arguments import kind_of
from dxpack._cli.looks import keeping_look
from dxpack._cli.meshes import is_mesh, read_mesh
from dxpack._cli.outputs import Outputs

PICTURES = ("png", "tga", "bmp", "jpg", "jpeg", "gif", "tif", "tiff", "webp")


def convert_mesh(sources: Sequence[Path], target: Path, outputs: Outputs) -> None:
    if not all(map(is_mesh, sources)):
        raise ValueError("only a .fmt file, its buffer or a text dump goes to .npz")
    mesh = read_mesh(sources)
    names = mesh.names()
    decoded = mesh.layout.decode(mesh.buffers, list(names))
    arrays: dict[str, Any] = {name: decoded[position] for position, name in names.items()}
    outputs.write({target: lambda file: np.savez(file, **arrays)})


def convert_texture(
    source: Path, target: Path, outputs: Outputs, options: argparse.Namespace, threads: int | None
) -> None:
    kind = kind_of(target)
    if kind == "dds":
        # Encoding can take minutes.
        outputs.check(target)
    texture = _read_texture(source, kind == "dds", options, threads)
    if kind == "dds":
        outputs.write({target: lambda file: file.write(texture.to_dds(dx10=options.dx10))})
    elif kind == "npy":
        layers = [texture.decode(0, layer, threads=threads) for layer in range(texture.array_size)]
        values = layers[0] if len(layers) == 1 else np.stack(layers)
        outputs.write({target: lambda file: np.save(file, values)})
    else:
        _write_pictures(texture, target, outputs, threads)


def _read_texture(
    source: Path, to_dds: bool, options: argparse.Namespace, threads: int | None
) -> dx.Texture:
    """The source, in the format and with the mips that a DDS file is to have."""
    encoding = {"mip_levels": options.mips, "quality": options.quality, "threads": threads}
    encoding["overflow"] = "clamp" if options.clamp else "error"
    if options.size:
        texture = _read_raw(source, options)
    elif kind_of(source) == "dds":
        texture = dx.Texture.read_dds(source)
        texture = texture.view(options.source_format) if options.source_format else texture
    elif kind_of(source) in PICTURES and not options.source_format:
        from dxpack._cli.pictures import read_picture

        if not to_dds:
            raise ValueError("a picture goes to .dds")
        return read_picture(source, options.format, **encoding)
    else:
        source.stat()
        other = "vertices go to .npz" if is_mesh(source) else "it is no DDS file or picture"
        raise ValueError(f"{other}, and a raw image needs --size and --from")
    if to_dds and (options.format or options.mips is not None):
        return keeping_look(texture, options.format or texture.format, **encoding)
    return texture


def _read_raw(source: Path, options: argparse.Namespace) -> dx.Texture:
    format = options.source_format or options.format
    sides = dict(zip(("width", "height", "depth"), options.size, strict=False))
    data = np.fromfile(source, np.uint8)
    place = {"row_pitch": options.row_pitch, "offset": options.offset}
    packed = dx.convert(data, format, format, **place, **sides)
    # Padded rows that are read as tight ones give a sheared picture, and no error of their own.
    length = data.size - (options.offset or 0)
    if options.row_pitch is None and packed.nbytes != length:
        raise ValueError(
            f"it has {length} bytes, and tight rows take {packed.nbytes}; give --row-pitch"
        )
    return dx.Texture(packed, format, **sides)


def _write_pictures(
    texture: dx.Texture, target: Path, outputs: Outputs, threads: int | None
) -> None:
    from dxpack._cli.pictures import write_picture

    layers = [texture.preview(0, layer, threads=threads) for layer in range(texture.array_size)]
    images = list(layers[0]) if texture.is_volume else layers
    digits = len(str(len(images) - 1))
    numbered = (target.with_stem(f"{target.stem}_{n:0{digits}}") for n in range(len(images)))
    paths = numbered if len(images) > 1 else [target]
    write = partial(write_picture, kind=kind_of(target))
    outputs.write({p: partial(write, rgba=image) for p, image in zip(paths, images, strict=True)})
