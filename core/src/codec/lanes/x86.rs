//! The x86 backends: SSE2, SSE4.2 and AVX2 here, and AVX-512 in a module that shares these macros.

use std::arch::asm;
#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use fearless_simd::x86::{Avx2, Sse2, Sse4_2};

use super::transpose::{deinterleave3_in_blocks, interleave3_in_blocks};
use super::{Floats, Ints, Lanes, each, read_codes};

/// Evaluates intrinsics that take no pointer, in a method of a SIMD token.
macro_rules! with_token {
    ($token:expr, $intrinsics:expr) => {{
        // SAFETY: the token exists only on a CPU that has its level's instructions.
        let register = unsafe { $intrinsics };
        register.simd_into($token)
    }};
}

/// The first `len` bytes, at most 16, in the low end of a register.
#[inline(always)]
fn low_bytes(bytes: &[u8], len: usize) -> __m128i {
    match len {
        4 => cast([pod_read_unaligned::<u32>(&bytes[..4]), 0, 0, 0]),
        8 => cast([pod_read_unaligned::<u64>(&bytes[..8]), 0]),
        _ => pod_read_unaligned(&bytes[..16]),
    }
}

/// Methods that are one instruction at every width.
macro_rules! same_at_every_width {
    ($level:ident, $bits:ty, $class:ident, $shuffle:ident, $pack_shorts:ident, $pack_bytes:ident, $multiply_high:literal) => {
        #[inline(always)]
        fn shuffle<const PICK: i32>(self, a: Floats<Self>, b: Floats<Self>) -> Floats<Self> {
            with_token!(self, $shuffle::<PICK>(a.into(), b.into()))
        }

        #[inline(always)]
        fn multiply_high(self, a: Self::u16s, b: Self::u16s) -> Self::u16s {
            // The intrinsic is a widening multiply that the compiler must fold back into one
            // instruction, which it fails to do once it has moved a part out of the loop.
            fearless_simd::kernel!(
                #[inline(always)]
                fn multiply(simd: $level, a: <$level as Simd>::u16s, b: <$level as Simd>::u16s) -> <$level as Simd>::u16s {
                    let (mut a, b): ($bits, $bits) = (a.into(), b.into());
                    // SAFETY: the token proves the instruction, which works on registers alone.
                    unsafe { asm!($multiply_high, inout($class) a, in($class) b, options(pure, nomem, nostack, preserves_flags)) };
                    a.simd_into(simd)
                }
            );
            multiply(self, a, b)
        }

        #[inline(always)]
        fn pack_shorts_in_blocks(self, a: Ints<Self>, b: Ints<Self>) -> Self::i16s {
            with_token!(self, $pack_shorts(a.into(), b.into()))
        }

        #[inline(always)]
        fn pack_bytes_in_blocks(self, a: Self::u16s, b: Self::u16s) -> Self::u8s {
            with_token!(self, $pack_bytes(a.into(), b.into()))
        }
    };
}

mod avx512;

/// What SSE4.2 takes over from SSE2.
macro_rules! sse_methods {
    ($level:ident) => {
        const FUSED: bool = false;

        #[inline(always)]
        fn narrow_to_8(self, codes: [Ints<Self>; 4]) -> Self::u8s {
            let [a, b, c, d] = each(
                #[inline(always)]
                |k| (codes[k] & 0xFF).into(),
            );
            with_token!(
                self,
                _mm_packus_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d))
            )
        }

        same_at_every_width!(
            $level,
            __m128i,
            xmm_reg,
            _mm_shuffle_ps,
            _mm_packs_epi32,
            _mm_packus_epi16,
            "pmulhuw {0}, {1}"
        );
    };
}

impl Lanes for Sse2 {
    sse_methods!(Sse2);

    #[inline(always)]
    fn to_nearest_int(self, values: Floats<Self>) -> Ints<Self> {
        with_token!(self, _mm_cvtps_epi32(values.into()))
    }

    #[inline(always)]
    fn narrow_to_16(self, a: Ints<Self>, b: Ints<Self>) -> Self::u8s {
        // SSE2 packs only with signed saturation, which keeps sign-extended lanes whole.
        with_token!(
            self,
            _mm_packs_epi32((a << 16 >> 16).into(), (b << 16 >> 16).into())
        )
    }
}

impl Lanes for Sse4_2 {
    const BORROWS_ARITHMETIC: bool = true;

    sse_methods!(Sse4_2);

    #[inline(always)]
    fn weigh_pairs(self, pairs: Self::u8s, weights: Self::u8s) -> Self::u16s {
        with_token!(self, _mm_maddubs_epi16(pairs.into(), weights.into()))
    }

    #[inline(always)]
    fn widen<const SIZE: usize, const SIGNED: bool>(self, bytes: &[u8]) -> Ints<Self> {
        let codes = low_bytes(bytes, 4 * SIZE);
        with_token!(
            self,
            match (SIZE, SIGNED) {
                (1, false) => _mm_cvtepu8_epi32(codes),
                (1, true) => _mm_cvtepi8_epi32(codes),
                (_, false) => _mm_cvtepu16_epi32(codes),
                (_, true) => _mm_cvtepi16_epi32(codes),
            }
        )
    }
}

fearless_simd::kernel!(
    /// Hides shuffle indices from the compiler, which would trade one quick in-block shuffle for
    /// several that cross blocks. It emits no instruction.
    #[inline(always)]
    fn opaque(_avx2: Avx2, indices: __m256i) -> __m256i {
        let mut indices = indices;
        // SAFETY: the assembly is empty.
        unsafe {
            asm!("/* {} */", inout(ymm_reg) indices, options(pure, nomem, nostack, preserves_flags))
        };
        indices
    }
);

impl Lanes for Avx2 {
    const FUSED: bool = true;
    const STREAMS: bool = true;

    #[inline(always)]
    fn join_blocks(self, mut block: impl FnMut(usize) -> u8x16<Self>) -> Self::u8s {
        block(0).combine(block(1))
    }

    #[inline(always)]
    fn widen<const SIZE: usize, const SIGNED: bool>(self, bytes: &[u8]) -> Ints<Self> {
        let codes = low_bytes(bytes, 8 * SIZE);
        with_token!(
            self,
            match (SIZE, SIGNED) {
                (1, false) => _mm256_cvtepu8_epi32(codes),
                (1, true) => _mm256_cvtepi8_epi32(codes),
                (_, false) => _mm256_cvtepu16_epi32(codes),
                (_, true) => _mm256_cvtepi16_epi32(codes),
            }
        )
    }

    #[inline(always)]
    fn narrow_to_8(self, codes: [Ints<Self>; 4]) -> Self::u8s {
        let [a, b, c, d] = each(
            #[inline(always)]
            |k| (codes[k] & 0xFF).into(),
        );
        let by_block = with_token!(
            self,
            _mm256_packus_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d))
        );
        self.permute(
            by_block,
            #[inline(always)]
            |lane| lane % 2 * 4 + lane / 2,
        )
        .bitcast()
    }

    #[inline(always)]
    fn to_nearest_int(self, values: Floats<Self>) -> Ints<Self> {
        with_token!(self, _mm256_cvtps_epi32(values.into()))
    }

    #[inline(always)]
    fn load_halves(self, bytes: &[u8]) -> Option<Floats<Self>> {
        let halves = low_bytes(bytes, 16);
        Some(with_token!(self, _mm256_cvtph_ps(halves)))
    }

    #[inline(always)]
    fn store_halves(self, values: Floats<Self>, bytes: &mut [u8]) -> bool {
        let halves: u8x16<Self> = with_token!(
            self,
            _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(values.into())
        );
        halves.store_slice(&mut bytes[..16]);
        true
    }

    #[inline(always)]
    fn weigh_pairs(self, pairs: Self::u8s, weights: Self::u8s) -> Self::u16s {
        with_token!(self, _mm256_maddubs_epi16(pairs.into(), weights.into()))
    }

    #[inline(always)]
    fn pick_in_blocks(self, [low, high]: [Floats<Self>; 2], picks: Ints<Self>) -> Floats<Self> {
        with_token!(
            self,
            _mm256_blendv_ps(
                _mm256_permutevar_ps(low.into(), picks.into()),
                _mm256_permutevar_ps(high.into(), picks.into()),
                _mm256_castsi256_ps((picks << 29).into()),
            )
        )
    }

    same_at_every_width!(
        Avx2,
        __m256i,
        ymm_reg,
        _mm256_shuffle_ps,
        _mm256_packs_epi32,
        _mm256_packus_epi16,
        "vpmulhuw {0}, {0}, {1}"
    );

    #[inline(always)]
    unsafe fn stream(self, vector: Self::u8s, to: *mut u8) {
        // SAFETY: the token proves AVX, and the caller vouches for `to`.
        unsafe { _mm256_stream_si256(to.cast(), vector.into()) };
    }

    #[inline(always)]
    fn permute(self, vector: Ints<Self>, from: impl Fn(usize) -> usize) -> Ints<Self> {
        let from = Ints::<Self>::from_fn(
            self,
            #[inline(always)]
            |lane| from(lane) as i32,
        );
        with_token!(
            self,
            _mm256_permutevar8x32_epi32(vector.into(), from.into())
        )
    }

    #[inline(always)]
    fn repeat_words<const SIZE: usize, const C: usize>(
        self,
        bytes: &[u8],
        flip: Ints<Self>,
    ) -> [Ints<Self>; C] {
        if C == 1 {
            return [read_codes::<Self, SIZE, false>(self, bytes) ^ flip; C];
        }
        // Loading 16 bytes into both blocks is free, and spares the slow shuffles across blocks.
        each(
            #[inline(always)]
            |k| {
                let window = if SIZE == 2 {
                    0
                } else {
                    [[0, 16, 0, 0], [0, 8, 16, 0], [0, 0, 16, 16]][C - 2][k]
                };
                let words = Self::u8s::block_splat(u8x16::from_slice(self, &bytes[window..][..16]))
                    ^ flip.bitcast::<Self::u8s>();
                let from = Self::u8s::from_fn(
                    self,
                    #[inline(always)]
                    |byte| ((8 * k + byte / 4) / C * SIZE + byte % SIZE - window) as u8,
                );
                let from: Self::u8s = opaque(self, from.into()).simd_into(self);
                words.swizzle_dyn_within_blocks(from).bitcast()
            },
        )
    }

    #[inline(always)]
    fn interleave3(self, planes: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        let [a, b, c] = interleave3_in_blocks(self, planes);
        let [(a0, a1), (b0, b1), (c0, c1)] = [a.split(), b.split(), c.split()];
        [a0.combine(b0), c0.combine(a1), b1.combine(c1)]
    }

    #[inline(always)]
    fn deinterleave3(self, [a, b, c]: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        let [(a0, b0), (c0, a1), (b1, c1)] = [a.split(), b.split(), c.split()];
        deinterleave3_in_blocks(self, [a0.combine(a1), b0.combine(b1), c0.combine(c1)])
    }

    #[inline(always)]
    fn pick_of_16(self, table: &[i32; 16], index: Ints<Self>) -> Ints<Self> {
        let [low, high]: [__m256; 2] = cast(*table);
        let picked: Floats<Self> = with_token!(
            self,
            _mm256_blendv_ps(
                _mm256_permutevar8x32_ps(low, index.into()),
                _mm256_permutevar8x32_ps(high, index.into()),
                _mm256_castsi256_ps((index << 28).into()),
            )
        );
        picked.bitcast()
    }
}
