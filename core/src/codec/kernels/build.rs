//! Chooses the kernel for each step, and makes its constants.
//!
//! A step describes its channels at run time, and a kernel has their width, sign and count in its
//! type. Each function here turns one such fact into a type, until `sweep` can be given a kernel.

use fearless_simd::prelude::*;

use super::bytes::{ShortsToBytes, WordsToBytes};
use super::flat::{FlatLoad, FlatStore, Halves, Singles};
use super::floats::{Loader, Loading, Scaling, Storer, Storing};
use super::sweep::sweep;
use super::table::Table;
use super::words::{
    FixedFields, FixedPack, Pack, PairedPack, Place, SharedExponent, SmallFloats, WordLoad,
    WordStore, form_pairs,
};
use super::{Stage, cast, copy, doubles, remap};
use crate::codec::Rounding;
use crate::codec::lanes::{Ints, Lanes, each};
use crate::codec::level::baseline;
use crate::codec::rules::directxmath::{Quirk, QuirkyFixed, QuirkySmallFloat, floors, quirks};
use crate::codec::rules::fixed::product::{DOUBLE, FUSED, NONE};
use crate::codec::rules::fixed::{
    DepthAndStencil, Field, FieldLoad, Integer, Nearest, Quotient, Quotients, Unsigned32,
    WIDEST_NARROW_CODE,
};
use crate::codec::rules::rescale::Rescale;
use crate::codec::rules::small_float::SmallFloat;
use crate::codec::rules::srgb::Srgb;
use crate::codec::rules::{PerLane, Store};
use crate::codec::step::{ByteMap, Operation, PerChannel, Step};
use crate::format::{Channel, Kind, Texel};
use crate::memory::{in_own_frame, on_heap};

/// What every kernel of one step needs besides its rule.
struct Site<S: Lanes> {
    simd: S,
    sizes: [usize; 2],
    scaling: Scaling<S>,
}

// Each kernel is made out of line, so that the many arms below hold none on the stack.
impl<S: Lanes> Site<S> {
    #[inline(never)]
    fn load<L: Loader<S>>(&self, loader: impl Fn() -> L) -> Stage {
        sweep(self.simd, self.sizes, || Loading(loader(), self.scaling))
    }

    #[inline(never)]
    fn store<T: Storer<S>>(&self, storer: impl Fn() -> T) -> Stage {
        sweep(self.simd, self.sizes, || Storing(storer(), self.scaling))
    }
}

// A rule's constructor is inlined so that single values fold. Here one copy serves many kernels.

#[inline(never)]
fn field_load<S: Lanes, const SIGNED: bool>(
    simd: S,
    fields: PerLane<'_, Field>,
    quotients: Quotients,
) -> FieldLoad<S, SIGNED> {
    FieldLoad::new(simd, fields, quotients)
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

pub(in crate::codec) fn build<S: Lanes>(simd: S, steps: &[Step]) -> Vec<Stage> {
    let (mut stages, mut steps) = (Vec::new(), steps.iter().peekable());
    while let Some(step) = steps.next() {
        let Operation::LookUp { channels, doubles } = &step.operation else {
            stages.push(bind(simd, step));
            continue;
        };
        let mut table = Table::new(channels, doubles.then_some(&step.scaling));
        while let Some(next) = steps.next_if(|next| next.treats_numbers_alone()) {
            table.absorb(&bind(simd, next));
        }
        stages.push(table.into_stage(simd));
    }
    stages
}

fn bind<S: Lanes>(simd: S, step: &Step) -> Stage {
    let sizes = [step.dst_size, step.src_size];
    match step.operation {
        Operation::Copy => copy::copy(simd, step.src_size),
        Operation::Remap(ref map) => remap::remap(simd, sizes, map),
        Operation::Reverse { unit } => remap::remap(simd, sizes, &ByteMap::reversing(unit, unit)),
        Operation::Cast { from, to } => cast::cast(simd, sizes, from, to),
        Operation::ClampStencil => cast::clamp_stencil(simd, sizes),
        Operation::ToBytes {
            ref fields,
            ref ratios,
            fraction_bits,
        } => in_own_frame(|| {
            let rescale = Rescale::new(simd, ratios, fraction_bits);
            match (fields.is_empty(), step.src_size) {
                (true, _) => sweep(simd, sizes, || ShortsToBytes(rescale)),
                (false, 2) => sweep(simd, sizes, || {
                    WordsToBytes::<S, 2>::new(simd, fields, rescale)
                }),
                (false, _) => sweep(simd, sizes, || {
                    WordsToBytes::<S, 4>::new(simd, fields, rescale)
                }),
            }
        }),
        _ => {
            if const { S::BORROWS_FLOATS } {
                bind_floats(baseline(), step)
            } else {
                bind_floats(simd, step)
            }
        }
    }
}

/// The steps that have singles or doubles on one side.
fn bind_floats<S: Lanes>(simd: S, step: &Step) -> Stage {
    let (sizes, scaling) = ([step.dst_size, step.src_size], &step.scaling[..]);
    match step.operation {
        Operation::Luminance(scalar) => cast::luminance(simd, sizes, scalar, scaling),
        Operation::Widen(ref from) => doubles::build(simd, sizes, from, scaling, false),
        Operation::Narrow(ref to) => doubles::build(simd, sizes, to, scaling, true),
        _ => bind_singles(simd, step),
    }
}

#[inline(never)]
fn bind_singles<S: Lanes>(simd: S, step: &Step) -> Stage {
    let site = &*on_heap(|| Site {
        simd,
        sizes: [step.dst_size, step.src_size],
        scaling: Scaling::new(simd, &step.scaling, step.unscales()),
    });
    let size = step.src_size;
    match step.operation {
        // One, two or four scales fill a vector evenly, and three repeat only after three vectors.
        Operation::Scale { inverse } => match (inverse, step.scaling.len()) {
            (false, 3) => site.load(|| Singles::<3>),
            (false, _) => site.load(|| Singles::<1>),
            (true, 3) => site.store(|| Singles::<3>),
            (true, _) => site.store(|| Singles::<1>),
        },
        Operation::LoadFlat { channel, quotients } => load_flat(site, channel, quotients),
        Operation::StoreFlat {
            ref texel,
            rounding,
        } => store_flat(site, texel, rounding),
        Operation::LoadWord {
            ref fields,
            quotients,
        } => match fields.len() {
            1 => load_fields::<S, 1>(site, size, fields, quotients),
            2 => load_fields::<S, 2>(site, size, fields, quotients),
            3 => load_word::<S, 3>(site, size, fields, quotients),
            _ => load_word::<S, 4>(site, size, fields, quotients),
        },
        Operation::StoreWord {
            ref texel,
            fill,
            rounding,
        } => match size / 4 {
            1 => store_fields::<S, 1>(site, texel, fill),
            2 => store_fields::<S, 2>(site, texel, fill),
            3 => store_word::<S, 3>(site, texel, fill, rounding),
            _ => store_word::<S, 4>(site, texel, fill, rounding),
        },
        _ => unreachable!("{step:?} has no floats"),
    }
}

#[inline(never)]
fn load_flat<S: Lanes>(site: &Site<S>, first: Channel, quotients: Quotients) -> Stage {
    let simd = site.simd;
    let channels = [first];
    let lanes = PerLane::new(&channels);
    let unsigned = || Quotient::<S, false>::new(simd, lanes, quotients);
    let signed = || Quotient::<S, true>::new(simd, lanes, quotients);
    match (first.kind, first.width) {
        (Kind::Float, 16) => site.load(|| Halves),
        (Kind::Float, _) => site.load(|| FlatLoad::<_, 4, false>(DepthAndStencil::new(simd))),
        (Kind::Unorm, 8) => site.load(|| FlatLoad::<_, 1, false>(unsigned())),
        (Kind::Unorm, _) => site.load(|| FlatLoad::<_, 2, false>(unsigned())),
        (Kind::Snorm, 8) => site.load(|| FlatLoad::<_, 1, true>(signed())),
        (Kind::Snorm, _) => site.load(|| FlatLoad::<_, 2, true>(signed())),
        (Kind::Uint, 8) => site.load(|| FlatLoad::<_, 1, false>(Integer)),
        (Kind::Uint, 16) => site.load(|| FlatLoad::<_, 2, false>(Integer)),
        (Kind::Uint, _) => site.load(|| FlatLoad::<_, 4, false>(Unsigned32)),
        (_, 8) => site.load(|| FlatLoad::<_, 1, true>(Integer)),
        (_, 16) => site.load(|| FlatLoad::<_, 2, true>(Integer)),
        _ => site.load(|| FlatLoad::<_, 4, true>(Integer)),
    }
}

#[inline(never)]
fn store_flat<S: Lanes>(site: &Site<S>, texel: &Texel, rounding: Rounding) -> Stage {
    let simd = site.simd;
    fn narrow<S: Lanes, R: Store<S>>(
        site: &Site<S>,
        channels: &[Channel],
        rule: impl Fn() -> R,
    ) -> Stage {
        match channels[0].width {
            8 => site.store(|| FlatStore::<_, 1>(rule())),
            _ => site.store(|| FlatStore::<_, 2>(rule())),
        }
    }
    let channels = texel.channels();
    let lanes = PerLane::new(&channels[..1]);
    match (channels[0].kind, channels[0].width) {
        (Kind::Srgb, _) => {
            site.store(|| FlatStore::<_, 1>(Srgb::new(simd, PerLane::new(channels))))
        }
        (Kind::Float, 16) => site.store(|| Halves),
        (Kind::Float, _) => site.store(|| FlatStore::<_, 4>(DepthAndStencil::new(simd))),
        (Kind::Uint, 32) => site.store(|| FlatStore::<_, 4>(Unsigned32)),
        (_, 32) => site.store(|| FlatStore::<_, 4>(Integer)),
        _ if rounding == Rounding::DirectXMath => {
            let quirks = quirks(texel);
            let lanes = PerLane::new(&quirks[..channels.len()]);
            if floors(&quirks) {
                site.store(|| FlatStore::<_, 1>(quirky::<S, true>(simd, lanes)))
            } else {
                narrow(site, channels, || quirky::<S, false>(simd, lanes))
            }
        }
        (Kind::Unorm, _) => narrow(site, channels, || nearest::<S, false, FUSED>(simd, lanes)),
        (Kind::Snorm, _) => narrow(site, channels, || nearest::<S, true, FUSED>(simd, lanes)),
        (Kind::Uint, _) => narrow(site, channels, || nearest::<S, false, NONE>(simd, lanes)),
        _ => narrow(site, channels, || nearest::<S, true, NONE>(simd, lanes)),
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

#[inline(never)]
fn load_word<S: Lanes, const C: usize>(
    site: &Site<S>,
    size: usize,
    fields: &[Field],
    quotients: Quotients,
) -> Stage {
    let simd = site.simd;
    let channels: PerChannel<Channel> = fields.iter().filter_map(|field| field.bits()).collect();
    match channels.first().map(|channel| channel.kind) {
        Some(Kind::Float) => site.load(|| {
            WordLoad::<_, 4, C>(small_floats(simd, &channels, |channel| {
                SmallFloat::new(simd, channel.width)
            }))
        }),
        Some(Kind::SharedExponent) => site.load(|| WordLoad::<_, 4, C>(SharedExponent)),
        _ => load_fields::<S, C>(site, size, fields, quotients),
    }
}

#[inline(never)]
fn load_fields<S: Lanes, const C: usize>(
    site: &Site<S>,
    size: usize,
    fields: &[Field],
    quotients: Quotients,
) -> Stage {
    let simd = site.simd;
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
        (4, true) => {
            site.load(|| WordLoad::<_, 4, C>(unpack::<S, true, C>(simd, size, fields, quotients)))
        }
        (4, false) => {
            site.load(|| WordLoad::<_, 4, C>(unpack::<S, false, C>(simd, size, fields, quotients)))
        }
        (_, true) => {
            site.load(|| WordLoad::<_, 2, C>(unpack::<S, true, C>(simd, size, fields, quotients)))
        }
        (_, false) => {
            site.load(|| WordLoad::<_, 2, C>(unpack::<S, false, C>(simd, size, fields, quotients)))
        }
    }
}

#[inline(never)]
fn store_word<S: Lanes, const C: usize>(
    site: &Site<S>,
    texel: &Texel,
    fill: u32,
    rounding: Rounding,
) -> Stage {
    let simd = site.simd;
    let channels = texel.channels();
    match (channels[0].kind, rounding) {
        (Kind::SharedExponent, _) => site.store(|| WordStore::<_, 4, C>(SharedExponent)),
        (Kind::Float, Rounding::Nearest) => site.store(|| {
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                SmallFloat::new(simd, channel.width)
            }))
        }),
        (Kind::Float, Rounding::DirectXMath) => site.store(|| {
            WordStore::<_, 4, C>(small_floats(simd, channels, |channel| {
                let nearest = SmallFloat::new(simd, channel.width);
                QuirkySmallFloat::new(simd, PerLane::new(&[channel]), nearest)
            }))
        }),
        (_, Rounding::Nearest) if C == 4 && fill == 0 && form_pairs(channels) => {
            store_pairs(site, texel)
        }
        (_, Rounding::Nearest) => store_fields::<S, C>(site, texel, fill),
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
                return site.store(|| WordStore::<FixedPack<S, _, C>, 4, C>(pack()));
            }
            word_store::<S, _, C>(site, texel, || {
                fixed_pack(simd, texel, fill, |vector| {
                    quirky::<S, false>(simd, lanes(vector))
                })
            })
        }
    }
}

#[inline(never)]
fn store_pairs<S: Lanes>(site: &Site<S>, texel: &Texel) -> Stage {
    let simd = site.simd;
    let (channels, lanes) = (texel.channels(), PerLane::new(texel.channels()));
    if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store(site, texel, || {
            PairedPack::new(simd, channels, nearest::<S, true, FUSED>(simd, lanes))
        })
    } else {
        word_store(site, texel, || {
            PairedPack::new(simd, channels, nearest::<S, false, FUSED>(simd, lanes))
        })
    }
}

#[inline(never)]
fn store_fields<S: Lanes, const C: usize>(site: &Site<S>, texel: &Texel, fill: u32) -> Stage {
    let simd = site.simd;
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
        site.store(|| WordStore::<FixedPack<S, _, C>, 4, C>(pack()))
    } else if channels.iter().any(|channel| channel.kind.is_signed()) {
        word_store::<S, _, C>(site, texel, || {
            fixed_pack(simd, texel, fill, |vector| {
                nearest::<S, true, FUSED>(simd, lanes(vector))
            })
        })
    } else {
        word_store::<S, _, C>(site, texel, || {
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
    site: &Site<S>,
    texel: &Texel,
    pack: impl Fn() -> P,
) -> Stage {
    match texel.size() {
        4 => site.store(|| WordStore::<_, 4, C>(pack())),
        _ => site.store(|| WordStore::<_, 2, C>(pack())),
    }
}
