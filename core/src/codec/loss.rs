//! When a value is lost. This is the one statement of that rule: `guard` only applies it quickly.
//!
//! A `Route` is one channel's way from the source to the destination. `Route::loss` judges one
//! value on it, by how many steps beyond the destination's ends it lies after its scale and bias,
//! and for an integer by how many bits it needs. Scale and bias keep or reverse the order of
//! values, so that rule need only be asked about the ends of a range. That gives both the routes
//! that need a guard at all, and the range that a guard's vector loop may let through.

use std::ops::RangeInclusive;

use super::conversion::{Conversion, Feed};
use super::limits::{MAX_HALF, MAX_SHARED_EXPONENT};
use super::rules::fixed::{scale, zero};
use super::rules::srgb_curve::VALUES;
use super::step::PerChannel;
use super::{Overflow, Rounding};
use crate::format::{Channel, Kind};

/// A value of the source, exactly.
#[derive(Clone, Copy, Debug)]
pub(super) enum Number {
    Integer(i128),
    Float(f64),
}

impl Number {
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer(integer) => integer as f64,
            Self::Float(float) => float,
        }
    }
}

/// What a store would do to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    /// It would clamp it by more than a step, or change an integer by clamping it.
    Clamped,
    /// It would turn a NaN into a number.
    MadeANumber,
    /// It would turn a finite number into infinity.
    MadeInfinite,
    /// It would round an integer.
    Rounded,
}

impl Channel {
    /// Its lowest and its highest finite value.
    pub fn range(self) -> RangeInclusive<f64> {
        let [(lowest, _), (highest, _)] = ends(self);
        lowest..=highest
    }
}

/// The lowest and highest finite value of a channel, each with the step next to it.
pub(super) fn ends(channel: Channel) -> [(f64, f64); 2] {
    let power = |exponent: i32| f64::from_bits(((1023 + exponent) as u64) << 52);
    // A float's top step is its highest power of two over 2^(bits of mantissa): 2^(127 - 23) for a
    // single, and 2^(15 - 10) for a half. The smaller floats have `width` - 5 bits of mantissa.
    match (channel.kind, i32::from(channel.width)) {
        (Kind::Float, 64) => [(f64::MIN, 0.0), (f64::MAX, 0.0)],
        (Kind::Float, 32) => [(f32::MIN.into(), power(104)), (f32::MAX.into(), power(104))],
        (Kind::Float, 16) => [(-f64::from(MAX_HALF), 32.0), (MAX_HALF.into(), 32.0)],
        (Kind::Float, width) => [
            (0.0, power(-9 - width)),
            (65536.0 - power(20 - width), power(20 - width)),
        ],
        (Kind::SharedExponent, _) => [(0.0, power(-24)), (MAX_SHARED_EXPONENT.into(), 128.0)],
        (Kind::Srgb, _) => [(0.0, VALUES[1]), (1.0, 1.0 - VALUES[254])],
        (kind, _) => {
            let (codes, steps) = (channel.codes(), f64::from(scale(channel)));
            let value = |code: i128| {
                (
                    (code - i128::from(zero(channel))) as f64 / steps,
                    steps.recip(),
                )
            };
            [
                value(codes.start() + i128::from(kind == Kind::Snorm)),
                value(*codes.end()),
            ]
        }
    }
}

/// The way from one channel of the source to one of the destination, on which a loss is refused.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// The source's channel, and its place among them.
    pub from: (Channel, usize),
    pub to: Channel,
    feed: Feed,
    is_in_doubles: bool,
    /// If not, it is only here because it may set the exponent that an integer shares.
    refuses: bool,
    /// Whether integers share an exponent with other values, so that no range of them is safe.
    shares_exponent: bool,
    /// The ends of `to`, as its store clamps.
    pub ends: [(f64, f64); 2],
}

impl Conversion {
    /// Whether some value of the source would be refused.
    pub(crate) fn can_lose(&self) -> bool {
        self.guarded_routes().next().is_some()
    }

    /// The routes on which some value of the source would be lost, and is to be refused.
    pub(super) fn guarded_routes(&self) -> impl Iterator<Item = Route> {
        let is_whole =
            |feed: &Feed| Some(feed.field.bits()?.kind.is_integer() && !feed.is_scaled());
        let kinds = || self.feeds.iter().filter_map(is_whole);
        let shares_exponent = self.dst.first().kind == Kind::SharedExponent
            && self.overflow != Some(Overflow::Clamp)
            && kinds().any(|is_whole| is_whole)
            && kinds().any(|is_whole| !is_whole);
        let route = move |(feed, to): (Feed, Channel)| {
            let from = feed.field.bits()?;
            // Direct3D's users expect floats to be clamped, and nothing else.
            let is_float = matches!(from.kind, Kind::Float | Kind::SharedExponent | Kind::XrBias);
            let by_default = if is_float {
                Overflow::Clamp
            } else {
                Overflow::Error
            };
            let refuses = self.overflow.unwrap_or(by_default) == Overflow::Error && !self.is_copy();
            let mut ends = ends(to);
            if (self.dst.rounding, to.kind) == (Rounding::DirectXMath, Kind::Sint) {
                ends[0].0 += 1.0;
            }
            Some(Route {
                from: (
                    from,
                    self.src
                        .texel
                        .channels()
                        .iter()
                        .position(|own| *own == from)?,
                ),
                to,
                feed,
                is_in_doubles: self.is_in_doubles(),
                refuses,
                shares_exponent,
                ends,
            })
        };
        let routes: PerChannel<Route> = self.routes().filter_map(route).collect();
        // One wide channel can set an exponent that rounds a narrow one.
        let needs_all = shares_exponent
            || (self.dst.first().kind == Kind::SharedExponent
                && routes.iter().any(Route::can_lose));
        routes
            .into_iter()
            .filter(move |route| needs_all || route.can_lose())
    }
}

impl Route {
    /// Whether its values are integers that must arrive unchanged.
    pub fn keeps_integers(&self) -> bool {
        self.from.0.kind.is_integer() && !self.feed.is_scaled()
    }

    pub fn is_scaled(&self) -> bool {
        self.feed.is_scaled()
    }

    /// What the store is given for `value`.
    pub fn stored(&self, value: f64) -> f64 {
        let (loaded, stored) = (self.feed.loaded, self.feed.stored);
        if self.is_in_doubles || !self.feed.is_scaled() {
            return (value * loaded.scale + loaded.bias - stored.bias) / stored.scale;
        }
        let value = value as f32 * loaded.scale as f32 + loaded.bias as f32;
        ((value - stored.bias as f32) / stored.scale as f32).into()
    }

    /// The bits of the integers that the destination holds without a gap, if it is a float.
    fn precision(&self) -> Option<u32> {
        match (self.to.kind, self.to.width) {
            (Kind::Float, 64) => Some(f64::MANTISSA_DIGITS),
            (Kind::Float, 32) => Some(f32::MANTISSA_DIGITS),
            // Less the sign and five bits of exponent, and with the implied bit.
            (Kind::Float, width) => Some(u32::from(width.min(15)) - 4),
            (Kind::SharedExponent, _) => Some(9),
            _ => None,
        }
    }

    /// What would happen to `value`. `largest` is the element's largest value, which sets a
    /// shared exponent.
    pub fn loss(&self, value: Number, largest: f64) -> Option<Loss> {
        if !self.refuses {
            return None;
        }
        let [(lowest, step_below), (highest, step_above)] = self.ends;
        let (given, stored) = (value.to_f64(), self.stored(value.to_f64()));
        let is_float = self.to.kind == Kind::Float;
        let is_signed_float = is_float && lowest < 0.0;
        if stored.is_nan() {
            return (!is_float || !given.is_nan()).then_some(Loss::MadeANumber);
        }
        if given.is_infinite() && (is_signed_float || (is_float && stored > 0.0)) {
            return None;
        }
        let beyond = ((lowest - stored) / step_below).max((stored - highest) / step_above);
        if is_signed_float && (beyond >= 0.5 || stored.is_infinite()) {
            return Some(Loss::MadeInfinite);
        }
        let is_clamped = match (self.from.0.kind.is_integer(), self.to.kind.is_integer()) {
            _ if self.keeps_integers() => beyond > 0.0,
            (true, true) => !(lowest..=highest).contains(&stored.round_ties_even()),
            // A whole step takes one integer to another.
            (false, true) => beyond >= 1.0,
            (_, false) => beyond > 1.0,
        };
        if is_clamped {
            return Some(Loss::Clamped);
        }
        let (Number::Integer(integer), true) = (value, self.keeps_integers() && given != 0.0)
        else {
            return None;
        };
        let top = match self.to.kind {
            // From 511.5 steps, the exponent grows.
            Kind::SharedExponent => {
                ((largest.max(given).min(highest) * 1024.0 / 1023.0) as u128).ilog2()
            }
            _ => integer.unsigned_abs().ilog2(),
        };
        (top.saturating_sub(integer.trailing_zeros()) >= self.precision()?).then_some(Loss::Rounded)
    }

    /// A range of values that all arrive, as wide as is easy to show. `round_inward` gives the
    /// nearest number of the source's type that is at least, and at most, its two arguments.
    pub fn safe_range(
        &self,
        round_inward: impl Fn([f64; 2]) -> [Number; 2],
    ) -> Option<[Number; 2]> {
        let [(lowest, step_below), (highest, step_above)] = self.ends;
        let (loaded, stored) = (self.feed.loaded, self.feed.stored);
        let given = |value: f64| (value * stored.scale + stored.bias - loaded.bias) / loaded.scale;
        let whole = self.precision().filter(|_| self.keeps_integers());
        let whole = whole.map_or(f64::INFINITY, |bits| ((1u64 << bits) - 1) as f64);
        // The first try reaches a little less than half a step past each end, which still rounds to
        // it. Rounding in a scale and bias can spoil that, so the second keeps well inside.
        let inset = (
            highest / 64.0 - lowest / 64.0,
            lowest / 64.0 - highest / 64.0,
        );
        let outset = if self.keeps_integers() {
            (0.0, 0.0)
        } else {
            (-0.4 * step_below, 0.4 * step_above)
        };
        [outset, inset].into_iter().find_map(|(below, above)| {
            let (a, b) = (
                given((lowest + below).max(-whole)),
                given((highest + above).min(whole)),
            );
            // The value that a store is given rises or falls with the source's, so the ends decide.
            let range = round_inward([a.min(b), a.max(b)]);
            let arrives = range.iter().all(|&end| self.loss(end, 0.0).is_none());
            (arrives && !self.shares_exponent && range[0].to_f64() <= range[1].to_f64())
                .then_some(range)
        })
    }

    fn can_lose(&self) -> bool {
        let from = self.from.0;
        let range = ends(from).map(|end| end.0);
        if self.keeps_integers() {
            let whole = self.precision().map_or(u128::MAX, |bits| 1 << bits);
            let codes = [*from.codes().start(), *from.codes().end()];
            let is_lost = |code: i128| {
                code.unsigned_abs() > whole || self.loss(Number::Integer(code), 0.0).is_some()
            };
            return self.refuses && codes.into_iter().any(is_lost);
        }
        let specials = [f64::NAN, f64::INFINITY, f64::INFINITY * range[0].signum()];
        let specials = specials.into_iter().filter(|_| from.kind == Kind::Float);
        (range.into_iter().chain(specials))
            .any(|value| self.loss(Number::Float(value), 0.0).is_some())
    }
}
