"""Show a format's bits, range and names, and decode words in it."""

import argparse

import dxpack as dx
from dxpack._cli.arguments import count, format_named
from dxpack._cli.text import number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", metavar="NAME", type=format_named, help="in any API's spelling")
    about = "one element or block as a number, such as 0x702003C0"
    parser.add_argument("words", metavar="WORD", nargs="*", type=count, help=about)


def run(options: argparse.Namespace) -> int:
    format: dx.Format = options.format
    decoded = [_decoded(word, format) for word in options.words]
    print(format)
    if format.range:
        ranges = [f"{number(low)} to {number(high)}" for low, high in format.range]
        print("range:", ", ".join(ranges if len(set(ranges)) > 1 else ranges[:1]))
    for line in decoded:
        print(line)
    return 0


def _decoded(word: int, format: dx.Format) -> str:
    if not format.channels or not format.block:
        raise ValueError(f"{format.name} cannot be decoded")
    if word >> 8 * format.size:
        raise ValueError(f"{word:#x} does not fit the {8 * format.size} bits of {format.name}")
    width, height = format.block
    texels = dx.decode_image(word.to_bytes(format.size, "little"), format, width, height)
    rows = [
        " ".join(f"({', '.join(map(str, texel))})" for texel in row)
        for row in texels.reshape(height, width, -1)
    ]
    head = f"0x{word:0{2 * format.size}X} = "
    return head + f"\n{' ' * len(head)}".join(rows)
