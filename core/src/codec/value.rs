//! Whole slices in one call.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::f16;

use super::{CodecError, ConvertOptions, Converter, Extent, Options, Placement, Streaming};
use crate::format::{Format, Scalar};

/// A Rust type that values can be decoded to and encoded from.
pub trait Value: Pod {
    /// Its name at run time.
    const SCALAR: Scalar;
}

macro_rules! values {
    ($($type:ty => $scalar:ident),*) => {
        $(impl Value for $type { const SCALAR: Scalar = Scalar::$scalar; })*
    };
}

values!(f16 => F16, f32 => F32, f64 => F64, u8 => U8, i8 => I8, u16 => U16, i16 => I16, u32 => U32, i32 => I32, u64 => U64, i64 => I64);

fn collect<T: Pod>(converter: Converter, src: &[u8]) -> Result<Vec<T>, CodecError> {
    let count = Placement::PACKED.count_in(converter.src_size(), src.len())?;
    let bytes = Placement::PACKED.bytes_needed(converter.dst_size(), Extent::line(count))?;
    let mut dst = vec![T::zeroed(); bytes / size_of::<T>()];
    converter
        .with_streaming(Streaming::Never)
        .run(cast_slice_mut(&mut dst), src)?;
    Ok(dst)
}

impl Format {
    /// The channels of each element of `packed`, one after another.
    pub fn decode<T: Value>(self, packed: &[u8]) -> Result<Vec<T>, CodecError> {
        collect(
            Converter::decoder(self, T::SCALAR, &Options::default())?,
            packed,
        )
    }

    /// One packed element for each [`channel_count`](Self::channel_count) of `values`.
    pub fn encode<T: Value>(self, values: &[T]) -> Result<Vec<u8>, CodecError> {
        collect(
            Converter::encoder(self, T::SCALAR, &Options::default())?,
            cast_slice(values),
        )
    }

    /// The elements of `packed` in the format `to`.
    pub fn convert(self, packed: &[u8], to: Self) -> Result<Vec<u8>, CodecError> {
        collect(
            Converter::between(self, to, &ConvertOptions::default())?,
            packed,
        )
    }
}
