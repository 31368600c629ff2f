"""The files that one command writes."""

import os
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

from dxpack._files import replacing


class Outputs:
    """Writes each file whole, over an old one only if forced, and never twice. Threads share it."""

    def __init__(self, force: bool) -> None:
        self._force = force
        self._claimed: set[str] = set()
        self._lock = threading.Lock()

    def write(self, writers: Mapping[Path, Callable[[BinaryIO], object]]) -> None:
        """Writes none of these files unless it may write them all."""
        names = {os.path.normcase(path.resolve()): path for path in writers}
        with self._lock:
            for name, path in names.items():
                if name in self._claimed:
                    raise ValueError(f"another source is also converted to {path}")
                self.check(path)
            self._claimed |= names.keys()
        for path, writer in writers.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                writer(file)

    def check(self, path: Path) -> None:
        """Refuses a file that is in the way."""
        if path.is_dir():
            raise ValueError(f"{path} is a folder")
        if not self._force and os.path.lexists(path):
            raise ValueError(f"{path} exists; pass --force to replace it")
