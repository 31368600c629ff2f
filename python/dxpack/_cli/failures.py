"""An error as one line on standard error."""

import re
import sys
from pathlib import Path

_EXTRAS = {"PIL": "Pillow", "tqdm": "tqdm"}
# The package's advice names its own options, and the command has others.
_ADVICE = {
    r"; give a scale and bias .*": "; choose a wider --format, or pass --clamp",
    r"; use the raw option .*": "; pass --from to read the same bits as another format",
    r"; give a swizzle .*": "",
    r"(no meaning yet; use) ": r"\1 --from ",
}


def line_for(error: BaseException, path: Path | None = None) -> str:
    """Names the cause, and the file that was being worked on."""
    cause = str(error.args[0]) if isinstance(error, KeyError) else str(error)
    if isinstance(error, ModuleNotFoundError) and (extra := _extra_of(error)):
        cause = f'this needs {extra}: pip install "dxpack[cli]"'
    elif isinstance(error, OSError) and error.strerror:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    elif isinstance(error, MemoryError):
        cause = "there is not enough memory"
    for advice, ours in _ADVICE.items():
        cause = re.sub(advice, ours, cause)
    if path and not cause.startswith(f"{path}: "):
        cause = f"{path}: {cause}"
    return "dxpack: " + " ".join(cause.splitlines())


def complain(error: Exception, path: Path | None = None) -> None:
    print(line_for(error, path), file=sys.stderr)


def _extra_of(error: ModuleNotFoundError) -> str | None:
    return _EXTRAS.get((error.name or "").partition(".")[0])
