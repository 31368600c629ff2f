//! Keys, and the options that are given for each attribute or each buffer.

use dxpack_core::Scalar;
use dxpack_core::codec::Options;
use dxpack_core::vertex::{self, Key, Layout};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyTuple};

use super::rows::text;
use crate::arguments::{Optional, optional, unsigned};
use crate::buffer::Buffer;
use crate::error::{value_error, wrong_type};
use crate::options::{self, ValueOptions};

type Object<'py> = Bound<'py, PyAny>;

/// The position of the element that a name, a (semantic, index) pair or a position means.
pub(super) fn position(layout: &Layout, key: &Object<'_>) -> PyResult<usize> {
    let pair = key
        .cast::<PyTuple>()
        .ok()
        .and_then(|pair| pair.extract::<(Bound<'_, PyString>, Object<'_>)>().ok());
    let found = if let Ok(name) = key.cast::<PyString>() {
        layout.position(Key::Name(&text(name)?))
    } else if let Some((semantic, index)) = pair {
        layout.position(Key::Semantic(
            &text(&semantic)?,
            unsigned(&index, "an index")?,
        ))
    } else if key.hasattr("__index__")? {
        layout.position(Key::Position(unsigned(key, "a position")?))
    } else {
        return Err(wrong_type(
            "a key",
            "a name, (semantic, index) or a position",
            key,
        ));
    };
    found.map_err(value_error)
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

/// The keywords that take one value, or a dict by key.
#[derive(Clone, Copy, Default)]
pub(super) struct ByAttribute<'a, 'py> {
    pub channels: Optional<'a, 'py>,
    pub dtype: Optional<'a, 'py>,
    pub scale: Optional<'a, 'py>,
    pub bias: Optional<'a, 'py>,
    pub raw: Optional<'a, 'py>,
    pub rounding: Optional<'a, 'py>,
}

/// The keywords that take one value, or a dict by slot.
#[derive(Clone, Copy, Default)]
pub(super) struct BySlot<'a, 'py> {
    pub offset: Optional<'a, 'py>,
    pub count: Optional<'a, 'py>,
    pub byteorder: Optional<'a, 'py>,
}

/// The keywords for one layout's buffers and attributes.
pub(super) type Keywords<'a, 'py> = (BySlot<'a, 'py>, ByAttribute<'a, 'py>);

/// `channels`, `dtype`, `scale`, `bias`, `raw` and `rounding`, by element.
pub(super) struct AttributeOptions<'a, 'py> {
    layout: &'a Layout,
    given: [Each<'py>; 6],
}

impl<'a, 'py> AttributeOptions<'a, 'py> {
    pub fn new(layout: &'a Layout, options: ByAttribute<'_, 'py>) -> PyResult<Self> {
        let each = |given| Each::new(given, |key| position(layout, key));
        let given = [
            each(options.channels)?,
            each(options.dtype)?,
            each(options.scale)?,
            each(options.bias)?,
            each(options.raw)?,
            each(options.rounding)?,
        ];
        Ok(Self { layout, given })
    }

    /// The options of an element, and its `dtype` if one was given.
    pub fn of(&self, position: usize) -> PyResult<(Options, Option<Scalar>)> {
        let element = self.layout.usable(position).map_err(value_error)?;
        let [channels, dtype, scale, bias, raw, rounding] =
            self.given.each_ref().map(|each| each.get(position));
        let raw = raw.map(|raw| {
            raw.extract()
                .map_err(|_| wrong_type("raw", "a bool, or a dict of them", raw))
        });
        let given = ValueOptions {
            // Widening all attributes does not mean cutting a repeated one short.
            channels: channels
                .filter(|_| element.repeat == 1 || matches!(self.given[0], Each::Some(_))),
            dtype,
            scale,
            bias,
            raw: raw.transpose()?.unwrap_or(false),
            rounding,
        };
        let mut options = given.begin()?;
        let (_, channels) = element.value_shape(&options).map_err(value_error)?;
        given.add_scaling(
            &mut options,
            element.format,
            channels.div_ceil(element.repeat as usize),
        )?;
        Ok((options, dtype.map(options::scalar).transpose()?))
    }
}

/// `offset`, `count` and `byteorder`, by slot.
pub(super) struct BufferOptions<'a, 'py> {
    layout: &'a Layout,
    given: [Each<'py>; 3],
}

/// The buffers of a call. `parts` point into `owners`, which keep them alive.
pub(super) struct Buffers<'py> {
    pub owners: Vec<Buffer<'py>>,
    pub parts: Vec<vertex::Buffer<*mut [u8]>>,
}

impl<'a, 'py> BufferOptions<'a, 'py> {
    pub fn new(layout: &'a Layout, options: BySlot<'_, 'py>) -> PyResult<Self> {
        let each = |given| Each::new(given, |slot| unsigned(slot, "a slot"));
        let given = [
            each(options.offset)?,
            each(options.count)?,
            each(options.byteorder)?,
        ];
        Ok(Self { layout, given })
    }

    /// A slot's byte order and count, around `bytes`.
    pub fn buffer<B>(&self, slot: u32, bytes: B) -> PyResult<vertex::Buffer<B>> {
        let [_, count, byte_order] = self.given.each_ref().map(|each| each.get(slot as usize));
        Ok(vertex::Buffer {
            slot,
            bytes,
            count: optional(count, "count")?,
            byte_order: options::byte_order(byte_order)?.unwrap_or_default(),
        })
    }

    /// One buffer, or a mapping from slots to buffers. `open` takes each for reading or writing.
    pub fn open(
        &self,
        buffers: &Object<'py>,
        open: fn(&Object<'py>, &str) -> PyResult<Buffer<'py>>,
    ) -> PyResult<Buffers<'py>> {
        let by_slot: Vec<(u32, Object<'py>)> = match entries(buffers)? {
            Some(entries) => {
                let numbered = entries
                    .into_iter()
                    .map(|(slot, buffer)| Ok((unsigned(&slot, "a slot")?, buffer)));
                numbered.collect::<PyResult<_>>()?
            }
            None => vec![(self.layout.main_slot, buffers.clone())],
        };
        let is_instanced = |slot| {
            self.layout
                .elements()
                .iter()
                .any(|e| e.slot == slot && e.per_instance)
        };
        let counts_vertices = matches!(self.given[1], Each::All(_))
            && !by_slot.iter().all(|(slot, _)| is_instanced(*slot));
        let (mut owners, mut parts) = (Vec::new(), Vec::new());
        for (slot, object) in &by_slot {
            let owner = open(object, &format!("the buffer of slot {slot}"))?;
            let offset = optional(self.given[0].get(*slot as usize), "offset")?.unwrap_or(0);
            let length = owner.size().checked_sub(offset).ok_or_else(|| {
                let size = owner.size();
                value_error(format_args!(
                    "offset is {offset}, and the buffer of slot {slot} has {size} bytes"
                ))
            })?;
            let start = owner.raw().cast::<u8>().wrapping_add(offset);
            let mut part = self.buffer(*slot, std::ptr::slice_from_raw_parts_mut(start, length))?;
            if counts_vertices && is_instanced(*slot) {
                part.count = None;
            }
            parts.push(part);
            owners.push(owner);
        }
        Ok(Buffers { owners, parts })
    }
}

impl Buffers<'_> {
    pub fn to_read(&self) -> Vec<vertex::Buffer<&[u8]>> {
        // SAFETY: each part lies within the bytes of its owner.
        self.parts
            .iter()
            .map(|part| part.map(|bytes| unsafe { &*bytes }))
            .collect()
    }
}
