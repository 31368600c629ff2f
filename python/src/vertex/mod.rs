//! Vertex buffers and their layouts.

mod arguments;
mod buffers;
pub mod dumps;
pub mod fvf;
pub mod helpers;
mod keys;
pub mod layout;
pub mod packing;
mod results;
mod rows;
mod vectors;
