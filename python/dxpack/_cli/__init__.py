"""The `dxpack` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

import dxpack as dx
from dxpack._cli import convert, format, info, tiles
from dxpack._cli.failures import complain

_COMMANDS = {"format": format, "info": info, "convert": convert, "tiles": tiles}
# 128 + SIGINT, as shells report it.
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"dxpack: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and returns its exit status."""
    parser = _Parser(prog="dxpack", description="Looks at and converts Direct3D's packed data.")
    parser.add_argument("--version", action="version", version=f"dxpack {dx.__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
    # A pipe on Windows has a code page that lacks most of the letters in file names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parser.parse_args(arguments)
    if options.command is None:
        parser.error(f"give a command: {', '.join(_COMMANDS)}")
    try:
        status: int = _COMMANDS[options.command].run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain when it flushes at exit.
        sys.stdout = None
        return 1
    except Exception as error:
        complain(error)
        return 1
    return status
