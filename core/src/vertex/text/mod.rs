//! Layouts as text: 3DMigoto's `.fmt` files, and the heads of its dumps.

mod fmt_keys;
mod fmt_read;
mod fmt_write;

pub use fmt_keys::{is_append, is_per_instance};
pub use fmt_read::slot_in_file_name;
