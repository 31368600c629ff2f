//! Chooses the steps of a conversion.
//!
//! Decoding and encoding are conversions too, with an array of plain numbers on one side. In
//! general a plan loads to interleaved floats and stores them, with doubles before or after where
//! a side has them. It leaves out each step that would change nothing, so the common jobs are one
//! step, straight between the caller's buffers.

use super::Rounding;
use super::conversion::{Conversion, Feed};
use super::rules::fixed::{Field, Quotients, WIDEST_NARROW_CODE, is_fixed};
use super::rules::rescale::Ratio;
use super::side::{Items, Side, code_of};
use super::step::{Affine, ByteMap, Operation, PerChannel, Precision, Step};
use crate::format::{Channel, Kind, Scalar, Texel};

/// The steps so far, and the size of the elements that they give.
struct Steps {
    list: Vec<Step>,
    size: usize,
}

impl Steps {
    fn push(&mut self, operation: Operation, dst_size: usize) {
        self.push_scaled(operation, dst_size, PerChannel::new());
    }

    fn push_scaled(&mut self, operation: Operation, dst_size: usize, scaling: PerChannel<Affine>) {
        let src_size = std::mem::replace(&mut self.size, dst_size);
        self.list.push(Step {
            operation,
            dst_size,
            src_size,
            scaling,
        });
    }

    /// Adds a byte move, merged with one just before it.
    fn remap(&mut self, mut map: ByteMap) {
        if let Some(Operation::Remap(before)) = self.list.last().map(|step| &step.operation) {
            map = before.then(&map);
            self.size = map.src_size;
            self.list.pop();
        }
        if !map.is_identity() {
            let size = map.bytes.len();
            self.push(Operation::Remap(map), size);
        }
    }

    fn reverse(&mut self, unit: usize) {
        if self.size <= ByteMap::LARGEST && self.size.is_multiple_of(unit) {
            self.remap(ByteMap::reversing(self.size, unit));
        } else if unit > 1 {
            self.push(Operation::Reverse { unit }, self.size);
        }
    }

    /// From the codes of its channels, in numbers of its lane's type, to the elements of `dst`.
    fn write_flat(&mut self, dst: &Side) {
        if dst.lane() == Some(Scalar::U32) && dst.texel.common_scalar().is_none() {
            self.push(Operation::ClampStencil, self.size);
        }
        self.remap(dst.write_flat());
    }

    fn cast(&mut self, from: Scalar, to: Scalar) {
        if from != to {
            self.push(
                Operation::Cast { from, to },
                self.size / from.size() * to.size(),
            );
        }
    }

    /// Rearranges numbers of type `scalar` that hold `have`, so that they hold `want`.
    fn rearrange(&mut self, scalar: Scalar, have: &[Field], want: &[Field]) {
        let numbers = Side::values(scalar, have.len());
        let among_numbers = |(lane, field): (usize, &Field)| {
            let held = (have.get(lane) == Some(field)).then_some(lane);
            let held = held.or_else(|| have.iter().position(|held| held == field));
            held.map_or(*field, |index| numbers.fields()[index])
        };
        let fields: PerChannel<_> = want.iter().enumerate().map(among_numbers).collect();
        self.remap(numbers.read_flat(&fields));
    }

    /// Scales floats, within the load that gave them if it can.
    fn scale(&mut self, scaling: PerChannel<Affine>) {
        match self.list.last_mut() {
            _ if scaling.is_empty() => {}
            Some(load) if !load.unscales() && takes_scaling(&load.operation, &scaling) => {
                load.scaling = scaling;
            }
            _ => self.push_scaled(Operation::Scale { inverse: false }, self.size, scaling),
        }
    }

    /// Adds a store, which inverts `scaling` itself if it can.
    fn store(&mut self, store: Operation, dst_size: usize, mut scaling: PerChannel<Affine>) {
        if !scaling.is_empty() && !takes_scaling(&store, &scaling) {
            self.push_scaled(
                Operation::Scale { inverse: true },
                self.size,
                scaling.take(),
            );
        }
        if !matches!(store, Operation::Copy) {
            self.push_scaled(store, dst_size, scaling);
        }
    }
}

/// A flat kernel's vectors all have the same constants, which three unlike channels cannot share.
fn takes_scaling(operation: &Operation, scaling: &[Affine]) -> bool {
    match operation {
        Operation::LoadFlat { .. } | Operation::StoreFlat { .. } => {
            scaling.len() != 3 || scaling.iter().all(|affine| *affine == scaling[0])
        }
        _ => matches!(
            operation,
            Operation::LoadWord { .. } | Operation::StoreWord { .. }
        ),
    }
}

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
type Lanes = PerChannel<Option<(Feed, Channel)>>;

/// One of each lane's two scalings, or nothing if no lane has one.
fn scaling_of(lanes: &Lanes, pick: fn(Feed) -> Affine) -> PerChannel<Affine> {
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
            steps.push(Operation::Copy, steps.size);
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

    /// A raw code cannot be filled in as the number 1, which is not the code of 1.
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
    fn rescale_to_bytes(&self, want: &PerChannel<Field>) -> Option<Operation> {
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
        let (ratios, fraction_bits) = [8, 7].into_iter().find_map(|fraction_bits| {
            let ratios: Option<_> = fields
                .iter()
                .map(|&field| Ratio::new(field, dst.first(), fraction_bits))
                .collect();
            Some((ratios?, fraction_bits))
        })?;
        fields.retain(|_| !is_flat);
        Some(Operation::ToBytes {
            fields,
            ratios,
            fraction_bits,
        })
    }

    fn add_rescale(&self, steps: &mut Steps, rescale: Operation, want: &[Field]) {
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
    fn lanes(&self, have: &[Field]) -> Lanes {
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
            Operation::Luminance(scalar),
            count * scalar.size(),
            scaling.collect(),
        );
        let src = Side::values(scalar, count);
        let feeds: PerChannel<_> = src.fields().into_iter().map(Feed::plain).collect();
        Self::in_order(src, self.dst, &feeds, 1)
    }

    fn through_floats(&self, steps: &mut Steps, want: &PerChannel<Field>) {
        let mut have = self.load(steps, want, !self.weighs_luminance);
        if have != *want && (self.weighs_luminance || !self.can_store(&have, want)) {
            steps.rearrange(Scalar::F32, &have, want);
            have = want.clone();
        }
        let lanes = self.lanes(&have);
        steps.scale(scaling_of(&lanes, |feed| feed.loaded));
        if self.weighs_luminance {
            return self.weigh_luminance(steps, Scalar::F32).convert(steps);
        }
        self.store(steps, want, scaling_of(&lanes, |feed| feed.stored));
    }

    /// Whether this decodes to halves, which are to be the nearest to the exact values.
    fn decodes_halves(&self) -> bool {
        let (src, dst) = (&self.src, &self.dst);
        (dst.format, dst.lane(), src.rounding) == (None, Some(Scalar::F16), Rounding::Nearest)
            && !self.is_scaled()
    }

    fn needs_doubles_for_halves(&self) -> bool {
        let is_wide = |channel: &Channel| {
            matches!(channel.kind, Kind::Unorm | Kind::Snorm) && channel.width > WIDEST_NARROW_CODE
        };
        self.decodes_halves() && self.src.texel.channels().iter().any(is_wide)
    }

    fn through_doubles(&self, steps: &mut Steps, want: &PerChannel<Field>) {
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
            (
                _,
                Channel {
                    kind: Kind::Float | Kind::SharedExponent,
                    width: ..32,
                    ..
                },
            ) => (Precision::Odd, Scalar::F32),
            _ if dst.texel.common_scalar() == Some(Scalar::F32) => (Precision::Float, Scalar::F32),
            _ => (
                Precision::Codes(lanes.iter().map(channel).collect()),
                Scalar::F32,
            ),
        };
        let scaling = scaling_of(&lanes, |feed| feed.stored);
        steps.push_scaled(Operation::Narrow(precision), 4 * have.len(), scaling);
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
        let operation = match src.lane() {
            Some(lane) if lane.size() == 8 => {
                steps.cast(lane, Scalar::F64);
                return src.fields();
            }
            _ if src.first().kind == Kind::Srgb => {
                steps.remap(src.read_flat(want));
                Operation::LookUp {
                    channels: channels.collect(),
                    doubles: true,
                }
            }
            Some(lane @ (Scalar::U32 | Scalar::I32)) => {
                steps.remap(src.read_flat(want));
                Operation::Widen(if lane == Scalar::U32 {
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
                Operation::Widen(if has_quotients {
                    Precision::Codes(channels.collect())
                } else {
                    Precision::Float
                })
            }
        };
        steps.push_scaled(operation, 8 * want.len(), scaling);
        want.clone()
    }

    /// Adds the steps that give floats, as near to `want` as comes free, and says what they hold.
    /// `is_stored` if a store comes next, which may be able to take the source's own channels.
    fn load(
        &self,
        steps: &mut Steps,
        want: &PerChannel<Field>,
        is_stored: bool,
    ) -> PerChannel<Field> {
        let (src, own) = (&self.src, self.src.fields());
        let quotients = if is_stored && self.decodes_halves() {
            Quotients::ForHalves
        } else {
            src.rounding.into()
        };
        let load_word = |steps: &mut Steps, fields: &PerChannel<Field>| {
            steps.remap(src.read_word(word_size(&src.texel)));
            let (size, fields) = (4 * fields.len(), fields.clone());
            steps.push(
                Operation::LoadWord {
                    fields: fields.clone(),
                    quotients,
                },
                size,
            );
            fields
        };
        let Some(lane) = src.lane() else {
            let with_alpha =
                want.len() == 4 && want[..3] == own[..] && want[3] == Field::Constant(1);
            return load_word(
                steps,
                if src.is_fixed_word() || with_alpha {
                    want
                } else {
                    &own
                },
            );
        };
        if lane.size() == 8 {
            self.load_64_bits(steps, lane);
            return own;
        }
        // This rule tells lanes apart by their place in a vector, which needs a fixed pattern.
        let keeps_order = src.texel.is_float_and_stencil();
        let takes_own = keeps_order || (is_stored && self.can_store(&own, want));
        let fields = if takes_own { own } else { want.clone() };
        let read = src.read_flat(&fields);
        if !read.is_identity()
            && src.is_fixed_word()
            && src.texel.size() > 1
            && src.read_word(src.texel.size()).is_identity()
        {
            return load_word(steps, want);
        }
        steps.remap(read);
        let (first, size) = (src.first(), 4 * fields.len());
        if first.kind == Kind::Srgb {
            let channels = fields.iter().map(|field| field.channel()).collect();
            steps.push(
                Operation::LookUp {
                    channels,
                    doubles: false,
                },
                size,
            );
        } else if lane != Scalar::F32 || keeps_order {
            let channel = Channel::code(first.kind, first.width);
            steps.push(Operation::LoadFlat { channel, quotients }, size);
        }
        fields
    }

    fn load_64_bits(&self, steps: &mut Steps, lane: Scalar) {
        if self.is_scaled()
            || !self
                .dst
                .texel
                .channels()
                .iter()
                .all(|channel| is_fixed(channel.kind))
        {
            return steps.cast(lane, Scalar::F32);
        }
        // Below AVX-512 only 32-bit integers convert to floats in vectors.
        steps.cast(lane, Scalar::I32);
        let (channel, quotients) = (Channel::code(Kind::Sint, 32), Quotients::Nearest);
        steps.push(Operation::LoadFlat { channel, quotients }, steps.size);
    }

    /// Whether a word kernel can store the destination with no bytes moved afterwards, or must.
    fn can_store_words(&self) -> bool {
        let dst = &self.dst;
        dst.lane().is_none()
            || (dst.is_fixed_word() && dst.texel.size() == 4 && dst.write_word(4).is_identity())
    }

    /// Whether the store can take floats that hold `have`. A word store skips spare ones at the
    /// end, and fills in constant channels at the end.
    fn can_store(&self, have: &[Field], want: &[Field]) -> bool {
        let shared = have.len().min(want.len());
        let fills =
            self.dst.is_fixed_word() && (shared >= 3 || self.dst.rounding == Rounding::Nearest);
        let rest_is_constant = want[shared..]
            .iter()
            .all(|field| fills && field.bits().is_none());
        have == want
            || (self.can_store_words() && have[..shared] == want[..shared] && rest_is_constant)
    }

    /// Adds the steps from the floats so far to the destination.
    fn store(&self, steps: &mut Steps, want: &[Field], scaling: PerChannel<Affine>) {
        let (dst, texel, rounding) = (&self.dst, self.dst.texel, self.dst.rounding);
        let count = steps.size / 4;
        let is_flat_run = || count == want.len() && dst.write_flat().is_identity();
        match dst
            .lane()
            .filter(|_| !self.can_store_words() || is_flat_run())
        {
            None => {
                let constant = |(field, &channel): (&Field, &Channel)| match *field {
                    Field::Constant(value) => code_of(channel, value) << channel.offset,
                    Field::Bits(_) => 0,
                };
                let constants = want.iter().zip(texel.channels()).skip(count).map(constant);
                let fill = constants.sum::<u32>() | dst.padding as u32;
                steps.store(
                    Operation::StoreWord {
                        texel,
                        fill,
                        rounding,
                    },
                    word_size(&texel),
                    scaling,
                );
                steps.remap(dst.write_word(word_size(&texel)));
            }
            Some(lane) if lane.size() == 8 => {
                let texel = Side::values(Scalar::I32, count).texel;
                steps.store(
                    Operation::StoreFlat { texel, rounding },
                    steps.size,
                    scaling,
                );
                steps.cast(Scalar::I32, lane);
            }
            Some(lane) => {
                let is_float32 = lane == Scalar::F32 && !texel.is_float_and_stencil();
                let store = if is_float32 {
                    Operation::Copy
                } else {
                    Operation::StoreFlat { texel, rounding }
                };
                steps.store(store, count * lane.size(), scaling);
                steps.write_flat(dst);
            }
        }
    }
}
