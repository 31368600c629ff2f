//! Tiled resources.
