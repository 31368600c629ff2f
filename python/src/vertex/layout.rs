//! `Layout`.

use std::collections::BTreeMap;

use dxpack_core::vertex::{Device, Element, Fvf, Key, Layout, VertexElement9, VertexError};
use numpy::{PyArrayDescr, PyUntypedArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMappingProxy, PyMemoryView, PySlice, PyString, PyTuple};

use super::arguments::{ByAttribute, BySlot, entries};
use super::keys::{self, position, string};
use super::{buffers, rows};
use crate::arguments::{Object, Optional, optional, record, unsigned};
use crate::arrays;
use crate::buffer::Buffer;
use crate::error::{value_error, wrong_type};
use crate::format::format_of;
use crate::options::{byte_order, choice};
use crate::threads::Threads;

/// The elements of a vertex and the stride of each slot. Printing it shows its bytes.
///
/// `Layout(elements)` takes any elements, whether or not a device would accept them. Each row is
/// (semantic, index, format), optionally followed by slot, offset or "append", class, step rate and
/// repeat. A dict such as {"POSITION": "FLOAT3", "TEXCOORD1": "FLOAT16_2"} puts them in a row.
///
/// A key is a name such as "NORMAL" or "texcoord1", a pair such as ("NORMAL", 0), or a position in
/// `elements`. Layouts are immutable, and equal if their elements and strides are.
#[pyclass(frozen, eq, hash, weakref, name = "Layout", module = "dxpack")]
#[derive(PartialEq, Hash)]
pub struct PyLayout(pub Layout);

fn wrap(layout: Result<Layout, VertexError>) -> PyResult<PyLayout> {
    layout.map(PyLayout).map_err(value_error)
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
impl PyLayout {
    #[new]
    #[pyo3(signature = (elements, *, stride=None))]
    fn new(elements: &Object<'_>, stride: Optional<'_, '_>) -> PyResult<Self> {
        let element = |(name, format)| rows::new_element(&name, &format);
        let elements = match entries(elements)? {
            Some(named) => named.into_iter().map(element).collect(),
            None => rows::elements(elements),
        };
        let layout = wrap(Layout::new(elements?))?;
        match stride {
            Some(stride) => layout.with_stride(stride),
            None => Ok(layout),
        }
    }

    /// The layout of an FVF code, or of its spelling: "XYZ | NORMAL | TEX1".
    #[staticmethod]
    fn from_fvf(code: &Object<'_>) -> PyResult<Self> {
        let code = record(code.py(), "FVF", (code,))?.extract()?;
        wrap(Layout::from_fvf(Fvf(code)))
    }

    /// The layout of a Direct3D 9 declaration, up to its terminator if it has one.
    ///
    /// Give the bytes of a D3DVERTEXELEMENT9 array, which are little-endian unless `byteorder` is
    /// "big", or rows of (stream, offset, type, method, usage, usage index) with numbers or names.
    /// `findings` says whether a device would accept it.
    #[staticmethod]
    #[pyo3(signature = (declaration, *, byteorder=None))]
    fn from_declaration(declaration: &Object<'_>, byteorder: Optional<'_, '_>) -> PyResult<Self> {
        let order = byte_order(byteorder)?;
        let array = arrays::existing_array(declaration, "declaration")?;
        let declaration = array.as_ref().map_or(declaration, |array| array.as_any());
        let is_bytes = match &array {
            Some(array) => !matches!(array.shape(), [_, 6]),
            None => PyMemoryView::from(declaration).is_ok(),
        };
        if is_bytes {
            let buffer = Buffer::readable(declaration, "declaration")?;
            return wrap(Layout::from_declaration_bytes_in(buffer.bytes(), order));
        }
        // Numbers have no byte order, and the terminator spares them a guess at it.
        let rows = rows::declaration(declaration)?.into_iter();
        wrap(Layout::from_declaration(rows.chain([VertexElement9::END])))
    }

    /// The layout of Direct3D 11 or 12 input elements. It refuses what a device would.
    ///
    /// Each row is (semantic, index, format, slot, offset or "append", class, step rate).
    #[staticmethod]
    fn from_input_elements(elements: &Object<'_>) -> PyResult<Self> {
        wrap(Layout::from_input_elements(rows::elements(elements)?))
    }

    /// The layout in the text of a 3DMigoto .fmt file or frame dump.
    ///
    /// A plain "stride:" is that of the only slot, or else of `slot`, or else of the lowest.
    #[staticmethod]
    #[pyo3(signature = (text, *, slot=None))]
    fn from_fmt(text: &Object<'_>, slot: Optional<'_, '_>) -> PyResult<Self> {
        let mut data = text.clone();
        if text.is_instance_of::<PyString>() {
            let head = PySlice::new(text.py(), 0, Layout::MAX_FMT_SIZE as isize + 1, 1);
            data = keys::encoded(&text.get_item(head)?)?.into_any();
        }
        let data = Buffer::readable(&data, "text")?;
        wrap(Layout::from_fmt(data.bytes(), optional(slot, "slot")?))
    }

    /// `from_fmt` for a file. A name such as 000004-vb1=8d2f6a1c.txt gives the slot.
    #[staticmethod]
    #[pyo3(signature = (path, *, slot=None))]
    fn read_fmt<'py>(path: &Object<'py>, slot: Optional<'_, '_>) -> PyResult<Object<'py>> {
        let files = path.py().import("dxpack._vertex_files")?;
        files.call_method1("read_fmt", (path, optional::<u32>(slot, "slot")?))
    }

    /// The elements in the order of their description, with every offset worked out.
    #[getter]
    fn elements<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let elements = self.0.elements().iter();
        elements.map(|e| rows::element(py, e)).collect()
    }

    /// The bytes from one vertex to the next, by slot.
    #[getter]
    fn strides(&self) -> &BTreeMap<u32, usize> {
        self.0.strides()
    }

    /// The stride of the main slot.
    #[getter]
    fn stride(&self) -> usize {
        self.0.stride(self.0.main_slot)
    }

    /// A structured type that views the main slot's buffer, with each element's codes in memory order.
    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDescr>> {
        rows::dtype(py, &self.0)
    }

    /// The slot of a buffer that is given alone: a frame dump's own, or else the lowest.
    #[getter]
    fn main_slot(&self) -> u32 {
        self.0.main_slot
    }

    /// The other lines in the head of its .fmt file, such as "topology". `with_notes` changes them.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let notes = rows::note_pairs(py, &self.0.notes)?.into_py_dict(py)?;
        Ok(PyMappingProxy::new(py, notes.as_mapping()))
    }

    /// The "byte offset" of a frame dump's draw call. Decoding does not apply it.
    #[getter]
    fn byte_offset(&self) -> Option<u32> {
        self.0.draw_number("byte offset")
    }

    /// The "first vertex" of a frame dump's draw call. Decoding does not apply it.
    #[getter]
    fn first_vertex(&self) -> Option<u32> {
        self.0.draw_number("first vertex")
    }

    /// The "vertex count" of a frame dump's draw call. Decoding does not apply it.
    #[getter]
    fn vertex_count(&self) -> Option<u32> {
        self.0.draw_number("vertex count")
    }

    /// The one element that a key means.
    fn element<'py>(&self, key: &Object<'py>) -> PyResult<Object<'py>> {
        rows::element(key.py(), &self.0.elements()[position(&self.0, key)?])
    }

    /// A copy in which one element holds `repeat` of another format. No offset changes.
    #[pyo3(signature = (key, format, repeat=None), text_signature = "($self, key, format, repeat=1)")]
    fn with_format(
        &self,
        key: &Object<'_>,
        format: &Object<'_>,
        repeat: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let (mut layout, repeat) = (self.0.clone(), optional(repeat, "repeat")?.unwrap_or(1));
        let changed = layout.set_format(position(&self.0, key)?, format_of(format)?, repeat);
        wrap(changed.map(|()| layout))
    }

    /// A copy with another stride for the main slot, or with {slot: stride}.
    fn with_stride(&self, stride: &Object<'_>) -> PyResult<Self> {
        let mut layout = self.0.clone();
        let main_slot = layout.main_slot.into_bound_py_any(stride.py())?;
        for (slot, stride) in entries(stride)?.unwrap_or(vec![(main_slot, stride.clone())]) {
            let (slot, stride) = (unsigned(&slot, "a slot")?, unsigned(&stride, "stride")?);
            layout.set_stride(slot, stride).map_err(value_error)?;
        }
        Ok(Self(layout))
    }

    /// A copy with other names, from {key: name}. Digits at the end of a name are its index.
    fn renamed(&self, names: &Object<'_>) -> PyResult<Self> {
        let wanted = || wrong_type("names", "a dict of new names by key", names);
        let pair = |(old, new)| Ok((position(&self.0, &old)?, keys::new_name(&new)?));
        let pairs = entries(names)?.ok_or_else(wanted)?.into_iter().map(pair);
        let pairs: Vec<_> = pairs.collect::<PyResult<_>>()?;
        let names = (pairs.iter()).map(|(at, new)| (Key::Position(*at), (new.0.as_str(), new.1)));
        wrap(self.0.renamed(&Vec::from_iter(names)))
    }

    /// A copy that lacks these elements. No offset or stride changes, so it reads the same buffers.
    #[pyo3(signature = (*keys))]
    fn without(&self, keys: &Bound<'_, PyTuple>) -> PyResult<Self> {
        let keys = (keys.iter()).map(|key| position(&self.0, &key).map(Key::Position));
        wrap(self.0.without(&keys.collect::<PyResult<Vec<_>>>()?))
    }

    /// A copy with one more element, by default after the whole vertex of the main slot.
    #[pyo3(signature = (name, format, repeat=None, *, slot=None, offset=None),
        text_signature = "($self, name, format, repeat=1, *, slot=None, offset=None)")]
    #[rustfmt::skip]
    fn with_element(
        &self, name: &Object<'_>, format: &Object<'_>, repeat: Optional<'_, '_>,
        slot: Optional<'_, '_>, offset: Optional<'_, '_>,
    ) -> PyResult<Self> {
        wrap(self.0.with_element(Element {
            repeat: optional(repeat, "repeat")?.unwrap_or(1),
            slot: optional(slot, "slot")?.unwrap_or(self.0.main_slot),
            offset: optional(offset, "offset")?.unwrap_or(Element::APPEND),
            ..rows::new_element(name, format)?
        }))
    }

    /// A copy with these lines in the head of its .fmt file, beside its others. None removes one.
    fn with_notes(&self, notes: &Object<'_>) -> PyResult<Self> {
        let mut layout = self.0.clone();
        for (key, value) in entries(notes)?.ok_or_else(|| wrong_type("notes", "a dict", notes))? {
            let wanted = |_| wrong_type("a note's key", "a string", &key);
            let (key, value) = (key.cast().map_err(wanted)?, rows::note_value(&value)?);
            (layout.set_note(&keys::text(key)?, value.as_deref())).map_err(value_error)?;
        }
        Ok(Self(layout))
    }

    /// A copy with no gap or overlap between its elements but for alignment, to transcode into.
    fn packed(&self) -> PyResult<Self> {
        wrap(self.0.packed())
    }

    /// A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into.
    ///
    /// A format that they lack becomes the smallest that keeps its channels and precision.
    fn for_d3d12(&self) -> PyResult<Self> {
        wrap(self.0.for_d3d12())
    }

    /// Its FVF code. Like each `to_` method, it names any element that it cannot express.
    fn to_fvf<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, "FVF", (self.0.to_fvf().map_err(value_error)?.0,))
    }

    /// The rows of its Direct3D 9 declaration, without the terminator.
    fn to_declaration<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let row = |(e, own): (VertexElement9, &Element)| {
            let (decltype, usage) = (own.format.decltype().map(|it| it.name), e.usage_name());
            let members = (e.stream, e.offset, decltype, e.method, usage, e.usage_index);
            record(py, "VertexElement9", members)
        };
        let declared = self.0.to_declaration().map_err(value_error)?.into_iter();
        declared.zip(self.0.elements()).map(row).collect()
    }

    /// Its D3DVERTEXELEMENT9 array, with the terminator.
    fn to_declaration_bytes(&self) -> PyResult<Vec<u8>> {
        let declared = self.0.to_declaration().map_err(value_error)?;
        Ok(declared.iter().flat_map(|e| e.to_bytes()).collect())
    }

    /// The rows of its input layout, if Direct3D 11 and 12 accept it.
    fn to_input_elements<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let row = |e: &Element| {
            let (name, format) = (string(py, &e.semantic)?, e.format.to_string());
            let class = u32::from(e.per_instance);
            let members = (name, e.index, format, e.slot, e.offset, class, e.step_rate);
            record(py, "InputElement", members)
        };
        let elements = self.0.to_input_elements().map_err(value_error)?;
        elements.iter().map(row).collect()
    }

    /// Its .fmt file, with the keys of other tools that it was read with.
    ///
    /// Write it with errors="surrogateescape" to give back values that were not UTF-8.
    fn to_fmt<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        keys::decoded(py, &self.0.to_fmt_bytes().map_err(value_error)?)
    }

    /// Every rule of a device, "d3d9", "d3d11" or "d3d12", that the layout breaks.
    fn findings<'py>(&self, py: Python<'py>, device: &Object<'_>) -> PyResult<Vec<Object<'py>>> {
        let [old, new] = [Device::D3d9, Device::D3d11].map(Some);
        let devices = [("d3d9", old), ("d3d11", new), ("d3d12", new)];
        let device = choice(Some(device), "device", &devices)?.expect("it is given");
        let findings = self.0.findings(device).into_iter();
        findings.map(|it| rows::finding(py, it)).collect()
    }

    /// Decodes one buffer, or {slot: buffer}, into an array for each attribute, in one pass.
    ///
    /// Without `keys`, it takes every usable element whose slot has a buffer. Arrays have shape
    /// (vertices, channels), or (vertices,) for one channel; integers stay integers. The options
    /// are those of `dxpack.decode`. Each is one value for all, or a dict by slot (`offset`,
    /// `count`, `byteorder`) or by key (the others).
    #[pyo3(signature = (buffers, keys=None, *, offset=None, count=None, byteorder=None, channels=None,
        swizzle=None, dtype=None, scale=None, bias=None, raw=None, rounding=None, overflow=None, threads=None))]
    #[rustfmt::skip]
    fn decode<'py>(
        this: &Bound<'py, Self>, buffers: &Object<'py>, keys: Optional<'_, 'py>,
        offset: Optional<'_, 'py>, count: Optional<'_, 'py>, byteorder: Optional<'_, 'py>,
        channels: Optional<'_, 'py>, swizzle: Optional<'_, 'py>, dtype: Optional<'_, 'py>,
        scale: Optional<'_, 'py>, bias: Optional<'_, 'py>, raw: Optional<'_, 'py>,
        rounding: Optional<'_, 'py>, overflow: Optional<'_, 'py>, threads: Optional<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let (py, layout) = (this.py(), &this.get().0);
        let buffers = BySlot::new(layout, [offset, count, byteorder])?.open(layout, buffers, Buffer::readable)?;
        let options = ByAttribute::new(layout, [channels, swizzle, dtype, scale, bias, raw, rounding, overflow])?;
        let arrays = buffers::decode(py, &buffers, keys, &options, Threads::new(threads)?)?;
        rows::attributes(this, arrays)
    }

    /// Encodes arrays by key into new buffers, as {slot: buffer} for each slot that gets one.
    ///
    /// Elements without an array are 0. Channels left out are filled from (0, 0, 0, 1), or with 0
    /// in blend weights and indices. Weights that sum to 1 get codes that do too. A value that
    /// would be lost is a ValueError, unless `overflow` is "clamp". The other options are those
    /// of `decode`.
    #[pyo3(signature = (arrays, *, byteorder=None, channels=None, scale=None, bias=None, raw=None,
        rounding=None, overflow=None, threads=None))]
    #[rustfmt::skip]
    fn encode<'py>(
        &self, arrays: &Object<'py>, byteorder: Optional<'_, 'py>, channels: Optional<'_, 'py>,
        scale: Optional<'_, 'py>, bias: Optional<'_, 'py>, raw: Optional<'_, 'py>,
        rounding: Optional<'_, 'py>, overflow: Optional<'_, 'py>, threads: Optional<'_, 'py>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let options = ByAttribute::new(&self.0, [channels, None, None, scale, bias, raw, rounding, overflow])?;
        buffers::encode(arrays, &options, &BySlot::new(&self.0, [None, None, byteorder])?, Threads::new(threads)?)
    }

    /// Writes the values that differ from those in the buffers, and changes no other bit.
    ///
    /// Pass the options that the arrays were decoded with. Channels left out keep their bits, and
    /// values are stored as in `encode`. Overlapping elements are each compared with the original
    /// bytes, and changes that conflict are a ValueError. After any error, nothing is written.
    #[pyo3(signature = (buffers, arrays, *, offset=None, count=None, byteorder=None, channels=None,
        scale=None, bias=None, raw=None, rounding=None, overflow=None, threads=None))]
    #[rustfmt::skip]
    fn update<'py>(
        &self, buffers: &Object<'py>, arrays: &Object<'py>,
        offset: Optional<'_, 'py>, count: Optional<'_, 'py>, byteorder: Optional<'_, 'py>,
        channels: Optional<'_, 'py>, scale: Optional<'_, 'py>, bias: Optional<'_, 'py>,
        raw: Optional<'_, 'py>, rounding: Optional<'_, 'py>, overflow: Optional<'_, 'py>,
        threads: Optional<'_, 'py>,
    ) -> PyResult<()> {
        let buffers = BySlot::new(&self.0, [offset, count, byteorder])?.open(&self.0, buffers, Buffer::writable)?;
        let options = ByAttribute::new(&self.0, [channels, None, None, scale, bias, raw, rounding, overflow])?;
        // SAFETY: the buffers were opened for writing.
        unsafe { buffers::update(&buffers, arrays, &options, Threads::new(threads)?) }
    }

    /// Converts buffers of this layout into new ones of `target`, by semantic.
    ///
    /// A value that would be lost is a ValueError, unless `overflow` is "clamp". So is an element
    /// of either layout with no counterpart, and a dropped channel that is not the same in every
    /// vertex, unless `allow_missing` is set; missing elements of the target are then 0. `scale`,
    /// `bias` and `raw` go by this layout's keys, and `raw` carries the codes over. `overflow` and
    /// the `target_` options go by the target's.
    #[pyo3(signature = (buffers, target, *, offset=None, count=None, byteorder=None, scale=None,
        bias=None, raw=None, target_byteorder=None, target_scale=None, target_bias=None,
        overflow=None, allow_missing=false, threads=None))]
    #[rustfmt::skip]
    fn transcode<'py>(
        &self, buffers: &Object<'py>, target: &Object<'py>,
        offset: Optional<'_, 'py>, count: Optional<'_, 'py>, byteorder: Optional<'_, 'py>,
        scale: Optional<'_, 'py>, bias: Optional<'_, 'py>, raw: Optional<'_, 'py>,
        target_byteorder: Optional<'_, 'py>, target_scale: Optional<'_, 'py>,
        target_bias: Optional<'_, 'py>, overflow: Optional<'_, 'py>, allow_missing: bool,
        threads: Optional<'_, 'py>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, target) = (target.py(), target.cast::<Self>().map_err(|_| wrong_type("target", "a Layout", target))?);
        let buffers = BySlot::new(&self.0, [offset, count, byteorder])?.open(&self.0, buffers, Buffer::readable)?;
        let loads = ByAttribute::new(&self.0, [None, None, None, scale, bias, raw, None, None])?;
        let stores = ByAttribute::new(&target.get().0, [None, None, None, target_scale, target_bias, None, None, overflow])?;
        let orders = BySlot::new(&target.get().0, [None, None, target_byteorder])?;
        buffers::transcode(py, &buffers, [&stores, &loads], &orders, allow_missing, Threads::new(threads)?)
    }

    /// For `Attributes`: the plainest key of the element that a key means.
    fn _usual_key<'py>(&self, key: &Object<'py>) -> PyResult<Object<'py>> {
        keys::usual_key(key.py(), &self.0, position(&self.0, key)?)
    }

    /// For `Attributes`: the slot of a key's element, or the reason why it cannot be read.
    fn _usable_slot(&self, key: &Object<'_>) -> PyResult<u32> {
        let element = self.0.usable(position(&self.0, key)?);
        Ok(element.map_err(value_error)?.slot)
    }

    fn __contains__(&self, key: &Object<'_>) -> bool {
        keys::with_key(key, |key| self.0.contains(key)).unwrap_or(false)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<dxpack.Layout\n{}>", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let notes = rows::note_pairs(py, &self.0.notes)?;
        let state = (self.elements(py)?, self.strides(), notes, self.0.main_slot);
        (py.get_type::<Self>().getattr("_restore")?, state).into_bound_py_any(py)
    }

    #[staticmethod]
    fn _restore(
        rows: &Object<'_>,
        strides: &Object<'_>,
        notes: &Object<'_>,
        slot: u32,
    ) -> PyResult<Self> {
        let Self(mut layout) = Self::new(rows, Some(strides))?;
        (layout.notes, layout.main_slot) = (rows::notes(notes)?, slot);
        Ok(Self(layout))
    }
}
