"""Vertex buffers and their layouts."""

__all__: list[str] = []
