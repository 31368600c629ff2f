//! What a conversion is, once its options are resolved: two sides, and what feeds each channel.

use super::rules::fixed::Field;
use super::side::Side;
use super::step::{Affine, PerChannel};
use super::{CodecError, Overflow};
use crate::format::{Channel, Component, Kind, Scalar};

/// Where one value comes from, and what happens to it on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Feed {
    pub field: Field,
    /// Applied after the load.
    pub loaded: Affine,
    /// Inverted before the store.
    pub stored: Affine,
}

impl Feed {
    /// A channel that is filled in is not scaled.
    pub fn new(field: Field, loaded: Affine, stored: Affine) -> Self {
        let own = |affine| field.bits().map_or(Affine::IDENTITY, |_| affine);
        Self {
            field,
            loaded: own(loaded),
            stored: own(stored),
        }
    }

    pub fn plain(field: Field) -> Self {
        Self::new(field, Affine::IDENTITY, Affine::IDENTITY)
    }

    /// What fills the channel at `position` among four, where `alpha` fills the last.
    pub fn filling(position: usize, alpha: u8) -> Self {
        Self::plain(Field::Constant(if position == 3 { alpha } else { 0 }))
    }

    pub fn is_scaled(&self) -> bool {
        (self.loaded, self.stored) != (Affine::IDENTITY, Affine::IDENTITY)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conversion {
    pub src: Side,
    pub dst: Side,
    /// One for each channel of `dst`; or red, green, blue and alpha, if it weighs luminance.
    pub feeds: PerChannel<Feed>,
    pub weighs_luminance: bool,
    /// `None` clamps floats and refuses the rest.
    pub overflow: Option<Overflow>,
}

impl Conversion {
    /// The channels of `dst` take `feeds` in turn, and any others are filled.
    pub fn in_order(src: Side, dst: Side, feeds: &[Feed], alpha: u8) -> Self {
        let feed = |(index, channel): (usize, &Channel)| {
            (feeds.get(index).copied())
                .unwrap_or(Feed::filling(channel.component.position(), alpha))
        };
        Self {
            src,
            dst,
            feeds: dst.texel.channels().iter().enumerate().map(feed).collect(),
            weighs_luminance: false,
            overflow: None,
        }
    }

    /// Each channel of `dst` takes the one of `feeds` that is at its place among red, green, blue
    /// and alpha. Luminance is weighed from the first three, if the source has colour.
    pub fn by_position(src: Side, dst: Side, feeds: [Feed; 4]) -> Self {
        let is_colour = |feed: &Feed| {
            let component = feed.field.bits().map(|channel| channel.component);
            feed.field != feeds[0].field && component.is_some_and(|c| c != Component::Stencil)
        };
        let weighs_luminance =
            dst.first().component == Component::Luminance && feeds[1..3].iter().any(is_colour);
        let channels = dst.texel.channels().iter();
        Self {
            src,
            dst,
            feeds: if weighs_luminance {
                feeds.into()
            } else {
                channels
                    .map(|channel| feeds[channel.component.position()])
                    .collect()
            },
            weighs_luminance,
            overflow: None,
        }
    }

    /// The channels of `src` as they are, into an array of `scalar`.
    pub fn unpacking(src: Side, scalar: Scalar) -> Self {
        let feeds: PerChannel<Feed> = src.fields().into_iter().map(Feed::plain).collect();
        Self::in_order(src, Side::values(scalar, feeds.len()), &feeds, 1)
            .with(Some(Overflow::Clamp))
    }

    #[must_use]
    pub fn with(self, overflow: Option<Overflow>) -> Self {
        Self { overflow, ..self }
    }

    /// Each feed, with the channel of the destination that it goes into.
    pub fn routes(&self) -> impl Iterator<Item = (Feed, Channel)> {
        let (texel, by_position) = (&self.dst.texel, self.weighs_luminance);
        self.feeds
            .iter()
            .enumerate()
            .filter_map(move |(index, feed)| {
                let index = if by_position {
                    texel.channel_at(index)?
                } else {
                    index
                };
                Some((*feed, texel.channels()[index]))
            })
    }

    pub fn is_scaled(&self) -> bool {
        self.feeds.iter().any(Feed::is_scaled)
    }

    /// Whether its arithmetic is in doubles. Scaled or weighed integers need them to stay whole.
    pub(super) fn is_in_doubles(&self) -> bool {
        let (src, dst) = (&self.src, &self.dst);
        let computes = self.is_scaled() || self.weighs_luminance;
        [src.lane(), dst.lane()].contains(&Some(Scalar::F64))
            || (computes && src.texel.is_integer() && dst.texel.is_integer())
    }

    /// Refuses what would lose data whatever the values are.
    #[inline(never)]
    pub fn check(&self) -> Result<(), CodecError> {
        let invalid = |reason| Err(CodecError::InvalidOption(reason));
        let (src, dst) = (&self.src, &self.dst);
        for (feed, _) in self.routes() {
            for Affine { scale, bias } in [feed.loaded, feed.stored] {
                if !(scale as f32).is_finite() || !(bias as f32).is_finite() {
                    return invalid(format!(
                        "scale and bias must be finite in float32, not {scale} and {bias}"
                    ));
                }
            }
            if feed.stored.scale as f32 == 0.0 {
                return invalid("a scale of 0 cannot be inverted for encoding".to_owned());
            }
        }
        if self.dst.shows_exponent() && self.feeds[3].field.bits().is_none() {
            return invalid(format!(
                "the codes of {dst} have its exponent as a fourth channel"
            ));
        }
        self.routes()
            .try_for_each(|(feed, channel)| match feed.field.bits() {
                Some(from) if !feed.is_scaled() => check_kinds(from, channel, src, dst),
                _ => Ok(()),
            })
    }
}

/// Refuses a normalized channel for an integer one, in which it would leave only 0 and 1, and the
/// bits of a float for a float of another width, in which they would be noise.
pub(crate) fn check_kinds(
    from: Channel,
    to: Channel,
    src: &Side,
    dst: &Side,
) -> Result<(), CodecError> {
    let is_normalized = matches!(
        from.kind,
        Kind::Unorm | Kind::Snorm | Kind::Srgb | Kind::XrBias
    );
    if is_normalized && to.kind.is_integer() {
        return Err(CodecError::ValuesAsCodes {
            src: src.to_string(),
            dst: dst.to_string(),
        });
    }
    let is_raw_float = |side: &Side, channel: Channel| {
        let texel = side.format.as_ref().and_then(|format| format.texel().ok());
        let mut channels = texel.iter().flat_map(|texel| texel.channels());
        channel.kind.is_integer()
            && channels.any(|own| (own.offset, own.kind) == (channel.offset, Kind::Float))
    };
    if from.width != to.width && is_raw_float(src, from) && is_raw_float(dst, to) {
        return Err(CodecError::InvalidOption(format!(
            "the raw bits of {src} mean another number in {dst}; convert these floats without raw"
        )));
    }
    Ok(())
}
