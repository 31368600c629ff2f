//! The Python extension: it converts arguments, calls the core and translates errors.

#[macro_use]
mod error;

mod arguments;
mod arrays;
mod buffer;
mod calls;
mod dlpack;
mod format;
mod functions;
mod integers;
mod options;
mod packed;
mod position;
mod repeats;
mod texture;
mod threads;
mod tiling;
mod values;
mod vertex;

use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMapping};

#[pymodule(gil_used = true)]
mod _native {
    use dxpack_core::codec::limits;
    use dxpack_core::texture::DdsHeader;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arrays::as_array,
        format::{PyFormat, formats},
        functions::{convert, decode, decode_image, encode, encode_image, simd_level},
        texture::{TextureShape, flat_bytes, staging_format},
        tiling::{PyTiling, footprints, tile_shape},
        vertex::dumps::{PyDump, indices_in, slot_in_file_name, triangles},
        vertex::fvf::{fvf_code, fvf_constants, fvf_spelling, fvf_texcoord_size, fvf_vertex_size},
        vertex::helpers::{quantize_weights, transform_texcoords},
        vertex::layout::PyLayout,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // A missing NumPy is an ImportError.
        module.py().import("numpy")?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("MAX_F11", limits::MAX_F11)?;
        module.add("MAX_F10", limits::MAX_F10)?;
        module.add("MAX_HALF", limits::MAX_HALF)?;
        module.add("MAX_SHARED_EXPONENT", limits::MAX_SHARED_EXPONENT)?;
        module.add("MIN_NORMAL_SMALL_FLOAT", limits::MIN_NORMAL_SMALL_FLOAT)?;
        module.add("DDS_MAX_HEADER_SIZE", DdsHeader::MAX_SIZE)?;
        module.add("MAX_FMT_SIZE", dxpack_core::vertex::Layout::MAX_FMT_SIZE)?;
        module.add("TILE_BYTES", dxpack_core::tiling::TILE_BYTES)?;
        module.add("PACKED_TILE", dxpack_core::tiling::PACKED_TILE)?;
        crate::vertex::packing::register(module)?;
        crate::fill_lazy_tables(module)
    }
}

/// PyO3 and the `numpy` crate look things up on first use, behind locks that a fork could catch
/// held. This uses each one that a call can reach. `intern!` is such a lock too, so the extension
/// does without it.
fn fill_lazy_tables(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let _ = (py.get_type::<PyMapping>(), py.get_type::<PanicException>());
    let _ = module.dict().try_iter()?.size_hint();
    module.get_type().qualname()?;
    let dtype = arrays::empty(py, &[0], dxpack_core::Scalar::U32)?.dtype();
    let _ = (dtype.itemsize(), dtype.has_object());
    // This takes a format by its name, and is the first instance of a class with a `__dict__`.
    let buffer = ("UNKNOWN", 1, 1, None::<u8>, 1, 1, 1);
    module.call_method1("Tiling", (buffer, 2, false))?;
    py.import("numpy")?.getattr("True_")?.extract::<bool>()?;
    let wrong_type = [("raw", 0)].into_py_dict(py)?;
    let _ = module.call_method("decode", (0, 0), Some(&wrong_type));
    Ok(())
}
