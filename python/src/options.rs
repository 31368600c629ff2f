//! The keyword options that say what the bits mean.

use dxpack_core::codec::{ByteOrder, Options, Overflow, Rounding};
use dxpack_core::texture::Quality;
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescr, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};

use crate::arguments::{Object, Optional, optional};
use crate::arrays;
use crate::error::{type_error, value_error, wrong_type};
use crate::values::numbers;

/// The choice that an optional argument names, in any letter case.
#[inline]
pub fn choice<T: Copy>(
    object: Optional<'_, '_>,
    name: &str,
    choices: &[(&str, T)],
) -> PyResult<Option<T>> {
    let Some(object) = object else {
        return Ok(None);
    };
    let wanted =
        || Vec::from_iter(choices.iter().map(|choice| format!("'{}'", choice.0))).join(" or ");
    let text = object
        .cast::<PyString>()
        .map_err(|_| wrong_type(name, &wanted(), object))?
        .to_cow()?;
    match choices
        .iter()
        .find(|(word, _)| text.eq_ignore_ascii_case(word))
    {
        Some(choice) => Ok(Some(choice.1)),
        None => Err(value_error(format_args!(
            "{name} must be {}, not {object:?}",
            wanted()
        ))),
    }
}

/// The `byteorder` argument.
#[inline]
pub fn byte_order(object: Optional<'_, '_>) -> PyResult<ByteOrder> {
    use ByteOrder::{Big, Little, Swap16, Swap32};
    let choices = [
        ("little", Little),
        ("big", Big),
        ("8in16", Swap16),
        ("8in32", Swap32),
    ];
    Ok(choice(object, "byteorder", &choices)?.unwrap_or_default())
}

/// The `quality` argument.
#[inline]
pub fn quality(object: Optional<'_, '_>) -> PyResult<Quality> {
    let choices = [
        ("fast", Quality::Fast),
        ("normal", Quality::Normal),
        ("high", Quality::High),
    ];
    Ok(choice(object, "quality", &choices)?.unwrap_or_default())
}

/// The `dtype` argument.
fn scalar(object: &Bound<'_, PyAny>) -> PyResult<Scalar> {
    let dtype = PyArrayDescr::new(object.py(), object)?;
    arrays::scalar_of(&dtype).filter(|_| !arrays::is_swapped(&dtype)).ok_or_else(|| {
        type_error(format_args!(
            "dtype must be float16, float32, float64 or an integer type, in the machine's byte order, not {dtype}"
        ))
    })
}

/// The numbers of `scale` or `bias`: one, or as many as one of `lengths`.
fn per_channel(object: &Object<'_>, name: &str, lengths: [usize; 3]) -> PyResult<Vec<f64>> {
    let given: Vec<f64> =
        if object.is_instance_of::<PyFloat>() || object.is_exact_instance_of::<PyInt>() {
            vec![object.extract().unwrap_or(f64::INFINITY)]
        } else {
            let array = numbers(object, name)?;
            if !matches!(array.shape(), [] | [1])
                && !lengths.iter().any(|&length| array.shape() == [length])
            {
                return Err(value_error(format_args!(
                    "{name} must be one number or {}, one for each channel, but its shape is {}",
                    lengths[0],
                    arrays::shape_text(array.shape())
                )));
            }
            array
                .call_method0("ravel")?
                .call_method0("tolist")?
                .extract()?
        };
    if !given.iter().all(|&number| number.abs() <= f32::MAX.into()) {
        return Err(value_error(format_args!(
            "{name} must be finite in float32, not {object}"
        )));
    }
    Ok(given)
}

/// The options about the unpacked side, as they were given.
#[derive(Clone, Copy, Default)]
pub struct ValueOptions<'a, 'py> {
    pub channels: Optional<'a, 'py>,
    pub swizzle: Optional<'a, 'py>,
    pub dtype: Optional<'a, 'py>,
    pub scale: Optional<'a, 'py>,
    pub bias: Optional<'a, 'py>,
    pub raw: bool,
    pub rounding: Optional<'a, 'py>,
    pub overflow: Optional<'a, 'py>,
}

impl ValueOptions<'_, '_> {
    /// All but the scale and bias, which depend on the number of channels.
    #[inline]
    pub fn begin(&self) -> PyResult<Options> {
        let swizzle = self.swizzle.map(|object| {
            let text = object
                .cast::<PyString>()
                .map_err(|_| wrong_type("swizzle", "a string", object))?;
            text.to_cow()?.parse().map_err(value_error)
        });
        let roundings = [
            ("nearest", Rounding::Nearest),
            ("directxmath", Rounding::DirectXMath),
        ];
        Ok(Options {
            channels: optional(self.channels, "channels")?,
            swizzle: swizzle.transpose()?,
            raw: self.raw,
            rounding: choice(self.rounding, "rounding", &roundings)?.unwrap_or_default(),
            overflow: choice(
                self.overflow,
                "overflow",
                &[("error", Overflow::Error), ("clamp", Overflow::Clamp)],
            )?,
            ..Options::DEFAULT
        })
    }

    #[inline]
    pub fn dtype(&self) -> PyResult<Option<Scalar>> {
        self.dtype.map(scalar).transpose()
    }

    #[inline]
    pub fn is_scaled(&self) -> bool {
        self.scale.or(self.bias).is_some()
    }

    /// Adds scale and bias, once the values are known to have `channels` channels. Each may also
    /// have a number for each channel of the format, or leave out the last of four.
    #[inline]
    pub fn add_scaling(
        &self,
        options: &mut Options,
        format: Format,
        channels: usize,
    ) -> PyResult<()> {
        for (object, name) in [(self.scale, "scale"), (self.bias, "bias")] {
            let Some(object) = object else { continue };
            let texel = format.decoded().map_err(value_error)?;
            let own = if options.swizzle.is_some() {
                channels
            } else {
                texel.channels().len()
            };
            let given = per_channel(
                object,
                name,
                [channels, own, if own == 4 { 3 } else { own }],
            )?;
            let numbers = if name == "scale" {
                &mut options.scale
            } else {
                &mut options.bias
            };
            for (position, number) in numbers.iter_mut().enumerate() {
                let index = match given.len() {
                    1 => Some(0),
                    length if channels == 4 && length < 4 => texel.channel_at(position),
                    _ => Some(position),
                };
                *number = *index.and_then(|index| given.get(index)).unwrap_or(number);
            }
        }
        Ok(())
    }
}
