import os
from pathlib import Path

import pytest

from dxpack._cli import main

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


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Call with the words after `dxpack` to run them in an empty folder, and get their output."""
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        try:
            ended = main([str(word) for word in words])
        except SystemExit as stop:
            ended = stop.code
        said = capsys.readouterr()
        assert (ended, bool(said.err)) == (status, status != 0), said.err
        return said

    return run
