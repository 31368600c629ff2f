"""The installed stubs describe the installed extension."""

import ast
import inspect
from importlib import import_module
from pathlib import Path

import pytest

import dxpack as dx

PACKAGE = Path(dx.__file__).parent


def assert_described(owner, body):
    for node in body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            assert_described(getattr(owner, node.name), node.body)
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            real = getattr(owner, node.name)
            assert real.__doc__, node.name
            if callable(real):
                stubbed = [
                    a.arg for a in node.args.posonlyargs + node.args.args + node.args.kwonlyargs
                ]
                assert stubbed == list(inspect.signature(real).parameters), node.name


@pytest.mark.parametrize("stub", sorted(PACKAGE.glob("*.pyi")), ids=lambda path: path.name)
def test_stub(stub):
    assert (PACKAGE / "py.typed").exists()
    module, body = import_module(f"dxpack.{stub.stem}"), ast.parse(stub.read_text("utf-8")).body
    assert_described(module, body)
    defined = {name for name, value in vars(module).items() if callable(value) and name[0] != "_"}
    assert defined <= {getattr(node, "name", None) for node in body}
