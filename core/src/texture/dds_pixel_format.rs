//! Between the legacy DDS header's pixel format, a FourCC or a set of bit masks, and ours.
//!
//! Masks are read by spelling them as a layout in DXGI's style and parsing that, so any masks that
//! are a valid layout work. A format is written as masks or a FourCC only if reading them gives it
//! back.

use std::fmt::Write;

use dds::header::{FourCC, PixelFormatFlags as Flags, RawPixelFormat};

use super::TextureError;
use crate::format::{Component, Family, Format, Kind};

/// Files give these FourCCs to the DXGI format of like name, which is not Direct3D 9's twin of it.
const PAIRS: [(FourCC, Format); 2] = [
    (FourCC::RGBG, Format::named("R8G8_B8G8_UNORM")),
    (FourCC::GRGB, Format::named("G8R8_G8B8_UNORM")),
];

/// The format that a legacy header means. `is_nvidia` if NVIDIA's tools wrote it.
pub(super) fn format_of(fields: &RawPixelFormat, is_nvidia: bool) -> Result<Format, TextureError> {
    let (flags, code) = (fields.flags, fields.four_cc);
    if code != FourCC::NONE && (flags.contains(Flags::FOURCC) || fields.rgb_bit_count == 0) {
        let pair = PAIRS.iter().find(|pair| pair.0 == code).map(|pair| pair.1);
        return pair
            .or_else(|| Format::from_d3dformat(code.0).ok())
            .ok_or_else(|| {
                let letters = code.0.to_le_bytes();
                TextureError::UnknownPixelFormat(format!(
                    "the FourCC \"{}\" is no known format",
                    letters.escape_ascii()
                ))
            });
    }
    if flags.intersects(Flags::PAL8 | Flags::YUV) {
        let reason = "the file has a palette, or YUV as bit masks, and dxpack reads neither";
        return Err(TextureError::UnknownPixelFormat(reason.to_owned()));
    }
    let (bits, mut masks) = mended_masks(fields);
    if (bits, masks) == (32, [u32::MAX, 0, 0, 0]) {
        return Ok(const { Format::named("R32_FLOAT") });
    }
    let is_bump = flags.intersects(Flags::BUMP_DUDV | Flags::BUMP_LUMINANCE);
    // D3DX exchanged the red and blue masks of 10:10:10:2, and most writers have followed it.
    if !is_bump && !is_nvidia && masks[0] | masks[2] == 0x3FF0_03FF && masks[1] == 0xF_FC00 {
        masks.swap(0, 2);
    }
    let is_grey = !is_bump && masks[1] | masks[2] == 0;
    // How many channels, from red on, are signed.
    let signed = match () {
        _ if flags.contains(Flags::BUMP_LUMINANCE) => 2,
        _ if is_bump => 4 - usize::from(flags.contains(Flags::ALPHAPIXELS)),
        _ => 0,
    };
    let mut places: Vec<usize> = (0..4).filter(|&place| masks[place] != 0).collect();
    places.sort_by_key(|&place| masks[place].trailing_zeros());
    let (mut spelling, mut end) = (String::from("DXGI_FORMAT"), 0);
    let mut are_fields = !places.is_empty();
    for place in places {
        let (start, width) = (masks[place].trailing_zeros(), masks[place].count_ones());
        are_fields &= start >= end && (masks[place] >> start).trailing_ones() == width;
        let letter = if is_grey && place == 0 {
            'L'
        } else {
            Component::RGBA[place].letter()
        };
        let kind = if place < signed {
            Kind::Snorm
        } else {
            Kind::Unorm
        };
        if start > end {
            let _ = write!(spelling, "_X{}", start - end);
        }
        let _ = write!(spelling, "_{letter}{width}_{}", kind.name());
        end = start + width;
    }
    if bits > end {
        let _ = write!(spelling, "_X{}", bits - end);
    }
    let format = spelling
        .parse::<Format>()
        .ok()
        .filter(|_| are_fields && end <= bits);
    format.ok_or_else(|| {
        let [red, green, blue, alpha] = masks;
        TextureError::UnknownPixelFormat(format!(
            "the masks {red:#x}, {green:#x}, {blue:#x} and {alpha:#x} are not the channels of a {bits}-bit texel"
        ))
    })
}

/// The bits in a texel and its four masks, without the slips of known writers. Grey has one mask.
fn mended_masks(fields: &RawPixelFormat) -> (u32, [u32; 4]) {
    let flags = fields.flags;
    let (mut red, mut green, mut blue) = (fields.r_bit_mask, fields.g_bit_mask, fields.b_bit_mask);
    if flags.contains(Flags::LUMINANCE) || (red == green && red == blue) {
        (red, green, blue) = (if red == 0 { green | blue } else { red }, 0, 0);
    }
    let is_opaque = flags.intersects(Flags::RGB | Flags::LUMINANCE)
        && !flags.intersects(Flags::ALPHAPIXELS | Flags::ALPHA);
    let mut alpha = if is_opaque { 0 } else { fields.a_bit_mask };
    // Masks that fill whole bytes from bit 0 are surer than the count.
    let used = red | green | blue | alpha;
    let filled = if used.trailing_ones() == used.count_ones() || fields.rgb_bit_count == 0 {
        32 - used.leading_zeros()
    } else {
        0
    };
    let bits = fields
        .rgb_bit_count
        .max(filled)
        .min(128)
        .next_multiple_of(8);
    let all = u32::MAX.unbounded_shr(32u32.saturating_sub(bits));
    // Pillow's grey files have masks outside their texels.
    if green | blue == 0 {
        if alpha & !all != 0 {
            alpha = all & !red;
        }
        if red & !all != 0 || (red == 0 && flags.contains(Flags::LUMINANCE)) {
            red = all & !alpha;
        }
    }
    (bits, [red, green, blue, alpha])
}

/// What a legacy header says for `format`, if every reader will take it so.
pub(super) fn legacy_pixel_format(format: Format) -> Option<RawPixelFormat> {
    let empty = RawPixelFormat {
        size: 32,
        flags: Flags::FOURCC,
        four_cc: FourCC::NONE,
        rgb_bit_count: 0,
        r_bit_mask: 0,
        g_bit_mask: 0,
        b_bit_mask: 0,
        a_bit_mask: 0,
    };
    let pair = PAIRS
        .iter()
        .find(|pair| pair.1 == format)
        .map(|pair| pair.0);
    let letters = format
        .four_ccs()
        .first()
        .map(|letters| FourCC(bytemuck::pod_read_unaligned(letters.as_bytes())));
    // Readers know a number as a FourCC only for the 64-bit and float formats.
    let is_known = |number: &u32| {
        format.family() != Family::Texel
            || format.dxgi().is_none()
            || matches!(number, 36 | 110..=116)
    };
    let number = format
        .d3dformat()
        .map(|name| name.number)
        .filter(is_known)
        .map(FourCC);
    let masks = format
        .texel()
        .ok()
        .filter(|texel| texel.size() <= 4)
        .map(|texel| {
            let (mut masks, mut flags) = ([0; 4], Flags::empty());
            for channel in texel.channels() {
                masks[channel.component.position()] = (channel.mask() << channel.offset) as u32;
                flags |= match (
                    channel.component,
                    channel.kind,
                    flags.contains(Flags::BUMP_DUDV),
                ) {
                    (_, Kind::Snorm, _) => Flags::BUMP_DUDV,
                    (Component::Alpha, ..) if flags.is_empty() => Flags::ALPHA,
                    (Component::Alpha, ..) => Flags::ALPHAPIXELS,
                    (Component::Luminance, ..) => Flags::LUMINANCE,
                    (.., true) => Flags::BUMP_LUMINANCE,
                    _ => Flags::RGB,
                };
            }
            flags.set(
                Flags::BUMP_DUDV,
                flags.contains(Flags::BUMP_DUDV) && !flags.contains(Flags::BUMP_LUMINANCE),
            );
            // Readers expect the masks that D3DX wrote.
            if format == const { Format::named("A2R10G10B10") } {
                masks.swap(0, 2);
            }
            let [r_bit_mask, g_bit_mask, b_bit_mask, a_bit_mask] = masks;
            let rgb_bit_count = 8 * texel.size() as u32;
            RawPixelFormat {
                flags,
                rgb_bit_count,
                r_bit_mask,
                g_bit_mask,
                b_bit_mask,
                a_bit_mask,
                ..empty
            }
        });
    // Masks that Direct3D 9 had no format for are a last resort.
    let masks = masks.filter(|_| format.d3dformat().is_some() || format.dxgi().is_none());
    let four_cc = pair
        .or(letters)
        .or(number)
        .map(|four_cc| RawPixelFormat { four_cc, ..empty });
    let is_float = format
        .texel()
        .is_ok_and(|texel| texel.channels()[0].kind == Kind::Float);
    (masks.filter(|_| !is_float).into_iter().chain(four_cc))
        .find(|fields| format_of(fields, false) == Ok(format))
}
