//! The codec against a plain oracle and hand-typed values, at every SIMD level of the host.

mod convert;
mod doubles;
mod errors;
mod exhaustive;
mod float_modes;
mod hand_typed;
mod inputs;
mod job;
mod losses;
mod mixtures;
mod options;
mod oracle;
mod placement;
#[path = "../common/random.rs"]
mod random;
mod values;
