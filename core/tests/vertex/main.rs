//! Vertex layouts and buffers.

mod buffers;
mod cases;
#[path = "../common/corpus.rs"]
mod corpus;
mod fmt_files;
mod helpers;
mod layouts;
mod losses;
mod meshes;
mod mixtures;
#[allow(dead_code, reason = "the codec's tests use the rest")]
#[path = "../codec/oracle/mod.rs"]
mod oracle;
#[path = "../common/random.rs"]
mod random;
mod transcoding;
mod updates;
mod weights;

use dxpack_core::vertex::{Element, Layout, VertexError};
use proptest::test_runner::{Config, RngSeed};

/// A layout in slot 0, from each element's semantic, format and offset.
fn layout(elements: &[(&str, &str, u32)]) -> Layout {
    let element = |&(semantic, format, offset): &(&str, &str, u32)| Element {
        offset,
        ..Element::new(semantic, 0, format.parse().unwrap())
    };
    Layout::new(elements.iter().map(element).collect()).unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, VertexError>, words: &[&str]) {
    let message = result.unwrap_err().to_string();
    for word in words {
        assert!(message.contains(word), "{message:?} lacks {word:?}");
    }
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The same bytes on every run.
fn noise(length: usize, seed: u64) -> Vec<u8> {
    let mut state = seed;
    let next = || {
        state = state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        // Often the bytes of NaNs, of -0 and of the lowest SNORM codes.
        [0xFF, 0x80, 0x00, 0x7D]
            .get((state >> 61) as usize)
            .copied()
            .unwrap_or((state >> 40) as u8)
    };
    std::iter::repeat_with(next).take(length).collect()
}
