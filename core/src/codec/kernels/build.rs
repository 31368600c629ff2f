//! Chooses the kernel for each step, and makes its constants.

use std::sync::Arc;

use fearless_simd::prelude::*;

use super::affine::ScaleAndBias;
use super::bytes::{ShortsToBytes, WordsToBytes};
use super::flat::{FlatLoad, FlatStore, HalfLoad, HalfStore};
use super::remap::Remap;
use super::words::{
    FixedFields, FixedPack, Pack, PairedPack, Place, SharedExponent, SmallFloats, WordLoad,
    WordStore, form_pairs,
};
use super::{Kernel, Stage, Sweep, cast};
use crate::codec::Rounding;
use crate::codec::lanes::{Ints, Lanes, each};
use crate::codec::rules::directxmath::{Quirk, QuirkyFixed, QuirkySmallFloat, floors, quirks};
use crate::codec::rules::fixed::product::{DOUBLE, FUSED, NONE};
use crate::codec::rules::fixed::{
    DepthAndStencil, Field, FieldLoad, Integer, Nearest, Quotient, Unsigned32, WIDEST_NARROW_CODE,
};
use crate::codec::rules::rescale::Rescale;
use crate::codec::rules::small_float::SmallFloat;
use crate::codec::rules::srgb::Srgb;
use crate::codec::rules::{PerLane, Store};
use crate::codec::step::{Affine, PerChannel, Step};
use crate::format::{Channel, Kind, Texel};

type Built = Arc<dyn Stage>;

fn sweep<S: Lanes, K: Kernel<S>>(simd: S, kernel: K) -> Built {
    Arc::new(Sweep { simd, kernel })
}

// A rule's constructor is inlined so that single values fold. Here one copy serves many kernels.

#[inline(never)]
fn field_load<S: Lanes, const SIGNED: bool>(
    simd: S,
    fields: PerLane<'_, Field>,
    rounding: Rounding,
) -> FieldLoad<S, SIGNED> {
    FieldLoad::new(simd, fields, rounding)
}

#[inline(never)]
fn nearest<S: Lanes, const SIGNED: bool, const PRODUCT: u8>(
    simd: S,
    channels: PerLane<'_, Channel>,
) -> Nearest<S, SIGNED, PRODUCT> {
    Nearest::new(simd, channels)
}

#[inline(never)]
fn quirky<S: Lanes, const FLOORS: bool>(
    simd: S,
    quirks: PerLane<'_, Quirk>,
) -> QuirkyFixed<S, FLOORS> {
    QuirkyFixed::new(simd, quirks)
}

pub(in crate::codec) fn build<S: Lanes>(simd: S, step: &Step) -> Built {
    match *step {
        Step::Remap(ref map) => Arc::new(Remap::new(simd, map)),
        Step::Cast {
            from,
            to,
            narrowing,
            ..
        } => cast::build(simd, from, to, narrowing),
        Step::LoadFlat {
            ref channels,
            rounding,
        } => load_flat(simd, channels, rounding),
        Step::StoreFlat {
            ref texel,
            rounding,
        } => store_flat(simd, texel, rounding),
        Step::LoadWord {
            size,
            ref fields,
            rounding,
        } => match fields.len() {
            1 => load_fields::<S, 1>(simd, size, fields, rounding),
            2 => load_fields::<S, 2>(simd, size, fields, rounding),
            3 => load_word::<S, 3>(simd, size, fields, rounding),
            _ => load_word::<S, 4>(simd, size, fields, rounding),
        },
        Step::StoreWord {
            ref texel,
            count,
            fill,
            rounding,
        } => match count {
            1 => store_fields::<S, 1>(simd, texel, fill),
            2 => store_fields::<S, 2>(simd, texel, fill),
            3 => store_word::<S, 3>(simd, texel, fill, rounding),
            _ => store_word::<S, 4>(simd, texel, fill, rounding),
        },
        Step::ToBytes {
            size,
            ref fields,
            ref ratios,
            fraction_bits,
        } => {
            let rescale = Rescale::new(simd, ratios, fraction_bits);
            match (fields.is_empty(), size) {
                (true, _) => sweep(simd, ShortsToBytes(rescale)),
                (false, 2) => sweep(simd, WordsToBytes::<S, 2>::new(simd, fields, rescale)),
                (false, _) => sweep(simd, WordsToBytes::<S, 4>::new(simd, fields, rescale)),
            }
        }
        Step::Scale {
            ref channels,
            inverse,
        } => scale(simd, channels, inverse),
    }
}

fn scale<S: Lanes>(simd: S, channels: &[Affine], inverse: bool) -> Built {
    // Dividing by a power of two is multiplying by its reciprocal, which is quicker.
    let has_exact_reciprocal =
        |affine: &Affine| affine.scale.to_bits() << 9 == 0 && affine.scale.recip().is_normal();
    match (inverse, channels.iter().all(has_exact_reciprocal)) {
        (false, _) => sweep(simd, ScaleAndBias::<S, false, false>::new(simd, channels)),
        (true, true) => sweep(simd, ScaleAndBias::<S, true, false>::new(simd, channels)),
        (true, false) => sweep(simd, ScaleAndBias::<S, true, true>::new(simd, channels)),
    }
}

fn load_flat<S: Lanes>(simd: S, channels: &[Channel], rounding: Rounding) -> Built {
    let first = channels[0];
    let lanes = PerLane::new(&channels[..1]);
    let unsigned = || Quotient::<S, false>::new(simd, lanes, rounding);
    let signed = || Quotient::<S, true>::new(simd, lanes, rounding);
    match (first.kind, first.width) {
        _ if channels.iter().any(|channel| channel.kind == Kind::Srgb) => sweep(
            simd,
            FlatLoad::<_, 1, false>(Srgb::new(simd, PerLane::new(channels))),
        ),
        (Kind::Float, 16) => sweep(simd, HalfLoad),
        (Kind::Float, _) => sweep(simd, FlatLoad::<_, 4, false>(DepthAndStencil::new(simd))),
        (Kind::Unorm, 8) => sweep(simd, FlatLoad::<_, 1, false>(unsigned())),
        (Kind::Unorm, _) => sweep(simd, FlatLoad::<_, 2, false>(unsigned())),
        (Kind::Snorm, 8) => sweep(simd, FlatLoad::<_, 1, true>(signed())),
        (Kind::Snorm, _) => sweep(simd, FlatLoad::<_, 2, true>(signed())),
        (Kind::Uint, 8) => sweep(simd, FlatLoad::<_, 1, false>(Integer)),
        (Kind::Uint, 16) => sweep(simd, FlatLoad::<_, 2, false>(Integer)),
        (Kind::Uint, _) => sweep(simd, FlatLoad::<_, 4, false>(Unsigned32)),
        (_, 8) => sweep(simd, FlatLoad::<_, 1, true>(Integer)),
        (_, 16) => sweep(simd, FlatLoad::<_, 2, true>(Integer)),
        _ => sweep(simd, FlatLoad::<_, 4, true>(Integer)),
    }
}

fn store_flat<S: Lanes>(simd: S, texel: &Texel, rounding: Rounding) -> Built {
    fn narrow<S: Lanes>(simd: S, channels: &[Channel], rule: impl Store<S>) -> Built {
        match channels[0].width {
            8 => sweep(simd, FlatStore::<_, 1>(rule)),
            _ => sweep(simd, FlatStore::<_, 2>(rule)),
        }
    }
    let channels = texel.channels();
    let lanes = PerLane::new(&channels[..1]);
    match (channels[0].kind, channels[0].width) {
        (Kind::Srgb, _) => sweep(
            simd,
            FlatStore::<_, 1>(Srgb::new(simd, PerLane::new(channels))),
        ),
        (Kind::Float, 16) => sweep(simd, HalfStore),
        (Kind::Float, _) => sweep(simd, FlatStore::<_, 4>(DepthAndStencil::new(simd))),
        (Kind::Uint, 32) => sweep(simd, FlatStore::<_, 4>(Unsigned32)),
        (_, 32) => sweep(simd, FlatStore::<_, 4>(Integer)),
        _ if rounding == Rounding::DirectXMath => {
            let quirks = quirks(texel);
            let lanes = PerLane::new(&quirks[..channels.len()]);
            if floors(&quirks) {
                sweep(simd, FlatStore::<_, 1>(quirky::<S, true>(simd, lanes)))
            } else {
                narrow(simd, channels, quirky::<S, false>(simd, lanes))
            }
        }
        (Kind::Unorm, _) => narrow(simd, channels, nearest::<S, false, FUSED>(simd, lanes)),
        (Kind::Snorm, _) => narrow(simd, channels, nearest::<S, true, FUSED>(simd, lanes)),
        (Kind::Uint, _) => narrow(simd, channels, nearest::<S, false, NONE>(simd, lanes)),
        _ => narrow(simd, channels, nearest::<S, true, NONE>(simd, lanes)),
    }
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

fn load_word<S: Lanes, const C: usize>(
    simd: S,
    size: usize,
    fields: &[Field],
    rounding: Rounding,
) -> Built {
    let channels: PerChannel<Channel> = fields.iter().filter_map(|field| field.bits()).collect();
    match channels.first().map(|channel| channel.kind) {
        Some(Kind::Float) => sweep(
            simd,
            WordLoad::<_, 4, C>(small_floats(simd, &channels, |channel| {
                SmallFloat::new(simd, channel.width)
            })),
        ),
        Some(Kind::SharedExponent) => sweep(simd, WordLoad::<_, 4, C>(SharedExponent)),
        _ => load_fields::<S, C>(simd, size, fields, rounding),
    }
}

fn load_fields<S: Lanes, const C: usize>(
    simd: S,
    size: usize,
    fields: &[Field],
    rounding: Rounding,
) -> Built {
    fn unpack<S: Lanes, const SIGNED: bool, const C: usize>(
        simd: S,
        size: usize,
        channels: &[Field],
        rounding: Rounding,
    ) -> FixedFields<S, SIGNED, C> {
        let flip = channels.iter().fold(0, |flip, field| flip | field.flip());
        FixedFields {
            flip: Ints::<S>::splat(simd, if size == 2 { flip << 16 | flip } else { flip }),
            rules: std::array::from_fn(|vector| {
                field_load(simd, PerLane { channels, vector }, rounding)
            }),
        }
    }
    let has_snorm = fields
        .iter()
        .filter_map(|field| field.bits())
        .any(|channel| channel.kind == Kind::Snorm);
    match (size, has_snorm) {
        (4, true) => sweep(
            simd,
            WordLoad::<_, 4, C>(unpack::<S, true, C>(simd, size, fields, rounding)),
        ),
        (4, false) => sweep(
            simd,
            WordLoad::<_, 4, C>(unpack::<S, false, C>(simd, size, fields, rounding)),
        ),
        (_, true) => sweep(
            simd,
            WordLoad::<_, 2, C>(unpack::<S, true, C>(simd, size, fields, rounding)),
        ),
        (_, false) => sweep(
            simd,
            WordLoad::<_, 2, C>(unpack::<S, false, C>(simd, size, fields, rounding)),
        ),
    }
}

fn store_word<S: Lanes, const C: usize>(
    simd: S,
    texel: &Texel,
    fill: u32,
    rounding: Rounding,
) -> Built {
    let channels = texel.channels();
    match (channels[0].kind, rounding) {
        (Kind::SharedExponent, _) => sweep(simd, WordStore::<_, 4, C>(SharedExponent)),
        (Kind::Float, Rounding::Nearest) => sweep(
            simd,
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                SmallFloat::new(simd, channel.width)
            })),
        ),
        (Kind::Float, Rounding::DirectXMath) => sweep(
            simd,
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                QuirkySmallFloat::new(simd, channel)
            })),
        ),
        (_, Rounding::Nearest) if C == 4 && fill == 0 && form_pairs(channels) => {
            store_pairs(simd, texel)
        }
        (_, Rounding::Nearest) => store_fields::<S, C>(simd, texel, fill),
        (_, Rounding::DirectXMath) => {
            let quirks = quirks(texel);
            let lanes = |vector| PerLane {
                channels: &quirks[..C],
                vector,
            };
            if floors(&quirks) {
                let pack = fixed_pack(simd, texel, fill, |vector| {
                    quirky::<S, true>(simd, lanes(vector))
                });
                return sweep(simd, WordStore::<FixedPack<S, _, C>, 4, C>(pack));
            }
            word_store::<S, _, C>(
                simd,
                texel,
                fixed_pack(simd, texel, fill, |vector| {
                    quirky::<S, false>(simd, lanes(vector))
                }),
            )
        }
    }
}

fn store_pairs<S: Lanes>(simd: S, texel: &Texel) -> Built {
    let (channels, lanes) = (texel.channels(), PerLane::new(texel.channels()));
    if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store(
            simd,
            texel,
            PairedPack::new(simd, channels, nearest::<S, true, FUSED>(simd, lanes)),
        )
    } else {
        word_store(
            simd,
            texel,
            PairedPack::new(simd, channels, nearest::<S, false, FUSED>(simd, lanes)),
        )
    }
}

fn store_fields<S: Lanes, const C: usize>(simd: S, texel: &Texel, fill: u32) -> Built {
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
        let pack = fixed_pack(simd, texel, fill, |vector| {
            nearest::<S, true, DOUBLE>(simd, lanes(vector))
        });
        sweep(simd, WordStore::<FixedPack<S, _, C>, 4, C>(pack))
    } else if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store::<S, _, C>(
            simd,
            texel,
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, true, FUSED>(simd, lanes(vector))
            }),
        )
    } else {
        word_store::<S, _, C>(
            simd,
            texel,
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, false, FUSED>(simd, lanes(vector))
            }),
        )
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

fn word_store<S: Lanes, P: Pack<S, C>, const C: usize>(simd: S, texel: &Texel, pack: P) -> Built {
    match texel.size() {
        4 => sweep(simd, WordStore::<_, 4, C>(pack)),
        _ => sweep(simd, WordStore::<_, 2, C>(pack)),
    }
}
