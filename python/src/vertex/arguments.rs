//! The options that are given for each attribute or each buffer.

use dxpack_core::Scalar;
use dxpack_core::codec::{ByteOrder, Options};
use dxpack_core::format::Kind;
use dxpack_core::vertex::{self, Layout};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use super::keys::position;
use crate::arguments::{Object, Optional, optional, unsigned};
use crate::arrays::{self, Array, holds_values, is_native, swapped_unevenly};
use crate::buffer::Buffer;
use crate::error::{value_error, wrong_type};
use crate::options::{self, ValueOptions};

/// A slot's buffer, from its offset on.
pub type SlotBuffer<'py> = vertex::Buffer<Buffer<'py>>;

type Entry<'py> = (Object<'py>, Object<'py>);

/// The pairs of a mapping, or `None` for any other object.
pub fn entries<'py>(object: &Object<'py>) -> PyResult<Option<Vec<Entry<'py>>>> {
    if let Ok(dict) = object.cast::<PyDict>() {
        Ok(Some(dict.iter().collect()))
    } else if let Ok(mapping) = object.cast::<PyMapping>() {
        mapping.items()?.extract().map(Some)
    } else {
        Ok(None)
    }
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
        let Some(entries) = given.map(entries).transpose()?.flatten() else {
            return Ok(Self::All(given.cloned()));
        };
        let numbered = (entries.into_iter()).map(|(key, value)| Ok((number(&key)?, value)));
        Ok(Self::Some(numbered.collect::<PyResult<_>>()?))
    }

    fn get(&self, number: usize) -> Option<&Object<'py>> {
        match self {
            Self::All(object) => object.as_ref(),
            Self::Some(entries) => {
                let (_, object) = entries.iter().rfind(|entry| entry.0 == number)?;
                (!object.is_none()).then_some(object)
            }
        }
    }
}

/// `channels`, `swizzle`, `dtype`, `scale`, `bias`, `raw`, `rounding` and `overflow`, by element.
pub struct ByAttribute<'a, 'py> {
    pub layout: &'a Layout,
    given: Vec<Each<'py>>,
}

impl<'a, 'py> ByAttribute<'a, 'py> {
    pub fn new(layout: &'a Layout, keywords: [Optional<'_, 'py>; 8]) -> PyResult<Self> {
        let each = |given| Each::new(given, |key| position(layout, key));
        let given = keywords.into_iter().map(each).collect::<PyResult<_>>()?;
        Ok(Self { layout, given })
    }

    /// The options of an element, and its `dtype` if one was given.
    pub fn of(&self, position: usize) -> PyResult<(Options, Option<Scalar>)> {
        let element = self.layout.usable(position).map_err(value_error)?;
        let (is_single, get) = (element.repeat == 1, |at: usize| {
            self.given[at].get(position)
        });
        let not_bool = |raw| wrong_type("raw", "a bool, or a dict of them", raw);
        let given = ValueOptions {
            // Widening all attributes does not mean cutting a repeated one short.
            channels: get(0).filter(|_| is_single || matches!(self.given[0], Each::Some(_))),
            swizzle: get(1),
            dtype: get(2),
            scale: get(3),
            bias: get(4),
            raw: get(5).map_or(Ok(false), |raw| raw.extract().map_err(|_| not_bool(raw)))?,
            rounding: get(6),
            overflow: get(7),
        };
        let (mut options, format) = (given.begin()?, element.format);
        let (_, all) = element.value_shape(&options).map_err(value_error)?;
        let channels = if is_single {
            all
        } else {
            format.channel_count()
        };
        given.add_scaling(&mut options, format, channels)?;
        Ok((options, given.dtype()?))
    }
}

/// `offset`, `count` and `byteorder`, by slot.
pub struct BySlot<'py>([Each<'py>; 3]);

impl<'py> BySlot<'py> {
    pub fn new(layout: &Layout, given: [Optional<'_, 'py>; 3]) -> PyResult<Self> {
        let number = |slot: &Object<'py>| match unsigned(slot, "a slot")? {
            slot if layout.strides().contains_key(&slot) => Ok(slot as usize),
            slot => Err(value_error!(
                "an option is given for slot {slot}, which the layout does not have"
            )),
        };
        let [offset, count, byteorder] = given.map(|given| Each::new(given, number));
        Ok(Self([offset?, count?, byteorder?]))
    }

    /// A slot's byte order and count, around `bytes`.
    pub fn buffer<B>(&self, slot: u32, bytes: B) -> PyResult<vertex::Buffer<B>> {
        let [_, count, byte_order] = self.0.each_ref().map(|each| each.get(slot as usize));
        Ok(vertex::Buffer {
            count: optional(count, "count")?,
            byte_order: options::byte_order(byte_order)?,
            slot,
            bytes,
        })
    }

    /// One buffer, or a mapping from slots to buffers. `open` takes each for reading or writing.
    pub fn open(
        &self,
        layout: &Layout,
        buffers: &Object<'py>,
        open: fn(&Object<'py>, &str) -> PyResult<Buffer<'py>>,
    ) -> PyResult<Vec<SlotBuffer<'py>>> {
        let numbered = |(slot, buffer)| Ok((unsigned(&slot, "a slot")?, buffer));
        let by_slot: Vec<(u32, Object<'py>)> = match entries(buffers)? {
            Some(entries) => entries.into_iter().map(numbered).collect::<PyResult<_>>()?,
            None => vec![(layout.main_slot, buffers.clone())],
        };
        let is_instanced = |slot| layout.in_slot(slot).any(|e| e.per_instance);
        let counts_vertices = matches!(self.0[1], Each::All(_))
            && !by_slot.iter().all(|(slot, _)| is_instanced(*slot));
        let open = |&(slot, ref object): &(u32, Object<'py>)| {
            let name = format!("the buffer of slot {slot}");
            let mut buffer = self.buffer(slot, open(object, &name)?)?;
            let offset = optional(self.0[0].get(slot as usize), "offset")?.unwrap_or(0);
            let size = buffer.bytes.size();
            if offset > size {
                return Err(value_error!(
                    "offset is {offset}, and {name} has {size} bytes"
                ));
            }
            if let Some(array) = arrays::existing_array(object, &name)? {
                buffer.byte_order = order_of(&array, layout, &buffer, offset, &name)?;
            }
            if counts_vertices && is_instanced(slot) {
                buffer.count = None;
            }
            // Slots may be parts of one file, so only the bytes of their vertices are theirs.
            let used = (buffer.count).and_then(|count| layout.buffer_size(slot, count));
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
    buffer: &SlotBuffer<'_>,
    offset: usize,
    name: &str,
) -> PyResult<ByteOrder> {
    let (dtype, stride) = (array.dtype(), layout.stride(buffer.slot));
    let (scalar, item) = (arrays::scalar_of(&dtype), dtype.itemsize());
    let mut texels = (layout.in_slot(buffer.slot)).filter_map(|e| e.format.texel().ok());
    if scalar.is_some_and(|scalar| match scalar.kind() {
        Kind::Float => !texels.any(|texel| texel.whole_byte() == Some(scalar)),
        _ => scalar == Scalar::I64 || (1..item).contains(&stride),
    }) {
        return Err(holds_values(name, array));
    }
    let is_vertex = |axis| item * arrays::count_of(&array.shape()[axis..]) == stride;
    let has_rows = array.ndim() > 1 || dtype.has_fields();
    if has_rows && offset == 0 && stride > 0 && !(1..=array.ndim()).any(is_vertex) {
        let shape = arrays::shape_text(array.shape());
        return Err(value_error!(
            "{name} is {dtype} of shape {shape}, whose rows are not vertices of {stride} bytes; if its bytes are the buffer, pass .ravel().view(numpy.uint8)"
        ));
    }
    match (scalar.is_some() && offset.is_multiple_of(item), item) {
        _ if buffer.byte_order != ByteOrder::Little || is_native(array)? => Ok(buffer.byte_order),
        (true, 2) => Ok(ByteOrder::Swap16),
        (true, 4) => Ok(ByteOrder::Swap32),
        _ => Err(swapped_unevenly(name, array)),
    }
}
