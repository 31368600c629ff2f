//! Writes one repeat of one element: either whole, or only the channels whose value changed.
//!
//! To find those, the stored bits are decoded as the caller would have decoded them and compared
//! with the caller's values. So a code that a round trip would not restore, such as SNORM's spare
//! lowest one or a NaN's payload, survives for as long as its value is left alone.

use half::f16;

use super::attribute::Column;
use super::usage::{BLENDINDICES, BLENDWEIGHT};
use super::{Element, VertexError};
use crate::Scalar;
use crate::codec::{CodecError, Converter, Extent, Options, Placement, Rounding};
use crate::format::Kind;

/// Whether channels that nobody gives are all 0, and not (0, 0, 0, 1).
pub(super) fn fills_with_zero(element: &Element) -> bool {
    element.repeat > 1 || matches!(element.usage(), Some(BLENDWEIGHT | BLENDINDICES))
}

/// Writes one repeat of a column, a block of vertices at a time.
pub(super) struct Store<'a> {
    pub column: Column<'a>,
    /// Where it lies in a block, and where its values lie in the caller's rows.
    block_at: Placement,
    values_at: Placement,
    stride: usize,
    /// How many of its channels the caller's rows have.
    given: usize,
    encoder: Converter,
    /// Takes the caller's rows as they are, if the codec's own fill is the right one.
    direct: Option<Converter>,
}

/// What an update needs beyond a [`Store`].
pub(super) struct Comparer {
    /// `None` if the format cannot be decoded to the caller's type. Such integers store exactly.
    decoder: Option<Converter>,
    /// The stored bits of each set of channels.
    masks: [u128; 16],
}

/// New bits for a block, and the channels of each vertex that are to take them.
#[derive(Default)]
pub(super) struct Patch {
    old: Vec<u8>,
    full: Vec<u8>,
    packed: Vec<u8>,
    changed: Vec<u8>,
}

impl<'a> Store<'a> {
    pub fn new(mut column: Column<'a>, repeat: usize, stride: usize) -> Result<Self, VertexError> {
        let (element, format, scalar) = (column.element, column.format, column.scalar);
        let first = repeat * column.width;
        let given = column.channels.saturating_sub(first).min(column.width);
        column.options.scale[given..].fill(1.0);
        column.options.bias[given..].fill(0.0);
        let encoder = |channels| {
            let options = Options {
                channels,
                ..column.options
            };
            Converter::encoder(format, scalar, &options).map_err(|e| element.codec_error(e))
        };
        let whole = encoder(column.options.channels)?;
        let direct = match (given, column.width) {
            (given, width) if given == width => Some(whole.clone()),
            (3, 4) if !fills_with_zero(element) => encoder(Some(3)).ok(),
            _ => None,
        };
        let values_offset = first.min(column.channels) * scalar.size();
        Ok(Self {
            column,
            block_at: Placement::strided(element.offset as usize + repeat * format.size(), stride),
            values_at: Placement::strided(values_offset, column.row_size()),
            stride,
            given,
            encoder: whole,
            direct,
        })
    }

    /// Refuses integers that do not fit the format.
    pub fn check(&self, values: &[u8], patch: &mut Patch) -> Result<(), CodecError> {
        let count = values.len() / self.column.row_size();
        if count == 0 || self.column.scalar.kind() == Kind::Float {
            return Ok(());
        }
        match &self.direct {
            Some(direct) => direct.check_values(values, self.values_at, Extent::line(count)),
            None => {
                self.fill(&mut patch.full, count);
                self.overlay(&mut patch.full, values);
                (self.encoder).check_values(&patch.full, Placement::PACKED, Extent::line(count))
            }
        }
    }

    /// Writes every bit of the element, in as many vertices as `values` has rows.
    pub fn run(
        &self,
        block: &mut [u8],
        values: &[u8],
        patch: &mut Patch,
    ) -> Result<(), CodecError> {
        let count = values.len() / self.column.row_size();
        let extent = Extent::line(count);
        if let Some(direct) = &self.direct {
            return direct.run_at(block, self.block_at, values, self.values_at, extent);
        }
        self.fill(&mut patch.full, count);
        self.overlay(&mut patch.full, values);
        (self.encoder).run_at(block, self.block_at, &patch.full, Placement::PACKED, extent)
    }

    /// Makes `count` full rows of the values that missing channels have.
    fn fill(&self, full: &mut Vec<u8>, count: usize) {
        let (scalar, size) = (self.column.scalar, self.encoder.src_size());
        full.clear();
        full.resize(count * size, 0);
        if self.column.width == 4 && !fills_with_zero(self.column.element) {
            let one = match scalar {
                Scalar::F16 => f16::ONE.to_bits().into(),
                Scalar::F32 => 1f32.to_bits().into(),
                Scalar::F64 => 1f64.to_bits(),
                _ => 1,
            };
            for row in full.chunks_exact_mut(size) {
                row[3 * scalar.size()..].copy_from_slice(&one.to_le_bytes()[..scalar.size()]);
            }
        }
    }

    /// Copies the caller's channels into full rows.
    fn overlay(&self, full: &mut [u8], values: &[u8]) {
        let rows = values.chunks_exact(self.column.row_size());
        let rows = full.chunks_exact_mut(self.encoder.src_size()).zip(rows);
        let offset = self.values_at.offset;
        with_known_size!(
            size = self.given * self.column.scalar.size(),
            [4, 8, 12, 24],
            {
                rows.for_each(|(full, row)| full[..size].copy_from_slice(&row[offset..][..size]));
            }
        );
    }

    /// Whether [`Store::run`] already keeps every bit that an update must keep.
    pub fn is_lossless(&self) -> bool {
        let (format, options) = (self.column.format, self.column.options);
        let round_trips = |kind, width| {
            matches!(
                (kind, width),
                (Kind::Unorm | Kind::Uint | Kind::Sint, _) | (Kind::Float, 32)
            )
        };
        self.given == self.column.width
            && (options.scale, options.bias) == ([1.0; 4], [0.0; 4])
            && options.rounding == Rounding::Nearest
            && options.value_type(format) == Ok(self.column.scalar)
            && format.texel().is_ok_and(|texel| {
                let mut channels = texel.channels().iter();
                texel.unused_bits() == 0 && channels.all(|c| round_trips(c.kind, c.width))
            })
    }

    pub fn comparer(&self) -> Result<Comparer, CodecError> {
        let (format, options) = (self.column.format, self.column.options);
        let decoder = Converter::decoder(format, self.column.scalar, &options);
        let texel = format.texel()?;
        let shares_bits = !options.raw && texel.channels()[0].kind == Kind::SharedExponent;
        // Channels that share an exponent are stored together, so those left out must be read.
        let decoder = match decoder {
            Err(error) if shares_bits && self.given < 3 => return Err(error),
            decoder => decoder.ok(),
        };

        // The codec knows where the bits are in either byte order: store a code of all ones.
        let raw = Options {
            raw: true,
            byte_order: options.byte_order,
            ..Options::default()
        };
        let raw = Converter::encoder(format, Scalar::I64, &raw)?;
        let mut masks = [0; 16];
        for (index, channel) in texel.raw().channels().iter().enumerate() {
            let bits = |code: i64| {
                let (mut codes, mut packed) = ([0; 4], [0; 16]);
                codes[index] = code;
                let codes = &bytemuck::bytes_of(&codes)[..raw.src_size()];
                let stored = raw.run(&mut packed[..raw.dst_size()], codes);
                stored.map(|()| u128::from_le_bytes(packed))
            };
            let ones = if channel.kind.is_signed() {
                -1
            } else {
                channel.mask() as i64
            };
            let mask = bits(ones)? ^ bits(0)?;
            let in_row = match options.channels {
                _ if shares_bits => 0b111,
                Some(_) => 1 << channel.component.position(),
                None => 1 << index,
            };
            for (set, all) in masks.iter_mut().enumerate() {
                *all |= if set & in_row != 0 { mask } else { 0 };
            }
        }
        Ok(Comparer { decoder, masks })
    }

    /// Works out what `values` change in `block`. An empty patch changes nothing.
    pub fn compare(
        &self,
        comparer: &Comparer,
        block: &[u8],
        values: &[u8],
        patch: &mut Patch,
    ) -> Result<(), CodecError> {
        let count = values.len() / self.column.row_size();
        let Patch {
            old,
            full,
            packed,
            changed,
        } = patch;
        changed.clear();
        match &comparer.decoder {
            Some(decoder) => {
                old.resize(count * decoder.dst_size(), 0);
                decoder.run_at(
                    old,
                    Placement::PACKED,
                    block,
                    self.block_at,
                    Extent::line(count),
                )?;
            }
            None => self.fill(old, count),
        }
        let new = if self.given == self.column.width && values.len() == old.len() {
            values
        } else {
            full.clone_from(old);
            self.overlay(full, values);
            full
        };
        match comparer.decoder {
            Some(_) if new == old.as_slice() => return Ok(()),
            Some(_) => find_changes(changed, new, old, self.column.scalar, self.column.width),
            None => changed.resize(count, (1 << self.given) - 1),
        }
        packed.resize(count * self.encoder.dst_size(), 0);
        self.encoder.run(packed, new)
    }

    /// Writes the changed channels, and no other bit.
    pub fn apply(&self, comparer: &Comparer, block: &mut [u8], patch: &Patch) {
        let (offset, stride, masks) = (self.block_at.offset, self.stride, comparer.masks);
        with_known_size!(size = self.encoder.dst_size(), [2, 4, 8, 12], {
            let news = patch.packed.chunks_exact(size).zip(&patch.changed);
            for (vertex, (new, &changed)) in news.enumerate() {
                let stored = &mut block[offset + vertex * stride..][..size];
                let mask = masks[usize::from(changed & 15)];
                let merged = word(stored) & !mask | word(new) & mask;
                stored.copy_from_slice(&merged.to_le_bytes()[..size]);
            }
        });
    }

    /// The first vertex of `block` that lacks the bits which `patch` asks for.
    pub fn first_unmet(&self, comparer: &Comparer, block: &[u8], patch: &Patch) -> Option<usize> {
        let size = self.encoder.dst_size();
        let news = patch.packed.chunks_exact(size).zip(&patch.changed);
        (block.chunks(self.stride).zip(news)).position(|(vertex, (new, &changed))| {
            let stored = &vertex[self.block_at.offset..][..size];
            (word(stored) ^ word(new)) & comparer.masks[usize::from(changed)] != 0
        })
    }
}

impl Patch {
    pub fn changes(&self, vertex: usize) -> bool {
        self.changed.get(vertex).is_some_and(|&set| set != 0)
    }
}

#[inline(always)]
fn word(bytes: &[u8]) -> u128 {
    let mut padded = [0; 16];
    padded[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(padded)
}

/// Sets `changed` to, for each row, the set of channels in which `new` differs from `old`.
fn find_changes(changed: &mut Vec<u8>, new: &[u8], old: &[u8], scalar: Scalar, width: usize) {
    #[inline(always)]
    fn flag<const SIZE: usize>(
        flags: &mut [u8],
        [new, old]: [&[u8]; 2],
        is_nan: impl Fn([u8; SIZE]) -> bool,
    ) {
        let pairs = new.as_chunks().0.iter().zip(old.as_chunks().0);
        for (flag, (&new, &old)) in flags.iter_mut().zip(pairs) {
            *flag = u8::from((new != old) & !(is_nan(new) & is_nan(old)));
        }
    }
    // First a flag for each number, in a flat loop that vectorizes.
    let (both, numbers) = ([new, old], new.len() / scalar.size());
    changed.resize(numbers + 3, 0);
    // A float32 NaN keeps its payload, which may be data. Other widths lose it on the way.
    match (scalar, scalar.size()) {
        (Scalar::F16, _) => flag(changed, both, |x| f16::from_le_bytes(x).is_nan()),
        (Scalar::F64, _) => flag(changed, both, |x| f64::from_le_bytes(x).is_nan()),
        (_, 1) => flag::<1>(changed, both, |_| false),
        (_, 2) => flag::<2>(changed, both, |_| false),
        (_, 4) => flag::<4>(changed, both, |_| false),
        _ => flag::<8>(changed, both, |_| false),
    }
    // The product has bit 0 of each of four bytes side by side in its top byte.
    let (flags, own) = (changed.as_mut_slice(), (1 << width) - 1);
    for row in 0..numbers / width {
        let four: u32 = bytemuck::pod_read_unaligned(&flags[row * width..][..4]);
        flags[row] = ((four & 0x0101_0101).wrapping_mul(0x0102_0408) >> 24) as u8 & own;
    }
    changed.truncate(numbers / width);
}
