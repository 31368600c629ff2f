"""Values that several subcommands take."""

import argparse
import glob
import re
from collections.abc import Iterable
from pathlib import Path

import dxpack as dx


def format_named(text: str) -> dx.Format:
    """A format by any of its names, or by its DXGI number."""
    try:
        return dx.Format(int(text) if text.isdecimal() else text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def extent(text: str) -> tuple[int, ...]:
    """The numbers in 1920x1080 or 64x64x32."""
    if not re.fullmatch(r"[1-9]\d*(x[1-9]\d*){1,2}", text, re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"a size is WIDTHxHEIGHT[xDEPTH], not {text!r}")
    return tuple(map(int, text.lower().split("x")))


def count(text: str) -> int:
    """A number that is not negative, in decimal or after 0x."""
    if not re.fullmatch(r"\d+|0x[0-9a-f]+", text, re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number such as 256 or 0x100")
    return int(text) if text.isdecimal() else int(text, 16)


def expanded(paths: Iterable[Path]) -> list[Path]:
    """The paths with * and ? filled in, which the shells of Windows leave to the program."""
    found: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else glob.glob(str(path).replace("[", "[[]"))
        found += sorted(map(Path, matches)) or [path]
    return found


def kind_of(path: Path) -> str:
    """Its extension, in lower case and without the dot."""
    return path.suffix[1:].lower()
