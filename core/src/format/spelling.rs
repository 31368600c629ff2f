//! Layouts spelled in DXGI's style, such as `R10G10B10_SNORM_A2_UNORM`.
//!
//! Fields run from bit 0 upward, and each kind covers the fields since the kind before it. The
//! parser is `const`, so the table's rows and names given at run time go through the same code.

use std::fmt::Write;

use super::{Channel, Component, Kind, Texel};

/// Why a name is not a layout.
#[derive(Clone, Copy, Debug)]
pub(super) enum Misspelling {
    /// It does not have the shape of one.
    Syntax,
    /// It has the shape, but breaks this rule.
    Rule(&'static str),
}

/// `UNORM_SRGB` stands before `UNORM` so that the longer one matches first.
const KINDS: [Kind; 8] = [
    Kind::Srgb,
    Kind::Unorm,
    Kind::Snorm,
    Kind::Uint,
    Kind::Sint,
    Kind::Float,
    Kind::XrBias,
    Kind::SharedExponent,
];

/// `text` without `prefix`, matched in any letter case.
pub(super) const fn strip_prefix<'a>(text: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    match text.split_at_checked(prefix.len()) {
        Some((head, rest)) if head.eq_ignore_ascii_case(prefix.as_bytes()) => Some(rest),
        _ => None,
    }
}

const fn strip_kind(text: &[u8]) -> Option<(Kind, &[u8])> {
    let mut index = 0;
    while index < KINDS.len() {
        if let Some(rest) = strip_prefix(text, KINDS[index].name()) {
            return Some((KINDS[index], rest));
        }
        index += 1;
    }
    None
}

/// A letter and a width of one or two digits.
const fn strip_field(text: &[u8]) -> Option<(u8, u8, &[u8])> {
    match text {
        [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
            Some((*letter, (*tens - b'0') * 10 + (*units - b'0'), rest))
        }
        [letter, units @ b'1'..=b'9', rest @ ..] => Some((*letter, *units - b'0', rest)),
        _ => None,
    }
}

pub(super) const fn parse(name: &str) -> Result<Texel, Misspelling> {
    let mut by_position = [Channel::ABSENT; 4];
    let mut awaits_kind = [false; 4];
    let mut bits = 0;
    let mut exponent = None;
    let mut text = name.as_bytes();
    while !text.is_empty() {
        if let [b'_', rest @ ..] = text {
            text = rest;
            if let Some(rest) = strip_prefix(text, "TYPELESS") {
                if !matches!(awaits_kind, [false, false, false, false]) {
                    return Err(Misspelling::Rule("only X fields can be TYPELESS"));
                }
                text = rest;
                continue;
            }
            if let Some((kind, rest)) = strip_kind(text) {
                if matches!(awaits_kind, [false, false, false, false]) {
                    return Err(Misspelling::Syntax);
                }
                give_kind(&mut by_position, &mut awaits_kind, kind);
                text = rest;
                continue;
            }
        }
        let Some((letter, width, rest)) = strip_field(text) else {
            return Err(Misspelling::Syntax);
        };
        text = rest;
        let offset = bits as u8;
        bits += width as usize;
        if bits > 128 {
            return Err(Misspelling::Rule("an element has at most 128 bits"));
        }
        let component = match letter.to_ascii_uppercase() {
            b'R' => Component::Red,
            b'G' => Component::Green,
            b'B' => Component::Blue,
            b'A' => Component::Alpha,
            b'L' => Component::Luminance,
            b'D' => Component::Depth,
            b'S' => Component::Stencil,
            b'X' => continue,
            b'E' if exponent.is_none() => {
                exponent = Some((offset, width));
                continue;
            }
            _ => return Err(Misspelling::Syntax),
        };
        let position = component.position();
        if by_position[position].width != 0 {
            return Err(Misspelling::Rule("a channel appears twice"));
        }
        by_position[position] = Channel {
            component,
            kind: Kind::Uint,
            offset,
            width,
        };
        awaits_kind[position] = true;
    }
    let texel = gather(by_position, bits / 8);
    if texel.count == 0 || !matches!(awaits_kind, [false, false, false, false]) {
        return Err(Misspelling::Syntax);
    }
    if bits % 8 != 0 {
        return Err(Misspelling::Rule(
            "the widths must add up to whole bytes; pad with an X field",
        ));
    }
    if matches!(by_position[0].component, Component::Luminance)
        && by_position[1].width + by_position[2].width != 0
    {
        return Err(Misspelling::Rule("luminance can stand only beside alpha"));
    }
    match broken_rule(&texel, exponent) {
        Some(rule) => Err(Misspelling::Rule(rule)),
        None => Ok(texel),
    }
}

const fn give_kind(channels: &mut [Channel; 4], awaits_kind: &mut [bool; 4], kind: Kind) {
    let mut position = 0;
    while position < 4 {
        if awaits_kind[position] {
            let linear_alpha = position == 3 && matches!(kind, Kind::Srgb);
            channels[position].kind = if linear_alpha { Kind::Unorm } else { kind };
            awaits_kind[position] = false;
        }
        position += 1;
    }
}

const fn gather(by_position: [Channel; 4], size: usize) -> Texel {
    let mut texel = Texel {
        size: size as u8,
        count: 0,
        channels: [Channel::ABSENT; 4],
    };
    let mut position = 0;
    while position < 4 {
        if by_position[position].width != 0 {
            texel.channels[texel.count as usize] = by_position[position];
            texel.count += 1;
        }
        position += 1;
    }
    texel
}

/// The limits of the storage families that have kernels.
const fn broken_rule(texel: &Texel, exponent: Option<(u8, u8)>) -> Option<&'static str> {
    let uniform = texel.common_scalar().is_some();
    let first = texel.channels[0];

    if texel.is_float_and_stencil() {
        return None;
    }

    let mut index = 0;
    while index < texel.count as usize {
        let Channel {
            kind,
            width,
            offset,
            ..
        } = texel.channels[index];
        let like_first = kind as u8 == first.kind as u8;
        let broken = match kind {
            _ if exponent.is_some() || matches!(kind, Kind::SharedExponent) => {
                let standard = matches!(
                    (kind, exponent, texel.count),
                    (Kind::SharedExponent, Some((27, 5)), 3)
                );
                unless(
                    standard && width == 9 && offset as usize == 9 * index,
                    "the only shared-exponent layout is R9G9B9E5_SHAREDEXP",
                )
            }
            _ if matches!(kind, Kind::Float) || matches!(first.kind, Kind::Float) => unless(
                like_first
                    && ((uniform && matches!(width, 16 | 32))
                        || (texel.is_rgb() && matches!(width, 10 | 11))),
                "FLOAT channels are all 16 bits, all 32 bits, or an R, G and B of 10 or 11 bits, with no other kind beside them",
            ),
            Kind::Srgb if texel.count == 3 && !texel.is_rgb() => {
                Some("three sRGB channels must be R, G and B")
            }
            Kind::Srgb => unless(
                uniform && width == 8,
                "sRGB needs every channel to be 8 bits and sRGB",
            ),
            Kind::XrBias => unless(width == 10, "XR_BIAS channels have 10 bits"),
            Kind::Snorm if width < 2 => Some("SNORM channels need at least 2 bits"),
            Kind::Uint | Kind::Sint if uniform && width == 32 => None,
            _ => unless(
                width <= 24,
                "a channel has at most 24 bits, or 32 if it is FLOAT, UINT or SINT",
            ),
        };
        if broken.is_some() {
            return broken;
        }
        index += 1;
    }
    let has_family = matches!(texel.size, 1 | 2 | 4)
        || texel.whole_byte().is_some()
        || (uniform && texel.size == 8);
    unless(
        has_family,
        "bit fields must fill a word of 8, 16 or 32 bits",
    )
}

const fn unless(holds: bool, rule: &'static str) -> Option<&'static str> {
    if holds { None } else { Some(rule) }
}

/// A run of an element's bits: a channel, or a gap between channels.
pub(super) struct BitRun {
    pub letter: char,
    pub kind: Option<Kind>,
    pub offset: u8,
    pub width: u8,
}

/// Every bit of the element, from bit 0 upward.
pub(super) fn fields(texel: &Texel) -> Vec<BitRun> {
    let mut channels = texel.channels().to_vec();
    channels.sort_by_key(|channel| channel.offset);
    let spare = if channels[0].kind == Kind::SharedExponent {
        'E'
    } else {
        'X'
    };
    let gap = |from: u8, to: u8| {
        (from < to).then(|| BitRun {
            letter: spare,
            kind: None,
            offset: from,
            width: to - from,
        })
    };
    let mut fields = Vec::new();
    let mut end = 0;
    for Channel {
        component,
        kind,
        offset,
        width,
    } in channels
    {
        fields.extend(gap(end, offset));
        fields.push(BitRun {
            letter: component.letter(),
            kind: Some(kind),
            offset,
            width,
        });
        end = offset + width;
    }
    fields.extend(gap(end, texel.size * 8));
    fields
}

/// The name that [`parse`] reads back as `texel`.
pub(super) fn spell(texel: &Texel) -> String {
    let srgb = texel.channels[0].kind == Kind::Srgb;
    let mut name = String::new();
    let mut open: Option<Kind> = None;
    for field in fields(texel) {
        if let Some(kind) = field.kind.map(|kind| if srgb { Kind::Srgb } else { kind })
            && let Some(closed) = open.replace(kind).filter(|&before| before != kind)
        {
            let _ = write!(name, "_{}_", closed.name());
        }
        let _ = write!(name, "{}{}", field.letter, field.width);
    }
    name + "_" + open.map_or("", Kind::name)
}
