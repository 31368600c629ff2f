"""Convert textures, pictures, raw images and vertices."""

import argparse
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import get_args

from dxpack._cli.arguments import count, expanded, extent, format_named, kind_of
from dxpack._cli.conversion import PICTURES, convert_mesh, convert_texture
from dxpack._cli.failures import complain, line_for
from dxpack._cli.outputs import Outputs
from dxpack._types import Quality

# These hold RGBA without loss.
_TARGETS = ("dds", "png", "tga", "tif", "tiff", "npy", "npz")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", metavar="SOURCE", nargs="+", type=Path, help="a file or a folder")
    add("-o", "--output", metavar="TARGET", type=Path, help="a file, or with --to a folder")
    add("--to", type=_kind, choices=_TARGETS, help="make a file of this kind from each source")
    add("--force", action="store_true", help="replace files that exist")
    add = parser.add_argument_group("writing DDS").add_argument
    add("--format", type=format_named, help="such as BC7_UNORM_SRGB; the default loses nothing")
    add("--mips", metavar="N", nargs="?", type=count, const=0, help="alone, the full chain")
    add("--quality", choices=get_args(Quality), help="of the search for BC blocks")
    add("--clamp", action="store_true", help="clamp values that do not fit, such as HDR ones")
    add("--dx10", action="store_true", help="write the DX10 header even where the old one would do")
    add = parser.add_argument_group("reading a raw image").add_argument
    add("--size", metavar="WxH[xD]", type=extent, help="its extent in texels")
    about = "its format; also what a typeless DDS file holds"
    add("--from", dest="source_format", metavar="FORMAT", type=format_named, help=about)
    add("--row-pitch", "--pitch", metavar="BYTES", type=count, help="from one row to the next")
    add("--offset", metavar="BYTES", type=count, help="before its first row")


def run(options: argparse.Namespace) -> int:
    sources, outputs = expanded(options.sources), Outputs(options.force)
    output: Path | None = options.output
    kind: str = options.to or (kind_of(output) if output else "")
    is_one_file = output is not None and kind_of(output) == kind and not output.is_dir()
    has_folder = any(source.is_dir() for source in sources)
    if not options.to and (has_folder or not is_one_file or not kind):
        raise ValueError(f"give -o FILE or, for many files, --to KIND: {', '.join(_TARGETS)}")
    if kind not in _TARGETS:
        raise ValueError(f"it cannot write .{kind}, only {', '.join(_TARGETS)}")
    _refuse_idle_options(options, kind)

    def convert(group: list[Path], target: Path, threads: int | None = None) -> None:
        if kind == "npz":
            convert_mesh(group, target, outputs)
        elif len(group) > 1:
            raise ValueError(f"several sources need --to {kind}, and a folder after -o")
        else:
            convert_texture(group[0], target, outputs, options, threads)

    if output and is_one_file and not has_folder:
        try:
            convert(sources, output)
        except Exception as error:
            complain(error, sources[0] if len(sources) == 1 else None)
            return 1
        return 0

    from tqdm import tqdm

    jobs = [job for source in sources for job in _jobs_in(source, options)]
    if not jobs:
        raise ValueError(f"there is nothing in {sources[0]} to convert to {kind}")
    cores, status = os.cpu_count() or 1, 0
    threads = 1 if len(jobs) >= 4 * cores else None
    pool = ThreadPoolExecutor(cores)
    try:
        runs = {pool.submit(convert, [source], target, threads): source for source, target in jobs}
        for done in tqdm(as_completed(runs), total=len(runs), unit="file", disable=None):
            failure = done.exception()
            if isinstance(failure, ModuleNotFoundError):
                raise failure
            if failure:
                tqdm.write(line_for(failure, runs[done]), sys.stderr)
                status = 1
    finally:
        pool.shutdown(cancel_futures=True)
    return status


def _kind(text: str) -> str:
    return text.lower().lstrip(".")


def _refuse_idle_options(options: argparse.Namespace, kind: str) -> None:
    """An option that would change nothing is a mistake."""
    format_is_of_source = options.size and not options.source_format
    if format_is_of_source and not options.format:
        raise ValueError("a raw image needs --from, with its format")
    for_dds = [] if kind == "dds" else ["mips", "quality", "clamp", "dx10"]
    for_dds += ["format"] if for_dds and not format_is_of_source else []
    for_raw = [] if options.size else ["row_pitch", "offset"]
    for_images = ["size", "source_format"] if kind == "npz" else []
    for names, need in ((for_dds, "a DDS target"), (for_raw, "--size"), (for_images, "an image")):
        for name in names:
            if getattr(options, name) is not None and getattr(options, name) is not False:
                flag = "from" if name == "source_format" else name.replace("_", "-")
                raise ValueError(f"--{flag} needs {need}")


def _jobs_in(source: Path, options: argparse.Namespace) -> Iterator[tuple[Path, Path]]:
    """Each file to convert, with its target. Folders within a folder are mirrored."""
    root, files = source.parent, [source]
    if source.is_dir():
        root = source
        files = [file for file in sorted(source.rglob("*")) if _is_wanted(file, options)]
        # An earlier run's results are not sources.
        if options.output and source.resolve() in (results := options.output.resolve()).parents:
            files = [file for file in files if results not in file.resolve().parents]
    for file in files:
        yield file, (options.output or root) / file.relative_to(root).with_suffix(f".{options.to}")


def _is_wanted(file: Path, options: argparse.Namespace) -> bool:
    kind = kind_of(file)
    if file.is_dir():
        return False
    if options.size:
        return kind not in _TARGETS
    if options.to == "npz":
        return kind == "fmt" or (kind == "txt" and "-vb" in file.name.lower())
    if options.to == "dds":
        return kind in PICTURES or (kind == "dds" and options.output is not None)
    return kind == "dds"
