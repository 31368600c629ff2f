//! What `dxpack.Texture` is built on: a texture's shape, and the jobs on its data.

use dxpack_core::codec::{ConvertOptions, Placement};
use dxpack_core::memory::Crew;
use dxpack_core::texture::{
    self, AlphaMode, DdsHeader, Description, HeaderKind, Preview, Texture, TextureError,
};
use dxpack_core::tiling::Dimension::{Texture1D, Texture2D, Texture3D};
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

type Sides = (usize, usize, usize);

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
    length: usize,
    threads: Optional<'_, '_>,
    fill: impl FnOnce(&mut [u8], &dyn Crew) -> Result<(), TextureError> + Send,
) -> PyResult<Array<'py>> {
    let array = arrays::zeros(py, length)?;
    // SAFETY: the array is new, and has so many bytes.
    let bytes = unsafe { std::slice::from_raw_parts_mut(arrays::data(&array), length) };
    Threads::new(threads)?.run(py, usize::MAX, |crew| fill(bytes, crew), texture_error)?;
    Ok(array)
}

/// A checked description of a texture.
#[pyclass(frozen, module = "dxpack._native")]
pub struct TextureShape(Description);

#[pymethods]
impl TextureShape {
    /// From the members of a `_Description`.
    #[new]
    fn new(given: &Object<'_>) -> PyResult<Self> {
        let number = |name| unsigned(&given.getattr(name)?, name);
        let modes = [0, 1, 2, 3, 4].map(|at| (ALPHA_MODES[at], AlphaMode::ALL[at]));
        let description = Description {
            format: format_of(&given.getattr("format")?)?,
            width: number("width")?,
            height: number("height")?,
            depth: number("depth")?,
            mip_levels: number("mip_levels")?,
            array_size: number("array_size")?,
            dimension: [Texture1D, Texture2D, Texture3D][number("axes")?.clamp(1, 3) as usize - 1],
            is_cube: given.getattr("is_cube")?.extract()?,
            alpha_mode: choice(Some(&given.getattr("alpha_mode")?), "alpha_mode", &modes)?,
        };
        description.checked().map(Self).map_err(texture_error)
    }

    /// Those members, with the mips counted and the five sizes in a list.
    fn members(&self) -> (PyFormat, [u32; 5], u32, bool, &'static str) {
        let (of, alpha) = (self.0, ALPHA_MODES[self.0.alpha_mode as usize]);
        let sizes = [of.width, of.height, of.depth, of.mip_levels, of.array_size];
        let axes = of.dimension as u32 - 1;
        (PyFormat(of.format), sizes, axes, of.is_cube, alpha)
    }

    /// The shape in the `start` of a file of `length` bytes, and where its data begins.
    #[staticmethod]
    fn from_header(start: &[u8], length: u64) -> PyResult<(Self, usize)> {
        let header = DdsHeader::read(start, length).map_err(texture_error)?;
        Ok((Self(header.description), header.size))
    }

    /// The bytes before its data in a DDS file.
    fn header(&self, dx10: bool) -> PyResult<Vec<u8>> {
        let kind = [HeaderKind::Oldest, HeaderKind::Dx10][usize::from(dx10)];
        DdsHeader::write(&self.0, kind).map_err(texture_error)
    }

    /// The format that Direct3D 11 and 12 would be given.
    fn resource_format(&self) -> PyFormat {
        PyFormat(self.0.resource().format)
    }

    /// Bytes in all its data.
    fn size(&self) -> PyResult<u64> {
        self.0.size().map_err(texture_error)
    }

    /// The offset and size of one image, and its width, height and depth.
    fn subresource(&self, mip: &Object<'_>, layer: &Object<'_>) -> PyResult<(u64, u64, Sides)> {
        let (mip, layer) = (unsigned(mip, "mip")?, unsigned(layer, "layer")?);
        let place = self.0.subresource(mip, layer).map_err(texture_error)?;
        let sides = (place.extent.width, place.extent.height, place.extent.depth);
        Ok((place.offset, place.size, sides))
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
        let length = arrays::count_of(&[extent.width, extent.height, extent.depth, 4]);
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
        let mut reading = given.begin()?;
        given.add_read_scaling(&mut reading, self.0.format)?;
        let options = ConvertOptions::reading(&reading, Default::default());
        let (quality, buffer) = (quality(effort)?, Buffer::readable(data, "data")?);
        let source = Texture::new(self.0, buffer.bytes()).map_err(texture_error)?;
        let length = target.size()?.try_into().unwrap_or(usize::MAX);
        filled(data.py(), length, threads, |dst, crew| {
            source.convert_into(dst, target.0, &options, quality, crew)
        })
    }
}

/// The plain format that values pass through on their way into `format`.
#[pyfunction]
pub fn staging_format(format: &Object<'_>, raw: bool) -> PyResult<PyFormat> {
    let staged = texture::staging_format(format_of(format)?, raw);
    staged.map(PyFormat).map_err(value_error)
}

/// The bytes of any buffer as a flat array, without a copy.
#[pyfunction]
pub fn flat_bytes<'py>(data: &Object<'py>) -> PyResult<Array<'py>> {
    let buffer = Buffer::readable(data, "data")?;
    buffer.shaped(&[buffer.size()])
}
