//! The flags and options of conversions.

use dxpack_core::codec::{ByteOrder, ConvertOptions, Options, Rounding};

use crate::status::{DXPACK_ERROR_INVALID_ARGUMENT, Failure, Outcome};

/// Gives the bits of DirectXMath's x64 build instead of the nearest. Only for its 31 packed vectors,
/// under any of their names.
pub const DXPACK_ROUND_DIRECTXMATH: u32 = 1;
/// For decoding and encoding: the packed data is big-endian, in each channel of a whole-byte format
/// and in the whole word of a bit-field format.
pub const DXPACK_BIG_ENDIAN: u32 = 2;
/// For decoding and encoding: the values are the channels' integer codes, signed for SNORM and
/// SINT. A shared exponent is a fourth channel.
pub const DXPACK_RAW: u32 = 4;
/// For converting: the source is big-endian.
pub const DXPACK_SRC_BIG_ENDIAN: u32 = 8;
/// For converting: the destination is big-endian.
pub const DXPACK_DST_BIG_ENDIAN: u32 = 16;

/// How to decode or encode. All zeros, like a null pointer, asks for the defaults.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DxpackOptions {
    /// Values for each element, or 0 for as many as the format has channels. With 4, decoding fills
    /// in from (0, 0, 0, 1) and encoding picks the format's channels. With 3, encoding into four
    /// channels stores w = 1.
    pub channels: u32,
    /// Any of DXPACK_ROUND_DIRECTXMATH, DXPACK_BIG_ENDIAN and DXPACK_RAW.
    pub flags: u32,
    /// By channel, value = loaded * scale + bias, in floats; encoding inverts that first.
    /// Four zeros stand for four ones.
    pub scale: [f32; 4],
    /// See `scale`.
    pub bias: [f32; 4],
}

/// By bits, so that neither NaN nor denormals-are-zero makes two options pass for the same.
impl PartialEq for DxpackOptions {
    fn eq(&self, other: &Self) -> bool {
        let bits =
            |options: &Self| [options.scale, options.bias].map(|floats| floats.map(f32::to_bits));
        (self.channels, self.flags) == (other.channels, other.flags) && bits(self) == bits(other)
    }
}

impl DxpackOptions {
    pub(crate) fn to_core(self) -> Outcome<Options> {
        let allowed = DXPACK_ROUND_DIRECTXMATH | DXPACK_BIG_ENDIAN | DXPACK_RAW;
        let flags = Flags::new(self.flags, allowed)?;
        let is_unset = self.scale.map(f32::to_bits) == [0; 4];
        Ok(Options {
            channels: (self.channels != 0).then_some(self.channels as usize),
            scale: if is_unset { [1.0; 4] } else { self.scale },
            bias: self.bias,
            byte_order: flags.byte_order(DXPACK_BIG_ENDIAN),
            raw: flags.has(DXPACK_RAW),
            rounding: flags.rounding(),
        })
    }
}

pub(crate) fn convert_options(flags: u32) -> Outcome<ConvertOptions> {
    let allowed = DXPACK_ROUND_DIRECTXMATH | DXPACK_SRC_BIG_ENDIAN | DXPACK_DST_BIG_ENDIAN;
    let flags = Flags::new(flags, allowed)?;
    Ok(ConvertOptions {
        src_order: flags.byte_order(DXPACK_SRC_BIG_ENDIAN),
        dst_order: flags.byte_order(DXPACK_DST_BIG_ENDIAN),
        rounding: flags.rounding(),
    })
}

/// Flags that the call is known to take.
#[derive(Clone, Copy)]
pub(crate) struct Flags(u32);

impl Flags {
    #[inline(always)]
    pub(crate) fn new(flags: u32, allowed: u32) -> Outcome<Self> {
        if flags & !allowed == 0 {
            Ok(Self(flags))
        } else {
            Err(unknown_flags(flags, allowed))
        }
    }

    pub(crate) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub(crate) fn byte_order(self, flag: u32) -> ByteOrder {
        if self.has(flag) {
            ByteOrder::Big
        } else {
            ByteOrder::Little
        }
    }

    #[inline(always)]
    pub(crate) fn rounding(self) -> Rounding {
        if self.has(DXPACK_ROUND_DIRECTXMATH) {
            Rounding::DirectXMath
        } else {
            Rounding::Nearest
        }
    }
}

#[cold]
#[inline(never)]
fn unknown_flags(flags: u32, allowed: u32) -> Failure {
    Failure::new(
        DXPACK_ERROR_INVALID_ARGUMENT,
        format_args!("flags is {flags:#x}, and this call takes only the bits of {allowed:#x}"),
    )
}
