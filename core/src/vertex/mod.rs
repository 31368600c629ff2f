//! Vertex layouts and buffers.
