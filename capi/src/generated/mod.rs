//! What `capi/codegen` writes from the format table.

#[rustfmt::skip]
pub(crate) mod formats;
