"""Sort the benchmark's rows by distance from target, and write the performance page's figures.

Usage: report.py FOLDER PAGE. Each line of FOLDER/*.tsv is one row, with times in ns per element:

    group, name, our time, and for each rival: its name, its time, the wanted ratio or 0
"""

import os
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from chart import chart

START, END = "<!-- make bench writes from here -->", "<!-- to here -->"
STREAMS = "Streams, 16,384 elements, "
CONVERSIONS = "Format to format, "
# Targets for a group's geometric mean, by the end of its name.
MEAN_TARGETS = {"avx512": 6, "avx2": 3.5, "sse2": 1.5, CONVERSIONS + "128x128": 6}
# DirectXMath 3.21 made this store about eight times faster than the 3.20 measured here.
OUTDATED = ("StoreFloat3SE", "DirectXMath")


@dataclass
class Row:
    group: str
    name: str
    ours: float
    times: dict[str, float]
    wanted: dict[str, float]

    @classmethod
    def parse(cls, line: str) -> "Row":
        group, name, ours, *rest = line.split("\t")
        rivals = rest[::3]
        times, wanted = (dict(zip(rivals, map(float, rest[i::3]), strict=True)) for i in (1, 2))
        return cls(group, name, float(ours), times, wanted)

    @property
    def rival(self) -> str:
        return next(iter(self.times))

    def ratio(self, rival: str) -> float:
        return self.times[rival] / self.ours

    @property
    def progress(self) -> float | None:
        """The share reached of its nearest target, so 1 or more is met. None if it has none."""
        shares = [self.ratio(rival) / wanted for rival, wanted in self.wanted.items() if wanted]
        return max(shares, default=None)


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def figure(value: float | None, unit: str = "") -> str:
    if value is None:
        return "-"
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}{unit}"


def summary(group: str, rows: list[Row]) -> list[str]:
    mean = geometric_mean(
        row.ratio(row.rival) for row in rows if (row.name.split()[0], row.rival) != OUTDATED
    )
    mean_text = figure(mean, "x")
    for ending, target in MEAN_TARGETS.items():
        if group.endswith(ending):
            mean_text += f" ({'meets' if mean >= target else 'misses'} {target}x)"
    worst = min(rows, key=lambda row: row.ratio(row.rival))
    shares = [row.progress for row in rows if row.progress is not None]
    wanted = [row.wanted[row.rival] for row in rows]
    usual = max(wanted, key=wanted.count)
    return [
        group,
        rows[0].rival,
        mean_text,
        f"{figure(worst.ratio(worst.rival), 'x')} {worst.name}",
        f"{usual:.2g}x" if usual else "-",
        f"{sum(share >= 1 for share in shares)} of {len(shares)}" if shares else "-",
    ]


def stream_table(pairs: dict[str, tuple[Row, Row]]) -> str:
    def cells(row: Row) -> list[str]:
        times = [row.ours, row.times["DirectXMath"], row.times["copy limit"]]
        return [*map(figure, times), figure(row.ratio("DirectXMath"), "x")]

    columns = ["DirectXMath", "Copy limit", "Ratio"]
    rows = ([name, *cells(load), *cells(store)] for name, (load, store) in pairs.items())
    return table(["Format", "Load", *columns, "Store", *columns], rows)


def conversion_table(groups: dict[str, list[Row]]) -> str:
    def cells(row: Row) -> list[str]:
        rivals = (row.times.get(rival) for rival in ("DirectXTex", "image-dds", "copy limit"))
        return [figure(row.ours), *map(figure, rivals)]

    sizes = {group: rows for group, rows in groups.items() if group.startswith(CONVERSIONS)}
    header = ["Conversion"]
    for group in sizes:
        header += [group.removeprefix(CONVERSIONS), "DirectXTex", "image-dds", "Copy limit"]
    lines = (
        [rows[0].name, *(cell for row in rows for cell in cells(row))]
        for rows in zip(*sizes.values(), strict=True)
    )
    return table(header, lines)


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    cpu = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    flags = cpu["flags"].split()
    avx2, avx512 = ("" if flag in flags else "no " for flag in ("avx2", "avx512f"))
    rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    cxx = subprocess.check_output([os.environ.get("CXX", "g++"), "--version"], text=True)
    return (
        f"Measured by `make bench` on {os.cpu_count()} cores of {cpu['model name']} "
        f"(family {cpu['cpu family']}, model {cpu['model']}) with {avx2}AVX2 and "
        f"{avx512}AVX-512, under Linux, with Rust {rust} and {cxx.splitlines()[0]}."
    )


def by_distance(rows: list[Row]) -> str:
    def line(row: Row) -> list[str]:
        rivals = (
            f"{rival} {figure(row.ratio(rival), 'x')}"
            + (f" (wanted {wanted:g}x)" if wanted else "")
            for rival, wanted in row.wanted.items()
        )
        return [figure(row.progress), row.group, row.name, figure(row.ours), ", ".join(rivals)]

    ordered = sorted(rows, key=lambda row: row.progress or float("inf"))
    return table(["Share of target", "Group", "Row", "ns", "Against"], map(line, ordered))


def main(folder: Path, page: Path) -> None:
    lines = [
        line for path in sorted(folder.glob("*.tsv")) for line in path.read_text().splitlines()
    ]
    rows = [Row.parse(line) for line in lines if "\t" in line]
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.group, []).append(row)

    streams = next(rows for group, rows in groups.items() if group.startswith(STREAMS))
    pairs = {
        load.name.removeprefix("Load"): (load, store)
        for load, store in zip(streams[::2], streams[1::2], strict=True)
    }
    bars = {
        name: [
            (row.ratio("DirectXMath"), row.times["DirectXMath"] / row.times["copy limit"])
            for row in pair
        ]
        for name, pair in pairs.items()
    }
    picture = page.with_suffix(".svg")
    picture.write_text(chart(bars))
    header = ["Work", "Against", "Geometric mean", "Lowest", "Usual target", "Rows on target"]
    sections = [
        hardware(),
        f"![Each stream function's speed as a multiple of DirectXMath's]({picture.name})",
        "## Summary",
        table(header, (summary(*group) for group in groups.items())),
        "## The 62 stream functions",
        "Nanoseconds for one of 16,384 elements.",
        stream_table(pairs),
        "## Format to format",
        "Nanoseconds for one texel. Our time stands under the image's size.",
        conversion_table(groups),
    ]
    before, _, rest = page.read_text().partition(START)
    page.write_text(before + "\n\n".join([START, *sections, END]) + rest.partition(END)[2])

    ranking = by_distance(rows)
    (folder / "rows.md").write_text(ranking + "\n")
    print(*ranking.splitlines()[:22], f"All {len(rows)} rows are in {folder}/rows.md.", sep="\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
