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
    let Some(last) = count.checked_sub(1) else {
        return;
    };
    let (dst, dst_last) = dst.split_at_mut(last * dst_stride);
    let (src, src_last) = src.split_at(last * src_stride);
    assert!(dst_stride >= SIZE && src_stride >= SIZE);
    for (to, from) in dst
        .chunks_exact_mut(dst_stride)
        .zip(src.chunks_exact(src_stride))
    {
        to[..SIZE].copy_from_slice(&from[..SIZE]);
    }
    dst_last[..SIZE].copy_from_slice(&src_last[..SIZE]);
}
