//! The vector operations that `fearless_simd` lacks, or does too slowly for our kernels.
//!
//! A backend supplies primitives and knows nothing about formats. Each default is portable, and
//! is the whole backend for NEON.

pub(crate) mod transpose;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u64x2};

use super::level::Compiled;
use crate::memory::element_at;

pub(crate) type Floats<S> = <S as Simd>::f32s;
pub(crate) type Doubles<S> = <S as Simd>::f64s;
pub(crate) type Ints<S> = <S as Simd>::i32s;

/// A SIMD level, seen as vectors of 32-bit lanes in blocks of four.
pub(crate) trait Lanes: Compiled {
    /// Lanes in a vector.
    const N: usize = <Self::f32s as SimdBase<Self>>::LEN;
    /// Whether `mul_add` rounds once.
    const FUSED: bool;
    /// Whether kernels get a second main loop, with [`Self::stream`]. Narrower levels are too slow
    /// to gain from it what it costs in code.
    const STREAMS: bool = false;

    /// Whether the baseline's kernels do its arithmetic, since its own would gain too little for
    /// their size.
    const BORROWS_ARITHMETIC: bool = false;

    /// Whether [`Self::load_triple`] is one instruction. If not, copying triples together first
    /// is quicker than gathering them in a kernel.
    const LOADS_TRIPLES: bool = false;

    /// Whether [`Self::look_up_bytes`] works in registers.
    const PERMUTES_BYTES: bool = false;

    /// `table[index]` in each byte.
    #[inline(always)]
    fn look_up_bytes(self, table: &[u8; 256], index: Self::u8s) -> Self::u8s {
        Self::u8s::from_fn(self, |lane| table[usize::from(index[lane])])
    }

    /// Writes past the cache, where the CPU can.
    ///
    /// # Safety
    ///
    /// `to` is writable, and is aligned to the vector's size.
    #[inline(always)]
    unsafe fn stream(self, vector: Self::u8s, to: *mut u8) {
        // SAFETY: the caller vouches for a vector's worth of bytes.
        unsafe { to.copy_from_nonoverlapping(vector.as_slice().as_ptr(), 4 * Self::N) }
    }

    /// A vector that starts with `count` elements of `SIZE` bytes, 2, 4, 8, 12 or 16, from `next`
    /// on, which it moves past them. One of 12 is followed by a zero lane. Gather instructions are
    /// slower than these plain loads.
    ///
    /// # Safety
    ///
    /// Those elements are readable.
    #[inline(always)]
    unsafe fn gather<const SIZE: usize>(
        self,
        next: &mut *const u8,
        stride: isize,
        count: usize,
    ) -> Self::u8s {
        macro_rules! lanes {
            ($vector:ident, $lane:ty) => {
                Self::$vector::from_fn(
                    self,
                    #[inline(always)]
                    |lane| {
                        if lane >= count {
                            return 0;
                        }
                        // SAFETY: the caller vouches for this element.
                        unsafe {
                            element_at(next, stride, lane, count)
                                .cast::<$lane>()
                                .read_unaligned()
                        }
                    },
                )
                .to_bytes()
            };
        }
        match SIZE {
            2 => lanes!(u16s, u16),
            4 => lanes!(u32s, u32),
            8 => lanes!(u64s, u64),
            _ => self.join_blocks(
                #[inline(always)]
                |block| {
                    let from = element_at(next, stride, block, count);
                    // SAFETY: the caller vouches for this element.
                    unsafe {
                        match SIZE {
                            12 => self.load_triple(from),
                            _ => from.cast::<[u8; 16]>().read().simd_into(self),
                        }
                    }
                },
            ),
        }
    }

    /// 12 bytes, and then zeros.
    ///
    /// # Safety
    ///
    /// Those 12 are readable.
    #[inline(always)]
    unsafe fn load_triple(self, from: *const u8) -> u8x16<Self> {
        // SAFETY: both reads lie within the caller's bytes.
        let halves = unsafe {
            [
                from.cast::<u64>().read_unaligned(),
                from.add(8).cast::<u32>().read_unaligned().into(),
            ]
        };
        u64x2::simd_from(self, halves).to_bytes()
    }

    /// A vector of 16-byte blocks, which are asked for in order.
    #[inline(always)]
    fn join_blocks(self, mut block: impl FnMut(usize) -> u8x16<Self>) -> Self::u8s {
        Self::u8s::block_splat(block(0))
    }

    /// Writes `bytes` as elements of `SIZE` bytes, from `first` on.
    ///
    /// # Safety
    ///
    /// Those elements are writable.
    #[inline(always)]
    unsafe fn scatter<const SIZE: usize>(self, first: *mut u8, stride: isize, bytes: &[u8]) {
        let (mut next, elements) = (first.cast_const(), bytes.as_chunks::<SIZE>().0);
        for (index, element) in elements.iter().enumerate() {
            let to = element_at(&mut next, stride, index, elements.len());
            // SAFETY: the caller vouches for this element.
            unsafe { to.cast_mut().cast::<[u8; SIZE]>().write(*element) };
        }
    }

    /// Writes the first 12 bytes of `block`.
    ///
    /// # Safety
    ///
    /// Those 12 are writable.
    #[inline(always)]
    unsafe fn store_triple(self, block: u8x16<Self>, to: *mut u8) {
        // SAFETY: the caller's obligations are the same.
        unsafe { to.copy_from_nonoverlapping(block.as_slice().as_ptr(), 12) }
    }

    /// `N` little-endian integers of `SIZE` bytes, 1 or 2, each widened to a lane.
    #[inline(always)]
    fn widen<const SIZE: usize, const SIGNED: bool>(self, bytes: &[u8]) -> Ints<Self> {
        let mut padded = Self::u8s::splat(self, 0);
        padded.as_mut_slice()[..Self::N * SIZE].copy_from_slice(&bytes[..Self::N * SIZE]);
        // A signed integer is doubled until it fills a lane, and the top copy is shifted down.
        let zero = Self::u8s::splat(self, 0);
        let pairs = if SIZE == 1 {
            padded.zip_low(if SIGNED { padded } else { zero })
        } else {
            padded
        };
        let upper: Self::u16s = if SIGNED { pairs } else { zero }.bitcast();
        let lanes: Ints<Self> = pairs.bitcast::<Self::u16s>().zip_low(upper).bitcast();
        if SIGNED {
            lanes >> (32 - 8 * SIZE as u32)
        } else {
            lanes
        }
    }

    /// The nearest integers, ties to even, to values that fit.
    #[inline(always)]
    fn to_nearest_int(self, values: Floats<Self>) -> Ints<Self> {
        values.round_ties_even().to_int()
    }

    /// The low 16 bits of each lane.
    #[inline(always)]
    fn narrow_to_16(self, a: Ints<Self>, b: Ints<Self>) -> Self::u8s {
        a.narrow(b).bitcast()
    }

    /// The low 8 bits of each lane.
    #[inline(always)]
    fn narrow_to_8(self, [a, b, c, d]: [Ints<Self>; 4]) -> Self::u8s {
        a.narrow(b).narrow(c.narrow(d)).bitcast()
    }

    /// `N` halves as floats, if the CPU has an instruction for it.
    #[inline(always)]
    fn load_halves(self, _bytes: &[u8]) -> Option<Floats<Self>> {
        None
    }

    /// Writes `N` halves, if the CPU has an instruction for it, and says whether it did.
    #[inline(always)]
    fn store_halves(self, _values: Floats<Self>, _bytes: &mut [u8]) -> bool {
        false
    }

    /// In each block, two lanes of `a` and then two of `b`, chosen by the bit pairs of `PICK`.
    #[inline(always)]
    fn shuffle<const PICK: i32>(self, a: Floats<Self>, b: Floats<Self>) -> Floats<Self> {
        Floats::<Self>::from_fn(
            self,
            #[inline(always)]
            |lane| {
                let from = if lane % 4 < 2 { a } else { b };
                from[lane / 4 * 4 + (PICK as usize >> (lane % 4 * 2) & 3)]
            },
        )
    }

    /// Lane `from(lane)` of `vector` in each lane. `from` must fold to constants.
    #[inline(always)]
    fn permute(self, vector: Ints<Self>, from: impl Fn(usize) -> usize) -> Ints<Self> {
        Ints::<Self>::from_fn(
            self,
            #[inline(always)]
            |lane| vector[from(lane)],
        )
    }

    /// `N` words of `SIZE` bytes, each XORed with `flip` and then repeated `C` times, in `C`
    /// vectors. The bits above a word are undefined. A 2-byte `flip` comes in both halves of a lane.
    #[inline(always)]
    fn repeat_words<const SIZE: usize, const C: usize>(
        self,
        bytes: &[u8],
        flip: Ints<Self>,
    ) -> [Ints<Self>; C] {
        let words = read_codes::<Self, SIZE, false>(self, bytes) ^ flip;
        each(
            #[inline(always)]
            |k| {
                self.permute(
                    words,
                    #[inline(always)]
                    |lane| (k * Self::N + lane) / C,
                )
            },
        )
    }

    /// The top 16 bits of each product.
    #[inline(always)]
    fn multiply_high(self, a: Self::u16s, b: Self::u16s) -> Self::u16s {
        let (low, high) = a.widening_mul(b);
        (low >> 16).narrow(high >> 16)
    }

    /// In each 16-bit lane, the sum of its two bytes times their `weights`, which are below 128.
    /// The sum must be below 2^15.
    #[inline(always)]
    fn weigh_pairs(self, pairs: Self::u8s, weights: Self::u8s) -> Self::u16s {
        let (pairs, weights): (Self::u16s, Self::u16s) = (pairs.bitcast(), weights.bitcast());
        (pairs & 0xFF) * (weights & 0xFF) + (pairs >> 8) * (weights >> 8)
    }

    /// For each lane, one of the eight floats that its block has in `low` and then `high`. The low
    /// three bits of `picks` say which.
    #[inline(always)]
    fn pick_in_blocks(self, [low, high]: [Floats<Self>; 2], picks: Ints<Self>) -> Floats<Self> {
        let first: Self::u16s = ((picks & 3) | (picks & 3) << 16).bitcast();
        let places: Self::u8s = ((first * 0x0404).bitcast::<Ints<Self>>() + 0x0302_0100).bitcast();
        (picks << 29).simd_lt(0).select(
            high.swizzle_dyn_within_blocks(places),
            low.swizzle_dyn_within_blocks(places),
        )
    }

    /// In each block, the lanes of `a` and then those of `b`, all below 2^15, as 16-bit lanes.
    #[inline(always)]
    fn pack_shorts_in_blocks(self, a: Ints<Self>, b: Ints<Self>) -> Self::i16s {
        a.relaxed_narrow(b)
    }

    /// In each block, the lanes of `a` and then those of `b`, all below 256, as bytes.
    #[inline(always)]
    fn pack_bytes_in_blocks(self, a: Self::u16s, b: Self::u16s) -> Self::u8s {
        a.relaxed_narrow(b)
    }

    /// Three planes as `N` triples.
    #[inline(always)]
    fn interleave3(self, planes: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        transpose::interleave3_in_blocks(self, planes)
    }

    /// `N` triples as three planes.
    #[inline(always)]
    fn deinterleave3(self, triples: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        transpose::deinterleave3_in_blocks(self, triples)
    }

    /// Lane `from(lane)` of `a` and `b` in a row. `from` must fold to constants.
    #[inline(always)]
    fn permute2(self, [a, b]: [Ints<Self>; 2], from: impl Fn(usize) -> usize) -> Ints<Self> {
        Ints::<Self>::from_fn(
            self,
            #[inline(always)]
            |lane| [a, b][from(lane) / Self::N][from(lane) % Self::N],
        )
    }

    /// `table[index % 16]` in each lane, from registers where the CPU can.
    #[inline(always)]
    fn pick_of_16(self, table: &[i32; 16], index: Ints<Self>) -> Ints<Self> {
        self.look_up(table, index)
    }

    /// `table[index % LEN]` in each lane. `LEN` is a power of two.
    #[inline(always)]
    fn look_up<const LEN: usize>(self, table: &[i32; LEN], index: Ints<Self>) -> Ints<Self> {
        let index = index & (LEN as i32 - 1);
        Ints::<Self>::from_fn(
            self,
            #[inline(always)]
            |lane| table[index[lane] as usize % LEN],
        )
    }
}

#[cfg(target_arch = "aarch64")]
impl Lanes for fearless_simd::aarch64::Neon {
    const FUSED: bool = true;
}

/// One vector from the front of `bytes`.
#[inline(always)]
pub(crate) fn read<S: Lanes, V: Bytes<Bytes = S::u8s>>(simd: S, bytes: &[u8]) -> V {
    V::from_bytes(S::u8s::from_slice(simd, &bytes[..4 * S::N]))
}

/// Writes the first `len` bytes of `vector` to the front of `bytes`.
#[inline(always)]
pub(crate) fn write<S: Lanes>(vector: impl Bytes<Bytes = S::u8s>, bytes: &mut [u8], len: usize) {
    bytes[..len].copy_from_slice(&vector.to_bytes().as_slice()[..len]);
}

/// `N` integers of `SIZE` bytes, 1, 2 or 4, from the front of `bytes`.
#[inline(always)]
pub(crate) fn read_codes<S: Lanes, const SIZE: usize, const SIGNED: bool>(
    simd: S,
    bytes: &[u8],
) -> Ints<S> {
    if SIZE == 4 {
        read(simd, bytes)
    } else {
        simd.widen::<SIZE, SIGNED>(bytes)
    }
}

/// Writes the low `SIZE` bytes of each lane of `K` vectors, 1 or 4 of them.
#[inline(always)]
pub(crate) fn write_codes<S: Lanes, const SIZE: usize, const K: usize>(
    simd: S,
    codes: [Ints<S>; K],
    bytes: &mut [u8],
) {
    let [a, b, c, d] = [codes[0], codes[1 % K], codes[2 % K], codes[3 % K]];
    let len = S::N * SIZE;
    match SIZE {
        1 => write::<S>(simd.narrow_to_8([a, b, c, d]), bytes, K * len),
        2 => {
            write::<S>(simd.narrow_to_16(a, b), bytes, K.min(2) * len);
            if K == 4 {
                write::<S>(simd.narrow_to_16(c, d), &mut bytes[2 * len..], 2 * len);
            }
        }
        _ => {
            each::<K, _>(
                #[inline(always)]
                |k| write::<S>(codes[k], &mut bytes[k * len..], len),
            );
        }
    }
}

/// A right shift that brings in zeros.
#[inline(always)]
pub(crate) fn shift_down<S: Lanes>(lanes: Ints<S>, bits: u32) -> Ints<S> {
    (lanes.bitcast::<S::u32s>() >> bits).bitcast()
}

/// The greater of `value` and `floor`, and `floor` for a NaN.
#[inline(always)]
pub(crate) fn at_least<S: Lanes>(value: Floats<S>, floor: Floats<S>) -> Floats<S> {
    // x86 gives the second operand when the two are unordered.
    if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
        value.max(floor)
    } else {
        // A compare and select would become NEON's fmaxnm, which lets a signalling NaN through.
        value.is_nan().select(floor, value.max(floor))
    }
}

/// `array::from_fn` for up to four items, unrolled by hand. Whatever the compiler does not inline
/// into a kernel is built without the kernel's CPU features, and is many times slower.
#[inline(always)]
pub(crate) fn each<const K: usize, T: Copy>(mut item: impl FnMut(usize) -> T) -> [T; K] {
    const { assert!(K <= 4) };
    let mut items = [item(0); K];
    if K > 1 {
        items[1 % K] = item(1);
    }
    if K > 2 {
        items[2 % K] = item(2);
    }
    if K > 3 {
        items[3 % K] = item(3);
    }
    items
}
