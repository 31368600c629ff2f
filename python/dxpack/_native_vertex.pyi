"""Vertex buffers and their layouts: the part written in Rust."""
