//! Finds the public test files, which are kept outside the repository.

use std::env;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

/// The path of `name` under `DXPACK_CORPUS`, which is `../shared` by default and counts from the
/// repository root. If it is absent, reports a skip and gives `None`, or fails under
/// `DXPACK_NO_SKIP=1`.
pub fn find(name: &str) -> Option<PathBuf> {
    let corpus = env::var_os("DXPACK_CORPUS").unwrap_or_else(|| "../shared".into());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = root.join(corpus).join(name);
    if path.exists() {
        return Some(path);
    }
    let absent = format!("{} is absent; set DXPACK_CORPUS", path.display());
    let may_skip = env::var_os("DXPACK_NO_SKIP").is_none_or(|value| value != "1");
    assert!(may_skip, "{absent}");
    // The harness hides what a passing test prints with `eprintln!`.
    writeln!(stderr(), "SKIP: {absent}").expect("stderr is writable");
    None
}
