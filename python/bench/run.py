"""Runs `rows()` of each bench_*.py here. Words on the command line choose among the rows."""

from importlib import import_module
from pathlib import Path

for path in sorted(Path(__file__).parent.glob("bench_*.py")):
    import_module(path.stem).rows()
