//! UNORM, SNORM, UINT, SINT and XR bias: a code is value * scale + zero.
//!
//! A load must give the nearest float to code / scale, but dividing is slow. So `Quotient`
//! multiplies by the reciprocal in two parts, of which the first product is exact and the second
//! corrects it.
//!
//! A store must round the exact product only once. `Nearest` clamps the value, and then one fused
//! multiply-add scales it and adds `ROUNDER`, which leaves the code in the float's low bits.
//! Without that instruction, or for a code too wide for those bits, it does the same in doubles.

use fearless_simd::prelude::*;

use super::{DOUBLE_ROUNDER, Load, PerLane, ROUNDER, Store, power_of_two};
use crate::codec::Rounding;
use crate::codec::lanes::{Floats, Ints, Lanes, at_least, each};
use crate::format::{Channel, Kind};

/// The widest code that [`ROUNDER`] holds.
pub(in crate::codec) const WIDEST_NARROW_CODE: u8 = 22;

pub(in crate::codec) const fn is_fixed(kind: Kind) -> bool {
    !matches!(kind, Kind::Float | Kind::Srgb | Kind::SharedExponent)
}

/// The code of 1, less the code of 0.
#[inline(always)]
pub(in crate::codec) const fn scale(channel: Channel) -> u32 {
    match channel.kind {
        Kind::Unorm | Kind::Srgb => channel.mask() as u32,
        Kind::Snorm => channel.mask() as u32 >> 1,
        // Direct3D defines an XR bias code's value as (code - 384) / 510.
        Kind::XrBias => 510,
        _ => 1,
    }
}

/// The code of 0.
#[inline(always)]
pub(in crate::codec) const fn zero(channel: Channel) -> u32 {
    if matches!(channel.kind, Kind::XrBias) {
        384
    } else {
        0
    }
}

/// The values of the lowest and highest codes that a store gives.
#[inline(always)]
fn bounds(channel: Channel) -> (f32, f32) {
    let highest = (channel.mask() as u32 >> u32::from(channel.kind.is_signed())) as f32;
    match channel.kind {
        Kind::Snorm => (-1.0, 1.0),
        Kind::Sint => (-highest - 1.0, highest),
        Kind::Uint => (0.0, highest),
        Kind::XrBias => (-384.0 / 510.0, 639.0 / 510.0),
        _ => (0.0, 1.0),
    }
}

/// Which float a load gives for a code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::codec) enum Quotients {
    Nearest,
    DirectXMath,
    /// One whose nearest half is that of the exact quotient, up to [`WIDEST_NARROW_CODE`].
    ForHalves,
}

impl From<Rounding> for Quotients {
    #[inline(always)]
    fn from(rounding: Rounding) -> Self {
        match rounding {
            Rounding::Nearest => Self::Nearest,
            Rounding::DirectXMath => Self::DirectXMath,
        }
    }
}

/// Two factors that divide a code by its scale, correctly rounded. The first is short enough for
/// its product `a` with a code to be exact. The quotient is then a + a * second where that can be
/// fused, and a + code * second where not. The tests check every code of every width.
#[inline(always)]
fn reciprocal<S: Lanes>(channel: Channel, quotients: Quotients) -> (f32, f32) {
    let scale = f64::from(scale(channel));
    let rounded = (1.0 / scale) as f32;
    let (first, rest) = match quotients {
        // A quotient by 2^n - 1 lies just above the code times 2^-n, which may be a tie between
        // two halves, and rounding to a float can land on it. Any float just above rounds rightly.
        // Quotients of narrower codes have too few equal bits in a row to come so near a tie.
        Quotients::ForHalves if scale > 4095.0 => {
            let first = 1.0 / (scale + 1.0);
            (first as f32, first * f64::from(f32::EPSILON))
        }
        Quotients::Nearest | Quotients::ForHalves => {
            let first = f32::from_bits(rounded.to_bits() & u32::MAX << channel.width.min(23));
            (first, (1.0 - f64::from(first) * scale) / scale)
        }
        // DirectXMath multiplies by the rounded reciprocal.
        Quotients::DirectXMath => {
            let first = if S::FUSED {
                f32::from_bits(rounded.to_bits() & u32::MAX << 23)
            } else {
                rounded
            };
            (first, f64::from(rounded - first))
        }
    };
    (
        first,
        (if S::FUSED {
            rest / f64::from(first)
        } else {
            rest
        }) as f32,
    )
}

/// Divides integers by their scale.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Quotient<S: Lanes, const SIGNED: bool> {
    first: Floats<S>,
    second: Floats<S>,
    floor: Floats<S>,
}

impl<S: Lanes, const SIGNED: bool> Quotient<S, SIGNED> {
    /// For integers that are still shifted left by their channel's offset.
    #[inline(always)]
    pub fn new(simd: S, channels: PerLane<'_, Channel>, quotients: Quotients) -> Self {
        let unshift: Floats<S> = channels.spread(
            simd,
            #[inline(always)]
            |channel| power_of_two(-i32::from(channel.offset)),
        );
        let first: Floats<S> = channels.spread(
            simd,
            #[inline(always)]
            |channel| reciprocal::<S>(channel, quotients).0,
        );
        let second: Floats<S> = channels.spread(
            simd,
            #[inline(always)]
            |channel| reciprocal::<S>(channel, quotients).1,
        );
        Self {
            first: first * unshift,
            second: if S::FUSED { second } else { second * unshift },
            floor: channels.spread(
                simd,
                #[inline(always)]
                |channel| {
                    if channel.kind == Kind::Snorm {
                        -1.0
                    } else {
                        f32::MIN
                    }
                },
            ),
        }
    }

    /// `product` is `integers * self.first`.
    #[inline(always)]
    fn finish(&self, integers: Floats<S>, product: Floats<S>) -> Floats<S> {
        let values = if S::FUSED { product } else { integers }.mul_add(self.second, product);
        if SIGNED {
            values.max(self.floor)
        } else {
            values
        }
    }
}

impl<S: Lanes, const SIGNED: bool> Load<S> for Quotient<S, SIGNED> {
    #[inline(always)]
    fn load(&self, _: S, codes: Ints<S>) -> Floats<S> {
        let integers: Floats<S> = codes.to_float();
        self.finish(integers, integers * self.first)
    }
}

/// Where a lane's value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    Bits(Channel),
    Constant(u8),
}

impl Field {
    #[inline(always)]
    pub fn bits(self) -> Option<Channel> {
        match self {
            Self::Bits(channel) => Some(channel),
            Self::Constant(_) => None,
        }
    }

    /// A constant acts as an integer of which no bit is read.
    #[inline(always)]
    pub fn channel(self) -> Channel {
        self.bits().unwrap_or(Channel::code(Kind::Uint, 1))
    }

    /// The field's top bit, if flipping it turns the field into what a conversion from `i32` can
    /// read in place: unsigned anywhere in the word, but signed where it holds bit 31.
    #[inline(always)]
    pub fn flip(self) -> i32 {
        let Channel {
            kind,
            offset,
            width,
            ..
        } = self.channel();
        if kind.is_signed() != (offset + width == 32) {
            1 << (offset + width - 1)
        } else {
            0
        }
    }
}

/// Loads bit fields where they lie, with no shift: each lane holds a whole word, after
/// [`Field::flip`], and masks out its own field.
#[derive(Clone, Copy)]
pub(in crate::codec) struct FieldLoad<S: Lanes, const SIGNED: bool> {
    mask: Ints<S>,
    correction: Floats<S>,
    quotient: Quotient<S, SIGNED>,
}

impl<S: Lanes, const SIGNED: bool> FieldLoad<S, SIGNED> {
    #[inline(always)]
    pub fn new(simd: S, fields: PerLane<'_, Field>, quotients: Quotients) -> Self {
        let last = fields.channels.len() - 1;
        let channels: [Channel; 4] = each(
            #[inline(always)]
            |index| fields.channels[index.min(last)].channel(),
        );
        let channels = PerLane {
            channels: &channels[..=last],
            vector: fields.vector,
        };
        Self {
            mask: fields.spread(
                simd,
                #[inline(always)]
                |field| match field {
                    Field::Bits(channel) => (channel.mask() << channel.offset) as i32,
                    Field::Constant(_) => 0,
                },
            ),
            correction: fields.spread(
                simd,
                #[inline(always)]
                |field| match field {
                    Field::Bits(channel) => {
                        (-i64::from(field.flip()) - (i64::from(zero(channel)) << channel.offset))
                            as f32
                    }
                    Field::Constant(value) => value.into(),
                },
            ),
            quotient: Quotient::new(simd, channels, quotients),
        }
    }
}

impl<S: Lanes, const SIGNED: bool> Load<S> for FieldLoad<S, SIGNED> {
    #[inline(always)]
    fn load(&self, _: S, words: Ints<S>) -> Floats<S> {
        let masked: Floats<S> = (words & self.mask).to_float();
        let (integers, first) = (masked + self.correction, self.quotient.first);
        // Both forms are exact. The second is one operation, since its addend is a constant.
        let product = if S::FUSED {
            masked.mul_add(first, self.correction * first)
        } else {
            integers * first
        };
        self.quotient.finish(integers, product)
    }
}

/// How [`Nearest`] gets a product that is rounded only once.
pub(in crate::codec) mod product {
    /// The scale is 1.
    pub const NONE: u8 = 0;
    /// By a fused multiply-add, or in `f64` where there is none.
    pub const FUSED: u8 = 1;
    /// In `f64`, for codes wider than [`WIDEST_NARROW_CODE`](super::WIDEST_NARROW_CODE).
    pub const DOUBLE: u8 = 2;
}

/// Stores the code nearest to the exact value * scale + zero.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Nearest<S: Lanes, const SIGNED: bool, const PRODUCT: u8> {
    lowest: Floats<S>,
    highest: Floats<S>,
    scale: Floats<S>,
    rounder: Floats<S>,
}

impl<S: Lanes, const SIGNED: bool, const PRODUCT: u8> Nearest<S, SIGNED, PRODUCT> {
    #[inline(always)]
    pub fn new(simd: S, channels: PerLane<'_, Channel>) -> Self {
        Self {
            lowest: channels.spread(
                simd,
                #[inline(always)]
                |channel| bounds(channel).0,
            ),
            highest: channels.spread(
                simd,
                #[inline(always)]
                |channel| bounds(channel).1,
            ),
            scale: channels.spread(
                simd,
                #[inline(always)]
                |channel| scale(channel) as f32,
            ),
            rounder: channels.spread(
                simd,
                #[inline(always)]
                |channel| ROUNDER + zero(channel) as f32,
            ),
        }
    }
}

impl<S: Lanes, const SIGNED: bool, const PRODUCT: u8> Store<S> for Nearest<S, SIGNED, PRODUCT> {
    #[inline(always)]
    fn store(&self, _: S, values: Floats<S>) -> Ints<S> {
        // NaN must become code 0. That is the lowest code unless a lane is signed; then the NaN
        // is carried through, and both ways of rounding below turn it into zero low bits.
        let clamped = if SIGNED {
            self.highest.min(self.lowest.max(values))
        } else {
            at_least::<S>(values, self.lowest).min(self.highest)
        };
        if PRODUCT == product::DOUBLE || (PRODUCT == product::FUSED && !S::FUSED) {
            let (values, scale, zero) = (
                clamped.widen(),
                self.scale.widen(),
                (self.rounder - ROUNDER).widen(),
            );
            let low: S::i64s = (values.0 * scale.0 + (zero.0 + DOUBLE_ROUNDER)).bitcast();
            let high: S::i64s = (values.1 * scale.1 + (zero.1 + DOUBLE_ROUNDER)).bitcast();
            return low.narrow(high);
        }
        let rounded = if PRODUCT == product::NONE {
            clamped + self.rounder
        } else {
            clamped.mul_add(self.scale, self.rounder)
        };
        if SIGNED {
            rounded.to_int()
        } else {
            rounded.bitcast()
        }
    }
}

/// Integers that fit an `i32`, to the nearest float.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Integer;

impl<S: Lanes> Load<S> for Integer {
    #[inline(always)]
    fn load(&self, _: S, codes: Ints<S>) -> Floats<S> {
        codes.to_float()
    }
}

impl<S: Lanes> Store<S> for Integer {
    #[inline(always)]
    fn store(&self, _: S, values: Floats<S>) -> Ints<S> {
        values.round_ties_even().to_int_precise()
    }
}

/// [`Integer`] for 32-bit UINT.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Unsigned32;

impl<S: Lanes> Load<S> for Unsigned32 {
    #[inline(always)]
    fn load(&self, _: S, codes: Ints<S>) -> Floats<S> {
        codes.bitcast::<S::u32s>().to_float()
    }
}

impl<S: Lanes> Store<S> for Unsigned32 {
    #[inline(always)]
    fn store(&self, _: S, values: Floats<S>) -> Ints<S> {
        values
            .round_ties_even()
            .to_int_precise::<S::u32s>()
            .bitcast()
    }
}

/// Float depth in the even lanes, whose bits pass unchanged, and 8-bit stencil in the odd ones.
#[derive(Clone, Copy)]
pub(in crate::codec) struct DepthAndStencil<S: Lanes> {
    is_stencil: S::mask32s,
    stencil: Nearest<S, false, { product::NONE }>,
}

impl<S: Lanes> DepthAndStencil<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            is_stencil: S::mask32s::from_bitmask(simd, 0xAAAA),
            stencil: Nearest::new(simd, PerLane::new(&[Channel::code(Kind::Uint, 8)])),
        }
    }
}

impl<S: Lanes> Load<S> for DepthAndStencil<S> {
    #[inline(always)]
    fn load(&self, simd: S, codes: Ints<S>) -> Floats<S> {
        self.is_stencil
            .select(Integer.load(simd, codes), codes.bitcast())
    }
}

impl<S: Lanes> Store<S> for DepthAndStencil<S> {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        self.is_stencil
            .select(self.stencil.store(simd, values), values.bitcast())
    }
}
