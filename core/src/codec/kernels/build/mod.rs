//! Chooses the kernel for each step, and makes its constants.
//!
//! A step describes its channels at run time, and a kernel has their width, sign and count in its
//! type. Each function here turns one such fact into a type, until `sweep` can be given a kernel.

mod bit_fields;

use bit_fields::{load_fields, load_word, store_fields, store_word};

use super::bytes::{ShortsToBytes, WordsToBytes};
use super::flat::{FlatLoad, FlatStore, Halves, Singles};
use super::floats::{LaneScaling, Loader, Loading, Storer, Storing};
use super::sweep::sweep;
use super::table::Table;
use super::{Stage, cast, copy, doubles, remap};
use crate::codec::Rounding;
use crate::codec::lanes::Lanes;
use crate::codec::level::baseline;
use crate::codec::rules::directxmath::{Quirk, QuirkyFixed, floors, quirks};
use crate::codec::rules::fixed::product::{FUSED, NONE};
use crate::codec::rules::fixed::{
    DepthAndStencil, Integer, Nearest, Quotient, Quotients, Unsigned32,
};
use crate::codec::rules::rescale::Rescale;
use crate::codec::rules::srgb::Srgb;
use crate::codec::rules::{PerLane, Store};
use crate::codec::step::{Action, ByteMap, Step};
use crate::format::{Channel, Kind, Texel};
use crate::memory::{in_own_frame, on_heap};

/// What every kernel of one step needs besides its rule.
struct Setting<S: Lanes> {
    simd: S,
    sizes: [usize; 2],
    scaling: LaneScaling<S>,
}

// Each kernel is made out of line, so that the many arms below hold none on the stack.
impl<S: Lanes> Setting<S> {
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
        let Action::LookUp { channels, doubles } = &step.action else {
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
    match step.action {
        Action::Copy => copy::copy(simd, step.src_size),
        Action::Remap(ref map) => remap::remap(simd, sizes, map),
        Action::Reverse { unit } => remap::remap(simd, sizes, &ByteMap::reversing(unit, unit)),
        Action::ToBytes {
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
            if const { S::BORROWS_ARITHMETIC } {
                bind_numbers(baseline(), step)
            } else {
                bind_numbers(simd, step)
            }
        }
    }
}

/// The steps that work on numbers, and so gain little from byte shuffles.
fn bind_numbers<S: Lanes>(simd: S, step: &Step) -> Stage {
    let (sizes, scaling) = ([step.dst_size, step.src_size], &step.scaling[..]);
    match step.action {
        Action::Cast { from, to } => cast::cast(simd, sizes, from, to),
        Action::ClampStencil => cast::clamp_stencil(simd, sizes),
        Action::Luminance(scalar) => cast::luminance(simd, sizes, scalar, scaling),
        Action::Widen(ref from) => doubles::build(simd, sizes, from, scaling, false),
        Action::Narrow(ref to) => doubles::build(simd, sizes, to, scaling, true),
        _ => bind_singles(simd, step),
    }
}

#[inline(never)]
fn bind_singles<S: Lanes>(simd: S, step: &Step) -> Stage {
    let setting = &*on_heap(|| Setting {
        simd,
        sizes: [step.dst_size, step.src_size],
        scaling: LaneScaling::new(simd, &step.scaling, step.unscales()),
    });
    let size = step.src_size;
    match step.action {
        // One, two or four scales fill a vector evenly, and three repeat only after three vectors.
        Action::Scale { inverse } => match (inverse, step.scaling.len()) {
            (false, 3) => setting.load(|| Singles::<3>),
            (false, _) => setting.load(|| Singles::<1>),
            (true, 3) => setting.store(|| Singles::<3>),
            (true, _) => setting.store(|| Singles::<1>),
        },
        Action::LoadFlat { channel, quotients } => load_flat(setting, channel, quotients),
        Action::StoreFlat {
            ref texel,
            rounding,
        } => store_flat(setting, texel, rounding),
        Action::LoadWord {
            ref fields,
            quotients,
        } => match fields.len() {
            1 => load_fields::<S, 1>(setting, size, fields, quotients),
            2 => load_fields::<S, 2>(setting, size, fields, quotients),
            3 => load_word::<S, 3>(setting, size, fields, quotients),
            _ => load_word::<S, 4>(setting, size, fields, quotients),
        },
        Action::StoreWord {
            ref texel,
            fill,
            rounding,
        } => match size / 4 {
            1 => store_fields::<S, 1>(setting, texel, fill),
            2 => store_fields::<S, 2>(setting, texel, fill),
            3 => store_word::<S, 3>(setting, texel, fill, rounding),
            _ => store_word::<S, 4>(setting, texel, fill, rounding),
        },
        _ => unreachable!("{step:?} has no floats"),
    }
}

#[inline(never)]
fn load_flat<S: Lanes>(setting: &Setting<S>, first: Channel, quotients: Quotients) -> Stage {
    let simd = setting.simd;
    let channels = [first];
    let lanes = PerLane::new(&channels);
    let unsigned = || Quotient::<S, false>::new(simd, lanes, quotients);
    let signed = || Quotient::<S, true>::new(simd, lanes, quotients);
    match (first.kind, first.width) {
        (Kind::Float, 16) => setting.load(|| Halves),
        (Kind::Float, _) => setting.load(|| FlatLoad::<_, 4, false>(DepthAndStencil::new(simd))),
        (Kind::Unorm, 8) => setting.load(|| FlatLoad::<_, 1, false>(unsigned())),
        (Kind::Unorm, _) => setting.load(|| FlatLoad::<_, 2, false>(unsigned())),
        (Kind::Snorm, 8) => setting.load(|| FlatLoad::<_, 1, true>(signed())),
        (Kind::Snorm, _) => setting.load(|| FlatLoad::<_, 2, true>(signed())),
        (Kind::Uint, 8) => setting.load(|| FlatLoad::<_, 1, false>(Integer)),
        (Kind::Uint, 16) => setting.load(|| FlatLoad::<_, 2, false>(Integer)),
        (Kind::Uint, _) => setting.load(|| FlatLoad::<_, 4, false>(Unsigned32)),
        (_, 8) => setting.load(|| FlatLoad::<_, 1, true>(Integer)),
        (_, 16) => setting.load(|| FlatLoad::<_, 2, true>(Integer)),
        _ => setting.load(|| FlatLoad::<_, 4, true>(Integer)),
    }
}

#[inline(never)]
fn store_flat<S: Lanes>(setting: &Setting<S>, texel: &Texel, rounding: Rounding) -> Stage {
    let simd = setting.simd;
    fn narrow<S: Lanes, R: Store<S>>(
        setting: &Setting<S>,
        channels: &[Channel],
        rule: impl Fn() -> R,
    ) -> Stage {
        match channels[0].width {
            8 => setting.store(|| FlatStore::<_, 1>(rule())),
            _ => setting.store(|| FlatStore::<_, 2>(rule())),
        }
    }
    let channels = texel.channels();
    let lanes = PerLane::new(&channels[..1]);
    match (channels[0].kind, channels[0].width) {
        (Kind::Srgb, _) => {
            setting.store(|| FlatStore::<_, 1>(Srgb::new(simd, PerLane::new(channels))))
        }
        (Kind::Float, 16) => setting.store(|| Halves),
        (Kind::Float, _) => setting.store(|| FlatStore::<_, 4>(DepthAndStencil::new(simd))),
        (Kind::Uint, 32) => setting.store(|| FlatStore::<_, 4>(Unsigned32)),
        (_, 32) => setting.store(|| FlatStore::<_, 4>(Integer)),
        _ if rounding == Rounding::DirectXMath => {
            let quirks = quirks(texel);
            let lanes = PerLane::new(&quirks[..channels.len()]);
            if floors(&quirks) {
                setting.store(|| FlatStore::<_, 1>(quirky::<S, true>(simd, lanes)))
            } else {
                narrow(setting, channels, || quirky::<S, false>(simd, lanes))
            }
        }
        (Kind::Unorm, _) => narrow(setting, channels, || {
            nearest::<S, false, FUSED>(simd, lanes)
        }),
        (Kind::Snorm, _) => narrow(setting, channels, || nearest::<S, true, FUSED>(simd, lanes)),
        (Kind::Uint, _) => narrow(setting, channels, || nearest::<S, false, NONE>(simd, lanes)),
        _ => narrow(setting, channels, || nearest::<S, true, NONE>(simd, lanes)),
    }
}
