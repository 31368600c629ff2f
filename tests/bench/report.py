"""Print the benchmark's rows that miss their targets, and write the performance page's figures.

Usage: report.py [FOLDER PAGE]. The rows come from FOLDER/*.tsv, or else from standard input. Each
line is one row, with tabs between its fields and times in ns per element:

    group, name, our time, and for each rival: its name, its time, the wanted ratio or 0

A row must reach one of its wanted ratios, and also every ratio that follows an "&". So "1.7&1"
asks for 1.7 times this rival unless another target is met, and for 1 in any case.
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
# Targets for a group's geometric mean, by the start and the end of its name.
MEAN_TARGETS = {
    (STREAMS, "avx512"): 6,
    (STREAMS, "avx2"): 3.5,
    (STREAMS, "sse2"): 1.5,
    (CONVERSIONS, "128x128"): 6,
}
# DirectXMath 3.21 made this store about eight times faster than the 3.20 measured here.
OUTDATED = ("StoreFloat3SE", "DirectXMath")


@dataclass
class Row:
    group: str
    name: str
    ours: float
    times: dict[str, float]
    either: dict[str, float]
    also: dict[str, float]

    @classmethod
    def parse(cls, line: str) -> "Row":
        group, name, ours, *rest = line.split("\t")
        row = cls(group, name, float(ours), {}, {}, {})
        for rival, time, wanted in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            either, _, also = wanted.partition("&")
            row.times[rival] = float(time)
            for targets, ratio in ((row.either, float(either)), (row.also, float(also or 0))):
                if ratio:
                    targets[rival] = ratio
        return row

    @property
    def rival(self) -> str:
        return next(iter(self.times))

    def ratio(self, rival: str) -> float:
        return self.times[rival] / self.ours

    @property
    def progress(self) -> float | None:
        """The share reached of its targets, so 1 or more is met. None if it has none."""
        either = [self.ratio(rival) / wanted for rival, wanted in self.either.items()]
        also = [self.ratio(rival) / wanted for rival, wanted in self.also.items()]
        return min([max(either), *also] if either else also, default=None)

    @property
    def misses(self) -> bool:
        return self.progress is not None and self.progress < 1


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def figure(value: float | None, unit: str = "") -> str:
    if value is None:
        return "-"
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}{unit}"


def mean_ratio(rows: list[Row]) -> float:
    return geometric_mean(
        row.ratio(row.rival) for row in rows if (row.name.split()[0], row.rival) != OUTDATED
    )


def summary(group: str, rows: list[Row]) -> list[str]:
    worst = min(rows, key=lambda row: row.ratio(row.rival))
    lowest = f"{figure(worst.ratio(worst.rival), 'x')} {worst.name}"
    return [group, rows[0].rival, figure(mean_ratio(rows), "x"), lowest]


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
        rivals = ", ".join(f"{rival} {figure(row.ratio(rival), 'x')}" for rival in row.times)
        either, also = (
            [f"{ratio:.3g}x {rival}" for rival, ratio in targets.items()]
            for targets in (row.either, row.also)
        )
        wanted = "; also ".join([" or ".join(either), *also] if either else also)
        return [figure(row.progress), row.group, row.name, figure(row.ours), rivals, wanted]

    ordered = sorted(rows, key=lambda row: row.progress or float("inf"))
    return table(["Share of target", "Group", "Row", "ns", "Against", "Wanted"], map(line, ordered))


def read(lines: Iterable[str]) -> list[Row]:
    return [Row.parse(line.rstrip("\n")) for line in lines if "\t" in line]


def by_group(rows: list[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.group, []).append(row)
    return groups


def print_misses(rows: list[Row]) -> None:
    misses = [row for row in rows if row.misses]
    if misses:
        print(by_distance(misses))
    for group, members in by_group(rows).items():
        for (start, end), target in MEAN_TARGETS.items():
            is_meant = group.startswith(start) and group.endswith(end)
            if is_meant and (mean := mean_ratio(members)) < target:
                print(f"{group}: the mean of {figure(mean, 'x')} misses {target}x.")
    print(f"{len(misses)} of {len(rows)} rows miss their targets.")


def write_page(rows: list[Row], page: Path) -> None:
    groups = by_group(rows)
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
    header = ["Work", "Against", "Geometric mean", "Lowest"]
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


def main(folder: Path, page: Path) -> None:
    paths = sorted(folder.glob("*.tsv"))
    rows = read(line for path in paths for line in path.read_text().splitlines())
    write_page(rows, page)
    (folder / "rows.md").write_text(by_distance(rows) + "\n")
    print_misses(rows)
    print(f"All rows are in {folder}/rows.md.")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(*map(Path, sys.argv[1:]))
    else:
        print_misses(read(sys.stdin))
