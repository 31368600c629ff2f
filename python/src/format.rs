//! `Format`, and formats as arguments.

use dxpack_core::{Format, FormatError};
use numpy::PyArrayDescr;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyInt, PyString, PyTuple, PyType};

use crate::arguments::{Object, unsigned};
use crate::arrays;
use crate::error::{value_error, wrong_type};

/// Well above the spellings that a program uses, and a bound on what odd input can pile up.
const MAX_CACHED_NAMES: usize = 4096;

/// A format, by any of its names or by its DXGI number.
///
/// Names are those of DirectXMath, DXGI_FORMAT, D3DDECLTYPE, D3DFORMAT, Vulkan, WebGPU, Metal and
/// OpenGL, in any letter case and with or without the prefix, or a layout in DXGI's style such as
/// "R11G11B10_SNORM". A format equals itself under any of its names. Printing it shows its bits
/// and its equivalents.
#[pyclass(frozen, eq, hash, name = "Format", module = "dxpack")]
#[derive(PartialEq, Hash)]
pub struct PyFormat(pub Format);

/// The formats of the names and numbers that have been looked up. It is made at import.
static KNOWN: PyOnceLock<Py<PyDict>> = PyOnceLock::new();

/// The format that an argument means: a `Format`, a name or a DXGI number.
pub fn format_of(object: &Object<'_>) -> PyResult<Format> {
    Ok(format_object(object)?.get().0)
}

/// [`format_of`] as a Python object. Each name and number is looked up once.
fn format_object<'py>(object: &Object<'py>) -> PyResult<Bound<'py, PyFormat>> {
    let py = object.py();
    // Exact types only, since `True` and `26.0` would find the entries of 1 and 26.
    if !object.is_exact_instance_of::<PyString>() && !object.is_exact_instance_of::<PyInt>() {
        return match object.cast_exact() {
            Ok(format) => Ok(format.clone()),
            Err(_) => Bound::new(py, look_up(object)?),
        };
    }
    let known = KNOWN.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
    if let Some(format) = known.get_item(object)? {
        return Ok(format.cast_into_exact()?);
    }
    let format = Bound::new(py, look_up(object)?)?;
    if known.len() >= MAX_CACHED_NAMES {
        known.clear();
    }
    known.set_item(object, &format)?;
    Ok(format)
}

fn look_up(object: &Object<'_>) -> PyResult<PyFormat> {
    if let Ok(name) = object.cast::<PyString>() {
        found(name.to_cow()?.parse())
    } else if object.hasattr("__index__")? {
        PyFormat::from_dxgi(object)
    } else {
        let wanted = "a name, a DXGI number or a Format";
        Err(wrong_type("a format", wanted, object))
    }
}

fn found(format: Result<Format, FormatError>) -> PyResult<PyFormat> {
    format.map(PyFormat).map_err(value_error)
}

#[pymethods]
impl PyFormat {
    #[new]
    fn new(format: &Object<'_>) -> PyResult<Py<Self>> {
        format_object(format).map(Bound::unbind)
    }

    /// The format with this DXGI_FORMAT value.
    #[staticmethod]
    fn from_dxgi(number: &Object<'_>) -> PyResult<Self> {
        found(Format::from_dxgi(unsigned(number, "a DXGI_FORMAT")?))
    }

    /// The format with this D3DDECLTYPE value.
    #[staticmethod]
    fn from_decltype(number: &Object<'_>) -> PyResult<Self> {
        found(Format::from_decltype(unsigned(number, "a D3DDECLTYPE")?))
    }

    /// The format with this D3DFORMAT value.
    #[staticmethod]
    fn from_d3dformat(number: &Object<'_>) -> PyResult<Self> {
        found(Format::from_d3dformat(unsigned(number, "a D3DFORMAT")?))
    }

    /// The format with this VkFormat value.
    #[staticmethod]
    fn from_vulkan(number: &Object<'_>) -> PyResult<Self> {
        found(Format::from_vulkan(unsigned(number, "a VkFormat")?))
    }

    /// The format with this value of an OpenGL sized internal format.
    #[staticmethod]
    fn from_opengl(number: &Object<'_>) -> PyResult<Self> {
        found(Format::from_opengl(unsigned(number, "an OpenGL format")?))
    }

    /// Its first name among DXGI, D3DDECLTYPE, D3DFORMAT and DirectXMath, without a prefix.
    #[getter]
    fn name(&self) -> String {
        self.0.to_string()
    }

    /// Its full name in each SDK that lists it, and its FourCCs.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.names())
    }

    /// Bytes in one element or block, or 0 if it has none.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The channels that decoding gives, or 0 if it cannot be decoded.
    #[getter]
    fn channels(&self) -> usize {
        self.0.decoded().map_or(0, |texel| texel.channels().len())
    }

    /// The (width, height) in texels that `size` covers, or None if it has no size.
    #[getter]
    fn block(&self) -> Option<(u32, u32)> {
        self.0.block().map(|block| (block.width, block.height))
    }

    /// Whether it can be decoded and encoded element by element. Compressed, video and typeless
    /// formats cannot.
    #[getter]
    fn convertible(&self) -> bool {
        self.0.texel().is_ok()
    }

    /// The nearest convertible format, such as R8G8B8A8_UNORM for BC7_UNORM, or None if it cannot
    /// be decoded. A convertible format is its own.
    #[getter]
    fn plain(&self) -> Option<Self> {
        self.0.plain().ok().map(Self)
    }

    /// The lowest and the highest finite value of each channel of its plain format.
    #[getter]
    fn range<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let plain = self.0.plain().unwrap_or(self.0);
        let channels = plain.texel().map_or(&[][..], |texel| texel.channels());
        let ends = channels.iter().map(|channel| {
            if channel.kind.is_integer() {
                channel.codes().into_inner().into_pyobject(py)
            } else {
                channel.range().into_inner().into_pyobject(py)
            }
        });
        PyTuple::new(py, ends.collect::<PyResult<Vec<_>>>()?)
    }

    /// The type that decoding gives by default, or None if it cannot be decoded.
    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyArrayDescr>> {
        Some(arrays::dtype(py, self.0.decoded().ok()?.value_type()))
    }

    /// Its DXGI_FORMAT value, or None. 116 to 120, 189 and 190 may be Xbox's alone.
    #[getter]
    fn dxgi(&self) -> Option<u32> {
        Some(self.0.dxgi()?.number)
    }

    /// Its D3DDECLTYPE value, or None.
    #[getter]
    fn decltype(&self) -> Option<u32> {
        Some(self.0.decltype()?.number)
    }

    /// Its D3DFORMAT value, or None.
    #[getter]
    fn d3dformat(&self) -> Option<u32> {
        Some(self.0.d3dformat()?.number)
    }

    /// Its DirectXMath type, such as "XMFLOAT3PK", or None.
    #[getter]
    fn directxmath(&self) -> Option<String> {
        self.0.directxmath()
    }

    /// Its VkFormat value, or None. The name is among `names`.
    #[getter]
    fn vulkan(&self) -> Option<u32> {
        Some(self.0.vulkan()?.number)
    }

    /// Its WebGPU texture format, such as "rgba8unorm", or else its vertex format, or None.
    #[getter]
    fn webgpu(&self) -> Option<&'static str> {
        self.0.webgpu()
    }

    /// Its WebGPU vertex format, such as "unorm8x4", or None.
    #[getter]
    fn webgpu_vertex(&self) -> Option<&'static str> {
        self.0.webgpu_vertex()
    }

    /// Its Metal pixel format, such as "MTLPixelFormatRGBA8Unorm", or None.
    #[getter]
    fn metal(&self) -> Option<String> {
        self.0.metal()
    }

    /// Its OpenGL sized internal format, such as "GL_RGBA8", or None.
    #[getter]
    fn opengl(&self) -> Option<String> {
        self.0.opengl_name()
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("Format('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.name(),))
    }
}

/// Every format that an SDK lists, convertible or not.
#[pyfunction]
pub fn formats() -> Vec<PyFormat> {
    Format::all().map(PyFormat).collect()
}
