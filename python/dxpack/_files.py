"""Naming a file in errors, and writing one so that nobody finds half of it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def blaming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Puts `path` before the message of a ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` once it is whole, and else is removed."""
    target = Path(path).resolve()
    target.parent.stat()  # An error here names the caller's folder, and not ours.
    # In a folder of its own it gets the usual permissions, which a temporary file does not.
    with tempfile.TemporaryDirectory(prefix=".dxpack-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
