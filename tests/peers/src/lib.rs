//! DirectXTex and image-dds behind a C interface, for the benchmark.
