//! Chooses the kernel for a step whose channels are bit fields of one word.

use fearless_simd::prelude::*;

use super::{Setting, nearest, quirky};
use crate::codec::Rounding;
use crate::codec::kernels::Stage;
use crate::codec::kernels::words::{
    FixedFields, FixedPack, Pack, PairedPack, Place, SharedExponent, SmallFloats, WordLoad,
    WordStore, form_pairs,
};
use crate::codec::lanes::{Ints, Lanes, each};
use crate::codec::rules::PerLane;
use crate::codec::rules::directxmath::{QuirkySmallFloat, floors, quirks};
use crate::codec::rules::fixed::product::{DOUBLE, FUSED};
use crate::codec::rules::fixed::{Field, FieldLoad, Quotients, WIDEST_NARROW_CODE};
use crate::codec::rules::small_float::SmallFloat;
use crate::codec::step::PerChannel;
use crate::format::{Channel, Kind, Texel};

#[inline(never)]
fn field_load<S: Lanes, const SIGNED: bool>(
    simd: S,
    fields: PerLane<'_, Field>,
    quotients: Quotients,
) -> FieldLoad<S, SIGNED> {
    FieldLoad::new(simd, fields, quotients)
}

fn place<S: Lanes>(simd: S, channel: Option<&Channel>) -> Place<S> {
    let (mask, offset) = channel.map_or((0, 0), |channel| {
        (channel.mask() as i32, channel.offset.into())
    });
    Place {
        mask: Ints::<S>::splat(simd, mask),
        offset,
    }
}

fn small_floats<S: Lanes, R: Copy>(
    simd: S,
    channels: &[Channel],
    rule: impl Fn(Channel) -> R,
) -> SmallFloats<S, R> {
    SmallFloats {
        rules: each(|c| rule(channels[c])),
        places: each(|c| place(simd, channels.get(c))),
    }
}

#[inline(never)]
pub(super) fn load_word<S: Lanes, const C: usize>(
    setting: &Setting<S>,
    size: usize,
    fields: &[Field],
    quotients: Quotients,
) -> Stage {
    let simd = setting.simd;
    let channels: PerChannel<Channel> = fields.iter().filter_map(|field| field.bits()).collect();
    match channels.first().map(|channel| channel.kind) {
        Some(Kind::Float) => setting.load(|| {
            WordLoad::<_, 4, C>(small_floats(simd, &channels, |channel| {
                SmallFloat::new(simd, channel.width)
            }))
        }),
        Some(Kind::SharedExponent) => setting.load(|| WordLoad::<_, 4, C>(SharedExponent)),
        _ => load_fields::<S, C>(setting, size, fields, quotients),
    }
}

#[inline(never)]
pub(super) fn load_fields<S: Lanes, const C: usize>(
    setting: &Setting<S>,
    size: usize,
    fields: &[Field],
    quotients: Quotients,
) -> Stage {
    let simd = setting.simd;
    fn unpack<S: Lanes, const SIGNED: bool, const C: usize>(
        simd: S,
        size: usize,
        channels: &[Field],
        quotients: Quotients,
    ) -> FixedFields<S, SIGNED, C> {
        let flip = channels.iter().fold(0, |flip, field| flip | field.flip());
        FixedFields {
            flip: Ints::<S>::splat(simd, if size == 2 { flip << 16 | flip } else { flip }),
            rules: std::array::from_fn(|vector| {
                field_load(simd, PerLane { channels, vector }, quotients)
            }),
        }
    }
    let has_snorm = fields
        .iter()
        .filter_map(|field| field.bits())
        .any(|channel| channel.kind == Kind::Snorm);
    match (size, has_snorm) {
        (4, true) => setting
            .load(|| WordLoad::<_, 4, C>(unpack::<S, true, C>(simd, size, fields, quotients))),
        (4, false) => setting
            .load(|| WordLoad::<_, 4, C>(unpack::<S, false, C>(simd, size, fields, quotients))),
        (_, true) => setting
            .load(|| WordLoad::<_, 2, C>(unpack::<S, true, C>(simd, size, fields, quotients))),
        (_, false) => setting
            .load(|| WordLoad::<_, 2, C>(unpack::<S, false, C>(simd, size, fields, quotients))),
    }
}

#[inline(never)]
pub(super) fn store_word<S: Lanes, const C: usize>(
    setting: &Setting<S>,
    texel: &Texel,
    fill: u32,
    rounding: Rounding,
) -> Stage {
    let simd = setting.simd;
    let channels = texel.channels();
    match (channels[0].kind, rounding) {
        (Kind::SharedExponent, _) => setting.store(|| WordStore::<_, 4, C>(SharedExponent)),
        (Kind::Float, Rounding::Nearest) => setting.store(|| {
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                SmallFloat::new(simd, channel.width)
            }))
        }),
        (Kind::Float, Rounding::DirectXMath) => setting.store(|| {
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                let nearest = SmallFloat::new(simd, channel.width);
                QuirkySmallFloat::new(simd, PerLane::new(&[channel]), nearest)
            }))
        }),
        (_, Rounding::Nearest) if C == 4 && fill == 0 && form_pairs(channels) => {
            store_pairs(setting, texel)
        }
        (_, Rounding::Nearest) => store_fields::<S, C>(setting, texel, fill),
        (_, Rounding::DirectXMath) => {
            let quirks = quirks(texel);
            let lanes = |vector| PerLane {
                channels: &quirks[..C],
                vector,
            };
            if floors(&quirks) {
                let pack = || {
                    fixed_pack(simd, texel, fill, |vector| {
                        quirky::<S, true>(simd, lanes(vector))
                    })
                };
                return setting.store(|| WordStore::<FixedPack<S, _, C>, 4, C>(pack()));
            }
            word_store::<S, _, C>(setting, texel, || {
                fixed_pack(simd, texel, fill, |vector| {
                    quirky::<S, false>(simd, lanes(vector))
                })
            })
        }
    }
}

#[inline(never)]
fn store_pairs<S: Lanes>(setting: &Setting<S>, texel: &Texel) -> Stage {
    let simd = setting.simd;
    let (channels, lanes) = (texel.channels(), PerLane::new(texel.channels()));
    if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store(setting, texel, || {
            PairedPack::new(simd, channels, nearest::<S, true, FUSED>(simd, lanes))
        })
    } else {
        word_store(setting, texel, || {
            PairedPack::new(simd, channels, nearest::<S, false, FUSED>(simd, lanes))
        })
    }
}

#[inline(never)]
pub(super) fn store_fields<S: Lanes, const C: usize>(
    setting: &Setting<S>,
    texel: &Texel,
    fill: u32,
) -> Stage {
    let simd = setting.simd;
    // A lane that is not stored borrows the last channel's rule.
    let channels: [Channel; C] = each(|c| texel.channels()[c.min(texel.channels().len() - 1)]);
    let lanes = |vector| PerLane {
        channels: &channels,
        vector,
    };
    if channels
        .iter()
        .any(|channel| channel.width > WIDEST_NARROW_CODE)
    {
        let pack = || {
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, true, DOUBLE>(simd, lanes(vector))
            })
        };
        setting.store(|| WordStore::<FixedPack<S, _, C>, 4, C>(pack()))
    } else if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store::<S, _, C>(setting, texel, || {
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, true, FUSED>(simd, lanes(vector))
            })
        })
    } else {
        word_store::<S, _, C>(setting, texel, || {
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, false, FUSED>(simd, lanes(vector))
            })
        })
    }
}

fn fixed_pack<S: Lanes, R, const C: usize>(
    simd: S,
    texel: &Texel,
    fill: u32,
    rule: impl Fn(usize) -> R,
) -> FixedPack<S, R, C> {
    FixedPack {
        rules: std::array::from_fn(rule),
        places: each(|c| place(simd, texel.channels().get(c))),
        fill: Ints::<S>::splat(simd, fill as i32),
    }
}

fn word_store<S: Lanes, P: Pack<S, C>, const C: usize>(
    setting: &Setting<S>,
    texel: &Texel,
    pack: impl Fn() -> P,
) -> Stage {
    match texel.size() {
        4 => setting.store(|| WordStore::<_, 4, C>(pack())),
        _ => setting.store(|| WordStore::<_, 2, C>(pack())),
    }
}
