//! DirectXMath's packed vectors as structs: their names and members, worked out from the table.

use dxpack_core::Format;
use dxpack_core::format::{Channel, Kind, Texel};

/// One of the 31 load and store pairs.
pub struct PackedVector {
    pub format: Format,
    pub texel: Texel,
    /// What follows `XMLoad` and `XMStore`: `Float3PK`.
    pub suffix: &'static str,
    /// The struct that the pair takes: `XMFLOAT3PK`.
    pub name: String,
    /// The member that holds all the bits.
    pub word: &'static str,
    /// From bit 0 upward.
    pub members: Vec<Member>,
}

/// A named run of bits in a struct.
pub struct Member {
    pub name: String,
    pub offset: u8,
    pub width: u8,
    pub signed: bool,
}

/// Bits in the exponent of a small or shared-exponent float.
const EXPONENT_WIDTH: u8 = 5;

impl PackedVector {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::all().filter_map(|format| {
            let suffix = format.packed_vector()?;
            let texel = *format.texel().ok()?;
            let is_colour = suffix == "Color";
            Some(Self {
                format,
                texel,
                suffix,
                name: format!("XM{}", suffix.trim_end_matches("_XR").to_uppercase()),
                word: if is_colour { "c" } else { "v" },
                members: members(&texel, if is_colour { "rgba" } else { "xyzw" }),
            })
        })
    }

    /// The 30 that have a struct of their own. The XR pair takes `XMUDECN4`.
    pub fn structs() -> impl Iterator<Item = Self> {
        Self::all().filter(|vector| vector.format.directxmath().as_ref() == Some(&vector.name))
    }

    pub fn bits(&self) -> usize {
        8 * self.texel.size()
    }

    pub fn has_bit_fields(&self) -> bool {
        self.texel.whole_byte().is_none()
    }

    /// The C type that declares `member`.
    pub fn member_type(&self, member: &Member) -> String {
        let sign = if member.signed { "" } else { "u" };
        let bits = if self.has_bit_fields() {
            self.bits()
        } else {
            member.width.into()
        };
        format!("{sign}int{bits}_t")
    }

    /// The members as an anonymous struct of C, with each line after `indent`.
    pub fn anonymous_struct(&self, indent: &str) -> String {
        let mut text = format!("{indent}DXPACK_EXTENSION struct {{\n");
        for member in &self.members {
            text += &format!("{indent}    {} {}", self.member_type(member), member.name);
            if self.has_bit_fields() {
                text += &format!(" : {}", member.width);
            }
            text += ";\n";
        }
        text + indent + "};"
    }

    /// The channels' names, which are those of the vector's components.
    pub fn channel_names(&self) -> impl Iterator<Item = char> {
        let letters = if self.word == "c" { "rgba" } else { "xyzw" };
        letters.chars().take(self.texel.channels().len())
    }
}

fn members(texel: &Texel, letters: &str) -> Vec<Member> {
    let mut members = Vec::new();
    let mut add = |name: String, offset, width, signed| {
        members.push(Member {
            name,
            offset,
            width,
            signed,
        });
    };
    for (channel, letter) in texel.channels().iter().zip(letters.chars()) {
        let Channel { offset, width, .. } = *channel;
        match channel.kind {
            Kind::Float if width < 16 => {
                let mantissa = width - EXPONENT_WIDTH;
                add(format!("{letter}m"), offset, mantissa, false);
                add(
                    format!("{letter}e"),
                    offset + mantissa,
                    EXPONENT_WIDTH,
                    false,
                );
            }
            Kind::SharedExponent => add(format!("{letter}m"), offset, width, false),
            kind => add(letter.into(), offset, width, kind.is_signed()),
        }
    }
    if texel.channels()[0].kind == Kind::SharedExponent {
        add("e".into(), 32 - EXPONENT_WIDTH, EXPONENT_WIDTH, false);
    }
    members.sort_by_key(|member| member.offset);
    members
}
