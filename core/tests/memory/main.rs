//! Views of strided memory, the walks through them, and jobs that are cut into parts.
//!
//! Under Miri each test takes a few cases. It can run `walks`, `overlap` and `crews` as they are;
//! the others reach the codec's inline assembly and streaming stores, which it lacks.

mod allocation;
mod arrays;
mod columns;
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
