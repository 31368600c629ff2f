//! The values in one row of a dump, turned back into the bytes that they were printed from.
//!
//! This undoes 3DMigoto's printing, which is not Direct3D's rule: colours are in memory order, sRGB
//! is left encoded, and SNORM's lowest code is a little below -1.

use super::lines::{line_end, quoted, skip_spaces};
use crate::Scalar;
use crate::codec::single::float_to_half;
use crate::format::Family;
use crate::vertex::Element;

/// How each number in a row stands for its bytes.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Float,
    Half,
    /// The code is the number times `scale`, rounded unless that is 1.
    Code {
        scale: f64,
        lowest: f64,
        highest: f64,
    },
    /// A little-endian word.
    HexWord,
    /// Bytes in memory order.
    HexBytes,
}

/// How an element is printed.
#[derive(Clone, Copy)]
pub(super) struct Printing {
    notation: Notation,
    /// Bytes for each number.
    width: usize,
}

/// Why a row cannot be read.
pub(super) enum Fault<'t> {
    /// It ends after so many numbers.
    Short(usize),
    /// It has this text after its last number.
    Long(&'t [u8]),
    /// This text is not a number of its kind.
    Bad(&'t [u8]),
}

impl Printing {
    /// For an element of at least one byte.
    pub fn of(element: &Element) -> Self {
        let format = element.format;
        let plain = format
            .texel()
            .ok()
            .and_then(|texel| Some((texel.whole_byte()?, texel.channels()[0])));
        let (notation, width) = match plain {
            Some((Scalar::F32, _)) => (Notation::Float, 4),
            Some((Scalar::F16, _)) => (Notation::Half, 2),
            Some((scalar, channel)) if scalar.size() <= 4 => {
                let [lowest, highest] =
                    [*channel.codes().start(), *channel.codes().end()].map(|code| code as f64);
                let scale = if channel.kind.is_integer() {
                    1.0
                } else {
                    highest
                };
                (
                    Notation::Code {
                        scale,
                        lowest,
                        highest,
                    },
                    scalar.size(),
                )
            }
            _ => match typeless_width(element) {
                Some(width) => (Notation::HexWord, width),
                None => (Notation::HexBytes, format.size()),
            },
        };
        Self { notation, width }
    }

    /// Bytes for each number.
    pub fn width(self) -> usize {
        self.width
    }

    /// Fills `dst` from the numbers with which `text` begins, and gives the text from the line's end on.
    #[inline(always)]
    pub fn read<'t>(self, dst: &mut [u8], text: &'t [u8]) -> Result<&'t [u8], Fault<'t>> {
        match (self.notation, self.width) {
            (Notation::Float, _) => {
                decimals(dst, text, |value| Some(to_float(value)?.to_le_bytes()))
            }
            (Notation::Half, _) => decimals(dst, text, |value| Some(to_half(value)?.to_le_bytes())),
            (
                Notation::Code {
                    scale,
                    lowest,
                    highest,
                },
                width,
            ) => {
                let code = |value: f64| {
                    let steps = value * scale;
                    let code = (steps + 0.5f64.copysign(steps)) as i64;
                    let is_whole = scale != 1.0 || code as f64 == value;
                    (steps > lowest - 0.5 && steps < highest + 0.5 && is_whole).then_some(code)
                };
                match width {
                    1 => decimals(dst, text, |value| Some([code(value)? as u8])),
                    2 => decimals(dst, text, |value| Some((code(value)? as u16).to_le_bytes())),
                    _ => decimals(dst, text, |value| Some((code(value)? as u32).to_le_bytes())),
                }
            }
            (notation, width) => list(dst.chunks_exact_mut(width), text, |dst, text| {
                let rest = hex_bytes(dst, text)?;
                if notation == Notation::HexWord {
                    dst.reverse();
                }
                Some(rest)
            }),
        }
    }

    /// Whether the number that gave these bytes could have been printed from no others.
    pub fn is_exact(self, bytes: &[u8]) -> bool {
        let bits = bytes
            .iter()
            .rev()
            .fold(0u32, |bits, &byte| bits << 8 | u32::from(byte));
        match self.notation {
            Notation::Float => !f32::from_bits(bits).is_nan(),
            Notation::Half => bits & 0x7FFF <= 0x7C00,
            // Some tools print both of SNORM's lowest codes as -1.
            Notation::Code { scale, lowest, .. } if scale != 1.0 && lowest < 0.0 => {
                f64::from(bits) != 1.0 - lowest
            }
            _ => true,
        }
    }

    #[cold]
    pub fn explain(self, fault: &Fault<'_>, element: &Element) -> String {
        let (count, format) = (element.size() / self.width, element.format_text());
        match fault {
            Fault::Short(found) => {
                format!("{element} has {found} of the {count} values of {format}")
            }
            Fault::Long(rest) => format!(
                "{element} has {} after the {count} values of {format}",
                quoted(rest)
            ),
            Fault::Bad(text) => {
                let word = text.split(|&byte| byte == b',').next().unwrap_or(text);
                let expected = match self.notation {
                    Notation::Float | Notation::Half => "a number that it can hold".to_owned(),
                    Notation::Code {
                        scale: 1.0,
                        lowest,
                        highest,
                    } => format!("a whole number from {lowest} to {highest}"),
                    Notation::Code { lowest, .. } => {
                        format!("a number from {} to 1", lowest.max(-1.0))
                    }
                    _ => format!("{} hex digits", 2 * self.width),
                };
                format!(
                    "{element} has {}, where {format} needs {expected}",
                    quoted(word)
                )
            }
        }
    }
}

/// The bytes in each channel of a typeless format, if they are alike. Only its name says.
fn typeless_width(element: &Element) -> Option<usize> {
    let name = element
        .format
        .dxgi()
        .filter(|_| element.format.family() == Family::Typeless)?
        .name;
    let mut widths = name
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse::<usize>().ok());
    let first = widths.next().filter(|bits| matches!(bits, 8 | 16 | 32))?;
    widths.all(|bits| bits == first).then_some(first / 8)
}

/// Has `read` fill each of `places` from an item of a list with commas.
#[inline(always)]
fn list<'t, P>(
    places: impl Iterator<Item = P>,
    mut text: &'t [u8],
    read: impl Fn(P, &'t [u8]) -> Option<&'t [u8]>,
) -> Result<&'t [u8], Fault<'t>> {
    let mut item = text;
    for (found, place) in places.enumerate() {
        if found > 0 {
            text = match skip_spaces(text) {
                [b',', rest @ ..] => rest,
                rest => {
                    return Err(line_end(rest).map_or(Fault::Bad(item), |_| Fault::Short(found)));
                }
            };
        }
        item = skip_spaces(text);
        text = read(place, item)
            .ok_or_else(|| line_end(item).map_or(Fault::Bad(item), |_| Fault::Short(found)))?;
    }
    line_end(text).ok_or_else(|| match skip_spaces(text) {
        [b',', rest @ ..] => Fault::Long(if line_end(rest).is_some() { text } else { rest }),
        _ => Fault::Bad(item),
    })
}

#[inline(always)]
fn decimals<'t, const WIDTH: usize>(
    dst: &mut [u8],
    text: &'t [u8],
    pack: impl Fn(f64) -> Option<[u8; WIDTH]>,
) -> Result<&'t [u8], Fault<'t>> {
    list(
        dst.as_chunks_mut().0.iter_mut(),
        text,
        #[inline(always)]
        |place, text| {
            let (value, rest) = decimal(text)?;
            *place = pack(value)?;
            Some(rest)
        },
    )
}

/// The number with which `text` begins, and the text after it.
#[inline(always)]
fn decimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let (value, length) = fast_float2::parse_partial::<f64, _>(text).ok()?;
    let (number, rest) = text.split_at(length);
    if value.is_finite() && rest.first() != Some(&b'#') {
        return Some((value, rest));
    }
    special(value, number, rest)
}

/// Infinity and NaN as Microsoft's libraries print them: `inf`, `-nan(ind)`, `1.#INF`, `-1.#IND00`.
#[cold]
fn special<'t>(value: f64, number: &[u8], rest: &'t [u8]) -> Option<(f64, &'t [u8])> {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"#()".contains(byte);
    let (suffix, rest) = rest.split_at(rest.iter().take_while(is_part).count());
    let suffix = str::from_utf8(suffix)
        .ok()?
        .trim_end_matches('0')
        .to_ascii_uppercase();
    let magnitude = match (suffix.as_str(), number.last()?) {
        ("#INF", b'.') => f64::INFINITY,
        ("#IND" | "#QNAN" | "#SNAN", b'.') => f64::NAN,
        ("(IND)" | "(SNAN)", _) if value.is_nan() => f64::NAN,
        ("", b'A'..) => value,
        _ => return None,
    };
    Some((
        magnitude.copysign(if number[0] == b'-' { -1.0 } else { 1.0 }),
        rest,
    ))
}

/// `None` for a finite number that would become infinite. A NaN keeps only its sign.
#[inline(always)]
fn to_float(value: f64) -> Option<f32> {
    match value as f32 {
        float if float.is_finite() || value.is_infinite() => Some(float),
        _ if value.is_nan() => Some(f32::from_bits(
            0x7FC0_0000 | u32::from(value.is_sign_negative()) << 31,
        )),
        _ => None,
    }
}

#[inline(always)]
fn to_half(value: f64) -> Option<u16> {
    let float = to_float(value)?;
    let bits = float.to_bits();
    // 3DMigoto widens a subnormal half by moving its bits, into a float that is 2^112 times too small.
    if bits & 0x7F80_1FFF == 0 {
        return Some((bits >> 16 & 0x8000 | bits >> 13 & 0x3FF) as u16);
    }
    let half = float_to_half(float);
    (half & 0x7FFF != 0x7C00 || float.is_infinite()).then_some(half)
}

/// Fills `dst` from two hex digits for each byte.
fn hex_bytes<'t>(dst: &mut [u8], text: &'t [u8]) -> Option<&'t [u8]> {
    let (digits, rest) = text.split_at_checked(2 * dst.len())?;
    for (byte, pair) in dst.iter_mut().zip(digits.as_chunks::<2>().0) {
        let [high, low] = pair.map(|digit| char::from(digit).to_digit(16));
        *byte = (high? << 4 | low?) as u8;
    }
    Some(rest)
}
