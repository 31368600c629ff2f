//! Flexible vertex format codes: their flags, and their spelling both ways.

use std::fmt;
use std::ops::BitOr;
use std::str::FromStr;

use crate::vertex::VertexError;
use crate::vertex::error::excerpt;

/// A Direct3D 9 FVF code. It prints as its flags, and that spelling parses back.
///
/// ```
/// use dxpack_core::vertex::Fvf;
///
/// let code = Fvf::XYZ | Fvf::NORMAL | Fvf::tex(1) | Fvf::texcoord_size(3, 0)?;
/// assert_eq!(code.to_string(), "XYZ | NORMAL | TEX1 | TEXCOORDSIZE3(0)");
/// assert_eq!("D3DFVF_XYZ|D3DFVF_TEX1".parse(), Ok(Fvf(0x102)));
/// # Ok::<(), dxpack_core::vertex::VertexError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fvf(pub u32);

#[allow(missing_docs, reason = "each is the D3DFVF_ constant of the same name")]
impl Fvf {
    pub const XYZ: Self = Self(0x2);
    pub const XYZRHW: Self = Self(0x4);
    pub const XYZB1: Self = Self(0x6);
    pub const XYZB2: Self = Self(0x8);
    pub const XYZB3: Self = Self(0xA);
    pub const XYZB4: Self = Self(0xC);
    pub const XYZB5: Self = Self(0xE);
    pub const XYZW: Self = Self(0x4002);
    pub const NORMAL: Self = Self(0x10);
    pub const PSIZE: Self = Self(0x20);
    pub const DIFFUSE: Self = Self(0x40);
    pub const SPECULAR: Self = Self(0x80);
    pub const LASTBETA_UBYTE4: Self = Self(0x1000);
    pub const LASTBETA_D3DCOLOR: Self = Self(0x8000);
    pub const RESERVED0: Self = Self(0x1);
    pub const RESERVED2: Self = Self(0x6000);
    pub const POSITION_MASK: u32 = 0x400E;
    pub const TEXCOUNT_MASK: u32 = 0xF00;
    pub const TEXCOUNT_SHIFT: u32 = 8;
    /// `D3DFVF_TEXTUREFORMAT1` to `4`: the two bits that stand for 1 to 4 floats.
    pub const TEXTUREFORMATS: [u32; 4] = [3, 0, 1, 2];
    /// The most sets of texture coordinates.
    pub const MAX_SETS: u32 = 8;
}

/// The position field is an enumeration, so at most one of these is in a code.
const POSITIONS: [(&str, Fvf); 8] = [
    ("XYZ", Fvf::XYZ),
    ("XYZRHW", Fvf::XYZRHW),
    ("XYZB1", Fvf::XYZB1),
    ("XYZB2", Fvf::XYZB2),
    ("XYZB3", Fvf::XYZB3),
    ("XYZB4", Fvf::XYZB4),
    ("XYZB5", Fvf::XYZB5),
    ("XYZW", Fvf::XYZW),
];

const FLAGS: [(&str, Fvf); 8] = [
    ("LASTBETA_UBYTE4", Fvf::LASTBETA_UBYTE4),
    ("LASTBETA_D3DCOLOR", Fvf::LASTBETA_D3DCOLOR),
    ("NORMAL", Fvf::NORMAL),
    ("PSIZE", Fvf::PSIZE),
    ("DIFFUSE", Fvf::DIFFUSE),
    ("SPECULAR", Fvf::SPECULAR),
    ("RESERVED0", Fvf::RESERVED0),
    ("RESERVED2", Fvf::RESERVED2),
];

const fn size_shift(set: u32) -> u32 {
    16 + 2 * set
}

impl Fvf {
    /// The longest spelling that is parsed, in bytes.
    pub const MAX_SPELLING_LENGTH: usize = 1024;

    /// `D3DFVF_TEX0` to `D3DFVF_TEX8`: the number of sets of texture coordinates.
    pub const fn tex(sets: u8) -> Self {
        Self((sets as u32) << Self::TEXCOUNT_SHIFT)
    }

    /// `D3DFVF_TEXCOORDSIZEn(set)`, where n is `floats`.
    pub fn texcoord_size(floats: u32, set: u32) -> Result<Self, VertexError> {
        if !(1..=4).contains(&floats) || set >= Self::MAX_SETS {
            return Err(VertexError::FvfSpelling {
                flag: format!("TEXCOORDSIZE{floats}({set})"),
                reason: "is out of range: there are sizes 1 to 4, for sets 0 to 7",
            });
        }
        let bits = Self::TEXTUREFORMATS[floats as usize - 1];
        Ok(Self(bits << size_shift(set)))
    }

    /// Every `D3DFVF_` constant that takes no argument, without its prefix.
    pub fn constants() -> Vec<(String, u32)> {
        let flags = POSITIONS.iter().chain(&FLAGS);
        let flags = flags.map(|(name, flag)| (name.to_string(), flag.0));
        let counts = (0..=8).map(|sets| (format!("TEX{sets}"), Self::tex(sets).0));
        let formats = (1..).zip(Self::TEXTUREFORMATS);
        let formats = formats.map(|(floats, bits)| (format!("TEXTUREFORMAT{floats}"), bits));
        let fields = [
            ("POSITION_MASK".to_owned(), Self::POSITION_MASK),
            ("TEXCOUNT_MASK".to_owned(), Self::TEXCOUNT_MASK),
            ("TEXCOUNT_SHIFT".to_owned(), Self::TEXCOUNT_SHIFT),
        ];
        flags.chain(counts).chain(formats).chain(fields).collect()
    }

    pub(super) fn has(self, flag: Self) -> bool {
        self.0 & flag.0 == flag.0
    }

    pub(super) fn position(self) -> Self {
        Self(self.0 & Self::POSITION_MASK)
    }

    pub(super) fn sets(self) -> u32 {
        (self.0 & Self::TEXCOUNT_MASK) >> Self::TEXCOUNT_SHIFT
    }

    /// Undoes [`Fvf::TEXTUREFORMATS`], which counts up from 2 floats and wraps.
    pub(super) fn floats_in_set(self, set: u32) -> u32 {
        ((self.0 >> size_shift(set)) + 1) % 4 + 1
    }
}

impl BitOr for Fvf {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Bits that no flag explains are printed as a number.
impl fmt::Display for Fvf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = POSITIONS
            .iter()
            .filter(|(_, flag)| self.position() == *flag);
        let flags = FLAGS.iter().filter(|(_, flag)| self.has(*flag));
        let mut parts = Vec::new();
        let mut unexplained = self.0 & 0xFFFF;
        for (name, flag) in position.chain(flags) {
            parts.push(name.to_string());
            unexplained &= !flag.0;
        }
        if (1..=Self::MAX_SETS).contains(&self.sets()) {
            parts.push(format!("TEX{}", self.sets()));
            unexplained &= !Self::TEXCOUNT_MASK;
        }
        let has_sizes = self.0 >> size_shift(0) != 0;
        for set in 0..Self::MAX_SETS {
            let floats = self.floats_in_set(set);
            if floats != 2 || (has_sizes && set < self.sets()) {
                parts.push(format!("TEXCOORDSIZE{floats}({set})"));
            }
        }
        match unexplained {
            0 if parts.is_empty() => parts.push("0".to_owned()),
            0 => {}
            bits => parts.push(format!("{bits:#x}")),
        }
        f.pad(&parts.join(" | "))
    }
}

/// Flags and numbers joined by `|`, in any letter case, with or without `D3DFVF_`.
impl FromStr for Fvf {
    type Err = VertexError;

    fn from_str(text: &str) -> Result<Self, VertexError> {
        let limit = Self::MAX_SPELLING_LENGTH;
        VertexError::check_limit("the length of the FVF spelling", text.len(), limit)?;
        let text = text.trim();
        let bracketed = text.strip_prefix('(').and_then(|t| t.strip_suffix(')'));
        let (mut code, mut chosen, mut fields_set) = (0, 0, 0);
        for part in bracketed.unwrap_or(text).split('|') {
            let error = |reason| VertexError::FvfSpelling {
                flag: excerpt(part.trim()),
                reason,
            };
            let (bits, field) = parse_flag(part).ok_or_else(|| error("is not an FVF flag"))??;
            // C would let XYZ | XYZRHW pass as XYZB1, and TEX1 | TEX2 as TEX3.
            if (chosen ^ bits) & field & fields_set != 0 {
                return Err(error(
                    "contradicts an earlier flag: an FVF code has one position, one TEXn and one size for each set",
                ));
            }
            code |= bits;
            chosen |= bits & field;
            fields_set |= field;
        }
        Ok(Self(code))
    }
}

/// A flag's bits, and the mask of the field whose value it chooses, if any.
fn parse_flag(text: &str) -> Option<Result<(u32, u32), VertexError>> {
    let upper = text.trim().to_ascii_uppercase();
    let name = upper.strip_prefix("D3DFVF_").unwrap_or(&upper);
    let find = |list: &[(&str, Fvf)]| list.iter().find(|row| row.0 == name).map(|row| row.1.0);
    let flag = if let Some(bits) = find(&POSITIONS) {
        (bits, Fvf::POSITION_MASK)
    } else if let Some(bits) = find(&FLAGS) {
        (bits, 0)
    } else if let Some(call) = name.strip_prefix("TEXCOORDSIZE") {
        let (floats, set) = call.strip_suffix(')')?.split_once('(')?;
        let (floats, set) = (floats.trim().parse().ok()?, set.trim().parse().ok()?);
        return Some(Fvf::texcoord_size(floats, set).map(|size| (size.0, 3 << size_shift(set))));
    } else if let Some(sets) = name.strip_prefix("TEX") {
        let sets = sets.parse().ok().filter(|&sets| sets <= 8)?;
        (Fvf::tex(sets).0, Fvf::TEXCOUNT_MASK)
    } else {
        (crate::vertex::parse_number(name)?, 0)
    };
    Some(Ok(flag))
}
