//! Keys, and the options that are given for each attribute or each buffer.

use dxpack_core::Scalar;
use dxpack_core::codec::{ByteOrder, Options};
use dxpack_core::format::Kind;
use dxpack_core::vertex::{self, Key, Layout};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyTuple};

use super::rows::text;
use crate::arguments::{Object, Optional, optional, unsigned};
use crate::arrays::{self, Array, holds_values, is_native, swapped_unevenly};
use crate::buffer::Buffer;
use crate::error::{value_error, wrong_type};
use crate::options::{self, ValueOptions};

/// The position of the element that a name, a (semantic, index) pair or a position means.
pub(super) fn position(layout: &Layout, key: &Object<'_>) -> PyResult<usize> {
    with_key(key, |key| layout.position(key))?.map_err(value_error)
}

/// Calls `visit` with a name, a (semantic, index) pair or a position.
pub(super) fn with_key<T>(key: &Object<'_>, visit: impl FnOnce(Key<'_>) -> T) -> PyResult<T> {
    let pair = key
        .cast::<PyTuple>()
        .ok()
        .and_then(|pair| pair.extract::<(Bound<'_, PyString>, Object<'_>)>().ok());
    let found = if let Ok(name) = key.cast::<PyString>() {
        visit(Key::Name(&text(name)?))
    } else if let Some((semantic, index)) = pair {
        visit(Key::Semantic(
            &text(&semantic)?,
            unsigned(&index, "an index")?,
        ))
    } else if key.hasattr("__index__")? {
        visit(Key::Position(unsigned(key, "a position")?))
    } else {
        return Err(wrong_type(
            "a key",
            "a name, (semantic, index) or a position",
            key,
        ));
    };
    Ok(found)
}

/// The pairs of a mapping, or `None` for any other object.
pub(super) fn entries<'py>(
    object: &Object<'py>,
) -> PyResult<Option<Vec<(Object<'py>, Object<'py>)>>> {
    if let Ok(dict) = object.cast::<PyDict>() {
        return Ok(Some(dict.iter().collect()));
    }
    let mapping = object.cast::<PyMapping>().ok();
    mapping
        .map(|mapping| mapping.items()?.extract())
        .transpose()
}

/// An option that is one value for all, or a mapping with values for some.
enum Each<'py> {
    All(Option<Object<'py>>),
    Some(Vec<(usize, Object<'py>)>),
}

impl<'py> Each<'py> {
    fn new(
        given: Optional<'_, 'py>,
        number: impl Fn(&Object<'py>) -> PyResult<usize>,
    ) -> PyResult<Self> {
        let Some(object) = given.cloned() else {
            return Ok(Self::All(None));
        };
        let Some(entries) = entries(&object)? else {
            return Ok(Self::All(Some(object)));
        };
        let numbered = entries
            .into_iter()
            .map(|(key, value)| Ok((number(&key)?, value)));
        Ok(Self::Some(numbered.collect::<PyResult<_>>()?))
    }

    fn get(&self, number: usize) -> Option<&Object<'py>> {
        match self {
            Self::All(object) => object.as_ref(),
            Self::Some(entries) => {
                let entry = entries.iter().rfind(|entry| entry.0 == number);
                entry
                    .map(|entry| &entry.1)
                    .filter(|object| !object.is_none())
            }
        }
    }
}

/// `channels`, `swizzle`, `dtype`, `scale`, `bias`, `raw`, `rounding` and `overflow`, by element.
pub(super) struct ByAttribute<'a, 'py> {
    pub layout: &'a Layout,
    given: Vec<Each<'py>>,
}

impl<'a, 'py> ByAttribute<'a, 'py> {
    pub fn new(layout: &'a Layout, keywords: [Optional<'_, 'py>; 8]) -> PyResult<Self> {
        let given = keywords
            .into_iter()
            .map(|given| Each::new(given, |key| position(layout, key)));
        Ok(Self {
            layout,
            given: given.collect::<PyResult<_>>()?,
        })
    }

    /// The options of an element, and its `dtype` if one was given.
    pub fn of(&self, position: usize) -> PyResult<(Options, Option<Scalar>)> {
        let element = self.layout.usable(position).map_err(value_error)?;
        let given = std::array::from_fn(|at| self.given[at].get(position));
        let [channels, swizzle, dtype, scale, bias, rest @ ..]: [_; 8] = given;
        let [raw, rounding, overflow] = rest;
        let raw = raw.map(|raw| {
            raw.extract()
                .map_err(|_| wrong_type("raw", "a bool, or a dict of them", raw))
        });
        let raw = raw.transpose()?.unwrap_or(false);
        // Widening all attributes does not mean cutting a repeated one short.
        let channels =
            channels.filter(|_| element.repeat == 1 || matches!(self.given[0], Each::Some(_)));
        let given = ValueOptions {
            channels,
            swizzle,
            dtype,
            scale,
            bias,
            raw,
            rounding,
            overflow,
        };
        let mut options = given.begin()?;
        let (_, channels) = element.value_shape(&options).map_err(value_error)?;
        let channels = if element.repeat == 1 {
            channels
        } else {
            element.format.channel_count()
        };
        given.add_scaling(&mut options, element.format, channels)?;
        Ok((options, given.dtype()?))
    }
}

/// `offset`, `count` and `byteorder`, by slot.
pub(super) struct BySlot<'py>([Each<'py>; 3]);

impl<'py> BySlot<'py> {
    pub fn new(layout: &Layout, given: [Optional<'_, 'py>; 3]) -> PyResult<Self> {
        let number = |slot: &Object<'py>| match unsigned(slot, "a slot")? {
            slot if layout.strides().contains_key(&slot) => Ok(slot as usize),
            slot => Err(value_error(format_args!(
                "an option is given for slot {slot}, which the layout does not have"
            ))),
        };
        let [offset, count, byteorder] = given.map(|given| Each::new(given, number));
        Ok(Self([offset?, count?, byteorder?]))
    }

    /// A slot's byte order and count, around `bytes`.
    pub fn buffer<B>(&self, slot: u32, bytes: B) -> PyResult<vertex::Buffer<B>> {
        let [_, count, byte_order] = self.0.each_ref().map(|each| each.get(slot as usize));
        let (count, byte_order) = (optional(count, "count")?, options::byte_order(byte_order)?);
        Ok(vertex::Buffer {
            slot,
            bytes,
            count,
            byte_order,
        })
    }

    /// One buffer, or a mapping from slots to buffers. `open` takes each for reading or writing.
    pub fn open(
        &self,
        layout: &Layout,
        buffers: &Object<'py>,
        open: fn(&Object<'py>, &str) -> PyResult<Buffer<'py>>,
    ) -> PyResult<Vec<vertex::Buffer<Buffer<'py>>>> {
        let numbered = |(slot, buffer)| Ok((unsigned(&slot, "a slot")?, buffer));
        let by_slot: Vec<(u32, Object<'py>)> = match entries(buffers)? {
            Some(entries) => entries.into_iter().map(numbered).collect::<PyResult<_>>()?,
            None => vec![(layout.main_slot, buffers.clone())],
        };
        let is_instanced = |slot| {
            layout
                .elements()
                .iter()
                .any(|e| e.slot == slot && e.per_instance)
        };
        let counts_vertices = matches!(self.0[1], Each::All(_))
            && !by_slot.iter().all(|(slot, _)| is_instanced(*slot));
        let open = |(slot, object): &(u32, Object<'py>)| {
            let name = format!("the buffer of slot {slot}");
            let mut buffer = self.buffer(*slot, open(object, &name)?)?;
            let (offset, size) = (
                optional(self.0[0].get(*slot as usize), "offset")?.unwrap_or(0),
                buffer.bytes.size(),
            );
            if offset > size {
                return Err(value_error(format_args!(
                    "offset is {offset}, and {name} has {size} bytes"
                )));
            }
            if let Some(array) = arrays::existing_array(object, &name)? {
                buffer.byte_order = order_of(&array, layout, &buffer, offset, &name)?;
            }
            buffer.count = buffer
                .count
                .filter(|_| !(counts_vertices && is_instanced(*slot)));
            // Slots may be parts of one file, so only the bytes of their vertices are theirs.
            let used = buffer
                .count
                .and_then(|count| layout.buffer_size(*slot, count));
            buffer.bytes.narrow(offset, used.unwrap_or(usize::MAX));
            Ok(buffer)
        };
        by_slot.iter().map(open).collect()
    }
}

/// The byte order in which an array is a vertex buffer. It is refused if `decode` would take its
/// items for something other than their bytes, or if its rows are not vertices.
fn order_of(
    array: &Array<'_>,
    layout: &Layout,
    buffer: &vertex::Buffer<Buffer<'_>>,
    offset: usize,
    name: &str,
) -> PyResult<ByteOrder> {
    let mut texels = layout
        .elements()
        .iter()
        .filter(|e| e.slot == buffer.slot)
        .filter_map(|e| e.format.texel().ok());
    let (scalar, stride) = (
        arrays::scalar_of(&array.dtype()),
        layout.stride(buffer.slot),
    );
    let is_values = scalar.is_some_and(|scalar| match scalar.kind() {
        Kind::Float => !texels.any(|texel| texel.whole_byte() == Some(scalar)),
        _ => scalar == Scalar::I64 || (1..scalar.size()).contains(&stride),
    });
    let item = array.dtype().itemsize();
    let is_vertex = |axis| item * arrays::count_of(&array.shape()[axis..]) == stride;
    let has_rows = array.ndim() > 1 || array.dtype().has_fields();
    if has_rows && !is_values && offset == 0 && stride > 0 && !(1..=array.ndim()).any(is_vertex) {
        let (dtype, shape) = (array.dtype(), arrays::shape_text(array.shape()));
        return Err(value_error(format_args!(
            "{name} is {dtype} of shape {shape}, whose rows are not vertices of {stride} bytes; if its bytes are the buffer, pass .ravel().view(numpy.uint8)"
        )));
    }
    match scalar
        .map(Scalar::size)
        .filter(|size| offset.is_multiple_of(*size))
    {
        _ if is_values => Err(holds_values(name, array)),
        _ if buffer.byte_order != ByteOrder::Little || is_native(array)? => Ok(buffer.byte_order),
        Some(2) => Ok(ByteOrder::Swap16),
        Some(4) => Ok(ByteOrder::Swap32),
        _ => Err(swapped_unevenly(name, array)),
    }
}
