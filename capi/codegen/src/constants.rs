//! The core's version and limits as literals, which are all that cbindgen can read.

use std::fmt::Write;

use dxpack_core::codec::limits;

use crate::{File, NOTICE, Result};

#[rustfmt::skip]
const LIMITS: [(&str, f32, &str); 5] = [
    ("MAX_F11", limits::MAX_F11, "The largest finite 11-bit float: x and y of XMFLOAT3PK."),
    ("MAX_F10", limits::MAX_F10, "The largest finite 10-bit float: z of XMFLOAT3PK."),
    ("MAX_HALF", limits::MAX_HALF, "The largest finite half."),
    ("MAX_SHARED_EXPONENT", limits::MAX_SHARED_EXPONENT, "The largest channel of XMFLOAT3SE."),
    ("MIN_NORMAL_SMALL_FLOAT", limits::MIN_NORMAL_SMALL_FLOAT, "2^-14, the smallest normal float of 10, 11 or 16 bits."),
];

pub fn file() -> Result<File> {
    let mut text = format!(
        "//! {NOTICE}\n\n#![allow(dead_code, clippy::excessive_precision, reason = \"C reads these, as doubles\")]\n\n"
    );
    let version = env!("CARGO_PKG_VERSION").split(['.', '-']);
    for (part, number) in ["MAJOR", "MINOR", "PATCH"].into_iter().zip(version) {
        writeln!(text, "pub const DXPACK_VERSION_{part}: u32 = {number};")?;
    }
    for (name, value, about) in LIMITS {
        let value = f64::from(value);
        writeln!(
            text,
            "/// {about}\npub const DXPACK_{name}: f32 = {value:?};"
        )?;
    }
    Ok(("capi/src/generated/constants.rs".into(), text))
}
