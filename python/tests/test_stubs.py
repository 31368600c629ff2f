"""The installed stubs describe the installed extension."""

import ast
import inspect
from importlib import import_module
from pathlib import Path

import mypy.api
import pytest

import dxpack as dx

PACKAGE = Path(dx.__file__).parent


def keywords(name, body):
    """The members of a TypedDict in a stub, with those that it inherits."""
    if name == "TypedDict":
        return []
    [node] = [node for node in body if getattr(node, "name", None) == name]
    own = [member.target.id for member in node.body if isinstance(member, ast.AnnAssign)]
    return own + keywords(node.bases[0].id, body)


def assert_described(owner, body):
    for node in body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            assert_described(getattr(owner, node.name), node.body)
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            real = getattr(owner, node.name)
            assert real.__doc__, node.name
            if callable(real):
                parameters = inspect.signature(real).parameters.values()
                leading = [*node.args.posonlyargs, *node.args.args, node.args.vararg]
                positional = [a.arg for a in leading if a]
                named = [a.arg for a in node.args.kwonlyargs]
                if node.args.kwarg:
                    named += keywords(node.args.kwarg.annotation.slice.id, body)
                assert (positional, sorted(named)) == (
                    [p.name for p in parameters if p.kind != p.KEYWORD_ONLY],
                    sorted(p.name for p in parameters if p.kind == p.KEYWORD_ONLY),
                ), node.name


@pytest.mark.parametrize("stub", sorted(PACKAGE.glob("*.pyi")), ids=lambda path: path.name)
def test_stub(stub):
    assert (PACKAGE / "py.typed").exists()
    module, body = import_module(f"dxpack.{stub.stem}"), ast.parse(stub.read_text("utf-8")).body
    assert_described(module, body)
    defined = {name for name, value in vars(module).items() if callable(value) and name[0] != "_"}
    assert defined <= {getattr(node, "name", None) for node in body}


USAGE = """
from typing import Any
import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type
import dxpack as dx

class Tensor:
    def __dlpack__(self, *, stream: Any = None) -> Any: ...

data, halves = bytes(4), np.zeros((1, 3), np.float16)
assert_type(dx.decode(data, 26), NDArray[Any])
assert_type(dx.decode(data, 26, dtype=np.float64, count=1), NDArray[np.float64])
assert_type(dx.decode(data, 26, dtype=np.dtype(np.uint16), raw=True), NDArray[np.uint16])
assert_type(dx.decode(data, 26, dtype="f2"), NDArray[Any])
assert_type(dx.decode(data, 26, raw=True), NDArray[np.integer[Any]])
assert_type(dx.decode(data, 26, out=halves).dtype, np.dtype[np.float16])
assert_type(dx.decode(Tensor(), 26, out=Tensor(), scale=Tensor()), Tensor)
assert_type(dx.decode_image(data, 26, 1, 1, dtype=np.float32, flip=True), NDArray[np.float32])
assert_type(dx.decode_image(data, 26, 1, 1, raw=True), NDArray[np.integer[Any]])
assert_type(dx.decode_image(data, 26, 1, 1, out=Tensor()), Tensor)
assert_type(dx.encode(Tensor(), 26, out=bytearray(4)), bytearray)
assert_type(dx.convert(data, 26, 28, out=Tensor()), Tensor)
assert_type(dx.reconstruct_z(Tensor()), NDArray[np.float32])
dx.Layout.from_fvf("XYZ").decode(Tensor())
# Under --strict, an ignore that is not needed is an error.
dx.decode(data, 26, out=bytearray(12))  # type: ignore
dx.decode(data, 26, flip=True)  # type: ignore
dx.decode(data, 26, byteorder="middle")  # type: ignore
"""


def test_a_type_checker_knows_the_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report, errors, status = mypy.api.run(["--strict", "-c", USAGE])
    assert status == 0, report + errors
