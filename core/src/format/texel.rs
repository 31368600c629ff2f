//! Where the channels of one element lie, and what their bits mean.

use std::ops::RangeInclusive;

use super::Scalar;

/// How a channel's code stands for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 0 to 1 in even steps.
    Unorm,
    /// -1 to 1 in even steps, two's complement.
    Snorm,
    /// An unsigned integer.
    Uint,
    /// A two's complement integer.
    Sint,
    /// IEEE floating point, or at 10 and 11 bits a half without its sign and low mantissa bits.
    Float,
    /// 0 to 1 along the sRGB curve.
    Srgb,
    /// (code - 384) / 510.
    XrBias,
    /// A mantissa, scaled by the exponent in the element's top five bits.
    SharedExponent,
}

impl Kind {
    /// Whether codes are two's complement.
    #[inline]
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::Snorm | Self::Sint)
    }

    /// Whether a code is its own value.
    #[inline]
    pub const fn is_integer(self) -> bool {
        matches!(self, Self::Uint | Self::Sint)
    }

    /// The suffix that DXGI names use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unorm => "UNORM",
            Self::Snorm => "SNORM",
            Self::Uint => "UINT",
            Self::Sint => "SINT",
            Self::Float => "FLOAT",
            Self::Srgb => "UNORM_SRGB",
            Self::XrBias => "XR_BIAS",
            Self::SharedExponent => "SHAREDEXP",
        }
    }
}

/// What a channel holds. Vector formats use red to alpha for x to w.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are Direct3D's")]
pub enum Component {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
    Depth,
    Stencil,
}

impl Component {
    pub(crate) const RGBA: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Alpha];

    /// Its place among four channels, 0 to 3.
    pub const fn position(self) -> usize {
        match self {
            Self::Red | Self::Luminance | Self::Depth => 0,
            Self::Green | Self::Stencil => 1,
            Self::Blue => 2,
            Self::Alpha => 3,
        }
    }

    /// Its letter in a format's name.
    pub const fn letter(self) -> char {
        b"RGBALDS"[self as usize] as char
    }
}

/// One field of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    /// What it holds.
    pub component: Component,
    /// How its code stands for a number.
    pub kind: Kind,
    /// Its lowest bit, counted in the little-endian element.
    pub offset: u8,
    /// Its number of bits.
    pub width: u8,
}

impl Channel {
    pub(super) const ABSENT: Self = Self {
        component: Component::Red,
        kind: Kind::Uint,
        offset: 0,
        width: 0,
    };

    /// A lone code at bit 0.
    pub(crate) const fn code(kind: Kind, width: u8) -> Self {
        Self {
            kind,
            width,
            ..Self::ABSENT
        }
    }

    /// `width` ones, at bit 0.
    #[inline]
    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    /// Its lowest and highest code.
    pub const fn codes(self) -> RangeInclusive<i128> {
        let mask = self.mask() as i128;
        if self.kind.is_signed() {
            -(mask >> 1) - 1..=mask >> 1
        } else {
            0..=mask
        }
    }
}

/// The layout of one texel or vector: a size and up to four channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texel {
    pub(super) size: u8,
    pub(super) count: u8,
    pub(super) channels: [Channel; 4],
}

impl Texel {
    /// One number of type `scalar` for each of `components`, side by side.
    pub(crate) fn array(scalar: Scalar, components: impl Iterator<Item = Component>) -> Self {
        let width = scalar.size() as u8 * 8;
        let mut texel = Self {
            size: 0,
            count: 0,
            channels: [Channel::ABSENT; 4],
        };
        for (channel, component) in texel.channels.iter_mut().zip(components) {
            *channel = Channel {
                component,
                kind: scalar.kind(),
                offset: texel.count * width,
                width,
            };
            texel.count += 1;
            texel.size += width / 8;
        }
        texel
    }

    /// `count` of this one-channel element side by side, as one.
    pub(crate) fn repeated(&self, count: usize) -> Self {
        let mut texel = Self {
            size: self.size * count as u8,
            count: count as u8,
            channels: [Channel::ABSENT; 4],
        };
        for index in 0..count {
            texel.channels[index] = Channel {
                component: Component::RGBA[index],
                offset: self.size * 8 * index as u8,
                ..self.channels[0]
            };
        }
        texel
    }

    /// The same element, with the bits of channel `index` unused.
    pub(crate) fn without(mut self, index: usize) -> Self {
        self.channels[index] = Channel::ABSENT;
        self.channels[index..].rotate_left(1);
        self.count -= 1;
        self
    }

    /// Bytes in one element.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The channels in the order of decoded values, which is red to alpha whatever the bit order.
    #[inline]
    pub const fn channels(&self) -> &[Channel] {
        self.channels.split_at(self.count as usize).0
    }

    /// The channel that lands at `position` when the element widens to four, if any.
    /// The rest are filled from (0, 0, 0, 1).
    pub fn channel_at(&self, position: usize) -> Option<usize> {
        self.channels()
            .iter()
            .position(|channel| match channel.component {
                Component::Luminance => position < 3,
                component => component.position() == position,
            })
    }

    /// Whether every channel is UINT or SINT.
    pub fn is_integer(&self) -> bool {
        self.channels()
            .iter()
            .all(|channel| channel.kind.is_integer())
    }

    /// The channel type of a whole-byte format, whose element is a plain array of such numbers:
    /// one for each channel, and one more for the X of `B8G8R8X8_UNORM` and its kin.
    /// `None` for a bit-field format, whose element is one word of 1, 2, 4 or 8 bytes.
    pub const fn whole_byte(&self) -> Option<Scalar> {
        let Some(scalar) = self.common_scalar() else {
            return None;
        };
        let (slots, channels) = (self.size() / scalar.size(), self.count as usize);
        let is_filled = slots * scalar.size() == self.size();
        if is_filled && (slots == channels || (slots == 4 && channels == 3)) {
            Some(scalar)
        } else {
            None
        }
    }

    /// Bytes in each run that big-endian data has reversed: a channel of a whole-byte format, and
    /// otherwise the whole word. `B8G8R8A8` and `B8G8R8X8` are D3DCOLOR's DWORD.
    pub fn big_endian_unit(&self) -> usize {
        let is_dword = self.size == 4
            && self.count >= 3
            && (self.channels.iter().zip([16, 8, 0])).all(|(channel, at)| channel.offset == at);
        let channel = self.whole_byte().filter(|_| !is_dword);
        channel.map_or(self.size(), Scalar::size)
    }

    /// The type that holds each code, if all channels are alike and each fills an aligned one.
    pub(crate) const fn common_scalar(&self) -> Option<Scalar> {
        let first = self.channels[0];
        let mut index = 0;
        while index < self.count as usize {
            let channel = self.channels[index];
            let alike = channel.kind as u8 == first.kind as u8
                || matches!(
                    (first.kind, channel.kind, channel.component),
                    (Kind::Srgb, Kind::Unorm, Component::Alpha)
                );
            if !alike || channel.width != first.width || !channel.offset.is_multiple_of(first.width)
            {
                return None;
            }
            index += 1;
        }
        match (first.kind, first.width) {
            (Kind::Float, 16) => Some(Scalar::F16),
            (Kind::Float, 32) => Some(Scalar::F32),
            (Kind::Float, 64) => Some(Scalar::F64),
            (kind, 8 | 16 | 32 | 64) => Some(Scalar::integer(kind.is_signed(), first.width as u32)),
            _ => None,
        }
    }

    /// Whether the channels are red, green and blue, and no more.
    pub(crate) const fn is_rgb(&self) -> bool {
        self.count == 3 && matches!(self.channels[2].component, Component::Blue)
    }

    /// Whether this is `D32_FLOAT_S8X24_UINT`'s layout, the only one that mixes kinds in 64 bits.
    pub(crate) const fn is_float_and_stencil(&self) -> bool {
        self.size == 8
            && matches!(
                self.channels(),
                [
                    Channel {
                        kind: Kind::Float,
                        offset: 0,
                        width: 32,
                        ..
                    },
                    Channel {
                        kind: Kind::Uint,
                        offset: 32,
                        width: 8,
                        ..
                    },
                ]
            )
    }

    /// The type that decoding gives by default: the narrowest integer type that holds every
    /// channel of an integer format, and `f32` for the others.
    pub fn value_type(&self) -> Scalar {
        if !self.is_integer() {
            return Scalar::F32;
        }
        let channels = self.channels().iter();
        let signed = channels.clone().any(|channel| channel.kind.is_signed());
        let bits =
            channels.map(|channel| channel.width + u8::from(signed && !channel.kind.is_signed()));
        Scalar::integer(signed, bits.max().unwrap_or(0).into())
    }

    /// The same bits as integer codes: SINT where the kind is signed, otherwise UINT.
    /// A shared exponent becomes a fourth channel.
    pub fn raw(&self) -> Self {
        let mut raw = *self;
        if self.channels[0].kind == Kind::SharedExponent {
            raw.channels[3] = Channel {
                component: Component::Alpha,
                kind: Kind::Uint,
                offset: 27,
                width: 5,
            };
            raw.count = 4;
        }
        for channel in &mut raw.channels {
            channel.kind = if channel.kind.is_signed() {
                Kind::Sint
            } else {
                Kind::Uint
            };
        }
        raw
    }

    /// The bits of the little-endian element that no channel uses.
    pub fn unused_bits(&self) -> u128 {
        let all = u128::MAX >> (128 - 8 * self.size().min(16));
        let raw = self.raw();
        raw.channels().iter().fold(all, |unused, channel| {
            unused & !u128::from(channel.mask()).unbounded_shl(channel.offset.into())
        })
    }

    /// What a store writes to the unused bits: ones for the X of a colour format, otherwise 0.
    pub fn padding(&self) -> u128 {
        let is_colour = |channel: &Channel| matches!(channel.kind, Kind::Unorm | Kind::Srgb);
        if self.is_rgb() && self.channels().iter().all(is_colour) {
            self.unused_bits()
        } else {
            0
        }
    }
}
