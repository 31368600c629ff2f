"""The layout of a vertex buffer."""

from __future__ import annotations

import os
import struct
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from dxpack._native_vertex import MAX_FMT_SIZE, NativeLayout
from dxpack._types import Buffer, ByteOrder, FormatLike, Rounding
from dxpack._vertex_attributes import Attributes, Key
from dxpack._vertex_elements import Element, Finding, InputElement, VertexElement9
from dxpack._vertex_fvf import FVF

T = TypeVar("T")
ByAttribute: TypeAlias = T | Mapping[Any, T] | None
BySlot: TypeAlias = T | Mapping[int, T] | None
Buffers: TypeAlias = Buffer | Mapping[int, Buffer]
Rows: TypeAlias = Iterable[Iterable[object]]


class Layout:
    """The elements of a vertex and the stride of each slot. Printing it shows its bytes.

    A key is a name such as "NORMAL" or "texcoord1", a pair such as ("NORMAL", 0), or a position in
    `elements`. Layouts are immutable, and equal if their elements and strides are.
    """

    __module__ = "dxpack"

    def __init__(self, elements: Rows, *, stride: BySlot[int] = None) -> None:
        """A layout of any elements, whether or not a device would accept them.

        Each row is (semantic, index, format), optionally followed by slot, offset or "append",
        class, step rate and repeat.
        """
        self._native = NativeLayout.from_rows(elements, [], None)
        if stride is not None:
            self._native = self.with_stride(stride)._native

    @classmethod
    def _of(cls, native: NativeLayout) -> Layout:
        layout = object.__new__(cls)
        layout._native = native
        return layout

    @classmethod
    def from_fvf(cls, code: SupportsIndex | str) -> Layout:
        """The layout of an FVF code, or of its spelling: "XYZ | NORMAL | TEX1"."""
        return cls._of(NativeLayout.from_fvf(FVF(code)))

    @classmethod
    def from_declaration(cls, declaration: Buffer | Rows) -> Layout:
        """The layout of a Direct3D 9 declaration, up to its terminator if it has one.

        Give the bytes of a D3DVERTEXELEMENT9 array, or rows of (stream, offset, type, method,
        usage, usage index) with numbers or names. `findings` says whether a device would accept it.
        """
        if isinstance(declaration, np.ndarray):
            is_bytes = declaration.shape[1:] != (6,)
        else:
            is_bytes = _has_bytes(declaration)
        read = NativeLayout.from_declaration_bytes if is_bytes else NativeLayout.from_declaration
        return cls._of(read(declaration))

    @classmethod
    def from_input_elements(cls, elements: Rows) -> Layout:
        """The layout of Direct3D 11 or 12 input elements. It refuses what a device would.

        Each row is (semantic, index, format, slot, offset or "append", class, step rate).
        """
        return cls._of(NativeLayout.from_input_elements(elements))

    @classmethod
    def from_fmt(cls, text: str | bytes, *, slot: int | None = None) -> Layout:
        """The layout in the text of a 3DMigoto .fmt file or frame dump.

        A plain "stride:" is that of `slot`, or else of the lowest slot.
        """
        data = text[: MAX_FMT_SIZE + 1].encode(errors="replace") if isinstance(text, str) else text
        return cls._of(NativeLayout.from_fmt(data, slot, ""))

    @classmethod
    def read_fmt(cls, path: str | os.PathLike[str], *, slot: int | None = None) -> Layout:
        """`from_fmt` for a file. A name such as 000004-vb1=8d2f6a1c.txt gives the slot."""
        file = Path(path)
        with file.open("rb") as stream:
            head = stream.read(MAX_FMT_SIZE + 1)
        try:
            return cls._of(NativeLayout.from_fmt(head, slot, ascii(file.name)[1:-1]))
        except ValueError as error:
            raise ValueError(f"{file}: {error}") from None

    @property
    def elements(self) -> list[Element]:
        """The elements in the order of their description, with every offset worked out."""
        return [Element(*row) for row in self._native.rows()]

    @property
    def strides(self) -> dict[int, int]:
        """The bytes from one vertex to the next, by slot."""
        return self._native.strides()

    @property
    def main_slot(self) -> int:
        """The slot of a buffer that is given alone: a frame dump's own, or else the lowest."""
        return self._native.main_slot()

    @property
    def notes(self) -> dict[str, str]:
        """The other lines in the head of its .fmt file, such as "topology"."""
        return dict(self._native.notes())

    @property
    def byte_offset(self) -> int | None:
        """The "byte offset" of a frame dump's draw call. Decoding does not apply it."""
        return self._native.draw_number("byte offset")

    @property
    def first_vertex(self) -> int | None:
        """The "first vertex" of a frame dump's draw call. Decoding does not apply it."""
        return self._native.draw_number("first vertex")

    @property
    def vertex_count(self) -> int | None:
        """The "vertex count" of a frame dump's draw call. Decoding does not apply it."""
        return self._native.draw_number("vertex count")

    def element(self, key: Key) -> Element:
        """The one element that a key means."""
        return self.elements[self._native.position(key)]

    def with_format(self, key: Key, format: FormatLike, repeat: int = 1) -> Layout:
        """A copy in which one element holds `repeat` of another format. No offset changes."""
        return self._of(self._native.with_format(key, format, repeat))

    def with_stride(self, stride: int | Mapping[int, int]) -> Layout:
        """A copy with another stride for the main slot, or with {slot: stride}."""
        strides = stride if isinstance(stride, Mapping) else {self.main_slot: stride}
        return self._of(self._native.with_strides(list(strides.items())))

    def for_d3d12(self) -> Layout:
        """A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into.

        A format that they lack becomes the smallest that keeps its precision.
        """
        return self._of(self._native.for_d3d12())

    def to_fvf(self) -> FVF:
        """Its FVF code. Like each `to_` method, it names any element that it cannot express."""
        return FVF(self._native.to_fvf())

    def to_declaration(self) -> list[VertexElement9]:
        """The rows of its Direct3D 9 declaration, without the terminator."""
        rows = struct.iter_unpack("<HHxBxB", self._native.to_declaration()[:-8])
        return [
            VertexElement9(stream, offset, decltype, method, usage, index)
            for (stream, offset, method, index), (decltype, usage) in zip(
                rows, self._native.declaration_names(), strict=True
            )
        ]

    def to_declaration_bytes(self) -> bytes:
        """Its D3DVERTEXELEMENT9 array, with the terminator."""
        return self._native.to_declaration()

    def to_input_elements(self) -> list[InputElement]:
        """The rows of its input layout, if Direct3D 11 and 12 accept it."""
        return [
            InputElement(e.semantic, e.index, name, e.slot, e.offset, +e.per_instance, e.step_rate)
            for e, name in zip(self.elements, self._native.input_formats(), strict=True)
        ]

    def to_fmt(self) -> str:
        """Its .fmt file, with the keys of other tools that it was read with."""
        return self._native.to_fmt()

    def findings(self, device: Literal["d3d9", "d3d11", "d3d12"]) -> list[Finding]:
        """Every rule of a device that the layout breaks."""
        return [
            Finding("error" if is_error else "warning", position, element, reason)
            for is_error, position, element, reason in self._native.findings(device)
        ]

    def decode(
        self,
        buffers: Buffers,
        keys: Key | Iterable[Key] | None = None,
        *,
        offset: BySlot[int] = None,
        count: BySlot[int] = None,
        byteorder: BySlot[ByteOrder] = None,
        channels: ByAttribute[int] = None,
        dtype: ByAttribute[DTypeLike] = None,
        scale: ByAttribute[ArrayLike] = None,
        bias: ByAttribute[ArrayLike] = None,
        raw: ByAttribute[bool] = None,
        rounding: ByAttribute[Rounding] = None,
        threads: int | None = None,
    ) -> Attributes:
        """Decodes one buffer, or {slot: buffer}, into an array for each attribute, in one pass.

        Without `keys`, it takes every usable element whose slot has a buffer. Arrays have shape
        (vertices, channels), or (vertices,) for one channel; integers stay integers. The options
        are those of `dxpack.decode`. Each is one value for all, or a dict by slot (`offset`,
        `count`, `byteorder`) or by key (the others).
        """
        options = locals()  # The extension takes the options from these, by name.
        chosen: Any = [keys] if _is_key(keys) else keys
        names, decoded = self._keys, self._native.decode(buffers, chosen, options)
        return Attributes(self, [(names[position], array) for position, array in decoded])

    def encode(
        self,
        arrays: Mapping[Any, ArrayLike],
        *,
        byteorder: BySlot[ByteOrder] = None,
        channels: ByAttribute[int] = None,
        scale: ByAttribute[ArrayLike] = None,
        bias: ByAttribute[ArrayLike] = None,
        raw: ByAttribute[bool] = None,
        rounding: ByAttribute[Rounding] = None,
        threads: int | None = None,
    ) -> dict[int, bytearray]:
        """Encodes arrays by key into new buffers, as {slot: buffer} for each slot that gets one.

        Elements without an array are 0. Channels left out are filled from (0, 0, 0, 1), or with 0
        in blend weights and indices. The options are those of `decode`.
        """
        return dict(self._native.encode(arrays, locals()))

    def update(
        self,
        buffers: Buffers,
        arrays: Mapping[Any, ArrayLike],
        *,
        offset: BySlot[int] = None,
        count: BySlot[int] = None,
        byteorder: BySlot[ByteOrder] = None,
        channels: ByAttribute[int] = None,
        scale: ByAttribute[ArrayLike] = None,
        bias: ByAttribute[ArrayLike] = None,
        raw: ByAttribute[bool] = None,
        rounding: ByAttribute[Rounding] = None,
    ) -> None:
        """Writes the values that differ from those in the buffers, and changes no other bit.

        Pass the options that the arrays were decoded with. Channels left out keep their bits.
        Overlapping elements are each compared with the original bytes, and changes that conflict
        are a ValueError. After any error, nothing is written.
        """
        self._native.update(buffers, arrays, locals())

    def transcode(
        self,
        buffers: Buffers,
        target: Layout,
        *,
        offset: BySlot[int] = None,
        count: BySlot[int] = None,
        byteorder: BySlot[ByteOrder] = None,
        scale: ByAttribute[ArrayLike] = None,
        bias: ByAttribute[ArrayLike] = None,
        target_byteorder: BySlot[ByteOrder] = None,
        target_scale: ByAttribute[ArrayLike] = None,
        target_bias: ByAttribute[ArrayLike] = None,
        allow_missing: bool = False,
    ) -> dict[int, bytearray]:
        """Converts buffers of this layout into new ones of `target`, by semantic.

        An element of the target that has no counterpart is an error, or 0 with `allow_missing`.
        An integer that does not fit its new format is an error.
        """
        options = locals()
        if not isinstance(target, Layout):
            raise TypeError(f"target must be a Layout, not {type(target).__name__}")
        stored = {name: options[f"target_{name}"] for name in ("byteorder", "scale", "bias")}
        return dict(self._native.transcode(buffers, options, target._native, stored, allow_missing))

    @cached_property
    def _keys(self) -> list[Key]:
        """The plainest key of each element."""
        return [self._plainest_key(at, *row[:2]) for at, row in enumerate(self._native.rows())]

    def _plainest_key(self, position: int, semantic: str, index: int) -> Key:
        for key in (f"{semantic}{index or ''}", (semantic, index)):
            with suppress(ValueError):
                self._native.position(key)
                return key
        return position

    def _usual_key(self, key: object) -> Key:
        return self._keys[self._native.position(key)]

    def _explain_absence(self, key: Key) -> str:
        try:
            self._native.check_usable(self._native.position(key))
        except ValueError as error:
            return str(error)
        slot = self.element(key).slot
        return f"{key!r} was not decoded: it was not chosen, or its slot {slot} had no buffer"

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Layout) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple((e.semantic.upper(), e.format, e.offset) for e in self.elements))

    def __str__(self) -> str:
        return self._native.table()

    def __repr__(self) -> str:
        return f"<dxpack.Layout\n{self}>"

    def __getstate__(self) -> tuple[Any, ...]:
        return self._native.rows(), self._native.notes(), self.main_slot, self.strides

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        rows, notes, main_slot, strides = state
        native = NativeLayout.from_rows(rows, notes, main_slot)
        self._native = native.with_strides(list(strides.items()))


def _is_key(keys: object) -> bool:
    match keys:
        case str() | int() | tuple((str(), int() | np.integer())):
            return True
    return False


def _has_bytes(value: Any) -> bool:
    try:
        memoryview(value).release()
    except TypeError:
        return False
    return True
