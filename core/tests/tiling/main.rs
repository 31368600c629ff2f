//! Tiled resources, against published cases, hand-typed values and a plain oracle.

mod cases;
mod copies;
#[path = "../common/corpus.rs"]
mod corpus;
mod known;
mod numbering;
mod oracle;
mod pages;
mod refusals;
mod views;

use dxpack_core::Format;
use dxpack_core::tiling::{PackedMipDesc, Resource, TilingError};
use proptest::test_runner::{Config, RngSeed};

const RGBA8: Format = Format::named("R8G8B8A8_UNORM");

fn texture(format: &str, width: u32, height: u32) -> Resource {
    Resource::texture_2d(Format::named(format), width, height)
}

fn desc(standard: u8, packed: u8, tiles: u32, start: u32) -> PackedMipDesc {
    PackedMipDesc {
        num_standard_mips: standard,
        num_packed_mips: packed,
        num_tiles_for_packed_mips: tiles,
        start_tile_index_in_overall_resource: start,
    }
}

#[track_caller]
fn refused<T>(result: Result<T, TilingError>, words: &str) {
    let message = result.err().expect("an error").to_string();
    assert!(message.contains(words), "{message}");
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(65536),
        failure_persistence: None,
        ..Config::default()
    }
}
