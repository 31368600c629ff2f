//! Block decoders against plain oracles, and DDS headers against hand-typed ones.

mod blocks;
mod headers;
mod oracle;
#[path = "../common/random.rs"]
#[allow(dead_code)]
mod random;
