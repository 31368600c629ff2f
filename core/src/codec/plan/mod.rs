//! Chooses the steps of a conversion.
//!
//! Decoding and encoding are conversions too, with an array of plain numbers on one side. In
//! general a plan loads to interleaved floats and stores them, with doubles before or after where
//! a side has them. It leaves out each step that would change nothing, so the common jobs are one
//! step, straight between the caller's buffers.

mod doubles;
mod floats;
mod steps;

use self::steps::Steps;
use super::Rounding;
use super::conversion::{Conversion, Feed};
use super::rules::fixed::Field;
use super::rules::rescale::Ratio;
use super::side::{Items, Side, code_of};
use super::step::{Action, Affine, ByteMap, PerChannel, Step};
use crate::format::{Channel, Kind, Scalar, Texel};

/// Word kernels take 2 or 4 bytes, so a one-byte word is widened.
fn word_size(texel: &Texel) -> usize {
    texel.size().max(2)
}

/// The type of a side's numbers, if they are integers that a float cannot hold.
fn wide_integers(side: &Side) -> Option<Scalar> {
    side.lane()
        .filter(|lane| lane.size() >= 4 && lane.kind().is_integer())
}

/// The feed of each lane, or `None` for a lane that is not stored.
type LaneFeeds = PerChannel<Option<(Feed, Channel)>>;

/// One of each lane's two scalings, or nothing if no lane has one.
fn scaling_of(lanes: &LaneFeeds, pick: fn(Feed) -> Affine) -> PerChannel<Affine> {
    let affines = lanes
        .iter()
        .map(|lane| lane.map_or(Affine::IDENTITY, |lane| pick(lane.0)));
    let is_scaled = affines.clone().any(|affine| affine != Affine::IDENTITY);
    affines.filter(|_| is_scaled).collect()
}

impl Conversion {
    /// Never empty: a conversion that changes nothing is a copy.
    pub(super) fn plan(&self) -> Vec<Step> {
        let mut steps = Steps {
            list: Vec::new(),
            size: self.src.held_size(),
        };
        self.add_steps(&mut steps);
        if steps.list.is_empty() {
            steps.push(Action::Copy, steps.size);
        }
        steps.list
    }

    fn add_steps(&self, steps: &mut Steps) {
        let (src, dst) = (&self.src, &self.dst);
        if let Some(items) = src.items {
            self.take_items(steps, items);
        }
        steps.reverse(src.reversed_across());
        if self.is_copy() {
            if src.texel.size() <= ByteMap::LARGEST {
                steps.remap(src.read_word(src.texel.size()));
                steps.remap(dst.write_word(dst.texel.size()));
            }
        } else {
            self.with_constants_as_padding().convert(steps);
        }
        steps.reverse(dst.reversed_across());
        if let Some(items) = dst.items.filter(|items| items.swapped) {
            steps.reverse(items.scalar.size());
        }
    }

    /// From the items that hold the source to its own numbers.
    fn take_items(&self, steps: &mut Steps, Items { scalar, swapped }: Items) {
        let (src, size) = (&self.src, self.src.texel.size());
        steps.reverse(if swapped { scalar.size() } else { 1 });
        match (src.format, src.lane()) {
            (None, Some(own)) => {
                let held = Side::values(scalar, src.texel.channels().len());
                Self::unpacking(held, own).add_steps(steps);
            }
            _ if scalar.size() > size => steps.remap(ByteMap {
                src_size: scalar.size(),
                ..ByteMap::reversing(size, 1)
            }),
            _ => {}
        }
    }

    /// Whether the two sides are the same but for their byte order. Then no bit changes, not even
    /// an unused one or a NaN's.
    pub(super) fn is_copy(&self) -> bool {
        let (src, dst) = (&self.src, &self.dst);
        let has_values = src.format.is_none() || dst.format.is_none();
        let is_kept = |(feed, to): (Feed, Channel)| {
            feed.field.bits().is_some_and(|from| {
                let component = if has_values {
                    from.component
                } else {
                    to.component
                };
                from == Channel { component, ..to }
            })
        };
        (src.texel.size(), src.padding) == (dst.texel.size(), dst.padding)
            && src.texel.channels().len() == self.feeds.len()
            && !self.is_scaled()
            && self.routes().all(is_kept)
    }

    /// Turns constant channels of a raw destination into padding that holds their code. Stored as
    /// a number, an alpha of 1 would become the code 1, where it should be 255.
    fn with_constants_as_padding(&self) -> Self {
        let mut this = self.clone();
        for (index, feed) in self.feeds.iter().enumerate().rev() {
            let last = self.dst.texel.channels().len() - 1;
            let channel = if self.weighs_luminance && index == 3 {
                last
            } else {
                index
            };
            if let Field::Constant(constant) = feed.field
                && (!self.weighs_luminance || (index == 3 && last == 1))
                && this.dst.texel.channels().len() > 1
                && self.dst.hides_constant(channel, constant)
            {
                this.dst.pad_with(channel, constant);
                if !self.weighs_luminance {
                    this.feeds.remove(index);
                }
            }
        }
        this
    }

    fn convert(&self, steps: &mut Steps) {
        let want: PerChannel<Field> = self.feeds.iter().map(|feed| feed.field).collect();
        let is_plain = !self.is_scaled() && !self.weighs_luminance;
        if is_plain && self.keeps_codes(&want) {
            steps.remap(self.src.read_flat(&want));
            steps.remap(self.dst.write_flat());
        } else if is_plain
            && let (Some(from), Some(to)) = (wide_integers(&self.src), wide_integers(&self.dst))
        {
            self.cast_integers(steps, from, to, &want);
        } else if is_plain && let Some(rescale) = self.rescale_to_bytes(&want) {
            self.add_rescale(steps, rescale, &want);
        } else if self.is_in_doubles() || self.needs_doubles_for_halves() {
            self.through_doubles(steps, &want);
        } else {
            self.through_floats(steps, &want);
        }
    }

    /// Whether a load and a store would give back every code, so that moving bytes is enough.
    fn keeps_codes(&self, want: &[Field]) -> bool {
        let (src, dst) = (&self.src, &self.dst);
        let same_kind = |(field, to): (&Field, &Channel)| {
            field
                .bits()
                .is_none_or(|from| from.kind == to.kind && from.width <= to.width)
        };
        // The lowest SNORM code and a half's signalling NaNs do not come back.
        let lossless = dst.first().kind != Kind::Snorm && dst.lane() != Some(Scalar::F16);
        let constants_match = want.iter().all(|field| field.bits().is_some())
            || code_of(src.first(), 1) == code_of(dst.first(), 1);
        src.lane().is_some_and(|lane| lane.size() <= 4)
            && src.lane() == dst.lane()
            && lossless
            && constants_match
            && !dst.texel.is_float_and_stencil()
            && dst.rounding == Rounding::Nearest
            && want.iter().zip(dst.texel.channels()).all(same_kind)
    }

    /// The step from unsigned codes to 8-bit ones, if integer arithmetic gives the same bits.
    fn rescale_to_bytes(&self, want: &PerChannel<Field>) -> Option<Action> {
        let (src, dst) = (&self.src, &self.dst);
        let is_flat = src.lane() == Some(Scalar::U16);
        let in_two_bytes = |field: &Field| {
            field
                .bits()
                .is_none_or(|channel| channel.offset % 8 + channel.width <= 16)
        };
        let applies = dst.lane() == Some(Scalar::U8)
            && dst.first().kind != Kind::Srgb
            && (src.rounding, dst.rounding) == (Rounding::Nearest, Rounding::Nearest)
            && (is_flat || (src.is_fixed_word() && want.iter().all(in_two_bytes)));
        if !applies {
            return None;
        }
        let mut fields = want.clone();
        if is_flat {
            fields.fill(Field::Bits(src.first()));
        } else {
            fields.extend((want.len()..4).map(|_| Field::Constant(0)));
        }
        // Eight bits of fraction are the most precise, but a short code's multiplier may only fit
        // 16 bits with seven.
        let (ratios, fraction_bits) = [8, 7].into_iter().find_map(|fraction_bits| {
            let ratios: Option<_> = fields
                .iter()
                .map(|&field| Ratio::new(field, dst.first(), fraction_bits))
                .collect();
            Some((ratios?, fraction_bits))
        })?;
        fields.retain(|_| !is_flat);
        Some(Action::ToBytes {
            fields,
            ratios,
            fraction_bits,
        })
    }

    fn add_rescale(&self, steps: &mut Steps, rescale: Action, want: &[Field]) {
        let src = &self.src;
        let (read, bytes) = if src.lane() == Some(Scalar::U16) {
            (src.read_flat(want), want.len())
        } else {
            (src.read_word(word_size(&src.texel)), 4)
        };
        steps.remap(read);
        steps.push(rescale, bytes);
        steps.remap(ByteMap {
            src_size: bytes,
            ..self.dst.write_flat()
        });
    }

    fn cast_integers(&self, steps: &mut Steps, from: Scalar, to: Scalar, want: &[Field]) {
        if from.size() == 8 {
            steps.cast(from, to);
            steps.rearrange(to, &self.src.fields(), want);
        } else {
            steps.remap(self.src.read_flat(want));
            steps.cast(from, to);
        }
        if to.size() == 4 {
            steps.write_flat(&self.dst);
        }
    }

    /// What becomes of each of the lanes that hold `have`.
    fn lanes(&self, have: &[Field]) -> LaneFeeds {
        let own = |lane: usize, field: &Field| {
            let in_place = self
                .routes()
                .nth(lane)
                .filter(|route| route.0.field == *field);
            in_place.or_else(|| self.routes().find(|route| route.0.field == *field))
        };
        have.iter()
            .enumerate()
            .map(|(lane, field)| own(lane, field))
            .collect()
    }

    /// Turns red, green, blue and alpha into the destination's channels, and gives the rest of
    /// the conversion from there.
    fn weigh_luminance(&self, steps: &mut Steps, scalar: Scalar) -> Self {
        let count = self.dst.texel.channels().len();
        let is_scaled = (self.feeds.iter()).any(|feed| feed.stored != Affine::IDENTITY);
        let scaling = self
            .feeds
            .iter()
            .map(|feed| feed.stored)
            .filter(|_| is_scaled);
        steps.push_scaled(
            Action::Luminance(scalar),
            count * scalar.size(),
            scaling.collect(),
        );
        let src = Side::values(scalar, count);
        let feeds: PerChannel<_> = src.fields().into_iter().map(Feed::plain).collect();
        Self::in_order(src, self.dst, &feeds, 1)
    }
}
