//! Copies between strided and tightly packed elements, touching no byte between them.

/// `count` elements of `size` bytes, from the front of `src` to the front of `dst`.
pub(super) fn copy_elements(
    dst: &mut [u8],
    dst_stride: usize,
    src: &[u8],
    src_stride: usize,
    size: usize,
    count: usize,
) {
    if dst_stride == size && src_stride == size {
        return dst[..count * size].copy_from_slice(&src[..count * size]);
    }
    // With a constant size, each copy is a move or two rather than a call.
    let copy = match size {
        1 => copy_sized::<1>,
        2 => copy_sized::<2>,
        3 => copy_sized::<3>,
        4 => copy_sized::<4>,
        6 => copy_sized::<6>,
        8 => copy_sized::<8>,
        12 => copy_sized::<12>,
        16 => copy_sized::<16>,
        24 => copy_sized::<24>,
        32 => copy_sized::<32>,
        _ => unreachable!("no format or array of values has {size}-byte elements"),
    };
    copy(dst, dst_stride, src, src_stride, count);
}

fn copy_sized<const SIZE: usize>(
    dst: &mut [u8],
    dst_stride: usize,
    src: &[u8],
    src_stride: usize,
    count: usize,
) {
    // A tight side then has constant offsets.
    if dst_stride == SIZE {
        copy_unrolled::<SIZE>(dst, SIZE, src, src_stride, count);
    } else if src_stride == SIZE {
        copy_unrolled::<SIZE>(dst, dst_stride, src, SIZE, count);
    } else {
        copy_unrolled::<SIZE>(dst, dst_stride, src, src_stride, count);
    }
}

/// A loop's own instructions cost more than one move, so each turn makes eight. With a bounds
/// check on each, the copy takes three times as long.
#[inline(always)]
fn copy_unrolled<const SIZE: usize>(
    dst: &mut [u8],
    dst_stride: usize,
    src: &[u8],
    src_stride: usize,
    count: usize,
) {
    const TURN: usize = 8;
    let Some(last) = count.checked_sub(1) else {
        return;
    };
    let holds =
        |length: usize, stride: usize| last.saturating_mul(stride).saturating_add(SIZE) <= length;
    assert!(holds(dst.len(), dst_stride) && holds(src.len(), src_stride));
    let (dst, src) = (dst.as_mut_ptr(), src.as_ptr());
    // SAFETY: each index is below `count`, and both slices hold that many elements.
    let copy = |index: usize| unsafe {
        src.add(index * src_stride)
            .copy_to_nonoverlapping(dst.add(index * dst_stride), SIZE)
    };
    for turn in 0..count / TURN {
        for index in 0..TURN {
            copy(TURN * turn + index);
        }
    }
    for index in count - count % TURN..count {
        copy(index);
    }
}
