//! Integers that stand for elements by their value: Python's, and array items wider than an element.

use std::fmt::Display;

use dxpack_core::format::Texel;
use dxpack_core::{Format, Scalar};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::arrays::{self, Array, item_text};
use crate::buffer::Buffer;
use crate::elements::Shape;
use crate::error::{value_error, wrong_type};
use crate::values::is_list;

/// The integers that can be one element of a format.
#[derive(Clone, Copy)]
pub struct Words {
    format: Format,
    lowest: i128,
    highest: u128,
}

impl Words {
    /// A negative word is two's complement, unless the element is one unsigned number.
    pub fn new(format: Format, texel: &Texel) -> Self {
        let highest = u128::MAX >> (128 - 8 * texel.size().min(16));
        let is_unsigned_number = texel.whole_byte().is_some_and(|scalar| {
            scalar.size() == texel.size()
                && scalar == Scalar::integer(false, 8 * texel.size() as u32)
        });
        let lowest = if is_unsigned_number {
            0
        } else {
            -1 - (highest >> 1) as i128
        };
        Self {
            format,
            lowest,
            highest,
        }
    }

    fn fits(self, word: i128) -> bool {
        word >= self.lowest && (word < 0 || word as u128 <= self.highest)
    }

    /// The error for the `word` at flat `index` in data of this `shape`.
    #[cold]
    pub fn misfit(self, shape: &[usize], index: usize, word: impl Display) -> PyErr {
        value_error(format_args!(
            "{} is {word}, which does not fit the {} bits of {}",
            item_text("data", shape, index),
            8 * self.format.size(),
            self.format
        ))
    }

    /// An int, or nested lists of them, as the elements' bytes and the lists' shape.
    pub fn pack<'py>(self, object: &Bound<'py, PyAny>) -> PyResult<(Array<'py>, Shape)> {
        let (objects, size) = (as_objects(object)?, self.format.size());
        let bytes = arrays::zeros(object.py(), objects.len().saturating_mul(size))?;
        let mut buffer = Buffer::of_array(&bytes, "data")?;
        // SAFETY: the array is new.
        let elements = unsafe { buffer.bytes_mut() }.chunks_exact_mut(size);
        for (index, (item, element)) in objects
            .call_method0("ravel")?
            .try_iter()?
            .zip(elements)
            .enumerate()
        {
            let item = item?;
            if item.is_instance_of::<PyBool>() || !item.hasattr("__index__")? {
                return Err(wrong_type(
                    &item_text("data", objects.shape(), index),
                    "an int",
                    &item,
                ));
            }
            let word = match item.extract::<i128>() {
                Ok(word) => self.fits(word).then_some(word as u128),
                Err(_) => item.extract().ok().filter(|&word| word <= self.highest),
            };
            let word = word.ok_or_else(|| self.misfit(objects.shape(), index, &item))?;
            element
                .iter_mut()
                .zip(word.to_le_bytes())
                .for_each(|(byte, value)| *byte = value);
        }
        Ok((bytes, Shape::from_slice(objects.shape())))
    }

    /// Cuts each `wide` integer of `block` down to an element, and leaves those at its start.
    /// The error is the place and value of one that does not fit.
    pub fn narrow(self, wide: Scalar, block: &mut [u8]) -> Result<(), (usize, i128)> {
        let signed = wide.kind().is_signed();
        match (wide.size(), self.format.size()) {
            (2, 1) => self.narrow_sized::<2, 1>(signed, block),
            (4, 1) => self.narrow_sized::<4, 1>(signed, block),
            (4, 2) => self.narrow_sized::<4, 2>(signed, block),
            (8, 1) => self.narrow_sized::<8, 1>(signed, block),
            (8, 2) => self.narrow_sized::<8, 2>(signed, block),
            (8, 4) => self.narrow_sized::<8, 4>(signed, block),
            _ => unreachable!("a word has 1, 2, 4 or 8 bytes"),
        }
    }

    fn narrow_sized<const WIDE: usize, const SIZE: usize>(
        self,
        signed: bool,
        block: &mut [u8],
    ) -> Result<(), (usize, i128)> {
        let spare = 64 - 8 * WIDE;
        for index in 0..block.len() / WIDE {
            let mut bytes = [0; 8];
            bytes[..WIDE].copy_from_slice(&block[index * WIDE..][..WIDE]);
            let word = match u64::from_le_bytes(bytes) {
                bits if signed => i128::from((bits << spare) as i64 >> spare),
                bits => i128::from(bits),
            };
            if !self.fits(word) {
                return Err((index, word));
            }
            block[index * SIZE..][..SIZE].copy_from_slice(&bytes[..SIZE]);
        }
        Ok(())
    }
}

/// Nested lists of integers as int64, or an error that names one that is too large.
pub fn as_int64<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Array<'py>> {
    let objects = as_objects(object)?;
    for (index, item) in objects.call_method0("ravel")?.try_iter()?.enumerate() {
        let item = item?;
        // NumPy before 1.24 makes objects of ragged rows.
        if is_list(&item) {
            return Err(value_error(format_args!(
                "{name} has rows of unequal length"
            )));
        }
        if item.extract::<i64>().is_err() {
            let place = item_text(name, objects.shape(), index);
            return Err(value_error(format_args!(
                "{place} is {item}, which does not fit 64 bits with a sign"
            )));
        }
    }
    Ok(objects.call_method1("astype", ("int64",))?.cast_into()?)
}

fn as_objects<'py>(object: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    let numpy = object.py().import("numpy")?;
    Ok(numpy
        .call_method1("asarray", (object, "object"))?
        .cast_into()?)
}
