//! The usual way: a load to interleaved floats, and a store from them.

use super::{Steps, scaling_of, word_size};
use crate::codec::Rounding;
use crate::codec::conversion::Conversion;
use crate::codec::rules::fixed::{Field, Quotients, is_fixed};
use crate::codec::side::{Side, code_of};
use crate::codec::step::{Action, Affine, PerChannel};
use crate::format::{Channel, Kind, Scalar};

impl Conversion {
    pub(super) fn through_floats(&self, steps: &mut Steps, want: &PerChannel<Field>) {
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

    /// Adds the steps that give floats, as near to `want` as comes free, and says what they hold.
    /// `is_stored` if a store comes next, which may be able to take the source's own channels.
    pub(super) fn load(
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
                Action::LoadWord {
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
                Action::LookUp {
                    channels,
                    doubles: false,
                },
                size,
            );
        } else if lane != Scalar::F32 || keeps_order {
            let channel = Channel::code(first.kind, first.width);
            steps.push(Action::LoadFlat { channel, quotients }, size);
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
        steps.push(Action::LoadFlat { channel, quotients }, steps.size);
    }

    /// Whether a word kernel can store the destination with no bytes moved afterwards, or must.
    fn can_store_words(&self) -> bool {
        let dst = &self.dst;
        dst.lane().is_none()
            || (dst.is_fixed_word() && dst.texel.size() == 4 && dst.write_word(4).is_identity())
    }

    /// Whether the store can take floats that hold `have`. A word store skips spare ones at the
    /// end, and fills in constant channels at the end.
    pub(super) fn can_store(&self, have: &[Field], want: &[Field]) -> bool {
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
    pub(super) fn store(&self, steps: &mut Steps, want: &[Field], scaling: PerChannel<Affine>) {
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
                    Action::StoreWord {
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
                steps.store(Action::StoreFlat { texel, rounding }, steps.size, scaling);
                steps.cast(Scalar::I32, lane);
            }
            Some(lane) => {
                let is_float32 = lane == Scalar::F32 && !texel.is_float_and_stencil();
                let store = if is_float32 {
                    Action::Copy
                } else {
                    Action::StoreFlat { texel, rounding }
                };
                steps.store(store, count * lane.size(), scaling);
                steps.write_flat(dst);
            }
        }
    }
}
