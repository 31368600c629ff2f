//! Where elements lie, how they are walked, and how a long job is cut into parts.
//!
//! Nothing here knows what an element holds. Nothing makes a slice over the gaps between
//! elements either, since another thread may own them.

mod line;
mod overlap;
mod split;
mod stack;
pub(crate) mod streaming;
mod view;
mod walk;

pub use line::Line;
pub(crate) use line::{copy_elements, element_at};
pub use overlap::Sharing;
pub(crate) use overlap::spans_meet;
pub use split::{Alone, Crew, Stopped, find_first, split};
pub(crate) use stack::{Scratch, carve, in_own_frame, on_heap, with_heap_scratch, with_scratch};
pub use streaming::CACHE_LINE;
pub use view::{Axis, View};
pub use walk::Walk;
