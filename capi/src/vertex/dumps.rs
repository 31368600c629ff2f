//! 3DMigoto's text dumps, index files and triangles.

use std::ffi::{c_char, c_void};

use dxpack_core::Scalar;
use dxpack_core::vertex::{Dump, Index, Indices, Topology};

use super::descriptions::DXPACK_LOWEST_SLOT;
use super::layout::{DxpackElement, write_layout};
use crate::buffers::{Out, OutArray, bytes};
use crate::format_ids::format_of;
use crate::status::{DXPACK_ERROR_NOT_FOUND, Failure, Outcome, guard, invalid};
use crate::value_types::{DXPACK_UINT16, DXPACK_UINT32, scalar_of};

/// Each three indices are a triangle. The topologies have Direct3D's numbers.
pub const DXPACK_TOPOLOGY_TRIANGLELIST: u32 = 4;
/// Each index makes a triangle with the two before it.
pub const DXPACK_TOPOLOGY_TRIANGLESTRIP: u32 = 5;
/// Each index makes a triangle with the one before it and the first.
pub const DXPACK_TOPOLOGY_TRIANGLEFAN: u32 = 6;

unsafe fn read_dump(file: *const c_char, size: usize) -> Outcome<Dump> {
    // SAFETY: the caller vouches for the bytes.
    let dump = Dump::read(unsafe { bytes("file", file, size) }?, None)?;
    dump.require_rows()?;
    Ok(dump)
}

/// The layout of the vertices in the bytes of a 3DMigoto text dump, of less than 2 GiB. The slot
/// that its rows are of has the dump's stride. A bad row gives DXPACK_ERROR_INVALID_TEXT, and the
/// message names its line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_dump(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    file: *const c_char,
    file_size: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            Ok(read_dump(file, file_size)?.layout)
        })
    }
}

/// The vertex buffer that the rows of such a dump give `slot`, or DXPACK_LOWEST_SLOT, with 0 as its
/// padding. `count` gets its size in bytes, and a null `dst` asks only for that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertices_from_dump(
    dst: *mut u8,
    dst_capacity: usize,
    count: *mut u32,
    file: *const c_char,
    file_size: usize,
    slot: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let count = Out::new("count", count)?;
        let buffers = read_dump(file, file_size)?.buffers;
        let found = buffers
            .iter()
            .find(|buffer| slot == *buffer.0 || slot == DXPACK_LOWEST_SLOT);
        let missing = || {
            Failure::new(
                DXPACK_ERROR_NOT_FOUND,
                format_args!("the dump has no rows of slot {slot}"),
            )
        };
        dst.write_counted(found.ok_or_else(missing)?.1, count)
    })
}

/// The index buffer in the bytes of a text dump or a raw file, of less than 2 GiB. `count` gets its
/// size in bytes, and `value_type` DXPACK_UINT16 or DXPACK_UINT32. A raw file needs its `format`,
/// R16_UINT or R32_UINT; for a dump, 0 will do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_indices_from_file(
    dst: *mut u8,
    dst_capacity: usize,
    count: *mut u32,
    value_type: *mut u32,
    file: *const c_char,
    file_size: usize,
    format: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let count = Out::new("count", count)?;
        let value_type = Out::new("value_type", value_type)?;
        let format = (format != 0).then(|| format_of(format)).transpose()?;
        let indices = Indices::read(bytes("file", file, file_size)?, format)?;
        dst.write_counted(&indices.bytes, count)?;
        value_type.write(if indices.scalar == Scalar::U16 {
            DXPACK_UINT16
        } else {
            DXPACK_UINT32
        });
        Ok(())
    })
}

fn corners<T: Index + Into<u32>, const SIZE: usize>(
    topology: Topology,
    src: &[u8],
    read: impl Fn([u8; SIZE]) -> T + Copy,
) -> Outcome<Vec<u32>> {
    let (indices, []) = src.as_chunks() else {
        return Err(invalid(format_args!(
            "src has {} bytes, which are not whole indices",
            src.len()
        )));
    };
    let indices = indices.iter().copied().map(read);
    let mut corners = Vec::with_capacity(3 * topology.count(indices.clone())?);
    topology
        .triangles(indices)
        .for_each(|triangle| corners.extend(triangle.map(T::into)));
    Ok(corners)
}

/// Three indices for each triangle that a DXPACK_TOPOLOGY_* makes of `src`, whose type is
/// DXPACK_UINT16 or DXPACK_UINT32. In a strip or a fan, an index of all ones starts another. All are
/// wound like the first, and those of no area stay. `count` gets the number of indices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_triangles(
    dst: *mut u32,
    dst_capacity: usize,
    count: *mut u32,
    src: *const c_void,
    src_size: usize,
    src_type: u32,
    topology: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let count = Out::new("count", count)?;
        let topology = match topology {
            DXPACK_TOPOLOGY_TRIANGLELIST => Topology::TriangleList,
            DXPACK_TOPOLOGY_TRIANGLESTRIP => Topology::TriangleStrip,
            DXPACK_TOPOLOGY_TRIANGLEFAN => Topology::TriangleFan,
            _ => {
                return Err(invalid(format_args!(
                    "{topology} is not a topology, such as DXPACK_TOPOLOGY_TRIANGLESTRIP"
                )));
            }
        };
        let src = bytes("src", src, src_size)?;
        let corners = match scalar_of(src_type)? {
            Scalar::U16 => corners(topology, src, u16::from_ne_bytes)?,
            Scalar::U32 => corners(topology, src, u32::from_ne_bytes)?,
            other => {
                return Err(invalid(format_args!(
                    "indices are uint16 or uint32, not {other}"
                )));
            }
        };
        dst.write_counted(&corners, count)
    })
}
