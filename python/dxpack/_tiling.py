"""Tiled resources."""

__all__: list[str] = []
