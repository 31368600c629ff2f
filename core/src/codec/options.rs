//! What a caller can ask of a conversion.

use std::fmt;
use std::str::FromStr;

use super::CodecError;
use crate::format::Texel;

/// How packed data is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ByteOrder {
    /// As Direct3D has it on a PC.
    #[default]
    Little,
    /// Each channel of a whole-byte format is reversed, or the whole word of a bit-field format.
    /// `B8G8R8A8` and `B8G8R8X8` are a word.
    Big,
    /// The Xbox 360's 8in16: each two bytes are exchanged, whatever the format.
    Swap16,
    /// The Xbox 360's 8in32: each four bytes are reversed, whatever the format.
    Swap32,
}

impl ByteOrder {
    /// Bytes in each run that is reversed.
    pub fn unit(self, texel: &Texel) -> usize {
        match self {
            Self::Little => 1,
            Self::Big => texel.big_endian_unit(),
            Self::Swap16 => 2,
            Self::Swap32 => 4,
        }
    }
}

/// Which bits a conversion gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// The nearest to the exact value, ties to even.
    #[default]
    Nearest,
    /// Those of DirectXMath's x64 build, for its 31 packed vectors.
    DirectXMath,
}

/// What to do about a value that would be lost: one that a store would clamp by more than a step,
/// a NaN that would become a number, a finite number that would become infinite, or an integer
/// that would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overflow {
    /// Refuse the job, and write nothing.
    Error,
    /// Store what Direct3D would.
    Clamp,
}

/// One to four channels to read, in a new order, spelled with `r`, `g`, `b`, `a`, `0` and `1`.
///
/// ```
/// let normal_in_alpha_and_green: dxpack_core::codec::Swizzle = "ag".parse()?;
/// # Ok::<(), dxpack_core::CodecError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swizzle {
    /// Places in [`Self::LETTERS`].
    picks: [u8; 4],
    count: u8,
}

impl Swizzle {
    /// What it can pick.
    pub const LETTERS: [char; 6] = ['r', 'g', 'b', 'a', '0', '1'];

    /// The place in [`Self::LETTERS`] of each channel that it gives.
    pub fn picks(&self) -> &[u8] {
        &self.picks[..self.count.into()]
    }
}

impl FromStr for Swizzle {
    type Err = CodecError;

    fn from_str(text: &str) -> Result<Self, CodecError> {
        let place = |letter: char| {
            Self::LETTERS
                .iter()
                .position(|known| letter.eq_ignore_ascii_case(known))
        };
        if !(1..=4).contains(&text.len()) || text.chars().any(|letter| place(letter).is_none()) {
            return Err(CodecError::InvalidOption(format!(
                "a swizzle is one to four of r, g, b, a, 0 and 1, not \"{text:.20}\""
            )));
        }
        let mut places = text.chars().filter_map(place);
        Ok(Self {
            picks: [(); 4].map(|()| places.next().unwrap_or(0) as u8),
            count: text.len() as u8,
        })
    }
}

impl fmt::Display for Swizzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.picks().iter()).try_for_each(|&pick| Self::LETTERS[usize::from(pick)].fmt(f))
    }
}

/// Options for decoding and encoding.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Numbers in each element of values, if not the format's own count. With 4, decoding fills
    /// from (0, 0, 0, 1), and encoding picks out the format's channels. Decoding to fewer gives
    /// the first ones, and encoding 3 into a format of four channels stores w = 1.
    pub channels: Option<usize>,
    /// For decoding: the channels to give, out of the four of the widened element.
    pub swizzle: Option<Swizzle>,
    /// For each channel of the values: value = loaded * scale + bias, unfused. That is in `f64`
    /// for doubles, and otherwise in `f32`. Encoding inverts it first. Channels that are filled in
    /// are not scaled.
    pub scale: [f64; 4],
    /// See [`Self::scale`].
    pub bias: [f64; 4],
    /// How the packed data is stored.
    pub byte_order: ByteOrder,
    /// Whether the values are the integer codes themselves, signed for SNORM and SINT.
    pub raw: bool,
    /// Which bits to give.
    pub rounding: Rounding,
    /// By default, encoding clamps floats and refuses integers, a vertex buffer refuses both, and
    /// decoding gives the nearest number of the type that was asked for.
    pub overflow: Option<Overflow>,
}

/// Floats are compared by their bits, so that the thread's floating-point mode has no say.
impl PartialEq for Options {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let rest = |o: &Self| {
            (
                o.channels,
                o.swizzle,
                o.byte_order,
                o.raw,
                o.rounding,
                o.overflow,
            )
        };
        let bits = |o: &Self| -> [u64; 8] { bytemuck::cast([o.scale, o.bias]) };
        rest(self) == rest(other) && bits(self) == bits(other)
    }
}

impl Options {
    /// [`Default::default`], for constants.
    pub const DEFAULT: Self = Self {
        channels: None,
        swizzle: None,
        scale: [1.0; 4],
        bias: [0.0; 4],
        byte_order: ByteOrder::Little,
        raw: false,
        rounding: Rounding::Nearest,
        overflow: None,
    };
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Options for converting between two formats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConvertOptions {
    /// How the source is stored.
    pub src_order: ByteOrder,
    /// How the destination is stored.
    pub dst_order: ByteOrder,
    /// [`Rounding::DirectXMath`] needs a packed vector on one side, and on the other side
    /// another, or 32-bit floats.
    pub rounding: Rounding,
    /// The channels of the source that become red, green, blue and alpha.
    pub swizzle: Option<Swizzle>,
    /// For each channel of the source, or of the swizzle: loaded * scale + bias is stored.
    pub scale: [f64; 4],
    /// See [`Self::scale`].
    pub bias: [f64; 4],
    /// Whether the integer codes carry over, in place of the values.
    pub raw: bool,
    /// By default, float and XR bias channels of the source are clamped, and others refused.
    pub overflow: Option<Overflow>,
}

impl ConvertOptions {
    /// Reads the source as `options` would decode it.
    #[inline]
    pub fn reading(options: &Options, dst_order: ByteOrder) -> Self {
        Self {
            src_order: options.byte_order,
            dst_order,
            rounding: options.rounding,
            swizzle: options.swizzle,
            scale: options.scale,
            bias: options.bias,
            raw: options.raw,
            overflow: options.overflow,
        }
    }
}

impl Default for ConvertOptions {
    fn default() -> Self {
        Self::reading(&Options::DEFAULT, ByteOrder::Little)
    }
}
