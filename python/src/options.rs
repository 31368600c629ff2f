//! The keyword options that say what the bits mean.

use dxpack_core::codec::{ByteOrder, Options, Rounding};
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescr, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};

use crate::arguments::{Optional, optional};
use crate::arrays;
use crate::error::{type_error, value_error, wrong_type};
use crate::values::numbers;

fn choice<T: Copy>(object: &Bound<'_, PyAny>, name: &str, choices: [(&str, T); 2]) -> PyResult<T> {
    let wanted = || format!("'{}' or '{}'", choices[0].0, choices[1].0);
    let text = object
        .cast::<PyString>()
        .map_err(|_| wrong_type(name, &wanted(), object))?;
    let text = text.to_cow()?;
    let found = choices
        .iter()
        .find(|(word, _)| text.eq_ignore_ascii_case(word));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| value_error(format_args!("{name} must be {}, not {object:?}", wanted())))
}

/// The `byteorder` argument, if it was given.
#[inline]
pub fn byte_order(object: Optional<'_, '_>) -> PyResult<Option<ByteOrder>> {
    let choices = [("little", ByteOrder::Little), ("big", ByteOrder::Big)];
    object
        .map(|object| choice(object, "byteorder", choices))
        .transpose()
}

/// The `rounding` argument.
#[inline]
pub fn rounding(object: Optional<'_, '_>) -> PyResult<Rounding> {
    let choices = [
        ("nearest", Rounding::Nearest),
        ("directxmath", Rounding::DirectXMath),
    ];
    object.map_or(Ok(Rounding::Nearest), |object| {
        choice(object, "rounding", choices)
    })
}

/// The `dtype` argument.
pub fn scalar(object: &Bound<'_, PyAny>) -> PyResult<Scalar> {
    let dtype = PyArrayDescr::new(object.py(), object)?;
    arrays::scalar_of(&dtype).filter(|_| !arrays::is_swapped(&dtype)).ok_or_else(|| {
        type_error(format_args!(
            "dtype must be float16, float32, float64 or an integer type, in the machine's byte order, not {dtype}"
        ))
    })
}

/// `scale` or `bias`, by channel of the values: one number, or one for each of the `channels` of
/// the values or for each channel of the format. Other channels get `neutral`.
pub fn per_channel(
    object: &Bound<'_, PyAny>,
    name: &str,
    format: Format,
    channels: usize,
    neutral: f32,
) -> PyResult<[f32; 4]> {
    let texel = format.texel().map_err(value_error)?;
    let given: Vec<f32> = if object.is_instance_of::<PyFloat>()
        || object.is_exact_instance_of::<PyInt>()
    {
        vec![object.extract().unwrap_or(f32::INFINITY)]
    } else {
        let array = numbers(object, name)?;
        let (shape, own) = (array.shape(), format.channel_count());
        if !(shape.is_empty() || shape == [1] || shape == [channels] || shape == [own]) {
            return Err(value_error(format_args!(
                "{name} must be one number or {channels}, one for each channel, but its shape is {}",
                arrays::shape_text(shape)
            )));
        }
        array
            .call_method0("ravel")?
            .call_method0("tolist")?
            .extract()?
    };
    if !given.iter().all(|number| number.is_finite()) {
        return Err(value_error(format_args!(
            "{name} must be finite in float32, not {object}"
        )));
    }
    Ok(std::array::from_fn(|position| {
        let index = match given.len() {
            1 => Some(0),
            length if length == channels => Some(position),
            _ => texel.channel_at(position),
        };
        // Adding 0 turns -0 into 0, so that options which compare equal act alike.
        index
            .and_then(|index| given.get(index))
            .map_or(neutral, |number| number + 0.0)
    }))
}

/// The options about the unpacked side, as they were given.
#[derive(Clone, Copy)]
pub(crate) struct ValueOptions<'a, 'py> {
    pub channels: Optional<'a, 'py>,
    pub dtype: Optional<'a, 'py>,
    pub scale: Optional<'a, 'py>,
    pub bias: Optional<'a, 'py>,
    pub raw: bool,
    pub rounding: Optional<'a, 'py>,
}

impl ValueOptions<'_, '_> {
    /// The options that decide the number of channels.
    #[inline]
    pub fn begin(&self) -> PyResult<Options> {
        Ok(Options {
            channels: optional(self.channels, "channels")?,
            raw: self.raw,
            rounding: rounding(self.rounding)?,
            ..Options::default()
        })
    }

    pub fn is_scaled(&self) -> bool {
        self.scale.or(self.bias).is_some()
    }

    /// Adds scale and bias, once the values are known to have `channels` channels.
    #[inline]
    pub fn add_scaling(
        &self,
        options: &mut Options,
        format: Format,
        channels: usize,
    ) -> PyResult<()> {
        if let Some(scale) = self.scale {
            options.scale = per_channel(scale, "scale", format, channels, 1.0)?;
        }
        if let Some(bias) = self.bias {
            options.bias = per_channel(bias, "bias", format, channels, 0.0)?;
        }
        Ok(())
    }
}
