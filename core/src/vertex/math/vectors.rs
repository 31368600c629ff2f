//! Short vectors as planes: one register for each component, and one vector in each lane.

use fearless_simd::prelude::*;

use super::groups::Unwritten;
use crate::codec::lanes::transpose::{
    from_plane_order, from_planes, resize, to_plane_order, to_planes,
};
use crate::codec::lanes::{Floats, Lanes, each, read};
use crate::vertex::VertexError;

/// `S::N` vectors of `C` floats.
#[inline(always)]
pub(super) fn read_planes<S: Lanes, const C: usize>(simd: S, src: &[u8]) -> [Floats<S>; C] {
    let whole: [Floats<S>; C] = each(
        #[inline(always)]
        |index| read(simd, &src[index * 4 * S::N..]),
    );
    let planes = to_planes(simd, whole);
    each(
        #[inline(always)]
        |index| from_plane_order::<S, C>(simd, planes[index].bitcast()).bitcast(),
    )
}

/// The inverse of [`read_planes`].
#[inline(always)]
pub(super) fn write_planes<S: Lanes, const C: usize>(
    simd: S,
    dst: &mut Unwritten,
    planes: [Floats<S>; C],
) {
    let planes @ [x, y, ..] = resize::<_, C, 4>(planes);
    let whole: [Floats<S>; C] = match C {
        1 => resize(planes),
        2 => resize([x.zip_low(y), x.zip_high(y)]),
        _ => from_planes(
            simd,
            each(
                #[inline(always)]
                |index| to_plane_order::<S, C>(simd, planes[index].bitcast()).bitcast(),
            ),
        ),
    };
    let dst = dst[..size_of_val(&whole)].as_mut_ptr();
    // SAFETY: `dst` has room for them all, and a register is nothing but its lanes.
    unsafe { dst.cast::<[Floats<S>; C]>().write_unaligned(whole) };
}

/// The code of 1 in an SNORM channel of `bits`.
pub(super) fn snorm_one(bits: u32) -> Result<f64, VertexError> {
    if !(2..=16).contains(&bits) {
        return Err(VertexError::InvalidArgument(format!(
            "bits is the width of one SNORM channel, from 2 to 16, and not {bits}"
        )));
    }
    Ok(f64::from((1u32 << (bits - 1)) - 1))
}
