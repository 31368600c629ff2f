//! Vertex buffers, read and written by name.
//!
//! `arrays` and `transcode` make a [`VertexPlan`]: a list of conversions between places in the
//! job's buffers. `run` takes a plan through the vertices in blocks, and `calls` wraps the two for
//! slices.

mod arrays;
mod attribute;
mod buffer;
mod calls;
mod inspect;
mod job;
mod pair;
mod patch;
mod piece;
mod plan;
mod ports;
mod tangle;
mod transcode;

pub use arrays::Operation;
pub use attribute::{Attribute, AttributeSpec};
pub use buffer::Buffer;
pub use calls::Column;
pub use job::VertexJob;
pub use plan::VertexPlan;
pub use transcode::Transcoder;
