//! The codec against a plain oracle and hand-typed values, at every SIMD level of the host.

mod convert;
mod errors;
mod exhaustive;
mod flush_to_zero;
mod hand_typed;
mod inputs;
mod job;
mod mixtures;
mod options;
mod oracle;
mod placement;
#[path = "../common/random.rs"]
mod random;
mod values;
