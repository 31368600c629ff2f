//! The AVX-512 backend. Its permutes reach across a whole vector, and across two.

use std::arch::asm;
#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};
use fearless_simd::prelude::*;
use fearless_simd::x86::Avx512;
use fearless_simd::{u8x16, u8x32};

use crate::codec::lanes::{Floats, Ints, Lanes, each};
use crate::memory::streaming::{PREFETCH_DISTANCE, prefetch};

/// The operand of a permute that gives each lane the one at `from(lane)`.
#[inline(always)]
fn indices(simd: Avx512, from: impl Fn(usize) -> usize) -> Ints<Avx512> {
    Ints::<Avx512>::from_fn(
        simd,
        #[inline(always)]
        |lane| from(lane) as i32,
    )
}

/// Lane `from(lane)` of the 48 in `vectors`.
#[inline(always)]
fn permute3(
    simd: Avx512,
    [a, b, c]: [Floats<Avx512>; 3],
    from: impl Fn(usize) -> usize,
) -> Floats<Avx512> {
    let from = indices(simd, from);
    let in_c = from.simd_ge(32).to_bitmask() as u16;
    with_token!(simd, {
        let in_a_or_b = _mm512_permutex2var_ps(a.into(), from.into(), b.into());
        _mm512_mask_permutexvar_ps(in_a_or_b, in_c, from.into(), c.into())
    })
}

fearless_simd::kernel!(
    /// Hides the mask from the compiler, which would trade each masked move for two plain ones.
    #[inline(always)]
    fn three_lanes(_avx512: Avx512) -> __mmask8 {
        let mut mask = 0b111;
        // SAFETY: the assembly is empty.
        unsafe {
            asm!("/* {} */", inout(kreg) mask, options(pure, nomem, nostack, preserves_flags))
        };
        mask
    }
);

impl Lanes for Avx512 {
    const FUSED: bool = true;
    const STREAMS: bool = true;
    const LOADS_TRIPLES: bool = true;
    const PERMUTES_BYTES: bool = true;

    #[inline(always)]
    fn look_up_bytes(self, table: &[u8; 256], index: Self::u8s) -> Self::u8s {
        let ([a, b, c, d], index): ([__m512i; 4], __m512i) = (cast(*table), index.into());
        with_token!(
            self,
            _mm512_mask_blend_epi8(
                _mm512_movepi8_mask(index),
                _mm512_permutex2var_epi8(a, index, b),
                _mm512_permutex2var_epi8(c, index, d)
            )
        )
    }

    #[inline(always)]
    fn join_blocks(self, mut block: impl FnMut(usize) -> u8x16<Self>) -> Self::u8s {
        (block(0).combine(block(1))).combine(block(2).combine(block(3)))
    }

    #[inline(always)]
    fn widen<const SIZE: usize, const SIGNED: bool>(self, bytes: &[u8]) -> Ints<Self> {
        let codes = &bytes[..16 * SIZE];
        with_token!(
            self,
            match (SIZE, SIGNED) {
                (1, false) => _mm512_cvtepu8_epi32(pod_read_unaligned(codes)),
                (1, true) => _mm512_cvtepi8_epi32(pod_read_unaligned(codes)),
                (_, false) => _mm512_cvtepu16_epi32(pod_read_unaligned(codes)),
                (_, true) => _mm512_cvtepi16_epi32(pod_read_unaligned(codes)),
            }
        )
    }

    #[inline(always)]
    unsafe fn store_triple(self, block: u8x16<Self>, to: *mut u8) {
        // SAFETY: the token proves AVX-512, and the mask keeps the store within the caller's bytes.
        unsafe { _mm_mask_storeu_epi32(to.cast(), three_lanes(self), block.into()) }
    }

    #[inline(always)]
    unsafe fn load_triple(self, from: *const u8) -> u8x16<Self> {
        // On Zen 5, a run of masked loads waits for memory at every cache line.
        prefetch(from.wrapping_add(PREFETCH_DISTANCE));
        // SAFETY: the token proves AVX-512, and the mask keeps the load within the caller's bytes.
        unsafe { _mm_maskz_loadu_epi32(three_lanes(self), from.cast()) }.simd_into(self)
    }

    #[inline(always)]
    fn permute2(self, [a, b]: [Ints<Self>; 2], from: impl Fn(usize) -> usize) -> Ints<Self> {
        let from = indices(self, from);
        with_token!(
            self,
            _mm512_permutex2var_epi32(a.into(), from.into(), b.into())
        )
    }

    #[inline(always)]
    fn narrow_to_16(self, a: Ints<Self>, b: Ints<Self>) -> Self::u8s {
        let even = Self::u16s::from_fn(
            self,
            #[inline(always)]
            |lane| 2 * lane as u16,
        );
        with_token!(
            self,
            _mm512_permutex2var_epi16(a.into(), even.into(), b.into())
        )
    }

    #[inline(always)]
    fn narrow_to_8(self, [a, b, c, d]: [Ints<Self>; 4]) -> Self::u8s {
        let even = Self::u8s::from_fn(
            self,
            #[inline(always)]
            |lane| 2 * lane as u8,
        );
        let (ab, cd) = (self.narrow_to_16(a, b), self.narrow_to_16(c, d));
        with_token!(
            self,
            _mm512_permutex2var_epi8(ab.into(), even.into(), cd.into())
        )
    }

    #[inline(always)]
    fn to_nearest_int(self, values: Floats<Self>) -> Ints<Self> {
        with_token!(self, _mm512_cvtps_epi32(values.into()))
    }

    #[inline(always)]
    fn load_halves(self, bytes: &[u8]) -> Option<Floats<Self>> {
        let halves = pod_read_unaligned(&bytes[..32]);
        Some(with_token!(self, _mm512_cvtph_ps(halves)))
    }

    #[inline(always)]
    fn store_halves(self, values: Floats<Self>, bytes: &mut [u8]) -> bool {
        let halves: u8x32<Self> = with_token!(
            self,
            _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(values.into())
        );
        halves.store_slice(&mut bytes[..32]);
        true
    }

    #[inline(always)]
    fn weigh_pairs(self, pairs: Self::u8s, weights: Self::u8s) -> Self::u16s {
        with_token!(self, _mm512_maddubs_epi16(pairs.into(), weights.into()))
    }

    #[inline(always)]
    fn pick_in_blocks(self, [low, high]: [Floats<Self>; 2], picks: Ints<Self>) -> Floats<Self> {
        with_token!(
            self,
            _mm512_mask_permutevar_ps(
                _mm512_permutevar_ps(low.into(), picks.into()),
                _mm512_test_epi32_mask(picks.into(), _mm512_set1_epi32(4)),
                high.into(),
                picks.into(),
            )
        )
    }

    same_at_every_width!(
        Avx512,
        __m512i,
        zmm_reg,
        _mm512_shuffle_ps,
        _mm512_packs_epi32,
        _mm512_packus_epi16,
        "vpmulhuw {0}, {0}, {1}"
    );

    #[inline(always)]
    unsafe fn stream(self, vector: Self::u8s, to: *mut u8) {
        // SAFETY: the token proves AVX-512, and the caller vouches for `to`.
        unsafe { _mm512_stream_si512(to.cast(), vector.into()) };
    }

    #[inline(always)]
    fn permute(self, vector: Ints<Self>, from: impl Fn(usize) -> usize) -> Ints<Self> {
        let from = indices(self, from);
        with_token!(self, _mm512_permutexvar_epi32(from.into(), vector.into()))
    }

    #[inline(always)]
    fn interleave3(self, planes: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        each(
            #[inline(always)]
            |k| {
                permute3(
                    self,
                    planes,
                    #[inline(always)]
                    |lane| (16 * k + lane) % 3 * 16 + (16 * k + lane) / 3,
                )
            },
        )
    }

    #[inline(always)]
    fn deinterleave3(self, triples: [Floats<Self>; 3]) -> [Floats<Self>; 3] {
        each(
            #[inline(always)]
            |channel| {
                permute3(
                    self,
                    triples,
                    #[inline(always)]
                    |lane| 3 * lane + channel,
                )
            },
        )
    }

    #[inline(always)]
    fn pick_of_16(self, table: &[i32; 16], index: Ints<Self>) -> Ints<Self> {
        with_token!(self, _mm512_permutexvar_epi32(index.into(), cast(*table)))
    }
}
