//! An element as the codec sees it: one or more pieces of up to four channels each.

use crate::codec::{ByteOrder, Options, Side};
use crate::vertex::usage::{BLENDINDICES, BLENDWEIGHT};
use crate::vertex::{Element, VertexError};
use crate::{Format, Scalar};

/// One repeat of an element's format, or up to four of them if each is one plain number.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub side: Side,
    /// Its first byte within a vertex.
    pub offset: usize,
    /// Its first channel among all of the element's.
    pub first: usize,
    /// With a scale and bias for each of its own channels.
    pub options: Options,
}

impl Piece {
    pub fn width(&self) -> usize {
        self.side.texel.channels().len()
    }

    /// How many of a row of `channels` values are its own. A lone piece may be widened.
    pub fn share_of(&self, channels: usize, element: &Element) -> usize {
        if element.repeat == 1 {
            channels
        } else {
            channels.saturating_sub(self.first).min(self.width())
        }
    }

    /// The code of a weight of 1, if weights in it can be made to sum to exactly that.
    pub fn weight_total(&self) -> Option<u32> {
        use crate::format::Kind::{Snorm, Unorm};
        let (first, options) = (self.side.first(), &self.options);
        let mut channels = self.side.texel.channels().iter().enumerate();
        let is_even = matches!((first.kind, first.width), (Unorm | Snorm, 2..=16))
            && channels.all(|(at, c)| {
                (c.kind, c.width, c.component.position()) == (first.kind, first.width, at)
            });
        (is_even && !options.is_scaled() && self.side.rounding == Default::default())
            .then(|| *first.codes().end() as u32)
    }
}

impl Element {
    /// The format through which it is read under these options.
    pub(super) fn format_under(&self, options: &Options) -> Format {
        if options.raw {
            self.format
        } else {
            self.value_format()
        }
    }

    /// What fills a missing fourth channel. A fourth bone must not come from nowhere.
    pub(super) fn alpha(&self) -> u8 {
        u8::from(self.repeat == 1 && !self.holds_weights() && !self.serves_as(BLENDINDICES))
    }

    pub(super) fn holds_weights(&self) -> bool {
        self.serves_as(BLENDWEIGHT)
    }

    /// Its pieces, seen as `format`, in a buffer of this byte order and stride.
    #[inline(never)]
    pub(super) fn pieces(
        &self,
        format: Format,
        options: &Options,
        buffer_order: ByteOrder,
        stride: usize,
    ) -> Result<Vec<Piece>, VertexError> {
        let named = |error| self.codec_error(error);
        let texel = self.format.texel().map_err(|error| named(error.into()))?;
        let order = if buffer_order == ByteOrder::Little {
            options.byte_order
        } else {
            buffer_order
        };
        let (size, unit) = (texel.size(), order.unit(texel));
        let is_number = texel.whole_byte().map(Scalar::size) == Some(size);
        let (repeats, mut options) = (self.repeat as usize, *options);
        let most = if is_number && repeats > 1 {
            (options.scale, options.bias) = ([options.scale[0]; 4], [options.bias[0]; 4]);
            4
        } else {
            1
        };
        let piece = |done: usize| {
            let count = most.min(repeats - done);
            let (mut offset, length) = (self.offset as usize + done * size, count * size);
            let mut order = order;
            if order == ByteOrder::Big {
                // Indices in a D3DCOLOR are read as bytes, and are swapped as the colour is.
                order = if unit == 4 { ByteOrder::Swap32 } else { order };
            } else if !(offset | stride).is_multiple_of(unit) || !length.is_multiple_of(unit) {
                // The buffer's bytes are swapped, so a piece that is smaller than the run has moved.
                if length >= unit
                    || length == 3
                    || !offset.is_multiple_of(length)
                    || !stride.is_multiple_of(unit)
                {
                    return Err(self.error(format_args!(
                        "this byte order reverses {unit} bytes at a time, which does not suit {length} bytes at offset {offset} with a stride of {stride}"
                    )));
                }
                offset ^= unit - length;
                order = if length == 2 {
                    ByteOrder::Swap16
                } else {
                    ByteOrder::Little
                };
            }
            let options = Options {
                byte_order: order,
                ..options
            };
            let side = options.side(format).map_err(named)?;
            Ok(Piece {
                side: if most > 1 { side.repeated(count) } else { side },
                offset,
                first: done * side.texel.channels().len(),
                options,
            })
        };
        (0..repeats).step_by(most).map(piece).collect()
    }
}
