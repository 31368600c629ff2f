//! The way through doubles, which rounds once where floats would round twice.

use super::{Steps, scaling_of, wide_integers};
use crate::codec::Rounding;
use crate::codec::conversion::{Conversion, Feed};
use crate::codec::rules::fixed::{Field, WIDEST_NARROW_CODE, is_fixed};
use crate::codec::step::{Action, PerChannel, Precision};
use crate::format::{Channel, Kind, Scalar};

impl Conversion {
    /// Whether this decodes to halves, which are to be the nearest to the exact values.
    pub(super) fn decodes_halves(&self) -> bool {
        let (src, dst) = (&self.src, &self.dst);
        (dst.format, dst.lane(), src.rounding) == (None, Some(Scalar::F16), Rounding::Nearest)
            && !self.is_scaled()
    }

    pub(super) fn needs_doubles_for_halves(&self) -> bool {
        let is_wide = |channel: &Channel| {
            matches!(channel.kind, Kind::Unorm | Kind::Snorm) && channel.width > WIDEST_NARROW_CODE
        };
        self.decodes_halves() && self.src.texel.channels().iter().any(is_wide)
    }

    pub(super) fn through_doubles(&self, steps: &mut Steps, want: &PerChannel<Field>) {
        let have = self.load_doubles(steps, want);
        if self.weighs_luminance {
            return self.weigh_luminance(steps, Scalar::F64).convert(steps);
        }
        let (dst, lanes) = (&self.dst, self.lanes(&have));
        if dst.lane() == Some(Scalar::F64) {
            return;
        }
        let channel = |lane: &Option<(Feed, Channel)>| lane.map_or(dst.first(), |lane| lane.1);
        let (precision, scalar) = match (wide_integers(dst), dst.first()) {
            (Some(Scalar::U32), _) => (Precision::Unsigned, Scalar::U32),
            (Some(_), _) => (Precision::Signed, Scalar::I32),
            // DirectXMath's stores take floats.
            _ if dst.rounding == Rounding::DirectXMath => (Precision::Float, Scalar::F32),
            _ if dst.lane() == Some(Scalar::F16) => (Precision::Odd, Scalar::F32),
            (_, first) if first.kind == Kind::SharedExponent => (Precision::Odd, Scalar::F32),
            (_, first) if first.kind == Kind::Float && first.width < 32 => {
                (Precision::FiniteOdd, Scalar::F32)
            }
            _ if dst.texel.common_scalar() == Some(Scalar::F32) => (Precision::Float, Scalar::F32),
            _ => (
                Precision::Codes(lanes.iter().map(channel).collect()),
                Scalar::F32,
            ),
        };
        let scaling = scaling_of(&lanes, |feed| feed.stored);
        steps.push_scaled(Action::Narrow(precision), 4 * have.len(), scaling);
        if scalar != Scalar::F32 || !self.can_store(&have, want) {
            steps.rearrange(scalar, &have, want);
        }
        if scalar == Scalar::F32 {
            self.store(steps, want, PerChannel::new());
        } else {
            steps.write_flat(dst);
        }
    }

    /// Adds the steps that give doubles, and says what they hold: the source's own channels if it
    /// has 64-bit numbers, which are too long to rearrange, and otherwise `want`.
    fn load_doubles(&self, steps: &mut Steps, want: &PerChannel<Field>) -> PerChannel<Field> {
        let src = &self.src;
        let scaling = scaling_of(&self.lanes(want), |feed| feed.loaded);
        let channels = want.iter().map(|field| field.channel());
        let action = match src.lane() {
            Some(lane) if lane.size() == 8 => {
                steps.cast(lane, Scalar::F64);
                return src.fields();
            }
            _ if src.first().kind == Kind::Srgb => {
                steps.remap(src.read_flat(want));
                Action::LookUp {
                    channels: channels.collect(),
                    doubles: true,
                }
            }
            Some(lane @ (Scalar::U32 | Scalar::I32)) => {
                steps.remap(src.read_flat(want));
                Action::Widen(if lane == Scalar::U32 {
                    Precision::Unsigned
                } else {
                    Precision::Signed
                })
            }
            _ => {
                let have = self.load(steps, want, false);
                steps.rearrange(Scalar::F32, &have, want);
                let has_quotients = is_fixed(src.first().kind)
                    && !src.texel.is_integer()
                    && src.rounding == Rounding::Nearest;
                Action::Widen(if has_quotients {
                    Precision::Codes(channels.collect())
                } else {
                    Precision::Float
                })
            }
        };
        steps.push_scaled(action, 8 * want.len(), scaling);
        want.clone()
    }
}
