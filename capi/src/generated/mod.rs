//! What `capi/codegen` writes from the core's table and constants.

#[rustfmt::skip]
mod constants;
#[rustfmt::skip]
pub(crate) mod formats;
/// cbindgen:ignore
#[rustfmt::skip]
mod hsp;
#[rustfmt::skip]
pub(crate) mod vectors;
