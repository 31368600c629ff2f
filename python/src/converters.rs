//! From a call's formats and options to a prepared conversion.

use std::rc::Rc;

use dxpack_core::codec::{CodecError, ConvertOptions, Converter, Options, Recent, Streaming};
use dxpack_core::{Format, Scalar};
use pyo3::prelude::*;

use crate::error::value_error;

/// All that decides a converter.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    /// With no number type, the format's own.
    Decode(Format, Option<Scalar>, Options),
    Encode(Format, Scalar, Options),
    Between(Format, Format, ConvertOptions),
}

/// A converter that uses no streaming stores.
pub struct Prepared {
    pub converter: Converter,
    /// The number type that it writes. Packed elements count as bytes.
    pub scalar: Scalar,
    /// How many of those it writes for each element.
    pub channels: usize,
}

thread_local! {
    static RECENT: Recent<Conversion, Rc<Prepared>> = const { Recent::empty() };
}

impl Conversion {
    #[inline]
    pub fn prepared(&self) -> PyResult<Rc<Prepared>> {
        Recent::get(&RECENT, self, || self.prepare()).map_err(value_error)
    }

    #[cold]
    fn prepare(&self) -> Result<Rc<Prepared>, CodecError> {
        let (converter, scalar) = match *self {
            Self::Decode(format, wanted, options) => {
                let scalar = wanted.unwrap_or(options.value_type(format)?);
                (Converter::decoder(format, scalar, &options)?, scalar)
            }
            Self::Encode(format, scalar, options) => {
                (Converter::encoder(format, scalar, &options)?, Scalar::U8)
            }
            Self::Between(src, dst, options) => {
                (Converter::between(src, dst, &options)?, Scalar::U8)
            }
        };
        Ok(Rc::new(Prepared {
            channels: converter.dst_size() / scalar.size(),
            converter: converter.with_streaming(Streaming::Never),
            scalar,
        }))
    }
}
