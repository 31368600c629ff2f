//! The flags and options of conversions.

#![allow(dead_code, reason = "a swizzle's constants are for the header")]

use dxpack_core::codec::{ByteOrder, Options, Overflow, Rounding, Swizzle};
use dxpack_core::texture::Quality;

use crate::buffers::{bytes, read, read_optional};
use crate::status::{Failure, Outcome, invalid};

/// Gives the bits of DirectXMath's x64 build instead of the nearest. Only for its 31 packed vectors,
/// under any of their names.
pub const DXPACK_ROUND_DIRECTXMATH: u32 = 1;
/// For decoding and encoding: the packed data is big-endian, in each channel of a whole-byte format
/// and in the whole word of a bit-field format or of B8G8R8A8 and B8G8R8X8.
pub const DXPACK_BIG_ENDIAN: u32 = 2;
/// The channels' integer codes take the place of their values. They are signed for SNORM and SINT,
/// and a shared exponent is a fourth channel.
pub const DXPACK_RAW: u32 = 4;
/// For converting: the source is big-endian.
pub const DXPACK_SRC_BIG_ENDIAN: u32 = 8;
/// For converting: the destination is big-endian.
pub const DXPACK_DST_BIG_ENDIAN: u32 = 16;
/// A value that does not fit is stored as Direct3D would store it. That is the default only for
/// floats that go into texels or packed vectors.
pub const DXPACK_OVERFLOW_CLAMP: u32 = 64;
/// A value that does not fit gives DXPACK_ERROR_OUT_OF_RANGE, and nothing is written. That is the
/// default for integers, for normalized formats and for vertex buffers.
pub const DXPACK_OVERFLOW_ERROR: u32 = 128;
/// For the calls that end in `_image`: the packed data, or the source of a conversion, has its
/// bottom row first.
pub const DXPACK_FLIP: u32 = 256;
/// For decoding and encoding: each two bytes of the packed data are exchanged, whatever the format.
pub const DXPACK_8IN16: u32 = 512;
/// For decoding and encoding: each four bytes of the packed data are reversed, whatever the format.
pub const DXPACK_8IN32: u32 = 1024;
/// For converting: DXPACK_8IN16 for the source.
pub const DXPACK_SRC_8IN16: u32 = 2048;
/// For converting: DXPACK_8IN32 for the source.
pub const DXPACK_SRC_8IN32: u32 = 4096;
/// For converting: DXPACK_8IN16 for the destination.
pub const DXPACK_DST_8IN16: u32 = 8192;
/// For converting: DXPACK_8IN32 for the destination.
pub const DXPACK_DST_8IN32: u32 = 16384;

/// For block compression: search for a shorter time than by default.
pub const DXPACK_QUALITY_FAST: u32 = 0x1000_0000;
/// For block compression: search for a longer time than by default.
pub const DXPACK_QUALITY_HIGH: u32 = 0x2000_0000;

/// A swizzle picks the channels that decoding gives, or that a conversion stores as red to alpha.
/// It is part of the flags: DXPACK_SWIZZLE(B, G, R, NONE) is DXPACK_PICK_B, DXPACK_PICK_G and
/// DXPACK_PICK_R in turn, three bits each, from this bit up.
pub const DXPACK_SWIZZLE_SHIFT: u32 = 16;
/// Ends a swizzle of fewer than four channels.
pub const DXPACK_PICK_NONE: u32 = 0;
/// The source's red, for a swizzle.
pub const DXPACK_PICK_R: u32 = 1;
/// The source's green.
pub const DXPACK_PICK_G: u32 = 2;
/// The source's blue.
pub const DXPACK_PICK_B: u32 = 3;
/// The source's alpha.
pub const DXPACK_PICK_A: u32 = 4;
/// The constant 0.
pub const DXPACK_PICK_ZERO: u32 = 5;
/// The constant 1.
pub const DXPACK_PICK_ONE: u32 = 6;

/// The flags of one side's byte order.
#[derive(Clone, Copy)]
pub(crate) struct Orders([u32; 3]);

impl Orders {
    pub(crate) const PACKED: Self = Self([DXPACK_BIG_ENDIAN, DXPACK_8IN16, DXPACK_8IN32]);
    pub(crate) const SRC: Self = Self([DXPACK_SRC_BIG_ENDIAN, DXPACK_SRC_8IN16, DXPACK_SRC_8IN32]);
    pub(crate) const DST: Self = Self([DXPACK_DST_BIG_ENDIAN, DXPACK_DST_8IN16, DXPACK_DST_8IN32]);

    pub(crate) const fn bits(self) -> u32 {
        self.0[0] | self.0[1] | self.0[2]
    }
}

pub(crate) const OVERFLOW_FLAGS: u32 = DXPACK_OVERFLOW_CLAMP | DXPACK_OVERFLOW_ERROR;
pub(crate) const QUALITY_FLAGS: u32 = DXPACK_QUALITY_FAST | DXPACK_QUALITY_HIGH;
/// The flags that say what becomes of the values.
pub(crate) const VALUE_FLAGS: u32 =
    DXPACK_ROUND_DIRECTXMATH | DXPACK_RAW | OVERFLOW_FLAGS | 0xFFF << DXPACK_SWIZZLE_SHIFT;

/// How to decode or encode. All zeros, like a null pointer, asks for the defaults.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DxpackOptions {
    /// Values for each element, or 0 for as many as the format has channels. With 4, decoding fills
    /// in from (0, 0, 0, 1) and encoding picks the format's channels. Decoding to fewer gives the
    /// first ones, and encoding 3 into four channels stores w = 1.
    pub channels: u32,
    /// Any of DXPACK_ROUND_DIRECTXMATH, DXPACK_RAW, a DXPACK_OVERFLOW_* flag, and one of
    /// DXPACK_BIG_ENDIAN, DXPACK_8IN16 and DXPACK_8IN32. Decoding takes a DXPACK_SWIZZLE too, and
    /// images take DXPACK_FLIP and a DXPACK_QUALITY_* flag.
    pub flags: u32,
    /// By channel, value = loaded * scale + bias; encoding inverts that first. A scale of 0 stands
    /// for 1.
    pub scale: [f32; 4],
    /// See `scale`.
    pub bias: [f32; 4],
}

/// How to convert between any two of formats and arrays of values. All zeros, like a null pointer,
/// asks for the defaults. Later versions may add members at the end.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DxpackConvertOptions {
    /// sizeof(DxpackConvertOptions). 0 stands for the members up to `bias`.
    pub struct_size: u32,
    /// Any of DXPACK_ROUND_DIRECTXMATH, DXPACK_RAW, a DXPACK_OVERFLOW_* flag, a DXPACK_SWIZZLE, and
    /// one DXPACK_SRC_* and one DXPACK_DST_* byte order for the sides that are packed. Block
    /// compression takes a DXPACK_QUALITY_* flag.
    pub flags: u32,
    /// As in DxpackOptions, if one side is an array of values. Otherwise 0.
    pub channels: u32,
    /// Must be 0.
    pub reserved: u32,
    /// As in DxpackOptions. Between two formats, loaded * scale + bias is stored, by channel of the
    /// source or of the swizzle.
    pub scale: [f64; 4],
    /// See `scale`.
    pub bias: [f64; 4],
}

impl DxpackOptions {
    /// Its members as bits, for the key of a cached job.
    #[inline]
    pub(crate) fn bits(self) -> [u32; 10] {
        let ([s0, s1, s2, s3], [b0, b1, b2, b3]) =
            (self.scale.map(f32::to_bits), self.bias.map(f32::to_bits));
        [self.channels, self.flags, s0, s1, s2, s3, b0, b1, b2, b3]
    }

    pub(crate) fn to_core(self) -> Outcome<Options> {
        let flags = Flags::new(self.flags, VALUE_FLAGS | Orders::PACKED.bits())?;
        let [scale, bias] = [self.scale, self.bias].map(|floats| floats.map(widen));
        flags.options(Orders::PACKED, self.channels, scale, bias)
    }
}

/// The same number whatever the thread's mode, in which a conversion might flush it or trap.
fn widen(float: f32) -> f64 {
    let (bits, sign) = (float.to_bits(), u64::from(float.to_bits() >> 31) << 63);
    let magnitude = match bits & 0x7FFF_FFFF {
        tiny @ ..0x80_0000 => f64::from(tiny) * f64::from_bits((1023 - 149) << 52),
        0x7F80_0001.. => f64::NAN,
        normal => f32::from_bits(normal).into(),
    };
    f64::from_bits(magnitude.to_bits() | sign)
}

impl DxpackConvertOptions {
    /// A copy of the caller's struct, which may be null, or be longer if the rest is zeros.
    pub(crate) unsafe fn read(options: *const Self) -> Outcome<Self> {
        const LONGEST: usize = 4096;
        // SAFETY: the caller vouches for the struct, which is as long as it says.
        unsafe {
            let Some(size @ 1..) = read_optional(options.cast::<u32>()).map(|size| size as usize)
            else {
                return Ok(read_optional(options).unwrap_or_default());
            };
            if !(size_of::<Self>()..=LONGEST).contains(&size)
                || bytes("options", options, size)?[size_of::<Self>()..]
                    .iter()
                    .any(|&byte| byte != 0)
            {
                return Err(invalid(format_args!(
                    "struct_size is {size}, and this version knows the options of {} bytes",
                    size_of::<Self>()
                )));
            }
            read("options", options)
        }
    }
}

/// The quality that `flags` ask for, and the rest of them.
pub(crate) fn take_quality(flags: u32) -> Outcome<(Quality, u32)> {
    let choices = [
        (DXPACK_QUALITY_FAST, Quality::Fast),
        (DXPACK_QUALITY_HIGH, Quality::High),
    ];
    let quality = Flags(flags).one_of(choices, "DXPACK_QUALITY_* flag")?;
    Ok((quality.unwrap_or_default(), flags & !QUALITY_FLAGS))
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

    /// The choice of the one flag among `choices` that is set, if any is.
    fn one_of<T>(
        self,
        choices: impl IntoIterator<Item = (u32, T)>,
        what: &str,
    ) -> Outcome<Option<T>> {
        let mut chosen = choices.into_iter().filter(|choice| self.has(choice.0));
        match (chosen.next(), chosen.next()) {
            (first, None) => Ok(first.map(|choice| choice.1)),
            _ => Err(invalid(format_args!(
                "flags is {:#x}, which has more than one {what}",
                self.0
            ))),
        }
    }

    pub(crate) fn byte_order(self, side: Orders) -> Outcome<ByteOrder> {
        let choices =
            side.0
                .into_iter()
                .zip([ByteOrder::Big, ByteOrder::Swap16, ByteOrder::Swap32]);
        Ok(self.one_of(choices, "byte order")?.unwrap_or_default())
    }

    pub(crate) fn overflow(self) -> Outcome<Option<Overflow>> {
        let choices = [
            (DXPACK_OVERFLOW_CLAMP, Overflow::Clamp),
            (DXPACK_OVERFLOW_ERROR, Overflow::Error),
        ];
        self.one_of(choices, "DXPACK_OVERFLOW_* flag")
    }

    fn swizzle(self) -> Outcome<Option<Swizzle>> {
        let picks = self.0 >> DXPACK_SWIZZLE_SHIFT & 0xFFF;
        let Some(last) = picks.checked_ilog(8) else {
            return Ok(None);
        };
        let letters = [0, 3, 6, 9].map(|shift| {
            let place = ((picks >> shift) as usize % 8).wrapping_sub(1);
            *Swizzle::LETTERS.get(place).unwrap_or(&'?') as u8
        });
        let spelling = String::from_utf8_lossy(&letters[..=last as usize]);
        Ok(Some(spelling.parse()?))
    }

    /// The options of these flags, with the byte order of `side`.
    pub(crate) fn options(
        self,
        side: Orders,
        channels: u32,
        scale: [f64; 4],
        bias: [f64; 4],
    ) -> Outcome<Options> {
        Ok(Options {
            channels: (channels != 0).then_some(channels as usize),
            swizzle: self.swizzle()?,
            scale: scale.map(|scale| {
                // Either zero, by its bits: a thread may be set to read denormals as zero.
                if scale.to_bits() << 1 == 0 {
                    1.0
                } else {
                    scale
                }
            }),
            bias,
            byte_order: self.byte_order(side)?,
            raw: self.has(DXPACK_RAW),
            rounding: if self.has(DXPACK_ROUND_DIRECTXMATH) {
                Rounding::DirectXMath
            } else {
                Rounding::Nearest
            },
            overflow: self.overflow()?,
        })
    }
}

#[cold]
#[inline(never)]
fn unknown_flags(flags: u32, allowed: u32) -> Failure {
    invalid(format_args!(
        "flags is {flags:#x}, and this call takes only the bits of {allowed:#x}"
    ))
}
