//! Plans between a vertex buffer and an array for each attribute.

use super::buffer::buffer_name;
use super::patch::{Patch, restores_every_code};
use super::piece::Piece;
use super::plan::{Group, Port, Site, Transfer};
use super::{AttributeSpec, VertexPlan};
use crate::Scalar;
use crate::codec::{Balance, ByteOrder, Conversion, Items, Options, Overflow, Side};
use crate::format::Kind;
use crate::vertex::{Element, Layout, MAX_INFLUENCES, VertexError};

/// What a plan does with its buffer and its arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Fills the arrays from the buffer, as [`Layout::decode`] does.
    Decode,
    /// Fills a new buffer from the arrays, as [`Layout::encode`] does.
    Encode,
    /// Writes the values that differ from the buffer's, as [`Layout::update`] does.
    Update,
}

/// One attribute's array, lined up with its element.
struct Binding<'a> {
    element: &'a Element,
    spec: &'a AttributeSpec<'a>,
    pieces: Vec<Piece>,
    /// Numbers in a row.
    channels: usize,
    port: usize,
    /// Whether another of the plan's elements shares its bytes.
    overlaps: bool,
}

impl Binding<'_> {
    /// Where the values of `piece` are, and how many.
    fn values_of(&self, piece: &Piece) -> (Site, usize) {
        let place = Site::Port(self.port, piece.first * self.spec.scalar.size());
        (place, piece.share_of(self.channels, self.element))
    }

    /// Whether a row has room for four weights as they are.
    fn shows_every_weight(&self) -> bool {
        let (options, is_float) = (&self.spec.options, self.spec.scalar.kind() == Kind::Float);
        self.channels == 4
            && is_float
            && options.swizzle.is_none()
            && !options.raw
            && !options.is_scaled()
    }

    fn items(&self) -> Option<Items> {
        let scalar = self.spec.scalar;
        self.spec.is_swapped.then_some(Items {
            scalar,
            swapped: true,
        })
    }

    /// Casts `count` of its values from `src` to numbers of type `scalar` in scratch rows.
    #[inline(never)]
    fn load(
        &self,
        dst: Site,
        src: Site,
        scalar: Scalar,
        count: usize,
    ) -> Result<Transfer, VertexError> {
        let mut values = Side::values(self.spec.scalar, count);
        values.items = self.items();
        Transfer::new(
            Conversion::unpacking(values, scalar),
            dst,
            src,
            self.element,
            0,
        )
    }
}

impl Port {
    pub(super) fn buffer(layout: &Layout, slot: u32) -> Result<Self, VertexError> {
        Ok(Self {
            name: buffer_name(slot),
            stride: layout.stride(slot),
            used: layout.used_bytes(slot)?,
            slot: Some(slot),
        })
    }
}

impl VertexPlan {
    /// A plan for `attributes`, which share a slot. Its ports are their arrays, in order, and the
    /// slot's buffer: the buffer last when decoding, and otherwise first.
    pub fn new(
        operation: Operation,
        layout: &Layout,
        attributes: &[AttributeSpec<'_>],
        byte_order: ByteOrder,
    ) -> Result<Self, VertexError> {
        let elements = attributes.iter().map(|spec| layout.usable(spec.key));
        let elements: Vec<&Element> = elements.collect::<Result<_, _>>()?;
        let slot = elements
            .first()
            .map_or(layout.main_slot, |element| element.slot);
        let decodes = operation == Operation::Decode;
        let mut plan = Self {
            written: if decodes { attributes.len() } else { 1 },
            is_update: operation == Operation::Update,
            clears: operation == Operation::Encode && !attributes.is_empty(),
            ..Self::default()
        };
        let mut bindings = Vec::new();
        for (at, (&element, spec)) in elements.iter().zip(attributes).enumerate() {
            if element.slot != slot {
                let (element, slot) = (element.to_string(), element.slot);
                return Err(VertexError::MissingBuffer { element, slot });
            }
            let (options, channels) = (&spec.options, element.value_shape(&spec.options)?.1);
            let mut others = elements.iter().enumerate().filter(|other| other.0 != at);
            bindings.push(Binding {
                element,
                spec,
                pieces: element.pieces(
                    element.format_under(options),
                    options,
                    byte_order,
                    layout.stride(slot),
                )?,
                channels,
                port: at + usize::from(!decodes),
                overlaps: others.any(|other| other.1.overlaps(element)),
            });
            plan.ports.push(Port {
                name: format!("the array of {element}"),
                stride: channels * spec.scalar.size(),
                used: channels * spec.scalar.size(),
                slot: None,
            });
        }
        plan.ports.insert(
            if decodes { attributes.len() } else { 0 },
            Port::buffer(layout, slot)?,
        );
        if decodes {
            for binding in &bindings {
                if binding.shows_every_weight() && layout.implies_last_weight(binding.element) {
                    plan.add_implied_weight(binding, attributes.len())?;
                } else {
                    plan.add_decoding(binding, attributes.len())?;
                }
            }
        } else {
            let weights = plan.add_weights(&bindings)?;
            let mut others = bindings
                .iter()
                .filter(|binding| !(weights && binding.element.holds_weights()));
            others.try_for_each(|binding| plan.add_encoding(binding))?;
        }
        plan.finish()
    }

    #[inline(never)]
    fn add_decoding(&mut self, binding: &Binding<'_>, buffer: usize) -> Result<(), VertexError> {
        let element = binding.element;
        for piece in &binding.pieces {
            let (dst, count @ 1..) = binding.values_of(piece) else {
                break;
            };
            let options = Options {
                channels: Some(count),
                ..piece.options
            };
            let conversion =
                options.decoding(piece.side, Some(binding.spec.scalar), element.alpha());
            let conversion = conversion.map_err(|error| element.codec_error(error))?;
            self.add(Group::of(Transfer::new(
                conversion,
                dst,
                Site::Port(buffer, piece.offset),
                element,
                piece.first,
            )?));
        }
        Ok(())
    }

    /// Decodes the weights that are stored, then the last one, and then zeros.
    #[inline(never)]
    fn add_implied_weight(
        &mut self,
        binding: &Binding<'_>,
        buffer: usize,
    ) -> Result<(), VertexError> {
        let (element, piece) = (binding.element, &binding.pieces[0]);
        let mut group = Group {
            implied_weight: Some(0..piece.width()),
            ..Group::default()
        };
        let row = group.stage(Scalar::F32, 4);
        let load = piece.options.decoding(piece.side, Some(Scalar::F32), 0);
        let load = load.map_err(|error| element.codec_error(error))?;
        group.loads.push(Transfer::new(
            load,
            row,
            Site::Port(buffer, piece.offset),
            element,
            0,
        )?);
        let cast = Conversion::unpacking(Side::values(Scalar::F32, 4), binding.spec.scalar);
        group.stores.push(Transfer::new(
            cast,
            binding.values_of(piece).0,
            row,
            element,
            0,
        )?);
        self.add(group);
        Ok(())
    }

    #[inline(never)]
    fn add_encoding(&mut self, binding: &Binding<'_>) -> Result<(), VertexError> {
        let scalar = binding.spec.scalar;
        for piece in &binding.pieces {
            let (values, given) = binding.values_of(piece);
            let compares = self.is_update || binding.overlaps;
            // Channels that share an exponent are stored together, so those left out must be read.
            let reads_rest =
                self.is_update && piece.side.first().kind == Kind::SharedExponent && given < 3;
            let mut group = Group::default();
            let store = if given == 0 {
                self.filling(piece, binding.overlaps)
            } else if reads_rest || (compares && binding.spec.is_swapped) {
                let count = if reads_rest { 3 } else { given };
                let row = group.stage(scalar, count);
                if reads_rest {
                    let all = Options {
                        channels: None,
                        ..piece.options
                    }
                    .decoding(piece.side, Some(scalar), 1);
                    let all = all.map_err(|error| binding.element.codec_error(error))?;
                    group.loads.push(Transfer::new(
                        all,
                        row,
                        Site::Port(0, piece.offset),
                        binding.element,
                        0,
                    )?);
                }
                group.loads.push(binding.load(row, values, scalar, given)?);
                Some(self.storing(binding, piece, row, scalar, count)?)
            } else {
                Some(self.storing(binding, piece, values, scalar, given)?)
            };
            group.stores.extend(store);
            self.add(group);
        }
        Ok(())
    }

    /// What becomes of a piece that has no values: zeros, unless the bytes belong to others too.
    #[inline(never)]
    pub(super) fn filling(&self, piece: &Piece, overlaps: bool) -> Option<Transfer> {
        let zeros = || {
            Transfer::copying(
                Site::Port(0, piece.offset),
                Site::Zeros,
                piece.side.texel.size(),
            )
        };
        (!self.is_update && !overlaps).then(zeros)
    }

    /// Stores `count` numbers of type `scalar` from `src` in `piece`.
    fn storing(
        &self,
        binding: &Binding<'_>,
        piece: &Piece,
        src: Site,
        scalar: Scalar,
        count: usize,
    ) -> Result<Transfer, VertexError> {
        let mut store = piece.storing(
            binding.element,
            src,
            scalar,
            count,
            binding.items().filter(|_| matches!(src, Site::Port(..))),
        )?;
        if binding.overlaps || (self.is_update && !piece.keeps_every_bit(scalar, count)) {
            store.patch = Some(Patch::new(piece, binding.element, scalar, count)?);
        }
        Ok(store)
    }

    /// Stores all the weights as one group that balances them, if they allow it, and says so.
    #[inline(never)]
    fn add_weights(&mut self, bindings: &[Binding<'_>]) -> Result<bool, VertexError> {
        let weights = || {
            bindings
                .iter()
                .filter(|binding| binding.element.holds_weights())
        };
        let pieces = || {
            weights().flat_map(|binding| binding.pieces.iter().map(move |piece| (binding, piece)))
        };
        let given = |(binding, piece): (&Binding<'_>, &Piece)| {
            binding.values_of(piece).1.min(piece.width())
        };
        // Halves cannot tell 16-bit codes apart, so an update must compare them as they are.
        let suits = |(binding, piece): (&Binding<'_>, &Piece)| match binding.spec.scalar {
            Scalar::F16 => !self.is_update || piece.side.first().width <= 8,
            scalar => scalar.kind() == Kind::Float,
        };
        let has_doubles = weights().any(|binding| binding.spec.scalar == Scalar::F64);
        let scalar = if has_doubles {
            Scalar::F64
        } else {
            Scalar::F32
        };
        let totals = pieces().map(|pair| pair.1.weight_total().filter(|_| suits(pair)));
        let Some(mut group) = Group::balancing(totals, scalar, pieces().map(given).sum()) else {
            return Ok(false);
        };
        for (binding, piece) in pieces() {
            let (values, count) = (binding.values_of(piece).0, given((binding, piece)));
            if count == 0 {
                group.stores.extend(self.filling(piece, binding.overlaps));
                continue;
            }
            let row = group.stage(scalar, count);
            group.loads.push(binding.load(row, values, scalar, count)?);
            group
                .stores
                .push(self.storing(binding, piece, row, scalar, count)?);
        }
        self.add(group);
        Ok(true)
    }
}

impl Group {
    /// A group for `count` weights of type `scalar`, if their pieces all have one total.
    #[inline(never)]
    pub(super) fn balancing(
        mut totals: impl Iterator<Item = Option<u32>>,
        scalar: Scalar,
        count: usize,
    ) -> Option<Self> {
        let total = totals.next()??;
        let is_even =
            (2..=MAX_INFLUENCES).contains(&count) && totals.all(|other| other == Some(total));
        is_even.then(|| Self {
            balance: Some(Balance::new(scalar, count, total)),
            ..Self::default()
        })
    }
}

impl Piece {
    /// Stores `count` numbers of type `scalar` from `src`, and by default refuses to lose any.
    pub(super) fn storing(
        &self,
        element: &Element,
        src: Site,
        scalar: Scalar,
        count: usize,
        items: Option<Items>,
    ) -> Result<Transfer, VertexError> {
        let conversion = self
            .options
            .encoding(self.side, scalar, count, element.alpha());
        let mut conversion = conversion.map_err(|error| element.codec_error(error))?;
        conversion.src.items = items;
        conversion.overflow.get_or_insert(Overflow::Error);
        Transfer::new(
            conversion,
            Site::Port(0, self.offset),
            src,
            element,
            self.first,
        )
    }

    /// Whether numbers of type `scalar` hold its values as they are, and are stored to nearest.
    pub(super) fn is_plain(&self, scalar: Scalar) -> bool {
        !self.options.is_scaled()
            && self.side.rounding == Default::default()
            && scalar == self.side.texel.value_type()
    }

    /// Whether storing what was decoded gives back all of its bits, so that an update can store.
    fn keeps_every_bit(&self, scalar: Scalar, count: usize) -> bool {
        let texel = &self.side.texel;
        count == self.width()
            && self.is_plain(scalar)
            && texel.unused_bits() == 0
            && texel.channels().iter().all(restores_every_code)
    }
}
