//! Conversion between packed elements and numbers, or other packed elements.
//!
//! [`Format::decode`](crate::Format::decode) and its kin convert whole slices. A [`Converter`]
//! takes options, strides and pitches, and writes into the caller's memory.
//!
//! Inside, `request` turns the options into a `conversion`, `plan` picks its steps, and `kernels`
//! binds each to a SIMD level. `run` has `guard` look for values that would be lost, and then
//! walks the two views and gives each line to the `pipeline`. The arithmetic is in `rules`,
//! written once over the vectors of `lanes`.

#[cfg(not(all(
    target_endian = "little",
    any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")
)))]
compile_error!("dxpack runs on little-endian x86, x86-64 and AArch64");

mod balance;
mod cache;
mod conversion;
mod converter;
mod error;
mod filter;
mod float_mode;
mod guard;
mod kernels;
pub(crate) mod lanes;
mod level;
pub mod limits;
mod loss;
mod options;
mod pipeline;
mod placement;
mod plan;
mod request;
mod rules;
mod run;
mod side;
pub mod single;
mod step;
mod value;

pub(crate) use balance::Balance;
pub use cache::cached;
pub(crate) use conversion::{Conversion, Feed, check_kinds};
pub use converter::{Converter, Streaming};
pub use error::CodecError;
pub(crate) use float_mode::{Denormals, with_float_mode};
pub use guard::word_range;
pub(crate) use kernels::{Body, Call, Stage};
pub use level::SimdLevel;
pub(crate) use level::with_level;
pub use options::{ByteOrder, ConvertOptions, Options, Overflow, Rounding, Swizzle};
pub use placement::{Extent, Placement};
pub use request::{Request, Task};
pub(crate) use rules::fixed::Field;
pub(crate) use rules::srgb_curve::VALUES as SRGB_VALUES;
pub(crate) use rules::unit_vector::{fill_z, unit_z};
pub use side::Items;
pub(crate) use side::Side;
pub(crate) use step::{Affine, PerChannel};
pub use value::Value;
