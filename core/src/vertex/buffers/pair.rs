//! The conversions from one element of a source layout to its counterpart in a target.
//!
//! A piece of the target that one piece of the source fills is converted directly. It goes through
//! a scratch row if it draws on several, overlaps another element, or holds weights that are
//! balanced or completed. A piece that the source has nothing for becomes 0.

use std::ops::Range;

use super::VertexPlan;
use super::patch::Patch;
use super::piece::Piece;
use super::plan::{Dropped, Group, Site, Transfer};
use crate::Scalar;
use crate::codec::{
    Affine, Conversion, Feed, Field, Options, Overflow, PerChannel, Side, check_kinds,
};
use crate::format::{Channel, Component, Kind};
use crate::memory::in_own_frame;
use crate::vertex::{Element, VertexError};

/// An element of the target and its counterpart, each with its pieces.
pub(super) struct Pair<'a> {
    pub to: &'a Element,
    pub from: &'a Element,
    pub stores: Vec<Piece>,
    pub loads: Vec<Piece>,
    /// The source's buffer.
    pub port: usize,
    /// Whether another element of the target shares its bytes.
    pub overlaps: bool,
    /// Whether the source's weights have one more, which is not stored.
    pub lacks_last_weight: bool,
}

fn channels_of(piece: &Piece) -> Range<usize> {
    piece.first..piece.first + piece.width()
}

impl Pair<'_> {
    /// Whether the target stores a last weight that the source only implies.
    fn adds_weight(&self) -> bool {
        self.lacks_last_weight && self.stores[0].width() > self.from.channel_count()
    }

    /// The pieces of the source that have channels for `store`, in order.
    fn loads_of<'p>(&'p self, store: &'p Piece) -> impl Iterator<Item = &'p Piece> + Clone {
        let wanted = channels_of(store);
        (self.loads.iter())
            .filter(move |load| load.first < wanted.end && wanted.start < channels_of(load).end)
    }

    /// Whether channels go by their component. They go in order where an element repeats, or
    /// where that alone lets every channel arrive.
    fn goes_by_component(&self) -> bool {
        let ([to], [from], 1, 1) = (
            &self.stores[..],
            &self.loads[..],
            self.to.repeat,
            self.from.repeat,
        ) else {
            return false;
        };
        let places = |piece: &Piece| {
            piece
                .side
                .texel
                .channels()
                .iter()
                .fold(0, |set, c| set | 1 << c.component.position())
        };
        places(from) & !places(to) == 0u8 || from.width() > to.width()
    }

    /// Straight from one piece to another.
    #[inline(never)]
    fn direct(&self, store: &Piece, load: &Piece) -> Result<Conversion, VertexError> {
        let (src, dst, alpha) = (load.side, store.side, self.to.alpha());
        let feed = |field: Field, to: Option<usize>| {
            let from = src
                .fields()
                .iter()
                .position(|own| *own == field)
                .unwrap_or(0);
            Feed::new(
                field,
                load.options.affine(from),
                to.map_or(Affine::IDENTITY, |to| store.options.affine(to)),
            )
        };
        let conversion = if self.goes_by_component() {
            let fields = src.widened(alpha);
            Conversion::by_position(
                src,
                dst,
                std::array::from_fn(|at| feed(fields[at], dst.texel.channel_at(at))),
            )
        } else {
            let fields = src.fields().into_iter().skip(store.first - load.first);
            let feeds: PerChannel<Feed> = fields
                .enumerate()
                .map(|(to, field)| feed(field, Some(to)))
                .collect();
            Conversion::in_order(src, dst, &feeds, alpha)
        };
        for options in [&load.options, &store.options] {
            options
                .check_raw(&conversion.feeds)
                .map_err(|error| self.to.codec_error(error))?;
        }
        Ok(conversion.with(
            store
                .options
                .overflow
                .or(load.options.overflow)
                .or(Some(Overflow::Error)),
        ))
    }

    /// Adds to `group` the loads of the values of `store`, and says how many numbers they give.
    #[inline(never)]
    fn add_loads(
        &self,
        group: &mut Group,
        store: &Piece,
        scalar: Scalar,
    ) -> Result<usize, VertexError> {
        let (wanted, mut count) = (channels_of(store), 0);
        for load in self.loads_of(store) {
            let own =
                wanted.start.saturating_sub(load.first)..load.width().min(wanted.end - load.first);
            for at in own
                .clone()
                .filter(|_| !load.options.is_scaled() && !store.options.is_scaled())
            {
                let to = store.side.texel.channels()[load.first + at - store.first];
                let kinds =
                    check_kinds(load.side.texel.channels()[at], to, &load.side, &store.side);
                kinds.map_err(|error| self.to.codec_error(error))?;
            }
            let feed = |at: usize| {
                Feed::new(
                    load.side.fields()[at],
                    load.options.affine(at),
                    Affine::IDENTITY,
                )
            };
            let feeds: PerChannel<Feed> = own.map(feed).collect();
            let values = Side::values(scalar, feeds.len());
            let conversion =
                Conversion::in_order(load.side, values, &feeds, 0).with(Some(Overflow::Clamp));
            let (dst, src) = (
                group.stage(scalar, feeds.len()),
                Site::Port(self.port, load.offset),
            );
            group
                .loads
                .push(Transfer::new(conversion, dst, src, self.from, load.first)?);
            count += feeds.len();
        }
        if self.adds_weight() {
            let end = group.row_size / scalar.size();
            group.implied_weight = Some(end - count..end);
            group.stage(scalar, 1);
            count += 1;
        }
        Ok(count)
    }

    /// Adds to `group` the loads of the values of `store`, as numbers of type `scalar`, and the
    /// store from there.
    #[inline(never)]
    fn stage(&self, group: &mut Group, store: &Piece, scalar: Scalar) -> Result<(), VertexError> {
        let row = Site::Staged(group.row_size);
        let count = self.add_loads(group, store, scalar)?;
        let first = &self.loads[0];
        // Fractions always fit, which the store cannot tell once they are floats.
        let always_fits = [first, store].iter().all(|piece| {
            let mut channels = piece.side.texel.channels().iter();
            !piece.options.is_scaled() && channels.all(|channel| channel.kind == Kind::Unorm)
        });
        let overflow = (always_fits.then_some(Overflow::Clamp))
            .or(store.options.overflow)
            .or(first.options.overflow);
        let store = Piece {
            options: Options {
                overflow,
                ..store.options
            },
            ..*store
        };
        let mut transfer = store.storing(self.to, row, scalar, count, None)?;
        if self.overlaps {
            transfer.patch = Some(Patch::new(&store, self.to, scalar, count)?);
        }
        group.stores.push(transfer);
        Ok(())
    }

    /// The source's channels that the target has no place for.
    fn dropped(&self) -> impl Iterator<Item = Dropped> {
        let (to, by_component) = (&self.stores[0].side.texel, self.goes_by_component());
        let room = self.stores.last().map_or(0, |store| channels_of(store).end);
        self.loads.iter().flat_map(move |load| {
            let channels = load.side.texel.channels().iter().zip(load.first..);
            let is_dropped = move |(channel, at): &(&Channel, usize)| {
                let is_kept =
                    |own: &Channel| own.component.position() == channel.component.position();
                if by_component {
                    !to.channels().iter().any(is_kept)
                } else {
                    *at >= room
                }
            };
            channels.filter(is_dropped).map(move |(channel, at)| {
                // The top five bits are the exponent, without which a mantissa has no value.
                let exponent = if channel.kind == Kind::SharedExponent {
                    31 << 27
                } else {
                    0
                };
                let bits = load
                    .side
                    .stored_bits(u128::from(channel.mask()) << channel.offset | exponent);
                let (low, high) = (
                    bits.trailing_zeros() as usize / 8,
                    bits.ilog2() as usize / 8,
                );
                let length = (high + 1 - low).next_power_of_two();
                let first = low.min(load.side.texel.size() - length);
                Dropped {
                    port: self.port,
                    bytes: load.offset + first..load.offset + first + length,
                    mask: (bits >> (8 * first)) as u32,
                    element: (self.from.to_string(), at),
                }
            })
        })
    }

    /// Whether it has weights that rounding could leave with a wrong sum.
    fn rounds_weights(&self) -> bool {
        let (to, from) = (self.stores[0].side.first(), self.loads[0].side.first());
        self.to.holds_weights()
            && !(to.kind == from.kind && to.width.is_multiple_of(from.width))
            && !from.kind.is_integer()
            && from.component == Component::Red
    }
}

impl VertexPlan {
    pub(super) fn add_pairs(
        &mut self,
        pairs: &[Pair<'_>],
        refuses_dropping: bool,
    ) -> Result<(), VertexError> {
        let weights = || pairs.iter().filter(|pair| pair.to.holds_weights());
        let pieces =
            || weights().flat_map(|pair| pair.stores.iter().map(move |store| (pair, store)));
        let totals = pieces().map(|(_, store)| store.weight_total());
        let count = weights()
            .map(|pair| {
                pair.to.channel_count().min(pair.from.channel_count())
                    + usize::from(pair.adds_weight())
            })
            .sum();
        let mut balanced = Group::balancing(totals, Scalar::F32, count)
            .filter(|_| weights().any(Pair::rounds_weights));
        for pair in pairs {
            for store in &pair.stores {
                let mut loads = pair.loads_of(store);
                let mut group = Group::default();
                match (
                    loads.next(),
                    loads.next(),
                    balanced.as_mut().filter(|_| pair.to.holds_weights()),
                ) {
                    (None, ..) => group.stores.extend(self.filling(store, pair.overlaps)),
                    (.., Some(weights)) => pair.stage(weights, store, Scalar::F32)?,
                    (Some(load), None, _) if !pair.overlaps && !pair.adds_weight() => {
                        let (dst, src) = (
                            Site::Port(0, store.offset),
                            Site::Port(pair.port, load.offset),
                        );
                        group.stores.push(Transfer::new(
                            pair.direct(store, load)?,
                            dst,
                            src,
                            pair.to,
                            load.first,
                        )?);
                    }
                    (Some(load), ..) => {
                        pair.stage(&mut group, store, load.options.type_of(&load.side))?
                    }
                }
                self.add(group);
            }
            in_own_frame(|| {
                self.dropped
                    .extend(pair.dropped().filter(|_| refuses_dropping))
            });
        }
        self.groups.extend(balanced);
        Ok(())
    }
}
