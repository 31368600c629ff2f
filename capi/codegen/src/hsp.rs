//! The HSP module.

use crate::File;

pub fn files(_bindings: &cbindgen::Bindings) -> Vec<File> {
    Vec::new()
}
