//! The converters that a thread used last. Making one costs as much as the rest of a small call.

use std::cell::RefCell;
use std::rc::Rc;

use dxpack_core::codec::{ConvertOptions, Converter, Options, Streaming};
use dxpack_core::{Format, Scalar};
use pyo3::prelude::*;

use crate::error::value_error;

/// Enough for a loop over every attribute of a vertex, in both directions.
const REMEMBERED: usize = 16;

/// All that decides a converter.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Decode(Format, Scalar, Options),
    Encode(Format, Scalar, Options),
    Between(Format, Format, ConvertOptions),
}

thread_local! {
    static RECENT: RefCell<Vec<(Conversion, Rc<Converter>)>> = const { RefCell::new(Vec::new()) };
}

impl Conversion {
    /// Its converter, which uses no streaming stores.
    #[inline]
    pub fn converter(&self) -> PyResult<Rc<Converter>> {
        RECENT.with_borrow_mut(|recent| {
            if let Some((_, converter)) = recent.iter().rfind(|(known, _)| known == self) {
                return Ok(converter.clone());
            }
            let converter = self.prepare()?;
            if recent.len() == REMEMBERED {
                recent.remove(0);
            }
            recent.push((*self, converter.clone()));
            Ok(converter)
        })
    }

    #[cold]
    fn prepare(&self) -> PyResult<Rc<Converter>> {
        let converter = match self {
            Self::Decode(format, scalar, options) => Converter::decoder(*format, *scalar, options),
            Self::Encode(format, scalar, options) => Converter::encoder(*format, *scalar, options),
            Self::Between(src, dst, options) => Converter::between(*src, *dst, options),
        };
        Ok(Rc::new(
            converter
                .map_err(value_error)?
                .with_streaming(Streaming::Never),
        ))
    }
}
