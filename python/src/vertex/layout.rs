//! The core's layout as a Python object.

use std::collections::BTreeMap;

use dxpack_core::vertex::{self, Device, Fvf, Layout, Note, Severity, VertexError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arguments::position;
use super::buffers::{self, Made};
use super::rows::{self, Row};
use crate::arguments::{Optional, optional, unsigned};
use crate::arrays::Array;
use crate::buffer::Buffer;
use crate::error::value_error;
use crate::format::format_of;

/// What `dxpack.Layout` stands on.
#[pyclass(frozen, eq, module = "dxpack._native_vertex")]
#[derive(PartialEq)]
pub struct NativeLayout(Layout);

fn wrap(layout: Result<Layout, VertexError>) -> PyResult<NativeLayout> {
    layout.map(NativeLayout).map_err(value_error)
}

#[pymethods]
impl NativeLayout {
    /// From rows of elements, and what else a .fmt file said.
    #[staticmethod]
    fn from_rows(
        rows: &Bound<'_, PyAny>,
        notes: Vec<Note>,
        main_slot: Option<u32>,
    ) -> PyResult<Self> {
        let mut made = wrap(Layout::new(rows::elements(rows)?))?;
        made.0.notes = notes;
        made.0.main_slot = main_slot.unwrap_or(made.0.main_slot);
        Ok(made)
    }

    /// From rows of elements that a device accepts.
    #[staticmethod]
    fn from_input_elements(rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        wrap(Layout::from_input_elements(rows::elements(rows)?))
    }

    /// From rows of a declaration.
    #[staticmethod]
    fn from_declaration(rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        wrap(Layout::from_declaration(rows::declaration(rows)?))
    }

    /// From the bytes of a declaration.
    #[staticmethod]
    fn from_declaration_bytes(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        wrap(Layout::from_declaration_bytes(
            Buffer::readable(data, "declaration")?.bytes(),
        ))
    }

    /// From an FVF code.
    #[staticmethod]
    fn from_fvf(code: u32) -> PyResult<Self> {
        wrap(Layout::from_fvf(Fvf(code)))
    }

    /// From the bytes of a .fmt file. Its name may give the slot.
    #[staticmethod]
    fn from_fmt(
        data: &Bound<'_, PyAny>,
        slot: Optional<'_, '_>,
        file_name: &str,
    ) -> PyResult<Self> {
        let slot = optional(slot, "slot")?.or(vertex::slot_in_file_name(file_name));
        wrap(Layout::from_fmt(
            Buffer::readable(data, "text")?.bytes(),
            slot,
        ))
    }

    /// The members of each element.
    fn rows(&self) -> Vec<Row> {
        self.0.elements().iter().map(rows::row_of).collect()
    }

    /// The strides by slot.
    fn strides(&self) -> BTreeMap<u32, usize> {
        self.0.strides().clone()
    }

    /// The slot of a buffer that is given alone.
    fn main_slot(&self) -> u32 {
        self.0.main_slot
    }

    /// The other lines in the head of its .fmt file.
    fn notes(&self) -> Vec<Note> {
        self.0.notes.clone()
    }

    /// One of those lines, as a number.
    fn draw_number(&self, key: &str) -> Option<u32> {
        self.0.draw_number(key)
    }

    /// The position of the element that a key means.
    fn position(&self, key: &Bound<'_, PyAny>) -> PyResult<usize> {
        position(&self.0, key)
    }

    /// Raises the reason why an element cannot be read, if there is one.
    fn check_usable(&self, position: usize) -> PyResult<()> {
        self.0.usable(position).map(drop).map_err(value_error)
    }

    /// A copy with another format for one element.
    fn with_format(
        &self,
        key: &Bound<'_, PyAny>,
        format: &Bound<'_, PyAny>,
        repeat: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let mut layout = self.0.clone();
        let changed = layout.set_format(
            position(&self.0, key)?,
            format_of(format)?,
            unsigned(repeat, "repeat")?,
        );
        wrap(changed.map(|()| layout))
    }

    /// A copy with other strides, as pairs of slot and stride.
    fn with_strides(&self, strides: Vec<(Bound<'_, PyAny>, Bound<'_, PyAny>)>) -> PyResult<Self> {
        let mut layout = self.0.clone();
        for (slot, stride) in &strides {
            layout
                .set_stride(unsigned(slot, "a slot")?, unsigned(stride, "stride")?)
                .map_err(value_error)?;
        }
        Ok(Self(layout))
    }

    /// A layout with the same attributes that Direct3D 12 accepts.
    fn for_d3d12(&self) -> PyResult<Self> {
        wrap(self.0.for_d3d12())
    }

    /// Its FVF code.
    fn to_fvf(&self) -> PyResult<u32> {
        Ok(self.0.to_fvf().map_err(value_error)?.0)
    }

    /// The bytes of its declaration, with the terminator.
    fn to_declaration(&self) -> PyResult<Vec<u8>> {
        let elements = self.0.to_declaration().map_err(value_error)?;
        Ok(elements
            .into_iter()
            .flat_map(|element| element.to_bytes())
            .collect())
    }

    /// The names of the type and the usage of each element of its declaration.
    fn declaration_names(&self) -> PyResult<Vec<(&'static str, String)>> {
        let declared = self.0.to_declaration().map_err(value_error)?;
        let names = self
            .0
            .elements()
            .iter()
            .zip(declared)
            .map(|(element, declared)| {
                (
                    element.format.decltype().map_or("", |name| name.name),
                    declared.usage_name(),
                )
            });
        Ok(names.collect())
    }

    /// The DXGI name of each element's format, if Direct3D 11 and 12 accept the layout.
    fn input_formats(&self) -> PyResult<Vec<String>> {
        let elements = self.0.to_input_elements().map_err(value_error)?;
        Ok(elements
            .iter()
            .map(|element| element.format.to_string())
            .collect())
    }

    /// Its .fmt file.
    fn to_fmt(&self) -> PyResult<String> {
        self.0.to_fmt().map_err(value_error)
    }

    /// Whether each broken rule is an error, and its element's position, its name and the reason.
    fn findings(&self, device: &str) -> PyResult<Vec<(bool, usize, String, String)>> {
        let device = match device.to_ascii_lowercase().as_str() {
            "d3d9" => Device::D3d9,
            "d3d11" | "d3d12" => Device::D3d11,
            _ => {
                return Err(value_error(format_args!(
                    "device must be 'd3d9', 'd3d11' or 'd3d12', not {device:?}"
                )));
            }
        };
        let findings = self.0.findings(device).into_iter();
        Ok(findings
            .map(|f| {
                (
                    f.severity == Severity::Error,
                    f.position,
                    f.element,
                    f.reason,
                )
            })
            .collect())
    }

    /// The table of its bytes.
    fn table(&self) -> String {
        self.0.to_string()
    }

    /// Arrays, each with its element's position.
    fn decode<'py>(
        &self,
        buffers: &Bound<'py, PyAny>,
        keys: Optional<'_, 'py>,
        options: &Bound<'py, PyDict>,
    ) -> PyResult<Vec<(usize, Array<'py>)>> {
        buffers::decode(&self.0, buffers, keys, options)
    }

    /// New buffers, each with its slot.
    fn encode<'py>(
        &self,
        arrays: &Bound<'py, PyAny>,
        options: &Bound<'py, PyDict>,
    ) -> PyResult<Made<'py>> {
        buffers::encode(&self.0, arrays, options)
    }

    /// Writes the values that changed.
    fn update<'py>(
        &self,
        buffers: &Bound<'py, PyAny>,
        arrays: &Bound<'py, PyAny>,
        options: &Bound<'py, PyDict>,
    ) -> PyResult<()> {
        buffers::update(&self.0, buffers, arrays, options)
    }

    /// New buffers of another layout, each with its slot.
    fn transcode<'py>(
        &self,
        buffers: &Bound<'py, PyAny>,
        options: &Bound<'py, PyDict>,
        target: &Self,
        target_options: &Bound<'py, PyDict>,
        allow_missing: bool,
    ) -> PyResult<Made<'py>> {
        buffers::transcode(
            (&target.0, target_options),
            (&self.0, options),
            buffers,
            allow_missing,
        )
    }
}
