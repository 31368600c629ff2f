//! DDS headers, and textures with mips and layers.

#![allow(dead_code, reason = "the alpha modes are for the header")]

use std::ffi::c_void;

use dxpack_core::codec::{ConvertOptions, Extent, Placement, Task};
use dxpack_core::memory::Alone;
use dxpack_core::texture::{
    AlphaMode, DdsHeader, Description, HeaderKind, Preview, Texture, TextureError,
};
use dxpack_core::tiling::Dimension;

use crate::buffers::{Out, OutArray, bytes, disjoint, read, read_optional, unless_tight};
use crate::format_ids::{format_of, id_of};
use crate::images::request;
use crate::options::{DxpackConvertOptions, Flags};
use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_INEXPRESSIBLE, DXPACK_ERROR_INVALID_FILE,
    DXPACK_ERROR_INVALID_RESOURCE, DXPACK_ERROR_LIMIT_EXCEEDED, DXPACK_ERROR_OUT_OF_RANGE,
    DXPACK_ERROR_UNKNOWN_FORMAT, Failure, Outcome, guard, invalid,
};

/// The most bytes in the header of a DDS file.
pub const DXPACK_DDS_MAX_HEADER_SIZE: u32 = 148;
const _: () = assert!(DXPACK_DDS_MAX_HEADER_SIZE as usize == DdsHeader::MAX_SIZE);
/// For dxpack_dds_write_header: write the DX10 header, even where the legacy one would do.
pub const DXPACK_DDS_DX10: u32 = 1;

/// The file does not say what its alpha means.
pub const DXPACK_ALPHA_MODE_UNKNOWN: u32 = 0;
/// Alpha is transparency.
pub const DXPACK_ALPHA_MODE_STRAIGHT: u32 = 1;
/// The colours have been multiplied by alpha.
pub const DXPACK_ALPHA_MODE_PREMULTIPLIED: u32 = 2;
/// Alpha is 1 everywhere.
pub const DXPACK_ALPHA_MODE_OPAQUE: u32 = 3;
/// Alpha is a fourth channel of any other data.
pub const DXPACK_ALPHA_MODE_CUSTOM: u32 = 4;

/// The shape of a texture. Its data has no padding, and each layer has all its mips before the next.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackTextureDesc {
    /// Any format whose size is known.
    pub format: u32,
    /// Texels across mip 0, up to 65,536.
    pub width: u32,
    /// Texels down mip 0.
    pub height: u32,
    /// Slices of a volume. 0 counts as 1.
    pub depth: u32,
    /// 0 asks for the full chain.
    pub mip_levels: u32,
    /// Layers, up to 2,048, with six for each cube. 0 counts as 1.
    pub array_size: u32,
    /// 1 if each six layers are a cube: +x, -x, +y, -y, +z and -z.
    pub is_cube: u32,
    /// A DXPACK_RESOURCE_DIMENSION_TEXTURE*. With 0 it is 3D if it has several slices, or else 2D.
    pub dimension: u32,
    /// A DXPACK_ALPHA_MODE_*, which changes no conversion.
    pub alpha_mode: u32,
}

/// What the header of a DDS file says.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackDdsHeader {
    /// Its texture.
    pub texture: DxpackTextureDesc,
    /// Bytes in the file before the texture's data.
    pub data_offset: u32,
}

/// Where one mip of one layer lies in a texture's data.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackSubresource {
    /// Bytes from the start of the data.
    pub offset: u64,
    /// Its bytes.
    pub size: u64,
    /// Bytes in a slice.
    pub slice_pitch: u64,
    /// Bytes in a row of texels or blocks.
    pub row_pitch: u32,
    /// Texels across.
    pub width: u32,
    /// Texels down.
    pub height: u32,
    /// Slices.
    pub depth: u32,
}

impl From<TextureError> for Failure {
    #[cold]
    fn from(error: TextureError) -> Self {
        use TextureError::*;
        let status = match error {
            Codec(error) => return error.into(),
            InSubresource { .. } | NoSubresource { .. } => DXPACK_ERROR_OUT_OF_RANGE,
            NotDds(_) | FileTooShort { .. } => DXPACK_ERROR_INVALID_FILE,
            DataTooShort { .. } => DXPACK_ERROR_BUFFER_TOO_SMALL,
            PastLimit { .. } => DXPACK_ERROR_LIMIT_EXCEEDED,
            UnknownPixelFormat(_) => DXPACK_ERROR_UNKNOWN_FORMAT,
            Inexpressible(_) => DXPACK_ERROR_INEXPRESSIBLE,
            _ => DXPACK_ERROR_INVALID_RESOURCE,
        };
        Self::with_flag_names(status, error)
    }
}

impl DxpackTextureDesc {
    /// # Safety
    ///
    /// The crate's rule holds for the pointer.
    unsafe fn read(name: &str, texture: *const Self) -> Outcome<Description> {
        // SAFETY: the caller's obligations are the same.
        let given = unsafe { read(name, texture) }?;
        let dimensions = [
            Dimension::Texture1D,
            Dimension::Texture2D,
            Dimension::Texture3D,
        ];
        let dimension = match given.dimension {
            0 => Some(dimensions[1 + usize::from(given.depth > 1)]),
            number => dimensions.into_iter().find(|&known| known as u32 == number),
        };
        let (Some(dimension), Some(&alpha_mode), 0 | 1) = (
            dimension,
            AlphaMode::ALL.get(given.alpha_mode as usize),
            given.is_cube,
        ) else {
            return Err(invalid(format_args!(
                "{name} has an unknown dimension, alpha_mode or is_cube"
            )));
        };
        Ok(Description {
            dimension,
            depth: given.depth.max(1),
            mip_levels: given.mip_levels,
            array_size: given.array_size.max(1),
            is_cube: given.is_cube == 1,
            alpha_mode,
            ..Description::image(format_of(given.format)?, given.width, given.height)
        })
    }
}

/// Reads the header of the DDS file at `src`, and checks that the file holds all of its texture.
/// `file_size` is null if `src` is the whole file. Otherwise it points to the file's length, and
/// `src` needs only the first DXPACK_DDS_MAX_HEADER_SIZE bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_dds_read_header(
    dst: *mut DxpackDdsHeader,
    src: *const c_void,
    src_size: usize,
    file_size: *const u64,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let (dst, length) = (Out::new("dst", dst)?, read_optional(file_size));
        let header = DdsHeader::read(
            bytes("src", src, src_size)?,
            length.unwrap_or(src_size as u64),
        )?;
        let found = header.description;
        dst.write(DxpackDdsHeader {
            texture: DxpackTextureDesc {
                format: id_of(found.format)?,
                width: found.width,
                height: found.height,
                depth: found.depth,
                mip_levels: found.mip_levels,
                array_size: found.array_size,
                is_cube: found.is_cube.into(),
                dimension: found.dimension as u32,
                alpha_mode: found.alpha_mode as u32,
            },
            data_offset: header.size as u32,
        });
        Ok(())
    })
}

/// Writes the header of a DDS file, which the texture's data is to follow, and its size in `count`.
/// It is the legacy header where that can say the same, unless `flags` is DXPACK_DDS_DX10.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_dds_write_header(
    dst: *mut u8,
    dst_capacity: usize,
    count: *mut u32,
    texture: *const DxpackTextureDesc,
    flags: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let is_dx10 = Flags::new(flags, DXPACK_DDS_DX10)?.has(DXPACK_DDS_DX10);
        let kind = if is_dx10 {
            HeaderKind::Dx10
        } else {
            HeaderKind::Oldest
        };
        let header = DdsHeader::write(&DxpackTextureDesc::read("texture", texture)?, kind)?;
        OutArray::new("dst", dst, dst_capacity)?.write_counted(&header, Out::optional(count))
    })
}

/// Gives the bytes in all of a texture's data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_texture_size(
    dst: *mut u64,
    texture: *const DxpackTextureDesc,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        Out::new("dst", dst)?.write(DxpackTextureDesc::read("texture", texture)?.size()?);
        Ok(())
    })
}

/// Gives the place and extent of one mip of one layer, as the calls that end in `_image` take them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_texture_subresource(
    dst: *mut DxpackSubresource,
    texture: *const DxpackTextureDesc,
    mip: u32,
    layer: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let place = DxpackTextureDesc::read("texture", texture)?.subresource(mip, layer)?;
        Out::new("dst", dst)?.write(DxpackSubresource {
            offset: place.offset,
            size: place.size,
            slice_pitch: place.slice_pitch,
            row_pitch: place.row_pitch as u32,
            width: place.extent.width as u32,
            height: place.extent.height as u32,
            depth: place.extent.depth as u32,
        });
        Ok(())
    })
}

/// Converts all of a texture's data to a texture of the same extent and layers. Mips that the
/// source lacks are made from its last, in linear light for sRGB. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_texture_convert(
    dst: *mut c_void,
    dst_size: usize,
    dst_texture: *const DxpackTextureDesc,
    src: *const c_void,
    src_size: usize,
    src_texture: *const DxpackTextureDesc,
    options: *const DxpackConvertOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let sides = [
            read("dst_texture", dst_texture)?,
            read("src_texture", src_texture)?,
        ];
        let options = DxpackConvertOptions::read(options)?;
        let (request, quality) = request(sides.map(|side| (side.format, 0)), &options)?;
        let (Task::Convert(.., dst_order), None) = (request.task, request.options.channels) else {
            return Err(invalid("channels must be 0 between two formats"));
        };
        let target = DxpackTextureDesc::read("dst_texture", dst_texture)?;
        let source = DxpackTextureDesc::read("src_texture", src_texture)?;
        let (dst, src) = disjoint((dst, dst_size), (src, src_size))?;
        let options = ConvertOptions::reading(&request.options, dst_order);
        let source = Texture::new(source, &*src)?;
        Ok(source.convert_into(&mut *dst, target, &options, quality, &Alone)?)
    })
}

/// Fills `dst` with a picture of an image or a volume, as four bytes of RGBA for each texel. sRGB is
/// left encoded, signed values show as x / 2 + 0.5, floats are clamped, integers show their codes,
/// and one channel is grey. `src_row_pitch` is 0 for no padding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_preview_image(
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_format: u32,
    width: usize,
    height: usize,
    depth: usize,
) -> i32 {
    guard(|| {
        let (dst, src) = disjoint((dst, dst_size), (src, src_size))?;
        // SAFETY: they are apart, and the caller keeps the crate's rule for pointers.
        let (dst, src) = unsafe { (&mut *dst, &*src) };
        let placement = Placement {
            row_pitch: unless_tight(src_row_pitch),
            ..Placement::PACKED
        };
        let extent = Extent {
            width,
            height,
            depth,
        };
        Ok(Preview::new(format_of(src_format)?)?.run(dst, src, placement, extent, &Alone)?)
    })
}

/// Gives the format with one texel in each element that has the channels which `format` decodes to,
/// such as R8G8_UNORM for BC5_UNORM. Most formats are their own. It fails for one that cannot be decoded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_plain(dst: *mut u32, format: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        unsafe { Out::new("dst", dst) }?.write(id_of(format_of(format)?.plain()?)?);
        Ok(())
    })
}
