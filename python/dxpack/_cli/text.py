"""Numbers and tables for people to read."""

from collections.abc import Iterable, Sequence


def number(value: float | None) -> str:
    """Integers in full, and floats to six digits."""
    if value is None:
        return "none"
    return str(value) if isinstance(value, int) else f"{value + 0.0:.6g}"


def numbers(values: Iterable[float | None]) -> str:
    return " ".join(map(number, values))


def table(rows: Sequence[Sequence[str]]) -> str:
    """Indented rows, with their columns aligned."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
