//! 8-bit sRGB, through tables worked out in `f64` from the curve of IEC 61966-2-1.

use std::array;
use std::sync::LazyLock;

use fearless_simd::prelude::*;

use super::fixed::{Nearest, Quotient, product};
use super::{Load, PerLane, Store, power_of_two};
use crate::codec::Rounding;
use crate::codec::lanes::{Floats, Ints, Lanes, at_least};
use crate::format::{Channel, Kind};

/// Every value up to this stores as code 0.
const DARKEST: f32 = power_of_two(-13);
/// Floats that share their top 16 bits form a bucket, which is too narrow for two code boundaries.
const BUCKET_BITS: u32 = 16;
/// Covers the 13 binades from [`DARKEST`] to 1, at 128 buckets each.
const BUCKETS: usize = 2048;

fn to_linear(code: f64) -> f64 {
    let encoded = code / 255.0;
    if encoded <= 0.04045 {
        encoded / 12.92
    } else {
        ((encoded + 0.055) / 1.055).powf(2.4)
    }
}

struct Tables {
    /// The bits of each code's value.
    values: [i32; 256],
    /// By bucket: what to add to a float's bits to get its code in the top half.
    addends: [i32; BUCKETS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let first_bits: [u32; 255] = array::from_fn(|below| {
        let midpoint = to_linear(below as f64 + 0.5);
        let nearest = midpoint as f32;
        nearest.to_bits() + u32::from(f64::from(nearest) < midpoint)
    });
    let mut addends = [0; BUCKETS];
    for start in (DARKEST.to_bits()..=1f32.to_bits()).step_by(1 << BUCKET_BITS) {
        let code = first_bits.partition_point(|&first| first <= start);
        let end = start + (1 << BUCKET_BITS);
        let next = first_bits.get(code).map_or(end, |&first| first.min(end));
        // The sum carries into the next code exactly at its first float.
        addends[(start >> BUCKET_BITS) as usize % BUCKETS] =
            ((code as i32 + 1) << BUCKET_BITS) - next as i32;
    }
    Tables {
        values: array::from_fn(|code| (to_linear(code as f64) as f32).to_bits() as i32),
        addends,
    }
});

/// sRGB lanes, among which some may be plain UNORM alpha.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Srgb<S: Lanes> {
    tables: &'static Tables,
    is_linear: S::mask32s,
    load_linear: Quotient<S, false>,
    store_linear: Nearest<S, false, { product::FUSED }>,
}

impl<S: Lanes> Srgb<S> {
    #[inline(always)]
    pub fn new(simd: S, channels: PerLane<'_, Channel>) -> Self {
        let linear = PerLane::new(const { &[Channel::code(Kind::Unorm, 8)] });
        Self {
            tables: &TABLES,
            is_linear: channels
                .spread::<S, Ints<S>>(simd, |channel| (channel.kind != Kind::Srgb).into())
                .simd_eq(1),
            load_linear: Quotient::new(simd, linear, Rounding::Nearest),
            store_linear: Nearest::new(simd, linear),
        }
    }
}

impl<S: Lanes> Load<S> for Srgb<S> {
    #[inline(always)]
    fn load(&self, simd: S, codes: Ints<S>) -> Floats<S> {
        let curved = simd.look_up(&self.tables.values, codes).bitcast();
        self.is_linear
            .select(self.load_linear.load(simd, codes), curved)
    }
}

impl<S: Lanes> Store<S> for Srgb<S> {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        let bits: Ints<S> = at_least::<S>(values, Floats::<S>::splat(simd, DARKEST))
            .min(1.0)
            .bitcast();
        let curved =
            (bits + simd.look_up(&self.tables.addends, bits >> BUCKET_BITS)) >> BUCKET_BITS;
        self.is_linear
            .select(self.store_linear.store(simd, values), curved)
    }
}
