//! Writes the generated files, or with `--check` fails if a committed one is stale.
//!
//! cbindgen does not see through macros, so whatever repeats for each format is written out here.

mod c_header;
mod constants;
mod cpp_header;
mod cpp_wrappers;
mod csharp;
mod exports;
mod format_ids;
mod format_table;
mod handles;
mod hsp;
mod literals;
mod packed;
mod prose;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A path from the repository's root, and the text that belongs there.
type File = (PathBuf, String);

/// The first line of every generated file, after its comment marker.
const NOTICE: &str = "Written by capi/codegen. Do not edit: run `make generate`.";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    // The Rust files come first, since cbindgen reads them.
    update(
        &root,
        vec![constants::file()?, format_ids::file()?, exports::file()?],
    )?;
    let bindings = c_header::bindings(&root)?;
    update(
        &root,
        vec![c_header::file(&bindings)?, format_table::file()?],
    )?;
    update(&root, cpp_header::files(&bindings)?)?;
    update(&root, csharp::files(&bindings)?)?;
    update(&root, hsp::files(&bindings)?)
}

fn update(root: &Path, files: Vec<File>) -> Result<()> {
    for (path, text) in files {
        if fs::read_to_string(root.join(&path)).is_ok_and(|old| old == text) {
            continue;
        }
        if env::args().any(|argument| argument == "--check") {
            return Err(format!("{} is stale: run `make generate`", path.display()).into());
        }
        fs::write(root.join(&path), text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}
