"""Describe DDS files, .fmt files with their buffers, and text dumps."""

import argparse
import json
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

import dxpack as dx
from dxpack._cli.arguments import expanded, kind_of
from dxpack._cli.failures import complain
from dxpack._cli.meshes import Mesh, is_mesh, read_mesh
from dxpack._cli.text import number, numbers, table
from dxpack._types import Array

_Facts: TypeAlias = dict[str, Any]

_DIRECTIONS = ("NORMAL", "TANGENT", "BINORMAL", "BITANGENT")
_WEIGHTS = ("BLENDWEIGHT", "BLENDWEIGHTS")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    parser.add_argument("--json", action="store_true", help="print a list with one object a file")


def run(options: argparse.Namespace) -> int:
    paths, described = expanded(options.files), []
    for path in paths:
        try:
            described.append({"file": str(path), **_facts_of(path)})
        except Exception as error:
            complain(error, path)
        else:
            if not options.json:
                print(_as_text(described[-1]))
    if options.json:
        print(json.dumps(described, indent=2, allow_nan=False))
    return int(len(described) < len(paths))


def _facts_of(path: Path) -> _Facts:
    if kind_of(path) == "txt" and "-ib" in path.name.lower():
        indices = dx.read_indices(path)
        (low,), (high,) = _ends(indices)
        return {"kind": "indices", "count": indices.size, "min": low, "max": high}
    if is_mesh(path):
        return _of_mesh(read_mesh([path]))
    texture = dx.Texture.read_dds(path)
    fields = [
        "width",
        "height",
        "depth",
        "mip_levels",
        "array_size",
        "is_cube",
        "is_volume",
        "alpha_mode",
    ]
    shape = {field: getattr(texture, field) for field in fields}
    return {"kind": "texture", "format": texture.format.name, **shape, "bytes": len(texture.data)}


def _of_mesh(mesh: Mesh) -> _Facts:
    attributes: list[_Facts] = []
    weights: list[tuple[_Facts, Array]] = []
    for position, name in mesh.names().items():
        element = mesh.layout.elements[position]
        format = element.unknown_format or element.format.name
        facts = {"name": name, "format": format, "slot": element.slot, "offset": element.offset}
        attributes.append(facts)
        if element.unknown_format or not element.format.convertible:
            continue
        values = mesh.layout.decode(mesh.buffers, position)[position]
        low, high = _ends(values)
        nan, infinite = int(np.isnan(values).sum()), int(np.isinf(values).sum())
        facts |= {"count": len(values), "min": low, "max": high, "nan": nan, "infinite": infinite}
        if values.dtype.kind == "f" and element.semantic.upper() in _WEIGHTS:
            weights.append((facts, values))
        elif values.dtype.kind == "f" and element.semantic.upper() in _DIRECTIONS:
            facts |= _lengths(values, element.format)
    if weights:
        with np.errstate(all="ignore"):
            total = sum(values.sum(axis=1, dtype=np.float64) for _, values in weights)
        weights[-1][0]["sum"] = _span(np.asarray(total))
    strides = {str(slot): mesh.layout.strides[slot] for slot in mesh.buffers}
    return {"kind": "vertices", "strides": strides, "attributes": attributes}


def _lengths(values: Array, format: dx.Format) -> _Facts:
    if values.shape[1] < 3:
        return {}
    # A format with no negative values holds a direction as x / 2 + 0.5.
    is_biased = format.range[0][0] == 0
    with np.errstate(all="ignore"):
        vectors = values[:, :3].astype(np.float64)
        lengths = np.linalg.norm(vectors * 2 - 1 if is_biased else vectors, axis=1)
    return {"length": _span(lengths), "is_biased": is_biased}


def _ends(values: Array) -> tuple[list[Any], list[Any]]:
    """The lowest and the highest finite value of each channel, or None."""
    channels = [column[np.isfinite(column)] for column in np.atleast_2d(values.T)]
    return (
        [channel.min().item() if channel.size else None for channel in channels],
        [channel.max().item() if channel.size else None for channel in channels],
    )


def _span(values: Array) -> list[Any]:
    return [end for (end,) in _ends(values)]


def _as_text(facts: _Facts) -> str:
    head = f"{facts['file']}: "
    if facts["kind"] == "indices":
        return head + f"{facts['count']} indices, {number(facts['min'])} to {number(facts['max'])}"
    if facts["kind"] == "texture":
        return head + _texture_as_text(facts)
    strides = ", ".join(f"{size} in slot {slot}" for slot, size in facts["strides"].items())
    columns = ["attribute", "format", "offset", "count", "min", "max", "NaN", "should be 1"]
    rows = [columns, *map(_attribute_as_row, facts["attributes"])]
    return f"{head}vertices with a stride of {strides}\n{table(rows)}"


def _texture_as_text(facts: _Facts) -> str:
    sides = [facts["width"], facts["height"], facts["depth"]][: 2 + facts["is_volume"]]
    kind = "cube" if facts["is_cube"] else "volume" if facts["is_volume"] else "texture"
    parts = [f"{'x'.join(map(str, sides))} {facts['format']} {kind}"]
    for noun, key in (("mip", "mip_levels"), ("layer", "array_size"), ("byte", "bytes")):
        parts.append(f"{facts[key]:,} {noun}{'s' * (facts[key] != 1)}")
    if facts["alpha_mode"] != "unknown":
        parts.append(f"{facts['alpha_mode']} alpha")
    return ", ".join(parts)


def _attribute_as_row(facts: _Facts) -> list[str]:
    place = [facts["name"], facts["format"], str(facts["offset"])]
    if "count" not in facts:
        return [*place, "", "cannot be decoded", "", "", ""]
    check = ""
    if span := facts.get("length") or facts.get("sum"):
        what = "sum" if "sum" in facts else "length" + " of 2x-1" * facts["is_biased"]
        check = f"{what} {number(span[0])} to {number(span[1])}"
    odd = f"{facts['nan']}, {facts['infinite']} infinite" if facts["infinite"] else facts["nan"]
    ends = [numbers(facts["min"]), numbers(facts["max"])]
    return [*place, str(facts["count"]), *ends, str(odd), check]
