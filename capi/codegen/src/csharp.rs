//! The C# declarations.

use crate::File;

pub fn files(_bindings: &cbindgen::Bindings) -> Vec<File> {
    Vec::new()
}
