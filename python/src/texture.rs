//! What `dxpack.Texture` is built on: a texture's shape, and the jobs on its data.

use dxpack_core::Scalar;
use dxpack_core::codec::{ConvertOptions, Placement};
use dxpack_core::memory::Crew;
use dxpack_core::texture::{
    self, AlphaMode, DdsHeader, Description, HeaderKind, Preview, Texture, TextureError,
};
use dxpack_core::tiling::Dimension;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{Object, Optional, unsigned};
use crate::arrays::{self, Array};
use crate::buffer::Buffer;
use crate::error::{codec_error, value_error};
use crate::format::{PyFormat, format_of};
use crate::options::{ValueOptions, choice, quality};
use crate::threads::Threads;

const ALPHA_MODES: [&str; 5] = ["unknown", "straight", "premultiplied", "opaque", "custom"];

fn texture_error(error: TextureError) -> PyErr {
    match error {
        TextureError::Codec(error) => codec_error("", &error),
        TextureError::InSubresource { mip, layer, error } => {
            codec_error(format_args!("mip {mip} of layer {layer}: "), &error)
        }
        TextureError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// A new array of `length` bytes, which `fill` writes.
fn filled<'py>(
    py: Python<'py>,
    length: u64,
    threads: Optional<'_, '_>,
    fill: impl FnOnce(&mut [u8], &dyn Crew) -> Result<(), TextureError> + Send,
) -> PyResult<Array<'py>> {
    let length = length.try_into().unwrap_or(usize::MAX);
    let array = arrays::zeros(py, length)?;
    // SAFETY: the array is new, and has so many bytes.
    let bytes = unsafe { std::slice::from_raw_parts_mut(arrays::data(&array), length) };
    Threads::new(threads)?.run(py, usize::MAX, |crew| fill(bytes, crew), texture_error)?;
    Ok(array)
}

/// A checked description of a texture.
#[pyclass(frozen, module = "dxpack._native")]
struct TextureShape(Description);

#[pymethods]
impl TextureShape {
    /// `sizes` are the width, height, depth, mips and layers, and `axes` is 1, 2 or 3.
    #[new]
    fn new(
        format: &Object<'_>,
        sizes: [Object<'_>; 5],
        axes: usize,
        is_cube: bool,
        alpha_mode: &Object<'_>,
    ) -> PyResult<Self> {
        let modes = [0, 1, 2, 3, 4].map(|at| (ALPHA_MODES[at], AlphaMode::ALL[at]));
        let description = Description {
            format: format_of(format)?,
            dimension: [
                Dimension::Texture1D,
                Dimension::Texture2D,
                Dimension::Texture3D,
            ][axes.clamp(1, 3) - 1],
            width: unsigned(&sizes[0], "width")?,
            height: unsigned(&sizes[1], "height")?,
            depth: unsigned(&sizes[2], "depth")?,
            mip_levels: unsigned(&sizes[3], "mip_levels")?,
            array_size: unsigned(&sizes[4], "array_size")?,
            is_cube,
            alpha_mode: choice(Some(alpha_mode), "alpha_mode", &modes)?.unwrap_or_default(),
        };
        description.checked().map(Self).map_err(texture_error)
    }

    /// The arguments that would make it.
    fn fields(&self) -> (PyFormat, [u32; 5], u32, bool, &'static str) {
        let of = self.0;
        let sizes = [of.width, of.height, of.depth, of.mip_levels, of.array_size];
        (
            of.format.into(),
            sizes,
            of.dimension as u32 - 1,
            of.is_cube,
            ALPHA_MODES[of.alpha_mode as usize],
        )
    }

    /// The shape in the `start` of a file of `length` bytes, and where its data begins.
    #[staticmethod]
    fn from_header(start: &[u8], length: u64) -> PyResult<(Self, usize)> {
        let header = DdsHeader::read(start, length).map_err(texture_error)?;
        Ok((Self(header.description), header.size))
    }

    /// The bytes before its data in a DDS file.
    fn header(&self, dx10: bool) -> PyResult<Vec<u8>> {
        DdsHeader::write(
            &self.0,
            if dx10 {
                HeaderKind::Dx10
            } else {
                HeaderKind::Oldest
            },
        )
        .map_err(texture_error)
    }

    /// The format that Direct3D 11 and 12 would be given.
    fn resource_format(&self) -> PyFormat {
        self.0.resource().format.into()
    }

    /// Bytes in all its data.
    fn size(&self) -> PyResult<u64> {
        self.0.size().map_err(texture_error)
    }

    /// The offset, size, width, height and depth of one image.
    fn subresource(
        &self,
        mip: &Object<'_>,
        layer: &Object<'_>,
    ) -> PyResult<(u64, u64, usize, usize, usize)> {
        let place = self
            .0
            .subresource(unsigned(mip, "mip")?, unsigned(layer, "layer")?)
            .map_err(texture_error)?;
        let extent = place.extent;
        Ok((
            place.offset,
            place.size,
            extent.width,
            extent.height,
            extent.depth,
        ))
    }

    /// Four bytes for each texel of one image.
    fn preview<'py>(
        &self,
        data: &Object<'py>,
        mip: u32,
        layer: u32,
        threads: Optional<'_, '_>,
    ) -> PyResult<Array<'py>> {
        let buffer = Buffer::readable(data, "data")?;
        let texture = Texture::new(self.0, buffer.bytes()).map_err(texture_error)?;
        let (src, extent) = texture.image(mip, layer).map_err(texture_error)?;
        let preview = Preview::new(self.0.format).map_err(value_error)?;
        let length = [extent.width, extent.height, extent.depth, 4]
            .iter()
            .map(|&side| side as u64)
            .product();
        filled(data.py(), length, threads, |dst, crew| {
            Ok(preview.run(dst, src, Placement::PACKED, extent, crew)?)
        })
    }

    /// The data of `target`. `options` are the swizzle, scale, bias, overflow, quality and threads.
    fn convert<'py>(
        &self,
        data: &Object<'py>,
        target: &Self,
        raw: bool,
        options: [Option<Object<'py>>; 6],
    ) -> PyResult<Array<'py>> {
        let [swizzle, scale, bias, overflow, effort, threads] =
            options.each_ref().map(Option::as_ref);
        let given = ValueOptions {
            swizzle,
            scale,
            bias,
            raw,
            overflow,
            ..Default::default()
        };
        let (mut reading, format) = (given.begin()?, self.0.format);
        if given.is_scaled() {
            let channels = reading.value_channels(format).map_err(value_error)?;
            given.add_scaling(&mut reading, format, channels)?;
        }
        let (options, quality) = (
            ConvertOptions::reading(&reading, Default::default()),
            quality(effort)?,
        );
        let (buffer, target) = (Buffer::readable(data, "data")?, target.0);
        let source = Texture::new(self.0, buffer.bytes()).map_err(texture_error)?;
        filled(
            data.py(),
            target.size().map_err(texture_error)?,
            threads,
            |dst, crew| source.convert_into(dst, target, &options, quality, crew),
        )
    }
}

/// The plain format that values pass through on their way into `format`.
#[pyfunction]
fn staging_format(format: &Object<'_>, raw: bool) -> PyResult<PyFormat> {
    texture::staging_format(format_of(format)?, raw)
        .map(PyFormat::from)
        .map_err(value_error)
}

/// The bytes of any buffer as a flat array, without a copy.
#[pyfunction]
fn flat_bytes<'py>(data: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, owner) = (data.py(), Buffer::readable(data, "data")?.into_owner());
    let owner = if owner.cast::<numpy::PyUntypedArray>().is_ok() {
        owner.call_method1("reshape", (-1,))?
    } else {
        owner
    };
    py.import("numpy")?
        .call_method1("frombuffer", (owner, arrays::dtype(py, Scalar::U8)))
}

/// The shape of an image, which may be anything that `encode_image` takes.
#[pyfunction]
fn shape_of<'py>(image: &Object<'py>) -> PyResult<Object<'py>> {
    arrays::as_array(image, "an image")?.getattr("shape")
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DDS_MAX_HEADER_SIZE", DdsHeader::MAX_SIZE)?;
    module.add_class::<TextureShape>()?;
    module.add_function(wrap_pyfunction!(flat_bytes, module)?)?;
    module.add_function(wrap_pyfunction!(shape_of, module)?)?;
    module.add_function(wrap_pyfunction!(staging_format, module)?)
}
