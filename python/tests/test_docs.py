"""The examples in the manual run. The blocks of one page share a namespace and a folder."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dxpack as dx

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ dxpack (.*)\n((?:[^$`].*\n)*)", re.MULTILINE)
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, namespace = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        # Blank lines make a traceback point at the page's own line.
        source = "\n" * text.count("\n", 0, block.start(1)) + block[1]
        exec(compile(source, page, "exec"), namespace)


def test_the_commands(command):
    Image.radial_gradient("L").save("wall.png")
    dx.encode_image(np.ones((48, 100, 3)), "R11G11B10_FLOAT", row_pitch=512).tofile("frame.bin")
    layout = dx.Layout({"POSITION": "FLOAT3", "NORMAL": "DEC3N"})
    Path("body.fmt").write_text(layout.to_fmt())
    arrays = {"POSITION": [[-1.0, 0, 0], [1, 2, 3]], "NORMAL": [[0.0, 0, 1], [0, 1, 0]]}
    Path("body.vb").write_bytes(layout.encode(arrays)[0])
    lines = [line for page in PAGES for line in COMMAND.findall(page.read_text("utf-8"))]
    assert len(lines) > 10
    for line, shown in lines:
        forced = ["--force"] if line.startswith("convert") else []
        assert command(*line.split(), *forced).out.endswith(shown), line
