//! Finding formats, and what they are.

use std::ffi::c_char;

use dxpack_core::format::{Channel, Kind, Name};
use dxpack_core::{Format, FormatError};

use crate::buffers::{Out, OutArray, text};
use crate::format_ids::{format_of, id_of};
use crate::generated::formats::LISTED_IDS;
use crate::status::{Failure, Outcome, guard, invalid};
use crate::value_types::value_type_of;

/// A channel from 0 to 1 in even steps.
pub const DXPACK_KIND_UNORM: u32 = 1;
/// A channel from -1 to 1 in even steps.
pub const DXPACK_KIND_SNORM: u32 = 2;
/// An unsigned integer channel.
pub const DXPACK_KIND_UINT: u32 = 3;
/// A signed integer channel.
pub const DXPACK_KIND_SINT: u32 = 4;
/// A floating-point channel, which has no sign at 10 and 11 bits.
pub const DXPACK_KIND_FLOAT: u32 = 5;
/// A channel from 0 to 1 along the sRGB curve.
pub const DXPACK_KIND_SRGB: u32 = 6;
/// A channel whose value is (code - 384) / 510.
pub const DXPACK_KIND_XR_BIAS: u32 = 7;
/// A mantissa, scaled by the exponent in the element's top five bits.
pub const DXPACK_KIND_SHARED_EXPONENT: u32 = 8;

/// Vulkan's VkFormat, which has a number.
pub const DXPACK_API_VULKAN: u32 = 1;
/// WebGPU's texture format, or else its vertex format.
pub const DXPACK_API_WEBGPU: u32 = 2;
/// WebGPU's vertex format.
pub const DXPACK_API_WEBGPU_VERTEX: u32 = 3;
/// Metal's pixel format.
pub const DXPACK_API_METAL: u32 = 4;
/// OpenGL's sized internal format, which has a number.
pub const DXPACK_API_OPENGL: u32 = 5;

/// A format's size, equivalents and channels. The channels are in the order of decoded values.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackFormatInfo {
    /// Bytes in one element or block. 0 for planar video formats and those with no layout.
    pub size: u32,
    /// Texels across one block: 1 unless the format is compressed or subsampled, 0 if `size` is.
    pub block_width: u32,
    /// Texels down one block.
    pub block_height: u32,
    /// 1 to 4, or 0 if the format cannot be converted.
    pub channels: u32,
    /// DXPACK_FLOAT32, or for an integer format the narrowest integer type that holds its values.
    /// 0 if `channels` is.
    pub value_type: u32,
    /// Its DXGI_FORMAT, which is also its id, or else -1. 116 to 120, 189 and 190 are Xbox's, so
    /// Windows' two sampler feedback formats have -1.
    pub dxgi_format: i32,
    /// Its D3DDECLTYPE, or -1 if it has none.
    pub decl_type: i32,
    /// Its D3DFORMAT, or -1 if it has none.
    pub d3d_format: i32,
    /// Each channel's DXPACK_KIND_*.
    pub kinds: [u32; 4],
    /// Each channel's lowest bit in the little-endian element.
    pub offsets: [u32; 4],
    /// Each channel's number of bits.
    pub widths: [u32; 4],
    /// Its DirectXMath type, such as "XMFLOAT3PK", or "" if it has none.
    pub directxmath: [c_char; 16],
}

impl From<Format> for DxpackFormatInfo {
    fn from(format: Format) -> Self {
        let texel = format.texel().ok();
        let channels = texel.map_or(&[][..], |texel| texel.channels());
        let each =
            |field: fn(&Channel) -> u32| [0, 1, 2, 3].map(|at| channels.get(at).map_or(0, field));
        Self {
            size: format.size() as u32,
            block_width: format.block().map_or(0, |block| block.width),
            block_height: format.block().map_or(0, |block| block.height),
            channels: channels.len() as u32,
            value_type: texel.map_or(0, |texel| value_type_of(texel.value_type())),
            dxgi_format: number(
                format
                    .dxgi()
                    .filter(|name| Format::from_dxgi(name.number) == Ok(format)),
            ),
            decl_type: number(format.decltype()),
            d3d_format: number(format.d3dformat()),
            kinds: each(kind_number),
            offsets: each(|channel| channel.offset.into()),
            widths: each(|channel| channel.width.into()),
            directxmath: zero_padded(format.directxmath()),
        }
    }
}

/// A format as another graphics API knows it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackApiFormat {
    /// Its number in Vulkan or OpenGL, and otherwise -1.
    pub number: i32,
    /// Its full name, such as "VK_FORMAT_R8_UNORM", or "" if the API lacks it.
    pub name: [c_char; 64],
}

fn number(name: Option<Name>) -> i32 {
    name.map_or(-1, |name| name.number as i32)
}

/// A name that is shorter than `N`, and then zeros.
fn zero_padded<const N: usize>(name: Option<String>) -> [c_char; N] {
    let name = name.unwrap_or_default();
    std::array::from_fn(|at| name.as_bytes().get(at).map_or(0, |&byte| byte as c_char))
}

fn kind_number(channel: &Channel) -> u32 {
    match channel.kind {
        Kind::Unorm => DXPACK_KIND_UNORM,
        Kind::Snorm => DXPACK_KIND_SNORM,
        Kind::Uint => DXPACK_KIND_UINT,
        Kind::Sint => DXPACK_KIND_SINT,
        Kind::Float => DXPACK_KIND_FLOAT,
        Kind::Srgb => DXPACK_KIND_SRGB,
        Kind::XrBias => DXPACK_KIND_XR_BIAS,
        Kind::SharedExponent => DXPACK_KIND_SHARED_EXPONENT,
    }
}

fn write_id(dst: Out<u32>, format: Result<Format, FormatError>) -> Outcome {
    dst.write(id_of(format?)?);
    Ok(())
}

/// Gives the id of a format by any of its names, in any letter case and with or without its prefix,
/// or by a layout in DXGI's style, such as "R11G11B10_SNORM". A layout that no SDK lists gets an id
/// that lasts as long as the process, so store the name and not the id. A spelling that looks like a
/// D3DFORMAT with other bits, such as "R5G6B5_UNORM", needs "DXGI_FORMAT_" in front.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_from_name(dst: *mut u32, name: *const c_char) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe { write_id(Out::new("dst", dst)?, text("name", name)?.parse()) })
}

/// Gives the id of the format with this D3DDECLTYPE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_from_decltype(dst: *mut u32, decl_type: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { Out::new("dst", dst) }?;
        write_id(dst, Format::from_decltype(decl_type))
    })
}

/// Gives the id of the format with this D3DFORMAT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_from_d3dformat(dst: *mut u32, d3d_format: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { Out::new("dst", dst) }?;
        write_id(dst, Format::from_d3dformat(d3d_format))
    })
}

/// Gives the id of the format with this number in DXPACK_API_VULKAN or DXPACK_API_OPENGL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_from_api(dst: *mut u32, api: u32, number: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { Out::new("dst", dst) }?;
        match api {
            DXPACK_API_VULKAN => write_id(dst, Format::from_vulkan(number)),
            DXPACK_API_OPENGL => write_id(dst, Format::from_opengl(number)),
            _ => Err(wrong_api(api, "DXPACK_API_VULKAN or DXPACK_API_OPENGL")),
        }
    })
}

/// Gives a format's name and number in one of the DXPACK_API_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_in_api(
    dst: *mut DxpackApiFormat,
    format: u32,
    api: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let (dst, format) = (unsafe { Out::new("dst", dst) }?, format_of(format)?);
        let (name, numbered) = match api {
            DXPACK_API_VULKAN => (format.vulkan_name(), format.vulkan()),
            DXPACK_API_WEBGPU => (format.webgpu().map(str::to_owned), None),
            DXPACK_API_WEBGPU_VERTEX => (format.webgpu_vertex().map(str::to_owned), None),
            DXPACK_API_METAL => (format.metal(), None),
            DXPACK_API_OPENGL => (format.opengl_name(), format.opengl()),
            _ => return Err(wrong_api(api, "one of the DXPACK_API_*")),
        };
        dst.write(DxpackApiFormat {
            number: number(numbered),
            name: zero_padded(name),
        });
        Ok(())
    })
}

fn wrong_api(api: u32, wanted: &str) -> Failure {
    invalid(format_args!("api must be {wanted}, not {api}"))
}

/// Gives the id of every listed format, and their number in `count`, which may be null.
/// A null `dst` with a capacity of 0 asks only for the number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_formats(
    dst: *mut u32,
    dst_capacity: usize,
    count: *mut u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        OutArray::new("dst", dst, dst_capacity)?.write_counted(&LISTED_IDS, Out::optional(count))
    })
}

/// Gives a format's size, equivalents and channels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_info(dst: *mut DxpackFormatInfo, format: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        unsafe { Out::new("dst", dst) }?.write(format_of(format)?.into());
        Ok(())
    })
}

/// Copies a format's name, which dxpack_format_from_name takes, to the `dst_size` bytes at `dst`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_name(dst: *mut c_char, dst_size: usize, format: u32) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { OutArray::new("dst", dst, dst_size) }?;
        dst.write_text(&format_of(format)?.to_string())
    })
}

/// Copies a few lines with a format's bit diagram and equivalents to the `dst_size` bytes at `dst`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_format_describe(
    dst: *mut c_char,
    dst_size: usize,
    format: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { OutArray::new("dst", dst, dst_size) }?;
        dst.write_text(&format!("{:#}", format_of(format)?))
    })
}
