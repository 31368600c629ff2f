//! Chooses the steps of a conversion.
//!
//! Decoding and encoding are conversions too, with an array of plain numbers on one side. In
//! general a plan loads to interleaved `f32`, scales, and stores. It leaves out each step that
//! would change nothing, so the common jobs are one step, straight between the caller's buffers.

use arrayvec::ArrayVec;

use super::Rounding;
use super::rules::fixed::{Field, is_fixed};
use super::rules::rescale::Ratio;
use super::side::{Side, code_of};
use super::step::{Affine, ByteMap, Narrowing, PerChannel, Step, word_size};
use crate::format::{Channel, Component, Kind, Scalar, Texel};

/// Scale and bias, by channel of the side that holds plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scaling {
    None,
    AfterLoad([Affine; 4]),
    BeforeStore([Affine; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Conversion {
    pub src: Side,
    pub dst: Side,
    pub scaling: Scaling,
}

#[derive(Default)]
pub(super) struct Plan(pub ArrayVec<Step, 8>);

impl Plan {
    fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    /// Adds a byte move, merged with one just before it.
    fn remap(&mut self, mut map: ByteMap) {
        if let Some(Step::Remap(before)) = self.0.last() {
            map = before.then(&map);
            self.0.pop();
        }
        if !map.is_identity() {
            self.push(Step::Remap(map));
        }
    }

    fn cast(&mut self, from: Scalar, to: Scalar, count: usize, narrowing: Narrowing) {
        if from != to {
            self.push(Step::Cast {
                from,
                to,
                count,
                narrowing,
            });
        }
    }

    /// Rearranges numbers of type `scalar` that hold `have`, so that they hold `want`.
    fn rearrange(&mut self, scalar: Scalar, have: &[Field], want: &[Field]) {
        let numbers = Side::values(Texel::array(
            scalar,
            Component::RGBA.into_iter().take(have.len()),
        ));
        let among_numbers = |field: &Field| match have.iter().position(|held| held == field) {
            Some(index) => numbers.fields()[index],
            None => *field,
        };
        self.remap(numbers.read_flat(&want.iter().map(among_numbers).collect::<PerChannel<_>>()));
    }
}

impl Conversion {
    pub fn plan(&self) -> Plan {
        let mut plan = Plan::default();
        let want = self.src.feeding(&self.dst.texel);
        let unscaled = matches!(self.scaling, Scaling::None);
        if unscaled && self.src.texel == self.dst.texel {
            plan.remap(self.src.read_word(self.src.texel.size()));
            plan.remap(self.dst.write_word(self.dst.texel.size()));
        } else if unscaled && self.keeps_codes(&want) {
            plan.remap(self.src.read_flat(&want));
            plan.remap(self.dst.write_flat());
        } else if unscaled && let Some((from, to)) = self.wide_integers() {
            self.cast_integers(&mut plan, from, to, &want);
        } else if unscaled && let Some(short_cut) = self.rescale_to_bytes(&want) {
            plan = short_cut;
        } else {
            let mut have = self.load(&mut plan, &want);
            if !self.can_store(&have, &want) {
                plan.rearrange(Scalar::F32, &have, &want);
                have = want.clone();
            }
            self.scale(&mut plan, &have);
            self.store(&mut plan, have.len(), &want);
        }
        plan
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
        let mixed = |side: &Side| side.texel.is_float_and_stencil();
        let constants_match = want.iter().all(|field| field.bits().is_some())
            || code_of(src.first(), 1) == code_of(dst.first(), 1);
        src.lane().is_some()
            && src.lane() == dst.lane()
            && lossless
            && constants_match
            && !mixed(dst)
            && dst.rounding == Rounding::Nearest
            && want.iter().zip(dst.texel.channels()).all(same_kind)
    }

    /// The plan from unsigned codes to 8-bit ones, if integer arithmetic gives the same bits.
    fn rescale_to_bytes(&self, want: &PerChannel<Field>) -> Option<Plan> {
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
        let (mut plan, size, count) = (Plan::default(), word_size(&src.texel), fields.len());
        plan.remap(if is_flat {
            src.read_flat(want)
        } else {
            src.read_word(size)
        });
        fields.retain(|_| !is_flat);
        plan.push(Step::ToBytes {
            size,
            fields,
            ratios,
            fraction_bits,
        });
        plan.remap(ByteMap {
            src_size: count,
            ..dst.write_flat()
        });
        Some(plan)
    }

    /// The two number types, if integers of 32 bits would lose digits on the way through `f32`.
    fn wide_integers(&self) -> Option<(Scalar, Scalar)> {
        let is_wide = |scalar: &Scalar| scalar.size() >= 4 && *scalar != Scalar::F32;
        Some((
            self.src.lane().filter(is_wide)?,
            self.dst.lane().filter(is_wide)?,
        ))
    }

    fn cast_integers(&self, plan: &mut Plan, from: Scalar, to: Scalar, want: &[Field]) {
        if from.size() == 8 {
            plan.cast(
                from,
                to,
                self.src.texel.channels().len(),
                Narrowing::Nearest,
            );
            plan.rearrange(to, &self.src.fields(), want);
        } else {
            plan.remap(self.src.read_flat(want));
            plan.cast(from, to, want.len(), Narrowing::Nearest);
        }
        if to.size() == 4 {
            plan.remap(self.dst.write_flat());
        }
    }

    /// Adds the steps that give floats, as near to `want` as comes free, and says what they hold.
    fn load(&self, plan: &mut Plan, want: &PerChannel<Field>) -> PerChannel<Field> {
        let (src, rounding) = (&self.src, self.src.rounding);
        let own = src.fields();
        let Some(lane) = src.lane() else {
            let with_alpha = want.len() == 4 && want[..3] == own[..];
            let fields = if src.is_fixed_word() || with_alpha {
                want.clone()
            } else {
                own
            };
            return self.load_word(plan, fields);
        };
        if lane.size() == 8 {
            self.load_64_bits(plan, lane, own.len());
            return own;
        }
        // These rules tell lanes apart by their place in a vector, which needs a fixed pattern.
        let keeps_order =
            src.texel.is_float_and_stencil() || (src.first().kind == Kind::Srgb && want.len() == 3);
        let fields = if keeps_order || self.can_store(&own, want) {
            own
        } else {
            want.clone()
        };
        let read = src.read_flat(&fields);
        if !read.is_identity()
            && src.is_fixed_word()
            && src.texel.size() > 1
            && src.read_word(src.texel.size()).is_identity()
        {
            return self.load_word(plan, want.clone());
        }
        plan.remap(read);
        if lane != Scalar::F32 || src.texel.is_float_and_stencil() {
            let code = |field: &Field| {
                Channel::code(field.bits().unwrap_or(src.first()).kind, src.first().width)
            };
            plan.push(Step::LoadFlat {
                channels: fields.iter().map(code).collect(),
                rounding,
            });
        }
        fields
    }

    fn load_64_bits(&self, plan: &mut Plan, lane: Scalar, count: usize) {
        // Encoding checks that unscaled integers fit their fixed-point channels.
        let is_checked = lane != Scalar::F64
            && matches!(self.scaling, Scaling::None)
            && is_fixed(self.dst.first().kind);
        if !is_checked {
            return plan.cast(lane, Scalar::F32, count, self.narrowing());
        }
        // Below AVX-512 only 32-bit integers convert to floats in vectors.
        plan.cast(lane, Scalar::I32, count, Narrowing::Nearest);
        let channels = (0..count).map(|_| Channel::code(Kind::Sint, 32)).collect();
        plan.push(Step::LoadFlat {
            channels,
            rounding: Rounding::Nearest,
        });
    }

    fn load_word(&self, plan: &mut Plan, fields: PerChannel<Field>) -> PerChannel<Field> {
        let size = word_size(&self.src.texel);
        plan.remap(self.src.read_word(size));
        plan.push(Step::LoadWord {
            size,
            fields: fields.clone(),
            rounding: self.src.rounding,
        });
        fields
    }

    fn narrowing(&self) -> Narrowing {
        let (dst, first) = (&self.dst, self.dst.first());
        match (self.scaling, dst.rounding) {
            (Scaling::None, _) if dst.lane() == Some(Scalar::F16) => Narrowing::ToOdd,
            (Scaling::None, Rounding::Nearest) if dst.texel.is_integer() => Narrowing::ToInteger,
            (Scaling::None, Rounding::Nearest) if first.kind == Kind::Float && first.width < 16 => {
                Narrowing::ToOdd
            }
            _ => Narrowing::Nearest,
        }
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

    fn scale(&self, plan: &mut Plan, have: &[Field]) {
        let (by_channel, inverse) = match self.scaling {
            Scaling::None => return,
            Scaling::AfterLoad(by_channel) => (by_channel, false),
            Scaling::BeforeStore(by_channel) => (by_channel, true),
        };
        let affine = |(lane, field): (usize, &Field)| match field {
            Field::Constant(_) => Affine::IDENTITY,
            Field::Bits(channel) if inverse => {
                by_channel[usize::from(channel.offset / channel.width)]
            }
            Field::Bits(_) => by_channel[lane],
        };
        plan.push(Step::Scale {
            channels: have.iter().enumerate().map(affine).collect(),
            inverse,
        });
    }

    fn store(&self, plan: &mut Plan, count: usize, want: &[Field]) {
        let (dst, texel, rounding) = (&self.dst, self.dst.texel, self.dst.rounding);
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
                let fill = want
                    .iter()
                    .zip(texel.channels())
                    .skip(count)
                    .map(constant)
                    .sum::<u32>()
                    | dst.padding() as u32;
                plan.push(Step::StoreWord {
                    texel,
                    count,
                    fill,
                    rounding,
                });
                plan.remap(dst.write_word(word_size(&texel)));
            }
            Some(Scalar::F64) => plan.cast(Scalar::F32, Scalar::F64, count, Narrowing::Nearest),
            Some(lane) if lane.size() == 8 => {
                let texel = Texel::array(Scalar::I32, Component::RGBA.into_iter().take(count));
                plan.push(Step::StoreFlat { texel, rounding });
                plan.cast(Scalar::I32, lane, count, Narrowing::Nearest);
            }
            Some(lane) => {
                if lane != Scalar::F32 || texel.is_float_and_stencil() {
                    plan.push(Step::StoreFlat { texel, rounding });
                }
                plan.remap(dst.write_flat());
            }
        }
    }
}
