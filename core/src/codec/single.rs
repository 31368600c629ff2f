//! One value per call, for DirectXMath's 31 packed vectors.
//!
//! These apply the same rules as batches do, on the four lanes that every CPU has. All of it is
//! inlined, so with a constant format a call folds to a few instructions and needs no dispatch.

use fearless_simd::prelude::*;

use super::Rounding;
use super::lanes::{Floats, Ints, Lanes, each};
use super::level::{Baseline, baseline};
use super::rules::directxmath::{QuirkyFixed, QuirkySmallFloat, floors, quirks};
use super::rules::fixed::{Field, FieldLoad, Nearest, product};
use super::rules::small_float::{Half, SmallFloat};
use super::rules::{Load, PerLane, Store, shared_exponent};
use crate::format::{Channel, Format, Kind, Texel};

#[inline(always)]
fn texel_of(format: &Format) -> &Texel {
    format.texel().expect("a packed vector has channels")
}

/// Channel `lane`, or the last one for a lane beyond them.
#[inline(always)]
fn channel(texel: &Texel, lane: usize) -> Channel {
    texel.channels()[lane.min(texel.channels().len() - 1)]
}

/// The element at the front of `packed`, as `XMLoad*` gives it: missing channels are 0, except
/// that `XMFLOAT3SE` has w = 1.
///
/// # Panics
///
/// If `packed` is too short. The result is unspecified if `format` is not a packed vector.
#[inline(always)]
pub fn load(format: Format, rounding: Rounding, packed: &[u8]) -> [f32; 4] {
    let (simd, texel) = (baseline(), texel_of(&format));
    let mut bytes = [0; 8];
    bytes[..texel.size()].copy_from_slice(&packed[..texel.size()]);
    let word = u64::from_le_bytes(bytes);
    let (first, count) = (channel(texel, 0), texel.channels().len());
    let codes: [i32; 4] = each(
        #[inline(always)]
        |lane| {
            if lane < count {
                (word >> channel(texel, lane).offset) as i32
            } else {
                0
            }
        },
    );
    match (first.kind, first.width) {
        (Kind::Float, 16) => Half.load(simd, simd.widen::<2, false>(&bytes)).into(),
        (Kind::Float, _) => {
            // Float10 is float11 with a zero for its last bit.
            let as_float11 = [codes[0], codes[1], codes[2] << 1, 0];
            SmallFloat::new(simd, 11)
                .load(simd, as_float11.simd_into(simd))
                .into()
        }
        (Kind::SharedExponent, _) => {
            let [x, y, z] =
                shared_exponent::load::<Baseline>(Ints::<Baseline>::splat(simd, word as i32));
            [x[0], y[0], z[0], 1.0]
        }
        _ => {
            let fields: [Field; 4] = each(
                #[inline(always)]
                |lane| {
                    let channel = channel(texel, lane);
                    if lane < count {
                        Field::Bits(Channel {
                            offset: channel.offset % 32,
                            ..channel
                        })
                    } else {
                        Field::Constant(0)
                    }
                },
            );
            let words: [i32; 4] = each(
                #[inline(always)]
                |lane| (word >> (channel(texel, lane).offset / 32 * 32)) as i32,
            );
            let flips: [i32; 4] = each(
                #[inline(always)]
                |lane| fields[lane].flip(),
            );
            let words =
                Ints::<Baseline>::simd_from(simd, words) ^ Ints::<Baseline>::simd_from(simd, flips);
            match first.kind {
                Kind::Snorm => {
                    FieldLoad::<_, true>::new(simd, PerLane::new(&fields), rounding.into())
                        .load(simd, words)
                        .into()
                }
                _ => FieldLoad::<_, false>::new(simd, PerLane::new(&fields), rounding.into())
                    .load(simd, words)
                    .into(),
            }
        }
    }
}

/// Writes one element to the front of `packed`, as `XMStore*` does. Spare values are ignored.
///
/// # Panics
///
/// If `packed` is too short. The result is unspecified if `format` is not a packed vector.
#[inline(always)]
pub fn store(format: Format, rounding: Rounding, values: [f32; 4], packed: &mut [u8]) {
    let (simd, texel) = (baseline(), texel_of(&format));
    let vector: Floats<Baseline> = values.simd_into(simd);
    let channels: [Channel; 4] = each(
        #[inline(always)]
        |lane| channel(texel, lane),
    );
    let (first, lanes) = (channels[0], PerLane::new(&channels));
    let codes: [i32; 4] = match (first.kind, rounding) {
        (Kind::SharedExponent, _) => {
            let word = shared_exponent::store(
                simd,
                each(
                    #[inline(always)]
                    |lane| Floats::<Baseline>::splat(simd, vector[lane]),
                ),
            );
            return packed[..4].copy_from_slice(&word[0].to_le_bytes());
        }
        (Kind::Float, _) if first.width == 16 => Half.store(simd, vector).into(),
        (Kind::Float, _) => {
            let widths: [u8; 4] = each(
                #[inline(always)]
                |lane| channels[lane].width,
            );
            let nearest = SmallFloat::mixed(simd, PerLane::new(&widths));
            match rounding {
                Rounding::Nearest => nearest.store(simd, vector),
                Rounding::DirectXMath => {
                    QuirkySmallFloat::new(simd, lanes, nearest).store(simd, vector)
                }
            }
            .into()
        }
        (_, Rounding::DirectXMath) => {
            let quirks = quirks(texel);
            if floors(&quirks) {
                QuirkyFixed::<_, true>::new(simd, PerLane::new(&quirks))
                    .store(simd, vector)
                    .into()
            } else {
                QuirkyFixed::<_, false>::new(simd, PerLane::new(&quirks))
                    .store(simd, vector)
                    .into()
            }
        }
        (Kind::Uint, _) => Nearest::<_, false, { product::NONE }>::new(simd, lanes)
            .store(simd, vector)
            .into(),
        (Kind::Sint, _) => Nearest::<_, true, { product::NONE }>::new(simd, lanes)
            .store(simd, vector)
            .into(),
        (Kind::Snorm, _) => Nearest::<_, true, { product::FUSED }>::new(simd, lanes)
            .store(simd, vector)
            .into(),
        _ => Nearest::<_, false, { product::FUSED }>::new(simd, lanes)
            .store(simd, vector)
            .into(),
    };
    let [x, y, z, w] = each(
        #[inline(always)]
        |lane| {
            let channel = channels[lane];
            if lane < texel.channels().len() {
                (codes[lane] as u64 & channel.mask()) << channel.offset
            } else {
                0
            }
        },
    );
    packed[..texel.size()].copy_from_slice(&(x | y | z | w).to_le_bytes()[..texel.size()]);
}

/// The exact value of a half. A NaN is made quiet.
#[inline]
pub fn half_to_float(half: u16) -> f32 {
    let simd = baseline();
    Half.load(simd, Ints::<Baseline>::splat(simd, half.into()))[0]
}

/// The nearest half, ties to even. From 65520 it is infinite, and a NaN is made quiet.
#[inline]
pub fn float_to_half(value: f32) -> u16 {
    let simd = baseline();
    Half.store(simd, Floats::<Baseline>::splat(simd, value))[0] as u16
}
