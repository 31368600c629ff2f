//! Views of strided memory, the walks through them, and jobs that are cut into parts.
//!
//! `cargo +nightly miri test -p dxpack-core --test memory` runs a few cases of each test.

mod allocation;
mod arrays;
mod crews;
mod items;
mod overlap;
#[path = "../common/random.rs"]
mod random;
mod runs;
mod walks;

/// How many random cases a test tries.
const fn cases(count: usize) -> usize {
    if cfg!(miri) {
        count.div_ceil(200)
    } else {
        count
    }
}
