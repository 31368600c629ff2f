//! Vertex buffers, read and written by name.
//!
//! A call is planned first. The codec converts at most four channels at once, so `piece` cuts each
//! element into such pieces. `arrays` (to and from arrays) or `transcode` and `pair` (between
//! layouts) then make a [`VertexPlan`], which lists the conversions of those pieces.
//!
//! A `job` takes the plan through the vertices, a `block` at a time, and writes nothing until it has
//! looked for a reason to refuse, which `inspect` names. `patch` writes only the channels that
//! changed, and `tangle` settles elements that share bytes.
//!
//! `calls` plans and runs in one step, and `ports` runs a plan that the caller has kept.

mod arrays;
mod attribute;
mod block;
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
pub use job::Destination;
pub use plan::VertexPlan;
pub use transcode::Transcoder;
