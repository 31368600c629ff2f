//! Arithmetic on decoded attributes.

mod groups;
mod octahedral;
mod range;
mod tangent_frame;
mod texcoord;
mod two_channels;
mod vectors;
mod views;
mod weights;
mod wide;

pub use groups::{Float32, FloatSlot};
pub use octahedral::{decode_octahedral, encode_best_octahedral, encode_octahedral};
pub use range::{Scaling, fit_range, fit_range_f64};
pub use tangent_frame::{decode_tangent_frame, encode_tangent_frame};
pub use texcoord::TextureTransform;
pub use two_channels::reconstruct_z;
pub use views::{fit_view, map_views};
pub use weights::{MAX_INFLUENCES, WeightCode, quantize_weights};
