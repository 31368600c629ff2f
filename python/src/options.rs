//! The keyword options that say what the bits mean.

use dxpack_core::codec::{ByteOrder, Options, Overflow, Rounding};
use dxpack_core::texture::Quality;
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescr, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};

use crate::arguments::{Object, Optional, optional, parsed};
use crate::arrays;
use crate::error::{value_error, wrong_type};
use crate::values::numbers;

/// The choice that an argument names in any letter case, or the default if it is left out.
#[inline]
pub fn choice<T: Copy + Default>(
    object: Optional<'_, '_>,
    name: &str,
    choices: &[(&str, T)],
) -> PyResult<T> {
    let Some(object) = object else {
        return Ok(T::default());
    };
    let wanted = || Vec::from_iter(choices.iter().map(|it| format!("'{}'", it.0))).join(" or ");
    let text = object.cast::<PyString>();
    let text = text.map_err(|_| wrong_type(name, &wanted(), object))?;
    let text = text.to_cow()?;
    match choices.iter().find(|it| text.eq_ignore_ascii_case(it.0)) {
        Some(choice) => Ok(choice.1),
        None => Err(value_error!("{name} must be {}, not {object:?}", wanted())),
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
    choice(object, "byteorder", &choices)
}

/// The `quality` argument.
#[inline]
pub fn quality(object: Optional<'_, '_>) -> PyResult<Quality> {
    use Quality::{Fast, High, Normal};
    let choices = [("fast", Fast), ("normal", Normal), ("high", High)];
    choice(object, "quality", &choices)
}

/// The `dtype` argument.
fn scalar(object: &Object<'_>) -> PyResult<Scalar> {
    let dtype = PyArrayDescr::new(object.py(), object)?;
    match arrays::scalar_of(&dtype) {
        Some(scalar) if !arrays::is_swapped(&dtype) => Ok(scalar),
        _ => Err(type_error!(
            "dtype must be float16, float32, float64 or an integer type, in the machine's byte order, not {dtype}"
        )),
    }
}

/// The numbers of `scale` or `bias`: one, or as many as one of `lengths`.
fn per_channel(object: &Object<'_>, name: &str, lengths: [usize; 3]) -> PyResult<Vec<f64>> {
    let is_number = object.is_instance_of::<PyFloat>() || object.is_exact_instance_of::<PyInt>();
    let given: Vec<f64> = if is_number {
        vec![object.extract().unwrap_or(f64::INFINITY)]
    } else {
        let array = numbers(object, name)?;
        if array.ndim() > 1 || !(array.len() == 1 || lengths.contains(&array.len())) {
            let (length, shape) = (lengths[0], arrays::shape_text(array.shape()));
            return Err(value_error!(
                "{name} must be one number or {length}, one for each channel, but its shape is {shape}"
            ));
        }
        let flat = array.call_method0("ravel")?;
        flat.call_method0("tolist")?.extract()?
    };
    if given.iter().all(|&number| number.abs() <= f32::MAX.into()) {
        return Ok(given);
    }
    Err(value_error!(
        "{name} must be finite in float32, not {object}"
    ))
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
        use {Overflow::*, Rounding::*};
        let swizzle = self.swizzle.map(|object| parsed(object, "swizzle"));
        let roundings = [("nearest", Nearest), ("directxmath", DirectXMath)];
        let overflows = [("error", Some(Error)), ("clamp", Some(Clamp))];
        Ok(Options {
            channels: optional(self.channels, "channels")?,
            swizzle: swizzle.transpose()?,
            raw: self.raw,
            rounding: choice(self.rounding, "rounding", &roundings)?,
            overflow: choice(self.overflow, "overflow", &overflows)?,
            ..Options::DEFAULT
        })
    }

    /// Adds scale and bias for the channels that `format` is read into.
    #[inline]
    pub fn add_read_scaling(&self, options: &mut Options, format: Format) -> PyResult<()> {
        if self.scale.or(self.bias).is_none() {
            return Ok(());
        }
        let channels = options.value_channels(format).map_err(value_error)?;
        self.add_scaling(options, format, channels)
    }

    #[inline]
    pub fn dtype(&self) -> PyResult<Option<Scalar>> {
        self.dtype.map(scalar).transpose()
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
        let scale = (self.scale, "scale", &mut options.scale);
        for (object, name, numbers) in [scale, (self.bias, "bias", &mut options.bias)] {
            let Some(object) = object else { continue };
            let texel = format.decoded().map_err(value_error)?;
            let own = options.swizzle.map_or(texel.channels().len(), |_| channels);
            let lengths = [channels, own, if own == 4 { 3 } else { own }];
            let given = per_channel(object, name, lengths)?;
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
