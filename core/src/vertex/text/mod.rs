//! Meshes as text: 3DMigoto's `.fmt` files, and its dumps of vertices and indices.

mod dump;
mod dump_rows;
mod dump_values;
mod escape;
mod fmt_keys;
mod fmt_read;
mod fmt_write;
mod index_file;
mod lines;
mod recognise;
mod utf16;

pub use dump::{Dump, DumpReader};
pub use escape::{escape_text, unescape_text};
pub use fmt_keys::{is_append, is_per_instance};
pub use fmt_read::slot_in_file_name;
pub use index_file::{IndexReader, Indices};
pub use lines::{MAX_DUMP_SIZE, check_dump_size};
pub(super) use recognise::starts_like_description;
