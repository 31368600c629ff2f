//! Conversion between packed elements and numbers, or other packed elements.
//!
//! [`Format::decode`](crate::Format::decode) and its kin convert whole slices. A [`Converter`]
//! takes options, strides and pitches, and writes into the caller's memory.
//!
//! Inside, `plan` picks the steps of a conversion, `kernels` binds each to a SIMD level, and
//! `pipeline` runs them. The arithmetic is in `rules`, written once over the vectors of `lanes`.

#[cfg(not(all(
    target_endian = "little",
    any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")
)))]
compile_error!("dxpack runs on little-endian x86, x86-64 and AArch64");

mod converter;
mod denormals;
mod error;
mod geometry;
mod kernels;
mod lanes;
mod level;
pub mod limits;
mod options;
mod pipeline;
mod plan;
mod range_check;
mod raw;
mod recent;
mod rules;
mod side;
pub mod single;
mod step;
mod strided;
mod value;

pub use converter::{Converter, Streaming};
pub use denormals::with_ieee_denormals;
pub use error::CodecError;
pub use geometry::{Extent, Placement};
pub use level::SimdLevel;
pub use options::{ByteOrder, ConvertOptions, Options, Rounding};
pub use recent::Recent;
pub use value::Value;
