//! The C library: each export checks its arguments, calls the core and translates the error.
//!
//! # Safety
//!
//! Every export asks the same of its caller: a pointer is null, or is valid for as many bytes as
//! the declaration says, and no other thread writes to them during the call. Alignment is never
//! required, so the caller's memory is reached only through the `buffers` module or the core.

mod buffers;
mod format_ids;
mod generated;
mod library;
mod status;
mod tiling;
mod value_types;
mod vertex;
