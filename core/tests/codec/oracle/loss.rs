//! Whether a value is lost on its way into a channel.

use dxpack_core::format::{Channel, Kind};

use super::channel::{self, range, two_to};
use super::number::Number;

/// One value of the source, as it was and as the store is given it.
#[derive(Clone, Copy)]
pub struct Passage {
    pub given: Number,
    pub stored: f64,
    pub is_scaled: bool,
}

/// The lowest and the highest value that are no more than one step outside a channel's range.
fn reach(to: Channel) -> (f64, f64) {
    let value = |code| channel::load_double(to, code);
    let top = range(to).1 as f64;
    match to.kind {
        Kind::Unorm => (-1.0 / top, (top + 1.0) / top),
        Kind::Snorm => (-(top + 1.0) / top, (top + 1.0) / top),
        Kind::XrBias => (-385.0 / 510.0, 640.0 / 510.0),
        Kind::Srgb => (-value(1), 2.0 - value(254)),
        Kind::SharedExponent => (-two_to(-24), 65536.0),
        _ => (-value(1), 65536.0),
    }
}

impl Passage {
    /// `colour` is what a shared exponent is chosen from. `is_symmetric` if a signed integer's
    /// lowest code is never stored.
    pub fn is_lost(self, to: Channel, colour: [f64; 3], is_symmetric: bool) -> bool {
        if to.width == 64 && to.kind.is_integer() {
            return false;
        }
        let (given, stored) = (self.given.double(), self.stored);
        let (mut lowest, mut highest) = (0.0, 0.0);
        if to.kind.is_integer() {
            (lowest, highest) = (range(to).0 as f64, range(to).1 as f64);
            lowest += f64::from(is_symmetric && to.kind == Kind::Sint);
        }
        let arrived = || match (to.kind, to.width) {
            (Kind::Float, 64) => stored,
            (Kind::Uint | Kind::Sint, _) => stored.clamp(lowest, highest),
            (Kind::SharedExponent, _) => {
                let largest = colour.into_iter().fold(0.0, f64::max);
                let [mantissa, .., exponent] =
                    channel::store_shared_exponent([stored, largest, 0.0]);
                channel::load_shared_exponent(mantissa, exponent).into()
            }
            _ => channel::load_double(to, channel::store_double(to, stored)),
        };
        match (self.given, to.kind) {
            (Number::Integer(integer), _) if !self.is_scaled => {
                arrived() as i128 != integer.into() || arrived().fract() != 0.0
            }
            (_, kind) if stored.is_nan() => kind != Kind::Float || !given.is_nan(),
            (Number::Integer(_), Kind::Uint | Kind::Sint) => {
                !(lowest..=highest).contains(&stored.round_ties_even())
            }
            (_, Kind::Uint | Kind::Sint) => stored <= lowest - 1.0 || stored >= highest + 1.0,
            (_, Kind::Float) if arrived().is_infinite() => given.is_finite(),
            (_, Kind::Float) if to.width >= 16 => false,
            _ => stored < reach(to).0 || stored > reach(to).1,
        }
    }
}
