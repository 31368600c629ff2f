//! The C library: each export checks its arguments, calls the core and translates the error.
//!
//! # Safety
//!
//! Every export asks the same of its caller: a pointer is null, or is valid for as many bytes as
//! the declaration says, and no other thread writes to them during the call. Alignment is never
//! required, so the caller's memory is reached only through the `buffers` module or the core.

// The header lists what these modules declare in this order.
mod status;

mod library;

mod buffers;
mod catalogue;
mod format_ids;
mod options;
mod value_types;

mod conversions;
mod generated;
mod halves;
mod handles;
mod images;
mod streams;
mod vectors;

mod vertex;

mod textures;

mod tiling;
