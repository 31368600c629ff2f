//! Arrays of values, and how one lines up with its element.

use crate::Scalar;
use crate::codec::{Options, Value};
use crate::vertex::{Element, Key, VertexError};

/// The values of one element: a row of numbers for each vertex, without gaps.
#[derive(Clone, Copy)]
pub struct Attribute<'k, V> {
    /// Which element.
    pub key: Key<'k>,
    /// `&[u8]` to read, or `&mut [u8]` to write.
    pub values: V,
    /// The type of each number.
    pub scalar: Scalar,
    /// Scale, bias, raw codes and so on. `channels` is the length of a row: the element's own
    /// count by default, 4 to widen it, or fewer to leave the last channels out.
    pub options: Options,
}

impl<'k, 'v> Attribute<'k, &'v [u8]> {
    /// Values to encode.
    pub fn source<T: Value>(key: impl Into<Key<'k>>, values: &'v [T]) -> Self {
        Self {
            key: key.into(),
            values: bytemuck::cast_slice(values),
            scalar: T::SCALAR,
            options: Options::default(),
        }
    }
}

impl<'k, 'v> Attribute<'k, &'v mut [u8]> {
    /// Room to decode into.
    pub fn destination<T: Value>(key: impl Into<Key<'k>>, values: &'v mut [T]) -> Self {
        Self {
            key: key.into(),
            values: bytemuck::cast_slice_mut(values),
            scalar: T::SCALAR,
            options: Options::default(),
        }
    }
}

impl<'k, V> Attribute<'k, V> {
    /// The same with its values held in another way.
    pub fn map<W>(self, map: impl FnOnce(V) -> W) -> Attribute<'k, W> {
        Attribute {
            key: self.key,
            values: map(self.values),
            scalar: self.scalar,
            options: self.options,
        }
    }

    /// What a plan needs to know of it.
    pub fn spec(&self) -> AttributeSpec<'k> {
        AttributeSpec {
            key: self.key,
            scalar: self.scalar,
            options: self.options,
            is_swapped: false,
        }
    }

    /// The same with other options.
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }
}

/// An [`Attribute`] without its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttributeSpec<'k> {
    /// Which element.
    pub key: Key<'k>,
    /// The type of each number.
    pub scalar: Scalar,
    /// As [`Attribute::options`].
    pub options: Options,
    /// Whether the bytes of each number are reversed, in an array that is read.
    pub is_swapped: bool,
}

impl Element {
    /// The number type that it decodes to by default, and the length of a row of its values.
    pub fn value_shape(&self, options: &Options) -> Result<(Scalar, usize), VertexError> {
        let (format, named) = (self.format_under(options), |error| self.codec_error(error));
        let every = Options {
            channels: None,
            swizzle: None,
            ..*options
        };
        let all = every.value_channels(format).map_err(named)? * self.repeat as usize;
        let swizzled = options.swizzle.map(|swizzle| swizzle.picks().len());
        if swizzled.is_some() && self.repeat > 1 {
            return Err(self.error("its format repeats, so it cannot have a swizzle"));
        }
        let channels = swizzled.or(options.channels).unwrap_or(all);
        if !(1..=all).contains(&channels) && swizzled.is_none() && (channels, self.repeat) != (4, 1)
        {
            return Err(self.error(format_args!(
                "its format {} has {} channels, which does not suit {channels} for each vertex",
                self.format_text(),
                self.channel_count()
            )));
        }
        Ok((options.value_type(format).map_err(named)?, channels))
    }

    /// The number of rows in an array of `length` bytes.
    pub(super) fn rows_in(
        &self,
        spec: &AttributeSpec<'_>,
        length: usize,
    ) -> Result<usize, VertexError> {
        let (channels, scalar) = (self.value_shape(&spec.options)?.1, spec.scalar);
        if !length.is_multiple_of(channels * scalar.size()) {
            return Err(self.error(format_args!(
                "its array has {length} bytes, which are not whole rows of {channels} {scalar}"
            )));
        }
        Ok(length / (channels * scalar.size()))
    }
}
