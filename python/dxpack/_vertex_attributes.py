"""Decoded arrays, by the names of their elements."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, KeysView, Mapping, MutableMapping
from typing import Any, TypeAlias

from dxpack._native import Layout
from dxpack._types import Array

Key: TypeAlias = str | tuple[str, int] | int


class MissingAttributeError(KeyError, ValueError):
    """A key that names no decoded array."""

    __str__ = ValueError.__str__


class _Keys(KeysView[Key]):
    """Unlike a dict's own view, it asks the mapping what it contains."""

    def __reversed__(self) -> Iterator[Key]:
        return reversed(list(self))


class Attributes(dict[Key, Array]):
    """The arrays that `Layout.decode` gives: a dict that takes any key of its layout.

    "NORMAL", "normal0" and ("NORMAL", 0) are the same entry. Iteration gives names such as
    "NORMAL" and "TEXCOORD1", or a pair or position where a name could mean two elements.
    """

    __module__ = "dxpack"

    def __init__(self, layout: Layout, arrays: Iterable[tuple[Key, Array]]) -> None:
        self._layout = layout
        super().__init__([(self._usual(key), array) for key, array in arrays])

    def _usual(self, key: Any) -> Any:
        try:
            return self._layout._usual_key(key)
        except (TypeError, ValueError):
            return key

    def __missing__(self, key: Key) -> Array:
        if key in self:
            return super().__getitem__(self._usual(key))
        try:
            slot = self._layout._usable_slot(key)
        except ValueError as error:
            raise MissingAttributeError(str(error)) from None
        raise MissingAttributeError(
            f"{key!r} was not decoded: it was not chosen, or its slot {slot} had no buffer"
        )

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._usual(key))

    def __setitem__(self, key: Key, array: Array) -> None:
        super().__setitem__(self._usual(key), array)

    def __delitem__(self, key: Key) -> None:
        super().__delitem__(self._usual(key))

    def __ior__(self, other: Any) -> Attributes:  # type: ignore[override]
        self.update(other)
        return self

    def __or__(self, other: Any) -> Attributes:  # type: ignore[override]
        if not isinstance(other, Mapping):
            return NotImplemented
        return Attributes(self._layout, [*self.items(), *other.items()])

    def __ror__(self, other: Any) -> Attributes:  # type: ignore[override]
        if not isinstance(other, Mapping):
            return NotImplemented
        return Attributes(self._layout, [*other.items(), *self.items()])

    @classmethod
    def fromkeys(cls, keys: Iterable[Any], value: Any = None, /) -> dict[Any, Any]:
        """A plain dict, since the class has no layout."""
        return dict.fromkeys(keys, value)

    def keys(self) -> _Keys:  # type: ignore[override]
        """The usual keys, in a view that contains every other spelling too."""
        return _Keys(self)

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
        MutableMapping.update(self, *others, **named)

    def copy(self) -> Attributes:
        """Another dict of the same arrays."""
        return Attributes(self._layout, self.items())

    def __reduce__(self) -> tuple[object, ...]:
        return Attributes, (self._layout, list(self.items()))
