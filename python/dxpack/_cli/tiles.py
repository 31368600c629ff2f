"""Show how a texture falls into 64 KB tiles."""

import argparse
from pathlib import Path

import dxpack as dx
from dxpack._cli.arguments import count, extent, format_named, kind_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE|FORMAT", help="a DDS file, or a format")
    about = "with a format, such as 4096x4096 or 64x64x64"
    parser.add_argument("size", metavar="SIZE", nargs="?", type=extent, help=about)
    parser.add_argument("--mips", type=count, help="with a format; the default is the full chain")
    parser.add_argument("--layers", type=count, help="with a format; the default is 1")
    parser.add_argument("--tier", type=count, help="the device's tiled resources tier")


def run(options: argparse.Namespace) -> int:
    path = Path(options.source)
    if kind_of(path) == "dds" or path.is_file():
        if (options.size, options.mips, options.layers) != (None, None, None):
            raise ValueError("a DDS file has its own size, mips and layers")
        print(dx.Texture.read_dds(path).tiling(options.tier))
        return 0
    format = format_named(options.source)
    if options.size is None:
        raise ValueError(f"give a size after the format: dxpack tiles {options.source} 4096x4096")
    layers = 1 if options.layers is None else options.layers
    mips = options.mips or 0
    print(dx.tiling(format, *options.size, array_size=layers, mip_levels=mips, tier=options.tier))
    return 0
