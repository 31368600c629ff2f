//! Arithmetic on decoded attributes.

mod octahedral;
mod texcoord;
mod vectors;
mod views;
mod weights;

pub use octahedral::{decode_octahedral, encode_octahedral};
pub use texcoord::TextureTransform;
pub use vectors::Float32;
pub use views::map_view;
pub use weights::{MAX_INFLUENCES, WeightCode, quantize_weights};
