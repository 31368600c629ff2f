//! Arrays of values, and how one lines up with its element.

use super::buffer::buffer_name;
use super::{Element, Key, Layout, VertexError};
use crate::codec::{ByteOrder, Options, Value};
use crate::{Format, Scalar};

/// The values of one element: a row of numbers for each vertex, without gaps.
#[derive(Clone, Copy)]
pub struct Attribute<'k, V> {
    /// Which element.
    pub key: Key<'k>,
    /// `&[u8]` to read, or `&mut [u8]` to write.
    pub values: V,
    /// The type of each number.
    pub scalar: Scalar,
    /// Scale, bias, raw codes and rounding. `channels` is the length of a row: the element's own
    /// count by default, or 4 to widen it. When writing, fewer leaves the last channels out.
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

    /// The same with other options.
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }
}

impl Element {
    /// The number type that it decodes to by default, and the length of a row of its values.
    pub fn value_shape(&self, options: &Options) -> Result<(Scalar, usize), VertexError> {
        let column = Column::new(self, None, options)?;
        Ok((column.scalar, column.channels))
    }

    pub(super) fn wrong_channels(&self, channels: usize) -> VertexError {
        self.error(format_args!(
            "its format {} has {} channels, which does not suit {channels} for each vertex",
            self.format_text(),
            self.channel_count()
        ))
    }
}

/// An element with the shape of its values worked out.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    pub element: &'a Element,
    pub format: Format,
    /// For the converters, which see one repeat of the format, and all of its channels.
    pub options: Options,
    pub scalar: Scalar,
    /// Numbers for one repeat of the format.
    pub width: usize,
    /// Numbers in a row of the caller's array.
    pub channels: usize,
}

impl<'a> Column<'a> {
    pub fn new(
        element: &'a Element,
        scalar: Option<Scalar>,
        asked: &Options,
    ) -> Result<Self, VertexError> {
        let format = if asked.raw {
            element.format
        } else {
            element.value_format()
        };
        let widens = asked.channels == Some(4) && element.repeat == 1;
        let options = Options {
            channels: widens.then_some(4),
            ..*asked
        };
        let named = |error| element.codec_error(error);
        let width = options.value_channels(format).map_err(named)?;
        let all = width * element.repeat as usize;
        let channels = asked.channels.unwrap_or(all);
        if !(1..=all).contains(&channels) {
            return Err(element.wrong_channels(channels));
        }
        Ok(Self {
            element,
            format,
            options,
            scalar: scalar.map_or_else(|| options.value_type(format).map_err(named), Ok)?,
            width,
            channels,
        })
    }

    pub fn of<V>(layout: &'a Layout, attribute: &Attribute<'_, V>) -> Result<Self, VertexError> {
        let element = layout.usable(attribute.key)?;
        Self::new(element, Some(attribute.scalar), &attribute.options)
    }

    /// The same in a buffer of this byte order.
    pub fn ordered(mut self, byte_order: ByteOrder) -> Self {
        if byte_order == ByteOrder::Big {
            self.options.byte_order = byte_order;
        }
        self
    }

    /// Bytes in a row of the caller's array.
    pub fn row_size(&self) -> usize {
        self.channels * self.scalar.size()
    }

    /// The number of rows in an array of `length` bytes.
    pub fn rows_in(&self, length: usize) -> Result<usize, VertexError> {
        if !length.is_multiple_of(self.row_size()) {
            return Err(self.element.error(format_args!(
                "its array has {length} bytes, which are not whole rows of {} {}",
                self.channels, self.scalar
            )));
        }
        Ok(length / self.row_size())
    }

    /// Refuses an array of `length` bytes that has not one row for each of `count` vertices.
    pub fn check_rows(&self, length: usize, count: usize) -> Result<(), VertexError> {
        match self.rows_in(length)? {
            rows if rows == count => Ok(()),
            rows => Err(VertexError::UnequalLengths {
                first: self.element.to_string(),
                first_count: rows,
                second: buffer_name(self.element.slot),
                second_count: count,
            }),
        }
    }
}
