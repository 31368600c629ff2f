"""Converts one memory-mapped file into another, at 0.44 GB and at ten times that.

It checks the result and that memory stays constant, and prints how time grows. It runs on Linux,
and needs 7 GB free in the folder given on the command line.
"""

import re
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

import dxpack as dx

FORMATS = "R16G16B16A16_FLOAT", "R11G11B10_FLOAT"
# A prime, so that an offset which wrapped at 2^32 would land on different texels.
PATTERN_TEXELS = 1_000_003


def private_kb() -> int:
    """The memory in use, leaving out the mapped files' pages, which the system can drop."""
    status = Path("/proc/self/status").read_text()
    return int(re.findall(r"RssAnon:\s*(\d+)", status)[0])


def convert_file(folder: Path, repeats: int) -> tuple[float, int]:
    """The seconds for each GB, and the most extra memory in KB."""
    pattern = np.random.default_rng(0).random((PATTERN_TEXELS, 4)).astype(np.float16)
    with (folder / "source").open("wb") as file:
        file.writelines([pattern.data] * repeats)
    source = np.memmap(folder / "source", np.uint8, "r")
    result = np.memmap(folder / "result", np.uint32, "w+", shape=repeats * PATTERN_TEXELS)

    job = threading.Thread(target=lambda: dx.convert(source, *FORMATS, out=result))
    before = peak = private_kb()
    start = time.perf_counter()
    job.start()
    while job.is_alive():
        peak = max(peak, private_kb())
        job.join(0.01)
    seconds = time.perf_counter() - start

    expected = dx.convert(pattern, *FORMATS)
    if not all(np.array_equal(part, expected) for part in result.reshape(repeats, -1)):
        sys.exit("the result is wrong")
    print(f"{source.size / 1e9:.2f} GB in {seconds:.2f} s, with {peak - before} KB extra")
    return seconds / source.size * 1e9, peak - before


def main() -> None:
    figures = []
    for repeats in (55, 550):
        with tempfile.TemporaryDirectory(dir=sys.argv[1]) as folder:
            figures.append(convert_file(Path(folder), repeats))
    (small_rate, _), (large_rate, extra_kb) = figures
    print(f"each GB of the large file took {large_rate / small_rate:.2f} times as long")
    if extra_kb > 8 * 1024:
        sys.exit("memory grew with the file")


if __name__ == "__main__":
    main()
