//! Layouts as text: 3DMigoto's `.fmt` files, and the heads of its dumps.

mod escape;
mod fmt_keys;
mod fmt_read;
mod fmt_write;
mod recognise;

pub use escape::{escape_text, unescape_text};
pub use fmt_keys::{is_append, is_per_instance};
pub use fmt_read::slot_in_file_name;
pub(super) use recognise::starts_like_description;
