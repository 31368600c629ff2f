"""Tiled resources: the part written in Rust."""
