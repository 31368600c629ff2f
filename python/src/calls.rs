//! Decoding, encoding and converting, once the arguments are gathered.
//! The input is always found and checked before a result is allocated.

use dxpack_core::Format;
use dxpack_core::codec::{ConvertOptions, Options, Rounding};
use dxpack_core::format::Kind;
use pyo3::prelude::*;

use crate::arguments::Optional;
use crate::arrays;
use crate::converters::Conversion;
use crate::elements::{Elements, Shape, count_of};
use crate::error::value_error;
use crate::jobs::Threads;
use crate::options::{ValueOptions, scalar};
use crate::packed::{Packed, Side};
use crate::position::Position;
use crate::transfer::Transfer;
use crate::values::{self, Values};

/// Where a call's result goes, and with how many threads.
#[derive(Clone, Copy)]
pub struct Target<'a, 'py> {
    py: Python<'py>,
    out: Optional<'a, 'py>,
    threads: Threads,
}

impl<'a, 'py> Target<'a, 'py> {
    #[inline]
    pub fn new(
        py: Python<'py>,
        out: Optional<'a, 'py>,
        threads: Optional<'_, '_>,
    ) -> PyResult<Self> {
        Ok(Self {
            py,
            out,
            threads: Threads::new(threads)?,
        })
    }

    #[inline]
    pub fn decode(
        self,
        src: &Packed<'py>,
        format: Format,
        given: ValueOptions<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = Options {
            byte_order: src.order,
            ..given.begin()?
        };
        if given.is_scaled() {
            let channels = options.value_channels(format).map_err(value_error)?;
            given.add_scaling(&mut options, format, channels)?;
        }
        let dtype = given.dtype.map(scalar).transpose()?;
        let out = self.out.map(|out| values::output(out, dtype)).transpose()?;
        let wanted = out.as_ref().map(|(_, scalar)| *scalar).or(dtype);
        let prepared = Conversion::Decode(format, wanted, options).prepared()?;
        let (converter, scalar) = (&prepared.converter, prepared.scalar);
        let mut shape = Shape::from_slice(&src.batch);
        if prepared.channels > 1 {
            shape.push(prepared.channels);
        }
        let (dst, array) = match out {
            Some((array, _)) => {
                values::check_shape(&array, &shape)?;
                (Elements::of_array(&array, prepared.channels), array)
            }
            None => {
                let array = arrays::empty(self.py, &shape, scalar)?;
                (
                    Elements::line(
                        arrays::data(&array),
                        converter.dst_size(),
                        count_of(&src.batch),
                    ),
                    array,
                )
            }
        };
        let transfer = Transfer {
            converter,
            dst: &dst,
            src: &src.elements,
            batch: &src.batch,
            wide: src.wide,
            checks_values: false,
        };
        self.fill(&transfer, array.into_any())
    }

    /// `check_batch` may refuse the shape of the values.
    #[inline]
    pub fn encode(
        self,
        values: &Bound<'py, PyAny>,
        format: Format,
        position: &Position,
        given: ValueOptions<'_, 'py>,
        check_batch: impl FnOnce(&Values<'py>) -> PyResult<()>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = given.begin()?;
        let values = Values::new(
            values,
            format,
            &mut options,
            given.dtype.map(scalar).transpose()?,
        )?;
        check_batch(&values)?;
        given.add_scaling(&mut options, format, values.channels)?;
        let dst = self.packed(format, position, &values.batch)?;
        options.byte_order = dst.order;
        let prepared = Conversion::Encode(format, values.scalar, options).prepared()?;
        let transfer = Transfer {
            converter: &prepared.converter,
            dst: &dst.elements,
            src: &Elements::of_array(&values.array, values.channels),
            batch: &values.batch,
            wide: None,
            checks_values: values.scalar.kind() != Kind::Float,
        };
        self.fill(&transfer, dst.owner.clone())
    }

    #[inline]
    pub fn convert(
        self,
        src: &Packed<'py>,
        [src_format, dst_format]: [Format; 2],
        position: &Position,
        rounding: Rounding,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dst = self.packed(dst_format, position, &src.batch)?;
        let options = ConvertOptions {
            src_order: src.order,
            dst_order: dst.order,
            rounding,
        };
        let prepared = Conversion::Between(src_format, dst_format, options).prepared()?;
        let transfer = Transfer {
            converter: &prepared.converter,
            dst: &dst.elements,
            src: &src.elements,
            batch: &src.batch,
            wide: src.wide,
            checks_values: false,
        };
        self.fill(&transfer, dst.owner.clone())
    }

    #[inline]
    fn packed(self, format: Format, position: &Position, batch: &[usize]) -> PyResult<Packed<'py>> {
        let side = Side::output(&format, position, batch)?;
        match self.out {
            Some(out) => side.find(out),
            None => side.allocate(self.py, batch),
        }
    }

    /// Returns `out` itself if there is one, and otherwise `result`.
    #[inline]
    fn fill(
        self,
        transfer: &Transfer<'_>,
        result: Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self.out {
            Some(out) => transfer
                .fill_out(self.py, self.threads)
                .map(|()| out.clone()),
            None => transfer.fill_new(self.py, self.threads).map(|()| result),
        }
    }
}
