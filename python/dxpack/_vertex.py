"""Vertex buffers and their layouts."""

from dxpack._native import (
    Layout,
    decode_octahedral,
    decode_tangent_frame,
    encode_octahedral,
    encode_tangent_frame,
    fit_range,
    quantize_weights,
    reconstruct_z,
    transform_texcoords,
)
from dxpack._vertex_attributes import Attributes
from dxpack._vertex_elements import Element, Finding, InputElement, VertexElement9
from dxpack._vertex_files import read_dump, read_indices, triangles
from dxpack._vertex_fvf import FVF

__all__ = [
    "FVF",
    "Attributes",
    "Element",
    "Finding",
    "InputElement",
    "Layout",
    "VertexElement9",
    "decode_octahedral",
    "decode_tangent_frame",
    "encode_octahedral",
    "encode_tangent_frame",
    "fit_range",
    "quantize_weights",
    "read_dump",
    "read_indices",
    "reconstruct_z",
    "transform_texcoords",
    "triangles",
]
