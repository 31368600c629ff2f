//! The stores of DirectXMath 3.20's SSE2 build, for callers who must keep its bytes.

use fearless_simd::prelude::*;

use super::fixed::{scale, zero};
use super::{PerLane, ROUNDER, Store, power_of_two};
use crate::codec::lanes::{Floats, Ints, Lanes, at_least, each};
use crate::codec::limits::MIN_NORMAL_SMALL_FLOAT;
use crate::format::{Channel, Component, Kind, Texel};

#[derive(Clone, Copy, Debug, PartialEq)]
enum ToInteger {
    Nearest,
    Truncate,
    AddHalfAndTruncate,
}

/// How one channel is stored.
#[derive(Clone, Copy, Debug)]
pub(in crate::codec) struct Quirk {
    channel: Channel,
    to_integer: ToInteger,
    /// Fraction bits that survive the conversion, and are then shifted out, which floors.
    fraction_bits: u8,
}

/// How each channel of a fixed-point packed vector is stored.
#[inline(always)]
pub(in crate::codec) fn quirks(texel: &Texel) -> [Quirk; 4] {
    use Kind::{Sint, Snorm, Uint, Unorm};
    use ToInteger::{AddHalfAndTruncate as H, Nearest as N, Truncate as T};

    let channels = texel.channels();
    let (x, last) = (channels[0], channels.len() - 1);
    let (to_integer, fraction_bits) = match (x.kind, x.width, channels.len(), channels[last].kind) {
        (Unorm, 8, 4, _) if x.offset != 0 => ([N; 4], [0; 4]), // Color
        (Unorm, 8, 2, _) | (Unorm, 16, ..) => ([H; 4], [0; 4]), // UByteN2, UShortN2, UShortN4
        (Snorm, 8, 4, _) => ([T; 4], [0, 8, 16, 24]),          // ByteN4
        (Sint, 8, 4, _) => ([N; 4], [0, 8, 16, 24]),           // Byte4
        (Uint, 8, 4, _) => ([N; 4], [0, 7, 16, 23]),           // UByte4
        (Snorm, 10, _, Unorm) => ([N, N, N, T], [0, 10, 20, 0]), // XDecN4
        (Sint, 10, _, Uint) => ([T; 4], [0, 9, 20, 0]),        // XDec4
        (Snorm | Sint, 10, ..) => ([T; 4], [0, 10, 20, 30]),   // DecN4, Dec4
        (Unorm, 8, ..) | (_, 10, ..) => ([T; 4], [0; 4]),      // UByteN4, UDec4, UDecN4, UDecN4_XR
        _ => ([N; 4], [0; 4]),
    };
    each(
        #[inline(always)]
        |index| Quirk {
            channel: channels[index.min(last)],
            to_integer: to_integer[index],
            fraction_bits: fraction_bits[index],
        },
    )
}

/// Whether any channel keeps fraction bits, and so needs the longer form of [`QuirkyFixed`].
#[inline(always)]
pub(in crate::codec) fn floors(quirks: &[Quirk; 4]) -> bool {
    quirks[1].fraction_bits != 0
}

impl Quirk {
    /// What is added to the product so that truncating it gives the code. A product with fraction
    /// bits can be too large for [`ROUNDER`].
    #[inline(always)]
    fn offset(self, floors: bool) -> f32 {
        match self.to_integer {
            ToInteger::Nearest if !floors => ROUNDER,
            ToInteger::AddHalfAndTruncate => 0.5,
            _ => 0.0,
        }
    }

    /// The lowest code and the highest: signed clamps are symmetric.
    #[inline(always)]
    fn bounds(self) -> (f32, f32) {
        let signed = self.channel.kind.is_signed();
        let highest = (self.channel.mask() >> u32::from(signed)) as f32
            * power_of_two(self.fraction_bits.into());
        (if signed { -highest } else { 0.0 }, highest)
    }
}

/// Fixed-point channels. `FLOORS` is what [`floors`] says of them.
#[derive(Clone, Copy)]
pub(in crate::codec) struct QuirkyFixed<S: Lanes, const FLOORS: bool> {
    scale: Floats<S>,
    addend: Floats<S>,
    lowest: Floats<S>,
    highest: Floats<S>,
    rounds: S::mask32s,
    fraction_bits: Ints<S>,
}

impl<S: Lanes, const FLOORS: bool> QuirkyFixed<S, FLOORS> {
    #[inline(always)]
    pub fn new(simd: S, quirks: PerLane<'_, Quirk>) -> Self {
        let offset: Floats<S> = quirks.spread(
            simd,
            #[inline(always)]
            |quirk| quirk.offset(FLOORS),
        );
        let rounds: Ints<S> = quirks.spread(
            simd,
            #[inline(always)]
            |quirk| (quirk.to_integer == ToInteger::Nearest).into(),
        );
        Self {
            scale: quirks.spread(
                simd,
                #[inline(always)]
                |quirk| scale(quirk.channel) as f32 * power_of_two(quirk.fraction_bits.into()),
            ),
            addend: offset
                + quirks.spread::<S, Floats<S>>(
                    simd,
                    #[inline(always)]
                    |quirk| zero(quirk.channel) as f32,
                ),
            lowest: offset
                + quirks.spread::<S, Floats<S>>(
                    simd,
                    #[inline(always)]
                    |quirk| quirk.bounds().0,
                ),
            highest: offset
                + quirks.spread::<S, Floats<S>>(
                    simd,
                    #[inline(always)]
                    |quirk| quirk.bounds().1,
                ),
            rounds: rounds.simd_eq(1),
            fraction_bits: quirks.spread(
                simd,
                #[inline(always)]
                |quirk| quirk.fraction_bits.into(),
            ),
        }
    }
}

impl<S: Lanes, const FLOORS: bool> Store<S> for QuirkyFixed<S, FLOORS> {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        // No format that floors has an addend.
        let product = if FLOORS {
            values * self.scale
        } else {
            values * self.scale + self.addend
        };
        // Each step is monotonic, so clamping last gives the same codes as clamping first.
        let clamped = at_least::<S>(product, self.lowest).min(self.highest);
        if !FLOORS {
            return clamped.to_int();
        }
        self.rounds
            .select(simd.to_nearest_int(clamped), clamped.to_int::<Ints<S>>())
            >> self.fraction_bits
    }
}

/// Channels of Float3PK. `Nearest` is their ordinary rule.
#[derive(Clone, Copy)]
pub(in crate::codec) struct QuirkySmallFloat<S: Lanes, Nearest> {
    flush_below: Floats<S>,
    nearest: Nearest,
}

impl<S: Lanes, Nearest> QuirkySmallFloat<S, Nearest> {
    #[inline(always)]
    pub fn new(simd: S, channels: PerLane<'_, Channel>, nearest: Nearest) -> Self {
        let flush_below = channels.spread(
            simd,
            #[inline(always)]
            |channel| match channel.component {
                Component::Blue => 0.0,
                _ => power_of_two(-20),
            },
        );
        Self {
            flush_below,
            nearest,
        }
    }
}

impl<S: Lanes, Nearest: Store<S>> Store<S> for QuirkySmallFloat<S, Nearest> {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        // Only what becomes a denormal differs from the ordinary rule, and that is rare.
        let is_small = values.simd_gt(0.0) & values.simd_lt(MIN_NORMAL_SMALL_FLOAT);
        if !is_small.any_true() {
            return self.nearest.store(simd, values);
        }
        // A larger product would not fit an integer, and converting it could trap.
        let small = (is_small & values.simd_ge(self.flush_below))
            .select(values, Floats::<S>::splat(simd, 0.0));
        let truncated = (small * power_of_two(37))
            .to_int::<Ints<S>>()
            .to_float::<Floats<S>>()
            * power_of_two(-37);
        self.nearest.store(simd, is_small.select(truncated, values))
    }
}
