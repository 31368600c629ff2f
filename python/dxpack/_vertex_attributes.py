"""Decoded arrays, by the names of their elements."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

from dxpack._types import Array

Key: TypeAlias = str | tuple[str, int] | int


class Names(Protocol):
    """What a layout knows of its keys."""

    def _usual_key(self, key: object) -> Key: ...

    def _explain_absence(self, key: Key) -> str: ...


class MissingAttributeError(KeyError, ValueError):
    """A key that names no decoded array."""

    __str__ = ValueError.__str__


class Attributes(dict[Key, Array]):
    """The arrays that `Layout.decode` gives: a dict that takes any key of its layout.

    "NORMAL", "normal0" and ("NORMAL", 0) are the same entry. Iteration gives names such as
    "NORMAL" and "TEXCOORD1", or a pair or position where a name could mean two elements.
    """

    __module__ = "dxpack"

    def __init__(self, layout: Names, arrays: Iterable[tuple[Key, Array]]) -> None:
        super().__init__(arrays)
        self._layout = layout

    def _usual(self, key: Any) -> Any:
        with suppress(TypeError, ValueError):
            return self._layout._usual_key(key)
        return key

    def __missing__(self, key: Key) -> Array:
        if key not in self:
            raise MissingAttributeError(self._layout._explain_absence(key))
        return super().__getitem__(self._usual(key))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._usual(key))

    def __setitem__(self, key: Key, array: Array) -> None:
        super().__setitem__(self._usual(key), array)

    def __delitem__(self, key: Key) -> None:
        super().__delitem__(self._usual(key))

    def get(self, key: Key, default: Any = None, /) -> Any:
        """The array of a key, or `default`."""
        return super().get(self._usual(key), default)

    def pop(self, key: Key, /, *default: Any) -> Any:
        """Removes the array of a key, and returns it."""
        return super().pop(self._usual(key), *default)

    def setdefault(self, key: Key, default: Any = None, /) -> Any:
        """The array of a key, which is first set to `default` if there is none."""
        return super().setdefault(self._usual(key), default)

    def update(self, *others: Any, **named: Array) -> None:
        """Replaces or adds arrays."""
        for key, array in dict(*others, **named).items():
            self[key] = array

    def copy(self) -> Attributes:
        """Another dict of the same arrays."""
        return Attributes(self._layout, self.items())

    def __reduce__(self) -> tuple[object, ...]:
        return Attributes, (self._layout, list(self.items()))
