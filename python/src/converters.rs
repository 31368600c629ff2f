//! The converters that a thread used last. Making one costs as much as the rest of a small call.

use std::cell::RefCell;
use std::rc::Rc;

use dxpack_core::codec::{CodecError, ConvertOptions, Converter, Options, Streaming};
use dxpack_core::{Format, Scalar};
use pyo3::prelude::*;

use crate::error::value_error;

/// Enough for a loop over every attribute of a vertex, in both directions.
const REMEMBERED: usize = 16;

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
    conversion: Conversion,
    pub converter: Converter,
    /// The number type that it writes. Packed elements count as bytes.
    pub scalar: Scalar,
    /// How many of those it writes for each element.
    pub channels: usize,
}

thread_local! {
    static RECENT: RefCell<Vec<Rc<Prepared>>> = const { RefCell::new(Vec::new()) };
}

impl Conversion {
    #[inline]
    pub fn prepared(&self) -> PyResult<Rc<Prepared>> {
        let known = RECENT.with_borrow(|recent| {
            recent
                .iter()
                .rfind(|known| known.conversion == *self)
                .cloned()
        });
        known.map_or_else(|| self.prepare().map_err(value_error), Ok)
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
        let prepared = Rc::new(Prepared {
            conversion: *self,
            channels: converter.dst_size() / scalar.size(),
            converter: converter.with_streaming(Streaming::Never),
            scalar,
        });
        RECENT.with_borrow_mut(|recent| {
            if recent.len() == REMEMBERED {
                recent.remove(0);
            }
            recent.push(prepared.clone());
        });
        Ok(prepared)
    }
}
