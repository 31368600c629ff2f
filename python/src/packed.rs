//! Packed data: what `decode` accepts, and where `encode` writes. Nothing is read on a guess.

use dxpack_core::codec::ByteOrder;
use dxpack_core::format::{Kind, Texel};
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyInt, PyMemoryView};
use smallvec::smallvec;

use crate::arrays::{self, Array, shape_text};
use crate::buffer::Buffer;
use crate::elements::{Elements, Shape, count_of};
use crate::error::{type_error, value_error};
use crate::integers::Words;
use crate::position::Position;
use crate::values::{holds_only_integers, is_list};

/// The channel type of a whole-byte format, or the word of a bit-field format.
pub fn item_of(texel: &Texel) -> Scalar {
    texel
        .whole_byte()
        .unwrap_or(Scalar::integer(false, 8 * texel.size() as u32))
}

/// Packed elements in a Python object.
pub struct Packed<'py> {
    /// Keeps the elements alive.
    pub owner: Bound<'py, PyAny>,
    pub elements: Elements,
    /// The shape of the elements.
    pub batch: Shape,
    /// The byte order that the core is to use.
    pub order: ByteOrder,
    /// The type of the items, if they are wider than the elements that they stand for.
    pub wide: Option<(Scalar, Words)>,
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

/// One packed side of a call.
pub struct Side<'a> {
    format: Format,
    texel: &'a Texel,
    position: &'a Position,
    amount: Amount<'a>,
    is_output: bool,
}

impl<'a> Side<'a> {
    /// The side that is read.
    #[inline]
    pub fn input(format: &'a Format, position: &'a Position, amount: Amount<'a>) -> PyResult<Self> {
        let texel = format.texel().map_err(value_error)?;
        Ok(Self {
            format: *format,
            texel,
            position,
            amount,
            is_output: false,
        })
    }

    /// The side that is written.
    #[inline]
    pub fn output(
        format: &'a Format,
        position: &'a Position,
        batch: &'a [usize],
    ) -> PyResult<Self> {
        Ok(Self {
            is_output: true,
            ..Self::input(format, position, Amount::Batch(batch))?
        })
    }

    fn name(&self) -> &'static str {
        if self.is_output { "out" } else { "data" }
    }

    fn counts_bytes(&self) -> bool {
        self.position.counts_bytes() || matches!(self.amount, Amount::Count(_))
    }

    /// The elements in an argument.
    #[inline]
    pub fn find<'py>(&self, object: &Bound<'py, PyAny>) -> PyResult<Packed<'py>> {
        if let Some(array) = arrays::existing_array(object, self.name())? {
            self.in_array(array)
        } else if !self.is_output && (object.is_instance_of::<PyInt>() || is_list(object)) {
            self.in_integers(object)
        } else if !self.is_output && is_array_like(object)? {
            self.in_array(&arrays::as_array(object, self.name())?)
        } else if self.is_output {
            self.in_buffer(Buffer::writable(object, self.name())?)
        } else {
            match Buffer::readable(object, self.name()) {
                Err(error)
                    if error.is_instance_of::<pyo3::exceptions::PyTypeError>(object.py()) =>
                {
                    Err(type_error(self.refusal(object.get_type().name()?)))
                }
                buffer => self.in_buffer(buffer?),
            }
        }
    }

    /// A new result: a flat buffer if bytes are counted, otherwise words or channels in a `batch`.
    #[inline]
    pub fn allocate<'py>(&self, py: Python<'py>, batch: &[usize]) -> PyResult<Packed<'py>> {
        let size = self.texel.size();
        if self.counts_bytes() {
            let bytes = arrays::zeros(py, self.position.padded_size(size, batch)?)?;
            return self.in_buffer(Buffer::of_array(&bytes, self.name())?);
        }
        let item = item_of(self.texel);
        let mut shape = Shape::from_slice(batch);
        if item.size() < size {
            shape.push(size / item.size());
        }
        let array = arrays::empty(py, &shape, item)?;
        let elements = Elements::line(arrays::data(&array), size, count_of(batch));
        let order = self.position.order.unwrap_or_default();
        let owner = match order {
            ByteOrder::Little => array.into_any(),
            ByteOrder::Big => {
                array.call_method1("view", (array.dtype().call_method0("newbyteorder")?,))?
            }
        };
        Ok(Packed {
            owner,
            elements,
            batch: Shape::from_slice(batch),
            order,
            wide: None,
        })
    }

    /// Whether a list of ints, or integers wider than an element, can be elements by value.
    fn reads_by_value(&self) -> bool {
        !self.is_output && item_of(self.texel).size() == self.texel.size()
    }

    #[inline]
    fn in_buffer<'py>(&self, buffer: Buffer<'py>) -> PyResult<Packed<'py>> {
        let size = self.texel.size();
        let batch = match self.amount {
            Amount::All => smallvec![self.position.count_in(&buffer, size)?],
            Amount::Count(count) => smallvec![count],
            Amount::Batch(batch) => Shape::from_slice(batch),
        };
        Ok(Packed {
            elements: self.position.locate(&buffer, self.name(), size, &batch)?,
            owner: buffer.into_owner(),
            batch,
            order: self.position.order.unwrap_or_default(),
            wide: None,
        })
    }

    #[inline]
    fn in_array<'py>(&self, array: &Array<'py>) -> PyResult<Packed<'py>> {
        if self.is_output {
            arrays::check_writable(array, self.name())?;
        }
        let dtype = array.dtype();
        let scalar = arrays::scalar_of(&dtype);
        let is_plain_bytes = scalar == Some(Scalar::U8)
            && matches!(self.amount, Amount::Batch(batch) if array.ndim() == 1 || count_of(batch).saturating_mul(self.texel.size()) == array.len());
        if self.counts_bytes()
            || ((self.position.order.is_some() || is_plain_bytes) && array.is_c_contiguous())
        {
            return self.in_flat_array(array);
        }
        let refusal = || {
            self.refusal(format_args!(
                "{dtype} of shape {}",
                shape_text(array.shape())
            ))
        };
        let scalar = scalar.ok_or_else(|| type_error(refusal()))?;
        let (size, shape) = (self.texel.size(), array.shape());
        let is_integer = scalar.kind() != Kind::Float;
        let mut wide = None;
        let (items, has_item_axis) = if self.texel.whole_byte() == Some(scalar) {
            (size / scalar.size(), size > scalar.size())
        } else if scalar == Scalar::U8 && (size > 1 || (shape.len() > 1 && shape.ends_with(&[1]))) {
            (size, true)
        } else if is_integer && scalar.size() == size {
            (1, false)
        } else if is_integer
            && scalar.size() > size
            && self.reads_by_value()
            && self.position.order.is_none()
        {
            wide = Some((scalar, Words::new(self.format, self.texel)));
            (1, false)
        } else {
            return Err(type_error(refusal()));
        };
        let batch = match shape {
            _ if !has_item_axis => Shape::from_slice(shape),
            [length] if length % items == 0 => smallvec![length / items],
            [length] => {
                return Err(value_error(format_args!(
                    "{} has {length} items, which leaves {} over: an element of {} has {items}",
                    self.name(),
                    length % items,
                    self.format
                )));
            }
            [batch @ .., last] if *last == items => Shape::from_slice(batch),
            _ => return Err(value_error(refusal())),
        };
        let mut packed = Packed {
            owner: array.clone().into_any(),
            elements: Elements::of_array(array, items),
            batch,
            order: ByteOrder::Little,
            wide,
        };
        if let Some(order) = self.position.order {
            // As for its contiguous copy, which is a flat buffer.
            (packed.order, packed.elements.swapped) = (order, false);
            packed.batch = smallvec![count_of(&packed.batch)];
        }
        self.fit(packed)
    }

    /// A byte-swapped array says that its data is big-endian, unless `byteorder` says otherwise.
    fn in_flat_array<'py>(&self, array: &Array<'py>) -> PyResult<Packed<'py>> {
        let mut packed = self.in_buffer(Buffer::of_array(array, self.name())?)?;
        let dtype = array.dtype();
        if arrays::is_swapped(&dtype) && self.position.order.is_none() {
            if dtype.itemsize() != item_of(self.texel).size() {
                return Err(value_error(format_args!(
                    "{} is byte-swapped ({dtype}), but not in the units of {}; pass byteorder",
                    self.name(),
                    self.format
                )));
            }
            packed.order = ByteOrder::Big;
        }
        Ok(packed)
    }

    fn in_integers<'py>(&self, object: &Bound<'py, PyAny>) -> PyResult<Packed<'py>> {
        if object.is_instance_of::<PyBool>() || (is_list(object) && !self.reads_by_value()) {
            return Err(type_error(self.refusal(object.get_type().name()?)));
        }
        if self.counts_bytes() || self.position.order == Some(ByteOrder::Big) {
            return Err(value_error(
                "ints are elements by value, so offset, stride, count, pitches and byteorder do not apply",
            ));
        }
        let (bytes, batch) = Words::new(self.format, self.texel).pack(object)?;
        holds_only_integers(object, self.name(), 0)?;
        self.fit(Packed {
            elements: Elements::line(arrays::data(&bytes), self.texel.size(), count_of(&batch)),
            owner: bytes.into_any(),
            batch,
            order: ByteOrder::Little,
            wide: None,
        })
    }

    /// Elements with a shape of their own must have the one asked for, or be a flat run of it.
    /// An input run may be longer, as when mips follow an image.
    #[inline]
    fn fit<'py>(&self, mut packed: Packed<'py>) -> PyResult<Packed<'py>> {
        let Amount::Batch(wanted) = self.amount else {
            return Ok(packed);
        };
        let count = count_of(wanted);
        let fits = match packed.batch[..] {
            [length] => count == length || (count < length && !self.is_output),
            _ => packed.batch[..] == *wanted,
        };
        if !fits {
            return Err(value_error(format_args!(
                "{} holds {} elements of {}, but {} are needed",
                self.name(),
                shape_text(&packed.batch),
                self.format,
                shape_text(wanted)
            )));
        }
        packed.batch = Shape::from_slice(wanted);
        Ok(packed)
    }

    /// Says what would be accepted in place of `found`.
    #[cold]
    fn refusal(&self, found: impl std::fmt::Display) -> String {
        let (size, item) = (self.texel.size(), item_of(self.texel));
        let mut accepted = vec![format!("bytes, or uint8 of shape (n,) or (..., {size})")];
        if item.size() < size && item != Scalar::U8 {
            accepted.push(format!(
                "{item} of shape (n,) or (..., {})",
                size / item.size()
            ));
        } else if item.kind() == Kind::Float {
            accepted.push(item.to_string());
        }
        if size.is_power_of_two() && size <= 8 {
            accepted.push(format!(
                "uint{0} or int{0}, one item for each element",
                8 * size
            ));
        }
        if self.reads_by_value() {
            accepted.push("an int, a list of ints or wider integers".to_owned());
        } else if !self.is_output {
            accepted.push("an int".to_owned());
        }
        format!(
            "{} for {} cannot be {found}. Accepted: {}",
            self.name(),
            self.format,
            accepted.join("; ")
        )
    }
}

/// NumPy's scalars and strided memory views are buffers too, but they are not flat runs of bytes.
fn is_array_like(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let py = object.py();
    if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
        Ok(false)
    } else if object.is_instance_of::<PyMemoryView>() {
        Ok(!object.getattr(intern!(py, "c_contiguous"))?.is_truthy()?)
    } else {
        Ok(object.hasattr(intern!(py, "__array__"))?
            || object.hasattr(intern!(py, "__array_interface__"))?)
    }
}
