//! The helpers on arrays of any layout and number type, a block at a time.

use std::ops::Range;
use std::slice;

use crate::codec::{Converter, Items, Options, Overflow, Request, Task};
use crate::memory::{Crew, View, Walk, find_first};
use crate::vertex::VertexError;
use crate::{Format, Scalar};

/// Bytes of a block's source: it stays in the cache, and repays the calls that it takes.
const BLOCK_BYTES: usize = 16 << 10;

type BlockMap<'a> = &'a (dyn Fn(&mut [u8], &[[u8; 4]]) -> Result<(), VertexError> + Sync);

/// Fills each vector of `dst` from one of `src`, which is made of `items`. `map` is given blocks
/// of both, with the source as float32. Errors count vectors from the first of the whole view.
///
/// # Safety
///
/// The elements of `src` are readable. Those of `dst` are writable, contiguous and apart from
/// them. Nothing else writes either during the call.
pub unsafe fn map_view(
    dst: &View,
    src: &View,
    items: Items,
    crew: &dyn Crew,
    map: BlockMap<'_>,
) -> Result<(), VertexError> {
    let (size, count) = (src.size(), src.count());
    if size == 0 || count == 0 {
        return map(&mut [], &[]);
    }
    let is_float32 = (items.scalar, items.swapped) == (Scalar::F32, false);
    let to_floats = (!is_float32).then(|| float_converter(items)).transpose()?;
    let (components, block) = (
        size / items.scalar.size(),
        (BLOCK_BYTES / size).clamp(1, count),
    );
    let walk = Walk::in_order(&src.compacted(), src);
    let is_tight = walk.first_run().1 == count && walk.first_run().0[1].is_tight(size);
    let map_block = |rows: Range<usize>, [copy, floats, result]: &mut [Vec<u8>; 3]| {
        let mut numbers = if is_tight {
            // SAFETY: these are some of the caller's elements, which have no gaps.
            unsafe {
                slice::from_raw_parts(
                    walk.first_run().0[1].skip(rows.start).start,
                    rows.len() * size,
                )
            }
        } else {
            copy.resize(rows.len() * size, 0);
            let start = copy.as_mut_ptr().wrapping_sub(rows.start * size);
            walk.for_each_run(rows.clone(), |[mut to, from], count| {
                to.start = start.wrapping_add(to.start.addr());
                // SAFETY: the run is among `rows`, for which the copy has room.
                unsafe { to.copy_from(from, size, count) };
            });
            &copy[..]
        };
        if let Some(converter) = &to_floats {
            floats.resize(rows.len() * components * size_of::<f32>(), 0);
            converter.run(floats, numbers).map_err(|error| {
                let vector = rows.start + error.lost_at().map_or(0, |place| place.0) / components;
                VertexError::InvalidArgument(format!(
                    "vector {vector} has a number that is too large for float32"
                ))
            })?;
            numbers = floats;
        }
        result.resize(rows.len() * dst.size(), 0);
        map(result, numbers.as_chunks().0).map_err(|mut error| {
            if let VertexError::UnusableWeights { vertex, .. } = &mut error {
                *vertex += rows.start;
            }
            error
        })?;
        // SAFETY: the destination is contiguous, and no other block has these rows.
        unsafe {
            dst.line()
                .start
                .add(rows.start * dst.size())
                .copy_from_nonoverlapping(result.as_ptr(), result.len())
        };
        Ok::<(), VertexError>(())
    };
    let rows_of = |index: usize| index * block..count.min((index + 1) * block);
    let bytes = count.saturating_mul(size + dst.size());
    let failed = find_first(crew, count.div_ceil(block), bytes, |blocks, lowest| {
        let mut room = Default::default();
        blocks
            .take_while(|&index| index < lowest)
            .find(|&index| map_block(rows_of(index), &mut room).is_err())
    })?;
    failed.map_or(Ok(()), |index| {
        map_block(rows_of(index), &mut Default::default())
    })
}

/// Rounds numbers to float32, and refuses a finite double that would not stay finite.
fn float_converter(items: Items) -> Result<Converter, VertexError> {
    let overflow = if items.scalar == Scalar::F64 {
        Overflow::Error
    } else {
        Overflow::Clamp
    };
    let options = Options {
        overflow: Some(overflow),
        ..Options::DEFAULT
    };
    let request = Request {
        src_items: Some(items),
        ..Request::new(
            Task::Encode(const { Format::named("R32_FLOAT") }, items.scalar),
            &options,
        )
    };
    let cached = Converter::cached(&request)
        .map_err(|error| VertexError::InvalidArgument(error.to_string()))?;
    Ok(cached.1.clone())
}
