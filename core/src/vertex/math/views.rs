//! The helpers on arrays of any layout and number type, a block at a time.

use std::array::from_fn;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice;
use std::sync::Mutex;

use smallvec::SmallVec;

use super::range::{Bounds, Reaches, Scaling};
use crate::codec::{Converter, Items, Options, Overflow, Request, Task};
use crate::format::Kind;
use crate::memory::{Crew, View, Walk, find_first};
use crate::vertex::VertexError;
use crate::{Format, Scalar};

/// Bytes of a block's sources if any is copied: they stay in the nearest cache.
const COPIED_BYTES: usize = 16 << 10;

/// The same if all are read where they lie: a helper that checks them first still finds them cached.
const IN_PLACE_BYTES: usize = 256 << 10;

type Outcome = Result<(), VertexError>;
type BlockMap<'a, const D: usize, const S: usize> =
    &'a (dyn Fn([&mut [MaybeUninit<u8>]; D], [&[[u8; 4]]; S]) -> Outcome + Sync);

/// Fills each vector of the `dsts` from one of each of the `srcs`, which are made of their items.
/// `map` is given blocks of them all, with the sources as float32. Errors count vectors from the
/// first of the whole view.
///
/// # Safety
///
/// All views have the same count. The elements of `srcs` are readable. Those of `dsts` are
/// writable, contiguous and apart from all others. Nothing else writes any during the call.
pub unsafe fn map_views<const D: usize, const S: usize>(
    dsts: &[View; D],
    srcs: &[(View, Items); S],
    crew: &dyn Crew,
    map: BlockMap<'_, D, S>,
) -> Outcome {
    const { assert!(S <= 2) };
    let count = srcs[0].0.count();
    let size: usize = srcs.iter().map(|src| src.0.size()).sum();
    if size == 0 || count == 0 {
        return map(from_fn(|_| &mut [][..]), [&[]; S]);
    }
    let readers = srcs
        .iter()
        .map(|(view, items)| VectorReader::new(view, *items, Scalar::F32));
    let readers = readers.collect::<Result<SmallVec<[_; 2]>, _>>()?;
    let written: usize = dsts.iter().map(View::size).sum();
    each_block(crew, &readers, count, written, |rows, rooms| {
        let mut floats = [&[][..]; S];
        for ((floats, reader), room) in floats.iter_mut().zip(&readers).zip(rooms) {
            // SAFETY: the caller vouches for the sources.
            *floats = unsafe { reader.read(rows.clone(), room) }?.as_chunks().0;
        }
        // SAFETY: each destination is contiguous, and no other block has these rows.
        let results = dsts.each_ref().map(|dst| unsafe {
            let start = dst.line().start.add(rows.start * dst.size());
            slice::from_raw_parts_mut(start.cast(), rows.len() * dst.size())
        });
        map(results, floats)
    })
}

/// [`fit_range`](super::fit_range) for the vectors of a view, and the type that holds the result.
/// As in scaling, that is `f64` for doubles and between integers, and otherwise `f32`.
///
/// # Safety
///
/// The elements of `src` are readable, and nothing writes them during the call.
pub unsafe fn fit_view(
    src: &View,
    items: Items,
    format: Format,
    crew: &dyn Crew,
) -> Result<(Scaling, Scalar), VertexError> {
    let components = src.size() / items.scalar.size();
    let reaches = Reaches::new(format, components)?;
    let to_integers = format.decoded().is_ok_and(|texel| texel.is_integer());
    let in_floats =
        items.scalar != Scalar::F64 && !(to_integers && items.scalar.kind().is_integer());
    let scalar = if in_floats { Scalar::F32 } else { Scalar::F64 };
    let measure = if in_floats {
        Bounds::of::<f32>
    } else {
        Bounds::of::<f64>
    };
    let whole = Mutex::new(Bounds::EMPTY);
    let lock = || whole.lock().expect("joining bounds does not panic");
    if src.count() > 0 {
        let readers = [VectorReader::new(src, items, scalar)?];
        each_block(crew, &readers, src.count(), 0, |rows, [room, _]| {
            // SAFETY: the caller vouches for the source.
            let bounds = measure(unsafe { readers[0].read(rows, room) }?, components)?;
            lock().join(&bounds);
            Ok(())
        })?;
    }
    let bounds = *lock();
    Ok((reaches.fit(&bounds, in_floats)?, scalar))
}

/// Calls `work` on blocks of `count` vectors, with a room for each of one or two `readers`. It
/// writes `written` bytes for each vector. The error is that of the first block that fails.
fn each_block(
    crew: &dyn Crew,
    readers: &[VectorReader],
    count: usize,
    written: usize,
    work: impl Fn(Range<usize>, &mut [Room; 2]) -> Outcome + Sync,
) -> Outcome {
    let read: usize = readers.iter().map(|reader| reader.size).sum();
    let is_in_place = |reader: &VectorReader| reader.is_tight && reader.cast.is_none();
    let block_bytes = if readers.iter().all(is_in_place) {
        IN_PLACE_BYTES
    } else {
        COPIED_BYTES
    };
    let block = (block_bytes / read).clamp(1, count);
    let rows_of = |index: usize| index * block..count.min((index + 1) * block);
    let bytes = count.saturating_mul(read + written);
    let failed = find_first(crew, count.div_ceil(block), bytes, |blocks, lowest| {
        let mut rooms = Default::default();
        blocks
            .take_while(|&index| index < lowest)
            .find(|&index| work(rows_of(index), &mut rooms).is_err())
    })?;
    let Some(rows) = failed.map(rows_of) else {
        return Ok(());
    };
    work(rows.clone(), &mut Default::default()).map_err(|mut error| {
        if let VertexError::UnusableWeights { vertex, .. } | VertexError::NotFinite { vertex } =
            &mut error
        {
            *vertex += rows.start;
        }
        error
    })
}

/// Gives blocks of a view's vectors without gaps, as floats or as doubles.
struct VectorReader {
    walk: Walk,
    size: usize,
    components: usize,
    is_tight: bool,
    cast: Option<Cast>,
}

enum Cast {
    ToFloats(Converter),
    ToDoubles(Items),
}

/// A block of a view, copied and then converted.
#[derive(Default)]
struct Room {
    copy: Vec<u8>,
    converted: Vec<u8>,
}

impl VectorReader {
    fn new(src: &View, items: Items, wanted: Scalar) -> Result<Self, VertexError> {
        let walk = Walk::in_order(&src.compacted(), src);
        let ([_, from], length) = walk.first_run();
        let cast = match wanted {
            _ if (items.scalar, items.swapped) == (wanted, false) => None,
            Scalar::F64 => Some(Cast::ToDoubles(items)),
            _ => Some(Cast::ToFloats(float_converter(items)?)),
        };
        Ok(Self {
            is_tight: length == src.count() && from.is_tight(src.size()),
            walk,
            size: src.size(),
            components: src.size() / items.scalar.size(),
            cast,
        })
    }

    /// # Safety
    ///
    /// The view's elements are readable, and `rows` are among them.
    unsafe fn read<'a>(
        &self,
        rows: Range<usize>,
        room: &'a mut Room,
    ) -> Result<&'a [u8], VertexError> {
        let size = self.size;
        let numbers = if self.is_tight {
            let start = self.walk.first_run().0[1].skip(rows.start).start;
            // SAFETY: these are some of the caller's elements, which have no gaps.
            unsafe { slice::from_raw_parts(start, rows.len() * size) }
        } else {
            room.copy.resize(rows.len() * size, 0);
            let start = room.copy.as_mut_ptr().wrapping_sub(rows.start * size);
            self.walk
                .for_each_run(rows.clone(), |[mut to, from], count| {
                    to.start = start.wrapping_add(to.start.addr());
                    // SAFETY: the run is among `rows`, for which the copy has room.
                    unsafe { to.copy_from(from, size, count) };
                });
            &room.copy[..]
        };
        let converter = match &self.cast {
            None => return Ok(numbers),
            Some(Cast::ToFloats(converter)) => converter,
            Some(Cast::ToDoubles(items)) => {
                let doubles = numbers
                    .chunks_exact(items.scalar.size())
                    .map(|item| double(item, *items));
                room.converted.clear();
                room.converted.extend(doubles.flat_map(f64::to_ne_bytes));
                return Ok(&room.converted);
            }
        };
        room.converted
            .resize(rows.len() * self.components * size_of::<f32>(), 0);
        converter
            .run(&mut room.converted, numbers)
            .map_err(|error| {
                let vector =
                    rows.start + error.lost_at().map_or(0, |place| place.0) / self.components;
                VertexError::InvalidArgument(format!(
                    "vector {vector} has a number that is too large for float32"
                ))
            })?;
        Ok(&room.converted)
    }
}

/// The value of an item that is a double or an integer.
fn double(item: &[u8], items: Items) -> f64 {
    let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
    let bits = if items.swapped {
        item.iter().fold(0, append)
    } else {
        item.iter().rfold(0, append)
    };
    let spare = 64 - 8 * item.len();
    match items.scalar.kind() {
        Kind::Float => f64::from_bits(bits),
        Kind::Sint => ((bits << spare) as i64 >> spare) as f64,
        _ => bits as f64,
    }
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
