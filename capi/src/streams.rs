//! The body of every `XM*Stream` export.

use std::sync::OnceLock;

use dxpack_core::codec::{CodecError, Converter, Options};
use dxpack_core::{Format, Scalar};

use crate::status::{DXPACK_OK, guard};

type Prepare = fn(Format, Scalar, &Options) -> Result<Converter, CodecError>;

/// One export's conversion, prepared at its first call.
pub(crate) struct Stream {
    format: Format,
    prepare: Prepare,
    converter: OnceLock<Converter>,
}

impl Stream {
    pub(crate) const fn load(format: Format) -> Self {
        Self::new(format, Converter::decoder)
    }

    pub(crate) const fn store(format: Format) -> Self {
        Self::new(format, Converter::encoder)
    }

    const fn new(format: Format, prepare: Prepare) -> Self {
        Self {
            format,
            prepare,
            converter: OnceLock::new(),
        }
    }
}

/// All the exports share this one copy. It has their convention and their arguments first, so
/// each of them is an address and a jump.
///
/// # Safety
///
/// Each pointer is null, or valid for `count` elements at its stride.
#[inline(never)]
pub(crate) unsafe extern "C" fn run(
    dst: *mut u8,
    dst_stride: usize,
    src: *const u8,
    src_stride: usize,
    count: usize,
    stream: &Stream,
) -> i32 {
    // SAFETY: the caller vouches for the elements, and the core checks the rest.
    unsafe {
        match stream.converter.get() {
            Some(converter)
                if converter.try_short_stream(dst, dst_stride, src, src_stride, count) =>
            {
                DXPACK_OK
            }
            _ => run_any(dst, dst_stride, src, src_stride, count, stream),
        }
    }
}

/// Everything but the short path, out of line so that [`run`] need keep no registers.
///
/// # Safety
///
/// As [`run`].
#[inline(never)]
unsafe extern "C" fn run_any(
    dst: *mut u8,
    dst_stride: usize,
    src: *const u8,
    src_stride: usize,
    count: usize,
    stream: &Stream,
) -> i32 {
    guard(|| {
        let converter = match stream.converter.get() {
            Some(converter) => converter,
            None => {
                let converter = (stream.prepare)(stream.format, Scalar::F32, &Options::default())?;
                stream.converter.get_or_init(|| converter)
            }
        };
        // SAFETY: the caller vouches for the elements, and the core checks the rest.
        Ok(unsafe { converter.run_stream(dst, dst_stride, src, src_stride, count) }?)
    })
}
