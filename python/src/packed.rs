//! Packed data: what `decode` accepts, and where `encode` writes. Nothing is read on a guess.
//!
//! An array has one reading, which its type and shape decide. A count takes the first of its
//! elements, and a byte order says how they are stored. Only an offset, a stride or a pitch looks
//! at its bytes, and then only where those bytes are what the array means.

use dxpack_core::codec::{ByteOrder, Items};
use dxpack_core::format::Kind;
use dxpack_core::memory::{Axis, View};
use dxpack_core::{CodecError, Format, FormatError, Scalar};
use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyMemoryView};
use smallvec::smallvec;

use crate::arguments::{Object, Optional};
use crate::arrays::{
    self, Array, Shape, count_of, holds_values, is_array_like, is_native, shape_text,
    swapped_unevenly,
};
use crate::buffer::Buffer;
use crate::error::{type_error, value_error};
use crate::integers;
use crate::position::Position;
use crate::values::is_list;

/// Packed elements in a Python object.
pub struct Packed<'py> {
    /// Keeps the elements alive.
    pub owner: Object<'py>,
    pub view: View,
    /// The shape of the texels.
    pub batch: Shape,
    pub order: ByteOrder,
    /// The array's items, if they are swapped, or wider than the elements that they stand for.
    pub items: Option<Items>,
    /// Whether the bottom row of texels comes first, where the view cannot say so.
    pub flips: bool,
}

/// How many elements a call asks for.
#[derive(Clone, Copy)]
pub enum Amount<'a> {
    /// As many as there are.
    All,
    /// The `count` argument.
    Count(usize),
    /// The shape of an image, or of what is to be written.
    Batch(&'a [usize]),
}

/// What a call wants of one packed argument.
pub struct Wanted<'a> {
    name: &'static str,
    format: Format,
    /// Bytes in one stored element, which may be a block.
    size: usize,
    /// The channel type of a whole-byte format.
    channel: Option<Scalar>,
    position: &'a Position,
    amount: Amount<'a>,
    is_output: bool,
    /// Whether it takes only the first of an array's elements, whatever their shape.
    takes_first: bool,
}

impl<'a> Wanted<'a> {
    /// The argument that is read.
    #[inline]
    pub fn data(format: Format, position: &'a Position, amount: Amount<'a>) -> PyResult<Self> {
        let texel = format.element().map_err(value_error)?;
        Ok(Self {
            name: "data",
            format,
            size: texel.size(),
            channel: texel.whole_byte(),
            position,
            amount,
            is_output: false,
            takes_first: matches!(amount, Amount::Count(_)),
        })
    }

    /// The argument that is written.
    #[inline]
    pub fn out(format: Format, position: &'a Position, batch: &'a [usize]) -> PyResult<Self> {
        Ok(Self {
            name: "out",
            is_output: true,
            takes_first: position.has_count,
            ..Self::data(format, position, Amount::Batch(batch))?
        })
    }

    /// The channel type of a whole-byte format, or the word of a bit-field format.
    fn item(&self) -> Scalar {
        (self.channel).unwrap_or_else(|| Scalar::integer(false, 8 * self.size as u32))
    }

    /// The elements in an argument, or in a new result if it is left out.
    #[inline]
    pub fn find<'py>(&self, py: Python<'py>, object: Optional<'_, 'py>) -> PyResult<Packed<'py>> {
        if (self.format.block()).is_none_or(|block| block.width * block.height > 1) {
            return self.find_blocks(py, object);
        }
        if !self.position.flip {
            return self.find_elements(py, object);
        }
        let mut packed = self.find_elements(py, object)?;
        if !matches!(packed.batch.len(), 2 | 3) {
            return Err(value_error("flip needs an image: give width and height"));
        }
        packed.view = packed.view.flipped(1);
        Ok(packed)
    }

    /// The rows of blocks that hold the image which is wanted.
    fn find_blocks<'py>(&self, py: Python<'py>, given: Optional<'_, 'py>) -> PyResult<Packed<'py>> {
        let no_image = || value_error(FormatError::NotConvertible(self.format));
        let Amount::Batch(batch @ (&[height, width] | &[_, height, width])) = self.amount else {
            return Err(no_image());
        };
        let grid = self.format.grid(width, height).ok_or_else(no_image)?;
        let shape = [&batch[..batch.len() - 2], &[grid.rows, grid.columns]].concat();
        let mut position = *self.position;
        position.has_offset = true;
        let blocks = Wanted {
            position: &position,
            amount: Amount::Batch(&shape),
            ..*self
        };
        Ok(Packed {
            batch: Shape::from_slice(batch),
            flips: position.flip,
            ..blocks.find_elements(py, given)?
        })
    }

    #[inline]
    fn find_elements<'py>(
        &self,
        py: Python<'py>,
        given: Optional<'_, 'py>,
    ) -> PyResult<Packed<'py>> {
        let Some(object) = given else {
            return self.allocate(py);
        };
        if let Some(array) = arrays::existing_array(object, self.name)? {
            self.in_array(&array)
        } else if self.is_output {
            self.in_buffer(Buffer::writable(object, self.name)?)
        } else if object.is_instance_of::<PyInt>() || is_list(object) {
            self.in_integers(object)
        } else if is_array_like(object)? {
            self.in_array(&arrays::as_array(object, self.name)?)
        } else {
            let is_no_buffer = |error: &PyErr| {
                error.is_instance_of::<PyTypeError>(py) && PyMemoryView::from(object).is_err()
            };
            match Buffer::readable(object, self.name) {
                Err(error) if is_no_buffer(&error) => {
                    Err(type_error(self.refusal(object.get_type().name()?)))
                }
                buffer => self.in_buffer(buffer?),
            }
        }
    }

    /// A new result: a flat buffer if bytes are counted, otherwise words or channels in a `batch`.
    #[inline]
    fn allocate<'py>(&self, py: Python<'py>) -> PyResult<Packed<'py>> {
        let Amount::Batch(batch) = self.amount else {
            unreachable!("an output has the shape of what is written");
        };
        let (size, position, item) = (self.size, self.position, self.item());
        if position.has_offset || position.counts_bytes() {
            let length = position.placement.padded_size(size, position.extent(batch));
            let bytes = arrays::zeros(py, length.map_err(value_error)?)?;
            return self.in_buffer(Buffer::of_array(&bytes, self.name)?);
        }
        let mut shape = Shape::from_slice(batch);
        shape.extend((item.size() < size).then_some(size / item.size()));
        let array = arrays::empty(py, &shape, item)?;
        let view = View::shaped(arrays::data(&array), size, size as isize, batch);
        let owner = match position.order {
            ByteOrder::Big => {
                array.call_method1("view", (array.dtype().call_method0("newbyteorder")?,))?
            }
            _ => array.into_any(),
        };
        Ok(self.packed(owner, view, Shape::from_slice(batch)))
    }

    /// Elements whose bytes are in the byte order that was asked for.
    #[inline]
    fn packed<'py>(&self, owner: Object<'py>, view: View, batch: Shape) -> Packed<'py> {
        Packed {
            owner,
            view,
            batch,
            order: self.position.order,
            items: None,
            flips: false,
        }
    }

    /// Whether a list of ints, or integers wider than an element, can be elements by value.
    fn reads_by_value(&self) -> bool {
        !self.is_output && self.item().size() == self.size
    }

    #[inline]
    fn in_buffer<'py>(&self, buffer: Buffer<'py>) -> PyResult<Packed<'py>> {
        let (name, size, position) = (self.name, self.size, self.position);
        let at = position.placement;
        let batch = match self.amount {
            Amount::All => smallvec![at.count_in(size, buffer.size()).map_err(value_error)?],
            Amount::Count(count) => smallvec![count],
            Amount::Batch(batch) => Shape::from_slice(batch),
        };
        let noun = if self.is_output { "output" } else { "data" };
        let view = match at.view(noun, buffer.raw(), size, position.extent(&batch)) {
            Ok(view) if position.is_pitched() => view,
            Ok(view) => view.reshaped(&batch),
            Err(CodecError::BufferTooSmall { given, needed, .. }) => {
                return Err(value_error!(
                    "{name} is too short: it has {given} bytes, and {needed} are needed"
                ));
            }
            Err(error) => return Err(value_error(error)),
        };
        Ok(self.packed(buffer.into_owner(), view, batch))
    }

    #[inline]
    fn in_array<'py>(&self, array: &Array<'py>) -> PyResult<Packed<'py>> {
        if self.is_output {
            arrays::check_writable(array, self.name)?;
        }
        let (dtype, size, shape) = (array.dtype(), self.size, array.shape());
        let scalar = arrays::scalar_of(&dtype);
        // Rows of bytes, or one run of them, have no other reading.
        let is_bytes = match (shape, self.amount) {
            _ if scalar != Some(Scalar::U8) || !array.is_c_contiguous() => false,
            ([rows @ .., length], Amount::Batch([wanted @ .., width])) if !rows.is_empty() => {
                rows == wanted && Some(*length) == width.checked_mul(size)
            }
            (_, amount) => shape.len() == 1 && !matches!(amount, Amount::All),
        };
        if is_bytes || self.position.counts_bytes() {
            return self.in_bytes_of(array);
        }
        let refusal = || self.refusal(format_args!("{dtype} of shape {}", shape_text(shape)));
        let scalar = scalar.ok_or_else(|| type_error(refusal()))?;
        let is_word = scalar.kind() != Kind::Float
            && (scalar.size() == size || (scalar.size() > size && self.reads_by_value()));
        let (items, has_item_axis) = if self.channel == Some(scalar) {
            (size / scalar.size(), size > scalar.size())
        } else if scalar == Scalar::U8 && (size > 1 || (shape.len() > 1 && shape.ends_with(&[1]))) {
            (size, true)
        } else if is_word {
            (1, false)
        } else {
            return Err(type_error(refusal()));
        };
        let view_of = |batch, has_item_axis| {
            let view = arrays::view_of(array, scalar.size(), has_item_axis);
            (Shape::from_slice(batch), view)
        };
        let (batch, view) = match shape {
            _ if !has_item_axis => view_of(shape, false),
            [length] if length % items == 0 || self.takes_first => {
                let stride = array.strides()[0];
                let axis = Axis::new(length / items, stride.wrapping_mul(items as isize));
                let run = View::new(arrays::data(array), size, [axis]);
                let run = run.with_items(Axis::new(items, stride));
                (smallvec![axis.length], run)
            }
            [length] => {
                let (name, format, over) = (self.name, self.format, length % items);
                return Err(value_error!(
                    "{name} has {length} items, which leaves {over} over: an element of {format} has {items}"
                ));
            }
            [batch @ .., last] if *last == items => view_of(batch, true),
            _ => return Err(value_error(refusal())),
        };
        let (order, is_wide) = (self.position.order, scalar.size() > size);
        // A byte-swapped array and a byte order say the same thing, so it is done once.
        let swapped = arrays::is_swapped(&dtype) && (is_wide || order == ByteOrder::Little);
        let mut packed = self.packed(array.clone().into_any(), view, batch);
        packed.items = (swapped || is_wide).then_some(Items { scalar, swapped });
        self.fit(packed, array.is_c_contiguous())
    }

    /// An array as a flat buffer.
    fn in_bytes_of<'py>(&self, array: &Array<'py>) -> PyResult<Packed<'py>> {
        let (name, size, position) = (self.name, self.size, self.position);
        let is_values = |scalar: Scalar| {
            let steps_by_items =
                (position.placement.stride).is_some_and(|n| n % scalar.size() == 0);
            let is_wide = scalar.kind() != Kind::Float && scalar.size() > size;
            match self.reads_by_value() {
                _ if scalar == Scalar::F64 => true,
                true => is_wide && !steps_by_items,
                // NumPy makes this of a list of ints.
                false => scalar == Scalar::I64 && size != 8,
            }
        };
        if arrays::scalar_of(&array.dtype()).is_some_and(is_values) {
            return Err(holds_values(name, array));
        }
        let mut packed = self.in_buffer(Buffer::of_array(array, name)?)?;
        if position.order == ByteOrder::Little && !is_native(array)? {
            let suits = |unit: usize| size % unit == 0 && position.is_aligned(unit);
            let items = arrays::swapped_items(array).filter(|items| suits(items.scalar.size()));
            packed.items = Some(items.ok_or_else(|| swapped_unevenly(name, array))?);
        }
        Ok(packed)
    }

    fn in_integers<'py>(&self, object: &Object<'py>) -> PyResult<Packed<'py>> {
        if object.is_instance_of::<PyBool>() || (is_list(object) && !self.reads_by_value()) {
            return Err(type_error(self.refusal(object.get_type().name()?)));
        }
        if self.position.counts_bytes() {
            return Err(value_error(
                "ints are elements by value, so offset, stride and pitches do not apply",
            ));
        }
        let ((bytes, batch), size) = (integers::pack(object, self.format)?, self.size);
        let view = View::shaped(bytes.as_bytes().as_ptr(), size, size as isize, &batch);
        self.fit(self.packed(bytes.into_any(), view, batch), true)
    }

    /// Elements with a shape of their own must have the one asked for, or be a run of it.
    /// An input run may be longer, as when mips follow an image.
    #[inline]
    fn fit<'py>(&self, mut packed: Packed<'py>, is_contiguous: bool) -> PyResult<Packed<'py>> {
        let wanted = match &self.amount {
            Amount::Count(count) => std::slice::from_ref(count),
            Amount::Batch(batch) if packed.batch[..] != **batch => batch,
            _ => return Ok(packed),
        };
        let is_run = packed.batch.len() == 1 || (self.takes_first && is_contiguous);
        let may_be_longer = !self.is_output || self.takes_first || self.position.has_offset;
        let (count, length) = (count_of(wanted), count_of(&packed.batch));
        if !is_run || count > length || (count < length && !may_be_longer) {
            let (name, format) = (self.name, self.format);
            let (found, wanted) = (shape_text(&packed.batch), shape_text(wanted));
            let hint = if self.takes_first && !is_run {
                "; count needs a contiguous array"
            } else {
                ""
            };
            return Err(value_error!(
                "{name} holds {found} elements of {format}, but {wanted} are needed{hint}"
            ));
        }
        if packed.batch.len() != 1 {
            let (line, size) = (packed.view.line(), packed.view.size());
            packed.view = View::shaped(line.start, size, size as isize, &[length]);
        }
        (packed.view, packed.batch) = (packed.view.reshaped(wanted), Shape::from_slice(wanted));
        Ok(packed)
    }

    /// Says what would be accepted in place of `found`.
    #[cold]
    fn refusal(&self, found: impl std::fmt::Display) -> String {
        let (name, format, size, item) = (self.name, self.format, self.size, self.item());
        let (items, bits) = (size / item.size(), 8 * size);
        let mut accepted = format!("bytes, or uint8 of shape (n,) or (..., {size})");
        if items > 1 && item != Scalar::U8 {
            accepted += &format!("; {item} of shape (n,) or (..., {items})");
        } else if item.kind() == Kind::Float {
            accepted += &format!("; {item}");
        }
        if size.is_power_of_two() && size <= 8 {
            accepted += &format!("; uint{bits} or int{bits}, one item for each element");
        }
        if self.reads_by_value() {
            accepted += "; an int, a list of ints or wider integers";
        } else if !self.is_output {
            accepted += "; an int";
        }
        format!("{name} for {format} cannot be {found}. Accepted: {accepted}")
    }
}
