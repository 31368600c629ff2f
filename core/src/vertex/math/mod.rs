//! Arithmetic on decoded attributes.

mod octahedral;
mod texcoord;

pub use octahedral::{decode_octahedral, encode_octahedral};
pub use texcoord::TextureTransform;
