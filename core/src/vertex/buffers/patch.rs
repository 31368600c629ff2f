//! Writes only the channels whose value changed.
//!
//! To find those, the stored bits are decoded as the caller would have decoded them and compared
//! with the caller's values. So a code that a round trip would not restore, such as SNORM's spare
//! lowest one or a NaN's payload, survives for as long as its value is left alone.

use std::slice;

use half::f16;

use super::piece::Piece;
use super::plan::Transfer;
use crate::Scalar;
use crate::codec::{Converter, Options, SimdLevel};
use crate::format::{Channel, Kind};
use crate::memory::{Line, Scratch, carve};
use crate::vertex::{Element, VertexError};

/// What a store needs in order to compare.
pub(super) struct Patch {
    /// `None` if the format cannot be decoded to the caller's type. Such integers store exactly.
    decoder: Option<Converter>,
    scalar: Scalar,
    /// Numbers in a row of values.
    width: usize,
    /// The stored bits of each set of those numbers.
    masks: Box<[u128; 16]>,
    /// `None` if any code might not survive, as under a scale.
    rare: Option<RareCodes>,
}

/// Tells whether a word of elements has a code that a round trip might not restore. Most blocks
/// have none, and all their channels can be stored without comparing.
#[derive(Clone, Copy, Default)]
struct RareCodes {
    /// A channel is rare if its bits under `fields` equal `pattern`.
    pattern: u64,
    fields: u64,
    /// The lowest and the highest bit of each field.
    ends: [u64; 2],
}

impl RareCodes {
    fn new(piece: &Piece, scalar: Scalar) -> Option<Self> {
        let mut rare = Self::default();
        for channel in piece.side.texel.channels() {
            let (field, pattern) = match (channel.kind, channel.width) {
                _ if restores_every_code(channel) => continue,
                (Kind::Snorm, width) => (channel.mask().into(), 1 << (width - 1)),
                (Kind::Float, 16) => (0x7C00u128, 0x7C00),
                _ => return None,
            };
            let [field, pattern] = [field, pattern].map(|bits| bits << channel.offset);
            let field = u64::try_from(field).ok()?;
            rare.fields |= field;
            rare.pattern |= pattern as u64;
            rare.ends[0] |= 1 << field.trailing_zeros();
            rare.ends[1] |= 1 << field.ilog2();
        }
        // Each byte holds its own index, so any byte order but the machine's changes this word.
        let in_order = 0x0706_0504_0302_0100;
        let size = piece.side.texel.size();
        let fills_words = 8 % size == 0 && piece.side.stored_bits(in_order) == in_order;
        (piece.is_plain(scalar) && fills_words).then(|| Self {
            pattern: filling_word(rare.pattern, size),
            fields: filling_word(rare.fields, size),
            ends: rare.ends.map(|ends| filling_word(ends, size)),
        })
    }

    /// Subtracting 1 from a field of zeros sets its top bit.
    #[inline(always)]
    fn are_in(self, words: &[u64]) -> bool {
        let tops = words.iter().fold(0, |tops, word| {
            let differences = (word ^ self.pattern) & self.fields;
            tops | differences.wrapping_sub(self.ends[0]) & !differences
        });
        tops & self.ends[1] != 0
    }
}

/// The `bits` of an element of `size` bytes, for as many elements as fill a word.
fn filling_word(bits: u64, size: usize) -> u64 {
    (0..8).step_by(size).map(|at| bits << (8 * at)).sum()
}

/// Whether storing the value of any of its codes gives that code.
pub(super) fn restores_every_code(channel: &Channel) -> bool {
    matches!(
        (channel.kind, channel.width),
        (Kind::Unorm | Kind::Srgb | Kind::Uint | Kind::Sint, _) | (Kind::Float, 32)
    )
}

/// New bits for a block, and the channels of each vertex that are to take them.
pub(super) struct Changes<'a> {
    patch: &'a Patch,
    /// A byte for each number, 1 where it changed, and three spare ones.
    flags: &'a [u8],
    packed: &'a [u8],
    size: usize,
}

/// The stored bits that each set of the numbers decides.
#[inline(never)]
fn masks_of(
    piece: &Piece,
    element: &Element,
    scalar: Scalar,
    options: &Options,
    width: usize,
) -> Result<Box<[u128; 16]>, VertexError> {
    let encoding = options.encoding(piece.side, scalar, width, element.alpha());
    let encoding = encoding.map_err(|error| element.codec_error(error))?;
    let mut masks = Box::new([0; 16]);
    for (feed, channel) in encoding.routes() {
        let Some(number) = encoding
            .src
            .fields()
            .iter()
            .position(|field| *field == feed.field)
        else {
            continue;
        };
        let bits = match channel.kind {
            Kind::SharedExponent => u32::MAX.into(),
            _ => piece
                .side
                .stored_bits(u128::from(channel.mask()) << channel.offset),
        };
        let sets = masks
            .iter_mut()
            .enumerate()
            .filter(|(set, _)| set >> number & 1 == 1);
        sets.for_each(|(_, mask)| *mask |= bits);
    }
    Ok(masks)
}

impl Patch {
    pub fn new(
        piece: &Piece,
        element: &Element,
        scalar: Scalar,
        width: usize,
    ) -> Result<Self, VertexError> {
        let options = Options {
            channels: Some(width),
            ..piece.options
        };
        let decoder = options.decoding(piece.side, Some(scalar), element.alpha());
        let masks = masks_of(piece, element, scalar, &options, width)?;
        let decoder = decoder.and_then(Converter::of).ok();
        Ok(Self {
            decoder,
            scalar,
            width,
            masks,
            rare: RareCodes::new(piece, scalar),
        })
    }

    /// Scratch bytes that [`Self::compare`] takes for each vertex.
    pub fn scratch(store: &Transfer) -> usize {
        (2 * store.src_size + store.dst_size).max(2 * store.dst_size) + 4
    }

    /// Writes to `dst` what `values` change in the `stored` elements, which may be the same ones.
    ///
    /// # Safety
    ///
    /// As [`Self::compare`], and `dst` has as many elements, which are readable and writable.
    #[inline(never)]
    pub unsafe fn update(
        &self,
        store: &Transfer,
        dst: Line,
        stored: Line,
        values: Line,
        count: usize,
        scratch: Scratch<'_>,
    ) {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            let rare = self.rare.filter(|_| dst == stored);
            if !rare.is_some_and(|rare| self.store_unless(rare, store, dst, values, count, scratch))
                && let Some(changes) = self.compare(store, stored, values, count, scratch)
            {
                changes.apply(dst);
            }
        }
    }

    /// Stores all of its channels unless a vertex has a rare code, and says whether it did.
    ///
    /// # Safety
    ///
    /// As [`Self::update`].
    unsafe fn store_unless(
        &self,
        rare: RareCodes,
        store: &Transfer,
        stored: Line,
        values: Line,
        count: usize,
        mut scratch: Scratch<'_>,
    ) -> bool {
        let (size, level) = (store.dst_size, SimdLevel::current());
        let (mask, length) = (
            filling_word(self.masks[15] as u64, size),
            (count * size).div_ceil(8),
        );
        let [old, new] = [(); 2].map(|()| carve(&mut scratch, size, count));
        // SAFETY: both copies start a cache line and have room for their last word, which is
        // cleared before the elements are put in. Those of `stored` are the caller's.
        unsafe {
            let [old_words, new_words] = [old, new].map(|line| line.start.cast::<u64>());
            old_words.add(length - 1).write(0);
            new_words.add(length - 1).write(0);
            old.copy_from(stored, size, count);
            let old_words = slice::from_raw_parts(old_words, length);
            if level.vectorize(
                #[inline(always)]
                || rare.are_in(old_words),
            ) {
                return false;
            }
            if mask == u64::MAX {
                store.run(stored, values, count, scratch);
                return true;
            }
            store.run(new, values, count, scratch);
            let words = slice::from_raw_parts_mut(new_words, length)
                .iter_mut()
                .zip(old_words);
            level.vectorize(
                #[inline(always)]
                || words.for_each(|(new, old)| *new = *new & mask | old & !mask),
            );
            stored.copy_from(new, size, count);
        }
        true
    }

    /// What `values` change in the `stored` elements, or `None` if they change nothing.
    ///
    /// # Safety
    ///
    /// Both have `count` readable elements, and are the two sides of `store`.
    pub unsafe fn compare<'a>(
        &'a self,
        store: &Transfer,
        stored: Line,
        mut values: Line,
        count: usize,
        mut scratch: Scratch<'a>,
    ) -> Option<Changes<'a>> {
        let (row, size, numbers) = (store.src_size, store.dst_size, count * self.width);
        let (old, packed) = (
            carve(&mut scratch, row, count),
            carve(&mut scratch, size, count),
        );
        let flags = carve(&mut scratch, 1, numbers + 3).start;
        // SAFETY: each carved line holds `count` of its elements, and is written before it is read.
        unsafe {
            if !values.is_tight(row) {
                let copy = carve(&mut scratch, row, count);
                copy.copy_from(values, row, count);
                values = copy;
            }
            flags.write_bytes(1, numbers + 3);
            let flags = slice::from_raw_parts_mut(flags, numbers + 3);
            if let Some(decoder) = &self.decoder {
                decoder.run_block(old, stored, count, scratch);
                let [new, old] =
                    [values, old].map(|line| slice::from_raw_parts(line.start, count * row));
                if new == old {
                    return None;
                }
                flag_changes(flags, new, old, self.scalar);
            }
            store.run(packed, values, count, scratch);
            let packed = slice::from_raw_parts(packed.start, count * size);
            Some(Changes {
                patch: self,
                flags,
                packed,
                size,
            })
        }
    }
}

impl Changes<'_> {
    /// The stored bits of a vertex that are to change.
    #[inline(always)]
    pub fn mask(&self, vertex: usize) -> u128 {
        let four: u32 = bytemuck::pod_read_unaligned(&self.flags[vertex * self.patch.width..][..4]);
        // The product has bit 0 of each of four bytes side by side in its top byte.
        self.patch.masks[(four.wrapping_mul(0x0102_0408) >> 24) as usize % 16]
    }

    /// Writes the changed channels, and no other bit.
    ///
    /// # Safety
    ///
    /// `stored` has an element for each vertex, which is readable and writable.
    unsafe fn apply(&self, stored: Line) {
        with_known_size!(size = self.size, [2, 4, 8], {
            for (vertex, new) in self.packed.chunks_exact(size).enumerate() {
                // SAFETY: this is one of the caller's elements.
                let old = unsafe { slice::from_raw_parts_mut(stored.skip(vertex).start, size) };
                merge(old, new, self.mask(vertex));
            }
        });
    }

    /// The first vertex of `stored` that lacks the bits which are asked for.
    ///
    /// # Safety
    ///
    /// `stored` has a readable element for each vertex.
    pub unsafe fn first_unmet(&self, stored: Line) -> Option<usize> {
        self.packed
            .chunks_exact(self.size)
            .enumerate()
            .position(|(vertex, new)| {
                // SAFETY: this is one of the caller's elements.
                let old = unsafe { slice::from_raw_parts(stored.skip(vertex).start, self.size) };
                (word(old) ^ word(new)) & self.mask(vertex) != 0
            })
    }
}

/// Gives `old` the bits of `new` under `mask`.
#[inline(always)]
fn merge(old: &mut [u8], new: &[u8], mask: u128) {
    let merged = word(old) ^ (word(old) ^ word(new)) & mask;
    old.copy_from_slice(&merged.to_le_bytes()[..new.len()]);
}

#[inline(always)]
fn word(bytes: &[u8]) -> u128 {
    let mut padded = [0; 16];
    padded[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(padded)
}

/// Sets a flag for each number: whether `new` differs from `old` there.
fn flag_changes(flags: &mut [u8], new: &[u8], old: &[u8], scalar: Scalar) {
    #[inline(always)]
    fn flag<const SIZE: usize>(
        flags: &mut [u8],
        [new, old]: [&[u8]; 2],
        is_nan: impl Fn([u8; SIZE]) -> bool,
    ) {
        let pairs = new.as_chunks().0.iter().zip(old.as_chunks().0);
        for (flag, (&new, &old)) in flags.iter_mut().zip(pairs) {
            *flag = u8::from((new != old) & !(is_nan(new) & is_nan(old)));
        }
    }
    let both = [new, old];
    SimdLevel::current().vectorize(
        #[inline(always)]
        // A float32 NaN keeps its payload, which may be data. Other widths lose it on the way.
        || match (scalar, scalar.size()) {
            (Scalar::F16, _) => flag(flags, both, |x| f16::from_le_bytes(x).is_nan()),
            (Scalar::F64, _) => flag(flags, both, |x| f64::from_le_bytes(x).is_nan()),
            (_, 1) => flag::<1>(flags, both, |_| false),
            (_, 2) => flag::<2>(flags, both, |_| false),
            (_, 4) => flag::<4>(flags, both, |_| false),
            _ => flag::<8>(flags, both, |_| false),
        },
    );
}
