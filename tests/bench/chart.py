"""The performance page's chart, as SVG."""

from math import log2

LABELS, PANEL, GAP, TOP, LINE = 90, 330, 30, 50, 15
TICKS = [0.5, 1, 2, 4, 8, 16, 32, 64]
CAPTION = (
    "Bars: dxpack. Marks: the copy limit. Both stop at 64x. "
    "DirectXMath 3.21 stores Float3SE about eight times faster than 3.20, shown here."
)


def place(ratio: float, panel: int) -> float:
    share = log2(min(max(ratio, TICKS[0]), TICKS[-1]) / TICKS[0]) / (len(TICKS) - 1)
    return round(LABELS + panel * (PANEL + GAP) + share * PANEL, 1)


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'


def chart(bars: dict[str, list[tuple[float, float]]]) -> str:
    """`bars` has for each format's load and store our ratio to DirectXMath, and a bare copy's."""
    width, bottom = LABELS + 2 * (PANEL + GAP), TOP + LINE * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 30}" '
        'font-family="sans-serif" font-size="11">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(width / 2, bottom + 20, "middle", CAPTION),
    ]
    for panel, title in enumerate(["Loads", "Stores"]):
        parts.append(text(place(6, panel), 18, "middle", f"{title}, times DirectXMath's speed"))
        for tick in TICKS:
            x = place(tick, panel)
            parts.append(f'<path d="M{x} {TOP - 4}V{bottom}" stroke="#ddd"/>')
            parts.append(text(x, TOP - 10, "middle", f"{tick}x"))
    for line, (name, ratios) in enumerate(bars.items()):
        y = TOP + LINE * line + LINE // 2
        parts.append(text(LABELS - 6, y + 4, "end", name))
        for panel, (ours, limit) in enumerate(ratios):
            bar = f"M{place(1, panel)} {y}H{place(ours, panel)}"
            parts.append(f'<path d="{bar}" stroke="#3572b0" stroke-width="10"/>')
            parts.append(f'<path d="M{place(limit, panel)} {y - 6}v12" stroke="black"/>')
    return "\n".join([*parts, "</svg>\n"])
