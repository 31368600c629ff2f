//! Vertex layouts, and their buffers read and written by name.
//!
//! ```
//! use dxpack_core::vertex::{Attribute, Buffer, Fvf, Layout};
//!
//! let layout = Layout::from_fvf(Fvf::XYZ | Fvf::DIFFUSE)?;
//! let mut bytes = [0; 16];
//! let position = Attribute::source("POSITION", &[1.0f32, 2.0, 3.0]);
//! layout.encode(&mut [Buffer::new(0, &mut bytes)], &[position])?;
//!
//! let red = Attribute::source("COLOR", &[1.0f32, 0.0, 0.0, 1.0]);
//! layout.update(&mut [Buffer::new(0, &mut bytes)], &[red])?;
//! assert_eq!(bytes[12..], [0, 0, 255, 255]);
//! assert_eq!(layout.read::<f32>("position", &bytes)?, [1.0, 2.0, 3.0]);
//! # Ok::<(), dxpack_core::vertex::VertexError>(())
//! ```

/// Compiles `$body` once for each of the listed values of `$size` and once for any other, so that
/// its short copies and loops have a fixed length where it matters.
macro_rules! with_known_size {
    ($name:ident = $size:expr, [$($known:literal),*], $body:block) => {
        match $size {
            $($known => {
                let $name: usize = $known;
                $body
            })*
            $name => $body,
        }
    };
}

mod buffers;
mod error;
mod layout;
mod math;
mod text;
mod topology;

use layout::usage;

pub use buffers::{
    Attribute, AttributeSpec, Buffer, Column, Destination, Operation, Transcoder, VertexPlan,
};
pub use error::VertexError;
pub use layout::{Device, Element, Finding, Fvf, Key, Layout, Note, Severity, VertexElement9};
pub use math::{
    Float32, FloatSlot, MAX_INFLUENCES, Scaling, TextureTransform, WeightCode, decode_octahedral,
    decode_tangent_frame, encode_best_octahedral, encode_octahedral, encode_tangent_frame,
    fit_range, fit_range_f64, fit_view, map_views, quantize_weights, reconstruct_z,
};
pub use text::{
    Dump, DumpReader, IndexReader, Indices, MAX_DUMP_SIZE, check_dump_size, escape_text, is_append,
    is_per_instance, slot_in_file_name, unescape_text,
};
pub use topology::{Index, Topology};
pub use usage::{METHODS, USAGES, parse_method, parse_usage};

/// A decimal number, or a hexadecimal one after `0x`.
fn parse_number(text: &str) -> Option<u32> {
    match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}
