//! The catalogue against hand-typed facts and the SDK's headers.

mod apis;
mod layouts;
mod lookup;
mod sdk;
