"""The records that describe a layout."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from dxpack._native import Format


@dataclass(frozen=True)
class Element:
    """One attribute of a vertex. It can stand wherever a row of input elements can."""

    __module__ = "dxpack"

    semantic: str
    index: int
    format: Format
    slot: int
    offset: int
    per_instance: bool = False
    step_rate: int = 0
    repeat: int = 1
    """How many times the format stands in a row: 8 for eight R8_UINT bone indices."""
    method: int = 0
    """Its D3DDECLMETHOD."""
    unknown_format: str | None = None
    """What its description called a format that is not known."""
    notes: list[tuple[str, str]] = field(default_factory=list, compare=False)
    """The keys that other tools added to it in a .fmt file, with their values."""

    def __iter__(self) -> Iterator[object]:
        return (getattr(self, member.name) for member in fields(self))


class VertexElement9(NamedTuple):
    """A D3DVERTEXELEMENT9, with the names of its type and its usage."""

    Stream: int
    Offset: int
    Type: str
    Method: int
    Usage: str
    UsageIndex: int


class InputElement(NamedTuple):
    """A D3D11_INPUT_ELEMENT_DESC or D3D12_INPUT_ELEMENT_DESC, with the name of its format."""

    SemanticName: str
    SemanticIndex: int
    Format: str
    InputSlot: int
    AlignedByteOffset: int
    InputSlotClass: int
    InstanceDataStepRate: int


class Finding(NamedTuple):
    """A rule that an element breaks. A device refuses a layout that has an error."""

    severity: Literal["error", "warning"]
    position: int
    element: str
    reason: str

    def __str__(self) -> str:
        return f"{self.severity}: {self.element}: {self.reason}"
