//! Checked ways into the caller's memory, none of which needs alignment.
//!
//! Each takes the argument's name for its error text. Results go through [`Out`] and [`OutArray`],
//! which check when they are made and write later, so that a failed call has written nothing.
//!
//! # Safety
//!
//! For every function here, the pointer is null or valid for the given length, and stays so for
//! as long as the result is in use.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_INVALID_TEXT, DXPACK_ERROR_OVERLAP,
    DXPACK_ERROR_SIZE_OVERFLOW, Failure, Outcome,
};

/// Checks that `count` items at `start` can be a buffer. An empty one may be null.
#[inline]
fn check<T>(name: &str, start: *const T, count: usize) -> Outcome {
    if start.is_null() && count != 0 {
        return Err(Failure::null(name));
    }
    let fits = |size| isize::try_from(size).is_ok() && start.addr().checked_add(size).is_some();
    if count.checked_mul(size_of::<T>()).is_some_and(fits) {
        return Ok(());
    }
    Err(Failure::new(
        DXPACK_ERROR_SIZE_OVERFLOW,
        format_args!(
            "the length of {name} is {count}, and a buffer holds at most {} bytes",
            isize::MAX
        ),
    ))
}

/// A buffer of `size` bytes that may overlap another, for the core's `*_raw` calls.
#[inline]
pub(crate) fn raw_bytes<T>(name: &str, start: *const T, size: usize) -> Outcome<*mut [u8]> {
    let start = start.cast::<u8>();
    check(name, start, size)?;
    let start = if size == 0 { ptr::dangling() } else { start };
    Ok(ptr::slice_from_raw_parts_mut(start.cast_mut(), size))
}

/// A stride or pitch as the core takes it. In C, 0 stands for no gap.
#[inline]
pub(crate) fn unless_tight(step: usize) -> Option<usize> {
    (step != 0).then_some(step)
}

/// `size` bytes to read.
pub(crate) unsafe fn bytes<'a, T>(name: &str, start: *const T, size: usize) -> Outcome<&'a [u8]> {
    // SAFETY: the range is checked, and the caller vouches for its bytes.
    Ok(unsafe { &*raw_bytes(name, start, size)? })
}

/// A result of [`raw_bytes`], with its argument's name.
pub(crate) type Named<'a> = (&'a str, *mut [u8]);

/// The first `count` rows of `row_size` bytes in a buffer of `size`.
pub(crate) fn rows<T>(
    name: &str,
    start: *const T,
    size: usize,
    row_size: usize,
    count: usize,
) -> Outcome<Named<'_>> {
    let start = raw_bytes(name, start, size)?.cast();
    let needed = count as u128 * row_size as u128;
    if needed > size as u128 {
        let message = format_args!("{name} has {size} bytes, and needs {needed}");
        return Err(Failure::new(DXPACK_ERROR_BUFFER_TOO_SMALL, message));
    }
    Ok((name, ptr::slice_from_raw_parts_mut(start, needed as usize)))
}

/// Refuses a buffer to write that shares a byte with any other.
pub(crate) fn check_apart(dsts: &[Named<'_>], srcs: &[Named<'_>]) -> Outcome {
    for (at, dst) in dsts.iter().enumerate() {
        for other in dsts[at + 1..].iter().chain(srcs) {
            check_disjoint((dst.0, dst.1), (other.0, other.1))?;
        }
    }
    Ok(())
}

/// Bytes to write and bytes to read, which must not overlap.
pub(crate) fn disjoint(
    (dst, dst_size): (*mut c_void, usize),
    (src, src_size): (*const c_void, usize),
) -> Outcome<(*mut [u8], *const [u8])> {
    let dst = raw_bytes("dst", dst, dst_size)?;
    let src = raw_bytes("src", src, src_size)?.cast_const();
    check_disjoint(("dst", dst), ("src", src)).map(|()| (dst, src))
}

/// Refuses two results of [`raw_bytes`] that share a byte.
pub(crate) fn check_disjoint(
    (first_name, first): (&str, *const [u8]),
    (second_name, second): (&str, *const [u8]),
) -> Outcome {
    let start = first.addr().max(second.addr());
    let end = (first.addr() + first.len()).min(second.addr() + second.len());
    if start < end {
        return Err(Failure::new(
            DXPACK_ERROR_OVERLAP,
            format_args!("{first_name} and {second_name} overlap"),
        ));
    }
    Ok(())
}

/// A copy of one struct or number, for which any bits must be valid.
pub(crate) unsafe fn read<T: Copy>(name: &str, source: *const T) -> Outcome<T> {
    check(name, source, 1)?;
    // SAFETY: the pointer is not null, and the caller vouches for it.
    Ok(unsafe { source.read_unaligned() })
}

/// Like [`read`], where null stands for none.
pub(crate) unsafe fn read_optional<T: Copy>(source: *const T) -> Option<T> {
    // SAFETY: the pointer is not null, and the caller vouches for it.
    (!source.is_null()).then(|| unsafe { source.read_unaligned() })
}

/// Copies of `count` items, made as they are asked for, so that a limit can be checked first.
pub(crate) unsafe fn read_array<T: Copy>(
    name: &str,
    start: *const T,
    count: usize,
) -> Outcome<impl ExactSizeIterator<Item = T> + Clone + use<T>> {
    check(name, start, count)?;
    // SAFETY: the index is in the checked range, and the caller vouches for its items.
    Ok((0..count).map(move |index| unsafe { start.add(index).read_unaligned() }))
}

/// UTF-8 text that ends in a NUL.
pub(crate) unsafe fn text<'a>(name: &str, start: *const c_char) -> Outcome<&'a str> {
    check(name, start, 1)?;
    // SAFETY: the pointer is not null, and the caller vouches for the NUL.
    unsafe { CStr::from_ptr(start) }.to_str().map_err(|error| {
        Failure::new(
            DXPACK_ERROR_INVALID_TEXT,
            format_args!("{name} is not UTF-8: {error}"),
        )
    })
}

/// A checked place for one result.
pub(crate) struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    pub(crate) unsafe fn new(name: &str, place: *mut T) -> Outcome<Self> {
        check(name, place, 1).map(|()| Self(place))
    }

    /// A result that the caller declines with null.
    pub(crate) unsafe fn optional(place: *mut T) -> Self {
        Self(place)
    }

    pub(crate) fn write(self, value: T) {
        if !self.0.is_null() {
            // SAFETY: whoever made this vouched for the pointer.
            unsafe { self.0.write_unaligned(value) }
        }
    }
}

/// A checked place for up to `capacity` results.
pub(crate) struct OutArray<T> {
    name: &'static str,
    start: *mut T,
    capacity: usize,
}

impl<T: Copy> OutArray<T> {
    pub(crate) unsafe fn new(name: &'static str, start: *mut T, capacity: usize) -> Outcome<Self> {
        check(name, start, capacity)?;
        Ok(Self {
            name,
            start,
            capacity,
        })
    }

    /// Writes all of `items`, or nothing if they do not fit.
    pub(crate) fn write(self, items: &[T]) -> Outcome {
        self.write_all(items.iter().copied())
    }

    /// [`Self::write`] for items that are made as they are written.
    pub(crate) fn write_all(self, items: impl ExactSizeIterator<Item = T>) -> Outcome {
        if items.len() > self.capacity {
            return Err(Failure::new(
                DXPACK_ERROR_BUFFER_TOO_SMALL,
                format_args!(
                    "{} has room for {}, and needs {}",
                    self.name,
                    self.capacity,
                    items.len()
                ),
            ));
        }
        for (index, item) in (0..self.capacity).zip(items) {
            // SAFETY: the index is in the checked range, and whoever made this vouched for it.
            unsafe { self.start.add(index).write_unaligned(item) }
        }
        Ok(())
    }

    /// Writes `items`, and their number to `count`. A null array only asks for that number.
    pub(crate) fn write_counted(self, items: &[T], count: Out<u32>) -> Outcome {
        let number = u32::try_from(items.len())
            .map_err(|error| Failure::new(DXPACK_ERROR_SIZE_OVERFLOW, error))?;
        if !self.start.is_null() || count.0.is_null() {
            self.write(items)?;
        }
        count.write(number);
        Ok(())
    }
}

impl OutArray<c_char> {
    /// Writes `text` and a NUL, or nothing if they do not fit.
    pub(crate) fn write_text(self, text: &str) -> Outcome {
        self.write(&terminated(text))
    }

    /// [`Self::write_counted`] for text. The count includes the NUL.
    pub(crate) fn write_counted_text(self, text: impl AsRef<[u8]>, count: Out<u32>) -> Outcome {
        self.write_counted(&terminated(text), count)
    }
}

fn terminated(text: impl AsRef<[u8]>) -> Vec<c_char> {
    text.as_ref()
        .iter()
        .chain(&[0])
        .map(|&byte| byte as c_char)
        .collect()
}
