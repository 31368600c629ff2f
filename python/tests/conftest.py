import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def missing():
    """Call with a reason to skip a test, or to fail it where nothing may be skipped."""
    return pytest.fail if os.environ.get("DXPACK_NO_SKIP") == "1" else pytest.skip


@pytest.fixture(scope="session")
def root():
    """The repository."""
    return ROOT


@pytest.fixture(scope="session")
def corpus(missing):
    """The folder of public test files, which holds cases/ and data/."""
    folder = ROOT / os.environ.get("DXPACK_CORPUS", "../shared")
    if not (folder / "data").is_dir():
        missing(f"no test files in {folder}; set DXPACK_CORPUS")
    return folder
