//! Compiles the C side of the `c_calls` target against the real header.

fn main() {
    println!("cargo::rerun-if-changed=src/c_calls.c");
    println!("cargo::rerun-if-changed=../../include/dxpack.h");
    cc::Build::new()
        .file("src/c_calls.c")
        .include("../../include")
        .warnings_into_errors(true)
        .compile("c_calls");
}
