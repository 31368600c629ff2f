//! What `capi/codegen` writes from the core's table and constants.

#[rustfmt::skip]
mod constants;
#[rustfmt::skip]
pub(crate) mod formats;
#[rustfmt::skip]
pub(crate) mod vectors;
