//! The catalogue against hand-typed facts and the SDK's headers.

mod layouts;
mod lookup;
mod sdk;
